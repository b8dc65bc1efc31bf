# Squares, triangles and pictures that turn round.
cardforge: 1
title: Matchstick Shapes
translations: {fil: {title: Hugis ng Palito}}
cards:
  - figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
    remove: 2
    goal: {squares: 3}
    level: easy
  - figure: |
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
           \ /
            +
    move: 2
    goal: {triangles: 12}
    level: easy
  - figure: |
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
  - figure: |
      +---+   +---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
    remove: 2
    goal: {triangles: 5, equal: true}
    level: easy
  - figure: |
      .  +--+
         |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
         |  |
         +--+
    move: 2
    goal: {squares: 4}
    level: easy
  - figure: |
      .   +---+
         / \ /
        +---+
       / \ /
      +---+
    move: 2
    goal: {triangles: 3}
    level: easy
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
    move: 2
    goal: {turn: 180}
    level: easy
  - figure: |
      . +---+
       / \ / \
      +---+---+
         / \ /
        +---+
    move: 1
    goal: {turn: 60}
    level: easy
  - figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ /
        +
    move: 2
    goal: {triangles: 7}
    level: medium
  - figure: |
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
  - figure: |
      .     +   +
           / \ / \
      +---+---+---+---+
       \ /         \ /
        +           +
    move: 3
    goal: {triangles: 5}
    level: medium
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 3
    goal: {squares: 3}
    level: medium
  - figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    move: 3
    goal: {triangles: 4}
    level: medium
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
  - figure: |
      .  +--+--+
         |     |
      +--+--+  +
      |  |  |  |
      +--+--+--+
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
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
