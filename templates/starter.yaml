# A Cardforge deck. What follows a # is a note for you, and is not printed.
#
#   cardforge validate my-deck.yaml    proves every card
#   cardforge build my-deck.yaml       makes the kit
cardforge: 1
title: My Matchstick Race
language: en  # or fil, for Filipino

cards:
  # An equation, in digits or in Roman numerals. Say how many sticks to move, remove or add.
  - title: First equation
    equation: 5+7=2
    move: 1

  - title: Roman numerals
    equation: VI+II=V
    move: 1
    hint: Look at the sign.  # optional, like title, text, level, seconds and answer

  # A figure. + is the end of a stick; -- and | are sticks.
  - title: Three in a row
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    remove: 2
    goal: {squares: 2}

  # Triangles are drawn with ---, / and \. The dot only holds the first line in place.
  - title: The tent
    figure: |
      .   +
         / \
        +---+
       / \ / \
      +---+---+
    remove: 3
    goal: {triangles: 1}

# Take the # from the start of a line to use it.
#minutes: 40  # fits the board to so many minutes of play
#players: 4
#rules: {seconds: 60, finish: reach, together: false}
