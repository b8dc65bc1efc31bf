# The Philippines: DepEd's MATATAG Mathematics curriculum, grades 1 to 10 (August 2023).
# docs/grades.md says which figures are the curriculum's and which are ours. Another country is a copy of this file.

# `largest` is the largest number that a card may show, and `usual` the largest on a generated one.
grades:
  1: {largest: 100, usual: 20, tables: [], moves: 2, sticks: 18}
  2: {largest: 1000, usual: 100, tables: [2, 3, 4, 5, 10], moves: 2, sticks: 30}
  3: {largest: 10000, usual: 100, tables: [2, 3, 4, 5, 6, 7, 8, 9, 10], moves: 3}
  4: {usual: 100, moves: 3}
  5: {usual: 500}
  6: {usual: 999}
  7: {usual: 999}
  8: {usual: 999}
  9: {usual: 999}
  10: {usual: 999}

# On these kinds each added stick has one plain place, so `moves` does not limit `add`.
any_additions: [mirror-line]

# The kinds of card that practise each topic. Equations with times or divide are `tables`, and others `sums`.
topics:
  sums: [equation, value, number]
  place-value: [bundles, tens-and-ones]
  missing-numbers: [boxes]
  tables: [equation]
  fractions: [fraction]
  roman-numerals: [roman]
  shapes: [squares, triangles, count-shapes, rectangles, rhombuses, shape, heap, count-sticks]
  polygons: [polygon, name-shape, fences, triangle-sides]
  turns: [turn]
  symmetry: [mirror, symmetry, mirror-line]
  perimeter-and-area: [find-perimeter, find-area, area, regions, largest-area]
  patterns: [pattern, repeat, pattern-measure]

# The grade from which a kind of card, or something on a card, may be met. All else is from grade 1.
from_grade:
  pattern: 2
  find-perimeter: 2
  number: 2
  fraction: 2
  perimeter-in-units: 2
  ask-shape: 2
  heap: 3
  value: 3
  find-area: 3
  area-in-units: 3
  symmetry: 3
  mirror-line: 3
  ask-parallel-pairs: 3
  equal-boxes: 3
  sums-on-both-sides: 3
  fences: 3
  regions: 4
  mirror: 4
  rhombuses: 4
  composite-perimeter: 4
  roman: 4
  order-of-operations: 4
  half-steps: 4
  ask-figure: 4
  ask-right-angles: 4
  ask-acute-angles: 4
  ask-obtuse-angles: 4
  exact-names: 4
  largest-area: 4
  pattern-measure: 4
  slanted-area: 5
  any-angle: 5
  fenced-triangles: 5
  triangle-sides: 5
  composite-area: 6
  area: 6
  below-zero: 7
  boxes-on-both-sides: 7
  ask-rule: 8
  far-growing-steps: 8

# The grades for which each bundled deck is meant. For a grade, the decks are offered in this order.
decks:
  grades-1-2: [1, 2]
  grades-3-4: [3, 4]
  grades-5-6: [5, 6]
  grades-7-10: [7, 10]
  beginners: [2, 4]
  classic: [4, 10]
  school-tasks: [3, 7]
  patterns: [6, 10]
  shapes: [5, 10]
  equations: [4, 10]
  big: [5, 10]
  hard: [7, 10]
