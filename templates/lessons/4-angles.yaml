# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 4
topic: angles
also_called: [angle, kinds of angle, right angles, acute, obtuse, anggulo, mga anggulo, uri ng anggulo]
name:
  en: Right, acute and obtuse angles
  fil: Right, acute at obtuse na anggulo
title:
  en: The paper corner test
  fil: Subukin sa kanto ng papel
objective:
  en: Tell right, acute and obtuse angles apart with the corner of a sheet of paper, however a shape is turned.
  fil: Matukoy ang right, acute at obtuse angle gamit ang kanto ng papel, paano man nakaikot ang hugis.
idea:
  en: An angle is how far two arms are opened. Pushing a frame over changes the opening. Making its sides longer does not, and nor does turning it.
  fil: Ang anggulo ay ang laki ng buka ng dalawang gilid. Nagbabago ang buka kapag itinulak patagilid ang kuwadro. Hindi ito nagbabago kapag pinahaba ang mga gilid o inikot ang kuwadro.
materials:
  en: A scrap of paper with one untorn corner for each pupil, and a whole sheet for you. Trace its corner whenever you chalk a right angle, in the race too.
  fil: Para sa bawat mag-aaral, kapirasong papel na may kantong hindi punit, at isang buong papel para sa iyo. Bakatin ang kanto nito tuwing guguhit ng right angle, pati sa karera.

# The frame is a by b, and is pushed over to `lean` degrees.
# `batch` picks the slips' shapes: the smaller ones, 0, come in the first four weeks.
with:
  a, b, lean, turn, batch:
    - [3, 2, 60, 30, 0]
    - [3, 3, 60, 40, 1]
    - [2, 2, 50, 35, 0]
    - [4, 3, 60, 30, 1]
    - [4, 2, 55, 25, 1]
    - [2, 1, 55, 40, 0]
    - [4, 1, 50, 155, 1]
    - [3, 1, 60, 150, 0]

review:
  - do:
      en: Give out the scraps of paper. Fit your sheet into a corner of the board.
      fil: Ipamigay ang mga pirasong papel. Ilapat ang papel mo sa isang kanto ng pisara.
    say:
      en: These two edges are perpendicular, so my paper fits exactly. Put a dot in your paper’s untorn corner. Where else does it fit?
      fil: Perpendicular ang dalawang gilid na ito, kaya sakto ang papel ko. Tuldukan ang kantong hindi punit sa papel ninyo. Saan pa ito sakto?
    hear:
      en: My desk, my notebook, the window.
      fil: Sa mesa, sa kuwaderno, sa bintana.
purpose:
  - do:
      en: Chalk a narrow V with arms a metre long. Beside it, chalk a very wide V with arms as short as your hand.
      fil: Gumuhit ng makitid na V na isang metro ang mga gilid. Sa tabi nito, gumuhit ng napakaluwang na V na isang dangkal lang ang mga gilid.
    say:
      en: Two straight arms that meet make an angle. Which angle is larger, the one with long arms or the one with short arms? Hands up for each.
      fil: May anggulo kapag nagtagpo ang dalawang tuwid na gilid. Alin ang mas malaking anggulo, ang mahaba ang gilid o ang maikli? Magbotohan tayo.
    then:
      en: Write the votes under each V, and leave them there.
      fil: Isulat ang mga boto sa ilalim ng bawat V, at huwag burahin.

example:
  with:
    w, h: [[2, 1], [2, 2], [1, 1], [3, 2], [3, 1], [4, 2], [3, 3], [4, 3]]
    hut: {walk: E$w N$h NW$w SW$w S$h}
  text:
    en: How many acute angles does this bahay-kubo have?
    fil: Ilan ang acute angle ng bahay-kubong ito?
  figure: $hut
  ask: acute-angles
  answer: 1
  board:
    - figure: $hut
      dark: {walk: E1 w1 N1}
      caption:
        en: "RIGHT angle: 90°\nThe paper fits exactly."
        fil: "RIGHT angle: 90°\nSakto ang papel."
    - figure: $hut
      dark: {walk: n$h ne$(w-1) NE1 SE1}
      caption:
        en: "ACUTE angle: narrower\nThe paper hides an arm."
        fil: "ACUTE angle: mas makitid\nNatatakpan ang isang gilid."
    - figure: $hut
      dark: {walk: n$(h-1) N1 NE1}
      caption:
        en: "OBTUSE angle: wider\nThe paper leaves a gap."
        fil: "OBTUSE angle: mas maluwang\nMay naiiwang puwang."
  script:
    - do:
        en: Test the dark corner of each picture with your sheet, from inside the house.
        fil: Subukin ng papel ang maitim na kanto ng bawat larawan, mula sa loob ng bahay.
      say:
        en: Corner on corner, and one edge along one arm. Now look at the other arm. What do you see?
        fil: Kanto sa kanto, at ilapat ang papel sa isang gilid. Tingnan ang kabilang gilid. Ano ang napansin ninyo?
      hear:
        en: It fits. It is hidden. There is a gap.
        fil: Sakto po. Natakpan po. May puwang po.
      then:
        en: Say each name together, and have everyone show it with two hands.
        fil: Sabay na bigkasin ang bawat pangalan, at ipakita ito ng lahat gamit ang dalawang kamay.
    - do:
        en: Let a pupil test the other two corners.
        fil: Ipasubok sa isang mag-aaral ang dalawa pang kanto.
      say:
        en: How many of each kind?
        fil: Ilan ang bawat uri?
      hear:
        en: 1 acute, 2 right and 2 obtuse.
        fil: 1 acute, 2 right at 2 obtuse.

mistake:
  en: Pupils know a right angle only when it stands like an L, and call it acute once it is turned. Or they take long arms for a large angle.
  fil: Nakikilala lang ng mga mag-aaral ang right angle kapag nakatayong parang L, at acute na ang tawag kapag inikot. O akala nila, malaki ang anggulo kapag mahaba ang mga gilid.
remedy:
  en: Lay two sticks on a notebook, along the edges at one corner. Turn the notebook slowly, and ask whether the sticks opened or closed. Then make each arm a stick longer, and ask again.
  fil: Maglatag ng dalawang palito sa isang kanto ng kuwaderno, kasunod ng mga gilid. Dahan-dahan itong ikutin, at itanong kung bumuka o sumara ang mga palito. Saka dugtungan ang bawat isa, at magtanong ulit.

practice:
  - action: build
    text:
      en: Build this frame. Test each corner with your paper. How many right angles?
      fil: Buuin ang kuwadrong ito. Subukin ng papel ang bawat kanto. Ilan ang right angle?
    polygon: {sides: [$b, $a, $b, $a], angles: [90]}
    ask: right-angles
    answer: 4
    working:
      en: The paper fits every corner.
      fil: Sakto ang papel sa bawat kanto.
  - action: move
    text:
      en: The wind pushes your frame over, like this. Test again. How many acute angles?
      fil: Itinulak ng hangin ang kuwadro ninyo, ganito. Subukin ulit. Ilan ang acute angle?
    polygon: {sides: [$b, $a, $b, $a], angles: [$lean]}
    ask: acute-angles
    answer: 2
    working:
      en: Two corners closed, and the other two opened.
      fil: Kumitid ang dalawang kanto, at lumuwang ang dalawa pa.
    note:
      en: See that each side stays straight.
      fil: Tiyaking tuwid pa rin ang bawat gilid.
  - action: build
    text:
      en: Build frame 1 again, turned like this. Guess, then test. How many acute angles?
      fil: Buuin ulit ang kuwadro 1 nang nakaikot. Hulaan, saka subukin. Ilan ang acute angle?
    polygon: {sides: [$b, $a, $b, $a], angles: [90]}
    tilt: $turn
    ask: acute-angles
    answer: 0
    working:
      en: The paper still fits all four corners.
      fil: Sakto pa rin ang papel sa apat na kanto.
    note:
      en: Many guess 2, since it slants as in task 2.
      fil: Marami ang huhula ng 2, dahil nakahilig ito gaya ng sa gawain 2.
  - action: add
    text:
      en: Build frame 2 with a longer top and bottom. Do the angles change? How many are obtuse?
      fil: Buuin ang kuwadro 2, at pahabain ang itaas at ibaba. Nagbago ba ang mga anggulo? Ilan ang obtuse?
    polygon: {sides: [$b, $(a+1), $b, $(a+1)], angles: [$lean]}
    ask: obtuse-angles
    answer: 2
    working:
      en: No angle changes. The paper leaves the same gap as in task 2.
      fil: Walang nagbagong anggulo. Pareho ang puwang ng papel dito at sa gawain 2.
  - with:
      short: [E1 NE1, SE1 E1, E1 SE1, NE1 E1]
      up: 1..2
    action: build
    text:
      en: Build both angles. Test and name each one. Which angle is larger?
      fil: Buuin ang dalawang anggulo. Subukin at pangalanan ang bawat isa. Alin ang mas malaki?
    figure: {walk: NE3 sw3 E3 e1 n$up $short}
    ask: own
    answer:
      en: The one with short arms. It is obtuse, and the other is acute.
      fil: Ang maikli ang gilid. Obtuse ito, at acute ang isa.
  - with:
      s, g, t, right, acute:
        - [[1, 2, 3, 1, 2], [90, 90], 35, 2, 1]
        - [[1, 2, 2, 1, 2], [90, 90], 25, 3, 0]
        - [[2, 2, 3, 1, 2], [90, 90], 150, 3, 0]
        - [[1, 3, 2, 1, 3], [90, 90], 20, 3, 0]
        - [[2, 1, 2, 3, 2], [90, 150], 40, 2, 1]
        - [[1, 2, 3, 1, 3], [90, 90], 160, 2, 1]
        - [[1, 3, 1, 1, 3], [90, 150], 20, 2, 1]
        - [[2, 3, 1, 3, 1], [90, 120], 155, 2, 0]
    text:
      en: Is each corner of this rice field acute, right or obtuse? How many right angles?
      fil: Acute, right o obtuse ba ang bawat kanto ng palayang ito? Ilan ang right angle?
    polygon: {sides: $s, angles: $g}
    tilt: $t
    ask: right-angles
    answer: $right
    working:
      en: "They are marked. The rest: $acute acute, $(5-right-acute) obtuse."
      fil: "May marka ang mga ito. Ang iba: $acute acute, $(5-right-acute) obtuse."
  - with:
      wanted, why:
        - - {en: a triangle with 2 right angles, fil: tatsulok na may 2 right angle}
          - en: No. Two sides at right angles to the third are parallel, and never meet.
            fil: Hindi. Parallel ang dalawang gilid na parehong naka-right angle sa ikatlo, kaya hindi magtatagpo.
        - - {en: a four-sided shape with exactly 3 right angles, fil: hugis na may 4 na gilid at eksaktong 3 right angle}
          - en: No. When the shape closes, the fourth corner is a right angle too.
            fil: Hindi. Kapag isinara ang hugis, right angle din ang ikaapat na kanto.
        - - {en: a triangle with 2 obtuse angles, fil: tatsulok na may 2 obtuse angle}
          - en: No. Two of the sides lean away from each other, and never meet.
            fil: Hindi. Papalayo sa isa’t isa ang dalawang gilid, kaya hindi magtatagpo.
        - - {en: a triangle with a right angle and an obtuse angle, fil: tatsulok na may right angle at obtuse angle}
          - en: No. One side stands straight up and the other leans away, so they never meet.
            fil: Hindi. Tuwid ang tayo ng isang gilid at papalayo ang isa, kaya hindi magtatagpo.
    action: build
    text:
      en: Can you build $wanted? Draw what happens, and say why.
      fil: Makabubuo ba kayo ng $wanted? Iguhit ang nangyari, at ipaliwanag.
    heap: $(10+2*batch)
    shows: words
    ask: own
    dots: true
    answer: $why

# In these and the other shapes, every angle is right, or at least 15 degrees from it.
race:
  - with:
      shape: &shapes
        - {sides: [2, 2, 1, 3], angles: [90]}
        - {sides: [2, 2, 1, 2], angles: [90]}
        - 3-1-2-1
        - 4-2-2-2
        - {sides: [1, 2, 3, 2], angles: [90]}
        - 5-3-3
        - 3-2-1-2
        - 2-1-1-1
        - 2-3-3
        - 2-2-2
        - 1-1-1-1-1-1
        - 4-3-5
        - 6-3-4
        - {sides: [1, 2, 2, 1], angles: [90]}
        - {sides: [2, 3, 3, 2], angles: [90]}
        - {sides: [1, 1, 2, 2], angles: [90]}
        - 1-1-1
    text:
      en: How many acute angles?
      fil: Ilan ang acute angle?
    polygon: $shape
    ask: acute-angles
  - with: {t: [180, 0], shape: *shapes}
    text:
      en: How many obtuse angles?
      fil: Ilan ang obtuse angle?
    polygon: $shape
    tilt: $t
    ask: obtuse-angles
  - with:
      shape:
        - {sides: [1, 2, 1, 2, 2], angles: [90, 90]}
        - 4-3-5
        - {sides: [1, 1, 1, 1], angles: [90]}
        - {sides: [1, 1, 1, 2, 2], angles: [90, 135]}
        - 2-1-1-1
        - {sides: [1, 1, 1, 1, 1], angles: [90, 90]}
        - {sides: [2, 1, 1, 2, 2], angles: [90, 135]}
        - 4-2-2-2
        - {sides: [2, 2, 2, 2, 2], angles: [90, 90]}
        - {sides: [1, 5, 1, 5], angles: [90]}
        - {sides: [1, 2, 1, 2, 1], angles: [90, 135]}
        - 3-2-1-2
        - {sides: [1, 2, 1, 1, 2], angles: [90, 150]}
        - {sides: [1, 1, 2, 2, 3], angles: [90, 135]}
        - {sides: [2, 5, 2, 5], angles: [90]}
        - 1-1-1-1-1-1
        - {sides: [1, 3, 1, 3, 3], angles: [90, 90]}
    text:
      en: How many right angles?
      fil: Ilan ang right angle?
    polygon: $shape
    tilt: 180
    ask: right-angles

discussion:
  - say:
      en: The frame slants in task 2 and in task 3. Why has only one of them kept its right angles?
      fil: Parehong nakahilig ang kuwadro sa gawain 2 at 3. Bakit isa lang ang may mga right angle pa?
    hear:
      - en: Pushing opens and closes the corners. Turning doesn’t.
        fil: Bumubuka at sumasara ang mga kanto kapag itinulak, pero hindi kapag inikot.
      - en: Neither has. They are both slanting.
        fil: Pareho pong wala, kasi nakahilig.
    then:
      en: To the second, turn your sheet slowly, and ask them to shout when its corner changes.
      fil: Sa ikalawa, dahan-dahang ikutin ang papel mo, at ipasigaw kung kailan nagbago ang kanto nito.
  - do:
      en: Go back to the two Vs and their votes.
      fil: Balikan ang dalawang V at ang mga boto.
    say:
      en: Vote again. Which angle is larger, and how can we be sure?
      fil: Magbotohan ulit tayo. Alin ang mas malaking anggulo, at paano tayo makatitiyak?
    hear:
      - en: The short one. The paper leaves a gap there, but hides an arm of the long one.
        fil: Ang maikli po. May puwang doon ang papel, pero natatakpan ang isang gilid ng mahaba.
      - en: The long one. It takes up more room.
        fil: Ang mahaba po. Mas malaki ang sakop nito.
    then:
      en: To the second, rub out the ends of the long arms until they are short too. Ask whether the V opened or closed.
      fil: Sa ikalawa, burahin ang dulo ng mahahabang gilid hanggang umikli rin. Itanong kung bumuka o sumara ang V.
conclusion:
  en: A right angle fits the corner of a sheet of paper. An acute angle is narrower, and an obtuse angle is wider. Turning an angle, or making its arms longer, does not change it.
  fil: Sakto sa kanto ng papel ang right angle. Mas makitid ang acute, at mas maluwang ang obtuse. Hindi nagbabago ang anggulo kahit ikutin ito o pahabain ang mga gilid.

exit:
  - with:
      s, t, set:
        - [[2, 2, 1, 2], 35, 0]
        - [[1, 2, 2, 1], 30, 0]
        - [[1, 1, 2, 2], 40, 0]
        - [[2, 3, 3, 2], 35, 0]
        - [[1, 2, 3, 2], 145, 0]
        - [[1, 3, 3, 1], 25, 0]
        - [[2, 2, 1, 3], 40, 0]
        - [[2, 4, 4, 2], 30, 0]
        - [[2, 3, 4, 2], 35, 1]
        - [[3, 5, 5, 3], 30, 1]
        - [[1, 4, 3, 2], 25, 1]
        - [[1, 4, 4, 1], 20, 1]
        - [[2, 3, 1, 4], 35, 1]
        - [[3, 5, 5, 1], 25, 1]
        - [[2, 2, 4, 4], 40, 1]
        - [[4, 4, 5, 1], 30, 1]
    where: set == batch
    text:
      en: Test with your paper. How many right angles?
      fil: Subukin ng papel. Ilan ang right angle?
    polygon: {sides: $s, angles: [90]}
    tilt: $t
    ask: right-angles
    wrong:
      - answer: 0
        means:
          en: looked for a corner that stands like an L.
          fil: naghanap ng kantong nakatayo na parang L.
        next:
          en: turn the slip until a side lies flat, and test both its ends. Do so for each side.
          fil: ipaikot ang slip hanggang pahiga ang isang gilid, at ipasubok ang dalawang dulo nito. Ulitin sa bawat gilid.
      - answer: 4
        means:
          en: takes every corner for a right angle.
          fil: akala ay right angle ang bawat kanto.
        next:
          en: lay the paper on the sharpest corner, and ask where the other arm went.
          fil: ipatong ang papel sa pinakamatulis na kanto, at itanong kung nasaan ang kabilang gilid.
  - with:
      s, g, wide, set:
        - [[1, 2, 1, 2, 2], [90, 90], 2, 0]
        - [[1, 1, 1, 2, 2], [90, 135], 3, 0]
        - [[1, 2, 1, 1, 2], [90, 150], 2, 0]
        - [[1, 2, 1, 2, 1], [90, 135], 3, 0]
        - [[1, 1, 1, 1, 1], [90, 90], 2, 0]
        - [[2, 1, 1, 1, 1], [90, 120], 3, 0]
        - [[2, 2, 2, 2, 2], [90, 90], 2, 0]
        - [[2, 1, 1, 2, 2], [90, 135], 3, 0]
        - [[1, 2, 3, 1, 2], [90, 90], 2, 1]
        - [[1, 1, 2, 2, 3], [90, 120], 3, 1]
        - [[1, 3, 1, 1, 3], [90, 150], 2, 1]
        - [[1, 2, 1, 2, 3], [90, 135], 3, 1]
        - [[1, 2, 3, 1, 3], [90, 90], 2, 1]
        - [[1, 2, 2, 2, 2], [90, 135], 3, 1]
        - [[2, 1, 2, 3, 2], [90, 150], 2, 1]
        - [[2, 1, 1, 3, 2], [90, 135], 3, 1]
    where: set == batch
    text:
      en: How many obtuse angles?
      fil: Ilan ang obtuse angle?
    polygon: {sides: $s, angles: $g}
    tilt: 110
    ask: obtuse-angles
    answer: $wide
    working:
      en: "The rest: 1 acute, $(4-wide) right."
      fil: "Ang iba: 1 acute, $(4-wide) right."
    wrong:
      - answer: 1
        means:
          en: may have swapped the names, and counted the acute angle.
          fil: maaaring napagpalit ang mga pangalan, at ang acute ang binilang.
        next:
          en: "open two sticks slowly, and say the names in order: acute, right, obtuse."
          fil: "dahan-dahang ipabuka ang dalawang palito habang sinasabi: acute, right, obtuse."
      - answer: $(wide+1)
        means:
          en: counted every corner that the paper does not fit.
          fil: binilang ang lahat ng kantong hindi sakto ang papel.
        next:
          en: "ask at each corner: is an arm hidden, or is there a gap?"
          fil: "itanong sa bawat kanto: natakpan ba ang gilid, o may puwang?"
