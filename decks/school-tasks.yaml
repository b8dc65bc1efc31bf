# What schools ask with sticks: bundles and boxes, fractions, angles, names, fences and symmetry.
cardforge: 1
title: School Tasks
translations:
  fil: {title: Mga Gawain sa Paaralan}
cards:
  - title: Tens and ones
    piles: 34
    ask: sticks
    hint: Count the three bundles by tens. Then count on the single sticks, one by one.
    translations:
      fil:
        title: Sampuan at isahan
        hint: Bilangin nang sampu-sampu ang tatlong bigkis. Saka isa-isang idagdag ang mga natira.
  - title: Make a new ten
    piles: 17+5
    ask: sticks
    hint: How many of the 5 sticks do the 7 single sticks need to make a bundle?
    translations:
      fil:
        title: Bumuo ng bagong sampu
        hint: Ilan sa 5 palito ang kailangan ng 7 para makabuo ng isang bigkis?
  - title: Open a bundle
    piles: 23-7
    ask: sticks
    hint: Take the 3 single sticks first. How many of the 7 must come out of a bundle?
    translations:
      fil:
        title: Kalasin ang bigkis
        hint: Kunin muna ang 3 palitong walang tali. Ilan sa 7 ang kukunin pa sa bigkis?
  - title: Up to ten
    piles: "6+?=10"
    ask: box
    hint: Hold up 6 of your fingers. How many are still down?
    translations:
      fil:
        title: Hanggang sampu
        hint: Itaas ang 6 mong daliri. Ilan pa ang nakababa?
  - title: Some went away
    piles: "15-?=9"
    ask: box
    hint: From 15, go down to 10 first, and then to 9. How many went in all?
    translations:
      fil:
        title: May nawala
        hint: Mula 15, bumaba muna sa 10, saka sa 9. Ilan lahat ang nawala?
  - title: Three equal boxes
    piles: "?+?+?+2=20"
    ask: box
    hint: Take 2 sticks off the 20. The three boxes share the rest.
    translations:
      fil:
        title: Tatlong magkaparehong kahon
        hint: Bawasan ng 2 ang 20 palito. Paghahatian ng tatlong kahon ang matitira.
  - title: Boxes on both sides
    piles: "?+?+?+3=?+17"
    ask: box
    level: hard
    hint: Cover one box and 3 sticks on each side. What is left is still equal.
    translations:
      fil:
        title: Mga kahon sa magkabila
        hint: Takpan ang isang kahon at 3 palito sa bawat panig. Magkatumbas pa rin ang matitira.
  - title: Turn by turn
    repeat: square, triangle, square, triangle, square
    ask: next
    hint: Shape 5 is a square. What came after the other squares?
    translations:
      fil:
        title: Salitan
        hint: Parisukat ang hugis 5. Ano ang sumunod sa ibang parisukat?
  - title: A house and two trees
    repeat: house, triangle, triangle, house, triangle, triangle
    ask: {shape: 13}
    hint: Shapes 3 and 6 each end the part that repeats. Count on by threes until you are near 13.
    translations:
      fil:
        title: Bahay at dalawang puno
        hint: Dulo ng bahaging umuulit ang hugis 3 at 6. Bumilang nang tatlo-tatlo hanggang malapit na sa 13.
  - title: The window pane
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    shade: [[0.5, 0.5]]
    ask: fraction
    hint: Count all the panes of the window, the shaded one too.
    translations:
      fil:
        title: Salamin ng bintana
        hint: Bilangin ang lahat ng salamin ng bintana, pati ang may kulay.
  - title: Two slices
    figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    shade: [[1, 0.29], [1, 1.44]]
    ask: fraction
    hint: Imagine the two shaded slices side by side. How many such pairs fill the whole?
    translations:
      fil:
        title: Dalawang hiwa
        hint: Isiping magkatabi ang dalawang hiwang may kulay. Ilang ganyang pares ang pupuno sa buo?
  - title: Three parts, not equal
    figure: |
      +--+--+--+--+
      |     |     |
      +--+--+     +
      |     |     |
      +--+--+--+--+
    shade: [[0.5, 0.5], [1.5, 0.5]]
    ask: fraction
    hint: The part on the right is too big to count as one. Cut it to match the shaded part.
    translations:
      fil:
        title: Tatlong bahaging di-pantay
        hint: Mas malaki ang bahagi sa kanan. Hatiin ito para maging kasinlaki ng bahaging may kulay.
  - title: Round the boot
    polygon: {sides: [3, 3, 1, 2, 2, 1], angles: [90, 90, 90, 270]}
    ask: sides
    level: easy
    hint: Start at the toe and walk round the boot. Don’t miss the short side at the top.
    translations:
      fil:
        title: Paikot sa bota
        hint: Magsimula sa dulo ng bota at umikot. Huwag kalimutan ang maikling gilid sa itaas.
  - title: The nipa hut
    polygon: house
    ask: right-angles
    hint: Try the corner of a page at the floor of the hut, then all round its roof.
    translations:
      fil:
        title: Ang bahay-kubo
        hint: Isukat ang kanto ng papel sa may sahig ng kubo, saka sa mga kanto ng bubong.
  - title: The upturned boat
    polygon: 4-2-2-2
    ask: obtuse-angles
    hint: Compare the boat’s top corners with its bottom ones. Which open wider?
    translations:
      fil:
        title: Ang nakataob na bangka
        hint: Ihambing ang mga kanto ng bangka sa itaas at sa ibaba. Alin ang mas nakabuka?
  - title: The honeycomb
    polygon: hexagon
    ask: parallel-pairs
    hint: The top side runs the same way as the bottom. Has each slanting side a partner?
    translations:
      fil:
        title: Ang bahay-pukyutan
        hint: Iisa ang direksiyon ng gilid sa itaas at sa ibaba. May kapares ba ang bawat pahilis na gilid?
  - title: The sail
    polygon: 2-3-3
    ask: name
    hint: Count the sticks on the sail’s left, right and bottom. How many sides match?
    translations:
      fil:
        title: Ang layag
        hint: Bilangin ang palito sa kaliwa, kanan at ibaba ng layag. Ilang gilid ang magkasinghaba?
  - title: Standing on a corner
    polygon: 2-2-2-2
    tilt: 45
    ask: name
    hint: Turn the card until the shape sits on a side. Now look at its corners.
    translations:
      fil:
        title: Nakatayo sa tulis
        hint: Ikutin ang kard hanggang nakalapat ang isang gilid ng hugis. Tingnan ngayon ang mga kanto.
  - title: Wire for the kite
    polygon: kite
    each_stick: 20 cm
    ask: perimeter
    hint: The kite has two short sides and two long ones. A long side is 40 cm.
    translations:
      fil:
        title: Alambre para sa saranggola
        hint: May dalawang maikli at dalawang mahabang gilid ang saranggola. 40 cm ang isang mahaba.
  - title: The L-shaped plot
    figure: |
      +--+--+--+
      |        |
      +     +--+
      |     |
      +--+--+
    each_stick: 2 m
    ask: area
    hint: One small square is 2 m long and 2 m wide, so it covers more than 2 m².
    translations:
      fil:
        title: Ang loteng hugis-L
        hint: 2 m ang haba at 2 m ang lapad ng maliit na parisukat, kaya higit sa 2 m² ang lawak nito.
  - title: The same perimeter
    heap: 16
    ask: rectangles
    hint: Lay a long, thin one with all 16. Each time it gets 1 wider, it gets 1 shorter.
    translations:
      fil:
        title: Iisang perimeter
        hint: Bumuo ng mahaba at makitid gamit ang 16. Tuwing lalapad ito nang 1, iikli rin nang 1.
  - title: The most room
    heap: 14
    ask: largest-area
    hint: With 14 sticks, a long, thin fence holds little. Try one that is nearly square.
    translations:
      fil:
        title: Ang pinakamalawak
        hint: Sa 14 na palito, kaunti ang kasya sa mahaba at makitid na bakod. Subukan ang halos parisukat.
  - title: Will they meet?
    heap: 9
    ask: triangles
    level: hard
    hint: Try a side of 5 sticks. Can the other 4 meet above it?
    translations:
      fil:
        title: Magtatagpo kaya?
        hint: Subukan ang gilid na may 5 palito. Magtatagpo ba sa ibabaw nito ang 4 na natira?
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
    hint: Seat one pupil at each outside stick. Only the two end tables seat three.
    translations:
      fil:
        title: Magkakadikit na mesa
        hint: Magpaupo ng isang mag-aaral sa bawat palito sa labas. Ang dalawang mesa lang sa dulo ang may tigtatlo.
  - title: The other half
    figure: |
      +--+
      |  |
      +  +--+
      |     |
      +--+--+
    add: 7
    goal: {mirror-line: {x: 2}}
    hint: The tall part is far from the line, so its twin must be far from it too.
    translations:
      fil:
        title: Ang kabilang kalahati
        hint: Malayo sa guhit ang mataas na bahagi, kaya dapat malayo rin ang katapat nito.
  - title: The hill by the lake
    figure: |
      . +---+
       /     \
      +---+---+
    add: 3
    goal: {mirror-line: {y: 0.87}}
    hint: Think of the line as the water’s edge. The flat hilltop shows deepest in the lake.
    translations:
      fil:
        title: Ang burol sa tabi ng lawa
        hint: Isiping gilid ng lawa ang guhit. Ang patag na tuktok ng burol ang pinakamalalim sa tubig.
  - title: One out of place
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    move: 1
    goal: {mirror-line: {x: 1}}
    hint: The top two squares match already. The bottom square must give up a side.
    translations:
      fil:
        title: Isang wala sa lugar
        hint: Magkatapat na ang dalawang parisukat sa itaas. Mababawasan ng gilid ang nasa ibaba.
