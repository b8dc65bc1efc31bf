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
