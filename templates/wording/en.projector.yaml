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
