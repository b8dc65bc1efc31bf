# The game as it is usually played: equations, Roman numerals, shapes and pictures.
cardforge: 1
title: Matchstick Race
translations: {fil: {title: Karera ng Palito}}
cards:
  - id: warm-up
    title: Warm-up
    equation: 9-3=0
    move: 1
    level: easy
    translations: {fil: {title: Pampainit}}

  - id: slip
    title: Slip of the pen
    equation: 6+4=4
    move: 1
    level: easy
    translations: {fil: {title: Nadulas ang bolpen}}

  - id: one-short
    title: One short
    equation: 5+3=9
    add: 1
    level: easy
    translations: {fil: {title: Kulang ng isa}}

  - id: caesar
    title: Caesar’s homework
    equation: VI+IV=XII
    move: 1
    level: easy
    translations: {fil: {title: Takda ni Cesar}}

  - id: window
    title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 2}
    level: easy
    translations: {fil: {title: Ang bintana}}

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
    level: easy
    translations: {fil: {title: Ang hagdan}}

  - id: tent
    title: The tent
    figure: |
      .   +
         / \
        +---+
       / \ / \
      +---+---+
    remove: 2
    goal: {triangles: 2}
    level: easy
    translations: {fil: {title: Ang tolda}}

  - id: tables
    title: Times tables
    equation: 4x5=38
    move: 1
    level: medium
    translations: {fil: {title: Pagpaparami}}

  - id: topsy-turvy
    title: Topsy-turvy
    equation: 1=8-9
    move: 1
    level: medium
    translations: {fil: {title: Baligtaran}}

  - id: trio
    title: The trio
    equation: 8+3-4=0
    move: 1
    level: medium
    translations: {fil: {title: Ang tatlo}}

  - id: forum
    title: At the forum
    equation: IV=III-I
    move: 1
    level: medium
    translations: {fil: {title: Sa plasa ng Roma}}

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
    level: medium
    translations: {fil: {title: Ang waffle}}

  - id: house
    title: The bahay kubo
    sticks: [[0, 2, 1, 2], [1, 2, 2, 2], [0, 1, 0, 2], [1, 1, 1, 2], [2, 1, 2, 2],
             [0, 1, 0.5, 0.13], [0.5, 0.13, 1, 1], [0.5, 0.13, 1.5, 0.13], [1.5, 0.13, 2, 1], [1, 1, 2, 1]]
    move: 2
    goal: {mirror: left-right}
    text: Move 2 sticks so that the house faces the other way.
    level: medium
    translations:
      fil:
        title: Ang bahay kubo
        text: Maglipat ng 2 palito para humarap sa kabila ang bahay.

  - id: cherry
    title: The cherry
    sticks: [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
    step: 0.5
    coin: [0.5, 0.5]
    coin_look: cherry
    move: 2
    goal: {shape: same, coin: outside}
    text: Move 2 sticks to get the cherry out of the glass. The glass may turn, but keeps its shape.
    level: medium
    translations:
      fil:
        title: Ang seresa
        text: Maglipat ng 2 palito para mailabas ang seresa sa baso. Puwedeng umikot ang baso, pero pareho ang hugis.

  - id: below-zero
    title: Below zero
    equation: 4-6=0
    move: 2
    allow: [leading-minus]
    answer: 4-6=-2
    level: hard
    translations: {fil: {title: Mas mababa sa sero}}

  - id: ruins
    title: Roman ruins
    equation: V-X=X
    move: 2
    level: hard
    translations: {fil: {title: Guho ng Roma}}

  - id: snail
    title: The snail
    figure: |
      +--+--+--+
      |        |
      +  +--+  +
      |  |  |  |
      +  +  +  +
      |  |     |
      +  +--+--+
    move: 3
    goal: {squares: 2}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang kuhol}}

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
    text: Move 3 sticks so that the fish swims the other way.
    level: hard
    seconds: 90
    translations:
      fil:
        title: Ang isda
        text: Maglipat ng 3 palito para lumangoy pabalik ang isda.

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
    level: hard
    seconds: 90
    translations: {fil: {title: Ang gulong}}

  - id: tic-tac-toe
    title: Tic-tac-toe
    figure: |
      .  +  +
         |  |
      +--+--+--+
         |  |
      +--+--+--+
         |  |
         +  +
    move: 3
    goal: {squares: 3}
    level: hard
    seconds: 90
    translations: {fil: {title: Ekis at bilog}}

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
