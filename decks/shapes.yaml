# Squares, triangles and pictures that turn round.
cardforge: 1
title: Matchstick Shapes
translations: {fil: {title: Hugis ng Palito}}
cards:
  - title: The train
    figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
    remove: 2
    goal: {squares: 3}
    level: easy
    translations: {fil: {title: Ang tren}}
  - title: The funnel
    figure: |
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
           \ /
            +
    move: 2
    goal: {triangles: 12}
    level: hard
    translations: {fil: {title: Ang embudo}}
  - title: The chimney
    figure: |
      .     +--+
            |  |
      +--+--+--+
      |  |  |  |
      +--+--+  +
      |  |  |  |
      +--+--+--+
    move: 1
    goal: {squares: 6}
    level: easy
    translations: {fil: {title: Ang tsimenea}}
  - title: The fox’s head
    figure: |
      +---+   +---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
    remove: 2
    goal: {triangles: 5, equal: true}
    level: easy
    translations: {fil: {title: Ulo ng soro}}
  - title: The cross
    figure: |
      .  +--+
         |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
         |  |
         +--+
    move: 2
    goal: {squares: 4}
    level: medium
    translations: {fil: {title: Ang krus}}
  - title: The leaning tower
    figure: |
      .   +---+
         / \ /
        +---+
       / \ /
      +---+
    move: 2
    goal: {triangles: 3}
    level: easy
    translations: {fil: {title: Ang nakahilig na tore}}
  - title: Two steps
    figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
    move: 2
    goal: {turn: 180}
    level: easy
    translations: {fil: {title: Dalawang baitang}}
  - title: The open hexagon
    figure: |
      . +---+
       / \ / \
      +---+---+
         / \ /
        +---+
    move: 1
    goal: {turn: 60}
    level: medium
    translations: {fil: {title: Ang bukas na hexagon}}
  - figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ /
        +
    move: 2
    goal: {triangles: 7}
    level: medium
  - title: The cupboard
    figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 4
    goal: {squares: 5}
    level: medium
    translations: {fil: {title: Ang aparador}}
  - title: A chain of triangles
    figure: |
      .     +   +
           / \ / \
      +---+---+---+---+
       \ /         \ /
        +           +
    move: 3
    goal: {triangles: 5}
    level: medium
    translations: {fil: {title: Kadena ng mga tatsulok}}
  - title: The chocolate bar
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 3
    goal: {squares: 3}
    level: medium
    translations: {fil: {title: Ang tsokolate}}
  - title: The hexagon
    figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    move: 3
    goal: {triangles: 4}
    level: medium
    translations: {fil: {title: Ang hexagon}}
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    remove: 5
    goal: {squares: 2, equal: true}
    level: medium
  - figure: |
      +---+
       \ / \
        +---+
       / \ /
      +---+
    move: 3
    goal: {turn: 180}
    level: medium
  - figure: |
      .   +
         / \
        +---+
       / \ /
      +---+
       \ / \
        +---+
         \ /
          +
    move: 3
    goal: {turn: 180}
    level: medium
  - figure: |
      .     +
           / \
      +---+---+---+
       \ / \ / \ /
        +   +---+
             \ /
              +
    remove: 5
    goal: {triangles: 2}
    level: hard
    seconds: 90
  - figure: |
      +--+--+
      |     |
      +  +--+
      |  |  |
      +--+--+--+
         |  |  |
         +--+  +
         |     |
         +--+--+
    move: 4
    goal: {squares: 7}
    level: hard
    seconds: 90
  - figure: |
      .   +---+---+
           \     /
            +   +
           / \ /
      +---+---+
       \     /
        +   +
         \ /
          +
    move: 4
    goal: {triangles: 6}
    level: hard
    seconds: 90
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
      |  |
      +--+--+
         |  |
         +--+
    move: 3
    goal: {squares: 3}
    level: hard
    seconds: 90
  - figure: |
      .     +
           / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
             \ / \
              +---+
    remove: 6
    goal: {triangles: 3}
    level: hard
    seconds: 90
  - figure: |
      +--+--+
      |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
         |  |
         +--+
    remove: 7
    goal: {squares: 2}
    level: hard
    seconds: 90
  - title: The jeepney
    figure: |
      .  +--+--+
         |     |
      +--+--+  +
      |  |  |  |
      +--+--+--+
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang dyip}}
  - figure: |
      . +   +---+
       / \ / \ /
      +---+---+
       \ / \ / \
        +   +---+
    move: 4
    goal: {turn: 300}
    level: hard
    seconds: 90
