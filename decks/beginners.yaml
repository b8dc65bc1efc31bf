# Small numbers and few sticks, for young pupils.
cardforge: 1
title: First Matches
translations: {fil: {title: Unang mga Palito}}
cards:
  - equation: 1=3-1
    move: 1
    level: easy
  - equation: 8-1=2
    move: 1
    level: easy
  - equation: 2+3=6
    move: 1
    level: easy
  - equation: 3+0=5
    move: 1
    level: easy
  - equation: 3+2=4
    move: 1
    level: easy
  - equation: 7-3=5
    move: 1
    level: easy
  - equation: 9-3=9
    move: 1
    level: easy
  - equation: 2-2=1
    move: 1
    level: easy
  - equation: 5+9=5
    move: 1
    level: easy
  - equation: 8-2=2
    move: 1
    level: easy
  - equation: 3+2=7
    move: 1
    level: easy
  - equation: 2+1=8
    move: 1
    level: easy
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 2}
    level: easy
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 3, equal: true}
    level: easy
  - figure: |
      +--+--+
      |  |  |
      +--+--+
    add: 3
    goal: {squares: 3}
    level: easy
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |
      +--+
    remove: 3
    goal: {squares: 2}
    level: easy
  - figure: |
      . +---+
       / \ /
      +---+
       \ / \
        +---+
    remove: 3
    goal: {triangles: 2, equal: true}
    level: easy
  - figure: |
      +---+---+
       \ / \ / \
        +---+---+
    remove: 3
    goal: {triangles: 2, equal: true}
    level: easy
  - figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 2
    goal: {triangles: 4}
    level: easy
  - figure: |
      +---+---+
       \ / \ /
        +---+
    move: 2
    goal: {turn: 180}
    level: easy
rules: {seconds: 90}
