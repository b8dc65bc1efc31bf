# Digits and Roman numerals, with all four operations.
cardforge: 1
title: Matchstick Equations
translations: {fil: {title: Mga Ekwasyon sa Palito}}
cards:
  - title: Up and down
    equation: 8+1-3=7
    move: 1
    level: easy
    translations: {fil: {title: Akyat-baba}}
  - equation: 18-5=5
    remove: 1
    level: easy
  - title: Off by one
    equation: 12+9=20
    add: 1
    level: easy
    translations: {fil: {title: Isa ang diperensiya}}
  - title: Next-door numbers
    equation: 8-7=9
    move: 1
    level: easy
    translations: {fil: {title: Magkapitbahay}}
  - equation: 3x5=9
    move: 1
    level: easy
  - equation: 6=30x6
    remove: 2
    level: medium
  - equation: IV-I=II
    add: 1
    level: easy
  - equation: I+XX=XX
    add: 1
    level: easy
  - equation: XV=X+IV
    add: 1
    level: easy
  - equation: "698"
    move: 1
    goal: {number: largest}
    level: easy
  - equation: "503"
    move: 1
    goal: {number: largest}
    level: easy
  - equation: 8-4=9
    move: 2
    level: medium
  - equation: 41+18=56
    move: 1
    level: medium
  - equation: 5+37=39
    move: 2
    level: medium
  - title: Back to front
    equation: 7=5-1-1
    move: 1
    level: medium
    translations: {fil: {title: Una ang sagot}}
  - equation: 7x5=0
    move: 2
    level: medium
  - title: Three factors
    equation: 1=4x7x4
    move: 1
    level: medium
    translations: {fil: {title: Tatlong salik}}
  - equation: XVII-XIV=VI
    move: 2
    level: medium
  - equation: LIII=VI+II
    move: 2
    level: medium
  - equation: X-IX=X
    move: 2
    level: medium
  - equation: "268"
    move: 2
    goal: {number: largest}
    level: hard
  - equation: 98-45=17
    move: 2
    level: hard
    seconds: 90
  - equation: 36+4=57
    move: 2
    level: hard
    seconds: 90
  - title: The same number twice
    equation: 37+37=5
    move: 2
    level: hard
    seconds: 90
    translations: {fil: {title: Inulit na bilang}}
  - title: Near a hundred
    equation: 96+7=27
    move: 2
    level: hard
    seconds: 90
    translations: {fil: {title: Malapit sa sandaan}}
  - equation: 16/2=24
    move: 2
    level: hard
    seconds: 90
  - equation: 34/5=5
    move: 3
    level: hard
    seconds: 90
  - equation: XXXIV-XI=X
    move: 2
    level: hard
    seconds: 90
  - equation: XXIII-XLI=XX
    move: 2
    level: hard
    seconds: 90
  - equation: LXXV-XXI=I
    move: 2
    level: hard
    seconds: 90
