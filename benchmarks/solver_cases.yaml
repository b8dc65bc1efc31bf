# Puzzles that are hard to list in full. solver.py times each against a plain SAT encoding.
cardforge: 1
title: Hard to list
cards:
  - {id: sum-2, equation: 9863+5968=15839, move: 2}
  - {id: sum-3, equation: 9863+5968=15839, move: 3}
  - {id: roman-3, equation: XXVIII+XIV=LXII, move: 3}
  - id: fence-6
    source: a level of github.com/rzamm/matchstick-solver
    figure: |
      +--+--+--+--+
         |  |  |
      +--+--+--+--+
         |  |  |
      +--+--+--+--+
         |  |  |
      +--+--+--+--+
    move: 6
    goal: {squares: 6}
  - id: net-8
    source: a level of github.com/rzamm/matchstick-solver
    figure: |
      .  +  +  +
         |  |  |
      +--+--+--+--+
         |  |  |
      +--+--+--+--+
         |  |  |
      +--+--+--+--+
         |  |  |
         +  +  +
    move: 8
    goal: {squares: 5}
  - id: three-by-three-6
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 6
    goal: {squares: 5}
  - id: four-by-four-none
    figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
    remove: 9
    goal: {squares: 0}
  - id: pyramid-4
    figure: |
      .     +
           / \
          +---+
         / \ / \
        +---+---+
       / \ / \ / \
      +---+---+---+
    move: 4
    goal: {triangles: 7}
