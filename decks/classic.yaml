cardforge: 1
title: Matchstick Race
cards:
  - {id: warm-up, title: Warm-up, equation: 9-3=0, move: 1}
  - {id: slip, title: Slip of the pen, equation: 6+4=4, move: 1}
  - {id: one-short, title: One short, equation: 5-3=8, add: 1}
  - {id: tables, title: Times tables, equation: 8x3=16, move: 1}
  - {id: century, title: Big numbers, equation: 99+1=106, move: 1}
  - {id: upside, title: Topsy-turvy, equation: 1=8-9, move: 1}
  - {id: trio, title: Trio, equation: 8+3-4=0, move: 1}
  - {id: cold, title: Below zero, equation: 4-6=0, move: 2}
  - {id: caesar, title: Caesar's homework, equation: VI+IV=XII, move: 1}
  - {id: forum, title: At the forum, equation: XI-V=IV, move: 1}
  - {id: ruins, title: Ruins, equation: X+X=I, move: 2}
  - id: window
    title: The window
    figure: &window |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {squares: 3}
  - {id: panes, title: Spring cleaning, figure: *window, remove: 2, goal: {squares: 2}}
  - id: waffle
    title: The waffle
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    remove: 4
    goal: {squares: 5, size: 1}
  - id: stairs
    title: The stairs
    figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    add: 2
    goal: {squares: 6}
  - id: wheel
    title: The wheel
    figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    move: 4
    goal: {triangles: 3}
    seconds: 90
  - id: pyramid
    title: The pyramid
    figure: |
      .   +
         / \
        +---+
       / \ / \
      +---+---+
    remove: 2
    goal: {triangles: 2}
  - id: fish
    title: The fish
    figure: |
      +--+--+
      |  |
      +--+--+
      |  |
      +  +
    tilt: 315
    move: 3
    goal: {turn: 180}
  - id: cherry
    title: The cherry
    sticks: [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
    step: 0.5
    coin: [0.5, 0.5]
    move: 2
    goal: {shape: same, coin: outside}
  - {id: seven, title: Lucky seven, figure: *window, step: 0.5, move: 2, goal: {squares: 7}}
board:
  spaces: 77
  bells:
    8: {forward: 4}
    15: {back: 7}
    23: {forward: 4}
    30: start
    38: {back: 7}
    46: {forward: 4}
    54: {back: 7}
    63: start
    71: {back: 7}
