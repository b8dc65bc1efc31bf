# All four operations, Roman numerals, turns, symmetry, area and patterns.
cardforge: 1
title: Stick Detectives
translations:
  fil: {title: Mga Detektib}
cards:
  - equation: 8x8=72
    remove: 1
  - equation: 75-8=7
    remove: 1
  - pattern:
      - |
        . +   +
         / \ / \
        +---+---+
           / \
          +---+
      - |
        . +   +
         / \ / \
        +---+---+
           / \ / \
          +---+---+
             / \
            +---+
      - |
        . +   +
         / \ / \
        +---+---+
           / \ / \
          +---+---+
             / \ / \
            +---+---+
               / \
              +---+
    ask: {sticks: 4}
  - equation: II+I=I
    move: 1
  - figure: |
      +--+--+
      |  |  |
      +--+--+
    ask: mirror-lines
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
           \ /
            +
    move: 2
    goal: {turn: 120}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 1
    goal: {squares: 3}
  - figure: |
      +--+--+
      |     |
      +  +--+
      |  |
      +--+
    ask: area
  - figure: |
      .   +---+---+
         /       /
        +       +
       /       /
      +---+---+
    move: 2
    goal: {area: 6}
  - figure: |
      . +---+
         \ / \
      +---+---+
       \ / \
        +---+
    remove: 4
    goal: {triangles: 2, equal: true}
  - heap: 8
    goal: {area: 4}
  - pattern:
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
  - equation: 8/4=3
    move: 1
  - figure: |
      +--+--+
      |     |
      +     +
      |     |
      +--+  +--+
         |     |
         +--+--+
    move: 2
    goal: {area: 7}
  - figure: |
      +---+---+---+
       \ / \ /   /
        +---+   +
         \ / \ /
          +---+
    remove: 1
    goal: {triangles: 6}
  - equation: 10+7=3
    remove: 1
  - figure: |
      .     +
           / \
          +---+---+
         / \ / \ /
        +---+---+
       / \ / \ /
      +---+---+
           \ /
            +
    ask: triangles
  - equation: 10x11=116
    move: 1
  - equation: 19-11-1=4
    move: 1
  - pattern:
      - |
        .     +
             / \
            +---+
           / \ /
          +---+
         / \
        +---+
      - |
        .     +   +
             / \ / \
            +---+---+
           / \ / \ /
          +---+---+
         / \ / \
        +---+---+
      - |
        .     +   +   +
             / \ / \ / \
            +---+---+---+
           / \ / \ / \ /
          +---+---+---+
         / \ / \ / \
        +---+---+---+
    ask: {figure: 181}
  - equation: XIII-VI=XVIII
    move: 1
  - figure: |
      . +---+
         \ / \
      +---+---+
       \ / \
        +---+
    ask: mirror-lines
  - figure: |
      +---+---+
       \ / \ / \
        +---+---+
       / \ / \ /
      +---+---+
    move: 3
    goal: {turn: 180}
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    ask: perimeter
  - figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
         |  |
         +--+
    add: 2
    goal: {squares: 7}
  - figure: |
      +---+---+---+---+
       \ / \     / \ /
        +   +---+   +
    ask: area
  - heap: 11
    goal: {squares: 2}
  - pattern:
      - |
        +--+
        |  |
        +--+
      - |
        .  +--+
           |  |
        +--+--+
        |  |
        +--+
      - |
        .     +--+
              |  |
           +--+--+
           |  |
        +--+--+
        |  |
        +--+
    ask: {figure: 32}
  - equation: 71/4=44
    move: 1
  - equation: 71x6=62
    move: 2
  - equation: 15-1+7=47
    move: 2
  - figure: |
      .     +
           / \
      +---+---+
       \ / \ / \
        +---+---+
         \ / \ / \
          +---+---+
           \ /
            +
    ask: rhombuses
  - equation: LXXIV-LIV=LXXV
    move: 3
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: mirror-lines
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
       \ /
        +
    move: 4
    goal: {turn: 60}
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 4
    goal: {squares: 2}
rules: {seconds: 90}
