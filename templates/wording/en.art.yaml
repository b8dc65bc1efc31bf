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
    roll: Roll the die, then try a puzzle card.
    solved: Solved in time? Move what you rolled.
    failed: Not solved? Move one space.
    bell: On a bell, try another card. Solve it and roll again, or obey the bell.
  how_to_print:
    whole: Print on one side, at actual size.
    joined: Print on one side, at actual size. The last page shows how to join the sheets.
puzzle:
  allowed: "Allowed here: {loopholes}."
answers:
  heading: Answer key
  note: For the judge. Keep it out of the players’ sight.
  how_to_print: One copy for each judge. It reads well in black and white.
  legend:
    plain: stays where it is
    taken: take this stick
    laid: lay a stick here
  hints: Hints, one at a time
  count: {one: "1 solution.", other: "{n} solutions."}
  at_least: {one: "At least 1 solution.", other: "At least {n} solutions."}
  cut_short: The search was cut short.
  authors_own: The answer shown is the author’s own, and was checked.
  fewer: {one: "It can be done in 1 move, which is right too.", other: "It can be done in {n} moves, which is right too."}
  images:
    one: The answer above has 1 turned or mirrored twin.
    other: The answer above has {n} turned or mirrored twins.
  others: "Also right:"
  twins: "(× counts turned or mirrored twins)"
  capped: {one: "1 is not drawn. Also right:", other: "{n} are not drawn. Also right:"}
  not_proved: A trick card. This is the author’s answer, and is not proved.
  unknown: The search was cut short before it found a solution.
  loopholes: "Not allowed on this card, but a clever pupil may offer: {answers}."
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
