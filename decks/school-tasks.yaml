# What schools ask with sticks: bundles and boxes, fractions, angles, names, fences and symmetry.
cardforge: 1
title: School Tasks
translations:
  fil: {title: Mga Gawain sa Paaralan}
cards:
  - title: Three bundles and some
    piles: 34
    ask: sticks
    translations:
      fil: {title: Tatlong bigkis at ilan pa}
  - title: Make a new ten
    piles: 17+5
    ask: sticks
    translations:
      fil: {title: Bumuo ng bagong sampu}
  - title: Open a bundle
    piles: 23-7
    ask: sticks
    translations:
      fil: {title: Kalasin ang bigkis}
  - title: Up to ten
    piles: "6+?=10"
    ask: box
    translations:
      fil: {title: Hanggang sampu}
  - title: Some went away
    piles: "15-?=9"
    ask: box
    translations:
      fil: {title: May nawala}
  - title: Three equal boxes
    piles: "?+?+?+2=20"
    ask: box
    translations:
      fil: {title: Tatlong magkaparehong kahon}
  - title: Boxes on both sides
    piles: "?+?+?+3=?+17"
    ask: box
    translations:
      fil: {title: Mga kahon sa magkabila}
  - title: Turn by turn
    repeat: square, triangle, square, triangle, square
    ask: next
    translations:
      fil: {title: Salitan}
  - title: A house and two trees
    repeat: house, triangle, triangle, house, triangle, triangle
    ask: {shape: 13}
    translations:
      fil: {title: Bahay at dalawang puno}
  - title: The window pane
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    shade: [[0.5, 0.5]]
    ask: fraction
    translations:
      fil: {title: Salamin ng bintana}
  - title: Two slices
    figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    shade: [[1, 0.29], [1, 1.44]]
    ask: fraction
    translations:
      fil: {title: Dalawang hiwa}
  - title: Three plots, not equal
    figure: |
      +--+--+--+--+
      |     |     |
      +--+--+     +
      |     |     |
      +--+--+--+--+
    shade: [[0.5, 0.5], [1.5, 0.5]]
    ask: fraction
    translations:
      fil: {title: Tatlong loteng di-pantay}
  - title: Round the boot
    polygon: {sides: [3, 3, 1, 2, 2, 1], angles: [90, 90, 90, 270]}
    ask: sides
    translations:
      fil: {title: Paikot sa bota}
  - title: The nipa hut
    polygon: house
    ask: right-angles
    translations:
      fil: {title: Ang bahay-kubo}
  - title: The upturned boat
    polygon: 4-2-2-2
    ask: obtuse-angles
    translations:
      fil: {title: Ang nakataob na bangka}
  - title: The honeycomb cell
    polygon: hexagon
    ask: parallel-pairs
    translations:
      fil: {title: Ang bahay-pukyutan}
  - title: The sail
    polygon: 2-3-3
    ask: name
    translations:
      fil: {title: Ang layag}
  - title: Standing on a corner
    polygon: 2-2-2-2
    tilt: 45
    ask: name
    translations:
      fil: {title: Nakatayo sa sulok}
  - title: Wire for the kite
    polygon: kite
    each_stick: 20 cm
    ask: perimeter
    translations:
      fil: {title: Alambre para sa saranggola}
  - title: The school garden
    figure: |
      +--+--+--+
      |        |
      +     +--+
      |     |
      +--+--+
    each_stick: 2 m
    ask: area
    translations:
      fil: {title: Ang hardin ng paaralan}
  - title: Pens for the goat
    heap: 16
    ask: rectangles
    translations:
      fil: {title: Kulungan ng kambing}
  - title: Room for the carabao
    heap: 14
    ask: largest-area
    translations:
      fil: {title: Pastulan ng kalabaw}
  - title: Will they meet?
    heap: 9
    ask: triangles
    translations:
      fil: {title: "Magtatagpo kaya?"}
  - title: Tables in a row
    pattern:
      - |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: {perimeter: 8}
    translations:
      fil: {title: Magkakadikit na mesa}
  - title: The other wing
    figure: |
      +--+
      |  |
      +  +--+
      |     |
      +--+--+
    add: 7
    goal: {mirror-line: {x: 2}}
    translations:
      fil: {title: Ang kabilang pakpak}
  - title: The boat and its reflection
    figure: |
      . +---+
       /     \
      +---+---+
    add: 3
    goal: {mirror-line: {y: 0.87}}
    translations:
      fil: {title: Ang bangka at repleksiyon nito}
  - title: One out of place
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    move: 1
    goal: {mirror-line: {x: 1}}
    translations:
      fil: {title: Isang wala sa lugar}
