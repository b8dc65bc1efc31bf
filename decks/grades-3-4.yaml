# Sums, times tables, shapes, flips, perimeter, area and patterns.
cardforge: 1
title: Stick Explorers
translations:
  fil: {title: Mga Manlalakbay}
cards:
  - equation: 8+4=9
    remove: 2
  - equation: 4/2=3
    move: 1
  - pattern:
      - |
        +--+--+
           |  |
        +--+--+
      - |
        +--+--+--+
           |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
           |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: perimeter
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: area
  - figure: |
      +---+---+
       \   \ /
        +---+
         \ / \
          +---+
         / \   \
        +---+---+
    ask: triangles
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 4}
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
           \ / \
            +---+
    move: 2
    goal: {triangles: 6, equal: true}
  - equation: 24-21=5
    move: 1
  - equation: 7x8=0
    move: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    move: 2
    goal: {mirror: left-right}
  - pattern:
      - |
        +---+
         \ /
          +
      - |
        +---+
         \ / \
          +---+
      - |
        +---+---+
         \ / \ /
          +---+
    ask: {sticks: 4}
  - equation: 9-9=5
    move: 1
  - equation: 7=7/7
    move: 1
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: perimeter
  - figure: |
      +--+--+
      |     |
      +     +
      |     |
      +--+--+
    ask: area
  - figure: |
      .   +---+
         / \ /
        +   +
       /   / \
      +---+---+
       \ / \ /
        +   +
    ask: triangles
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 5}
  - figure: |
      .   +   +
         / \ / \
        +---+---+
       / \ / \ /
      +---+---+
    move: 1
    goal: {triangles: 6}
  - heap: 10
    goal: {triangles: 2}
  - equation: 42-1=11
    remove: 2
  - equation: 4x4=76
    remove: 1
  - figure: |
      .  +--+--+
         |  |  |
      +--+  +--+
      |  |  |  |
      +--+--+--+
    move: 2
    goal: {mirror: top-bottom}
  - pattern:
      - |
        +--+
        |  |
        +  +
        |  |
        +--+
      - |
        +--+--+
        |     |
        +     +
        |     |
        +--+--+
      - |
        +--+--+--+
        |        |
        +        +
        |        |
        +--+--+--+
    ask: {sticks: 4}
  - equation: 19-8=14
    remove: 2
  - equation: 3x4=72
    remove: 1
  - equation: 7-2=2
    move: 2
  - equation: 75=2x8
    move: 1
  - pattern:
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+
        |  |  |
        +--+--+--+
           |  |  |
           +--+--+
      - |
        +--+--+
        |  |  |
        +--+--+--+
           |  |  |
           +--+--+--+
              |  |  |
              +--+--+
    ask: {sticks: 10}
  - equation: 7+34=21
    remove: 3
  - equation: 7x2=21
    move: 1
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+  +
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: perimeter
  - figure: |
      +---+
       \   \
        +   +
         \   \
          +   +
           \   \
            +---+
    ask: area
  - figure: |
      .   +---+
         / \ /
        +---+---+
       / \ / \ / \
      +---+---+   +
       \ / \ /     \
        +   +---+---+
    ask: triangles
  - figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +--+--+
    move: 2
    goal: {squares: 6}
  - figure: |
      .   +
         / \
        +---+---+
         \ / \ /
      +---+---+
       \   \ /
        +   +
         \ /
          +
    move: 2
    goal: {triangles: 8}
