# Fitted to 20 minutes for 6 players together: 48 spaces, 6 bells.
# Half the games end within 16.2 minutes, and 9 in 10 within 20.0.
# 16 cards avoid repeats in 9 games in 10; this deck has 16.
# This assumes that 60% of cards are solved; every card runs its full time; and each card adds 15 s of handling.
cardforge: 1
title: Every kind
author: Grade 4
minutes: 20
players: 6
cards:
  - id: sum
    title: Niño's sum
    equation: 6+4=4
    move: 1
    answer: 0+4=4
    hint: Look left
  - equation: 1+2=7
    move: 1
    allow: [leading-minus, leading-plus]
    seconds: 45
  - equation: 9+3=5
    move: 1
    digits: {6: cdefg, 7: abcf}
  - equation: 3+4
    add: 1
    goal: {value: 13}
  - equation: VI+I=V
    move: 1
    level: hard
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    tilt: 45
    remove: 2
    goal: {squares: 2}
    answer: |
      +--+--+
      |  |  |
      +--+  +
      |     |
      +--+--+
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {squares: 3, equal: true}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    step: 0.5
    move: 2
    goal: {squares: 7}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {regions: [2, 2]}
  - sticks: [[0, 0, 0, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2], [1, 0, 1, 1]]
    step: 0.5
    coin: [0.5, 0.5]
    coin_look: cherry
    move: 2
    goal: {shape: same, coin: outside}
  - sticks: [[0, 0, 0, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2], [1, 0, 1, 1]]
    step: 0.5
    coin: [0.5, 0.5]
    move: 2
    goal: {turn: 180}
  - figure: |
      +--+
      |
      +
    move: 1
    goal:
      shape: |
        +--+--+
  - heap: 5
    goal: {triangles: 2}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: squares
    answer: "5"
  - pattern:
      - |
        +--+
      - |
        +--+--+
      - |
        +--+--+--+
    ask: {sticks: 10}
  - text: Make it true.
    equation: 1=2
    trick: Cover the 2.
board:
  spaces: 48
  bells:
    7: {forward: 4}
    13: {back: 7}
    20: start
    27: {forward: 4}
    33: {back: 7}
    41: {back: 7}
rules: {together: true}
# cardforge-cards fbb4d0d0b27e-fbb4d0d0b27e
# cardforge-seal d8eee24a09722fc1
