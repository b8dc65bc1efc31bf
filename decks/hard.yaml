# For older pupils and puzzle clubs, with two minutes a card.
cardforge: 1
title: Matchstick Masters
translations: {fil: {title: Henyo sa Palito}}
cards:
  - equation: 9/6=98
    move: 2
    level: hard
  - equation: 92/1=74
    move: 3
    level: hard
  - equation: 11/2=3
    move: 2
    level: hard
  - equation: 8-8=73
    move: 3
    level: hard
  - equation: 1/7=4
    move: 2
    level: hard
  - title: The shrinking sum
    equation: 34+7=32
    move: 2
    level: hard
    translations: {fil: {title: Lumiliit na kabuuan}}
  - equation: 1x9=16
    move: 2
    level: hard
  - equation: 58+11=14
    move: 2
    level: hard
  - figure: |
      .  +--+
         |  |
         +--+
         |  |
      +--+--+
      |  |  |
      +--+--+--+
         |  |  |
         +--+--+
    move: 4
    goal: {squares: 4}
    level: hard
  - title: Twin peaks
    figure: |
      .   +   +
         / \ / \
        +   +   +
       /   / \   \
      +---+---+---+
         /     \
        +---+---+
    remove: 8
    goal: {triangles: 2}
    level: hard
    translations: {fil: {title: Kambal na bundok}}
  - title: The lightning
    figure: |
      .       +
             / \
            +---+
           / \ /
          +---+
         / \ / \
        +---+---+
       / \ /
      +---+
    move: 4
    goal: {turn: 180}
    level: hard
    translations: {fil: {title: Ang kidlat}}
  - title: Big and small squares
    figure: |
      +--+--+--+--+
      |     |     |
      +     +     +
      |     |     |
      +--+--+--+--+
         |  |  |
         +--+--+
    move: 4
    goal: {squares: 2}
    level: hard
    translations: {fil: {title: Malalaki at maliliit}}
  - figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
       \ / \ /
        +   +
    move: 3
    goal: {triangles: 5}
    level: hard
  - title: The cone
    figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 4
    goal: {turn: 60}
    level: hard
    translations: {fil: {title: Ang apa}}
  - figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
         |  |  |
         +--+--+
    remove: 7
    goal: {squares: 2}
    level: hard
  - figure: |
      .   +---+---+
           \     /
            +---+
           / \ /
      +---+---+
       \   \ /
        +   +
         \ /
          +
    move: 3
    goal: {triangles: 7}
    level: hard
  - title: The trophy
    figure: |
      +--+  +--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
         |  |
         +--+
    move: 4
    goal: {turn: 180}
    level: hard
    translations: {fil: {title: Ang tropeo}}
  - title: The arch
    figure: |
      .  +--+--+
         |  |  |
      +--+--+--+--+
      |  |     |  |
      +--+     +--+
    move: 4
    goal: {squares: 3}
    level: hard
    translations: {fil: {title: Ang arko}}
  - title: The rocket
    figure: |
      .     +
           / \
          +---+
         / \ / \
        +---+---+
       / \     / \
      +---+   +---+
    move: 4
    goal: {triangles: 3}
    level: hard
    translations: {fil: {title: Ang raket}}
  - figure: |
      .     +
           / \
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
           \ /
            +
    move: 4
    goal: {turn: 60}
    level: hard
rules: {seconds: 120}
