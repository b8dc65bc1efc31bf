# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 4
topic: shapes
also_called: [polygons, triangles, quadrilaterals, triangles and quadrilaterals, naming shapes, hugis, mga hugis, tatsulok, mga tatsulok]
name:
  en: Naming triangles and quadrilaterals
  fil: Pagpapangalan ng tatsulok at quadrilateral
title:
  en: Check it, then name it
  fil: Suriin muna bago pangalanan
objective:
  en: Name a triangle by its sides, and a quadrilateral by its sides and angles, however it is turned.
  fil: Mapangalanan ang tatsulok at quadrilateral ayon sa mga gilid at anggulo, paano man nakaikot.
idea:
  en: "A name tells which checks a shape passes: equal sides, parallel sides, right angles. Turning changes none of them, so it never changes the name. A shape can earn several names, and we give the one that tells most."
  fil: "Galing ang pangalan sa nasusuri: pantay na gilid, parallel na gilid, right angle. Hindi nagbabago ang mga ito kapag inikot. Kung marami ang pangalan, piliin ang pinakatiyak."
materials:
  en: A large paper square for you. Pupils test right angles with the corner of any page.
  fil: Malaking parisukat na papel para sa iyo. Kanto ng papel ang pansubok sa right angle.

# The first triangle has sides p, p and q. The square has side s, and is pushed over to `lean` degrees.
# `batch` picks the slips' shapes: the smaller ones, 0, come in the first four weeks.
with:
  p, q, s, turn, lean, batch:
    - [3, 2, 2, 45, 60, 0]
    - [4, 7, 3, 40, 50, 1]
    - [3, 5, 1, 45, 60, 0]
    - [6, 3, 4, 40, 50, 1]
    - [5, 2, 2, 40, 50, 1]
    - [4, 2, 3, 45, 60, 0]
    - [5, 7, 1, 40, 50, 1]
    - [5, 3, 4, 45, 60, 0]

review:
  - do:
      en: Lay a stick along the top of a book. Slide it down without turning it.
      fil: Ilapat ang palito sa itaas na gilid ng aklat. Iusog ito pababa nang hindi iniikot.
    say:
      en: It fits the bottom edge too. What do we call two such sides? And an angle that fits the corner of a page?
      fil: Lapat din ito sa ibabang gilid. Ano ang tawag sa ganitong dalawang gilid? At sa anggulong sakto sa kanto ng papel?
    hear:
      en: Parallel. A right angle.
      fil: Parallel po. Right angle po.
purpose:
  - do:
      en: Hold up the paper square, and have it named. Then turn it to stand on a corner.
      fil: Itaas ang parisukat na papel, at itanong ang pangalan. Saka ito patayuin sa isang kanto.
    say:
      en: Is it still a square? Hands up for yes. For no? Our eyes can fool us, so today we check a shape before we name it.
      fil: Parisukat pa rin ba ito? Sino ang oo? Sino ang hindi? Nalilinlang ang mata, kaya susuriin muna natin ang hugis bago pangalanan.

example:
  with:
    k, sharp: [[2, 54], [1, 72], [3, 54], [1, 42], [2, 32], [1, 32]]
    gem: {sides: [$k, $k, $k, $k], angles: [$sharp]}
  text:
    en: Check the sides and corners. Then name the shape.
    fil: Suriin ang mga gilid at kanto. Saka pangalanan ang hugis.
  polygon: $gem
  tilt: $(sharp//2)
  ask: name
  answer: rhombus
  board:
    - figure: {walk: E2 SW2 NW2}
      caption:
        en: "TRIANGLE: equal sides?\nAll 3: equilateral\nJust 2: isosceles\nNone: scalene"
        fil: "TATSULOK: ilan ang pantay?\nLahat: equilateral\n2 lang: isosceles\nWala: scalene"
    - figure: {walk: E3 NW1 W2 SW1}
      dark: {walk: E3 nw1 W2}
      caption:
        en: "QUADRILATERAL: 4 sides\nHow many parallel pairs?\n1 pair: trapezoid\n2 pairs: parallelogram"
        fil: "QUADRILATERAL: 4 na gilid\nIlang pares ang parallel?\n1: trapesoid\n2: paralelogramo"
    - polygon: $gem
      tilt: $(sharp//2)
      caption:
        en: "2 pairs? Check for more.\n4 right angles: rectangle\n4 equal sides: rhombus\nBoth: square"
        fil: "2 pares? Suriin pa.\n4 na right angle: parihaba\n4 na pantay na gilid: rombus\nPareho: parisukat"
  script:
    - do:
        en: Keep these names chalked up until the slips are in, even if you use slides.
        fil: Iwan sa pisara ang mga pangalan hanggang maipasa ang mga slip, kahit may mga slide.
      say:
        en: Count the sticks in each side of the triangle. Which name is it?
        fil: Bilangin ang palito sa bawat gilid ng tatsulok. Alin ang pangalan nito?
      hear: "2, 2, 2: equilateral"
    - do:
        en: Slide a stick across the second shape, from each side to the one opposite.
        fil: Sa ikalawang hugis, iusog ang palito mula sa bawat gilid papunta sa katapat.
      say:
        en: How many pairs are parallel?
        fil: Ilang pares ang parallel?
      hear:
        en: "Only the dark pair: a trapezoid."
        fil: "Ang maitim na pares lang: trapesoid."
    - say:
        en: The last has 2 parallel pairs, so we check for more. Right angles? Equal sides?
        fil: 2 pares ang parallel sa huli, kaya susuriin pa natin. May right angle ba? Pantay ba ang mga gilid?
      hear:
        en: "No right angles, but 4 equal sides: a rhombus."
        fil: "Walang right angle, pero pantay ang 4 na gilid: rombus."

mistake:
  en: Pupils name a shape by how it sits. A square on its corner becomes a “diamond” or a rhombus, and an isosceles triangle on its side becomes scalene.
  fil: Ayon sa puwesto ang pagpapangalan ng mga mag-aaral. Nagiging “diamond” o rombus ang parisukat na nakatayo sa kanto, at scalene ang isosceles na nakatagilid.
remedy:
  en: Have them write the number of sticks beside each side, and test each corner. Then turn the drawing, and ask which of those results has changed.
  fil: Ipasulat ang bilang ng palito sa tabi ng bawat gilid, at ipasubok ang bawat kanto. Saka ikutin ang papel, at itanong kung alin sa mga nakuha nila ang nagbago.

practice:
  - action: build
    text:
      en: Build this triangle. Count the sticks in each side. What is its name?
      fil: Buuin ang tatsulok na ito. Bilangin ang palito sa bawat gilid. Ano ang pangalan nito?
    polygon: [$p, $p, $q]
    ask: name
    answer: isosceles
    working:
      en: "$p, $p, $q: just two sides are equal."
      fil: "$p, $p, $q: dalawang gilid lang ang pantay."
  - action: add
    text:
      en: Add one stick to the bottom side, and close the triangle. What is its name now?
      fil: Dagdagan ng isang palito ang ibabang gilid, at isara ang tatsulok. Ano na ang pangalan nito?
    polygon: [$(p+1), $p, $q]
    ask: name
    answer: scalene
    working:
      en: "$(p+1), $p, $q: no sides are equal."
      fil: "$(p+1), $p, $q: wala nang pantay na gilid."
  - action: build
    text:
      en: Build this shape. Guess its name. Then check its sides and corners.
      fil: Buuin ang hugis na ito. Hulaan ang pangalan. Saka suriin ang mga gilid at kanto.
    polygon: [$s, $s, $s, $s]
    tilt: $turn
    ask: name
    answer: square
    working:
      en: It has 4 equal sides and 4 right angles.
      fil: May 4 na pantay na gilid at 4 na right angle.
    note:
      en: "Rhombus is true, but tells less. Ask: did you test a corner?"
      fil: "Totoo ang rombus, pero kulang. Itanong: sinubok ba ninyo ang kanto?"
  - action: move
    text:
      en: Push the same sticks into this shape. What has changed? What is its name now?
      fil: Itulak ang mga palito para maging ganito. Ano ang nagbago? Ano na ang pangalan?
    polygon: {sides: [$s, $s, $s, $s], angles: [$lean]}
    ask: name
    answer: rhombus
    working:
      en: The right angles are gone. The 4 sides are still equal.
      fil: Nawala ang mga right angle. Pantay pa rin ang 4 na gilid.
  - action: add
    text:
      en: Add one stick to the top and one to the bottom. What is its name now?
      fil: Dagdagan ng tig-isang palito ang itaas at ibaba. Ano na ang pangalan nito?
    polygon: {sides: [$s, $(s+1), $s, $(s+1)], angles: [$lean]}
    ask: name
    answer: parallelogram
    working:
      en: The sides are no longer all equal. Both pairs are still parallel.
      fil: Hindi na pantay ang lahat ng gilid. Parallel pa rin ang dalawang pares.
    note:
      en: "Have them push it upright, and name it again: a rectangle."
      fil: "Ipatuwid ang tayo, at itanong ulit ang pangalan: parihaba."
  - action: take-away
    text:
      en: Leave just one stick at the top. Lean both sides in to meet it. What is its name now?
      fil: Isang palito lang ang itira sa itaas. Ihilig dito ang dalawang gilid. Ano na ang pangalan?
    polygon: [$(s+1), $s, 1, $s]
    ask: name
    answer: trapezoid
    working:
      en: Only the top and bottom are still parallel.
      fil: Itaas at ibaba na lang ang parallel.
  - with:
      n, sides: [[9, "3, 2, 2, 2"], [7, "2, 2, 1, 2"], [11, "4, 2, 3, 2"], [13, "5, 3, 2, 3"], [15, "6, 3, 3, 3"], [17, "6, 4, 3, 4"], [19, "7, 4, 4, 4"], [21, "7, 5, 4, 5"]]
    action: build
    text:
      en: Use all $n sticks each time. Can you build a trapezoid? A parallelogram? Say why.
      fil: Gamitin ang lahat ng $n palito sa bawat hugis. Makabubuo ba ng trapesoid? Ng paralelogramo? Bakit?
    heap: $n
    shows: words
    ask: own
    answer:
      en: "A trapezoid, yes: sides of $sides, for one. A parallelogram, no: its opposite sides are equal, so it takes an even number of sticks."
      fil: "Trapesoid, oo: halimbawa, $sides ang mga gilid. Paralelogramo, hindi: pantay ang magkatapat na gilid nito, kaya even na bilang ng palito ang kailangan."

race:
  - with:
      shape: [3-3-3, 3-2-2, 7-3-5, 1-2-2, 2-2-2, 3-3-1, 1-1-1, 4-4-1, 4-4-4, 7-2-6, 5-5-5, 6-6-2]
      t: [0, 180]
    text: &name_it
      en: What shape is this?
      fil: Anong hugis ito?
    polygon: $shape
    tilt: $t
    ask: name
    working:
      en: "Sides: $shape."
      fil: "Mga gilid: $shape."
  - with:
      a, b: [[2, 2], [3, 1], [2, 1], [3, 3], [3, 2], [4, 2]]
      g: [45, 135, 38]
    text: *name_it
    polygon: {sides: [$b, $a, $b, $a], angles: [$g]}
    ask: name
    working:
      en: "Sides: $a-$b-$a-$b."
      fil: "Mga gilid: $a-$b-$a-$b."
  - with:
      shape: [4-2-2-2, 5x1, 6-3-3-3, 6x1, 5-2-3-2, 6x2, 4-2-1-2, 4-1-3-1, 5-3-2-3, 6-3-2-3, 5-2-2-2, 7x1, 6-2-4-2, 5-3-1-3, 5-1-4-1]
      t: [0, 180]
    text: *name_it
    polygon: $shape
    tilt: $t
    ask: name

discussion:
  - do:
      en: Stand the paper square on its corner again.
      fil: Patayuin ulit sa kanto ang parisukat na papel.
    say:
      en: Is it still a square? Convince someone who says no.
      fil: Parisukat pa rin ba ito? Kumbinsihin ang nagsasabing hindi.
    hear:
      - en: It still has 4 equal sides and 4 right angles, as in task 3.
        fil: May 4 na pantay na gilid at 4 na right angle pa rin, gaya ng sa gawain 3.
      - en: Only if you turn it back.
        fil: Kapag ibinalik lang po sa dati.
    then:
      en: To the second, have a pupil test its corners as it stands. Pushing a square over would change them. Turning it does not.
      fil: Sa ikalawa, ipasubok ang mga kanto habang ganito ang tayo. Magbabago ang mga ito kung itutulak, pero hindi kung iikutin.
  - say:
      en: Read the checks on the board. Is my square a rectangle too? Is it a rhombus?
      fil: Basahin ang nasa pisara. Parihaba rin ba ang parisukat ko? Rombus din ba?
    hear:
      - en: Both. It passes both checks.
        fil: Pareho po. Pasado ito sa dalawa.
      - en: No, a rectangle must be long.
        fil: Hindi po, dapat mahaba ang parihaba.
    then:
      en: "To the second: “long” is not one of the checks. A mango is a fruit too, but “mango” tells more. So does “square”."
      fil: "Sa ikalawa: wala sa listahan ang “mahaba”. Prutas din ang mangga, pero mas tiyak ang “mangga”. Ganoon din ang “parisukat”."
conclusion:
  en: To name a shape, check for equal sides, parallel sides and right angles. Turning it does not change its name. A square is also a rectangle and a rhombus, but square is its most exact name.
  fil: Para mapangalanan ang hugis, hanapin ang pantay na gilid, parallel na gilid at right angle. Hindi nagbabago ang pangalan kapag inikot. Parihaba at rombus din ang parisukat, pero parisukat ang pinakatiyak.

exit:
  - with:
      shape, t, slip, set:
        - [4-4-3, 160, scalene, 0]
        - [6-5-4, 170, isosceles, 0]
        - [3-4-3, 200, scalene, 0]
        - [6-3-4, 195, isosceles, 0]
        - [4-4-5, 15, scalene, 0]
        - [7-5-6, 165, isosceles, 1]
        - [4-6-4, 160, scalene, 0]
        - [8-4-6, 190, isosceles, 1]
        - [6-5-2, 170, isosceles, 0]
        - [7-5-4, 165, isosceles, 0]
        - [5-5-4, 160, scalene, 1]
        - [7-4-6, 195, isosceles, 1]
        - [5-5-6, 195, scalene, 1]
        - [6-6-4, 165, scalene, 1]
        - [8-5-4, 170, isosceles, 1]
        - [5-8-5, 160, scalene, 1]
    where: set == batch
    text:
      en: What kind of triangle is this?
      fil: Anong uri ng tatsulok ito?
    polygon: $shape
    tilt: $t
    ask: name
    working:
      en: "Sides: $shape."
      fil: "Mga gilid: $shape."
    wrong:
      - answer: $slip
        means:
          en: went by its look, or swapped the two names.
          fil: itsura ang pinagbatayan, o napagpalit ang dalawang pangalan.
        next:
          en: write the sticks beside each side, ring any equal numbers, and find the name on the board.
          fil: ipasulat ang bilang ng palito sa bawat gilid, pabilugan ang magkapareho, at ipahanap ang pangalan sa pisara.
      - answer: equilateral
        means:
          en: saw that the sticks are equal, and took each side to be so.
          fil: nakitang pantay ang mga palito, kaya akala ay pantay rin ang mga gilid.
        next:
          en: build it, and lay its three sides one under another.
          fil: ipabuo ito, at ipahilera ang tatlong gilid para maihambing.
  - with:
      a, b, g, t, set:
        - [2, 2, 72, 20, 0]
        - [3, 2, 90, 30, 0]
        - [3, 3, 72, 20, 0]
        - [2, 1, 90, 35, 0]
        - [3, 3, 66, 165, 0]
        - [4, 3, 90, 25, 0]
        - [2, 2, 66, 165, 0]
        - [3, 1, 90, 150, 0]
        - [4, 4, 66, 165, 1]
        - [4, 2, 90, 25, 1]
        - [4, 4, 72, 20, 1]
        - [5, 3, 90, 155, 1]
        - [2, 2, 56, 15, 1]
        - [4, 1, 90, 25, 1]
        - [3, 3, 56, 15, 1]
        - [5, 2, 90, 160, 1]
    where: set == batch
    text:
      en: Check its sides and corners. What is it?
      fil: Suriin ang mga gilid at kanto. Ano ito?
    polygon: {sides: [$b, $a, $b, $a], angles: [$g]}
    tilt: $t
    ask: name
    wrong:
      - answer: {en: parallelogram, fil: paralelogramo}
        means:
          en: true, but stopped at the parallel sides.
          fil: totoo, pero tumigil sa mga parallel na gilid.
        next:
          en: "ask the last two questions: 4 right angles? 4 equal sides?"
          fil: "itanong ang dalawa pa: 4 ba ang right angle? Pantay ba ang 4 na gilid?"
      - answer: {en: square, fil: parisukat}
        means:
          en: checked the sides or the corners, but not both.
          fil: mga gilid lang o mga kanto lang ang sinuri.
        next:
          en: build it beside a real square, and find what differs.
          fil: ipabuo ito sa tabi ng tunay na parisukat, at ipahanap ang pagkakaiba.
