cardforge: 1
name: Friday
date: "2026-09-21"
players: [Red, Blue]
pupils: 12
deck: deck.yaml
seed: 3
board:
  spaces: 77
  bells:
    8: {forward: 4}
    15: {back: 7}
    23: {forward: 4}
    30: start
    38: {back: 7}
    46: {forward: 4}
    54: {back: 7}
    63: start
    71: {back: 7}
rules: {together: true}
paused: true
drawn:
  1: {id: "13", kind: heap, level: easy, limit: 60, puzzle: 950e29dab4, seconds: 40, hints: 0, rolls: 2, judged: 1790000080}
  2: {id: "6", kind: squares, level: medium, limit: 60, puzzle: 25573f7bad, seconds: 40, hints: 0, rolls: 2, judged: 1790000160}
  3: {id: "10", kind: shape, level: medium, limit: 60, puzzle: c237cdff95, seconds: 40, hints: 0, rolls: 2, judged: 1790000240}
  4: {id: "16", kind: trick, level: hard, limit: 60, puzzle: f2d27d237e, seconds: 40, hints: 0, rolls: 2, judged: 1790000320}
  5: {id: "8", kind: squares, level: hard, limit: 60, puzzle: e744e60c3b, seconds: 40, hints: 1, rolls: 2, judged: 1790000400}
  6: {id: "15", kind: pattern, level: easy, limit: 60, puzzle: a88940d982, seconds: 40, hints: 0, rolls: 2, judged: 1790000480}
  7: {id: "5", kind: roman, level: hard, limit: 60, puzzle: 9e0e6f0f7f, seconds: 40, hints: 0, rolls: 2, judged: 1790000560}
  8: {id: "4", kind: value, level: easy, limit: 60, puzzle: 6f313994bb, seconds: 40, hints: 0, rolls: 2, judged: 1790000640}
  9: {id: "7", kind: squares, level: medium, limit: 60, puzzle: 7f19636c16, seconds: 40, hints: 0, rolls: 2, judged: 1790000720}
  10: {id: "12", kind: shape, level: easy, limit: 60, puzzle: 6bd9d6cedb, seconds: 40, hints: 1, rolls: 2, judged: 1790000800}
  11: {id: sum, kind: equation, level: easy, limit: 60, puzzle: 7d46a5584a, seconds: 40, hints: 0, rolls: 2, judged: 1790000880}
  12: {id: "2", kind: equation, level: medium, limit: 45, puzzle: 92f99f49b2, seconds: 40, hints: 0, rolls: 2, judged: 1790000960}
  13: {id: "9", kind: regions, level: easy, limit: 60, puzzle: cac73d5dec, seconds: 40, hints: 0, rolls: 2, judged: 1790001040}
  14: {id: "3", kind: equation, level: easy, limit: 60, puzzle: 30a1fb7e9e, seconds: 40, hints: 0, rolls: 2, judged: 1790001120}
  15: {id: "14", kind: count-shapes, level: easy, limit: 60, puzzle: 7351b0824f, seconds: 40, hints: 1, rolls: 2, judged: 1790001200}
  16: {id: "11", kind: turn, level: medium, limit: 60, puzzle: 414cda372b, seconds: 40, hints: 1, marks: [Blue], rolls: 2}
events:
  - {player: Red, roll: 4}
  - {player: Blue, roll: 1}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 1}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 2}
  - {player: Blue, roll: 4}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 5}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 4}
  - {player: Blue, roll: 4}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 4}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 1}
  - {player: Blue, roll: 1}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 4}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 1}
  - {player: Blue, roll: 5}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 4}
  - {player: Blue, roll: 2}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 2}
  - {player: Blue, roll: 6}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Red, roll: 2}
  - {player: Blue, roll: 1}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 6}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 5}
  - {player: Red, roll: 1}
  - {player: Blue, roll: 6}
  - {player: Red, card: failed}
  - {player: Blue, card: failed}
  - {player: Red, roll: 4}
  - {player: Blue, roll: 3}
  - {player: Red, card: solved}
  - {player: Blue, card: failed}
  - {player: Red, roll: 3}
  - {player: Blue, roll: 6}
