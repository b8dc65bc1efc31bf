# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 1
topic: repeating-patterns
also_called: [repeating pattern, patterns, pattern, what comes next, umuulit na pattern, padron]
name:
  en: Repeating patterns
  fil: Umuulit na pattern
title:
  en: What comes next?
  fil: Ano ang kasunod?
objective:
  en: Find the part that repeats in a row of shapes, and use it to draw the next shape.
  fil: Mahanap ang bahaging umuulit sa hanay ng mga hugis, at magamit ito sa pagguhit ng kasunod na hugis.
idea:
  en: "A pattern is one part, again and again. The last shape can’t tell us what comes next, but its place in the part can."
  fil: "Ang pattern ay isang bahaging inuulit-ulit. Hindi sapat ang huling hugis para malaman ang kasunod. Kailangang alam natin kung nasaan na tayo sa bahaging umuulit."
sticks: $most

# The sheet's shapes are a, b and c, and in Filipino fa, fb and fc. `most` is the sticks that tasks 1 and 2 need.
# `form` picks the first exit task's pattern, so that slips A and B have the same one.
with:
  a, fa, b, fb, c, fc, most, form:
    - [square, parisukat, triangle, tatsulok, house, bahay, 20, 1]
    - [house, bahay, square, parisukat, triangle, tatsulok, 26, 2]
    - [house, bahay, triangle, tatsulok, square, parisukat, 22, 1]
    - [triangle, tatsulok, rectangle, parihaba, house, bahay, 30, 2]
    - [triangle, tatsulok, house, bahay, square, parisukat, 26, 1]
    - [triangle, tatsulok, square, parisukat, house, bahay, 22, 2]
    - [square, parisukat, house, bahay, triangle, tatsulok, 28, 1]
    - [rectangle, parihaba, triangle, tatsulok, house, bahay, 24, 2]

review:
  - do:
      en: Draw a triangle, a square, a long rectangle and a house. Name each together.
      fil: Gumuhit ng tatsulok, parisukat, mahabang parihaba at bahay. Sabay na pangalanan ang bawat isa.
  - say:
      en: "Join in: clap, stamp, clap, stamp, clap… What comes next?"
      fil: "Sumabay kayo: palakpak, padyak, palakpak, padyak, palakpak… Ano ang kasunod?"
    hear:
      en: Stamp!
      fil: Padyak po!
purpose:
  - do:
      en: Chalk a long string, with one $a at its right end. Hide the rest with your arm.
      fil: Gumuhit ng mahabang tali na may isang $fa sa kanang dulo. Takpan ng braso ang natitirang tali.
    say:
      en: I am hanging flags for the fiesta, in a pattern. You see only my last flag. Can you be sure what comes next?
      fil: Nagsasabit ako ng banderitas para sa pista, at may pattern ito. Ang huli lang ang nakikita ninyo. Matitiyak ba ninyo kung ano ang kasunod?
    then:
      en: Take guesses, and leave the drawing there.
      fil: Magpahula, at huwag burahin ang guhit.

example:
  with:
    x, fx, y, fy: &pairs
      - [triangle, tatsulok, house, bahay]
      - [house, bahay, square, parisukat]
      - [square, parisukat, triangle, tatsulok]
      - [triangle, tatsulok, rectangle, parihaba]
      - [square, parisukat, house, bahay]
      - [rectangle, parihaba, triangle, tatsulok]
      - [house, bahay, triangle, tatsulok]
      - [triangle, tatsulok, square, parisukat]
      - [house, bahay, rectangle, parihaba]
      - [rectangle, parihaba, house, bahay]
  text: &next
    en: Draw the next shape.
    fil: Iguhit ang kasunod na hugis.
  repeat: $x $y $x $y
  ask: next
  answer: $x
  board:
    - repeat: $x $y $x $y
      caption:
        en: "The part: $x, $y"
        fil: "Ang umuulit: $fx, $fy"
    - caption:
        en: "The part starts again: $x"
        fil: "Simula ulit: $fx"
  script:
    - do:
        en: Keep the second picture and the words hidden.
        fil: Huwag munang ipakita ang ikalawang larawan at ang mga salita.
      say:
        en: Say the shapes as I point. What do we say again and again?
        fil: Sabihin ang bawat hugis na ituturo ko. Ano ang paulit-ulit nating sinasabi?
      hear:
        en: “$x, $y”
        fil: “$fx, $fy”
    - say:
        en: That is the part that repeats. I ring it each time that it comes.
        fil: Iyan ang bahaging umuulit. Bibilugan ko ito tuwing lumalabas.
      then:
        en: Ring shapes 1 and 2 together, then 3 and 4. Say them again, with a breath after each ring.
        fil: Bilugan nang magkasama ang hugis 1 at 2, saka ang 3 at 4. Bigkasin ulit, at huminto sandali sa dulo ng bawat bilog.
    - say:
        en: Now a new part starts. Draw its first shape in the air.
        fil: Magsisimula na ang bagong bahagi. Iguhit sa hangin ang unang hugis nito.
      then:
        en: Show the second picture.
        fil: Ipakita ang ikalawang larawan.

mistake:
  en: A pupil thinks that shapes always take turns, and so draws a $b in task 3, because the last shape is a $a.
  fil: Akala ng mag-aaral ay laging salitan ang mga hugis, kaya $fb ang iginuguhit sa gawain 3, dahil $fa ang huli.
remedy:
  en: Go back to shape 1. Touch and say the shapes together, clapping for each $a and stamping for each $b. Ring each part, and ask what the last part still needs.
  fil: Bumalik sa hugis 1. Sabay na bigkasin ang mga hugis, at pumalakpak sa bawat $fa at pumadyak sa bawat $fb. Bilugan ang bawat bahagi, at itanong kung ano pa ang kulang sa huli.

practice:
  - action: build
    text: &build
      en: Build it. Draw the next shape.
      fil: Buuin. Iguhit ang kasunod.
    repeat: $a $b $a $b $a
    ask: next
    answer: $b
    working:
      en: The part is $a, $b.
      fil: "Ang umuulit: $fa, $fb."
    script:
      - do:
          en: "On the sheet, show the three sticks: they mean build."
          fil: "Sa papel, ituro ang tatlong palito: “bumuo” ito."
        say:
          en: Build this row. Say its shapes. Draw the next shape.
          fil: Buuin ang hanay na ito. Bigkasin ang mga hugis. Iguhit ang kasunod.
  - action: build
    text: *build
    repeat: $a $b $b $a $b $b
    ask: next
    answer: $a
    working:
      en: The part is $a, $b, $b.
      fil: "Ang umuulit: $fa, $fb, $fb."
    script:
      - say:
          en: Clear it away, and build row 2. Say it. Leave a gap where it starts again. How many shapes are in one part? Draw the next shape.
          fil: Kalasin iyan, at buuin ang hanay 2. Bigkasin ito. Lagyan ng puwang kung saan ito nagsisimula ulit. Ilan ang hugis sa isang bahagi? Iguhit ang kasunod.
        hear: 3
  - text: *next
    repeat: $a $a $b $a $a $b $a
    ask: next
    answer: $a
    working:
      en: The part is $a, $a, $b. The last part has only just begun.
      fil: "Ang umuulit: $fa, $fa, $fb. Kasisimula pa lang ng huling bahagi."
    script:
      - do:
          en: Chalk rows 1 and 3, and keep them for the discussion.
          fil: Iguhit sa pisara ang hanay 1 at 3. Gagamitin din sa talakayan.
        say:
          en: Row 3 ends with a $a, like row 1. Draw the next shape.
          fil: Sa $fa natatapos ang hanay 3, gaya ng hanay 1. Iguhit ang kasunod.
  - action: build
    text: &piece
      en: Build what repeats. Draw the next shape.
      fil: Buuin ang umuulit. Iguhit ang kasunod.
    repeat: $b $b $a $a $b $b $a $a
    ask: next
    answer: $b
    working:
      en: The part is $b, $b, $a, $a.
      fil: "Ang umuulit: $fb, $fb, $fa, $fa."
    note:
      en: If a group builds just two shapes, let it say those again and again beside the row.
      fil: Kung dalawang hugis lang ang binuo, ipaulit-ulit ang mga iyon at ihambing sa hanay.
    script:
      - say:
          en: Say row 4. Where does it start again? Build just the part that repeats. Draw the next shape.
          fil: Bigkasin ang hanay 4. Saan ito nagsisimula ulit? Ang bahaging umuulit lang ang buuin. Iguhit ang kasunod.
  - action: build
    text: *piece
    repeat: $a $b $c $a $b $c $a $b
    ask: next
    answer: $c
    working:
      en: The part is $a, $b, $c. The last part needs its end.
      fil: "Ang umuulit: $fa, $fb, $fc. Kulang ng dulo ang huling bahagi."
    script:
      - say:
          en: Row 5 has a new shape. Build just the part that repeats. Touch your shapes, round and round, as you say the row. Draw the next shape.
          fil: May bagong hugis sa hanay 5. Ang bahaging umuulit lang ang buuin. Paulit-ulit na ituro ang mga hugis nito habang binibigkas ang hanay. Iguhit ang kasunod.
  - text:
      en: Which shape is wrong? Draw the right one.
      fil: Aling hugis ang mali? Iguhit ang tama.
    repeat: $c $a $b $c $a $b $c $b $b
    ask: own
    answer:
      en: Shape 8 should be a $a. The part is $c, $a, $b.
      fil: "Dapat $fa ang hugis 8. Ang umuulit: $fc, $fa, $fb."
    script:
      - say:
          en: Done? Try the last task. One shape is wrong. Say the row, and listen for it. Write its number, and draw the right one.
          fil: Tapos na? Subukan ang huling gawain. May isang maling hugis. Bigkasin ang hanay, at pakinggan kung alin. Isulat ang bilang nito, at iguhit ang tama.

# Three rows stop partway through a part, so that copying shape 1 can’t win.
race:
  - with:
      x, fx, y, fy: *pairs
    text: *next
    repeat: $x $y $x $y $x $y
    ask: next
  - with:
      x, fx, y, fy: *pairs
    text: *next
    repeat: $x $y $y $x $y $y $x
    ask: next
  - with:
      x, fx, y, fy: *pairs
    text: *next
    repeat: $x $y $x $y $x $y $x
    ask: next
  - with:
      x, fx, y, fy, z, fz: &threes
        - [triangle, tatsulok, square, parisukat, house, bahay]
        - [square, parisukat, house, bahay, triangle, tatsulok]
        - [house, bahay, triangle, tatsulok, square, parisukat]
        - [rectangle, parihaba, triangle, tatsulok, house, bahay]
        - [triangle, tatsulok, house, bahay, rectangle, parihaba]
        - [house, bahay, rectangle, parihaba, triangle, tatsulok]
        - [triangle, tatsulok, square, parisukat, rectangle, parihaba]
        - [square, parisukat, rectangle, parihaba, triangle, tatsulok]
        - [rectangle, parihaba, triangle, tatsulok, square, parisukat]
    text: *next
    repeat: $x $y $z $x $y $z
    ask: next
  - with:
      x, fx, y, fy: *pairs
    text: *next
    repeat: $x $x $y $x $x $y $x $x
    ask: next
  - with:
      x, fx, y, fy: *pairs
    text: *next
    repeat: $x $x $y $x $x $y
    ask: next

discussion:
  - do:
      en: Point to the two rows on the board.
      fil: Ituro ang dalawang hanay sa pisara.
    say:
      en: Rows 1 and 3 both end with a $a. Does the same shape come next?
      fil: Parehong $fa ang dulo ng hanay 1 at 3. Pareho rin ba ang kasunod?
    hear:
      - en: No. In row 3, the $a comes twice.
        fil: Hindi po. Sa hanay 3, dalawang beses ang $fa.
      - en: Yes, it is the $b’s turn.
        fil: Opo, $fb naman po.
    then:
      en: Have the class clap and stamp each row while a pupil rings its parts.
      fil: Sabayan ng palakpak at padyak ang bawat hanay habang binibilugan ng isang mag-aaral ang mga bahagi.
  - say:
      en: Back to my fiesta flags. Can you be sure what comes after this $a?
      fil: Balikan natin ang banderitas ko. Matitiyak ba ninyo ang kasunod ng $fa na ito?
    hear:
      - en: No. Show us the other flags!
        fil: Hindi po. Ipakita po ninyo ang iba!
      - en: A $b.
        fil: Opo, $fb.
    then:
      en: "Chalk these on its left: $a, $c, $a, $c. Now they can be sure: a $c."
      fil: "Iguhit sa kaliwa nito: $fa, $fc, $fa, $fc. Tiyak na nila ngayon: $fc."
conclusion:
  en: Say the pattern from its start, and find the part that repeats. The part tells us what comes next.
  fil: Bigkasin ang pattern mula sa simula, at hanapin ang bahaging umuulit. Iyon ang magsasabi kung ano ang kasunod.

exit:
  - with:
      x, fx, y, fy: *pairs
      kind, row: [[1, $y $x $x $y $x $x $y $x], [2, $x $y $x $x $y $x]]
    where: kind == form
    text: *next
    repeat: $row
    ask: next
    answer: $x
    wrong:
      - answer: {en: $y, fil: $fy}
        means:
          en: made the shapes take turns.
          fil: pinagsalitan ang mga hugis.
        next:
          en: build the row, push its parts apart, and say each part.
          fil: ipabuo ang hanay, paghiwa-hiwalayin ang mga bahagi, at ipabigkas ang bawat isa.
  - with:
      p, fp, q, fq, r, fr: *threes
      x, fx, y, z, fz: [[$p, $fp, $q, $r, $fr], [$p, $fp, $r, $q, $fq]]
    text: *next
    repeat: $x $y $z $x $y $z $x
    ask: next
    answer: $y
    wrong:
      - answer: {en: $x, fil: $fx}
        means:
          en: started the row again, or copied its last shape.
          fil: inulit ang simula ng hanay, o kinopya ang huling hugis.
        next:
          en: ring the whole parts, and ask what the last one has so far.
          fil: pabilugan ang mga buong bahagi, at itanong kung ano pa lang ang nasa huli.
      - answer: {en: $z, fil: $fz}
        means:
          en: made the last two shapes take turns.
          fil: pinagsalitan ang huling dalawang hugis.
        next:
          en: touch and say every shape from shape 1.
          fil: ipaturo at ipabigkas ang bawat hugis mula sa hugis 1.
