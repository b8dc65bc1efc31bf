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
