cardforge: 1
title: Stored deck
translations: {fil: {title: Nakatagong deck}}
language: en
players: 3
allow: [no-tails]
include:
  - deck: deck.csv
cards:
  - {id: "010", title: No, equation: 6+4=4, move: 1, answer: 5+4=9, hint: Tails, source: Folk, seconds: 45}
  - {equation: VI+IV=XII, move: 1, level: hard, translations: {fil: {text: Itama ito.}}}
  - {equation: "508", move: 2, goal: {number: largest}}
  - {equation: 1+1=1, move: 1, text: Make a word., trick: It spells TEN.}
  - figure: &window |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 4
    goal: {squares: 3, equal: true}
  - {figure: *window, step: 0.5, tilt: 45, move: 2, goal: {squares: 7}}
  - sticks: [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
    step: 0.5
    coin: [0.5, 0.5]
    move: 2
    goal: {shape: same, coin: outside}
board: {spaces: 20, bells: {4: {forward: 4}, 10: {back: 7}, 15: start}}
rules: {seconds: 90, finish: bounce, chain: false, places: 2}
