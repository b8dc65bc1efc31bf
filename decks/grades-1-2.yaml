# Sums to 20, plain shapes, half and quarter turns.
cardforge: 1
title: Little Builders
translations:
  fil: {title: Munting Tagabuo}
cards:
  - equation: 7-3=2
    move: 1
  - figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
    ask: squares
  - equation: 7=9-0
    move: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 1
    goal: {squares: 6}
  - figure: |
      .       +
             / \
            +---+
           / \
      +---+---+
       \ / \ /
        +   +
    move: 2
    goal: {triangles: 5}
  - equation: 5=3-2
    move: 1
  - figure: |
      . +
       / \
      +---+
       \ / \
        +---+---+
         \ / \ /
          +---+
           \ /
            +
    move: 2
    goal: {turn: 180}
  - equation: 17=7+4
    remove: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: squares
  - figure: |
      +--+
      |  |
      +--+
      |  |
      +--+
    ask: sticks
  - equation: 1=8-2
    move: 1
  - figure: |
      +--+
      |  |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 3}
  - equation: 7+5=1
    move: 1
  - figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    remove: 2
    goal: {triangles: 4, equal: true}
  - equation: 4-2=1
    move: 1
  - equation: 1+4=17
    move: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+--+
      |     |  |
      +--+--+--+
    remove: 1
    goal: {squares: 3}
  - figure: |
      +--+--+--+
      |     |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 1
    goal: {turn: 180}
  - equation: 3-1=3
    move: 1
  - figure: |
      . +---+
       / \ / \
      +---+   +
       \ /   / \
        +---+---+
    ask: triangles
  - equation: 2-1=4
    remove: 2
  - figure: |
      .   +
         / \
        +---+
       / \ / \
      +---+---+---+
               \ / \
                +---+
    move: 2
    goal: {triangles: 6}
  - equation: 11+7=12
    remove: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +--+--+
      |  |
      +--+
    add: 1
    goal: {squares: 6}
  - equation: 5-2=4
    add: 1
  - figure: |
      .   +
         / \
        +---+
       /     \
      +---+---+
    ask: triangles
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    ask: sticks
  - equation: 4-1=9
    remove: 1
  - figure: |
      +--+--+
      |  |  |
      +--+  +
      |  |  |
      +--+--+
    move: 1
    goal: {turn: 180}
  - equation: 12-3=7
    move: 1
  - figure: |
      +---+
       \ / \
        +---+
         \ / \
          +---+
    move: 2
    goal: {triangles: 3, equal: true}
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    remove: 1
    goal: {squares: 4}
  - equation: 6=7-4
    remove: 2
  - equation: 9=8-1
    move: 1
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: squares
  - figure: |
      +--+     +--+
      |  |     |  |
      +--+--+--+--+
         |  |  |
         +--+--+
    ask: rectangles
