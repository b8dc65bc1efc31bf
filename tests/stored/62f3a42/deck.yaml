cardforge: 1
title: Every kind
author: Grade 4
cards:
  - {id: sum, title: "Niño's sum", equation: 6+4=4, move: 1, answer: 0+4=4, hint: Look left}
  - {equation: 1+2=7, move: 1, allow: [leading-minus, leading-plus], seconds: 45}
  - {equation: 9+3=5, move: 1, digits: {7: abcf, 6: cdefg}}
  - {equation: 3+4, add: 1, goal: {value: 13}}
  - {equation: VI+I=V, move: 1, level: hard}
  - figure: &window |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 2}
    tilt: 45
    answer: |
      +--+--+
      |  |  |
      +--+  +
      |     |
      +--+--+
  - {figure: *window, move: 3, goal: {squares: 3, equal: true}, tilt: 0}
  - {figure: *window, move: 2, goal: {squares: 7}, step: 0.5}
  - {figure: *window, remove: 2, goal: {regions: [2, 2]}}
  - sticks: &glass [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
    coin: [0.5, 0.5]
    coin_look: cherry
    step: 0.5
    move: 2
    goal: {shape: same, coin: outside}
  - {sticks: *glass, coin: [0.5, 0.5], step: 0.5, move: 2, goal: {turn: 180}}
  - {sticks: [[0, 0, 1, 0], [0, 0, 0, 1]], move: 1, goal: {shape: [[0, 0, 1, 0], [1, 0, 2, 0]]}}
  - {heap: 5, goal: {triangles: 2}}
  - {figure: *window, ask: squares, answer: 5}
  - pattern: ["+--+", "+--+--+", "+--+--+--+"]
    ask: {sticks: 10}
  - {equation: 1=2, trick: Cover the 2., text: Make it true.}
