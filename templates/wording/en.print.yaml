tiles:
  heading: How to join the sheets
  first: Start with this sheet. Do not cut it.
  lay_over: Cut along the dashes and lay this sheet over {others}, so that the diamonds meet.
  steps:
    lay_out: Lay the {n} sheets out as on this map. Joined, they measure {width} × {height} cm.
    cut: Cut each sheet along its dashed lines, at the left and the top. Sheet A1 has none.
    join: Lay each cut edge over its neighbour so that the halves of the diamonds meet, and glue it down.
    fold: Tape the joins on the back, and fold along them to put it away.
cards:
  heading: Cards
  kind: PUZZLE CARD
  untitled: Can you solve it?
  seconds: "{n} sec"
  sticks_and_more: "{n}+{more} sticks"
  answer: Answer {n}
  marked: Dark sticks are in new places.
  other_answers: Other answers may be right too.
  fronts: Fronts
  backs: Backs
  sheet: "{side} {sheet}/{sheets}"
  pages: {one: "page {first}", other: "pages {first}–{last}"}
  edge: {long: long edge, short: short edge}
  how_to_print:
    hand:
      one: Print {fronts}. Turn the sheet over on the {edge}, feed it in again, and print {backs}.
      other: Print {fronts}. Turn the sheets over on the {edge}, feed the first sheet first, and print {backs}.
    hand-reversed:
      one: Print {fronts}. Turn the sheet over on the {edge}, feed it in again, and print {backs}.
      other: Print {fronts}. Turn the sheets over on the {edge}, feed the last sheet first, and print {backs}.
    duplex: Print on both sides, flipping on the {edge}. Cut between the crosses.
    fold: Print on one side. Fold on the dashes with the print outside, glue, then cut between the crosses.
    none: Print on one side. Cut between the crosses.
outputs:
  combined: The whole kit in one file, with bookmarks. Print each part by its own pages.
  board_svg: The whole board, for a browser or a vector editor.
  poster: "For a print shop: one page of {width} × {height} cm."
  picture: For a screen, a message or a document.
  tabletop: "In Tabletop Simulator, a custom deck: width {columns}, height {rows}, number {n}, Back is Hidden."
  tabletop_back: The back of that custom deck.
  tabletop_backs: The backs of that custom deck. Tick Unique Backs.
  fitted: The deck with this board. Give it to play and simulate.
calibration:
  heading: Printer test
  how_to_print: Print it at 100% on both sides of one sheet, the way you will print the cards.
  across: X
  down: Y
  scale:
    heading: Scale
    text: >-
      Measure this ruler with a real one. It should be 100 mm long. If it is not, choose “Actual size” or “100%”
      and print again. If it is still wrong, note its length: for 98.5 mm, that is --scale 98.5
  margin:
    heading: Margins
    text: >-
      A black line runs round this page. If its foot is missing, note --margin inkjet
      and if another side is missing, try a wider margin, such as --margin 10
  turn:
    heading: The other side
    text: >-
      Print page 2 on the back of this sheet. If the printer can’t do that by itself, turn the sheet over
      and feed it in again. Remember how you turned it, and always do it that way.
  flip:
    heading: Flip
    text: Hold the front upright and turn it over like a page of a book. Which line below is the right way up?
    long: "This way up: --flip long"
    short: "This way up: --flip short"
  offset:
    heading: Offset
    text: >-
      Hold this side up to the light, with its heading at the top. The front’s cross shows through. Read where
      it cuts the X scale and the Y scale, in millimetres: for X 1.5 and Y −2, note --offset 1.5,-2

      If the cross is in the small ring, your settings are right already.
  keep:
    heading: Keep what you found
    text: |-
      Give your notes to Cardforge once, and every build will use them. For example:
      cardforge calibrate --flip long --offset 1.5,-2 --save
