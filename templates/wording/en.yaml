# Every sentence of the kit, the referee and the studio. To add a language, translate a copy of this file.
# Keep the keys and the {blanks}. A sentence with a count {n} has the forms `one` and `other`.

common:
  name: English
  list: "{most} and {last}"
  level: {easy: Easy, medium: Medium, hard: Hard}
  sticks: {one: "{n} stick", other: "{n} sticks"}
  seconds: {one: "{n} second", other: "{n} seconds"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  page: "Page {page} of {pages}"

moves:
  action:
    move: {one: Move 1 stick, other: "Move {n} sticks"}
    remove: {one: Remove 1 stick, other: "Remove {n} sticks"}
    add: {one: Add 1 stick, other: "Add {n} sticks"}
    and_remove: "{first} and remove {n}"
    and_add: "{first} and add {n}"
  right:
    plain: That is right.
    fewer:
      0: That is right as it stands, with no stick moved.
      one: That is right, and in only 1 move.
      other: That is right, and in only {n} moves.
  wrong:
    count:
      one: That has 1 stick, but the answer must have {want}.
      other: That has {n} sticks, but the answer must have {want}.
    too_many: That takes {n} moves, but the card allows only {want}.
    too_few:
      0: That moves no stick, but the card asks for {want}.
      one: That takes only 1 move, but the card asks for {want}.
      other: That takes only {n} moves, but the card asks for {want}.
    moved:
      one: That moves 1 stick, but this card lets none be moved.
      other: That moves {n} sticks, but this card lets none be moved.

equation:
  task:
    make_true: "{action} to make the equation true."
    largest: "{action} to make the largest number you can."
    smallest: "{action} to make the smallest number you can."
  wrong:
    unequal: One side makes {left}, but the other makes {right}.
    equal: Both sides make {value}, so they are equal after all.
    zero_division: Nothing can be divided by zero.
    leading_zero: A number can’t begin with a zero, as {number} does.
    numeral: "{number} is not a Roman numeral that this card allows."
    no_equals: The answer needs an equals sign.
    many_equals: The answer may have only one equals sign.
    times_divide: This card has no times or divide sign, so the answer can’t have one.
    stray_sign: Every sign must stand between two numbers.
    cells: Every digit and sign keeps its own spot. None can appear or vanish, and a digit stays a digit.
    loophole: "Clever, but this card doesn’t allow that: {rule}."
    not_digits: This card is in digits, so the answer must be too.
    not_roman: This card is in Roman numerals, so the answer must be too.
    not_a_number: The answer is one number, with no signs.
    not_largest: A larger number can be made.
    not_smallest: A smaller number can be made.

loophole:
  leading-minus: a minus in front
  new-one: an extra 1
  no-tails: 6 or 9 without its tail
  sign-digit: a sign turned into a digit, or back
  times-divide: a new × or /
  chain: more than one =
  roman-cdm: the letters C, D and M
  not-equal: a not-equal sign

trick_card:
  task: This is a trick. Think outside the box!
  not_judged: This is a trick card. Compare the answer with the one in the key.

hints:
  look: Look at {where}.
  take: Take {sticks}.
  make: {one: "Lay 1 stick to {changes}.", other: "Lay {n} sticks to {changes}."}
  take_from: {one: "Take 1 stick from {where}.", other: "Take {n} sticks from {where}."}
  lay_at: {one: "Lay 1 stick at {where}.", other: "Lay {n} sticks at {where}."}
  part:
    top_left: the top left
    top: the top
    top_right: the top right
    left: the left
    middle: the middle
    right: the right
    bottom_left: the bottom left
    bottom: the bottom
    bottom_right: the bottom right
  side: {left: the left side, right: the right side}
  the: the {symbol}
  nth:
    1: the first {symbol}
    2: the second {symbol}
    3: the third {symbol}
    4: the fourth {symbol}
    5: the fifth {symbol}
    other: the {symbol} that is number {n} from the left
  within: "{symbol} in {number}"
  a_sign:
    minus: a minus sign
    plus: a plus sign
    equals: an equals sign
    times: a times sign
    divide: a divide sign
    not_equal: a not-equal sign
  sign:
    minus: minus sign
    plus: plus sign
    equals: equals sign
    times: times sign
    divide: divide sign
    not_equal: not-equal sign
  strokes_of: {one: "the {strokes} stick of {symbol}", other: "the {strokes} sticks of {symbol}"}
  stroke:
    top: top
    upper_left: upper left
    upper_right: upper right
    middle: middle
    lower_left: lower left
    lower_right: lower right
    bottom: bottom
    right: right
    level: flat
    upright: upright
    rising: rising
    falling: falling
  turn_into: turn {old} into {new}
  new_after: put {new} after {old}
  new_in_front: put {new} at the front

figure:
  task:
    make: to make
    leave: to leave
    all_sizes: "{action} {verb} exactly {shapes}. All sizes count. {spare}"
    equal: "{action} {verb} exactly {shapes}, all the same size. {spare}"
    sized: "{action} {verb} exactly {shapes}. Other sizes don’t count. {spare}"
    none: "{action} to leave no {many} of any size."
    none_sized: "{action} to leave no {many}."
    tidy: No spare sticks.
    loose: Spare sticks are fine.
    half_steps: "{task} Sticks may slide half a step, and cross."
  sized: {one: "{shapes} with sides 1 stick long", other: "{shapes} with sides {n} sticks long"}
  half_sized: "{shapes} with sides half a stick long"
  squares:
    count: {one: 1 square, other: "{n} squares"}
    single: square
    many: squares
  triangles:
    count: {one: 1 triangle, other: "{n} triangles"}
    single: triangle
    many: triangles
  rhombuses:
    count: {one: 1 rhombus (diamond), other: "{n} rhombuses (diamonds)"}
    single: rhombus
    many: rhombuses
  rectangles:
    count: {one: 1 rectangle (a square is one too), other: "{n} rectangles (squares count too)"}
    single: rectangle
    many: rectangles
  turn:
    half: "{action} to turn the picture halfway round, so it faces the opposite way."
    quarter: "{action} to turn the picture a quarter turn clockwise."
    quarter_back: "{action} to turn the picture a quarter turn counterclockwise."
    clockwise: "{action} to turn the picture {degrees}° clockwise."
    back: "{action} to turn the picture {degrees}° counterclockwise."
    whole: "{action} to make the same picture, facing the same way."
    any: "{action} to turn the picture so it faces another way."
  mirror:
    left-right: "{action} to flip the picture from left to right, as in a mirror."
    top-bottom: "{action} to flip the picture from top to bottom, as in a still pond."
  shape:
    same: "{action} to make the same picture again. It may be turned or flipped."
    same_coin: "{action} to make the same picture with the coin outside it. It may be turned or flipped. The coin stays put."
    shown: "{action} to make the small picture. It may be turned or flipped."
    shown_coin: "{action} to make the small picture with the coin outside it. It may be turned or flipped. The coin stays put."
  area:
    task: "{action} to make one closed fence around a space of exactly {cells}. No spare sticks."
    square: {one: 1 small square, other: "{n} small squares"}
    triangle: {one: 1 small triangle, other: "{n} small triangles"}
  wrong:
    overlap: One stick lies along another.
    off_grid: Some sticks are off the grid.
    shapes: "That shows {shapes}, not {want}."
    shapes_of_all_sizes: "That shows {shapes}, not {want}. The bigger ones count too."
    unequal: "The {many} are not all the same size."
    spare: {one: "One stick is on no {shape}.", other: "{n} sticks are on no {shape}."}
    jutting: {one: "One stick, or half of it, is on no {shape}.", other: "{n} sticks, or halves of them, are on no {shape}."}
    other_figure: That is not the picture that the card asks for.
    unturned: The picture still faces the same way.
    facing: That is the right picture, but it faces the wrong way.
    mirrored: That is the picture flipped, not turned.
    coin: The coin is not outside the picture yet.
    no_fence: The sticks must make one closed fence that never touches itself.
    area: "That fence goes around {cells}, not {want}."

board:
  title: Board
  tagline: Solve the puzzles. Beat the bells. Win the race!
  start: START HERE
  finish: FINISH HERE
  bell:
    start: GO BACK TO START
    back:
      one: GO BACK {n} SPACE
      other: GO BACK {n} SPACES
    forward:
      one: MOVE FORWARD {n} SPACE
      other: MOVE FORWARD {n} SPACES
  label:
    plain: Space {space}
    bell: "Space {space}, a bell: {caption}"
  reminder:
    in_turn:
      roll: Roll the die, then try a puzzle card.
      bell: On a bell, try another card. Solved? Roll again. If not, obey the bell.
    together:
      roll: Everyone rolls, then all try the same card.
      bell: On a bell? If you solved the card, roll again. If not, obey the bell.
    solved: Solved in time? Move what you rolled.
    failed: {one: "Not solved? Move {n} space.", other: "Not solved? Move {n} spaces."}
  how_to_print:
    whole: Print on one side, at actual size.
    joined: Print on one side, at actual size. The last page shows how to join the sheets.

puzzle:
  allowed: "Allowed here: {loopholes}."
  is_not: is not

answers:
  heading: Answer key
  note: For the judge. Keep it out of the players’ sight.
  how_to_print: One copy for each judge. It reads well in black and white.
  legend:
    plain: stays where it is
    taken: take this stick
    laid: lay a stick here
  hints: "Hints:"
  count: {one: "1 solution.", other: "{n} solutions."}
  at_least: {one: "At least 1 solution.", other: "At least {n} solutions."}
  authors_own: The answer shown is the author’s own, and was checked.
  fewer:
    drawn: {one: "Just {n} move is right too, such as:", other: "Just {n} moves are right too, such as:"}
    told: {one: "It can be done in {n} move, which is right too.", other: "It can be done in {n} moves, which is right too."}
  images:
    one: "{n} of them is this answer, turned or flipped."
    other: "{n} of them are this answer, turned or flipped."
  others: "Also\u00a0right:"
  capped: {one: "{n} of the rest is not drawn. Also\u00a0right:", other: "{n} of the rest are not drawn. Also\u00a0right:"}
  remarks:
    equations: For almost any equation, a pupil may cross the = to mean “not equal”. That is wrong unless the card allows it.
    loopholes: Clever answers that are not allowed are listed for the first {n} equations only. For the others, print a key of fewer cards.
    figures: ×4 under a small picture means 4 answers like it, turned or flipped. A figure that meets the goal is right wherever it lies.
  not_proved: A trick card. This is the author’s answer, and is not proved.
  unknown: The search was cut short before it found a solution.
  loopholes: "Clever, but not allowed here:"
  loophole: "{answer} ({rule})"
  source: "Source: {source}"

worksheet:
  heading: Worksheet
  key: Worksheet key
  name: Name
  section: Section
  date: Date
  version: "Version {n}"
  card: "Card {n}."
  more: Other answers may be right too; see the answer key.
  how_to_print:
    one: Copy page 1 for the pupils. The rest is your key.
    other: Copy pages 1 to {n} for the pupils. The rest is your key.

slides:
  heading: Slides
  puzzle: "Puzzle {n}"
  answer_to: "Answer: {title}"
  the_way: Here is how.
  one_way: Here is one way. Did you find another?
  how_to_print: Not for printing. Show it full screen.

pieces:
  heading: Pieces to cut out
  note: Best on card or thick paper.
  how_to_print: Print on one side, at actual size, on card if you have some.
  tokens:
    heading: Tokens
    advice: Cut round each one. Glue it to a coin or a bottle cap, so that it can’t blow away.
  die:
    heading: The die
    glue: glue
    steps:
      cut: Cut along the solid line.
      fold: Fold along every dashed line, with the spots outside.
      glue: Glue the tabs inside. Close 1 and 6 last.
  sticks:
    heading: Paper sticks
    advice: "No matches? Cut out these {n} sticks. Each is {length} mm long, and there are enough for any card."
  coin: A coin, for the cards that show one.

mat:
  title: Mats
  squares: Square grid
  triangles: Triangle grid
  strip: Equation strip
  for_sticks: For sticks of {length} mm.
  one_to_a_box: One digit or sign to a box.
  end_to_end: Cut out the rows and join them.
  ruler: Not {n} cm? Print at actual size.
  how_to_print:
    each_table: Print on one side, at actual size, and measure the ruler. One set for each table.
    each_token: Print on one side, at actual size, and measure the ruler. One set for each token.

rules:
  heading: How to play
  puzzles: Puzzle rules
  how_to_print:
    one_sheet: One sheet, front and back, for each table.
    more: "One copy for each table. At a size that can be read, one sheet of this paper is too small: it takes {n} pages."
  aim: Solve puzzles, race along the track, and be the first to the finish!
  players: "{fewest} to {most} tokens race over {n} spaces. Each token is played by 1 or {people} people."
  need:
    heading: You need
    list: You need {things}.
    board: the board
    cards: {one: "{n} card", other: "{n} cards"}
    tokens: tokens
    die: a die
    in_turn: {sticks: "{sticks}", coin: a coin}
    together: {sticks: "{sticks} each", coin: a coin each}
    mats: the mats
    timer: a timer
    key: the answers
  ready:
    heading: Get ready
    tokens: Pick a token. Partners share one, and solve its cards together.
    cards: Shuffle the cards into a pile, face down.
    in_turn: Put the sticks and mats in the middle.
    together: Give each token its own sticks and mats.
    judge: Choose a judge to keep the time and the answer key.
  order:
    heading: Who goes first
    in_turn:
      first: Everyone rolls once. The highest roll plays first, then the next highest, and so on.
      second: A tie? Those who tied roll again for their places, the highest tie first.
      start: Keep your token off the board. Put it on start when your first turn begins.
    together:
      first: Nobody waits for a turn. Everyone plays in every round!
      second: When it is time to move, go round the table, one token after another.
      start: Put your token on start when you first roll.
  turn:
    titles: {roll: 1. Roll the die., card: 2. Take a card., solved: 3. Solved?, failed: Not solved?}
    time:
      usual: {one: "You have {n} second.", other: "You have {n} seconds."}
      varies: {one: "You have {n} second, or the time on the card.", other: "You have {n} seconds, or the time on the card."}
    in_turn:
      heading: On your turn
      roll: Remember the number. Don’t move yet!
      card: Lay out its sticks. Then solve it! {time}
      solved: Move forward as many spaces as you rolled.
      failed: {one: "Move forward just {n} space.", other: "Move forward just {n} spaces."}
    together:
      heading: In every round
      roll: Every token rolls, and remembers its number.
      card: All try it at once, on their own mats. {time}
      solved: Move forward as many spaces as you rolled.
      failed: {one: "Move forward just {n} space.", other: "Move forward just {n} spaces."}
    after: Tokens may share a space. When the cards run out, shuffle them and use them again.
  bells:
    heading: The bells
    in_turn:
      ring: Land on a bell, and you must try another card.
      solved: Solved? Roll again and move that far, with no card for it.
      failed: Not solved? Do what the bell says.
    together:
      ring: Land on a bell, and this round’s card decides. There is no new card.
      solved: Did you solve it? Roll again and move that far.
      failed: Not solved? Do what the bell says.
    chain: If that takes you to a bell, it rings too.
    no_chain: Only one bell rings in a turn. If you land on a second one, just stay there.
    circle: Sent to a bell that you have obeyed in this round? Stay there.
    floor: Going back stops at start.
  end:
    heading: Winning
    finish:
      reach: Reach the finish or go past it, and you are home. You don’t need the exact number.
      exact: You must land exactly on the finish. If a move is too big, stay put. Your turn ends.
      bounce: You must land exactly on the finish. If a move is too big, count the extra spaces backwards. A bell that you land on still counts.
    places:
      1: The first token home wins, and the game ends. Want a second and a third place too? Agree before you start.
      2: The first token home wins, and the next takes second place. The game ends then, or when only one token is left.
      3: The first three tokens home take first, second and third place. The game ends then, or when only one token is left.
    same_round: Home in the same round? Roll for your places. The highest roll comes first.
    lesson: If the school bell rings first, finish the round. The token furthest along wins. A tie? The highest roll wins.
  moves:
    heading: What a card asks
    move: {title: "Move:", words: Pick a stick up and lay it in a place that was empty.}
    remove: {title: "Remove:", words: Take a stick away. It does not come back.}
    add: {title: "Add:", words: Take a new stick from the pile and lay it.}
    whole: Never break a stick, or lay one along another.
    fewer: Remove or add exactly as many sticks as the card says. If it says move, fewer is fine.
    heads: A stick may point either way.
    any_answer: Any answer that does what the card asks is right, even if the key doesn’t show it.
    trick: A trick card bends the rules. The judge decides.
  equations:
    heading: Equations
    shapes: Digits and signs must look like these.
    boxes: Each keeps its box. Digits stay digits, and signs stay signs.
    equal: A true equation has one = sign, and no number like 07.
    times: The / means divide. Make × or / only if the card shows one. Work them out before + and −.
  roman:
    heading: Roman numerals
    letters: You may change a letter or sign, take it away, or lay a new one anywhere in the row.
    usual: "Write numbers the usual way: IV, not IIII. Every sign stands between two numbers."
  figures:
    heading: Shapes and pictures
    five: "5 squares:\n4 small, 1 big"
    stray: A spare stick is wrong
    sizes: Count shapes of every size, unless the card names a size.
    loose: Every stick must be part of a shape, unless the card allows spare sticks.
    rectangles: A square counts as a rectangle.
    area: A fence is one closed loop that uses every stick and never touches itself.
    anywhere: Your answer may lie anywhere on the grid.
    slanted: For a slanted picture, turn the mat or use the bare table.
    pictures: A picture that is turned or flipped keeps its shape.
    half_steps: If a card allows half steps, sticks may cross or meet at their middles. A slide is one move.
    coin: The coin never moves.
  loopholes:
    heading: Special rules
    some: "Some cards allow more, and say so:"
    few: {one: "Card {cards}: {rule}.", other: "Cards {cards}: {rule}."}
    many: "On {n} cards: {rule}."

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

game:
  happened:
    rolled: "{player} rolls {number}."
    tied: "{players} tie, and roll to settle it."
    ordered: "The order of play is {players}."
    entered: "{player} steps onto start."
    drew: "{player} takes a card."
    drew_for_all: "One card is turned up for everyone."
    solved: "{player} solves it."
    failed: "{player} misses it."
    moved: "{player} moves from {start} to {end}."
    bounced: "{player} bounces off the finish and lands on {end}."
    went_back: "{player} goes back from {start} to {end}."
    restarted: "{player} goes back to start."
    held: "{player} would pass the finish, and stays on {start}."
    rang: "{player} rings the bell on {start}!"
    circled: "{player} has obeyed this bell already, and stays on {start}."
    finished: "{player} reaches the finish!"
    placed:
      1: "{player} takes first place."
      2: "{player} takes second place."
      3: "{player} takes third place."
    last_round: "Time is up: this round is the last, and the furthest token wins."
    ended: "The game is over. {player} wins!"
  heading:
    order: Order of play
    round: "Round {n}"
  prompt:
    order: "{player}, roll for the order of play."
    roll: "{player}, roll the die."
    card: "{player}, solve the card."
    shared_card: "Solve the card, {players}."
    bell: "{player}, solve this card or obey the bell."
    bonus: "{player}, you beat the bell: roll again."
    tie: "{player}, roll to settle the tie."
    over: "{player} wins!"
  refused:
    over: "The game is already over: {winner} has won."
    lesson_over: "The last round has already been called."
    stranger: "“{player}” is not in this game."
    die: "A die can't show {number}."
    home: "{player} has already finished."
    turn_to_roll: "It is not {player}'s turn: the game is waiting for {due} to roll."
    turn_to_card: "It is not {player}'s turn: the game is waiting for {due} to try the card."
    needs_roll: "{player} must roll now, and has no card to try."
    needs_card: "{player} must try a card now, and may not roll."
    nothing_to_undo: "There is nothing to undo."
    no_card: "No card is in play."
  rule:
    over: "Nothing is played after the last place has been won."
    lesson_over: "When the lesson ends, the round is played out and the furthest token wins."
    players: "The players are {players}."
    die: "A roll is a whole number from 1 to 6."
    order: "Everyone rolls once for the order, as listed. Those who tie roll again, the highest tie first."
    roll: "Tokens take turns in the order of play. A turn begins with a roll, and then comes a card."
    card: "After its roll, a token takes a card before anything else happens."
    bell: "A token that lands on a bell takes another card."
    bonus: "A token that solves a bell's card rolls again and moves that roll, with no card for it."
    tie: "Tokens that tie for a place roll for it, the highest tie first."
    together_roll: "Every token rolls once before the card is turned up."
    together_card: "Every token tries the card once before any token moves."
    together_bonus: "A token that solved the card and lands on a bell rolls again before the next token moves."
  pace:
    assumed: "This assumes that {solving}; {timing}; and each card adds {n} s of handling."
    alike: "{share} of cards are solved"
    by_seat: "the seats solve {shares} of their cards"
    by_level: "{shares} cards are solved"
    level: {easy: "{share} of easy", medium: "{share} of medium", hard: "{share} of hard"}
    own: "a solved card takes {share} of its time on average, and a failed one all of it"
    shared: every card runs its full time

referee:
  new: "This game is saved in {file} after every move."
  resumed: "Resuming the game in {file}."
  saved: "The game is saved in {file}. To carry on: cardforge play {file}"
  done: "The game is saved in {file}. For a new one, name another file with --game."
  people: "{names}"
  off_board: not on the board yet
  place: {1: first place, 2: second place, 3: third place}
  legend: "Bells:  >4 move forward 4   <7 go back 7   << go back to start"
  clock: {running: "{time} left", paused: "{time} left, paused", out: "Time is up!"}
  ask:
    roll: Enter rolls; or type the die's number. ? lists the keys.
    card: "{player}: y solved, n not solved, h hint; or type the answer. ? lists the keys."
    over: Enter leaves; u takes the last move back.
  keys: |-
    Enter     roll the game's own die
    1 to 6    the number on a real die; for several tokens, 4 2 6
    y, n      the card was solved, or was not; for several tokens, y n y
    8-4=4     judge this answer to an equation
    d         draw an answer to a figure, to be judged
    h         the next hint
    a         show the answer
    p         pause the clock, or start it again
    b         show the board
    u         undo
    bell      the school bell has rung: this round is the last
    q         leave; the game stays saved
  unknown: "“{typed}” is not a key here. ? lists them."
  too_many: "That is more than the {n} awaited."
  draw: 'Draw the answer with + for the ends and -- | or --- / \ for the sticks. An empty line ends it.'
  late: But time was up. Type y to count it, or n.
  hint: "Hint {n}: {hint}"
  no_hint: There are no more hints. Type a for the answer.
  undone: "Taken back: {event}"

teacher:
  heading: Teacher’s sheet
  note: "For a class of {n}"
  how_to_print: One copy, for you.
  groups:
    heading: Groups
    tables:
      one: "1 table of {pupils} pupils, with {tokens} tokens: {who}."
      other: "{n} tables of {pupils} pupils, each with {tokens} tokens: {who}."
    pairs: {one: 1 pair, other: "{n} pairs"}
    singles: {one: 1 who plays alone, other: "{n} who play alone"}
    judges: 1 judge
    judge: The judge keeps the time and the answer key. Choose a new judge for each game.
    no_judge: You are the judge, and keep the time and the answer key.
  copies:
    heading: Copies and supplies
    cards: {one: set of cards (cards.pdf), other: sets of cards (cards.pdf)}
    board: {one: board (board.pdf), other: boards (board.pdf)}
    rules: {one: rules sheet (rules.pdf), other: rules sheets (rules.pdf)}
    answers: {one: answer key (answers.pdf), other: answer keys (answers.pdf)}
    pieces: {one: set of tokens and a die (pieces.pdf), other: sets of tokens and a die (pieces.pdf)}
    mat: {one: set of mats (mat.pdf), other: sets of mats (mat.pdf)}
    sticks: "sticks, {n} to each set of mats"
    timers: {one: timer, other: "timers, or one clock that all can see"}
    paper_sticks:
      one: No sticks? Cut out the paper ones in pieces.pdf.
      other: "No sticks? Cut paper ones from {n} copies of pieces.pdf."
  plan:
    heading: "The lesson: {n} minutes"
    before: Before
    prepare: Cut out the pieces, join the boards, and lay a set on each table.
    gather: Pupils go to their tables.
    explain: Explain the rules, and solve one card with the whole class.
    play: "Play. {how}"
    in_turn: While one token tries its card, the others check it.
    together: Every token tries each card at once.
    last_round: Call the last round. If nobody is home, the furthest token wins.
    finish: Note the winners, count the sticks and pack up.
  outlook:
    lead: Will it fit?
    finishing:
      0: "If {solved} cards in 10 are solved, few games reach the finish in {minutes} minutes, so the last round will decide."
      one: "If {solved} cards in 10 are solved, at least 1 game in 10 ends within {minutes} minutes. The last round decides the rest."
      other: "If {solved} cards in 10 are solved, at least {n} games in 10 end within {minutes} minutes. The last round decides the rest."
    fit: "For a board that fits, build with {options}."
  notes: Notes
  scores:
    heading: Score sheet
    spaces: Write the space that each token reached, and who won.
    winners: Write who won at each table.
    table: Table
    winner: Winner

report:
  heading: How long is a game?
  note:
    in_turn: "{players} tokens in turn, {spaces} spaces"
    together: "{players} tokens together, {spaces} spaces"
  headline:
    median: minutes or less for half the games
    p90: minutes or less for 9 games in 10
    in_time: {one: of games end within 1 minute, other: "of games end within {n} minutes"}
    cards: cards avoid repeats in 9 games in 10
  lengths:
    heading: Length of a game
    about: The share of games that end at each time, in minutes.
  landings:
    heading: Landings on each space
    about: How often a token lands there in one game, on average. The dark bars are bells.
  seats:
    heading: First places
    about: The share of games that each seat wins, in the order of play.
    seat: "Seat {n}: {share}"
  basis: "{assumed} {method}"
  method:
    exact: On those assumptions the times are exact.
    seeded: "The times come from seeded games, give or take {error} minutes."
    rough: The game is so long that the times are only rough.

studio:
  tab: {cards: Cards, board: Board, print: Print, play: Play, solve: Solve}
  language: Language of this page
  cards_language: {still: "The cards are still in {language}.", too: Change them too}
  close: Close
  cancel: Cancel
  ok: OK
  save: Save
  undo: Undo
  redo: Redo
  did: {undo: Undone., redo: Redone.}
  less: "{what}: less"
  more: "{what}: more"
  more_choices: More choices
  card_n: Card {n}
  cards_n: {one: "1 card", other: "{n} cards"}
  refused: That didn’t work
  failed: Something went wrong. The window in which you started the studio may say more.
  offline: The studio has stopped. Start it again, and this page will carry on.
  changed_outside: "{name} was changed in another program."
  clash:
    title: Changed in two places
    deck: "Another program has just changed {name}, so nothing was saved. Look at the deck as it is now, and try again."
    card: "While you worked, another program changed or removed this card in {name}. Which do you want to keep?"
    theirs: In the file
    mine: Yours
    keep_theirs: Drop mine
    keep_mine: Keep mine
    keep_both: Keep both
  copy:
    offer:
      bundled: This deck comes with Cardforge. Print it and play it as it is, or make a copy to change it.
      spreadsheet: This deck is a spreadsheet. Print it and play it as it is, or make a copy to change it here.
    why:
      bundled: The decks that come with Cardforge stay as they are. Your changes go in a copy of your own.
      spreadsheet: Your spreadsheet stays as it is. Your changes go in a copy.
    make: Make my own copy
    name: Name of the copy
    where: It will be kept in {folder}
    confirm: Make the copy
    made: You are now working on {name}.
    open: Open {name}
  problems:
    errors: {one: "1 thing needs mending.", other: "{n} things need mending."}
    warnings: {one: "1 thing is worth a look.", other: "{n} things are worth a look."}
    blocking: Until then the deck can’t be printed or played.
    harmless: The deck prints and plays as it is.
    line: "{file}, line {line}"
    more: And {n} more.
  deck:
    settings: Title and language
    title: Title of the game
    language: Language of the cards
  wall:
    new: New card
    empty: No cards yet. Make a new one, or take some ready-made ones.
    no_match: No card matches.
    search: Find a card
    every_level: Every level
    count: {easy: "{n} easy", medium: "{n} medium", hard: "{n} hard"}
    saved_in: saved in {name}
    no_picture: Open it to see what is wrong.
    error: Needs mending
    warning: Worth a look
    tool:
      move: Move card {n}
      copy: Copy card {n}
      more: Ten more like card {n}
      remove: Delete card {n}
    did:
      copy: Card {n} was copied.
      delete: Card {n} was deleted.
      move: Card {n} is now card {to}.
    place: New place
    drag: You can also drag a card, or hold Shift and press ← or →.
    to_front: To the front
    to_end: To the end
    move: Move
  shelf:
    open: Ready-made cards
    title: Take ready-made cards
    deck: From the deck
  more_like:
    title: More like card {n}
    help: These are new, and each is proved. Untick any that you don’t want.
    again: Show me others
  pick:
    add: {0: Add cards, one: Add 1 card, other: "Add {n} cards"}
    added: {one: 1 card was added., other: "{n} cards were added."}
    all: All or none
    have: In your deck
    none: No new cards of this kind were found.
    waiting: Finding cards…
  editor:
    back: Back to the cards
    save: Save card
    saved: Card {n} is saved in {name}.
    borrowed: This card comes from {name}. Saving adds a copy of it to your deck.
    slips: "Something is misspelt or given twice in the file ({keys}). Check the card as it is here, and save it to mend that."
    start: 1. Lay out the sticks
    kind: {title: Kind of puzzle, equation: Equation, square: Square grid, triangle: Triangle grid}
    equation: Equation
    equation_help: Type one that is wrong, in digits (6+4=4) or Roman numerals (XI-V=IV).
    words: 3. Add your own touch
    title: Title
    translated: "{what}, in {language}"
    hint: Hint
    hint_help: For the answer key. Without one, hints are made for you.
    level: Level
    estimated: Estimate it for me
    seconds: Time allowed
    usual_time: As usual ({n} seconds)
    text: The task in your own words
    text_help: Printed instead of the usual sentence.
    source: Where it comes from
    trick: Trick answer
    trick_help: Only for a pun or a riddle. Your answer is printed in the key, and is not proved.
    tilt: Tilt the picture (degrees)
    allow: Also allow
    kept: Also on this card, and kept as it is
    remove_key: Remove {key}
    not_ready: This is not a card yet
    faulty: Save a card that doesn’t work?
    faulty_help: The deck can’t be printed or played until this card is mended or deleted.
    old_words:
      title: Are these words still right?
      help: They were written for the card as it was, and will be printed as they stand. Without them, the usual wording is printed.
      keep: Keep them
      drop: Remove them
    save_anyway: Save anyway
    unsaved: Leave without saving?
    unsaved_help: Your changes to this card will be lost.
    discard: Leave
    stay: Keep working
  grid:
    start: The sticks at the start
    goal: The picture to make
    help: Click or drag to lay sticks, and again to take them away. The arrow keys and Space work too.
    flat: Row {row}, place {n}, level stick
    upright: Row {row}, place {n}, upright stick
    rising: Row {row}, place {n}, rising stick
    falling: Row {row}, place {n}, falling stick
    coin_at: Row {row}, place {n}, coin
    tool: {title: What a click lays, sticks: Sticks, coin: Coin}
    enlarge: More room
    clear: Clear
    too_large: This figure is too large to draw here. It is kept as it is.
  task:
    title: 2. Set the task
    move: Move
    remove: Take away
    add: Add
    goal: Goal
    which: Way
    half_steps: Sticks may slide by half a length, and cross
  goal:
    none: Make the equation true
    number: {name: Make a record number, value: Which, largest: The largest, smallest: The smallest}
    squares: {name: Make squares, value: How many}
    triangles: {name: Make triangles, value: How many}
    rectangles: {name: Make rectangles, value: How many}
    rhombuses: {name: Make rhombuses, value: How many}
    area: {name: Fence in an area, value: How many cells}
    turn: {name: Turn the figure, value: Degrees, own: By an angle, any: Any way}
    mirror: {name: Mirror the figure, value: Which way, left-right: Left to right, top-bottom: Top to bottom}
    shape: {name: Make a picture, value: Which, own: One that I draw, same: The same again}
  option:
    equal: {name: All of one size}
    size: {name: Count one size only, value: Sticks to a side}
    loose: {name: Spare sticks may lie about (for taking away)}
    coin: {name: A coin must end up outside}
  suggest:
    title: Tasks that work with these sticks
    none: No ready task was found for these sticks. Change them, or set your own.
  proof:
    title: The card and its proof
    picture: The card as it will print
    empty_title: Your card will show here
    empty: Type an equation or lay some sticks.
    no_picture: Draw the picture to be made, on the second grid.
    check_words: Check that your own task, hint and translations still fit this card.
    not_yet: Not a card yet
    faulty: Something needs mending
    proved: Proved solvable
    count: {one: 1 answer, other: "{n} answers"}
    at_least: {one: At least 1 answer, other: "At least {n} answers"}
    none: {title: No solution, help: "It can’t be done exactly as asked. Change the sticks or the task."}
    unknown: {title: Too hard to prove, help: The search stopped before it found an answer. Use fewer sticks or moves.}
    solved: {title: Solved already, help: The goal is met before any stick is touched.}
    fewer:
      title: {one: It can be done in 1 move, other: "It can be done in {n} moves"}
      help: Ask for that many, or change the puzzle.
    twin: {title: "The same puzzle as card {n}", help: "It can be solved, but your deck has it already."}
    trick: {title: A trick card, help: "It is not proved. The key prints your answer, and says so."}
    estimate: (an estimate)
    own_level: (your choice)
    answers: Answers
    answer_n: Answer {n}
    choose: Click the one that you want first in the answer key.
    leads: First in the answer key
  board:
    title: The board
    help: Click a space to give it a bell, or a bell to change it. Changes are saved as you go.
    spaces: Spaces
    add_bell: Add a bell
    classic: Use the classic board
    restored: This is the classic board again.
    fitted: Made for {n} minutes of play. If new cards or rules need more time, it gets shorter by itself.
  bell:
    title: Space {space}
    help: A token that lands on a bell takes another card. If that card is not solved, it obeys the bell.
    space: On space
    kind: The bell says
    kinds: {back: Go back, forward: Move forward, start: Go back to start}
    steps: How many spaces
    remove: Remove the bell
  lesson:
    title: How long is a game?
    about: {one: About 1 minute, other: "About {n} minutes"}
    bell: lesson ends
    fits: It fits your lesson.
    too_long: It may run past your lesson.
    long: 9 games in 10 end within {n} minutes.
    repeats: A game uses about {n} cards and you have {have}, so some will come round again.
    try_together: Fit the board to your lesson, or tick “Everyone plays together” under Rules.
    endless: A game on this board may never end. Move or remove a bell.
    minutes: Minutes to play
    minutes_help: Leave five minutes of the lesson for starting and packing up.
    players: Tokens
    rate: Cards that pupils solve
    in_ten: "{n} in 10"
    fit: Fit to my lesson
    fitted: {one: "The board now has {spaces} spaces and 1 bell.", other: "The board now has {spaces} spaces and {n} bells."}
  rules:
    title: Rules
    together: Everyone plays together
    together_help: All try the same card at once. Games are much shorter, and nobody waits.
    chain: Bells can follow bells
    chain_help: Without this, at most one bell rings in a turn.
    seconds: Seconds for a card
    places: Winners
    finish: A roll past the finish
    finishes: {reach: Reaches it, exact: Is not moved, bounce: Bounces back}
  print:
    title: Print the kit
    kit: Download the whole kit
    download: Download PDF
    downloaded: "{name} is in your downloads. Print at actual size (100%)."
    cannot: This can’t be printed yet.
    preview: The pages
    pages: {one: 1 page, other: "{n} pages"}
    more_pages: Show more pages
    left: Page before
    right: Next page
    choices: Your printer
    automatic: Automatic
    language: Language
    large_print: Large print
    answers_on_back: Answers on the backs
    school: School’s name
    class_size: Pupils in the class
    paper:
      title: Paper
      a4: A4
      letter: Short bond (Letter)
      long: Long bond (8.5 × 13 in)
      legal: Legal (8.5 × 14 in)
      a3: A3
      a5: A5
    backs:
      title: Backs of the cards
      hand: I turn the sheets by hand
      hand-reversed: By hand, last sheet first
      duplex: The printer does both sides
      fold: Fold over and glue
      none: No backs
    theme: {title: Ink, colour: Full colour, ink-saver: Ink saver, black-and-white: Black and white}
    flip: {title: Sheets turn over on the, long: Long edge, short: Short edge}
    margin: {title: Margins, normal: Normal, inkjet: Wider at the foot (inkjet)}
    card_size: {title: Size of the cards, poker: Poker, bridge: Bridge, tarot: Tarot, index: Index card, large: Large}
    sticks: {title: Sticks, match: Matches, popsicle: Popsicle sticks}
    piece:
      cards: Cards
      answers: Answer key
      rules: Rules
      board: Board
      mat: Mat
      pieces: Tokens and die
      teacher: Teacher’s sheet
      worksheet: Worksheet
      slides: Slides
      poster: Poster board
      combined: All in one

solve:
  choose: Choose a card, and solve it by moving its sticks.
  progress: "{n} of {of} solved."
  solved: Solved
  card: "Card {n}"
  all: All cards
  place: "{n} of {of}"
  previous: Previous card
  next: Next card
  table: The sticks of the puzzle
  wanted: The picture to make
  on_screen: Solve on screen
  check: Check
  turn: Turn
  undo: Take back the last move
  reset: Start again
  hint: Hint
  answer: Answer
  unreadable: Some of these sticks make no number or sign.
  tally:
    move: "Moved: {n} of {of}"
    remove: "Removed: {n} of {of}"
    add: "Added: {n} of {of}"
  how:
    move: Drag a stick to its new place. Or tap the stick, and then the place.
    remove: To remove a stick, drag it into the box. Or tap the stick, and then the box.
    add: Drag a stick from the box to its place. Or tap the stick, and then the place.
    turn: First tap the stick to turn. It must lie where it could lie another way too.
    keys: "With keys: the arrows choose a stick, Enter lifts it, the arrows carry it, and Enter lays it down."
  shown:
    one_way: This is one answer. Can you find another?
    the_way: That is how it is done.
    equation: "{equation}. {way}"
    trick: "A trick card! The author’s answer: {answer}"
    trick_drawn: A trick card! This is the author’s answer.
  spoken:
    stick: "A stick: {where}"
    held: "In your hand: {where}"
    box: in the box
    flat: "flat, {across} across and {down} down"
    upright: "upright, {across} across and {down} down"
    rising: "rising, {across} across and {down} down"
    falling: "falling, {across} across and {down} down"
  practice:
    download: Download for practice
    help: One file for pupils. It needs no internet.
    saved: "{name} is in your downloads."

practice:
  needs_scripts: Open this file in a web browser, such as Chrome, with JavaScript turned on.
  right: That is right!
  fewer: That is right, and with fewer moves than the card asks for!
  wrong: That is not an answer. Keep trying!
  too_many:
    one: "You have moved 1 stick, and the card allows {of}."
    other: "You have moved {n} sticks, and the card allows {of}."
  count:
    remove: {one: "Exactly 1 stick must go into the box.", other: "Exactly {n} sticks must go into the box."}
    add: Every stick in the box must be used.
  cut_short: This page doesn’t hold every answer to this card, so it can’t judge yours. Ask your teacher.
  unlisted: This page can’t judge sticks laid away from the figure. You may be right. Ask your teacher.
  trick: This is a trick card, which only a person can judge. Compare yours with the answer.

play:
  faulty:
    heading: This deck has errors
    mend: Mend them under Cards, and then come back.
  team: {heart: Heart, moon: Moon, star: Star, triangle: Triangle, square: Square, bolt: Bolt}
  setup:
    about: Play with the whole class on a projector. The game is saved after every move.
    heading: A new game
    teams: Teams
    team: "Name of team {n}"
    twice: "Two teams are called “{name}”. Give each a name of its own."
    rules: Rules
    classic:
      name: Classic
      about: Teams take turns, and each gets a card of its own. A long game.
    together:
      name: Together
      about: All teams try the same card at once. Nobody waits, and the game is much shorter.
    start: Start the game
  saved:
    heading: A game is under way
    resume: Continue the game
    look: See the winners
    file: "Saved as {name}. A new game gets a file of its own."
  board: The board
  round: "Round {n}"
  last_round: Last round!
  at_start: Start
  space: "Space {n}"
  place: {1: First place, 2: Second place, 3: Third place}
  everyone_rolls: Everyone, roll the die.
  roll: Roll
  roll_all: Roll for everyone
  real_die: Real die
  real_die_of: "Real die: {name}"
  skip: Skip
  stake:
    card: {one: "Solve it to move 1 space.", other: "Solve it to move {n} spaces."}
    bell: "Solve it and roll again, or {caption}."
  time_up: Time’s up!
  solved: Solved
  failed: Not solved
  who_solved: Who solved it?
  move_tokens: Move the tokens
  undo: Undo
  pause: Pause
  paused: Paused
  go_on: Continue
  sound: Sound
  full_screen: Full screen
  leave: Leave the game
  again: Play again
  lesson:
    ring: The lesson is ending
    about: This round is played to its end, and then the furthest token wins.
    "yes": End after this round
    "no": Keep playing
  keys:
    heading: Keys
    roll: Roll; skip the moving; pause during a card
    real_die: The number on a real die
    judge: Solved, not solved
    together: "Together: mark the teams that solved it, then move the tokens"
    help: Hint, answer, solve on screen
    table: "On screen: check, turn a stick, take back a move, start again"
    pause: Pause
    undo: Undo
    lesson: The lesson is ending
    screen: Sound, full screen
