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

# The lessons' topics that are not among those. A card is on one if it has any of these marks. A card's marks are its
# kind, its topic, what `from_grade` would call it, its grid, and the form of its piles.
lesson_topics:
  tens-and-ones: [place-value]
  missing-addends: ["n+?=n", "?+n=n", "n=n+?"]
  repeating-patterns: [repeat]
  equal-groups: [tables]
  growing-patterns: [pattern]
  area: [ask-area, area, largest-area, regions]
  perimeter: [ask-perimeter]
  angles: [ask-right-angles, ask-acute-angles, ask-obtuse-angles]
  same-perimeter: [area, largest-area, fenced-rectangles]
  triangles: [triangle-sides, fenced-triangles, triangle-names]
  equations: [boxes]
  sequences: [pattern]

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

# What a game day is dealt: by topic, each sort of card that is worth setting, and in which grades.
#   share   about how many of 20 cards it gives (default 1). With 0, it is dealt only where its topic is chosen
#   ask, lengths, equal   the question that a new start is given, what its sticks stand for, and `equal` in its goal
#   forms   of the answer to an equation, or of the piles; n is any number
#   fixed_equals   the = stays where it is
#   needs, avoids   marks, as above
#   moves, sticks   how many change, and how many there are
#   number  the largest in the answer, or in the piles
#   asked   the number in the goal, or the figure that is asked about
game_days:
  sums:
    - {grades: 1, share: 2.5, kind: equation, level: easy, forms: [n+n=n], fixed_equals: true, number: 11..20, moves: 1, sticks: 1..25}
    - {grades: 1, share: 2, kind: equation, level: easy, forms: [n+n=n, n-n=n], fixed_equals: true, number: 6..10, moves: 1, sticks: 1..22}
    - {grades: 1, share: 1, kind: equation, level: easy, forms: [n-n=n], fixed_equals: true, number: 11..20, moves: 1, sticks: 1..25}
    - {grades: 2, share: 2.5, kind: equation, level: easy, forms: [n+n=n], fixed_equals: true, number: 21..99, moves: 1, sticks: 1..28}
    - {grades: 2, share: 2, kind: equation, level: easy, forms: [n-n=n], fixed_equals: true, number: 21..99, moves: 1, sticks: 1..28}
    - {grades: 3, share: 2, kind: equation, forms: [n+n=n, n-n=n], number: 40..99, moves: 1, sticks: 1..30}
    - {grades: 3, kind: number, number: 100..9999, moves: 1}
    - {grades: 4, kind: equation, forms: [n+n=n, n-n=n], number: 100..400, moves: 1, sticks: 1..30}
    - {grades: 4..5, share: 0.5, kind: number, number: 1000..99999, moves: 2, sticks: 1..26}
    - {grades: 5..6, kind: equation, forms: [n+n-n=n, n-n+n=n, n+n+n=n], number: 12..40, moves: 1, sticks: 1..30}
    - {grades: 6..10, kind: equation, forms: [n+n=n, n-n=n], number: 20..99, moves: 2, sticks: 1..30}
    - {grades: 7..10, share: 0.5, kind: number, number: 1000..99999, moves: 2..3, sticks: 1..26}
  tables:
    - {grades: 2, share: 3, kind: equation, level: easy, forms: [nxn=n], fixed_equals: true, number: 6..50, moves: 1, sticks: 1..28}
    - {grades: 2, share: 0, kind: equation, forms: [nxn=n], fixed_equals: true, number: 6..50, moves: 1, sticks: 1..28}
    - {grades: 3, share: 3, kind: equation, forms: [nxn=n], number: 18..90, moves: 1, sticks: 1..30}
    - {grades: 3, share: 2, kind: equation, forms: [n/n=n], number: 12..90, moves: 1, sticks: 1..30}
    - {grades: 4, share: 2, kind: equation, forms: [nxn=n, n/n=n], number: 36..144, moves: 1, sticks: 1..30}
    - {grades: 4, share: 1.5, kind: equation, forms: [nxn+n=n, nxn-n=n], number: 8..40, moves: 1, sticks: 1..30}
    - {grades: 5..6, share: 2, kind: equation, forms: [nxn+n=n, nxn-n=n, n/n+n=n, n/n-n=n], number: 12..60, moves: 1, sticks: 1..30}
    - {grades: 5..6, share: 1.5, kind: equation, forms: [nxn=n, n/n=n], number: 48..200, moves: 1, sticks: 1..30}
    - {grades: 8..10, kind: equation, forms: [nxn=n, n/n=n], number: 24..81, moves: 2, sticks: 1..30}
    - {grades: 7..10, share: 2, kind: equation, forms: [nxn+n=n, nxn-n=n, n/n+n=n, n/n-n=n], number: 16..80, moves: 1, sticks: 1..30}
  roman-numerals:
    - {grades: 4, kind: roman, forms: [n+n=n, n-n=n], number: 6..20, moves: 1, sticks: 1..20}
    - {grades: 5..6, share: 0.7, kind: roman, forms: [n+n=n, n-n=n], number: 14..60, moves: 1, sticks: 1..24}
  place-value:
    - {grades: 1, kind: bundles, forms: [n], number: 21..99}
    - {grades: 1, share: 1.5, kind: tens-and-ones, forms: [n, ""], number: 1..69}
    - {grades: 1, kind: bundles, forms: [n+n], number: 14..49}
    - {grades: 2, share: 1.5, kind: bundles, forms: [n+n, n-n], number: 31..79}
    - {grades: 2, share: 0.5, kind: tens-and-ones, forms: [n+n], number: 31..79}
  missing-numbers:
    - {grades: 1, share: 2.5, kind: boxes, forms: ["n+?=n", "?+n=n", "n=n+?"], number: 8..20}
    - {grades: 2, kind: boxes, forms: ["n+?=n", "?+n=n", "n=n+?"], number: 21..50}
    - {grades: 2, kind: boxes, forms: ["n-?=n", "?-n=n"], number: 11..35}
    - {grades: 3, share: 0.7, kind: boxes, forms: ["?+?+?=n", "?+?+?+?=n", "?+?+n=n"], number: 12..40}
    - {grades: 3..4, share: 0.7, kind: boxes, forms: ["n+n=?+n"], number: 15..50}
    - {grades: 4..6, share: 0.8, kind: boxes, forms: ["?+?+?+n=n", "?+?+?+?+n=n"], number: 16..45}
    - {grades: 7..10, share: 2, kind: boxes, forms: ["?+?+?+n=?+n", "?+?+?+?+n=?+n", "?+?+n=?+n"], number: 10..40}
    - {grades: 7, kind: boxes, forms: ["?+?+n=n", "?+?+?+n=n", "?+?+?+?+n=n"], number: 17..45}
  fractions:
    - {grades: 2, kind: fraction, level: easy, sticks: 7..19}
    - {grades: 2, share: 0, kind: fraction, sticks: 7..20, number: 2..8}
    - {grades: 3..4, share: 1.3, kind: fraction, level: medium, sticks: 10..28}
    - {grades: 5..6, share: 0.5, kind: fraction, sticks: 14..31, number: 8..12}
    - {grades: 5..6, share: 0, kind: fraction, number: 5..12}
  shapes:
    - {grades: 1..2, kind: squares, level: easy, equal: true, moves: 1..2, sticks: 7..18, asked: 2..5}
    - {grades: 1..2, kind: triangles, level: easy, equal: true, moves: 1..2, sticks: 5..12, asked: 2..5}
    - {grades: 3, share: 1.5, kind: squares, moves: 2, sticks: 10..18, asked: 2..6}
    - {grades: 4, share: 1.5, kind: squares, moves: 2..3, sticks: 10..17, asked: 2..6}
    - {grades: 3..4, kind: triangles, level: easy, moves: 2..3, sticks: 9..16, asked: 2..6}
    - {grades: 3..4, share: 0.7, kind: count-shapes, avoids: [ask-rectangles, ask-rhombuses], number: 5..10}
    - {grades: 5..6, share: 1.5, kind: squares, level: medium, moves: 2..3, sticks: 12..20, asked: 2..7}
    - {grades: 5..6, kind: triangles, level: medium, moves: 2..3, sticks: 11..20, asked: 2..7}
    - {grades: 5..6, kind: count-shapes, number: 9..16}
    - {grades: 7..10, share: 2, kind: squares, moves: 3, sticks: 12..20, asked: 2..8}
    - {grades: 7..10, share: 1.5, kind: triangles, moves: 3, sticks: 12..20, asked: 2..8}
    - {grades: 7..10, kind: count-shapes, number: 13..20}
  polygons:
    - {grades: 1..2, kind: polygon, ask: sides, sticks: 6..14, number: 3..6}
    - {grades: 3, kind: polygon, ask: parallel-pairs, sticks: 6..16, number: 1..3}
    - {grades: 3, share: 0, kind: polygon, ask: sides, number: 5..10}
    - {grades: 4, share: 0.5, kind: polygon, ask: right-angles, sticks: 5..18, number: 1..3}
    - {grades: 4, share: 0.6, kind: polygon, ask: acute-angles, sticks: 5..18, number: 1..5}
    - {grades: 4, share: 0.6, kind: polygon, ask: obtuse-angles, sticks: 5..18, number: 1..5}
    - {grades: 4..5, share: 1.2, kind: name-shape, needs: [exact-names], sticks: 5..14}
    - {grades: 5..6, share: 0.4, kind: fences, needs: [fenced-rectangles], sticks: 10..24}
    - {grades: 6, share: 1.3, kind: triangle-sides, level: medium, sticks: 10..22}
    - {grades: 6, share: 0, kind: triangle-sides, sticks: 7..24}
    - {grades: 7..10, share: 0, kind: triangle-sides, sticks: 7..24}
    - {grades: 6..10, share: 0.4, kind: fences, needs: [fenced-triangles], sticks: 7..14}
    - {grades: 6, share: 0, kind: name-shape, needs: [triangle-names]}
    - {grades: 7, kind: name-shape, needs: [exact-names], avoids: [triangle-names]}
    - {grades: 7..10, share: 0, kind: polygon, level: medium, avoids: [ask-sides]}
  turns:
    - {grades: 1..2, share: 0.5, kind: turn, level: easy, moves: 1..2, sticks: 4..9}
    - {grades: 3..4, share: 0.7, kind: turn, avoids: [any-angle], moves: 2, sticks: 7..14}
    - {grades: 3..4, share: 0, kind: turn, avoids: [any-angle], moves: 3, sticks: 9..14}
    - {grades: 5..6, share: 0.7, kind: turn, needs: [any-angle], moves: 2..3, sticks: 7..15}
    - {grades: 5..10, share: 0.5, kind: turn, avoids: [any-angle], moves: 3, sticks: 9..16}
    - {grades: 5..10, share: 0, kind: turn, moves: 2..4, sticks: 9..18}
  symmetry:
    - {grades: 3, share: 1.5, kind: mirror-line, needs: [square-grid], moves: 2..4, sticks: 10..20}
    - {grades: 3, kind: symmetry, needs: [square-grid], sticks: 7..18}
    - {grades: 3, share: 0, kind: mirror-line, moves: 2..6, sticks: 8..22}
    - {grades: 4, kind: symmetry, sticks: 7..18, number: 0..4}
    - {grades: 4, share: 0.7, kind: mirror-line, moves: 4..6, sticks: 12..22}
    - {grades: 4..6, share: 0.8, kind: mirror, moves: 2..3, sticks: 8..16}
    - {grades: 5..6, share: 0, kind: symmetry, level: medium}
    - {grades: 7..10, share: 0.7, kind: mirror, moves: 3..4, sticks: 10..18}
  perimeter-and-area:
    - {grades: 2, share: 2, kind: find-perimeter, ask: perimeter, lengths: ["", 2 m, 5 cm], sticks: 8..24, number: 8..60}
    - {grades: 3, share: 2.5, kind: find-area, ask: area, lengths: ["", 1 m, 1 cm, 2 m], number: 8..54}
    - {grades: 3, share: 0.7, kind: find-perimeter, ask: perimeter, lengths: [2 m, 3 m, 4 cm], number: 20..100}
    - {grades: 4, share: 2.5, kind: find-perimeter, ask: perimeter, lengths: ["", 2 m, 5 cm], needs: [composite-perimeter, square-grid], avoids: [several-outlines], sticks: 12..28, number: 12..120}
    - {grades: 4..5, share: 0, kind: find-perimeter, ask: perimeter, lengths: [3 m, 4 cm, 10 m], needs: [composite-perimeter], avoids: [several-outlines], sticks: 8..24}
    - {grades: 4, share: 0.7, kind: find-area, ask: area, lengths: [2 m, 2 cm, 3 m, 10 m], number: 24..200}
    - {grades: 4..5, share: 0.5, kind: regions, moves: 2..4, sticks: 10..22}
    - {grades: 5, share: 2, kind: find-area, ask: area, needs: [slanted-area], number: 4..24}
    - {grades: 5, kind: find-perimeter, ask: perimeter, lengths: [3 m, 4 cm, 6 m, 12 cm], needs: [composite-perimeter], avoids: [several-outlines], sticks: 10..22, number: 28..200}
    - {grades: 5..7, share: 0.5, kind: largest-area, ask: largest-area, lengths: ["", 1 m, 2 m], sticks: 10..30}
    - {grades: 6, share: 2, kind: find-area, ask: area, lengths: [2 m, 3 m, 5 cm], needs: [composite-area], avoids: [several-outlines], sticks: 10..28, number: 20..250}
    - {grades: 6, share: 1.2, kind: area, moves: 2..3, sticks: 10..16}
    - {grades: 7..10, kind: area, moves: 3..4, sticks: 10..18}
    - {grades: 7..10, share: 0.5, kind: regions, moves: 3..5, sticks: 12..24}
  patterns:
    - {grades: 1, share: 2, kind: repeat, needs: [ask-next]}
    - {grades: 2, share: 0.7, kind: repeat, ask: shape, asked: 10..14}
    - {grades: 2, share: 1.5, kind: pattern, ask: sticks, asked: 4..6, number: 9..30}
    - {grades: 3, share: 1.3, kind: pattern, ask: sticks, asked: 6..9, number: 20..60}
    - {grades: 4..5, kind: pattern, ask: sticks, asked: 10..12, number: 25..100, sticks: 12..45}
    - {grades: 5..7, share: 0.8, kind: pattern, needs: [ask-figure], number: 6..120, sticks: 12..45}
    - {grades: 6..7, kind: pattern, ask: sticks, asked: 20..21, sticks: 12..50}
    - {grades: 8..10, share: 3, kind: pattern, ask: rule, avoids: [growing-steps], sticks: 12..50}
    - {grades: 8..10, kind: pattern, needs: [ask-figure], level: hard, avoids: [growing-steps], sticks: 12..50}
    - {grades: 4..5, share: 0.3, kind: pattern-measure, ask: perimeter, asked: 5..6, avoids: [several-outlines], sticks: 12..40}
    - {grades: 6..10, share: 0.7, kind: pattern-measure, ask: perimeter, asked: 10..12, avoids: [several-outlines], sticks: 12..50}
    - {grades: 8..10, share: 0.7, kind: pattern-measure, ask: area, asked: 10..12, number: 20..200, sticks: 12..60}
