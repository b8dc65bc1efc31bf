# Every sentence of the kit, the referee and the studio. To add a language, translate a copy of this file.
# Keep the keys and the {blanks}. docs/contributing.md explains plural forms and `key@page`.
plurals:
  one_if: i = 1 and v = 0

common:
  name: English
  list: "{most} and {last}"
  more: "{n} more"
  level: {easy: Easy, medium: Medium, hard: Hard}
  sticks: {one: "{n} stick", other: "{n} sticks"}
  seconds: {one: "{n} second", other: "{n} seconds"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  page: "Page {page} of {pages}"

moves:
  action:
    move: {0: Move no stick, one: Move 1 stick, other: "Move {n} sticks"}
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
    value: "{action} so that the result is {value}."
    as_it_lies: Move no stick. How can this be right just as it lies?
    largest: "{action} to make the largest number you can."
    smallest: "{action} to make the smallest number you can."
  turned: "Read it from the far side of the table: {row}."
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
    cells: Every digit and sign keeps its place. None can appear or vanish, and a digit stays a digit.
    loophole: "Clever, but this card doesn’t allow that: {rule}."
    too_far: That changes many more sticks than the card allows.
    has_equals: The answer to this card has no equals sign.
    worth: "The result of that is {worth}, not {want}."
    digit_in_sign: "Where a sign stood, a {symbol} is laid with {sticks}. {count}"
    sign_in_digit: "Where a digit stood, a {symbol} is laid with {sticks}. {count}"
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
  times-divide: a new × or ÷
  chain: more than one =
  roman-cdm: the letters C, D and M
  not-equal: a not-equal sign
  leading-plus: a plus in front
  leading-zero: a 0 in front of a number
  upside-down: reading it upside down
  free-row: digits and signs that come and go

trick_card:
  task: This is a trick. Think outside the box!
  not_judged: This is a trick card. Compare the answer with the one in the key.

hints:
  idea:
    within_digit: A stick can move within one digit, and make it another digit.
    between_digits: Only digits change. One that gives up a stick must still be a digit.
    digit_loses: Only digits change. Which of them hide another digit inside?
    digit_gains: Only digits change. Which of them are part of another digit?
    sign: A sign is made of sticks too, so it can change.
    roman_sign: Signs can change too. The upright of a plus is the same stick as an I.
    equals: The equals sign is made of sticks too. It is only one stick more than a minus.
    whole_letter: A letter can leave a numeral or join one, and it matters on which side it stands.
    letter: A letter can become another letter. V and X are only one stick apart.
    largest: The digits on the left are worth the most, so make those as large as you can.
    smallest: The digits on the left are worth the most, so make those as small as you can.
    numeral: A letter is added when it stands after a larger one, and subtracted when it stands before it.
    loophole: "You need something that this card allows: {rule}."
    turned: There is more than one side from which to look at the table.
    turn_it: Turn the card upside down, and read it again.
  from_far_side: "{hint} Digits and signs are named as they look from the far side."
  join_into: join {old} and the next 1 into {new}
  look: Look at {where}.
  take: Take {sticks}.
  make: {one: "Lay 1 stick to {changes}.", other: "Lay {n} sticks to {changes}."}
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
  keep: "Don’t touch {numbers}. {idea}"
  work_out: "Leave {side} as it is, and work it out. The other side must come to that."

figure:
  task:
    make: to make
    leave: to leave
    all_sizes: "{action} {verb} exactly {shapes}. All sizes count. {spare}"
    equal: "{action} {verb} exactly {shapes}, all the same size. {spare}"
    sized: "{action} {verb} exactly {shapes}. Other sizes don’t count. {spare}"
    different: "{action} {verb} exactly {shapes}, each a different size. {spare}"
    none: "{action} to leave no {many} of any size."
    none_sized: "{action} to leave no {many}."
    tidy: No spare sticks.
    loose: Spare sticks are fine.
    half_steps: "{task} Sticks may slide half a step, and cross."
  sized: {one: "{shapes} with sides 1 stick long", other: "{shapes} with sides {n} sticks long"}
  half_sized: "{shapes} with sides half a stick long"
  squares:
    outcome: "{values} squares"
    count: {one: 1 square, other: "{n} squares"}
    number: {one: 1 square, other: "{n} squares"}
    single: square
    many: squares
  triangles:
    outcome: "{values} triangles"
    count: {one: 1 triangle with equal sides, other: "{n} triangles with equal sides"}
    number: {one: 1 triangle, other: "{n} triangles"}
    single: triangle
    many: triangles
    exactly: triangles with equal sides
  rhombuses:
    outcome: "{values} rhombuses"
    count: {one: 1 rhombus (a diamond or a square), other: "{n} rhombuses (diamonds or squares)"}
    number: {one: 1 rhombus, other: "{n} rhombuses"}
    single: rhombus
    many: rhombuses
  rectangles:
    outcome: "{values} rectangles"
    count: {one: 1 rectangle (a square is one too), other: "{n} rectangles (squares count too)"}
    number: {one: 1 rectangle, other: "{n} rectangles"}
    single: rectangle
    many: rectangles
    sized: "{shapes} of {short} by {long}"
  turn:
    outcome: "a turn of {values} degrees"
    half: "{action} to turn the picture halfway round, so it faces the opposite way."
    quarter: "{action} to turn the picture a quarter turn clockwise."
    quarter_back: "{action} to turn the picture a quarter turn counterclockwise."
    clockwise: "{action} to turn the picture {degrees}° clockwise."
    back: "{action} to turn the picture {degrees}° counterclockwise."
    whole: "{action} to make the same picture, facing the same way."
    any: "{action} to turn the picture so it faces another way."
    any-way: "{action} so the picture faces any other way. It may be turned or flipped."
  mirror:
    outcome: "the {values} mirror image"
    left-right: "{action} to flip the picture from left to right, as in a mirror."
    top-bottom: "{action} to flip the picture from top to bottom, as in a still pond."
    rising: "{action} to flip the picture over a slanting line, from bottom left to top right."
    falling: "{action} to flip the picture over a slanting line, from top left to bottom right."
  shape:
    same: "{action} to make the same picture again. It may be turned or flipped."
    same_coin: "{action} to make the same picture with the {coin} outside it. It may be turned or flipped. The {coin} stays put."
    shown: "{action} to make the small picture. It may be turned or flipped."
    shown_coin: "{action} to make the small picture with the {coin} outside it. It may be turned or flipped. The {coin} stays put."
    hidden: "{action} to make the secret picture."
    hidden_coin: "{action} to make the secret picture with the {coin} outside it. The {coin} stays put."
  area:
    outcome: "an area of {values}"
    task: "{action} to make one closed fence around an area of exactly {cells}. It must not touch itself. No spare sticks."
    square: {one: 1 small square, other: "{n} small squares"}
    triangle: {one: 1 small triangle, other: "{n} small triangles"}
    idea: "Lay out {cells} side by side in your mind, and count the sticks around them. You need {n}."
    gain: "The fence now goes around {cells}, so it must gain {n}. A dent pushed out keeps the fence as long, but holds more."
    lose: "The fence now goes around {cells}, so it must lose {n}. A corner pushed in keeps the fence as long, but holds less."
    reason: "The fence goes around {cells}."
  regions:
    task: "{action} to divide the figure into {n} parts of {cells}. The outer fence stays. No spare sticks."
    equal:
      one: "{action} to make the figure one part of {cells}. The outer fence stays. No spare sticks."
      other: "{action} to divide the figure into {n} parts of {cells} each. The outer fence stays. No spare sticks."
    alike: "{action} to divide the figure into {n} parts of the same shape, {cells} each. The outer fence stays. No spare sticks."
    unlike_sizes: parts of one shape must all have one size
    other_total: "the outer fence goes around {cells}, but the parts add up to {total}"
    idea:
      0: No stick stays inside the fence.
      one: Only 1 stick lies inside the fence at the end. Look for the narrowest place.
      other: "The inner walls take just {n} sticks. A part in a corner needs fewest, since the fence gives it two sides."
    idea_alike:
      one: The parts all have the same shape, and only 1 stick lies between them.
      other: "The parts all have the same shape, and the walls between them take just {n} sticks."
    landmark: "A part with {cells}"
  heap:
    action: {one: Use the 1 stick, other: "Use all {n} sticks"}
    size:
      one: "One answer is {width} sticks wide, and has just 1 row."
      other: "One answer is {width} sticks wide, and has {n} rows."
    sticks_square: "Lay {n} of its sticks flat, and {others} upright."
    sticks_triangle: "Lay {n} of its sticks flat, and {others} at a slant."
  sum: "{terms} = {total}."
  total: "{total}, all the same size."
  idea:
    shared: "{shapes} apart would take {apart} sticks, and you have {sticks}. A stick that two {many} share counts twice."
    apart:
      one: "{shapes} takes all {sticks} sticks."
      other: "{shapes} apart take just your {sticks} sticks, so no two may share a side. They can touch at the corners."
    mixed: "The {many} are not all the same size. Aim for {counts}."
    larger: "Think bigger: a side can be more than one stick long. Aim for {counts}."
    smaller: "Sticks that cross can make a {single} smaller than a stick. Aim for {counts}."
    break: "Taking a stick that two {many} share breaks both at once. Don’t forget the bigger {many}."
    break_sized: "Taking a stick that two {many} share breaks both at once."
    slide: One stick need not be picked up. It only slides along, by half its length.
    kept:
      0: Every stick moves.
      one: 1 stick is already right. Look for a part that both pictures have.
      other: "{n} sticks are already right. Look for a part that both pictures have."
    shifted: "{kept} The new picture lies a little {shift}."
    in_place: "{kept} The new picture lies just where the old one does."
    way: {left: to the left, right: to the right, up: higher, down: lower}
  hint:
    landmark: "{what} ends up {where}."
    a_shape: "A {shape}"
    look: "Look at {where}."
    look_first: "Begin with {where}."
    leave: "Take nothing from {where}."
    whole: as large as the whole picture
    slide: "Slide {which} {way}, by half its length."
    way: {left: to the left, right: to the right, up: up, down: down}
    flat: "the flat stick {where}"
    upright: "the upright stick {where}"
    slanting: "the slanting stick {where}"
    lay_flat: "flat {where}"
    lay_upright: "upright {where}"
    lay_slanting: "at a slant {where}"
    take: "Take {which}."
    lay: "Lay it {there}."
    add: "Lay a stick {there}."
    move: "Take {which}, and lay it {there}."
    all_take: "Take {n} sticks in all, from {taken}."
    all_add: "Lay {n} sticks in all, toward {laid}."
    all_move: "Take sticks from {taken}, and lay them toward {laid}."
    all_many: "Now the rest: {n} sticks change in all."
    at: "at {part}"
    in: "in {part}"
    beyond: "beyond {part}"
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
  wrong:
    fence_moved: The outer fence must stay as it is, with nothing fenced in outside it.
    regions:
      0: "No part is closed, but the card asks for {want}."
      one: "That is a single part, of size {sizes}, but the card asks for sizes {want}."
      other: "The parts have sizes {sizes}, but the card asks for {want}."
    unlike: The parts are not all the same shape.
    same_size: "Two of the {many} are the same size."
    idle: {one: One stick is not between two parts., other: "{n} sticks are not between two parts."}
    overlap: One stick lies along another.
    shapes: "That shows {shapes}, not {want}."
    shapes_of_all_sizes: "That shows {shapes}, not {want}. The bigger ones count too."
    unequal: "The {many} are not all the same size."
    spare:
      one: "One stick is not part of any {shape}."
      other: "{n} sticks are not part of any {shape}."
    jutting: {one: "One stick, or part of it, is not on any {shape}.", other: "{n} sticks, or parts of them, are not on any {shape}."}
    other_figure: That is not the picture that the card asks for.
    unturned: The picture still faces the same way.
    facing: That is the right picture, but it faces the wrong way.
    mirrored: That is the picture flipped, not turned.
    coin: "The {coin} is not outside the picture yet."
    no_fence: The sticks must make one closed fence that never touches itself.
    area: "That fence goes around {cells}, not {want}."
    unequal_sides: "{flaw} A triangle counts only if its three sides are equal."
  coin: {coin: coin, cherry: cherry}
  of_side: "{shapes} of side {side}"
  grid: {square: square, triangle: triangle}
  advice:
    too_few_sticks: {one: the figure has only 1 stick, other: "the figure has only {n} sticks"}
    other_size: "the wanted figure has {n} sticks, but the result would have {left}"
    can_make: "{moves} can make {outcome}"
    both: "{first}; {second}"
    either: "{most} or {last}"
    options: "its options are: {known}"
    no_options: leave it out
    other_half: "{why}. To have the other half laid, the goal is `mirror-line`"
  mirror-line:
    task: "{action} so that the dashed line is a line of symmetry. Each side must be the mirror image of the other."
    lonely: {one: "Folded on the line, 1 stick meets no twin.", other: "Folded on the line, {n} sticks meet no twin."}
    copied: That copies the other side without flipping it. What is near the line must stay near the line.
    idea: {one: Fold along the line in your mind. 1 stick meets no twin., other: "Fold along the line in your mind. {n} sticks meet no twin, and a twin is just as far from the line."}
    pairs: {one: 1 stick meets its twin, other: "{n} sticks meet their twins"}
    too_many: {one: "1 stick has no twin across the line, so at least 1 must be taken or laid", other: "{n} sticks have no twin across the line, so at least {n} must be taken or laid"}
    reason: {0: "Fold on the line, and {pairs}.", one: "Fold on the line, and {pairs}. 1 more folds onto itself.", other: "Fold on the line, and {pairs}. {n} more fold onto themselves."}

puzzle:
  allowed: "Allowed here: {loopholes}."
  digit_is: "{digit} is"
  author: By {author}
  table: {figure: Figure, sticks: Sticks, perimeter: Perimeter, area: Area}

answers:
  heading: Answer key
  note: For the judge. Keep it out of the players’ sight.
  how_to_print: One copy for each judge. It reads well in black and white.
  legend:
    plain: stays where it is
    taken: take this stick
    laid: lay a stick here
    gone: a stick was taken from here
  hints: "Hints:"
  hint: "Hint:"
  page: Page {page}
  any_figure: One figure is shown for each puzzle. Any other that does what is asked is right too.
  answer: "Answer: {answer}"
  any_equal_rule: Any rule that is equal to this one is right.
  count: {one: "1 answer.", other: "{n} answers."}
  at_least: {one: "At least 1 answer.", other: "At least {n} answers."}
  authors_own: The answer shown is the author’s own, and was checked.
  fewer:
    drawn: {one: "Just {n} move is right too, such as:", other: "Just {n} moves are right too, such as:"}
    told: {one: "It can be done in {n} move, which is right too.", other: "It can be done in {n} moves, which is right too."}
  images:
    one: "{n} of them is this answer, turned or flipped."
    other: "{n} of them are this answer, turned or flipped."
  others: "Also\u00a0right:"
  capped: {one: "{n} of the rest is not shown. Also\u00a0right:", other: "{n} of the rest are not shown. Also\u00a0right:"}
  remarks:
    equations: For almost any equation, a pupil may cross the = to mean “not equal”. That is wrong unless the card allows it.
    loopholes: Clever answers that are not allowed are listed for the first {n} equations only. For the others, print a key of fewer cards.
    figures: In a framed picture, dots show where a stick was taken, and ×4 means 4 answers like it, turned or flipped. Only answers on the grid are counted, but any that does what the card asks is right.
  not_proved: A trick card. This is the author’s answer, and is not proved.
  unknown: The search was cut short before it found an answer.
  loopholes: "Clever, but not allowed here:"
  loophole: "{answer} ({rule})"
  source: "Source: {source}"
  own: The author’s own answer. It is not proved.
  any_equal_fraction: Any equal fraction is right.

worksheet:
  heading: Worksheet
  key: Worksheet key
  name: Name
  section: Section
  date: Date
  answer: "Answer:"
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
  far_side: "From the far side: {equation}"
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
    advice@popsicle: "No popsicle sticks? Cut out these {n} sticks. Each is {length} mm long, and there are enough for any card."
    advice@long: "None to hand? Cut out these {n} sticks. Each is {length} mm long, and there are enough for any card."
  cherry: A cherry, for the cards that show one.
  coin: A coin, for the cards that show one.

mat:
  title: Mats
  squares: Square grid
  triangles: Triangle grid
  strip: Equation strip
  for_sticks: For sticks of {length} mm.
  one_to_a_box: One digit or sign to a box.
  end_to_end: Cut out the rows and join them.
  side_by_side: Lay the sheets side by side.
  box: "{n} of {total}"
  ruler: Not {n} cm? Print at actual size.
  how_to_print:
    each_table: Print on one side, at actual size, and measure the ruler. One set for each table.
    each_token: Print on one side, at actual size, and measure the ruler. One set for each token.

cards:
  heading: Cards
  kind: PUZZLE CARD
  seconds: "{n} sec"
  sticks_and_more: "{n}+{more} sticks"
  answer: Answer {n}
  question: Question
  far_side: Read it from the far side of the table.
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

room:
  larger_paper: use larger paper or a narrower margin, or another font
  larger_cards: use a larger --card-size, or another font
  larger_cards@page: choose a larger card size, or another font
  for:
    key: the answer key
    worksheet: a worksheet
    die: the fold-up die
    calibration: the test sheet
    sticks: paper sticks of {length} mm

board:
  title: Board
  tagline: Solve the puzzles. Win the race!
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
    solved@aloud: Solved? Move what you rolled.
  how_to_print:
    whole: Print on one side, at actual size.
    joined: Print on one side, at actual size. The last page shows how to join the sheets.

tiles:
  heading: How to join the sheets
  first: Start with this sheet. Do not cut it.
  lay_over: Cut along the dashes and lay this sheet over {others}, so that the diamonds meet.
  steps:
    lay_out: Lay the {n} sheets out as on this map. Joined, they measure {width} × {height} cm.
    cut: Cut each sheet along its dashed lines, at the left and the top. Sheet A1 has none.
    join: Lay each cut edge over its neighbour so that the halves of the diamonds meet, and glue it down.
    fold: Tape the joins on the back, and fold along them to put it away.

studio:
  board:
    title: The board
    help: Click a space to give it a bell, or a bell to change it. Changes are saved as you go.
    spaces: Spaces
    add_bell: Add a bell
    classic: Use the classic board
    cut_off:
      one: 1 bell is past the finish now. It comes back if you make the board longer again.
      other: "{n} bells are past the finish now. They come back if you make the board longer again."
    restored: This is the classic board again.
    fitted: Made for {n} minutes of play. Until you change something here, it gets shorter by itself if new cards need more time.
    replaced: "The deck’s own board, before the one that fits its minutes took its place:"
    classic_in_class: Until you change this board, the class kit on Print makes a shorter one for its lesson.
  bell:
    title: Space {space}
    help: A token that lands on a bell takes another card. If that card is not solved, it obeys the bell.
    space: On space
    kind: The bell says
    kinds: {back: Go back, forward: Move forward, start: Go back to start}
    steps: How many spaces
    taken: Space {space} has a bell already. Choose another space, or click that bell to change it.
    remove: Remove the bell
  lesson:
    title: How long is a game?
    about: {one: About 1 minute, other: "About {n} minutes"}
    bell: lesson ends
    fits: It fits your lesson.
    too_long: It may run past your lesson.
    long: "A slow game may take {n} minutes."
    repeats: A game uses about {n} cards and you have {have}, so some will come round again.
    try_together: Fit the board to your lesson, or tick “Everyone plays together” under Rules.
    endless: A game on this board may never end. Move or remove a bell.
    minutes: Minutes to play
    minutes_help: Leave five minutes for starting and packing up. These are saved, and go on the teacher’s sheet.
    players: Tokens
    rate: Cards that pupils solve
    in_ten: "{n} in 10"
    as_in_file: As in the deck’s file
    per_stick: Time to lay out the sticks
    a_stick: {0: Not counted, one: 1 second a stick, other: "{n} seconds a stick"}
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
    shuffle: Shuffle the cards
    shuffle_help: Without this, they come in their order, as on a puzzle sheet.
    led: The teacher leads
    led_help: You read each card aloud, and there is no clock.
  tab: {cards: Cards, board: Board, print: Print, play: Play, solve: Solve, home: Home}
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
  changed_outside: "{name} was changed in another program or tab."
  clash:
    title: Changed in two places
    deck: "{name} has just been changed somewhere else, so nothing was saved. Look at the deck as it is now, and try again."
    key: "“{what}” was also changed in another tab or program. Which do you want to keep? All the other changes are kept."
    theirs: Changed elsewhere
    mine: Yours
    nothing: (nothing)
    keep_theirs: Drop mine
    keep_mine: Keep mine
    keep_both: Keep both cards
    gone_title: This card was deleted
    gone: "While you worked, this card was deleted from {name} in another tab or program. Yours can be added at the end."
    gone_notice: This card has been deleted in another tab or program. Save it to put it back.
    gone_already: That card has already been deleted.
    puzzle: This card was also changed in another tab or program, and the two changes don’t go together. Which puzzle do you want to keep, with its own hint and answer?
  mend:
    title: Mend
    lines: Lines of the deck’s file
    help: These are the lines of your deck’s file. Correct them here.
    suggested: Here is the line with its spelling put right.
    leave_out: Leave it out
    as_text: Mend it as text
    done: The deck was changed.
  home:
    title: Maths with sticks, for your class
    print: {title: Print a ready game, help: "The cards, board, rules and answers of “{title}”."}
    print_mine: {title: Print my game, help: "The cards, board, rules and answers of “{title}”."}
    make: {title: Make my own, help: "Type an equation or lay some sticks. Every card is checked for you."}
    play: {title: Play on the projector, help: "In teams or as one class, with nothing to print."}
    all_cards: {0: Add cards, one: See the card, other: "See all {n} cards"}
    game: Have a game day
  choose:
    title: The chosen cards
    count: {one: 1 card chosen, other: "{n} cards chosen"}
    all: Choose all
    none: Choose none
    level: Set the level…
    askWhere: Move
    copy: Copy
    toDeck: New deck of these
    remove: Delete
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
    in_browser: It will be kept in this browser.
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
  decks:
    untitled: My deck
    mine: My decks
    ready: Ready-made decks
    new: New deck
    make: Make a deck of my own
    name: Name of the deck
    confirm: Make the deck
    start_with: Start with
    from_copy: The cards of “{title}”
    from_nothing: No cards
    none_yet: You have none yet. Those that you make or open will be here.
    is_open: open now
    grade: Grade
    topic: Topic
    any_grade: Any grade
    any_topic: Any topic
    grade_n: Grade {n}
    grades: Grades {n} to {last}
    no_match: No ready deck has both that grade and that topic.
    on_topic: {one: "1 of them on {topic}", other: "{n} of them on {topic}"}
  deck:
    settings: Title, language and author
    title: Title of the game
    credit_help: These two are printed with the kit, such as “Free to copy for any classroom”.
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
      choose: Choose card {n}
      move: Move card {n}
      copy: Copy card {n}
      more: Ten more like card {n}
      remove: Delete card {n}
    did:
      level: Card {n} has its new level.
      copy: Card {n} was copied.
      delete: Card {n} was deleted.
      move: Card {n} is now card {to}.
    place: New place
    drag: You can also drag a card, or hold Shift and press ← or →.
    did_many:
      copy: "{n} cards were copied."
      delete: "{n} cards were deleted."
      move: "{n} cards were moved."
      level: "{n} cards have their new level."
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
    saved: "Card {n} is saved in “{name}”."
    borrowed: This card comes from {name}. Saving adds a copy of it to your deck.
    slips: "Something in the file was misspelt, empty or given twice ({keys}). Check the card as it is here, and save it to mend that."
    start: 1. Lay out the sticks
    kind:
      title: Kind of puzzle
      equation: Equation
      square: Square grid
      triangle: Triangle grid
      free: Any angle
      heap: Loose sticks
      pattern: Growing pattern
      piles: Bundles and boxes
      repeat: Repeating pattern
      blank: Words only
    heap: How many sticks
    heap_help: Players start with loose sticks, and must use them all.
    merged: Card {n} is saved, together with the changes that were made to it elsewhere.
    missing: This card is no longer in the deck.
    salvaged: Some of this drawing can’t be read. Check the sticks below against it, and save the card.
    coin_look: {title: Draw the coin as, coin: A coin, cherry: A cherry}
    equation_help: Type one that is wrong, in digits (6+4=4) or Roman numerals (XI-V=IV).
    words: 3. Add your own touch
    translated: "{what}, in {language}"
    hint_help: For the answer key. Without one, hints are made for you.
    estimated: Estimate it for me
    usual_time: As usual ({n} seconds)
    text_help: Printed instead of the usual sentence.
    trick_help: Only for a pun or a riddle. Your answer is printed in the key, and is not proved.
    tilt: Tilt the picture (degrees)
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
      help_own: They were written for the card as it was, and nothing checks your own answer.
    save_anyway: Save anyway
    unsaved: Leave without saving?
    unsaved_help: Your changes to this card will be lost.
    discard: Leave
    stay: Keep working
    piles_help: Type a number (34), numbers to add or subtract (13-5), or an equation with ? for each box (8+?=13).
    repeat_help: Add the shapes as the card shows them, with the part that repeats at least twice.
    blank_help: This card has no picture. Type your question and its answer below.
  grid:
    start: The sticks at the start
    goal: The picture to make
    help: Click or drag to lay sticks, and again to remove them. The arrow keys and Space work too.
    flat: "Row {row}, place {n}, flat stick"
    upright: Row {row}, place {n}, upright stick
    rising: Row {row}, place {n}, rising stick
    falling: Row {row}, place {n}, falling stick
    coin_at: Row {row}, place {n}, coin
    tool: {title: What a click lays, sticks: Sticks, coin: Coin, shade: Shade}
    enlarge: More room
    clear: Clear
    too_large: This figure is too large to draw here. It is kept as it is.
    shade_at: "Row {row}, place {n}, shaded"
  free:
    help: Drag to lay a stick; it joins any end nearby. Drag its middle to move it, or its knob to turn it. With the keys, Enter adds, Space chooses and the arrows move.
    angle: Angle (degrees)
    add: Add a stick
    remove: Remove it
    chosen: Stick {n} of {of}, at {angle} degrees
  pattern:
    grid: {title: The sticks lie in, square: Squares, triangle: Triangles, free: Any way}
    figures: Draw each figure. It begins as the one before it.
    figure_n: Figure {n}
    add: Add a figure
    remove: Remove the last
  digits:
    title: Shapes of the digits
    digit: The digit {n}
    help: "If your class writes a digit another way, choose it and tick its sticks. The {n} has:"
    place: {a: Top, b: Upper right, c: Lower right, d: Bottom, e: Lower left, f: Upper left, g: Middle}
  key:
    title: Title
    text: The task in your own words
    hint: Hint
    level: Level
    seconds: Time allowed
    source: Where it comes from
    trick: Trick answer
    equation: Equation
    heap: Loose sticks
    tilt: Tilt the picture
    move: Move
    remove: Remove
    add: Add
    goal: Goal
    allow: Also allow
    language: Language of the cards
    author: Made by
    terms: How others may use it
    start: The sticks at the start
    figure: The drawing
    sticks: The sticks
    pattern: The pattern
    ask: Question
    answer: Answer
    step: Half steps
    coin: Coin
    coin_look: Look of the coin
    digits: Shapes of the digits
    translations: Translations
    id: Name in the file
    printed_number: Printed number
    polygon: The polygon
    piles: Bundles and boxes
    repeat: The repeating pattern
    shade: Shaded parts
    each_stick: Each stick stands for
    puzzle: The puzzle
  ask:
    figure:
      squares: {name: "Ask: how many squares?"}
      rectangles: {name: "Ask: how many rectangles?"}
      triangles: {name: "Ask: how many triangles?"}
      rhombuses: {name: "Ask: how many rhombuses?"}
      sticks: {name: "Ask: how many sticks?"}
      area: {name: "Ask: what is the area?"}
      perimeter: {name: "Ask: what is the perimeter?"}
      mirror-lines: {name: "Ask: how many lines of symmetry?"}
      fraction: {name: "Ask: what fraction is shaded?"}
      sides: {name: "Ask: how many sides?"}
      right-angles: {name: "Ask: how many right angles?"}
      acute-angles: {name: "Ask: how many acute angles?"}
      obtuse-angles: {name: "Ask: how many obtuse angles?"}
      parallel-pairs: {name: "Ask: how many pairs of parallel sides?"}
      name: {name: "Ask: what is the shape called?"}
      makes-triangle:
        name: "Ask: can three rows make a triangle?"
    pattern:
      sticks: {name: "Ask: how many sticks in a later figure?", value: Which figure}
      figure: {name: "Ask: which figure has so many sticks?", value: How many sticks}
      rule: {name: "Ask: what is the rule?"}
      perimeter: {name: "Ask: the perimeter of a later figure?", value: Which figure}
      area: {name: "Ask: the area of a later figure?", value: Which figure}
    heap:
      triangles: {name: "Ask: how many different triangles?"}
      rectangles: {name: "Ask: how many different rectangles?"}
      largest-area: {name: "Ask: what is the largest area?"}
      tens:
        name: "Ask: how many tens?"
      ones:
        name: "Ask: how many ones are left?"
    piles:
      sticks: {name: "Ask: how many sticks?"}
      box: {name: "Ask: how many are in the box?"}
      tens:
        name: "Ask: how many tens?"
      ones:
        name: "Ask: how many ones?"
    repeat:
      next: {name: "Ask: which shape comes next?"}
      shape: {name: "Ask: what is a later shape?", value: Which shape}
    any:
      own: {name: Ask your own question}
  task:
    title: 2. Set the task
    which: Way
    half_steps: Sticks may slide by half a length, and cross
    choose: Choose one…
    no_length: Just a stick
    length_help: A length with its unit, such as 2 m or 5 cm. The answer is then in that unit.
    own_text: Your question
    own_answer: Your answer
    own_help: It is printed in the key as yours. Nothing checks it.
  goal:
    none: Make the equation true
    number: {name: Make the largest or smallest number, value: Which, largest: The largest, smallest: The smallest}
    squares: {name: Make squares, value: How many}
    triangles: {name: Make triangles, value: How many}
    rectangles: {name: Make rectangles, value: How many}
    rhombuses: {name: Make rhombuses, value: How many}
    area: {name: Fence in an area, value: How many small squares or triangles}
    regions: {name: Divide a figure into parts, value: Small squares or triangles in each part}
    value: {name: Make a given result, value: Result}
    turn: {name: Turn the figure, value: Degrees, own: By an angle, any: Any way, any-way: To face any other way}
    mirror: {name: Mirror the figure, value: Which way, left-right: Left to right, top-bottom: Top to bottom, rising: Across a rising diagonal, falling: Across a falling diagonal}
    shape: {name: Make a picture, value: Which, own: One that I draw, same: The same again}
    mirror-line: {name: Complete a symmetric figure, value: The line, x: Upright, y: Flat, place: Where it lies}
  option:
    equal: {name: All of one size}
    different: {name: Each of a different size}
    alike: {name: All of one shape}
    size: {name: Count one size only, value: Sticks to a side}
    loose: {name: Spare sticks may lie about (for removing)}
    coin: {name: A coin must end up outside}
    hidden: {name: Don’t show the picture; my own words say what to make}
  suggest:
    title: Tasks that work with these sticks
    none: No ready task was found for these sticks. Change them, or set your own.
  proof:
    title: The card and its proof
    picture: The card as it will print
    empty_title: Your card will show here
    empty: Type an equation or lay some sticks.
    no_picture: Draw the picture to be made, on the second grid.
    no_figure: Draw each figure of the pattern.
    answer: Answer
    drop_answer: Remove the wrong answer
    check_words: Check that your own task, hint and translations still fit this card.
    not_yet: Not a card yet
    faulty: Something needs mending
    proved: Proved solvable
    count: {one: 1 answer, other: "{n} answers"}
    at_least: {one: At least 1 answer, other: "At least {n} answers"}
    no_equals: {title: The “=” is missing, help: "Type both sides, as in 8+3=5. For a number alone, choose another goal."}
    none: {title: No solution, help: "It can’t be done exactly as asked. Change the sticks or the task."}
    unknown: {title: Too hard to prove, help: The search stopped before it found an answer. Use fewer sticks or moves.}
    right_already: {title: This is right already, help: "A puzzle starts wrong. Change a digit, a sign or the goal, so that pupils have something to do."}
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
    own:
      title: Your own question
      help: It is not proved. The key prints your answer, and says so.
    none_on_grid:
      title: No solution on the grid
      help: Only the grid was searched. Change the sticks or the task.
    met_already:
      title: The goal is met already
      help: These sticks meet it as they lie. Choose another goal, or a task from the list below.
  class:
    title: For a whole class
    help: One PDF with all the paper for a game day. Print it once, on one side.
    grade: Grade
    any_grade: Any grade
    grade_n: Grade {n}
    way: How they play
    ways: {tables: At tables, whole: Whole class}
    about:
      tables: Each table has its own board, and pupils take turns to judge.
      whole: One board for the room, and you are the judge. It takes the least cutting.
      led: "You lead the whole class, as is usual in grades 1 and 2: you read each puzzle aloud, and there is no clock."
      in_turn: Your game is played in turn, and so at tables. In a whole class, everyone plays together.
    projector: We have a projector
    more: Levels, sticks, desks and pace
    levels: Level of the cards
    any_level: All levels
    by_table: A level for each table
    enough: Enough
    pace: Pace
    usual_pace: Our estimate
    pace_help: Once you have hosted a game on Play, its times can be used here.
    game_n: Game {n}
    of_game: {one: "As in {game} (1 card)", other: "As in {game} ({n} cards)"}
    project: Play it on the projector
    add_cards: Add new cards
    look: {one: See the page, other: "See all {n} pages"}
    download: Download the class kit
    week: Cards
    no_week: This deck’s
    week_n: "Week {n}"
    week_help:
      chosen: Each week has its own.
      no_grade: Choose a grade for eight weeks of new cards.
    topic: Topic
    no_topic: A mix
    game: Board and rules
    games:
      own: Mine, as on the Board tab
      together: My board, but everyone plays together
      fitted: A board made for this lesson
    played_on: "The board has {spaces} spaces."
    rules:
      own: My rules, on a shorter board
      together: My times, and everyone plays together
      fitted: Board and times made for this lesson
  file:
    menu: File
    decks: My decks
    decks_help: All your games, the ready ones, and a new empty one.
    open: Open a deck…
    open_help: A deck, a spreadsheet, a saved game or all your work. You can also drop it on this page.
    save: Save
    save_help: Writes this deck into {name}.
    save_as: Save as…
    save_as_help: Choose where this deck's file goes. Save then writes there.
    download: Download this deck
    download_help: An ordinary deck file, which every Cardforge opens.
    xlsx: Download as Excel
    xlsx_help: A spreadsheet with a card on each row.
    csv: Download as CSV
    csv_help: The same, for any other program.
    copy: Save a copy with my game inside
    copy_help: One file to hand to a colleague. It is all of Cardforge, and opens on this deck.
    about: About and licences
    about_help: The version, and the works of others that are inside.
    type: Cardforge deck
    drop: Drop a deck or a spreadsheet here to open it.
    opened: "{name} is open."
    saved: Saved in {name}.
    downloaded: "{name} is in your downloads."
    not_saved: "{name} can't be written to, so the deck was downloaded instead."
    changed_title: That file was changed
    changed: "{name} was changed by another program since you opened it. Saving there would undo those changes."
    replace: Replace it
    kept: Every change is saved at once in {folder}.
    work: Download all my work
    work_help: One file with every deck, saved game and printer’s choice, to keep or to open on another computer.
    remove: Delete this deck
    remove_help: "{name}, with its saved games."
  one_file:
    needs_scripts: Cardforge needs JavaScript. Open this file in Chrome, Edge or Firefox, with JavaScript turned on.
    too_old: This browser is too old for Cardforge. Open this file in Chrome or Edge 109, Firefox 115, or a newer one.
    damaged: This copy of Cardforge is damaged, or was cut short on its way here. Copy or download it again.
    starting: Getting ready. Have a look around.
    failed: Cardforge could not start in this browser. Close other tabs and reload, or open this file in a newer Chrome, Edge or Firefox.
    went_wrong: Something went wrong inside Cardforge. What you had saved is as it was. Try again, or reload the page.
    kept: Your work is kept in this browser, on this computer. A shared computer may wipe it, so use “Download all my work” in the File menu.
    kept_firefox: Firefox finds it again only while this file keeps its name and place.
    refused: This browser does not let Cardforge keep your work. All still works, but download it before you close this page.
    full: The browser's storage is full, so your latest changes are not kept. All still works, but download your work before you close this page.
    about_text: Cardforge {version} in one file. It never uses the internet. These works of others are inside it, under their own terms.
    slow: The browser is slow to hand over your work. Your decks will appear as soon as it does, and what you do meanwhile will be kept then.
    lifeless: This page was kept with the browser’s own Save, so nothing on it works. Open cardforge.html itself, where your work still is. To take your work along, use “Download all my work” in its File menu.
    rival_title: Two decks of one name
    rival: "This file carries {name} as it was on {carried}. You have a different deck of that name, last changed on {own}. Neither will be lost."
    open_carried: Open the one in this file
    open_own: Open mine
    carried: "This file opens on the deck that it carries, {name}."
    renamed: "This browser already kept a different {old}. Both are safe: the one that you are working on is now {name}."
  print:
    whole_kit: The whole kit
    kit: Download the whole kit
    holds: "One ZIP file with: {pieces}."
    holds_nothing: Tick at least one piece.
    lacks: "Not in it: {pieces}."
    change_kit: Change what it holds
    download: Download PDF
    downloaded: "{name} is in your downloads. Print at actual size (100%)."
    making: "Drawing: {piece}"
    stopped: You stopped this one.
    again: Draw it after all
    cannot: This can’t be printed yet.
    preview: The pages
    pages: {one: 1 page, other: "{n} pages"}
    more_pages: Show more pages
    left: Page before
    right: Next page
    choices: Choices
    changed: "{n} changed"
    keep: Keep for every kit
    keep_help: Puts your printer’s and your school’s choices in Cardforge’s settings, which all of Cardforge uses.
    kept: Kept. Every kit now starts from these choices.
    reset: Undo my choices
    test_sheet: Test sheet for the printer
    as_in_deck: As the game has it
    as_in_settings: My own, from the settings
    other: Other…
    measure: Your own size
    section:
      what: Which cards
      printer: Margins and alignment
      cards: Size and cutting
      look: School and look
      lesson: The class
      pace: Length of the game
      extras: Worksheets and pictures
    cards: {title: Only these cards, unset: All of them, help: "Numbers or levels, such as 1-9, 12, hard"}
    copies: {title: Sets of cards}
    language: {title: Language of the kit}
    strict: {title: Print nothing while there is a warning}
    paper:
      title: Paper
      a4: A4
      letter: Short bond (Letter)
      long: Long bond (8.5 × 13 in)
      legal: Legal (8.5 × 14 in)
      a3: A3
      a5: A5
      example: 200x280mm
    margin: {title: Margins, normal: Normal, inkjet: Wider at the foot (inkjet), example: 10mm}
    foot: {title: Margin at the foot (mm), unset: As above}
    backs:
      title: Backs of the cards
      hand: I turn the sheets by hand
      hand-reversed: By hand, last sheet first
      duplex: The printer does both sides
      fold: Fold over and glue
      none: No backs
    flip: {title: Sheets turn over on the, long: Long edge, short: Short edge}
    offset: {title: Move the backs (mm), help: "Right, then down, such as 1.5,-2"}
    scale: {title: A 100 mm line prints as (mm), help: Measure it on the test sheet.}
    card_size:
      title: Size of the cards
      unset: Automatic
      poker: Poker
      bridge: Bridge
      tarot: Tarot
      index: Index card
      large: Large
      example: 5x3in
    gutter: {title: Gap between cards (mm), help: "With none, one cut parts two cards."}
    bleed: {title: Bleed (mm), help: A coloured border that runs this far past the cut.}
    answers_on_back: {title: Answers on the backs}
    theme: {title: Ink, colour: Full colour, ink-saver: Ink saver, black-and-white: Black and white}
    school: {title: School’s name}
    logo: {title: School’s logo, choose: Choose a picture…, remove: Remove the logo}
    font: {title: Font, choose: Choose a font file…, remove: Remove the font}
    large_print: {title: Large print}
    sticks: {title: Sticks, match: Matches, popsicle: Popsicle sticks}
    stick_length:
      title: Length of the real sticks
      unset: Automatic
      match: Matches (45 mm)
      toothpick: Toothpicks (65 mm)
      popsicle: Popsicle sticks (114 mm)
      example: 100mm
    class_size: {title: How many pupils, unset: "40"}
    lesson: {title: "Lesson, in minutes", unset: "45"}
    whole_class: {title: One board for the whole class}
    projector: {title: Puzzles on a projector}
    grade: {title: Grade, unset: Any}
    levels: {title: A level for each table, unset: The same cards for all, help: "Such as easy, medium, hard"}
    add_cards: {title: Make the cards that the lesson lacks}
    stick_supply: {title: Sticks that you have, unset: Enough}
    desk: {title: Desks, shared: Shared (120 × 50 cm), single: Single (60 × 45 cm), example: 90x45cm}
    minutes: {title: Fit the board to (minutes of play)}
    players: {title: Tokens on that board}
    together: {title: Everyone tries the same card, "true": "Yes", "false": "No"}
    solve_rate: {title: Share of cards solved, help: Such as 60%}
    solve_time: {title: Share of its time that a solved card takes}
    handling: {title: Seconds between cards}
    variants: {title: Versions of the worksheet, help: So that neighbours have different ones.}
    seed: {title: Shuffle number, help: "Another number deals the versions, or a week’s cards, another way."}
    dpi: {title: Sharpness of pictures (dpi)}
    piece:
      cards: Cards
      answers: Answer key
      rules: Rules
      board: Board
      mat: Mat
      pieces: Tokens and die
      teacher: Teacher’s sheet
      class: Class kit
      worksheet: Worksheet
      slides: Slides
      poster: Poster board
      shop: Cards for a print shop
      shop-board: Board for a print shop
      combined: All in one
      pictures: Pictures
      tabletop: Tabletop Simulator
    week:
      title: Week
    topic:
      title: Topic
    curriculum:
      title: Curriculum
      ph: The Philippines (MATATAG)
    keep_game:
      title: Keep the deck’s board and rules
    title_of: "Print “{title}”"
    title_of_week: "Print week {week} of grade {grade}"
    single: Single pieces
    matching: With the class kit’s board, cards and numbers
    matches:
      on: They can be handed out with the class kit.
      off: These have the whole deck under its own numbers, so their answer key is not the class kit’s.
      week: A week’s pieces always match its class kit.
      zip: They do while the ZIP file holds the class kit.
    all_cards: Print all the cards
    only_cards:
      of_deck: "These pieces have only the cards {cards}, as the deck numbers them."
      of_class: "These pieces have only the cards {cards}, as the class kit numbers them."
  progress:
    file: Making your file…
  upload:
    too_large: "{name} is too large: the most is {most} MB."
    unreadable: "{name} can't be read. If it is open in another program, close it there and try again."
    no_picture: "{name} is not a picture that this browser can show. Save it as a PNG or JPEG."
  polygon:
    title: Begin with a shape
    name: Shape
    sides: Sticks in each side
    angles: First angles inside (°)
    no_angles: Work them out
    lay: Lay it in place of these sticks
  teach:
    title: Teach a lesson
    help: Choose a grade and a topic. You get one PDF, with your plan, the groups’ sheets and exit slips, to print once in black ink.
    topic: Topic
    week: Week (new tasks)
    language: Language of the lesson
    projector: "We have a projector: slides, and less paper"
    download:
      paper: Download the lesson
      slides: Slides
      log: Lesson log for Word
    downloaded: "{name} is in your downloads."
    and_slides: "{name} is in your downloads. It has no sheets for the groups, so download the slides too."
  work:
    decks: {one: 1 deck, other: "{n} decks"}
    games: {one: 1 saved game, other: "{n} saved games"}
    opened: "Here now: {decks} and {games}."
    game_opened: The game is among your saved games.
    renamed: "Where you had another deck of the same name, both are kept. Those from the file are: {names}."
    remove_one: "Delete {name}"
    remove_it: "Delete “{title}”?"
    remove_help: "{name} is deleted, with all its cards and saved games."
    remove: Delete it
    removed: "{name} was deleted."
    includes_yours: "{name} now takes cards from your own {others}."
    left_out: "One file was left out: {cause}."
    too_large: "It is over {most} MB, too large to open here in one go. Unzip it, and open its decks one by one."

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
    timer: a clock
    key: the key
  ready:
    heading: Get ready
    tokens: Pick a token. Partners share one, and solve its cards together.
    cards: Shuffle the cards into a pile, face down.
    in_turn: Put the sticks and mats in the middle.
    together: Give each token its own sticks and mats.
    in_turn@questions: Give everyone paper and a pencil.
    together@questions: Give each token paper and a pencil.
    judge: Choose a judge to keep the time and the answer key.
    cards@in_order: Put the cards in a pile, face down, so that they come up in the order of their numbers.
    judge@aloud: The teacher keeps the answer key.
  order:
    heading: Who goes first
    in_turn:
      first: Everyone rolls once. The highest roll plays first, then the next highest, and so on.
      second: A tie? Those who tied roll again, the highest tie first.
      start: Keep your token off the board. Put it on start when your first turn begins.
    together:
      first: Nobody waits for a turn. Everyone plays in every round!
      second: When it is time to move, go round the table, one token after another.
      start: Put your token on start when you first roll.
  turn:
    titles: {roll: 1. Roll the die., card: 2. Take a card., solved: "3. Solved?", failed: "Not solved?", card@sheets: 2. Next puzzle.}
    time:
      usual: {one: "You have {n} second.", other: "You have {n} seconds."}
      varies: {one: "You have {n} second, or the time on the card.", other: "You have {n} seconds, or the time on the card."}
      varies@sheets: The record sheet has its seconds.
    in_turn:
      heading: On your turn
      roll: Remember the number. Don’t move yet!
      card: Lay out its sticks. Then solve it! {time}
      card@questions: Read it, and work it out. {time}
      solved: Move forward as many spaces as you rolled.
      failed: {one: "Move forward just {n} space.", other: "Move forward just {n} spaces."}
      card@aloud: The teacher reads it aloud. Take your time.
    together:
      heading: In every round
      roll: Every token rolls, and remembers its number.
      card: All lay it out and try it at once. {time}
      card@questions: All work it out at once. {time}
      solved: Move forward as many spaces as you rolled.
      failed: {one: "Move forward just {n} space.", other: "Move forward just {n} spaces."}
      card@aloud: Read it aloud. Wait for every group.
      roll@aloud: Every team rolls, and remembers its number.
      roll@teams: Every team rolls, and remembers its number.
    clock: Players lay out the sticks. Then the judge says “Go” and starts the clock.
    clock@questions: Once all have read the puzzle, the judge says “Go” and starts the clock.
    hint: "A hint costs {n} seconds of the time."
    after: Tokens may share a space. When the cards run out, shuffle them and use them again.
    after@in_order: Tokens may share a space. When the cards run out, begin again with the first.
  bells:
    heading: The bells
    in_turn:
      ring: Land on a bell, and you must try another card.
      solved: Solved? Roll again and move that far, with no card for it.
      failed: Not solved? Do what the bell says.
      ring@sheets: Land on a bell, and you must try the next puzzle too.
      solved@sheets: Solved? Roll again and move that far, with no puzzle for it.
    together:
      ring: Land on a bell, and this round’s card decides. There is no new card.
      solved: Did you solve it? Roll again and move that far.
      failed: Not solved? Do what the bell says.
      ring@sheets: Land on a bell, and this round’s puzzle decides.
    chain: If that takes you to a bell, it rings too.
    no_chain: Only one bell rings in a turn. If you land on a second one, just stay there.
    circle: Sent to a bell that you have obeyed in this round? Stay there.
    floor: Going back stops at start.
    bounce: Bouncing back onto a bell is landing on it.
    others: These are examples. Each bell on the board says how far.
  end:
    heading: Winning
    finish:
      reach: You don’t need the exact number to reach the finish.
      exact: You must land exactly on the finish. If a move is too big, stay put. Your turn ends.
      bounce: You must land exactly on the finish. If a move is too big, count the extra spaces backwards.
    places:
      1: The first token to finish wins, and the game ends.
      2: The first token to finish wins, and the next takes second place. The game ends then, or when only one token is left.
      3: The first three tokens to finish take first, second and third place. The game ends then, or when only one token is left.
    same_round:
      1: "Did more than one finish in the same round? Roll again: the highest wins."
      other: Did more than one finish in the same round? Roll for your places. The highest roll comes first.
    lesson: If the lesson ends first, play the round to its end. The token furthest along wins. A tie? The highest roll wins.
  moves:
    heading: What a card asks
    move: {title: "Move:", words: Pick a stick up and lay it in a place that was empty.}
    remove: {title: "Remove:", words: Take a stick away. It does not come back.}
    add: {title: "Add:", words: Take a new stick from the pile and lay it.}
    whole: Never break a stick, or lay one along another.
    fewer: Moving fewer sticks than asked is fine.
    exactly: Remove or add exactly as many sticks as asked.
    heads: A stick may point either way.
    any_answer: Any answer that does what is asked is right, even if the key doesn’t show it.
    trick: A trick card bends the rules. The judge decides.
  equations:
    heading: Equations
    shapes: Digits and signs must look like these.
    boxes: A digit must stay a digit, and a sign a sign, where it is.
    equal: A true equation has one = sign.
    zero: Write 7, not 07.
    own_shapes: A puzzle that shows a digit in another shape uses that shape.
    value: If you are told what the result must be, use no = sign.
    times: One slanted stick means ÷. Make × or ÷ only if the puzzle shows one. Work them out before + and −.
  roman:
    heading: Roman numerals
    letters: You may change a letter or sign, take it away, or lay a new one anywhere.
    usual: "Write numbers the usual way: IV, not IIII. Every sign stands between two numbers."
  figures:
    heading: Shapes and pictures
    five: "5 squares:\n4 small, 1 big"
    stray: A spare stick is wrong
    sizes: Count shapes of every size.
    one_size: Count shapes of every size, unless a size is named.
    loose: Every stick must be part of a shape.
    spare: Every stick must be part of a shape, unless spare sticks are allowed.
    rectangles: A square counts as a rectangle.
    area: A fence is one closed loop that uses every stick and never touches itself.
    anywhere: Your answer may lie anywhere, on the grid or off it.
    slanted: For a slanted picture, turn the mat or use the bare table.
    half_steps: Where half steps are allowed, sticks may cross or meet at their middles. A slide is one move.
    coin: The coin never moves.
    cherry: The cherry never moves.
    heap: If you start with loose sticks, use every one.
    regions: To divide a figure, leave its outer fence alone. Every other stick must lie between two parts.
    hidden: If the picture is not shown, the card’s words say what to make.
    equal_sides: A triangle that you make counts only if its sides are equal.
    rhombuses: A square counts as a rhombus.
    mirror_line: A dashed line never moves. Folded on it, every stick must land on a stick.
  questions:
    heading: Questions
    still: Move no sticks. Write your answer, and show it to the judge.
    sizes: Count the small shapes and the big ones.
    rectangles: A square counts as a rectangle.
    area: Area is the number of small squares or triangles inside the figure.
    perimeter: Perimeter is the number of sticks round the edge.
    mirror: A line of symmetry folds the figure exactly onto itself.
    pattern: A pattern shows figures 1, 2, 3 and so on, and goes on growing in the same way.
    rule: Any rule that is equal to the key’s is right.
    each_stick: A number is right without its unit too.
    fraction: Any equal fraction is right.
    sides: Sticks in a straight line are one side.
    angles: Count the angles inside a shape. One of over 180° is not right, acute or obtuse.
    parallel: Any two parallel sides are a pair, unless they lie in one line.
    name: Give a shape its most exact name, and name a triangle by its sides.
    fences: A shape made of loose sticks has all the sticks round its edge. Turned or flipped, it is the same shape.
    bundles: A bundle has ten sticks. Signs are not sticks.
    boxes: All the boxes on a card hide the same number of sticks.
    repeat: A row of shapes goes on repeating in the same order.
    own: If the key gives the author’s own answer, the judge decides whether yours means the same.
    tens: Make all the tens that you can before you count the ones.
    rows: Sides that only lie flat make no triangle.
  credit:
    game: This game follows one published by Mabuhay Educational Center in 2004.
    bundled: "{game} Our words, cards and pictures are our own."
    rules: "{game} The words and pictures of these rules are Cardforge’s own."
  loopholes:
    heading: Special rules
    lead: Special rules.
    some: "Some cards allow more, and say so:"
    few: {one: "Card {cards}: {rule}.", other: "Cards {cards}: {rule}."}
    many: "On {n} cards: {rule}."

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
    no_judge@aloud: You are the judge, and read each puzzle aloud from the answer key.
    judge@aloud: The judge keeps the answer key. Choose a new judge for each game.
  copies:
    heading: Copies and supplies
    cards: {one: set of cards (cards.pdf), other: sets of cards (cards.pdf)}
    board: {one: board (board.pdf), other: boards (board.pdf)}
    rules: {one: rules sheet (rules.pdf), other: rules sheets (rules.pdf)}
    answers: {one: answer key (answers.pdf), other: answer keys (answers.pdf)}
    pieces: {one: set of tokens and a die (pieces.pdf), other: sets of tokens and a die (pieces.pdf)}
    mat: {one: set of mats (mat.pdf), other: sets of mats (mat.pdf)}
    class: "copy of class.pdf, on one side"
    dice: {one: die, other: dice}
    sticks: "sticks, {n} to each set of mats"
    sticks@lesson: "sticks, in sets of {n}"
    timers:
      one: clock
      other: clocks, or one that all can see
    paper_sticks:
      one: No sticks? Cut out the paper ones in pieces.pdf.
      other: "No sticks? Cut paper ones from {n} copies of pieces.pdf."
  totals:
    lead: "In all:"
    figures: "{totals}."
    less: The class kit, class.pdf, takes far less paper.
  plan:
    before: "Before class:"
    prepare: Cut out the pieces, join the boards, and lay a set on each table.
    prepare@lesson: Print class.pdf, and hand it out as its first page says.
  outlook:
    lead: Will it fit?
    finishing:
      likely: "A game should end within {minutes} minutes. If it doesn’t, the last round decides."
      maybe: "A game may take more than {minutes} minutes. The last round then decides."
      unlikely: "Few games will reach the finish in {minutes} minutes, so the last round will decide."
    fit: For a shorter board, press “Fit to my lesson” on the studio’s Board tab.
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

game:
  happened:
    rolled: "{player} rolls {number}."
    tied: "{players} tie, and roll to settle it."
    ordered: "The order of play is {players}."
    entered: "{player} steps onto start."
    drew: "{player} takes a card."
    drew_for_all: "One card is turned up for everyone."
    solved: "{player} solves it."
    failed: "{player} does not solve it."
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
    lesson_ended: "Time is up: the furthest token wins."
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
    assumed_by_stick: "This assumes that {solving}; {timing}; and each card adds {n} s of handling and {per_stick} s for each stick to be laid out."
    alike: "{share} of cards are solved"
    by_seat: "the seats solve {shares} of their cards"
    by_level: "{shares} cards are solved"
    level: {easy: "{share} of easy", medium: "{share} of medium", hard: "{share} of hard"}
    own: "a solved card takes {share} of its time on average, and a failed one all of it"
    shared: every card runs its full time
    led: groups need all of a card’s usual time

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
    go: Everyone lays out the sticks. Enter starts the clock.
    call: Enter calls the pupil who answers for each team.
    over: Enter leaves; u takes the last move back.
    own: "{player}: y solved, n not solved, a shows the answer; or type = and then the answer. ? lists the keys."
    yes_or_no: "{player}: y solved, n not solved, h hint; or type the answer in full: yes or no. ? lists the keys."
  keys: |-
    Enter     roll the game's own die
    1 to 6    the number on a real die; for several tokens, 4 2 6
    y, n      the card was solved, or was not; for several tokens, y n y
    8-4=4     judge this answer to an equation; to a question, 14 or 3n+1
    d         draw an answer to a figure, to be judged
    h         the next hint, which costs time on a clock
    a         show the answer
    p         pause the clock, or start it again
    b         show the board
    u         undo
    bell      the school bell has rung: this round is the last
    q         leave; the game stays saved
  unknown: "“{typed}” is not a key here. ? lists them."
  too_many: "That is more than the {n} awaited."
  draw: 'Draw the answer with + for the ends and -- | or --- / \ for the sticks. An empty line ends it.'
  shown: But the answer had been shown. Type y to count it, or n.
  not_saved: "The last move could not be saved in {file}, and so did not count."
  late: But time was up. Type y to count it, or n.
  hint: "Hint {n}: {hint}"
  no_hint: There are no more hints. Type a for the answer.
  undone: "Taken back: {event}"

solve:
  choose: Choose a card to solve.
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
  too_many: "With each digit and sign shaped and placed as on the card: {why}"
  same_as_shown: But that is the answer that was shown, so it earns no tick.
  your_answer: Your answer
  digit_shape: "How {digit} is made on this card"
  far_side: See it from the far side
  tally:
    move: "Moved: {n} of {of}"
    remove: "Removed: {n} of {of}"
    add: "Added: {n} of {of}"
  how:
    heap: Lay every stick from the box on the grid. Tap the places one after another, or drag the sticks.
    turn_only: No stick may be moved. Look at it from the far side, and then press Check.
    number: Type one whole number.
    rule: Type a rule in n, with numbers, + − × ÷ and brackets. Use ^ for a power.
    move: Drag a stick to its new place. Or tap the stick, and then the place.
    remove: To remove a stick, drag it into the box. Or tap the stick, and then the box.
    add: Drag a stick from the box to its place. Or tap the stick, and then the place.
    turn: First tap the stick to turn. It must lie where it could lie another way too.
    keys: "With keys: the arrows choose a stick, Enter lifts it, the arrows carry it, and Enter lays it down."
    measure: Type one number, with or without its unit.
    fraction: Type a fraction, with / between its two numbers.
    name: Type the name of one shape.
    text: Type your answer.
    yes_or_no: Type yes or no.
  shown:
    typed: "The answer is {answer}. {why}"
    turned: "From the far side of the table it reads {equation}. {way}"
    one_way: This is one answer. Can you find another?
    the_way: That is how it is done.
    equation: "{equation}. {way}"
    trick: "A trick card! The author’s answer: {answer}"
    trick_drawn: A trick card! This is the author’s answer.
    own: "The author’s answer, which is not proved: {answer}"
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
  not_understood: "That could not be read. Check the spelling. {how}"

practice:
  needs_scripts: Open this file in a web browser, such as Chrome, with JavaScript turned on.
  wrong: That is not right. Keep trying!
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
    whole:
      name: Whole class
      about: Every small group works on the same card with real sticks. Several groups make a team.
    pupils: Pupils in the class
    parts: {one: "{pupils} pupils in 1 group", other: "{pupils} pupils in {n} groups"}
    name: Class or name of this game
    name_example: Grade 4 Sampaguita
    start: Start the game
  whole:
    scoring: The pupils of each team number off from 1; where a team has one pupil more, that one shares number 1. When time is up a number is called, and that pupil shows the answer for the team.
    lay_out: Everyone lays out the sticks.
    go: Go!
    working: Make sure that all in your team can show it.
    call: Call a number
    called: "Pupil number {n} answers for each team."
    read: Everyone reads the question.
    leading: Read each puzzle aloud, and wait for every group. Then see the answer of one group from each team, in turn.
  hint: "Hint (−{n} s)"
  report:
    button: Report
    heading: What the class learned
    about: Who solved which card, with how many hints, and which kinds were hard.
    games: Games
    formats: File
    format: {pdf: PDF, xlsx: Excel, csv: CSV}
    download: Download the report
    next_deck: Make a deck to practise
  saved:
    heading: Saved games
    resume: Continue the game
    look: See the winners
    unnamed: "Game {n}"
    show_all: "Show all {n} games"
    faulty: "{file} has errors. Mend them in a text editor, or remove the game."
    remove_one: "Remove {name}"
    remove_it: "Remove “{name}”?"
    remove_help: "{file} is deleted, with its scores. This can’t be undone."
    remove: Remove
    keep: Keep it
    download_one: "Download {name}"
    elsewhere: Saved games of other decks
    deck_gone: Its deck is no longer here.
    show: Show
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
  objection:
    late: But time was up, so the teacher decides.
    shown: But the answer had been shown, so the teacher decides.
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
    about_now: No round is under way, so the game ends now, and the furthest token wins.
    yes_now: End the game now
    "no": Keep playing
  keys:
    heading: Keys
    roll: Roll; skip the moving; pause during a card
    real_die: The number on a real die
    judge: Solved, not solved
    together: "Together: mark the teams that solved it, then move the tokens"
    whole: "Whole class: start the clock, call a number"
    help: Hint, answer, solve on screen
    table: "On screen: check, turn a stick, take back a move, start again"
    pause: Pause
    undo: Undo
    lesson: The lesson is ending
    screen: Sound, full screen

learned:
  heading: What the class learned
  cards: {one: 1 card was played, other: "{n} cards were played"}
  totals: "{cards}, and {solved} of {tried} tries succeeded."
  by_kind: Kinds of puzzle, the hardest first
  game: "{name}"
  card: "{title} (card {n})"
  of: "{solved} of {tried}"
  legend: A tick is solved, a cross is not, and a blank is another team’s card.
  missing: not recorded
  "yes": "yes"
  "no": "no"
  notes: What the files don’t say
  hard:
    some: "These kinds were hard: {kinds}."
    none: "No kind was hard. These went least well: {kinds}."
    unknown: There is nothing to tell which kinds were hard.
  next:
    heading: What to practise next
    title: More practice
    how: "For a deck of new cards like the ones that were missed: cardforge replay {games} --next-deck next.yaml"
    how@page: For a deck of new cards like the ones that were missed, open Play, press Report, and then “Make a deck to practise”.
  note:
    no_deck: "{game}: its deck, {deck}, can’t be read, so the cards’ titles are not known."
    changed: "{game}: some of its cards have since been changed or removed, so their titles are not known."
    no_cards: "{game}: the file does not say which cards were drawn."
    inferred: "{game}: the file does not name its cards. They were worked out from its shuffle, and are right only if the deck has the same cards as then."
    no_hints: "{game}: hints were not recorded for some or all of its cards."
    no_times: "{game}: times were not recorded for some or all of its cards."
    unplayed: "{game}: no card has been judged yet."
  sheet: {tries: Cards, teams: Teams, kinds: Kinds, notes: Notes}
  column:
    game: Game
    date: Date
    round: Round
    team: Team
    people: Pupils
    id: Card id
    card: Card
    kind: Kind
    level: Level
    tried: Tries
    solved: Solved
    percent: Percent
    hints: Hints
    seconds: Seconds
    answer_shown: Answer shown
    notes: Notes
  kind:
    equation: Equations in digits
    roman: Roman numerals
    number: Largest and smallest numbers
    value: Making a given result
    squares: Making squares
    rectangles: Making rectangles
    triangles: Making triangles
    rhombuses: Making rhombuses
    area: Making an area
    turn: Turning a figure
    mirror: Mirror images
    shape: Making a shape
    heap: Building from loose sticks
    regions: Dividing a figure
    count-shapes: Counting shapes
    count-sticks: Counting sticks
    find-area: Finding the area
    find-perimeter: Finding the perimeter
    symmetry: Lines of symmetry
    pattern: Growing patterns
    trick: Trick cards
    mirror-line: Completing a symmetric figure
    fraction: Fractions of a figure
    polygon: Sides and angles
    name-shape: Naming shapes
    fences: Shapes with one perimeter
    largest-area: The largest area
    bundles: Tens and ones
    boxes: Missing numbers
    pattern-measure: Perimeter and area of patterns
    repeat: Repeating patterns
    own: The author’s own questions
    tens-and-ones: Making tens
    triangle-sides: Which lengths make a triangle
  legend_shown: "* The answer was shown first."
  legend_unknown: "? Not recorded."

lesson:
  deck_title: "{title} (game day)"
  heading: Plan for the game day
  note: "{pupils} pupils · {minutes} minutes"
  how_to_print: Print it once, on one side. Page 1 is yours, and says what to do with the rest.
  summary: "For {pupils} pupils and {minutes} minutes: {totals}."
  table: Table {n}
  pupils: {one: "{n} pupil", other: "{n} pupils"}
  pages: {one: "page {first}", other: "pages {first}–{last}"}
  total:
    one_of: "{figure} {words}"
    sheets: {one: sheet, other: sheets}
    cuts: {one: cut, other: cuts}
    sticks: {one: stick, other: sticks}
    dice: {one: die, other: dice}
    minutes: {one: minute to prepare, other: minutes to prepare}
  set:
    easy: Mango
    medium: Coconut
    hard: Banana
    is: "{name}: {level}"
  team: {heart: Hearts, moon: Moons, star: Stars, triangle: Triangles, square: Squares, bolt: Bolts}
  before:
    heading: Before class
    deal: Give each table its pages, as shown below. Lay its key face down, under its board.
    cut: Cut off the tokens along the dashes. Pupils can do this.
    sticks:
      together: "Put out {n} sticks for each token{coin}. Each table needs a die and a clock."
      together@questions: These questions need no sticks. Each table needs a die and a clock.
      in_turn: "Put out {n} sticks for each table{coin}, with a die and a clock."
      in_turn@questions: These questions need no sticks. Each table needs a die and a clock.
      whole: "Put out {n} sticks for each group{coin}, and a die for each team."
      whole@questions: These questions need no sticks. Put out a die for each team.
    coin: " (and a coin, for the puzzle that shows a coin or a cherry)"
    keep: "Keep {pages}. Cut off the tokens. Tape the board where all can see it, and move the tokens on it with a little tape."
    projector: Under Print in the studio, press “Play it on the projector”. If a fitted.yaml came with this kit, that can be played there too.
    no_dice: No dice? Write 1 to 6 on the sides of a pencil, and roll that.
    sheets: {one: "Give each group a puzzle sheet, uncut ({pages}).", other: "Give each group one set of {n} puzzle sheets, uncut ({pages})."}
    pencils: "Some puzzles are questions: have paper and a pencil by each puzzle sheet."
    pencils@projector: "Some puzzles are questions: each group needs paper and a pencil."
    pencils@questions: Each group needs paper and a pencil.
  say:
    heading: Say this to start
    together: "“This is a race, and everyone plays every puzzle, from number 1. Each token rolls. Then read the puzzle, and lay out any sticks. When the judge says Go, solve it before time is up. If it is right, move what you rolled. If not, move {n}. Each puzzle has a new judge. First to the finish wins!”"
    together@questions: "“This is a race, and everyone answers every question, from number 1. Each token rolls. When the judge says Go, work it out and write your answer down before time is up. If it is right, move what you rolled. If not, move {n}. Each question has a new judge. First to the finish wins!”"
    in_turn: "“This is a race. On your turn, roll, and lay out the next puzzle on the sheet. When the judge says Go, solve it before time is up, while the others watch. If it is right, move what you rolled. If not, move {n}. A hint costs {hint} seconds. First to the finish wins!”"
    in_turn@questions: "“This is a race. On your turn, roll, and read the next question on the sheet. When the judge says Go, work it out before time is up. If you are right, move what you rolled. If not, move {n}. A hint costs {hint} seconds. First to the finish wins!”"
    whole: "“Your team is in a race. Each team rolls, and every group lays out the same puzzle. When time is up, hands off! I call a number, and that pupil shows the answer for the team. So make sure that everyone in your group can. If it is right, move what you rolled. If not, move {n}.”"
    whole@questions: "“Your team is in a race. Each team rolls, and every group works on the same question. When time is up, I call a number, and that pupil answers for the team. So make sure that everyone in your group can. If it is right, move what you rolled. If not, move {n}.”"
    led: "“Our teams are in a race! Look at puzzle 1. I will read it, and your group works it out together. There is no hurry. Then one group shows me. If it is right, your team moves what it rolled. If not, we fix it together, and you still move {n}.”"
  seats:
    heading: Who sits where
    judge: Those on one side share a puzzle sheet (the dark square). Each puzzle has a new judge, so all get to solve.
    levels: Pupils see only the fruit’s name. The levels are on this page alone.
  step:
    heading: "The lesson: {n} minutes"
    name: {gather: Sit, explain: Explain, play: Play, last_round: Last, invent: Invent, rematch: Play again, discuss: Discuss, finish: Tidy, review: A, purpose: B, example: C Example, practice: D Practice, race: E Race, exit: G Slip, discuss@teaching: F Discuss, finish@teaching: H}
    gather:
      together: Pupils go to their tables, choose tokens and count out their sticks.
      together@questions: Pupils go to their tables and choose tokens.
      in_turn: Pupils go to their tables, choose tokens and roll for the order.
      whole: Pupils go to their groups, and each team numbers off from 1.
      led: Pupils go to their groups. Each group gets its sheet.
      led@projector: Pupils go to their groups, where all can see the screen.
      whole@uneven: Pupils go to their groups, and each team numbers off from 1. In a larger team, two pupils share number 1.
    explain: Explain the race, and show the class how to lay out sticks and move one.
    explain@questions: Explain the race, and show the class how to read a question.
    play:
      together: Play. Every token tries each puzzle at once.
      in_turn: Play. While one token tries its puzzle, the others check it.
      whole: Play. Name each puzzle and time it. Then call the pupil’s number from the record sheet.
      whole@projector: Play. The projector shows each puzzle, times it, and calls a number.
      led: Play. Read each puzzle aloud from the key, and wait for every group. There is no clock.
    last_round: Call the last round. If nobody has finished, the furthest token wins.
    invent: "Each pair makes a puzzle: lay out something true, then move one stick."
    invent@questions: Each pair draws a figure or a pattern, and asks another pair a question about it.
    rematch: Play again, with the puzzles that the pupils have made.
    discuss: Talk about how the puzzles were solved.
    finish: Note the winners, count the sticks and pack up.
    review: Review what the lesson builds on.
    purpose: Give the lesson its purpose.
    example: Work the example on the board.
    practice: "Practice: groups build and answer the tasks."
    race: The whole class plays the race.
    discuss@teaching: "Discussion: what did the tasks show?"
    exit: Each pupil answers the exit slip.
    finish@teaching: Collect the slips. Each group counts its sticks back.
    finish@questions: Note the winners and pack up.
  ask:
    heading: Ask afterwards
    hardest: Which puzzle was hardest? What did you try first, and what worked?
    equations: Which digits can turn into another with one stick?
    figures: When does one stick do the work of two?
    patterns: How did you count without missing any, or counting twice?
    another: Can any puzzle be solved in another way?
  practice:
    any: What the puzzles practise
    grade: What they practise in grade {n}
  tries:
    one: "A pupil works on about {n} puzzle in the {minutes} minutes of play."
    other: "A pupil works on about {n} puzzles in the {minutes} minutes of play."
  no_repeats: {one: "There is {n} puzzle.", other: "There are {n} puzzles, and none comes twice."}
  repeats:
    one: "Some puzzles may come round again: there are {have}, and 1 more would avoid it. If they run out, use them again."
    other: "Some puzzles will come round again: there are {have}, and {n} more would avoid it. If they run out, use them again."
  clock: "So that there is time for that many, no puzzle gets more than {n} seconds."
  added: {one: "1 new card was made and proved for this lesson.", other: "{n} new cards were made and proved for this lesson."}
  own_minutes: "The deck sets the {n} minutes of play."
  other_minutes: "The deck’s {n} minutes of play are too many for this lesson."
  other_board: "The deck’s own board of {own} spaces does not suit this lesson, so the class plays on one of {spaces}."
  left_out:
    grade: {one: "1 card is left out, as it is beyond grade {grade}.", other: "{n} cards are left out, as they are beyond grade {grade}."}
    desk:
      one: "1 card is left out, as it would not fit a desk of {width} × {depth} cm with these sticks."
      other: "{n} cards are left out, as they would not fit a desk of {width} × {depth} cm with these sticks."
    sticks: {one: "1 card is left out, as it needs more than {sticks} sticks.", other: "{n} cards are left out, as they need more than {sticks} sticks."}
    topic: {one: "1 card is left out, as it is on another topic.", other: "{n} cards are left out, as they are on other topics."}
    which: {one: "{words} In the deck, that is card {numbers}.", other: "{words} In the deck, those are cards {numbers}."}
  whole:
    name: The whole class
    teams: {one: "1 team of {pupils}, in {groups}.", other: "{n} teams of {pupils}, each in {groups}."}
    groups: {one: one group, other: "groups of {sizes}"}
    scoring: When time is up, the teacher calls a number. In each team that pupil shows the answer on their own group’s sticks, and if it is right, the team has solved the puzzle.
    scoring@questions: When time is up, the teacher calls a number. In each team that pupil shows their group’s answer, and if it is right, the team has solved the puzzle.
    smaller_team: If a team has nobody with that number, its number 1 answers. The teacher is the judge.
    leading: Read the puzzle from the key, and give its hint to any group that is stuck. When all are ready, see the answer of one group from each team, taking its groups in turn. If it is wrong, put it right together. Count each team’s steps aloud.
  board:
    tokens: Cut off this strip, and cut the tokens apart.
  rules:
    heading: Rules and record
    lead: {start: To begin., teams: Teams., clock: The clock., bells: Bells., winning: Winning., time: Out of time., moves: Sticks., equations: Equations., roman: Roman numerals., figures: Shapes., questions: Questions., judge: The judge., leading: Leading.}
    start:
      together: Put the tokens on start. Partners share one. Play the puzzles in order, and move in turn round the table.
      in_turn: Play the puzzles in order. Partners share a token.
    time: When the teacher calls the last round, or the record is full, play the round to its end. The token furthest along wins. A tie? The highest roll wins.
    time_left: Time left? Solve the other puzzles together.
    judge: Each puzzle has a new judge, round the table. The judge’s partner plays for their token. Whoever has no partner judges once time is up.
    key: Only the judge looks at the key. Fold it so that one column shows, and keep the later answers under a notebook.
  record:
    heading: Record sheet
    table: Write the players’ names by their token. Under each puzzle put a tick if they solved it, H if they did with a hint, or a cross.
    table@projector: Under each puzzle put a tick if the team solved it, H if it did with a hint, or a cross.
    whole: "Go through the puzzles in order. Put a tick if the team solved it, H if it did with a hint, or a cross."
    card: Puzzle
    seconds: Seconds
    call: Number to call
    table@aloud: Under each puzzle put a tick if the team solved it, or a cross.
  key:
    heading: Answer key
    note: "{owner} · for the judge only"
    say: "Say:"
    note@aloud: For you alone. Read each puzzle from here.
  puzzles:
    heading: Puzzles
    note:
      whole: Wait for the teacher to name one. All in your group must be able to show it.
      led: Put your finger on the number, and listen.
      together: Play them in order. Wait for the judge to say Go.
      in_turn: Play them in order. Wait for the judge to say Go.
  week: "These are grade {grade}’s cards for week {week}. Each of weeks 1 to 8 has its own."
  short: {one: "With only {have} puzzles the game is shorter than it could be: 1 more would fill the time.", other: "With only {have} puzzles the game is shorter than it could be: {n} more would fill the time."}
  own_numbers: Each level’s sheet is numbered on its own, so judge from the keys in class.pdf alone.
  joined_board: The deck’s board is too long for one sheet, so it comes as sheets to join.
  own_pace: "It allows for about {share}% of the cards solved, and {n} seconds between cards."
  week@page: "These are grade {grade}’s cards for week {week}."

outputs:
  shop: "For a print shop: each front, then its back, in CMYK. Trim to {width} × {height} mm; the bleed is 1/8 in."
  shop_board: "For a print shop: one page in CMYK. Trim to {width} × {height} mm; the bleed is 1/8 in."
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
    text@page: >-
      Measure this ruler with a real one. It should be 100 mm long. If it is not, choose “Actual size” or “100%”
      and print again. If it is still wrong, type its length under “A 100 mm line prints as”.
  margin:
    heading: Margins
    text: >-
      A black line runs round this page. If its foot is missing, note --margin inkjet
      and if another side is missing, try a wider margin, such as --margin 10
    text@page: >-
      A black line runs round this page. If its foot is missing, set “Margins” to “Wider at the foot”.
      If another side is missing, choose “Other” and type a wider margin, such as 10.
  turn:
    heading: The other side
    text: >-
      Print page 2 on the back of this sheet. If the printer can’t do that by itself, turn the sheet over
      and feed it in again. Remember how you turned it, and always do it that way.
  flip:
    heading: Flip
    text: Hold the front upright and turn it over like a page of a book. Which line below is the right way up?
    long: "This way up: --flip long"
    long@page: "This way up: choose “Long edge”"
    short: "This way up: --flip short"
    short@page: "This way up: choose “Short edge”"
  offset:
    heading: Offset
    text: >-
      Hold this side up to the light, with its heading at the top. The front’s cross shows through. Read where
      it cuts the X scale and the Y scale, in millimetres: for X 1.5 and Y −2, note --offset 1.5,-2

      If the cross is in the small ring, your settings are right already.
    text@page: >-
      Hold this side up to the light, with its heading at the top. The front’s cross shows through. Read where
      it cuts the X scale and the Y scale, in millimetres: for X 1.5 and Y −2, type 1.5,-2 under “Move the backs”.

      If the cross is in the small ring, your settings are right already.
  keep:
    heading: Keep what you found
    text: |-
      Give your notes to Cardforge once, and every build will use them. For example:
      cardforge calibrate --flip long --offset 1.5,-2 --save
    text@page: These fields are on the Print page, under “More choices”. Then press “Keep for every kit”.

advice:
  all: "{parts}"
  move:
    one: 1 move
    other: "{n} moves"
  remove:
    one: removing 1 stick
    other: removing {n} sticks
  add:
    one: adding 1 stick
    other: adding {n} sticks
  doable_in: it can be done in {moves}
  doable_by: it can be done by {moves}
  as_row: "{advice}, as {row}"
  allow: "`allow: [{names}]`"
  allow@page: "allowing “{rules}” (under More choices)"
  either: "{first}; or {second}"
  no_equals: "add `=` and the other side, as in 8+3=5; or give the card a goal, such as `goal: {{value: 6}}` or `goal: {{number: largest}}`"
  no_equals@page: type = and the other side, as in 8+3=5, or choose another goal
  character: the character U+{code}
  an_equation: an equation
  a_figure: a figure
  right_answer: a right answer is {answer}
  right_drawing: "a right answer is:\n{answer}"
  right_drawing@page: choose one of the answers that are shown
  meant:
    zero: did you mean the digit 0?
    letter_i: did you mean the letter I?
    divide: did you mean / to divide?
  fourth_figure: "add a fourth figure: steps that grow need four to show their rule"
  digits: "`digits: {{{shapes}}}`"
  digits@page: the other shape of {digits}
  lets_in: "{change} would let in {row}"
  met_before_moves: the start meets the goal before any stick is taken or laid; change the start or the goal
  clingo: give an `answer:`, which proves it, or use fewer sticks or moves; after `python -m pip install clingo` the search goes further
  clingo@page: use fewer sticks or moves; the installed program with clingo can search further
  start:
    equation: an equation
    figure: a figure
    heap: a heap
    pattern: a pattern
    piles: a row of piles
    repeat: a repeating pattern
  piles: "for bundles of ten and boxes, write `piles: 13-5` with `ask: sticks`, or `piles: \"8+?=13\"` with `ask: box`"
  piles@page: choose “Bundles and boxes” as the kind of puzzle
  boxes: "for a missing number, write `piles: \"{row}\"` and `ask: box`, with no `equation` or `move`"
  boxes@page: "for a missing number, choose “Bundles and boxes”, and type {row} there"
  ask_instead: "ask one of: {asks}"
  shade_near: "the middle of the nearest cell inside it is [{x}, {y}]"
  shade_near@page: click that part again to clear it, or close the figure round it
  polygon: "for a shape by its name, write `polygon: {name}`"
  polygon@page: choose “Any angle”, and begin with a shape

task_text:
  move: move, moving, shift, shifting
  remove: remove, removing, take away, taking away
  add: add, adding
  filler: exactly, just, only, any
  numbers: one, two, three, four, five, six, seven, eight, nine, ten
  after: stick, sticks, match, matches, matchstick, matchsticks, toothpick, toothpicks, straw, straws, popsicle, more, of, to make, to leave, to get, so, and make, and leave

question:
  wrong:
    low: The answer is more than {n}.
    high: The answer is less than {n}.
    unreadable: That is not the kind of answer that the card asks for.
    only_smallest: That counts only the smallest ones. Look for larger ones too.
    is_perimeter: "That is the perimeter: the way round the edge. The area is the room inside."
    is_area: "That is the area: the room inside. The perimeter is the way round the edge."
    every_stick: That counts every stick. Count only those round the edge.
    rule: For figure {figure} that rule gives {gives}, but it has {sticks}.
    rule_no_value: For figure {figure} that rule gives no number, but it has {sticks}.
    rule_later: That rule fits these figures, but not the ones that come later.
    is_sticks: That counts the sticks. The area is the room inside them.
    unit: "That has another unit. Give the answer in {unit}."
    unit_of_perimeter: That is a unit of area. A perimeter is a length.
    unit_of_area: That is not this area’s unit. Count the parts inside, as the card names them.
    unscaled_perimeter: "That is the number of sticks. Each one stands for {length}."
    unscaled_area: "That is the number of small squares. Each one is {length} by {length}."
    not_squared: "That multiplies by {length} just once. A small square is {length} long and {length} wide."
    times_first: "That is {figure} times figure 1, but the figures don’t grow like that. Look at what each step adds."
    times_step: "That is {figure} times the step. Try that way on figure 1, and see what is missing."
    steps_change: That goes on in equal steps, but these steps change each time.
    other_figure: "That is figure {other}, not figure {figure}."
  shapes:
    task: "How many {many} are there?"
    sized: "{shapes} of side {sides}"
    by: "{shapes}, {short} by {long}"
    reason: By size, there are {parts} = {total}.
    one_size: "Only one size shows: {total}."
    none: The sticks make no {many}.
    idea: Large {many} can be made of small ones, and may overlap. Count one size at a time.
    place:
      one: They are all of one size. Go row by row.
      other: There are {n} sizes. Find one of the largest first.
    first: "Begin with the smallest: {shapes}."
  sticks:
    task: How many sticks are there?
    level:
      one: 1 flat stick
      other: "{n} flat sticks"
    upright:
      one: 1 upright stick
      other: "{n} upright sticks"
    rising:
      one: 1 rising stick
      other: "{n} rising sticks"
    falling:
      one: 1 falling stick
      other: "{n} falling sticks"
    reason: By direction, there are {parts} = {total}.
    one_direction: "All lie the same way: {total}."
    idea: A stick that two shapes share counts only once.
    place: Count all the sticks that lie the same way, from the top down. Then take the next direction.
    first: Begin with the {sticks}.
  area:
    task:
      square: What is the area? Count the small squares inside the figure.
      triangle: What is the area? Count the small triangles inside the figure.
    reason: Row by row, there are {parts} = {total}.
    one_row: The sticks enclose {total}.
    idea: Area is the room inside. Count every small square or triangle, even where no stick lies between them.
    place: Begin at the top, and count one row at a time.
    first: The first row has {cells}.
    in_unit: "What is the area of the figure, in {unit}?"
    product: "There are {rows} rows of {each}: {rows} × {each} = {total}."
  perimeter:
    task: What is the perimeter? Count the sticks round the edge of the figure.
    reason:
      0: "The edge has {total}: every stick of the figure."
      one: The edge has {total}. The 1 other stick is not part of it.
      other: The edge has {total}. The {n} other sticks are not part of it.
    idea: The perimeter is the fence round the figure. A stick with the inside on both sides of it doesn’t count.
    place: Put a finger on a stick at the top, and go all the way round until you are back.
    flat:
      one: The edge has 1 flat stick. Now count the others.
      other: The edge has {n} flat sticks. Now count the others.
    parallel: Count one direction at a time. One of them has {n}.
    in_unit: "What is the perimeter of the figure, in {unit}?"
    round:
      0: "Going round: {working} = {total}."
      1: "Going round: {working} = {total}. The 1 other stick is not part of the edge."
      other: "Going round: {working} = {total}. The {n} other sticks are not part of the edge."
  mirror-lines:
    task: How many lines of symmetry does the figure have?
    count:
      0: No line of symmetry
      one: 1 line of symmetry
      other: "{n} lines of symmetry"
    reason:
      0: However it is folded, some stick meets no twin.
      one: Fold along the line, and each stick meets its twin.
      other: Fold along any of the {n} lines, and each stick meets its twin.
      2: Fold along either line, and each stick meets its twin.
    idea: Imagine folding the figure. On a line of symmetry, every stick lands on a stick.
    place: Every such line goes through the middle. Try upright, flat and slanting ones.
    first:
      upright: The upright line through the middle is one. Are there others?
      level: The flat line through the middle is one. Are there others?
      slanting: A slanting line through the middle is one. Are there others?
      none: The upright line through the middle is not one. Does any other work?
  pattern:
    task:
      sticks: The pattern goes on. How many sticks does figure {number} have?
      figure: The pattern goes on. Which figure has {number} sticks?
      rule: The pattern goes on. Write a rule for the number of sticks in figure n.
    panel: "Figure {figure}: {n}"
    panel_step: "{panel} ({step})"
    more:
      one: Each figure has 1 more stick than the one before.
      other: Each figure has {n} more sticks than the one before.
    fewer:
      one: Each figure has 1 stick fewer than the one before.
      other: Each figure has {n} sticks fewer than the one before.
    steps_grow: "The steps are {steps}: each is {by} more than the one before."
    steps_shrink: "The steps are {steps}: each is {by} less than the one before."
    idea: Count the sticks of each figure, and write the numbers in a table.
    place: Compare figure 2 with figure 1. What has changed? Does the same happen next?
    first: The figures have {counts} sticks. {growth}
    groups: "Figure n is n groups of {size} sticks: {rule}."
    groups_more: "Figure n is n groups of {size} sticks, and {spare} more: {rule}."
    groups_fewer: "Figure n is n groups of {size} sticks, less {spare}: {rule}."
    in_n: "Figure n has {rule}."
    from_first: "Figure 1 has {first}."
    listed: "Count on: {working}. So figure {figure} has {total}."
    steps_on: "Figure {figure} is {steps} steps on from figure 1: {working} = {total}."
    steps_back: "Count the steps from figure 1: {working}. So figure {figure}, which is {steps} steps on, has {total}."
    by_rule: "So figure {figure} has {working} = {total}."
  and_condition: "{task} {condition}"
  row: "{row}"
  told:
    perimeter: {one: 1 stick round the edge, other: "{n} sticks round the edge"}
    length: "{n} {unit} round the edge"
    area_square: {one: 1 small square inside, other: "{n} small squares inside"}
    area_triangle: {one: 1 small triangle inside, other: "{n} small triangles inside"}
    surface: "{n} {unit}"
    lines: {one: 1 line of symmetry, other: "{n} lines of symmetry"}
    figure: "figure {n}"
    sides: {one: 1 side, other: "{n} sides"}
    right-angles: {one: 1 right angle, other: "{n} right angles"}
    acute-angles: {one: 1 acute angle, other: "{n} acute angles"}
    obtuse-angles: {one: 1 obtuse angle, other: "{n} obtuse angles"}
    parallel-pairs: {one: 1 pair of parallel sides, other: "{n} pairs of parallel sides"}
    pairs: {one: 1 pair, other: "{n} pairs"}
    different_triangles: {one: 1 triangle, other: "{n} different triangles"}
    different_rectangles: {one: 1 rectangle, other: "{n} different rectangles"}
    box: {one: 1 stick in the box, other: "{n} sticks in the box"}
    boxes: {one: 1 stick in each box, other: "{n} sticks in each box"}
    yes: "Yes"
    no: "No"
  scaled:
    perimeter: "{reason} So the perimeter is {count} × {side} = {total} {unit}."
    area: "{reason} One small square is {side} × {side} = {each} {unit}, so the area is {count} × {each} = {total} {unit}."
  measures:
    task:
      perimeter: "The pattern goes on. What is the perimeter of figure {number}, in {unit}?"
      area: "The pattern goes on. What is the area of figure {number}, in {unit}?"
    sticks: sticks
    square: small squares
    triangle: small triangles
    growth:
      perimeter: "The edges have {counts} sticks, so the steps are {steps}."
      area: "The areas are {counts}, so the steps are {steps}."
    idea:
      perimeter: Count only the sticks round the edge of each figure, and write the numbers in a table.
      area: Count the small squares or triangles inside each figure, not its sticks, and write the numbers in a table.
    place: "Figure 1 has {first}. How many more has figure 2? Does the same happen next?"
  fraction:
    task: What fraction of the figure is shaded?
    panel: "{n} of {whole}"
    reason: {one: "The whole is {cells}, and 1 is shaded: {working}.", other: "The whole is {cells}, and {n} are shaded: {working}."}
    idea: A fraction compares the shaded parts with all the parts, and the parts must be equal.
    place: Count all the small parts first, shaded or not. That number goes under the line.
    first: "The whole is {cells}. Now count the shaded ones."
    wrong:
      low: More of the figure is shaded than that.
      high: Less of the figure is shaded than that.
      unshaded: That is the part that is not shaded.
      to_unshaded: That compares the shaded parts with the plain ones. Put all the parts under the line.
      upside_down: That is upside down. The number of all the parts goes under the line.
      count: That is how many parts are shaded. Out of how many?
      unequal_parts: That counts the parts between the sticks. Count the equal parts of the grid.
  sides:
    task: How many sides does this shape have?
  right-angles:
    task: How many right angles does this shape have?
  acute-angles:
    task: How many acute angles does this shape have?
  obtuse-angles:
    task: How many obtuse angles does this shape have?
  parallel-pairs:
    task: How many pairs of parallel sides does this shape have?
  polygon:
    reason:
      single: "The edge turns after every stick, so there are {total}."
      sides: "From corner to corner, the sides have {lengths} sticks: {total}."
      long: "A side runs from one corner to the next: {total}."
      angles: "Going round, the angles inside are about {degrees}. {found}"
      right: "A right angle is 90°: {total}."
      acute: "An acute angle is under 90°: {total}."
      obtuse: "An obtuse angle is between 90° and 180°: {total}."
      parallel: {0: "No two sides run the same way, side by side.", 1: "The marked sides run the same way: {total}.", other: "By direction, there are {parts} = {total}."}
    idea:
      sides: A side runs from one corner to the next, however many sticks it takes.
      right: A right angle is a square corner. The corner of a sheet of paper fits it exactly.
      acute: An acute angle is sharper than the corner of a sheet of paper.
      obtuse: An obtuse angle is wider than the corner of a sheet of paper, but less than a straight line.
      parallel: Parallel sides run the same way, like rails, and would never meet.
    place:
      sides: Put a finger on one corner and go round. Count each time that you turn.
      angles: "The shape has {n} corners. Test each one, from the inside."
      parallel: "Lay a stick on one side, and slide it across without turning it. Try that for all {n} sides."
    first:
      sides: {one: Here each stick is a side of its own., other: "The longest side has {n} sticks, and counts as one."}
      parallel: There is at least one pair. Does any other side have a partner?
      no_parallel: The first side that you try has no partner. Has any other?
      right: One corner is exactly square. Are there others?
      acute: "One corner is {degrees}°, so it is acute. What are the others?"
      obtuse: "One corner is {degrees}°, so it is obtuse. What are the others?"
    wrong:
      sticks: That counts the sticks. Sticks in a straight line are one side.
      parallel_sides: That counts the parallel sides one by one. Count pairs of them.
      in_line: That counts two sides that lie in one line. They are not a pair.
      directions: That counts one pair for each direction. Three parallel sides make three pairs.
      outside: That counts an angle outside the shape, at a dent. Inside, that angle is over 180°.
      reflex: That counts an angle of over 180°, which is reflex, not obtuse.
      right_too: That counts the right angles too.
      every_corner: That counts every corner. Test each against the corner of a sheet of paper.
      right: That is the number of right angles, which are square corners.
      acute: That is the number of acute angles, which are sharper than a square corner.
      obtuse: That is the number of obtuse angles, which are wider than a square corner.
  name:
    task: What is this shape called?
    panel: Sticks in each side
    reason: "Its {n} sides have {lengths} sticks. {means}"
    idea: A shape keeps its name however it is turned. Count its sides first, and then compare them.
    wrong:
      sides: "That shape has {n} sides. Count the sides again, from corner to corner."
      inexact: That is true of it, but it has a more exact name.
      by_angles: That names a triangle by its angles. Name this one by its sides.
      not_so: "{means} Is that true of this shape?"
      no_name: Name it by how many sides it has.
    place: {3: "It has 3 sides. Count the sticks of each. How many sides are equal?", 4: "It has 4 sides. Which are parallel, which are equal, and are its corners square?", other: "With more than 4 sides, only their number matters. Put a finger on a corner, and go round."}
    first: {3: "Its sides have {lengths} sticks.", 4: "Its sides have {lengths} sticks. It has {pairs}, and {angles}.", other: "It has {n} sides."}
    of:
      triangle: triangle
      equilateral-triangle: equilateral triangle
      isosceles-triangle: isosceles triangle
      scalene-triangle: scalene triangle
      right-triangle: right triangle
      acute-triangle: acute triangle
      obtuse-triangle: obtuse triangle
      square: square
      rectangle: rectangle
      rhombus: rhombus
      parallelogram: parallelogram
      trapezoid: trapezoid
      kite: kite
      quadrilateral: quadrilateral
      pentagon: pentagon
      hexagon: hexagon
      heptagon: heptagon
      octagon: octagon
      nonagon: nonagon
      decagon: decagon
      polygon: polygon
      house: house
    means:
      equilateral-triangle: An equilateral triangle has three equal sides.
      isosceles-triangle: An isosceles triangle has two equal sides.
      scalene-triangle: A scalene triangle has no equal sides.
      square: A square has four equal sides and four right angles.
      rectangle: A rectangle has four right angles.
      rhombus: A rhombus has four equal sides, and needs no right angle.
      parallelogram: A parallelogram has two pairs of parallel sides.
      trapezoid: A trapezoid has just one pair of parallel sides.
      kite: A kite has two pairs of equal sides, and the sides of each pair meet.
      quadrilateral: With no parallel sides, and no kite’s two equal pairs, four sides are just a quadrilateral.
      pentagon: A pentagon has 5 sides, equal or not.
      hexagon: A hexagon has 6 sides, equal or not.
      heptagon: A heptagon has 7 sides, equal or not.
      octagon: An octagon has 8 sides, equal or not.
      nonagon: A nonagon has 9 sides, equal or not.
      decagon: A decagon has 10 sides, equal or not.
  fences:
    task:
      triangles: "How many different triangles can you make with exactly {n} sticks?"
      rectangles: "How many different rectangles can you make with exactly {n} sticks?"
    by: "{a} by {b}"
    sides: "{a}-{b}-{c}"
    reason:
      triangles: "The two shorter sides must be longer together than the third, so every side is under {half} sticks. That leaves {fences}."
      rectangles: "A length and a width take half the sticks, which is {half}. That gives {fences}."
    none:
      triangles: "However {n} sticks are shared among three sides, the two shorter ones can’t meet over the third."
      rectangles: "A rectangle has two equal lengths and two equal widths, so it takes an even number of sticks, 4 or more. {n} is not one."
    idea:
      triangles: Lay the longest side first. The other two must reach over it and meet.
      rectangles: Opposite sides are equal, so a length and a width take half the sticks.
    place:
      triangles: "List three numbers that add up to {n}, the largest first. Keep those whose largest is less than the other two together."
      rectangles: "Try a width of 1 with your {n} sticks, then 2, and so on. Stop when the width would pass the length."
    first: "One of them is {sides}."
    wrong:
      flat: That counts sides that lie flat. If two sides only equal the third, they make no triangle.
      open: "That counts every three numbers with the right total. Lay them out: some can’t meet."
      flipped: That counts a triangle again when it is flipped.
      only_equal: That counts only triangles with some equal sides. All three sides may differ.
      turned: That counts a rectangle again when it is turned.
      no_square: That leaves out the square, which is a rectangle too.
      half: That is a length and a width together. In how many ways can it be split?
  largest:
    task: "Make one fence with all {n} sticks. At most, how many small squares can it hold?"
    in_unit: "Make one fence with all {n} sticks. What is the largest area it can hold, in {unit}?"
    panel: "{product}"
    reason: "A dent only loses room, so the best fence is a rectangle. Its length and width add up to {half}, and the nearest to a square holds most: {product}, so {total}."
    idea: Fences of one length can hold different areas. Pushing a corner in only loses room.
    place: "Try rectangles. A length and a width take {half} sticks together."
    first: "A fence that is 1 stick wide holds {n}. Does a wider one hold more?"
    wrong:
      thin: "A fence of {a} by {b} holds that much, but one that is nearer to a square holds more."
      two_sides: That puts all the sticks into two sides. The fence needs four.
  bundles:
    task:
      single: How many sticks are there?
      add: How many sticks are there in all?
      take: Take away. How many sticks are left?
      mixed: Add and take away. How many sticks does that make?
    tens: {one: 1 ten, other: "{n} tens"}
    ones: {one: 1 one, other: "{n} ones"}
    reason:
      single: "That is {parts}: {working}."
      plain: "{working}. That is {parts}."
      tied: "{working}. Ten single sticks are tied into a new bundle, which gives {parts}."
      opened: "{working}. There are too few single sticks to take, so a bundle is opened. That leaves {parts}."
    idea:
      single: Count the bundles by tens first. Then count on by ones.
      few: Touch each stick once as you count. A full group has five.
      add: Put bundles with bundles, and single sticks with single sticks. Ten single sticks make a bundle.
      take: Take the sticks after the − away from the first pile. If there are too few single sticks, open a bundle.
      mixed: Go from left to right. Add a pile after +, and take one away after −.
    place:
      single: "The bundles make {n}. Count on from there."
      first: {one: The first pile has 1 stick., other: "The first pile has {n} sticks."}
      tens: {one: There is 1 bundle., other: "There are {n} bundles. Touch each as you count by tens."}
    first: "In numbers, the picture says {row}."
    wrong:
      bundle_as_one: That counts a bundle as one stick. A bundle is ten.
      added: That adds all the piles. The sign − means take away.
      smaller_from_larger: That takes the single sticks the wrong way round. Open a bundle first.
      ten_not_opened: A bundle was opened, so there is one bundle fewer.
      ten_lost: Ten single sticks make a new bundle. Count that one too.
      swapped: The tens and the ones have changed places. Write the bundles first.
      only_bundles: That counts only the bundles. Count the single sticks too.
      spelt_out: That writes the tens in full and the ones after them. Add the ones to the tens.
  boxes:
    task: {one: "Both sides are equal. How many sticks are in the box?", other: "Both sides are equal. How many sticks are in each box?"}
    left: {one: "1 box holds {sticks}", other: "{n} boxes hold {sticks}"}
    reason:
      single: "The box holds {working}. Check: {filled}."
      shared: "Together, {left}. Each holds {working}. Check: {filled}."
      many: "Change both sides alike until the boxes stand alone. Then {left}, so each holds {working}. Check: {filled}."
      both: "Take as many boxes, and as many sticks, from each side. Then {left}, so each holds {working}. Check: {filled}."
      alone: "The box holds all of the other side: {working}."
    idea: "The = says that both sides have as many sticks. In numbers, the picture says {row}."
    place:
      on: Count the side with no box. Then count on from the sticks beside the box until you get there.
      taken: The box holds what was taken away. Compare what there was with what is left.
      back: The box holds what there was at first. Put back what was taken away.
      many: Do the same to both sides, until one side has only boxes.
    first: "Work out {working}."
    share: "Then {left}. Share them out equally."
    wrong:
      tried: "With {n} in the box, the left side makes {left} and the right side {right}."
      other_side: That is all of the other side, not just the box.
      all_boxes: That is what the boxes hold together. Share it out.
      added: That adds up all the sticks that show.
      taken: That takes away again. Put back what was taken.
  repeat:
    task:
      next: The pattern repeats. Which shape comes next?
      shape: "The pattern repeats. What is shape number {number}?"
    unit: The part that repeats
    panel: "Shape {number} is dark"
    begins: "These {size} shapes repeat: {unit}. They begin again at shape {number}, so it is a {shape}."
    reason: "These {size} shapes repeat: {unit}. They begin again at shape {first}, so shape {number} is a {shape}."
    idea: Say the shapes aloud, from the first one. Listen for where it starts again.
    place: "The part that repeats has {n} shapes."
    first: "The part that repeats is {unit}. Keep saying it as you count on."
    wrong:
      absent: That shape is not in this pattern.
      before: "That is the shape just before number {number}. Go on one more."
      restarted: That starts the pattern again too soon. Finish the part that repeats.
      after: "That is the shape just after number {number}."
  own:
    task: Answer your teacher’s question.
    unjudged: That is not the author’s answer word for word, so it is for the teacher to judge.
  tens:
    task:
      tens:
        single: How many tens?
        take: Take away. How many tens are left?
        other: Make tens. How many tens?
      ones:
        single: How many ones?
        take: Take away. How many ones are left?
        other: Make tens. How many ones are left?
    reason:
      plain: "{total} is {parts}: {working}."
      tied: "Tie every ten single sticks into a bundle. {total} is {parts}: {working}."
      opened: "Open a bundle to take enough single sticks. {total} is {parts}: {working}."
    summed: "{row} = {n}. {reason}"
    idea:
      tens: Ten sticks make one ten.
      ones: The ones are the sticks that are not in a ten.
    place:
      tens: Touch each bundle as you count. Skip the single sticks.
      ones: Cover the bundles. Count the sticks that still show.
      heap: Count ten sticks and put them together. Do it again while you can.
      add: Put the single sticks together. Can you tie a new ten?
      take: Take away first. If there are too few single sticks, open a bundle.
    first: {one: There is 1 stick in all., other: "There are {n} sticks in all."}
    wrong:
      whole: That is all the sticks. Look at the tens and the ones apart.
      worth: That is the sticks in the tens. Count each ten as one.
      not_tied: There are still ten single sticks. Tie them into a ten.
      not_opened: A bundle must be opened, and then it is no longer a ten.
      is_ones: That is the ones. Count the tens.
      fives: That counts fives. Two fives make one ten.
      part_ten: The sticks left over are too few for a ten.
      both: That counts the single sticks too. Count only the tens.
      backwards: That takes the single sticks the wrong way round. Open a bundle first.
      is_tens: That is the tens. Count the single sticks.
      is_tied: That is the sticks in the tens. Count the others.
      missing: That is how many more would make a ten. Count those that are there.
  rows:
    task: "Can {lengths} sticks make a triangle?"
    compared:
      meet: "{working}, more than {longest}"
      flat: "{working}, the same as {longest}"
      short: "{working}, less than {longest}"
    reason:
      meet: "Add the two shorter sides: {compared}. So they reach over the third side, and meet."
      flat: "Add the two shorter sides: {compared}. They meet only when they lie flat on the longest, with no room inside."
      short: "Add the two shorter sides: {compared}. Even when they lie flat on the longest, they can’t meet."
    idea: In a triangle, two sides must reach over the third and meet.
    place: "Lay the row of {longest} first. Start one of the others at each of its ends."
    first: "Work out {a} + {b}. Is that more than {longest}?"
    wrong:
      meet: The sides need not be equal. Add the two shorter ones, and compare with the longest.
      flat: Lay them out. When the two shorter sides meet, is there any room inside?
      short: Three sides are not always enough. Can the two shorter ones reach each other?

condition:
  all_sizes: All sizes count.
  every_size: Count every size.
  equal: All must be the same size.
  different: Each must be a different size.
  sized: "Only {shapes} count."
  equal_sides: A triangle must have equal sides.
  squares_too: Squares count too.
  tidy: No spare sticks.
  use_all: Use all the sticks.
  fence: Make one closed fence that does not touch itself.
  fence_stays: The outer fence stays.
  alike: All parts must have the same shape.
  half_steps: Sticks may slide half a step, and cross.
  each_stick: "Each stick stands for {length}."
  one_side: Sticks in a straight line are one side.
  inside_angles: Count only the angles inside it.
  not_in_line: Two sides in one line are not a pair.
  by_sides: Name it by its sides.
  exact_name: Give its most exact name.
  one_fence: Each one has every stick round its edge, and no stick is broken.
  twins_once: Turned or flipped ones count once.
  square_corners: Keep to the lines of a square grid.
  bundles: A bundle has 10 sticks.
  boxes: Every box holds the same.
  count_in: "Give the answer in {unit}."
  row_is_side: Each row is one side.

typed:
  # What a pupil may type, in the letters a to z. Numbers count up from 0, tens from 20 and ordinals from 1, with / between
  # spellings. Under `words`, each key is the plain word that its spellings mean; those of `nothing` are passed over.
  numbers: zero/none/nothing/nil, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, one hundred/a hundred
  compound: "{ten} {one}"
  ordinals: first, second, third/thirds, fourth/fourths/quarter/quarters, fifth/fifths, sixth/sixths, seventh/sevenths, eighth/eighths, ninth/ninths, tenth/tenths, eleventh/elevenths, twelfth/twelfths, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth
  words:
    nothing: the, answer, ans, is, are, there, it, it's, has, in all, altogether, total, different, left, left over
    plus: plus
    minus: minus, negative
    times: times
    equals: equals
    over: out of
    half: halves
    shaded: coloured, colored
    stick: sticks, match, matches, matchstick, matchsticks, toothpick, toothpicks, sticks round the edge, stick round the edge, number of sticks
    piece: pieces, pcs
    tens: tens
    ones: ones
    and: and
    box: each, each box, in the box, in each box, per box
    figure: fig, figures
    ika: ika
    number: num
    rule: formula, nth term, general term, term, pattern, value, count
    area: areas
    perimeter: round the edge
    cell: cells, tile, tiles
    unit: units
    square: squares, small square, small squares, small square inside, small squares inside, sq
    triangle: triangles, small triangle, small triangles, small triangle inside, small triangles inside
    rectangle: rectangles, oblong
    rhombus: rhombuses, rhombi, diamond, diamonds
    parallelogram: parallelograms
    trapezoid: trapezium
    kite: kites
    quadrilateral: quadrangle
    equilateral: equilaterals
    isosceles: isoceles
    scalene: scalenes
    pentagon: pentagons
    hexagon: hexagons
    heptagon: septagon
    octagon: octagons
    nonagon: enneagon
    decagon: decagons
    house: houses
    side: sides
    angle: angles
    pair: pairs, parallel pair, parallel pairs, pair of parallel sides, pairs of parallel sides
    line: lines, line of symmetry, lines of symmetry, mirror line, mirror lines
    mm: millimetre, millimetres, millimeter, millimeters
    cm: centimetre, centimetres, centimeter, centimeters, cms
    dm: decimetre, decimetres, decimeter, decimeters
    m: metre, metres, meter, meters
    km: kilometre, kilometres, kilometer, kilometers
    in: inch, inches
    ft: foot, feet
    yd: yard, yards
    square m: sqm
    square cm: sqcm
    bundle: bundles
    yes: yeah, yep
    not: nope, cannot, can't, they cannot, they can't, you cannot, you can't, not possible
    can: they can, you can

teaching:
  log: Daily lesson log
  note: "Grade {grade} · Week {week} · {pupils} pupils · {minutes} minutes"
  how_to_print: "Print it once, on one side. The first {n} pages are yours, and say what to do with the rest."
  log_how_to_use: Your pages’ words, to edit in Word and hand in.
  minutes: "minutes {span}"
  form:
    school: School
    teacher: Teacher
    date: Date and section
    area: Learning area
    maths: Mathematics
    quarter: Quarter and competency
    reflection: VI. Reflection
  head:
    objectives: I. Objectives
    content: II. Content
    resources: III. Learning resources
    procedures: IV. Procedures
    review: A. Review
    purpose: B. Purpose
    example: C. Worked example
    practice: D. Practice, with the key
    race: "E. Practice: the race"
    discuss: "F. Generalising: discussion"
    exit: "G. Evaluating: the exit slip"
    finish: H. Packing up
    remarks: V. Remarks
  prepare:
    sizes: {one: "{most}", other: "{least} to {most}"}
    groups: "{n} groups of {sizes} pupils, each with one of the sheets that follow your pages. For the race, they join into {teams} teams by where they sit."
    groups@projector: "{n} groups of {sizes} pupils with their notebooks, and the slides. For the race, they join into {teams} teams by where they sit."
    sticks: "{n} sticks of one length for each group: {total} in all."
    slips: {one: "Exit slips: cut the last sheet along its dashes, {cuts} cuts. Keep A and B apart.", other: "Exit slips: stack the last {n} sheets, and make {cuts} cuts along the dashes. Keep A and B apart."}
    board: Before class, chalk the track (E) and the example’s pictures (C), but not yet the words under them. Have a die, or a pencil with 1 to 6 on its sides.
    board@projector: Before class, chalk the track (E). Have a die, or a pencil with 1 to 6 on its sides.
    groups@form: "A task sheet or slides, for {n} groups of {sizes} pupils."
    slips@form: An exit slip for each pupil, in versions A and B.
    board@form: Blackboard, chalk and a die.
  cue:
    legend: Say the words in quotation marks. Pupils’ likely answers are in brackets, the best one first.
    said: "“{words}”"
    heard: "[{words}]"
  lead:
    board: "On the board:"
    mistake: The mistake to expect.
    remedy: What to do.
    conclusion: Pupils copy this.
    conclusion@led: Say this together.
  practice:
    how: Hand out the sheets and sticks. Pupils take turns to build and to write.
    how@led: Hand out the sheets and sticks. Lead one task at a time, and wait for every group. A new pupil writes each time.
    how@projector: Hand out the sticks, and show one task at a time. Groups write in a notebook before you show its answer.
    all: The star is for groups that finish early.
    some: "In these minutes, aim for tasks 1 to {n}. The rest, and the star, are for groups that finish early."
    early: Star.
    all@projector: Show the star task only if there is time.
    some@projector: "In these minutes, aim for tasks 1 to {n}."
    some@led: "In these minutes, lead tasks 1 to {n}, and the rest only if there is time."
  key:
    answer: "Answer: {answer}."
    doubt: "({doubt})"
    added: the dark sticks, which pupils add to the pale ones
    changed: the picture marked After
    before: Before
    after: After
    added@form: as drawn in the printed key
    changed@form: as drawn in the printed key
  race:
    start: Start
    rules: "{set}, and give every group {seconds} seconds to write its answer large, or to lay it. Call on one group from each team, taking them in turn, to show at once. A team that is right rolls, and moves that far; any other moves {miss}. The first to {n} wins, or else the furthest after the last task. If a team wins early, still do the other tasks."
    rules@led: "{set}, read it aloud, and wait until every group has its answer on paper. Ask one group from each team to hold it up, taking them in turn. If it is right, roll for the team and count its steps aloud together. If not, put it right together, and the team still moves {miss}. The first to {n} wins, or else the furthest after the last task."
    set: Chalk one task
    set@projector: Show one task
  exit:
    how: Give A and B to alternate seats. Each pupil works alone. Afterwards, sort the slips by these wrong answers.
    how@led: Give A and B to alternate seats, and read each question aloud. Each pupil works alone. Afterwards, sort the slips by these wrong answers.
    on_version: "{answer} on {version}"
    next: "Next:"
    seen: "{what}:"
  remarks: "All right on the slip: ______ of {n}. Need another try: ______. To go over next time:"
  sheet:
    same_figure: "Use the picture in task {n}."
    note: "Grade {grade} · Week {week}"
    names: Our names
  slides:
    example: Example
    practice: "Task {n}"
    early: If you finish early
    race: "Race {n}"
    discuss: Let’s talk
    conclusion: What we found
    how_to_use: Show it full screen. Each task is followed by its answer.
  part:
    log: Your pages
    sheet: A group’s sheet
    slips: Exit slips

simulation:
  title: "{title}, for {setting}"
  setting:
    in_turn: "{players} players: {spaces} spaces, {bells}"
    together: "{players} players together: {spaces} spaces, {bells}"
  bells: {one: "{n} bell", other: "{n} bells"}
  columns: {mean: mean, median: median, p90: 9 in 10}
  rows: {rounds: rounds, turns: turns, cards: cards, minutes: minutes}
  method:
    exact: exact
    seeded: "from {games} seeded games, give or take {error}"
    rough: "rough: in proportion to the rounds"
  seats: "First places, seat by seat: {shares}"
  in_time: {one: "Games that end within {n} minute: {share}%", other: "Games that end within {n} minutes: {share}%"}
  endless: The game never ends, so it has no figures.
  fitted: {one: "Fitted to {n} minute for {setting}.", other: "Fitted to {n} minutes for {setting}."}
  lengths: "A game takes about {usual} minutes, and a slow one about {slow}."
  longest: "There is time for more, but no longer board is designed: it would not fit a table."
  too_few_cards: "A slow game uses about {n} cards and this deck has {have}, so some may come round again."

title:
  deck: Matchstick Race
  week: "Grade {grade}, week {week}"
  topic: "{topic}: grade {grade}, week {week}"

topic:
  sums: Adding and subtracting
  tables: Times tables
  roman-numerals: Roman numerals
  shapes: Shapes
  turns: Turns
  symmetry: Symmetry
  perimeter-and-area: Perimeter and area
  patterns: Patterns
  place-value: Tens and ones
  missing-numbers: Missing numbers
  fractions: Fractions
  polygons: Sides, angles and names
  tens-and-ones: Tens and ones
  missing-addends: Missing addends
  repeating-patterns: Repeating patterns
  equal-groups: Equal groups
  growing-patterns: Growing patterns
  area: Area
  perimeter: Perimeter
  angles: Angles
  same-perimeter: Same perimeter, other area
  triangles: Triangles
  equations: Equations
  sequences: Sequences

problem:
  no_route: the studio has nothing at this address
  busy: the studio is busy; try again in a moment
  no_sticks_listed: the list has no sticks
  no_sticks_listed_hint: write each stick as [x1, y1, x2, y2]
  no_sticks_listed_hint@page: draw at least one stick on the grid
  sticks_overlap: "this stick lies along stick {other} of the list"
  sticks_overlap_hint: sticks may cross or meet, but not overlap
  sticks_overlap@page: two sticks lie along each other
  sticks_overlap_hint@page: move or remove one of them; sticks may cross or meet
  stick_numbers: "a stick is 4 numbers, not {n}"
  stick_numbers_hint: write it as [x1, y1, x2, y2]
  stick_numbers_hint@page: draw the stick again on the grid
  stick_off_table: this stick is off the table
  stick_off_table_hint: "use numbers from -{most} to {most}, in stick lengths"
  stick_length: "this stick is {length} long, but every stick is 1 long"
  stick_length_hint: give its ends in stick lengths, to two decimals, as in [0, 0, 1, 0] or [0, 0, 0.5, 0.87]
  stick_length_hint@page: draw the stick again on the grid
  too_many_sticks: "the figure has {n} sticks, and the most allowed is {most}"
  too_many_sticks_hint: use a smaller figure
  figure_too_wide: "the figure is more than {most} stick lengths across"
  figure_too_wide_hint: bring its parts closer together
  drawing_too_long: "the drawing has over {most} characters"
  drawing_too_long_hint: draw a smaller figure
  drawing_empty: the drawing has no sticks
  drawing_empty_hint: a stick is +--+, or | between two + signs
  drawing_empty_hint@page: draw at least one stick on the grid
  drawing_end_off_grid: this + is off the grid
  drawing_end_off_grid@page: a stick of the drawing is out of line with the rest
  drawing_end_off_grid_hint: "ends are 2 lines and {n} columns apart; line it up with the others"
  drawing_end_off_grid_hint@page: draw the figure again on the grid
  drawing_stray_mark: "{mark} can't be part of a drawing"
  drawing_stray_mark_hint: use + for an end, -- and | for the square grid, or ---, / and \ for the triangle grid
  drawing_stray_mark_hint@page: draw the figure again on the grid
  drawing_upright: an upright stick can't lie on the triangle grid
  drawing_upright_hint: "a drawing with / or \\ is on the triangle grid; to mix the two, write `polygon: house`, give a `polygon` its sides and angles, or list its `sticks:`"
  drawing_upright_hint@page: draw the figure again on the grid
  drawing_no_top_end: "this {mark} has no + at its top end"
  drawing_no_top_end@page: a stick of the drawing has a loose end
  drawing_no_top_end_hint: put a + at each end of it, and check that the lines are indented alike
  drawing_no_top_end_hint@page: draw the figure again on the grid
  drawing_no_bottom_end: "this {mark} has no + at its bottom end"
  drawing_no_bottom_end@page: a stick of the drawing has a loose end
  drawing_no_bottom_end_hint: put a + at each end of it, and check that the lines are indented alike
  drawing_no_bottom_end_hint@page: draw the figure again on the grid
  drawing_no_left_end: this stick has no + at its left end
  drawing_no_left_end@page: a stick of the drawing has a loose end
  drawing_no_left_end_hint: "draw it as +{level}+"
  drawing_no_left_end_hint@page: draw the figure again on the grid
  drawing_no_right_end: this stick has no + at its right end
  drawing_no_right_end@page: a stick of the drawing has a loose end
  drawing_no_right_end_hint: "draw it as +{level}+"
  drawing_no_right_end_hint@page: draw the figure again on the grid
  drawing_stick_length: "on the {grid} grid a level stick is {want} hyphens, not {n}"
  drawing_stick_length@page: a stick of the drawing is too long or too short
  drawing_stick_length_hint: "draw one stick as +{level}+, and two as +{level}+{level}+"
  drawing_stick_length_hint@page: draw the figure again on the grid
  drawing_misfit: "this {mark} doesn't line up with the rest of the drawing"
  drawing_misfit@page: a stick of the drawing is out of line with the rest
  drawing_misfit_hint: draw every stick alike and space them evenly, as in +--+--+ with a line of | below
  drawing_misfit_hint@page: draw the figure again on the grid
  figure_goal_option: "`{option}` is not an option of `{goal}`"
  result_too_large: "the result would have {n} sticks; the most allowed is {most}"
  result_too_large_hint: add fewer sticks
  half_step_off: some sticks lie half a step off the grid
  half_step_off_hint: "add `step: 0.5` to the card"
  half_step_off_hint@page: turn on half steps
  needs_square_grid: "`{goal}` needs every stick that stays to lie on the square grid"
  needs_square_grid@page: this goal needs a figure on the square grid
  needs_square_grid_hint: draw the figure with -- and |, or move more sticks; `tilt` turns it on the card
  needs_square_grid_hint@page: choose the square grid, or another goal
  needs_triangle_grid: "`{goal}` needs every stick that stays to lie on the triangle grid"
  needs_triangle_grid@page: this goal needs a figure on the triangle grid
  needs_triangle_grid_hint: draw the figure with ---, / and \, or move more sticks; `tilt` turns it on the card
  needs_triangle_grid_hint@page: choose the triangle grid, or another goal
  needs_whole_steps: "`{goal}` needs every stick to lie on a grid, at whole steps"
  needs_whole_steps@page: this goal needs every stick to lie on a grid, at whole steps
  needs_whole_steps_hint: draw the figure on the square or the triangle grid, with no `step`
  needs_whole_steps_hint@page: draw the figure on the square or the triangle grid, and turn off half steps
  loose_with_laying: "`{what}` can't stand with `move` or `add`"
  loose_with_laying@page: a goal that allows spare sticks can't go with moving or adding sticks
  loose_with_laying_hint: "use `remove` alone: a stick that needn't be on a shape could be laid anywhere"
  loose_with_laying_hint@page: "only remove sticks: one that needn't be on a shape could be laid anywhere"
  loose_with_heap: "`{what}` can't stand with `heap`"
  loose_with_heap@page: loose sticks can't go with a goal that allows spare sticks
  loose_with_heap_hint: every stick of a heap must be on a shape, so ask for 1 or more, with no spare sticks
  different_and_equal: "`different` can't stand with `equal` or `size`"
  different_and_equal@page: the shapes can't be both of one size and of different sizes
  different_and_equal_hint: keep one of them
  heap_goal: a heap needs a goal that counts shapes, or an area
  heap_goal@page: loose sticks need a goal that counts shapes, or an area
  heap_goal_hint: "give it a `goal:` with one of: {goals}"
  heap_goal_hint@page: choose a number of shapes or an area as its goal
  no_such_side: "no side on this grid is {size} sticks long"
  no_such_side_hint: "use a whole number of sticks, or with `step: 0.5` a half"
  no_such_side_hint@page: use a whole number of sticks, or turn on half steps for a half
  goal_without_coin: the goal speaks of a coin, but the card has none
  goal_without_coin_hint: "add `coin: [x, y]`"
  goal_without_coin_hint@page: put a coin on the grid, or choose another goal
  paper_too_small: this paper leaves {width} x {height} mm to print on, too little for {what}
  paper_too_small_hint: use larger paper or a narrower margin, or choose other pieces with --only
  paper_too_small_hint@page: choose larger paper or a narrower margin, or leave this piece out
  entry_too_tall: this card's words and pictures are taller than a page
  entry_too_tall_hint: shorten its text, hint or source, or use larger paper
  malformed: "{detail}"
  small_sticks: its sticks are only {length} mm long on this card, which is hard to read
  small_sticks_hint: use a larger --card-size, or a smaller puzzle
  small_sticks_hint@page: choose a larger card size, or a smaller puzzle
  puzzle_too_large: "this puzzle is too large for its card: a stick would be {length} mm long"
  puzzle_too_large_hint: use a larger --card-size, fewer words or a smaller puzzle
  puzzle_too_large_hint@page: choose a larger card size, fewer words or a smaller puzzle
  no_cards_to_print: there are no cards to print
  no_cards_to_print_hint: add a card to the deck
  too_many_cards_to_print: that is {count} cards in one file; the most is {most}
  too_many_cards_to_print_hint: ask for fewer copies, and print the file more than once
  unknown_picture_format: this is no kind of picture that can be made
  unknown_picture_format_hint: "end its name with one of: {endings}"
  space_has_a_bell: "space {space} has a bell already"
  space_has_a_bell_hint: choose another space, or click that bell to change it
  game:
    refused: "{fault}"
    refused_hint: "{rule}"
    a_game: a recorded game
    an_event: an event
    a_drawn_card: a drawn card
    the_player: "the player {name}"
    empty_name: "a name in `{key}` is empty"
    empty_name_hint: give one, such as Red
    counted_players: "`{key}` must name the tokens, not count them"
    counted_players_hint: "write it as in `[Red, Blue]`"
    bad_people: "`{key}` can't be {given}"
    bad_people_hint: "write it as in `{{Red: [Ana, Ben]}}`"
    bad_drawn: "`{key}` can't be {given}"
    bad_drawn_hint: "write it as in `{{1: {{id: window}}}}`, or delete it"
    bad_event: an event is one player's roll, one player's card, or the end of the lesson
    bad_event_hint: "write `{{player: Red, roll: 4}}`, `{{player: Red, card: solved}}` or `{{lesson: over}}`"
    not_a_player: "{name} is not one of the players"
    people_twice: "the people of {name} are given twice"
    people_twice_hint: keep just one list
    too_many_events: "the game has {count} events; the most allowed is {most}"
    too_many_events_hint: keep each game in a file of its own
    changed: this game was changed elsewhere
    changed_hint: open the game again to carry on from what the file now says
    differs: "a game is saved here with {how}"
    differs_hint: start a new game in another file with --game, or resume this one by giving just its name
    other: {players: other players, deck: another deck, rules: other rules, seed: another seed}
    gone: that game is no longer saved here
    none_chosen: no game was given to report on
    report_name: a report's name must end in .pdf, .csv or .xlsx
    no_next_deck: these games don't say which cards were played, so no deck can follow from them
    no_next_deck_hint: play a few cards with `cardforge play` or on the projector, and keep the deck where it is
    no_next_deck_hint@page: play a few cards first
    moved_on: the game has moved on; reload the page
    card_changed: this card has changed in the deck; reload the page
    deck_unread: "the cards of this game are in {deck}, which can’t be read"
    deck_unread_hint: put the deck back, or correct the line `deck:` of the game
  editor:
    clash: another program has changed the deck
    nothing_to_undo: there is nothing to undo
    nothing_to_redo: there is nothing to redo
    read_only: the studio never changes this file
    read_only_hint: make a copy of your own
    too_large: the deck would be too large to read
    too_large_hint: start another deck
    too_faulty: the studio can’t change this file without losing some of it
    too_faulty_hint: first use “Mend”, in the list above the cards
    included: this card belongs to {name}
    included_hint: open that deck to change it
    full: a deck holds at most {most} cards
    full_hint: start another deck
    bad_name: a deck can’t have that name
    bad_name_hint: use letters, digits, spaces and -
    among_bundled: a copy can’t be kept among the bundled decks
    among_bundled_hint: start the studio in a folder of your own
    not_here: "{name} is not among the decks that are kept here"
    not_here_hint: it may have been deleted or wiped, or be in another folder; open its file from the File menu, or choose another under “My decks”
    not_a_deck: "{name} is not a deck"
    not_a_deck_hint: choose a deck that Cardforge saved, or a spreadsheet with one card to a row
    faulty_card: card {n} has a fault, so no new deck was made
    faulty_card_hint: mend it first, or untick it
    no_rows: no cards could be read from this spreadsheet
    no_rows_hint: mend it in your spreadsheet program, and open it again
    is_included: "{name} can’t be deleted, since {other} takes cards from it"
    not_work: "{name} is not a file of work that Cardforge saved, or is damaged"
    not_work_hint: “Download all my work”, in the File menu, makes one
    game_without_deck: "{name} is a saved game of the deck {deck}, which is not here"
    game_without_deck_hint: open that deck first
  class_too_small: "a game needs at least {fewest} pupils, not {n}"
  class_too_small_hint: "for one pupil, make a worksheet (--only worksheet) or a practice page (cardforge practice)"
  class_too_small_hint@page: for one pupil, print the worksheet or use Solve
  class_too_large: "{n} pupils are too many for one room; the most is {most}"
  class_too_large_hint: "plan for {each} pupils, and print it for each of {rooms} rooms"
  lesson_too_short: {one: "{n} minute is too short to explain the game, play it and pack up", other: "{n} minutes are too short to explain the game, play it and pack up"}
  lesson_too_short_hint: "a lesson needs at least {least} minutes; for a short warm-up, show a puzzle or two with --only slides"
  lesson_too_short_hint@page: "a lesson needs at least {least} minutes; for a short warm-up, show a puzzle or two from the slides"
  lesson_too_long: "{n} minutes are too long for one lesson; the most is {most}"
  lesson_too_long_hint: "plan a lesson of {most} minutes or less, and use the same kit again"
  play_too_long: "{play} minutes of play leave no time to start and pack up in a lesson of {lesson}"
  play_too_long_hint: "play for {most} minutes at most, or make the lesson {least}"
  no_game_fits: "not even the shortest game ends within {n} minutes of play"
  longer_lesson:
    together: "it would in a lesson of {n} minutes"
    in_turn: "it would in a lesson of {n} minutes, or if everyone played every card together"
  quicker_pace: "plan for a quicker class: more cards solved, or fewer seconds between cards"
  whole_class_in_turn: a whole class works on the same puzzle at once, so it can't play in turn
  whole_class_in_turn_hint: use --together, or play at tables
  whole_class_in_turn_hint@page: choose “At tables”, or let everyone play together
  levels_for_whole_class: a whole class works on the same puzzle at once, so it has one level
  levels_for_whole_class_hint: give one level, or play at tables
  too_many_levels: {one: "there is {n} level for {tables} tables", other: "there are {n} levels, but the class has only {tables} tables"}
  too_many_levels_hint: give one level for each table
  too_few_sticks: "{have} sticks, shared out in {sets} sets, are enough for {n} of these cards, and a lesson needs {fewest}"
  too_few_sticks_hint: "{enough} sticks would do; one board for the whole class (--whole-class) or playing in turn (--no-together) needs fewer sets"
  too_few_sticks_hint@page: "{enough} sticks would do; playing as a whole class needs fewer sets"
  desk_too_small: "with sticks of {length} mm, the desk has room for {n} of these cards, and a lesson needs {fewest}"
  desk_too_small_hint: "use shorter sticks, or push desks together to make {width} × {depth} cm"
  no_card_for_grade: "none of these cards suits grade {grade}"
  no_card_for_grade_hint: leave out the deck, and cards are dealt for the grade
  no_card_for_grade_hint@page: choose a week, and cards are dealt for the grade
  cards_repeat:
    one: "cards may come round again: this lesson needs 1 more, {wanted} in all"
    other: "cards will come round again: this lesson needs {n} more, {wanted} in all"
  cards_repeat_hint: add --add-cards to have them made and proved
  cards_repeat_hint@page: tick “Add new cards” to have them made and proved
  few_of_level:
    0: "the deck has no card of the level “{level}”, so that table gets the {cards} nearest"
    other: "at the level “{level}” the deck has only {n} of a table’s {cards} cards; the rest are the nearest in level"
  few_of_level_hint: add --add-cards to have more of that level made and proved
  few_of_level_hint@page: tick “Add new cards” to have more of that level made and proved
  no_more_cards: no more cards were found that suit the grade, the topic, the level, the sticks and the desk
  few_tries: {one: "at this pace a pupil works on only {n} card", other: "at this pace a pupil works on only {n} cards"}
  few_tries_hint: a quicker pace or cards with fewer sticks would give more, and so would larger paper if the board is short
  needs_lesson: "`{name}` changes nothing in this build"
  needs_lesson_hint: add --lesson with the lesson's minutes
  needs_lesson_hint@page: it is used by the kit for a whole class
  game_without_times: this game recorded no times, so only its share of solved cards is used
  game_without_times_hint: games that are hosted from now on record them
  did_you_mean: did you mean `{word}`?
  use_one_of: "use one of: {words}"
  no_cards: the deck has no cards
  no_cards_hint: "under `cards:`, add one such as `- {{equation: 6+4=4, move: 1}}`"
  no_cards_hint@page: add one on the Cards tab
  sheet:
    add_a_row: add a row under the headings
    date_hint: give the column the format Text, and type the cell again
    formula_hint: give the column the format Text, and type the cell again
    too_many_lines: the file has more than {most} lines, the most allowed
    too_many_lines_hint: split it
    too_many_rows: the sheet has more than {most} filled rows, the most allowed
    too_many_rows_hint: split it
    too_many_cells: the sheet has more than {most} filled cells, the most allowed
    too_many_cells_hint: split it
    too_many_values: the cells hold more than {most} values, the most allowed
    too_many_values_hint: split them
    long_line: this line has more than {most} characters, the most allowed
    long_line_hint: put each card on a line of its own
    open_quote: a " opens a cell in this row, and nothing closes it
    open_quote_hint: add the other
    after_quote: a cell of this row goes on after its closing quote
    after_quote_hint: put the whole cell between quotes, and type each " inside it twice
    wide_row: this row has more than {most} cells, the most allowed
    wide_row_hint: delete some
    damaged: this is no Excel workbook or OpenDocument spreadsheet, or a damaged one
    damaged_hint: open it in a spreadsheet program, and save it again as .xlsx or .csv
    too_large: the workbook is too large once unpacked
    too_large_hint: copy just the cards to a new workbook, or save them as .csv
    date: the spreadsheet program turned this `{key}` into a date or a time, {text}
    formula: the spreadsheet program took this `{key}` for a formula, {text}
    maybe_date: the spreadsheet program may have turned this `{key}` into a date
    maybe_date_hint: if so, give the column the format Text, and type the cell again
    no_headings: no row has the headings of cards
    no_headings_hint: "above the cards, put a row of keys such as: id, title, equation, move"
    no_headings_hint@page: "above the cards, put a row of headings such as: title, equation, move"
    other_sheet: the sheet {other} has cards too, but only {read} is read
    other_sheet_hint: put all the cards on one sheet, or hide the other
    above_headings: this row stands above the headings, so it is no card
    above_headings_hint: move it below them
    head_the_row: "head the row `{group}`, and write `{key}: ` before the value"
    head_the_column: "head the column `{group}`, and write `{key}: ` before the value"
    column_not_read: "{key} is not a key of a card, so this column is not read"
    column_not_read@page: the column {key} is not read
    column_not_read_hint: "the keys are: {keys}"
    column_not_read_hint@page: "the headings that are read are: {keys}"
    column_twice: two columns are headed `{key}`
    column_twice_hint: keep just one of them
    extra_cells: this row has more cells than there are headings
    extra_cells_hint: put a text that has a comma or a semicolon in it between double quotes
    no_heading: this column has no heading, so it is not read
    no_heading_hint: head it with a key, or clear it
    no_heading_hint@page: give it a heading in your spreadsheet program, or clear it
    hidden_rows:
      one: row {rows} is hidden or filtered out, but its card is printed
      other: rows {rows} are hidden or filtered out, but their cards are printed
    hidden_rows_hint: delete what you don't want, or show it again
    hidden_column: column {column} is hidden, but it is read
    hidden_column_hint: delete it if you don't want it, or show it again
    column_unfit: "row {row} doesn't fit the key of that name: {cause}"
    unworked: "this `{key}` is a formula that was saved with no result"
    unworked_hint: open the file in a spreadsheet program and save it, or type the value
    numbering: cards are numbered by their rows; to print these numbers, head the column `printed_number`
    failed: "the formula for this `{key}` gives the error {text}"
    failed_hint: correct the formula, or type the value
    worked_out: "the spreadsheet program worked this `{key}` out, so it reads {text}"
    worked_out_hint: if it was meant as typed, give the column the format Text, and type the cell again
    unworked_blank: this formula was saved with no result, and it and any like it are read as empty
    unworked_blank_hint: if they should show something, open the file in a spreadsheet program and save it
  file:
    locked: another Cardforge is still changing files in this folder
    locked_hint: wait for it, or close it, and try again
    others_lock: this account may not use this lock, so nothing in its folder was changed
    others_lock_hint: try again; if the lock stays, have its owner delete it, or use another folder
    too_large: the file is larger than {megabytes} MB, the most allowed
    too_large_hint: check that it is the right file, or split it
    exists: this file exists already
    exists_hint: choose another name, or move that file away
    missing: there is no such file
    missing_hint: check its name and its folder
    cannot_read: "can't read this file: {cause}"
    cannot_write: "can't write this file: {cause}"
    cannot_use: "can't use this file: {cause}"
    use_force: choose another name with -o, or write over it with --force
    use_force@page: choose another name
  system:
    full: the disk is full
    full_hint: free some space, or choose a folder on another disk
    too_large: the file is too large for this disk
    too_large_hint: choose a folder on another disk
    read_only: the disk is read-only
    read_only_hint: choose a folder on another disk
    folder: it is a folder, not a file
    folder_hint: give the name of a file
    not_a_folder: a part of its path is a file, not a folder
    not_a_folder_hint: choose another folder
    missing: there is no such file or folder
    missing_hint: check its name
    long_name: its name is too long
    long_name_hint: use a shorter name
    in_use: another program has it open
    in_use_hint: close it there and try again
    held_or_read_only: it is open in another program, or it or its folder is read-only
    held_or_read_only_hint: close it and try again, or choose another folder
    denied: access to it is denied
    denied_hint: close it in other programs, and check that it is a file of yours
    bad_name: its name has a character that no file's name can have
    bad_name_hint: use another name
    other: "{words}"
  encoding:
    pdf_hint: give the file that it was made from
    not_text_hint: save it as plain text, in UTF-8
    pdf: this is a PDF, not a text file
    zip: this is a Word, Excel or zip file, not a text file
    zip_hint: a workbook's name must end in .xlsx; else save it as plain text, in UTF-8
    old_office: this is an old or locked Word or Excel file, not a text file
    old_office_hint: save it as .xlsx or .csv, with no password
    rich_text: this is rich text, not a text file
    rich_text_hint: "save it as plain text, in UTF-8 (in TextEdit: Format, Make Plain Text)"
    picture: this is a picture, not a text file
    picture_hint: check that it is the right file
    packed: this is a packed file, not a text file
    packed_hint: unpack it first
    not_text: this is not a text file
    guessed: "this file is not all in UTF-8; it was read as {encoding}, which gives `{sample}`"
    guessed_hint: "if that looks wrong, save it as UTF-8 (in Excel: CSV UTF-8), or state its encoding at the top, such as `encoding: mac-roman` or `encoding: windows-1252` (in a sheet, as two cells)"
    guessed_hint@page: "if that looks wrong, save the file as UTF-8 (in Excel: CSV UTF-8) and open it again"
    rewritten: it is now saved as UTF-8 with those letters; retype any that look wrong
    unread: "not saved, since that would destroy letters that could not be read, as in `{sample}`"
    unread_hint: retype them in a text editor and save as UTF-8; or, if every accented letter is wrong, state the file's true `encoding`
    unknown: there is no encoding {found}
    unknown_hint: use one such as windows-1250, windows-1251, windows-1252, windows-1253 or mac-roman
  yaml:
    tab_hint: indent with spaces, so that the keys of a card start in the same column
    tabs_and_spaces_hint: indent with spaces, so that the keys of a card start in the same column
    too_many_values_hint: split it into smaller files
    too_many_lines_hint: split it into smaller files
    hash_kept_hint: "if it is text, put it in quotes: \"{text}\"; if a comment, start it with two spaces and `# `"
    cut_short_hint: "if it is text, put it in quotes: \"{text}\"; if a comment, start it with two spaces and `# `"
    stray_hint: check the brackets, commas and quotes of this line; if this is text, put it in quotes
    incomplete_hint: check the brackets, commas and quotes of this line; if this is text, put it in quotes
    too_deep: the values are nested more than {most} deep, the most allowed
    too_deep_hint: check the brackets and the indents
    too_many_values: the file has more than {most} values, the most allowed
    too_many_lines: the file has more than {most} lines, the most allowed
    too_many_by_alias: the aliases stand for more than {most} values, the most allowed
    too_many_by_alias_hint: use fewer aliases
    second_document: a second document starts here, and a file holds just one
    second_document_hint: delete this line, or move what follows it to a file of its own
    key_not_a_word: a key must be a word, not a list or a group
    key_not_a_word_hint: check the brackets
    bad_merge: "`<<` can only copy a group of keys"
    bad_merge_hint: "write `<<: *name`, where `&name` marks an earlier group of keys"
    no_anchor: "{alias} names no value that ends before it"
    no_anchor_hint: mark an earlier value with {anchor}; if this is text, put it in quotes
    tag: a value that starts with `!` is a YAML tag, and tags are never run
    tag_hint: if this is text, put it in quotes; else delete the tag
    tabs_and_spaces: the file is indented with both tabs and spaces, and could be read in two ways
    tab: this line is indented with a tab, and doesn't line up
    unprintable: the unprintable character U+{code} stands here
    unprintable_hint: delete it, or type the line again
    open_quote: this quote is never closed
    open_quote_hint: end the text with the same quote
    open_quote_of: this quote is never closed
    open_quote_of_hint: end the text with {quote} too, or put all of it in quotes of the other kind
    hash_kept: "this `#` was read as part of the {key}, but other programs take it to start a comment"
    cut_short: "this `#` starts a comment, so the {key} ends before it"
    no_key: this line is not a key with a value
    no_key_hint: "write it as `key: value`; a comment starts with #"
    out_of_line: this line is not in line with those above it
    out_of_line_hint: start the keys of a card in the same column, and the dashes of a list too
    backslash: between double quotes a backslash has a meaning
    backslash_hint: type it twice, or use single quotes
    no_comma: a comma or `{closer}` is missing before this
    no_comma_hint: add it; if this is text, put it in quotes
    stray: the character {character} can't stand here
    incomplete: something is missing here
    open_bracket: this bracket is never closed
    open_bracket_hint: add its `{closer}`, and put commas between its items
    anchor: "{word} is read as a YAML anchor, so it is left out of the {key}"
    anchor_hint: "if it is text, put it in quotes: \"{text}\""
  too_many: reading stopped after {most} problems
  too_many_hint: mend those and try again
  out_of_memory: the computer ran out of memory
  out_of_memory_hint: close other programs, or use fewer cards
  no_language: there is no language {name}
  key:
    not_a_group: "{what} must be keys with values, not {found}"
    not_a_group@page: "{what} can’t be just {found}"
    not_a_group_hint: write it as in `{example}`, with a space after each colon
    needed: "{noun} needs `{key}`"
    needed_hint:
      deck: add it. A bundled deck's name, or a file's path from this deck's folder.
      players: "add it. It names the tokens: `[Red, Blue]`."
      other: add it.
    unknown: "{key} is not a key of {noun}"
    unknown@page: "{key} is not something that {noun} can have"
    its_keys: "its keys are: {keys}"
    its_keys@page: correct its spelling, or leave it out
    belongs_under: "it belongs under `{group}`, as in `{group}: {{{key}: ...}}`"
    rest_of_a_text: if this is the rest of a text with a comma in it, put that text in quotes; else {otherwise}
    rest_of_a_text@page: "it may be the rest of a text with a comma in it; {otherwise}"
    twice: "{what} is given twice"
    keep_one: keep just one of them
    keep_one_listed: keep just one of them, or start the next with `- `
    keep_one_listed@page: keep just one of them
    first_on_line: the first is on line {line}; {advice}
    not_a_group_hint@page: set it again, or leave it out
    belongs_under@page: "it is a part of `{group}`; take it out here, and set it there"
  value:
    nothing: nothing
    a_list: a list
    a_group: keys with values
    a_group@page: several settings
    not_text: "`{key}` must be text, not {found}"
    not_text_hint: if it is text that starts with a bracket or holds a colon, put it in quotes
    not_text_hint@page: type the words again
    too_long: "`{key}` has {length} characters; the most is {most}"
    too_long_hint: shorten it
    unprintable: "`{key}` holds the unprintable character U+{code}"
    unprintable_hint: delete it; between double quotes, a backslash is typed twice
    unprintable_hint@page: delete it, or type the words again
    two_ways: "`{key}` is {found}, which can be read in two ways"
    two_ways_hint: write it with no point, as in {large} or {small}
    not_a_flag: "`{key}` must be true or false, not {found}"
    not_allowed: "`{key}` can't be {found}"
    not_a_list: "`{key}` must be a list, not {found}"
    not_a_list_hint: start each item on a line of its own with `- `, or write them as `[a, b]`
    count: "`{key}` lists {count}, and must list {least}"
    too_few: "`{key}` lists {count}, and must list at least {least}"
    too_many: "`{key}` lists {count}, and must list at most {most}"
    add_some: add what is missing
    leave_some_out: leave some out
    not_whole: "`{key}` must be a whole number, not {found}"
    not_whole_hint: write one from {least} to {most}, in digits, with nothing else
    not_a_number: "`{key}` must be a number, not {found}"
    not_a_number_hint: write one from {least} to {most}, in digits, with nothing else
    out_of_range: "`{key}` can't be {found}"
    out_of_range_hint: use a number from {least} to {most}
    length_range: "`{key}` can't be {found}"
    length_range_hint: "use {least} to {most} mm"
    not_a_length: "`{key}` must be a length, not {found}"
    not_a_length_hint: use a length such as 5mm or 0.2in
    not_a_length_names: use one of {names}, or a length such as 5mm or 0.2in
    not_a_margin: "`{key}` must be a margin, not {found}"
    not_a_margin_names: use one of {names}, or a length such as 5mm
    not_a_margin_names@page: type a length such as 5mm
    not_a_share: "`{key}` must be a share from 0 to 1, not {found}"
    not_a_share_hint: write it as in 0.6 or 60%
    not_a_shift: "`{key}` must be two lengths, not {found}"
    not_a_shift_hint: give right and down in millimetres, such as 1.5,-0.5
    not_a_size: "`{key}` must be a size, not {found}"
    not_a_size_names: use one of {names}, or a size such as 200x280mm or 4x6in
    not_a_size_names@page: type a size such as 200x280mm or 4x6in
    size_range: "`{key}` can't be {found}"
    size_range_hint: each side is {least} to {most} mm; for inches, end the size with `in`
    not_an_amount: "`{key}` must be a whole number, not {found}"
    not_an_amount_hint: write it in digits, such as 40
    not_a_list_hint@page: set it again, or leave it out
  deck:
    noun: a deck
    translation: a translation
    translations: the translations
    newer_format: this file is of format version {version}, and this Cardforge reads only {known}
    newer_format_hint: install a newer Cardforge
    no_version: the file doesn't say which version of the format it is in
    no_version@page: the deck’s first line is missing
    no_version_hint: "start it with the line `cardforge: {version}`"
    no_version_hint@page: any change that you save here puts it in
    folder: this is a folder, not a deck
    folder_hint: give the name of the deck's file
    missing: there is no such file, and no bundled deck of this name
    bundled_are: "the bundled decks are: {words}"
    too_many_cards: the deck has more than {most} cards, the most allowed
    too_many_cards_hint: split it into smaller decks
    shared_id: two cards have the id {id}
    shared_id@page: two cards have the name {id} in the file
    shared_id_hint: the other is on line {line}; change one of them
    shared_id_hint@page: open this card and save it
    number_is_id: "{advice} (a card with no `id` has its number for one)"
    number_is_id@page: "{advice}"
    import_name: a deck is imported to a YAML file
    import_name_hint: end its name in .yaml; to make a spreadsheet, use `export`
    export_name: this is not a kind of spreadsheet that Cardforge writes
    export_name_hint: "end it in one of: {endings}"
    own_source: the deck is read from this file, so it is not written over
    own_source_hint: choose another name
    bundled: a bundled deck can't be changed
    bundled_hint: "make a copy of your own: cardforge new my-deck.yaml --from {name}"
    only_yaml: only YAML can be written here, not a spreadsheet
    only_yaml_hint: use a name that ends in .yaml; `cardforge import` and `export` convert between the two
  include:
    noun: an included deck
    too_many_cards: decks may draw {most} cards out of {out_of}, and this is more
    too_many_cards_hint: include fewer decks, or fewer times
    outside: "{name} is outside this deck's folder, so it is not read here"
    outside_hint: copy it into the folder of this deck, and give its name from there
    missing: there is no deck {name}
    missing_hint: check its name and its folder
    circle: "these decks include one another in a circle: {circle}"
    circle_hint: take one `include` out
    circle_hint@page: leave one of them out
    too_much: includes may go {depth} deep, to {files} files of {megabytes} MB in all, and this is more
    too_much_hint: include fewer decks
    too_many_decks: "`include` lists more than {most} decks, the most allowed"
    too_many_decks_hint: list fewer
    none_chosen: no card of {name} is chosen
    none_chosen_hint: ask for other levels or kinds
    no_card: "{name} has no card {card}"
    no_card_hint: leave it out
    its_ids: "its ids are: {words}"
  generate:
    ran_short: "new cards ran short: the search gave up after {found} of the {count} cards"
    ran_short_hint: ask for fewer, or allow more kinds, levels or sticks
    too_early: grade {grade} has not met the topic `{topic}` yet
    too_early_hint: choose a later grade, or leave the grade out
  language_lacks:
    one: "this language lacks 1 sentence: {keys}"
    other: "this language lacks {n} sentences: {keys}"
  language_lacks_hint: translate what it lacks from en.yaml
  unknown_option: "{typed} is not an option"
  bad_option: "{option}: {cause}"
  bad_option@page: "{cause}"
  option_not_kept: "`{name}` can't be kept in the settings"
  option_not_kept_hint: give it to each build
  answers_need_backs: the answers can't go on the backs when there are no backs
  answers_need_backs_hint: "choose other backs: hand, duplex or fold"
  answers_need_backs_hint@page: change “Backs of the cards”, or untick “Answers on the backs”
  margins_too_wide: the margins leave only {width} x {height} mm to print on
  margins_too_wide_hint: use larger paper or a smaller margin
  idle_option: "`{name}` changes nothing in this build"
  idle_option_hint: add --also {piece}
  idle_players: "`players` changes nothing in this build"
  idle_players_hint: add --minutes or --class
  no_card_to_print: the deck has no card {typed}
  no_card_to_print_hint: name cards by id, by level, or by number from 1 to {last}
  card_too_large: a card of {width} x {height} mm doesn't fit inside the margins of this paper
  folded_card_too_large: a card of {width} x {height} mm and its back, side by side, don't fit inside the margins of this paper
  card_too_large_hint: use larger paper, smaller cards, or less margin and bleed
  too_many_pictures: that is {n} pictures; the most in one build is {most}
  too_many_pictures_hint: choose some with --cards 1-{most}
  too_many_pictures_hint@page: type 1-{most} under “Only these cards”
  file_in_the_way: this file was not made by Cardforge, or was changed since, so it is not replaced
  file_in_the_way_hint: rename or delete it, or choose another place with -o
  file_in_the_way_hint@page: rename or delete it
  fitted_deck_kept: this is the deck being built, so it keeps all its cards, and its board may not be the one just made
  fitted_deck_kept_hint: for a fitted deck of just the printed cards, choose another folder with -o
  stale_fitted_deck: this is left from an earlier build, and its board may not be the one just made
  stale_fitted_deck_hint: delete it, or build again with --minutes
  shaped_script: "{character} is in a script whose letters Cardforge can't join or order"
  shaped_script_hint: write this text in another script, such as Latin, Greek or Cyrillic
  missing_glyph: the font {font} has no {character}
  glyph_needed_for: "{cause}, needed for “{text}”"
  text_overflows: “{text}” does not fit, even at {size} pt
  text_overflows_hint: use larger paper or larger cards
  text_overflows_by: shorten it to about {n} characters
  unknown_theme: there is no theme called {typed}
  unknown_theme_hint: "give a theme's file, or one of: {names}"
  not_a_colour: "`{name}` must be a colour, not {found}"
  not_a_colour_hint: 'write it as in "#1C78B0"'
  colour_too_pale: "`{name}` is a colour for text, and this one is too pale to read"
  colour_too_pale_hint: use a darker one
  theme_lacks: this theme has no {keys}
  theme_lacks_hint: give them, or name a `base`
  noun_theme: a theme
  noun_colours: the colours
  noun_fonts: the fonts
  noun_settings: the settings
  theme_file: "`{path}`: {cause}"
  school_too_long: the name has {length} characters; the most is {most}
  school_too_long_hint: shorten it
  font_not_latin: "`{name}` has no “{character}”"
  font_not_latin_hint: use a font with Latin letters and digits
  logo_too_large: "`{name}` has too many pixels"
  logo_too_large_hint: save it at 1,000 pixels wide or less
  missing_glyph_hint: leave it out, or supply a font that has it with --font
  missing_glyph_hint@page: leave it out, or choose a font that has it on the Print page, under “School and look”, and press “Keep for every kit”
  missing_glyph@page: "{character} can’t be printed"
  font_damaged: "`{name}` is not a TrueType or OpenType font, or is damaged"
  font_damaged_hint: choose a .ttf, .otf or .ttc file
  font_damaged_hint@page: choose another font
  font_not_embeddable: the licence of `{name}` forbids putting it in a PDF
  font_not_embeddable_hint: use another font
  logo_damaged: "`{name}` is not a PNG, JPEG or SVG picture, or is damaged"
  logo_damaged_hint: save it as a PNG
  logo_blank: "`{name}` is blank, so nothing of it would show"
  logo_blank_hint: choose another picture
  logo_links_out: "`{name}` shows a picture that is kept in another file"
  logo_links_out_hint: save it as a PNG, or with its pictures embedded
  logo_needs_page: the library that reads a picture such as `{name}` is not installed here
  logo_needs_page_hint: choose it as the logo on the studio's Print page, which reads any picture
  no_pdfium: pictures of pages need pypdfium2, which is not installed here
  no_pdfium_hint: "the PDFs can still be made; for pictures, run: python -m pip install pypdfium2"
  no_pdfium_hint@page: download the PDF to see its pages
  stale_file: "`{name}` was made from other cards than those just built"
  file_of_unknown_cards: "`{name}` is from an earlier build, and may show other cards than those just built"
  stale_file_hint: delete it, or make it again with --also {piece}
  stale_file_again_hint: delete it, and any like it that this build did not make
  unreadable_answer: "the answer can't be read: {cause}"
  unreadable_answer_at: "the answer can't be read at line {line}, column {column}: {cause}"
  too_many_changes: at most {most} sticks of an equation can change
  too_many_changes_hint: ask for fewer moves
  row_goal_option: "`{option}` is not an option of `{goal}`"
  row_goal_option_hint: leave it out
  number_with_signs: a `number` goal starts from a number with no signs
  number_with_signs@page: such a card starts from one number, with no signs
  number_with_signs_hint: write one number, such as 508, or leave `goal` out
  number_with_signs_hint@page: type one number, such as 508, or choose another goal
  number_too_long: a `number` goal starts from at most {most} symbols
  number_too_long@page: the number may have at most {most} symbols
  number_too_long_hint: write a shorter number
  number_aim: "`number` is `largest` or `smallest`"
  number_aim@page: choose the largest number or the smallest
  number_aim_hint: write one of the two
  answer_not_equation: the answer to an equation is an equation
  answer_not_equation_hint: write it as text, with digits or numerals and signs
  equation_too_long: an equation can have at most {most} symbols
  equation_without_number: the equation has no number in it
  equation_without_number_hint: write one such as 6+4=4 or VI+IV=XII
  stray_times: a times sign needs a numeral on each side
  stray_times_hint: for ten, type the letter X
  equation_symbol: "{symbol} can't be laid with sticks in an equation"
  equation_symbol@page: "“{symbol}” can’t be laid with sticks in an equation"
  equation_symbol_hint: an equation has digits or the letters I V X L C D M, and the signs + - x / =
  letter_among_digits: the Roman letter `{letter}` can't stand among digits
  letter_among_digits_hint: write the whole equation in digits, or all in Roman numerals
  goal_needed: "{what} needs a goal"
  goal_needed_hint: "add `goal:` with one of: {goals}"
  goal_needed_hint@page: choose one under Goal
  goal_unsuited: "`{goal}` is not a goal for {what}"
  goal_unsuited@page: this goal is not one for {what}
  goal_unsuited_hint: "use one of: {goals}"
  goal_unsuited_hint@page: choose another under Goal
  no_moves: no stick changes
  no_moves_hint: "add `move:`, `remove:` or `add:`, such as `move: 1`"
  no_moves_hint@page: set how many sticks to move, remove or add
  remove_with_add: "`remove` and `add` can't stand together"
  remove_with_add@page: a card can't both remove sticks and add them
  remove_with_add_hint: a stick that is taken and laid again is a `move`
  remove_with_add_hint@page: a stick that is taken and laid again is a move
  equation_not_text: "`{name}` must be text, not {found}"
  equation_not_text_hint: write one such as 6+4=4
  bad_step: "`{name}` can't be {found}"
  bad_step_hint: "write `step: 0.5` for half steps, or leave it out"
  bad_step_hint@page: tick or untick the box for sliding by half a length
  two_starts: a card has one start, and this has both `{first}` and `{second}`
  two_starts_hint: keep one; a new card starts with `- `
  two_starts_hint@page: open the card and keep one of them
  no_start: the card has no puzzle
  no_start_hint: "give it an `equation`, a `figure`, `sticks`, a `polygon`, a `heap`, a `pattern`, `piles` or a `repeat`; for your own words alone, add `ask: own`"
  no_start_hint@page: type an equation or lay some sticks, or delete the card
  key_for_figures: "`{name}` is for figures, not equations"
  key_for_figures_hint: leave it out
  key_for_equations: "`{name}` changes nothing on a figure"
  key_for_equations_hint: leave it out
  card_key_empty: "`{name}` has no value, so it is not used"
  card_key_empty_hint: give it one, or delete it
  translated_trick: this is no trick card
  translated_trick_hint: give the card a `trick` too
  translated_trick_hint@page: type a trick answer under “More choices”, or clear its translation
  goal_unnamed: the goal doesn't say what to make
  goal_unnamed_hint: "give it one of: {goals}"
  goal_unnamed_hint@page: choose one under Goal
  two_goals: a card has one goal, and this has both `{first}` and `{second}`
  two_goals_hint: keep one of them
  trick_unproved: this trick card is not proved
  trick_unproved_hint: the key prints your answer, and says so
  trick_unjudged: a trick card can't be judged by the solver
  trick_unjudged_hint: "its author's answer: {answer}"
  same_puzzle: this is the same puzzle as card {card}
  same_puzzle_turned: this is the same puzzle as card {card}, only set out another way
  same_puzzle_hint: change or remove one of the two
  wrong_answer: this answer is not a solution. {reason}
  no_solution: {on_grid: "this card has no solution on the grid, which is all that was searched", other: this card has no solution}
  no_solution_hint: change its start, its moves or its goal
  unknown_solution: "it is unknown whether this card can be solved: the search used up its budget"
  unknown_solution@page: "it is unknown whether this card can be solved: the search was cut short"
  unknown_solution_hint: give an `answer:`, which proves it, or use fewer sticks or moves
  unknown_solution_hint@page: use fewer sticks or moves
  solved_at_start: this card is solved as it stands
  solved_at_start_hint: a player who touches nothing has met the goal; change the start or the goal
  fewer_moves: this card asks for {asked} moves, but can be done in {fewest}
  fewer_moves_hint: "write `move: {fewest}`, or change the puzzle"
  fewer_moves_hint@page: set Move to {fewest}, or change the puzzle
  no_such_card: the deck has no card {name}
  no_such_card_hint: give an id, or a number from 1 to {count}
  digits_not_pairs: "`digits` must give digits their places, not {found}"
  digits_not_pairs_hint: "write it as in `digits: {{7: abcf, 6: cdefg}}`"
  digits_not_pairs_hint@page: choose the shapes of the digits again
  digit_twice: the shape of {digit} is given twice
  digit_twice_hint: keep one of them
  not_a_digit: "`{found}` is not a digit"
  not_a_digit_hint: name one from 0 to 9
  digit_places: the shape of {digit} must be some of the letters a to g, each once
  digit_places_hint: a is the top, b to f follow clockwise, and g is the middle; the usual {digit} is {usual}
  digits_alike: "{first} and {second} would have the same shape"
  digits_alike_hint: give each digit a shape of its own
  key_not_for_start: "`{name}` can't stand beside `{start}`"
  key_not_for_start_hint: leave it out
  one_question: a card asks one question
  one_question_hint: "write `ask: {{sticks: 10}}` or `ask: {{figure: 31}}`"
  one_question_hint@page: choose the question again
  hidden_without_text: the card hides the shape to make, and does not say what it is
  hidden_without_text_hint: add a `text` that says what to make
  hidden_without_text_hint@page: write the task in your own words, or show the shape
  question_moves: a card that asks a question moves no stick
  question_moves_hint: leave `{name}` out, or give a `goal` in place of `ask`
  question_moves_hint@page: set the sticks to move, remove and add to 0
  heap_moves: all the sticks of a heap are used, so it has no moves
  heap_moves@page: all the loose sticks are used, so none is moved
  heap_moves_hint: leave `{name}` out
  heap_moves_hint@page: set the sticks to move, remove and add to 0
  question_goal: a card that asks a question has no goal
  question_goal_hint: keep `ask` or `goal`, not both
  question_goal_hint@page: choose a question or a goal, not both
  question_unsuited: this is not a question for {start}
  question_unsuited_hint: "ask one of: {asks}"
  question_unsuited_hint@page: choose another question
  question_needed: "{start} needs a question"
  question_needed_hint: "add `ask:` with one of: {asks}"
  question_needed_hint@page: choose a question
  answer_not_number: the answer to this question is one whole number
  answer_not_number_hint: write it in digits, with no other words than what it counts
  answer_not_rule: the answer to this question is a rule in n
  answer_not_rule_hint: write it with numbers, n, + - × / ^ and brackets
  measure_off_grid: an area needs every stick to lie on a grid, at whole steps
  measure_off_grid_hint: draw the figure on the square or the triangle grid
  answer_not_measure: the answer to this question is one number
  answer_not_measure_hint: write it in digits, with or without its unit
  answer_not_fraction: the answer to this question is a fraction
  answer_not_fraction_hint: write two whole numbers with / between them
  answer_not_name: the answer to this question is the name of one shape
  answer_not_name_hint: write the name alone, and check its spelling
  answer_not_text: the answer is empty, or too long
  answer_has_words: "only the number {number} of this answer is read, and not its words"
  answer_has_words_hint: "write `answer: {number}`"
  answer_has_words_hint@page: remove the answer; it is worked out for you
  perimeter_crossing: a perimeter needs sticks that meet only at their ends
  perimeter_crossing_hint: move the stick that crosses another, or ends on its middle
  too_fine: "this figure is too fine to count: some sticks very nearly cross in one point"
  too_fine_hint: move them clearly apart, or make them cross in exactly one point
  shade_off_grid: only a figure on a grid, at whole steps, can be shaded
  shade_off_grid_hint: draw the figure on the square or the triangle grid
  shade_outside: "the shaded point [{x}, {y}] is outside the figure"
  shade_outside_hint: close the figure round it
  shade_outside@page: a shaded part lies outside the figure
  shade_on_line: "the shaded point [{x}, {y}] is on a line of the grid, not inside a cell"
  shade_on_line@page: some shading lies on a line of the grid
  shade_unused: this card shades some parts, but asks nothing about them
  shade_unused_hint: "write `ask: fraction` or `ask: own`, or leave `shade` out"
  shade_unused_hint@page: ask what fraction is shaded, or clear the shading
  fraction_without_shade: nothing is shaded
  fraction_without_shade_hint: "list a point inside each shaded cell, as in `shade: [[0.5, 0.5], [1.5, 0.5]]`; x is 0 at the left, and y at the top"
  fraction_without_shade_hint@page: choose Shade under the grid, and click the parts
  bad_length: "each stick stands for a length with its unit, not {found}"
  bad_length_hint: "write one such as 2 m or 0.5 cm, with up to three decimals; the units are {units}"
  length_unused: the length of a stick changes nothing on this card
  length_unused_hint: leave it out, or ask for a perimeter or an area
  length_on_triangles: an area has a unit only on the square grid
  length_on_triangles_hint: leave the length out, and the small triangles are counted
  text_length: "the text speaks of {length}, but the answer only counts sticks, or small squares or triangles"
  text_length_hint: "if that is what a stick stands for, add `each_stick: {length}`"
  text_length_hint@page: if that is what a stick stands for, type it under “Each stick stands for”
  pattern_two_grids: the figures lie on different grids, so their areas can't be compared
  pattern_two_grids_hint: draw them all on the square grid, or all on the triangle grid
  measures_without_rule: "the figures measure {counts}, and no rule gives those numbers"
  measures_without_rule_hint: make what is asked for grow by equal steps, or by steps that grow evenly
  not_a_polygon: "this question needs a polygon: one closed path of sticks that does not touch itself"
  not_a_polygon_hint: "close the gaps and take out the inner sticks, or write `polygon: house` or `polygon: 3-4-5`"
  not_a_polygon_hint@page: close the gaps and take out the inner sticks, or begin with a shape under “Any angle”
  polygon_nameless: "a polygon of {n} sides has no name here"
  polygon_nameless_hint: use up to 10 sides, or ask how many it has
  polygon_angles: "a polygon of {n} sides has only {n} angles"
  polygon_angles_hint: leave some out; the last ones are worked out for you
  polygon_short: "these sides can't meet: the others are not longer together than the side of {longest}"
  polygon_short_hint: shorten that side, or lengthen another
  polygon_open: these sides and angles don't close up
  polygon_open_hint: each angle is the one inside, after the side at its place in the list; give fewer, and the rest are worked out
  polygon_crossed: with these angles the polygon touches or crosses itself
  polygon_crossed_hint: each angle is the one inside; at a dent it is over 180
  heap_without_fence: "no fence on the square grid has {n} sticks"
  heap_without_fence_hint: use an even number, 4 or more
  piles_not_text: "piles are one row of numbers, boxes and signs, not {found}"
  piles_not_text_hint: put the row in quotes, as in "8+?=13"
  piles_symbol: "“{symbol}” can't be shown with piles"
  piles_symbol_hint: use whole numbers, ? for a box, and + - =; three boxes are ?+?+?
  piles_order: a row of piles has one sign between each two numbers or boxes, and at most one =
  piles_order_hint: write one such as 34, 13-5 or 8+?=13; two boxes are ?+?
  piles_too_large: "a card can show up to {sticks} sticks, in up to {piles} piles"
  piles_too_large_hint: use smaller numbers, or fewer
  piles_for_box: a row with = or a box has no one number of sticks
  piles_for_box_hint: "write `ask: box` for a row such as 8+?=13, or leave out the = and the box"
  piles_for_box_hint@page: ask how many are in the box, or leave out the = and the box
  piles_below_zero: this row takes away more sticks than it has
  piles_below_zero_hint: put the larger number first
  box_without_equals: a question about a box needs a row with ? and =
  box_without_equals_hint: "write one such as 8+?=13, or ask how many sticks there are with `ask: sticks`"
  box_without_equals_hint@page: type one such as 8+?=13, or ask how many sticks there are
  box_any_number: every number in the boxes makes this row true
  box_any_number_hint: give one side more boxes than the other
  box_no_number: no whole number of sticks in the boxes makes this row true
  box_no_number_hint: choose what a box holds first, and work the last number out from that
  repeat_not_text: "a repeating pattern is a list of the names of shapes, not {found}"
  repeat_not_text_hint: write one such as square, triangle, square, triangle
  repeat_shape: "“{word}” is not a shape for a repeating pattern"
  repeat_count: "a repeating pattern shows {least} to {most} shapes, not {n}"
  repeat_count_hint: list every shape that the card shows, with the part that repeats at least twice
  repeat_without_unit: these shapes don't show a part that repeats
  repeat_without_unit_hint: use at least two kinds of shape, and show the whole part at least twice
  own_without_answer: your own question needs its answer
  own_without_answer_hint: add `answer:` with any text, and ask the question under `text:`
  own_without_answer_hint@page: type your question and its answer
  own_without_text: your own question is missing
  own_without_text_hint: ask it under `text:`
  own_without_text_hint@page: type your question
  translated_answer: only the answer to your own question can be translated
  translated_answer_hint: leave it out; the solver's answers are in every language
  ask_in_words: "`ask` takes the name of a question, not its words"
  ask_in_words_hint: "put the words under `text:`; then write `ask: own` with your `answer:`, or a question that can be proved, such as `ask: perimeter`"
  ask_in_words_hint@page: choose a question, or write your own
  goal_is_question: this is a question, not a goal
  goal_is_question_hint@page: choose it under Goal, where the questions are too
  goal_is_question_hint: {largest-area: "in place of the goal, write `ask: largest-area` beside a `heap`, such as `heap: 12`", other: "write `ask: {n}` in place of the goal and the moves"}
  mirror_line_form: a line of symmetry is given by its x or its y
  mirror_line_form_hint: "write `goal: {{mirror-line: {{x: 3}}}}` for an upright line 3 sticks from the left, or `{{y: 3}}` for a flat one"
  mirror_line_form_hint@page: choose the line again
  mirror_line_far: "the line is far from the figure, whose {axis} is from {low} to {high}"
  mirror_line_far_hint: put it through the figure, or along its edge
  mirror_line_off_grid: in this line, the figure's image would lie off its grid
  mirror_line_off_grid_hint: "put the line along the ends of sticks, or on the square grid halfway between them; the figure's {axis} is from {low} to {high}"
  text_other_length: "the text speaks of {length}, but `each_stick` is {each}"
  text_other_length_hint: the answer is worked out from `each_stick`, so make the two agree
  text_other_length_hint@page: the answer is worked out from “Each stick stands for”, so make the two agree
  own_with_trick: your own question can't be a trick card too
  own_with_trick_hint: "take out the trick: its words belong in the answer"
  pattern_of_names: "`pattern` takes drawings of figures that grow, not names"
  pattern_of_names_hint: "for shapes that repeat, write `repeat: {names}`"
  pattern_of_names_hint@page: choose “Repeating pattern” as the kind of puzzle
  shade_form: "`shade` must say where each shaded part is, but it is {found}"
  shade_form_hint: "give a point inside each, from the top left corner: `shade: [[0.5, 0.5], [1.5, 0.5]]` is the first two squares"
  shade_form_hint@page: choose the parts to shade on the grid
  answer_not_yes_or_no: the answer to this question is yes or no
  answer_not_yes_or_no_hint: write that one word alone
  not_three_rows: this question needs three straight rows of sticks that do not touch one another
  not_three_rows_hint: "write one row for each side, such as `sticks: [[0,0,2,0], [0,1,3,1], [0,2,6,2]]`"
  not_three_rows_hint@page: draw one row for each side, one under another, and take out all other sticks
  lesson:
    no_grade: name the lesson’s grade too
    no_topic: "choose a topic: grade {grade} has {topics}"
    no_such_topic: "grade {grade} has no lesson on {topic}; it has {topics}"
    none_for_grade: "grade {grade} has no lesson yet; there are lessons for grades {grades}"
    file_and_topic: a lesson’s file names its own grade and topic
    file_and_topic_hint: give the file, or --grade and --topic, but not both
    not_pdf: a lesson is written as a PDF
    not_pdf_hint: end the file’s name with .pdf
    minutes: "a lesson takes {least} to {most} minutes, not {n}"
    minutes_hint: "a game day can have another length: see `cardforge build --lesson`"
    minutes_hint@page: a game, under Print, can have another length
    repeats: {one: "1 task was in an earlier week too (week {weeks}): this lesson has no fresher one", other: "{n} tasks were in an earlier week too (week {weeks}): this lesson has no fresher ones"}
    too_many_own: "{n} of the {tasks} tasks are `ask: own`, and at most a quarter may be unproved"
    nothing_built: no task of the practice has pupils use their sticks
    nothing_built_hint: "give one `action: build`"
    hidden_shapes: "this task counts shapes that may overlap, which is too hard to lead in grade {grade}"
    never_holds: this condition holds for none of the values under `with`
    no_variant: "in week {week}, no values can be used for this task"
    no_variant_hint: "check that `where` holds often (only {tries} choices are tried), and that each `wrong` answer is wrong and unlike the others"
    slip_unread: "the wrong answer `{answer}` is not the kind of answer that this task has"
    slip_unread_hint: describe it in words, under `sees`
    slip_unseen: a wrong answer needs `answer`, or `sees` for one that is drawn
    with_form: "`with` gives each blank its values, as in {{a: 2..5, b: [1, 3]}}"
    blank_name: "{name} can’t be the name of a blank"
    blank_name_hint: use small letters, with commas between several names; min, max and abs are taken
    no_values: "`{name}` has no values"
    no_values_hint: give a list, or whole numbers from low to high, as in 2..5; to make one blank depend on its neighbour, use `where`
    row_length: "each choice for `{names}` must be a list of {n} values"
    no_such_blank: "no `with` gives a value for `{name}`"
    no_such_blank_hint: for a dollar sign, write $$
    not_arithmetic: "{text} can’t be worked out"
    not_arithmetic_hint: use whole numbers, names, brackets, + - * // %, min, max and abs; and in `where`, also < <= == != >= > and or
    not_a_number: "`{name}` is {found} here, and arithmetic needs a whole number"
    not_in_text: "`{name}` is a list or a group, so it can’t stand inside a text"
    not_a_language: "{name} stands among languages, and is none"
    not_a_language_hint: "the languages are {codes}; check its indent, and in {{ }} put quotes round a text that has a comma"
    walk_step: "`{step}` is no step of a walk"
    walk_step_hint: "a step is one of {ways} and a number of sticks, as in E3"
    walk_open: "`{form}` needs a walk that encloses squares or triangles of one grid"
    dark_astray: "`dark` has a stick that this picture lacks"
    dark_astray_hint: both begin at 0, 0; steps in small letters lead to the first dark stick
    no_room: "this paper leaves {width} x {height} mm to print on, too little for {what}"
    no_room_hint: use A4, Letter or larger paper; in a lesson of your own, use fewer tasks or words
    too_long: "with its blanks filled, this text has over {most} characters"
    empty_cue: this line of the script has no words
    empty_cue_hint: give it `do`, `say`, `hear` or `then`
    unused_key: "a lesson has no use for a card’s `{name}`"
    unused_key_hint:
      trick: "for a question of your own, use `ask: own`"
      seconds: set `seconds` for the whole race, at the top of the file
      other: put words for pupils in `text`, and words for the teacher in `note`
      translations: "give each text by language, as in `text: {{en: ..., fil: ...}}`"
    versions_differ: the key gives the words under `wrong` once for both versions, but theirs differ
    versions_differ_hint: keep this task’s blanks out of `sees`, `means` and `next`
    stale_file: "{name} is from an earlier run, and may have other tasks than this lesson"
    stale_file_hint: "add {flag} to make it anew"
    idle_option: "a lesson has no use for the option `{name}`"
    not_a_deck: this is a lesson, not a deck
    not_a_deck_hint: check and print it with `cardforge lesson FILE`
    not_a_deck_hint@page: a lesson’s file is printed from the terminal
    encloses_nothing: this figure encloses nothing, so it has no perimeter or area
    encloses_nothing_hint: a walk must end where it began
    needs_values: this task is dealt more than once, and has too few values to differ each time
    needs_values_hint: "offer more under `with`: an exit task comes once for each version, and the race’s tasks come round until there are six"
    task_twice: "in week {week}, this task can only be the one on line {line} again, or that one turned"
    task_twice_hint: change one of them, or offer other values under `with`
    not_a_number_hint: a range is written with two dots, as in 2..5
    no_result: "{text} has no value here: it divides by zero, or gives min, max or abs the wrong count of numbers"
    in_this_week: "these faults are with the values of week {week}"
    pupils: "a lesson is for {least} to {most} pupils, not {n}"
    elsewhere: "it is at {lessons}"
    flags: "`--grade {grade} --topic {topic}`"
    flags@page: "grade {grade}"
    no_grade_hint: "`cardforge lesson --list` shows them all"
  week_needs_grade: a week's cards are dealt for a grade, and none was given
  week_needs_grade_hint: add --grade, such as --grade 4
  week_needs_grade_hint@page: choose a grade
  week_with_deck: a week's cards are dealt for a grade, so they can't come from a deck
  week_with_deck_hint: leave out the deck, or leave out --week
  topics_of_grade: "its topics are {topics}"
  borrowed_cards: {one: "this grade has few such cards, so 1 is borrowed from another week ({weeks})", other: "this grade has few such cards, so {n} are borrowed from other weeks ({weeks})"}
  borrowed_cards_hint: for cards that are all new, use this topic in fewer weeks
  cards_run_short: {one: "the game is shortened, so that no card comes twice: 1 more would fill the lesson, {wanted} in all", other: "the game is shortened, so that no card comes twice: {n} more would fill the lesson, {wanted} in all"}
  cards_run_short_hint: add --add-cards to have them made and proved
  cards_run_short_hint@page: tick “Add new cards” to have them made and proved
  too_few_cards: {one: "a lesson needs at least {fewest} cards, and only 1 can be used", other: "a lesson needs at least {fewest} cards, and only {n} can be used"}
  too_few_cards_hint: add --add-cards to have more made and proved
  too_few_cards_hint@page: tick “Add new cards” to have more made and proved
  no_card_on_topic: "none of these cards is on the topic “{topic}”"
  no_card_on_topic_hint: leave out the deck, and cards on that topic are dealt
  no_card_on_topic_hint@page: choose a grade and a week, and cards on that topic are dealt
  few_turns: {one: "in turn, a pupil works on only about 1 card, and otherwise waits", other: "in turn, a pupil works on only about {n} cards, and otherwise waits"}
  few_turns_hint: with --together, everyone works on every card
  few_turns_hint@page: let everyone play together, and all work on every card
  logo_needs_backs: the logo goes on the cards’ backs, so with no backs the cards lack it
  logo_needs_backs_hint: the other pages still have it
  only_questions: "{have} sticks are too few for any puzzle that is laid out, so this game has only questions"
  only_questions_hint: more sticks would bring those back, and a whole class needs the fewest
  more_sticks: "{enough} sticks would do"
  board_too_short: this paper has no room for a longer board, and larger paper has
  own_game_endless: a game on the deck’s board may never end
  own_game_endless_hint: move or remove a bell
  own_game_long: {unlikely: "on the deck’s board, few games will end within the {minutes} minutes of play; the furthest token then wins", other: "on the deck’s board, a game may not end within the {minutes} minutes of play; the furthest token then wins"}
  own_game_long_hint: without --keep-game, a board is made for this lesson
  own_game_long_hint@page: for a shorter game, choose “A board made for this lesson”
  own_game_short: without --keep-game, the board and the times are made for this lesson
  own_game_short@page: for more, choose the last of the choices under “Board and rules”
  untranslated: {one: "card {numbers} has a task in your own words, which is printed untranslated", other: "cards {numbers} have tasks in your own words, which are printed untranslated"}
  untranslated_hint: "give each one `translations: {{{language}: {{text: ...}}}}`"
  untranslated_hint@page: if your words are not in the kit’s language, type them again in it, or print the kit in the deck’s language
  stale_file_class_hint: delete it, or make it again with the --lesson and --class that you gave
  pattern_without_rule: the figures have {counts} sticks, and no rule gives those numbers
  pattern_without_rule_hint: make each figure grow by the same number of sticks, or by steps that grow evenly
  pattern_runs_out: the pattern runs out of sticks before figure {number}
  pattern_runs_out_hint: ask about an earlier figure
  no_such_figure: no figure of this pattern has {sticks} sticks
  no_such_figure_hint: its rule is {rule}; figure {figure} has {has}
  no_equals: the equation has no equals sign, and these moves can't make it a true one
  value_with_equals: a card that asks for a result has no equals sign
  value_with_equals_hint: write only one side, such as 5+3, or leave `goal` out
  value_with_equals_hint@page: type only one side, such as 5+3, or choose another goal
  small_l: is this small `l` an I or an L?
  small_l_hint: "type it as a capital: {as_one} or {as_fifty}"
  x_in_doubt: is this `x` the times sign or the numeral ten?
  x_in_doubt_hint: for times, type * or ×; for ten, leave out the spaces round it
  text_moves: the text says “{said}”, but the card is for {moves}
  text_moves_hint: change one of them, so that players are asked for what is proved
  server:
    other_host: the studio answers only at {address} and localhost
    other_site: the studio answers only its own pages
    no_token: this request lacks the studio's token
    no_token_hint: reload the page
    too_large: a request may hold at most {size} KB
    no_length: a request must state its length
    cannot_listen: "the studio can't listen on {address}: {reason}"
  noun:
    card: a card
    goal: a goal
    question: a question
    bell: a bell
    board: the board
    rules: the rules
    pace: the pace
    solve_rates: the solve rates
    report: the report
    class_kit: a class kit
    teacher_sheet: {one: "a teacher's sheet for {n} table", other: "a teacher's sheet for {n} tables"}
    polygon: a polygon
    lesson: a lesson
    task: a task
    cue: a line of a script
    sketch: a picture for the board
    slip: a wrong answer
    group_sheet: the groups’ sheet
    exit_slips: the exit slips
    lesson_log: "the teacher’s words to fit on {n} pages"
  not_a_bell: "a bell can't be {given}"
  bell_ways: "write {most} or {last}"
  bell_of_two_kinds: a bell sends a token either forward or back
  bells_not_keys: "`{name}` must be spaces with their bells, not {given}"
  bells_not_keys_hint: "give each a line such as `8: {{forward: 4}}` or `30: start`, with no dash before it"
  too_many_bells: "there are more bells than the {most} spaces of any board"
  too_many_bells_hint: leave some out
  bell_space_not_whole: "a bell's space must be a whole number, not {given}"
  bell_space_not_whole_hint: "write it as in `8: {{forward: 4}}`, with a space after the colon; start is space 0"
  bells_on: {one: "the bell on space {spaces}", other: "the bells on spaces {spaces}"}
  bell_on_start: "the bell on space {space} is on start"
  bell_on_finish: "the bell on space {space} is on finish"
  bell_off_board: "the bell on space {space} is off the board"
  bell_spaces: "start is space 0 and finish is space {finish}, so use a space from 1 to {last}"
  bell_circle: "these bells send a token that keeps failing round in a circle within one turn: {spaces}"
  bell_circle_hint: "move one of them, change how far it sends a token, or set `chain: false` in `rules`"
  bell_circle_hint@page: on Board, change or remove one of them, or untick “Bells can follow bells”
  too_many_tiles: "“{name}” would take {n} sheets of this paper; the most is {most}"
  too_many_tiles_hint: use larger paper
  game_stranded: "the game never ends: too few tokens can ever get past the bells to the finish"
  game_circling: the game never ends once a token that solves nothing meets the circle of bells in its way
  game_too_long: "in practice the game never ends: it can outlast {rounds} rounds"
  game_endless_hint: assume a higher solve rate, or take out bells that send a token back
  game_overruns: {one: "{share}% of games end within {n} minute", other: "{share}% of games end within {n} minutes"}
  fit_together: "to fit the board, build this deck with `--minutes {minutes} --players {players} --together`"
  fit_together@page: press “Fit to my lesson” on the Board tab
  fit_in_turn: "to fit the board, build this deck with `--minutes {minutes} --players {players}`, or try the together rule with --together"
  fit_in_turn@page: on the Board tab, press “Fit to my lesson” or tick “Everyone plays together”
  deck_small: "the deck is small for this game: each card comes round {times} times"
  deck_small_hint: "{n} cards avoid repeats in 9 games in 10; `cardforge generate` makes more"
  deck_small_hint@page: "about {n} cards would avoid repeats; add some with “Ready-made cards” on the Cards tab"
  first_seat_leads: "going first is a large lead: that seat wins {first} of games, the last {last}"
  first_seat_leads_hint: "use a longer board, or `together: true` in `rules`"
  first_seat_leads_hint@page: use a longer board, or tick “Everyone plays together” on the Board tab
  failing_pays: "failing pays better than solving on {bells}"
  failing_pays_hint: "a roll averages only {roll} spaces; to reward solving, use `forward: 3` or less"
  failing_pays_hint@page: a roll averages only {roll} spaces; to reward solving, let a bell move forward 3 spaces or fewer
  failing_circles: "a token that keeps failing goes round in a circle within one turn, on {bells}"
  failing_circles_hint: "move one of these bells, or set `chain: false` in `rules`"
  failing_circles_hint@page: move one of these bells, or untick “Bells can follow bells” on the Board tab
  rates_for_seats: "there are {n} solve rates for {players} players"
  no_board_fits:
    one: "no board fits {n} minute for {players} players: even the shortest, of {spaces} spaces, needs {needed}"
    other: "no board fits {n} minutes for {players} players: even the shortest, of {spaces} spaces, needs {needed}"
  no_board_fits_hint: "it would fit with {ways}"
  remedy:
    either: "{first}, or with {second}"
    players: "{n} players"
    players@page: "{n} tokens"
    together: the together rule
    together@page: “Everyone plays together”
    places: "`places: 1` in `rules`"
    places@page: 1 winner
    seconds: "`seconds: {n}` in `rules`"
    seconds@page: "{n} seconds for a card"
  report_not_pdf: a report is a PDF
  report_not_pdf_hint: end its name with .pdf
  report_of_endless_game: a game that never ends has no report
