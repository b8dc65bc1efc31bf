cardforge: 1
players: [Red, Blue]
people: {Red: [Ana, Ben]}
deck: deck.yaml
seed: 5
board:
  spaces: 20
  bells:
    4: {forward: 4}
    10: {back: 7}
    15: start
rules:
  seconds: 90
  finish: bounce
  chain: false
  places: 2
  together: true
events:
  - {player: Red, roll: 6}
  - {player: Blue, roll: 5}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 6}
  - {player: Blue, roll: 1}
  - {player: Red, card: failed}
  - {player: Blue, card: solved}
  - {player: Red, roll: 2}
  - {player: Blue, roll: 3}
  - {player: Red, card: solved}
  - {lesson: over}
