# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 3
topic: fractions
also_called: [fraction, fractions of a shape, equal parts, parts of a whole, praksiyon, hating-bilang]
name:
  en: Fractions of a shape
  fil: Fraction ng isang hugis
title:
  en: Is it a fair cut?
  fil: Pantay ba ang hati?
objective:
  en: Write the fraction of a shape that is shaded, first cutting it into equal parts where they are unequal.
  fil: Maisulat kung anong fraction ng hugis ang may kulay, at mahati muna ito sa magkakasinlaking bahagi kung hindi pantay ang hati.
idea:
  en: "Counting pieces gives a fraction only when the pieces are equal. Laying a stick or lifting one changes the number of pieces, but not how much is shaded. So we may lay sticks until the parts are equal, and then count."
  fil: "Makukuha lang ang fraction sa pagbilang kung magkakasinlaki ang mga piraso. Kapag nagdagdag o nag-alis ng palito, nagbabago ang dami ng piraso, pero hindi ang laki ng may kulay. Kaya puwedeng magdagdag ng palito hanggang pumantay ang hati, saka magbilang."
materials:
  en: A square of scrap paper for you. Each group tears a few scraps, to mark the shaded parts.
  fil: Isang parisukat na papel para sa iyo. Pupunit ang bawat pangkat ng ilang piraso ng papel, na pananda sa mga bahaging may kulay.
sticks: 24

# The first cake is a by b, and `topping` goes round its k shaded squares. `other` has as many triangles, and `spots` shades k.
# Only the star's fraction can be reduced, so the key's answer is the one that pupils write.
with:
  tip: E1 SW1 NW1
  three: E2 SW1 W1 NW1
  hexagon: E1 SE1 SW1 W1 NW1 NE1
  a, b, k, topping, other, spots:
    - [4, 2, 3, E2 S1 W1 S1 W1 N2, E2 SW2 W2 NE2, $tip e1 $tip w1 sw1 $tip]
    - [5, 1, 2, E2 S1 W2 N1, E3 SW1 W2 NW1, $tip e2 $tip]
    - [3, 2, 1, E1 S1 W1 N1, $hexagon, $tip]
    - [3, 3, 4, E2 S2 W2 N2, E3 SW3 NW3, $tip e1 $tip e1 $tip w2 se2 $tip]
    - [4, 1, 3, E3 S1 W3 N1, E2 SW2 NW2, $three]
    - [4, 2, 5, E3 S1 W1 S1 W2 N2, E2 SW2 W2 NE2, $three sw1 $tip e1 $tip]
    - [5, 1, 3, E3 S1 W3 N1, E3 SW1 W2 NW1, $tip e1 $tip e1 $tip]
    - [3, 2, 5, E3 S1 W1 S1 W2 N2, $hexagon, SE1 NE1 SE1 SW1 W1 NW1 NE1]
  cake: E$a S$b W$a N$b
  n: $(a*b)

review:
  - do:
      en: Chalk a bar in 3 equal parts, and shade 2.
      fil: Gumuhit ng parihabang may 3 magkakasinlaking bahagi, at kulayan ang 2.
    say:
      en: What fraction is shaded? What does each number count?
      fil: Anong fraction ang may kulay? Ano ang ipinakikita ng bawat bilang?
    hear:
      - en: "2/3: 2 are shaded, out of 3 in all."
        fil: "2/3 po: 2 ang may kulay sa 3 bahagi."
      - en: "2/1: 2 are shaded, and 1 is not."
        fil: "2/1 po: 2 ang may kulay, 1 ang wala."
    then:
      en: Run your finger round the whole bar. The bottom number counts all its parts.
      fil: Ipalibot ang daliri sa buong parihaba. Lahat ng bahagi nito ang ipinakikita ng bilang sa ibaba.
purpose:
  - do:
      en: Tear your paper square in half, and one half in half again. Lend a pupil a small piece. Keep all three for the discussion.
      fil: Hatiin sa gitna ang papel, at hatiin ulit sa gitna ang isang kalahati. Ipahawak sa isang mag-aaral ang maliit na piraso. Itabi ang tatlo para sa talakayan.
    say:
      en: This is my bibingka. You have 1 of the 3 pieces, so I say that you have one third. Who agrees? Who doesn’t? Today we find out what you really got.
      fil: Bibingka ko ito. Nasa iyo ang 1 sa 3 piraso, kaya sabi ko, sangkatlo ang nakuha mo. Sino ang sang-ayon? Sino ang hindi? Aalamin natin ngayon kung gaano talaga kalaki ang nakuha mo.

example:
  # A bar of w squares is cut after s and after c. `new` is the sticks that make its parts equal.
  with:
    w, s, c, new:
      - [5, 2, 4, e1 S1 e2 N1]
      - [5, 1, 3, e2 S1 e2 N1]
      - [7, 2, 5, e1 S1 e2 N1 e1 S1 e2 N1]
      - [6, 1, 3, e2 S1 e2 N1 e1 S1]
      - [7, 4, 6, e1 S1 e1 N1 e1 S1 e2 N1]
      - [5, 1, 2, e3 S1 e1 N1]
      - [7, 3, 4, e1 S1 e1 N1 e3 S1 e1 N1]
      - [6, 1, 4, e2 S1 e1 N1 e2 S1]
    bar: E$w S1 W$w N1
    dark: E$s S1 W$s N1
  where: s*n != k*w
  text: &what
    en: What fraction is shaded?
    fil: Anong fraction ang may kulay?
  figure: {walk: $bar $dark e$c S1}
  shade: {inside: $dark}
  shows: sticks
  ask: fraction
  answer: $s/$w
  board:
    - figure: {walk: $bar $dark e$c S1}
      shade: {inside: $dark}
      ask: own
      text: *what
      answer: $s/$w
      caption:
        en: "1 of 3 pieces. Is it 1/3?\nThe pieces are not equal."
        fil: "1 sa 3 piraso. 1/3 ba ito?\nHindi magkakasinlaki ang mga piraso."
    - figure: {tiles: $bar}
      shade: {inside: $dark}
      ask: fraction
      dark: {walk: $new}
      caption:
        en: "Lay sticks to make equal parts.\n$s of $w equal parts: $s/$w"
        fil: "Dagdagan ng palito para pumantay.\n$s sa $w magkakasinlaking bahagi: $s/$w"
  script:
    - do:
        en: Leave out the dark sticks and the words for now.
        fil: Huwag munang iguhit ang maiitim na palito at ang mga salita.
      say:
        en: Three friends take one piece each of this cassava cake. Is that fair?
        fil: Kukuha ng tig-isang piraso ng cassava cake na ito ang tatlong magkakaibigan. Patas ba?
      hear:
        en: No, the pieces are not the same size.
        fil: Hindi po, hindi magkakasinlaki ang mga piraso.
    - say:
        en: Then they are not thirds. Where can I lay more sticks, so that all the parts are equal?
        fil: Kung gayon, hindi sangkatlo ang mga ito. Saan ako magdaragdag ng palito para magkakasinlaki ang lahat?
      then:
        en: Have pupils show where. These are the dark sticks of picture 2.
        fil: Ipaturo sa mga mag-aaral kung saan. Ito ang maiitim na palito sa larawan 2.
    - say:
        en: Did the shaded part grow or shrink? Now count all the parts, and then the shaded ones.
        fil: Lumaki ba o lumiit ang may kulay? Ngayon, bilangin ang lahat ng bahagi, saka ang may kulay.
      hear:
        en: It stayed the same. It is $s out of $w.
        fil: Hindi po nagbago. $s sa $w bahagi.
      then:
        en: Write the $w first, and then the $s over it.
        fil: Isulat muna ang $w, saka ang $s sa ibabaw nito.

mistake:
  en: Pupils count pieces that are not equal, and so write 1/3 for task 3. Or they put shaded over unshaded, and write $k/$(n-k) for task 1.
  fil: Binibilang ng mga mag-aaral ang mga pirasong hindi magkakasinlaki, kaya 1/3 ang sagot sa gawain 3. O ang walang kulay ang inilalagay sa ibaba, kaya $k/$(n-k) sa gawain 1.
remedy:
  en: Ask which piece they would pick to eat. If it matters, more sticks are needed. Then have them touch every part, shaded or not, and write that number first, at the bottom.
  fil: Itanong kung aling piraso ang pipiliin nilang kainin. Kung may mas malaki, kulang pa ang palito. Saka ipahawak ang bawat bahagi, may kulay man o wala, at unang ipasulat ang bilang na iyon sa ibaba.

practice:
  - action: build
    text:
      en: Build this cake. Mark the shading with scraps of paper. What fraction is shaded?
      fil: Buuin ang keyk. Lagyan ng papel ang may kulay. Anong fraction ang may kulay?
    figure: {tiles: $cake}
    shade: {inside: $topping}
    ask: fraction
    answer: $k/$n
    working:
      en: $k out of $n equal parts.
      fil: $k sa $n magkakasinlaking bahagi.
  - action: take-away
    text:
      en: Take sticks away to leave these 2 pieces. Is 1/2 shaded now? Why?
      fil: Mag-alis ng palito para 2 piraso na lang. 1/2 na ba ang may kulay? Bakit?
    figure: {walk: $cake $topping}
    shade: {inside: $topping}
    ask: own
    answer:
      en: No. The 2 pieces are not equal. It is still $k/$n.
      fil: Hindi. Hindi magkasinlaki ang 2 piraso. $k/$n pa rin ito.
    note:
      en: Many say yes. Ask whether anyone moved the scraps.
      fil: Marami ang sasagot ng oo. Itanong kung may gumalaw ba sa mga papel.
  - with:
      w, h, s, dark, cut:
        - [3, 2, 1, e1 E1 S1 W1 N1 w1, e1 S2]
        - [4, 2, 3, E2 S1 W1 S1 W1 N2, e3 S2]
        - [5, 1, 2, E2 S1 W2 N1, e3 S1]
        - [3, 3, 2, E2 S1 W2 N1, s1 E3]
        - [7, 1, 3, E3 S1 W3 N1, e5 S1]
        - [4, 2, 5, E3 S1 W1 S1 W2 N2, e3 S2]
        - [3, 3, 4, E2 S2 W2 N2, e2 S3]
        - [5, 1, 3, E3 S1 W3 N1, e4 S1]
        - [7, 1, 2, E2 S1 W2 N1, e3 S1]
    where: s*n != k*w*h
    action: add
    text:
      en: Build this. Add sticks until the parts are equal. What fraction is shaded?
      fil: Buuin ito. Dagdagan ng palito hanggang pumantay ang hati. Anong fraction ang may kulay?
    figure: {walk: E$w S$h W$w N$h $dark $cut}
    shade: {inside: $dark}
    shows: sticks
    ask: fraction
    answer: $s/$(w*h)
    working:
      en: The 3 pieces become $(w*h) equal squares.
      fil: Magiging $(w*h) parisukat ang 3 piraso.
    note:
      en: Sticks go on the thin lines, which pupils don’t see.
      fil: Sa maninipis na guhit, na wala sa larawan ng mga mag-aaral, ilalagay ang palito.
  - with:
      edge, all, s, dark, cut:
        - [E3 SW3 NW3, 9, 5, E3 SW1 W2 NW1, se2 E1]
        - [$hexagon, 6, 1, $tip, sw1 E2]
        - [E2 SW2 NW2, 4, 1, $tip, e0]
        - [E3 SW2 W1 NW2, 8, 3, $three, se1 E2]
        - [E3 SW3 NW3, 9, 2, E1 SE1 W1 NW1, se1 E2]
        - [E3 SW2 W1 NW2, 8, 5, E3 SW1 W2 NW1, e0]
        - [E3 SW3 NW3, 9, 4, E2 SW2 NW2, se2 E1]
        - [E3 SW3 NW3, 9, 1, $tip, se1 E2]
        - [E3 SW2 W1 NW2, 8, 1, $tip, se1 E2]
    where: s*n != k*all
    text:
      en: Draw sticks on the thin lines to make equal parts. What fraction is shaded?
      fil: Gumuhit ng palito sa maninipis na guhit para pumantay ang hati. Anong fraction ang may kulay?
    figure: {walk: $edge $dark $cut}
    shade: {inside: $dark}
    ask: fraction
    answer: $s/$all
    working:
      en: $s out of $all triangles. One that points up is as big as one that points down.
      fil: $s sa $all tatsulok. Magkasinlaki ang nakaturo pataas at ang nakaturo pababa.
  - text:
      en: What fraction is shaded? Which task before this had the same fraction?
      fil: Anong fraction ang may kulay? Aling naunang gawain ang may ganito ring fraction?
    figure: {tiles: $other}
    shade: {inside: $spots}
    ask: fraction
    answer: $k/$n
    working:
      en: Tasks 1 and 2 show $k out of $n too, in another shape.
      fil: Pareho ito ng nasa gawain 1 at 2, na $k sa $n. Iba lang ang hugis.
  - with:
      w, h, s: [[5, 2, 3], [4, 2, 5], [3, 2, 5], [3, 3, 2], [5, 2, 7], [4, 2, 3], [3, 3, 5], [4, 2, 7], [3, 3, 7]]
    where: s*n != k*w*h
    text:
      en: Draw sticks to cut this cake into equal parts. Then shade $s/$(w*h) of it.
      fil: Gumuhit ng mga palito para pumantay ang hati ng keyk. Saka kulayan ang $s/$(w*h) nito.
    figure: {walk: E$w S$h W$w N$h e1 S$h}
    ask: own
    answer:
      en: Cut it into $(w*h) equal squares, and shade any $s.
      fil: Hatiin sa $(w*h) magkakasinlaking parisukat, at kulayan ang kahit aling $s.
  - with:
      w, h, s, dark:
        - [4, 2, 2, e1 E2 S1 W2 N1]
        - [3, 2, 3, E2 S1 W1 S1 W1 N2]
        - [4, 3, 4, e1 E2 S2 W2 N2]
        - [3, 2, 2, E2 S1 W2 N1]
        - [4, 3, 3, s1 E3 S1 W3 N1]
        - [5, 2, 2, e2 E2 S1 W2 N1]
        - [3, 3, 3, E2 S1 W1 S1 W1 N2]
        - [4, 2, 4, E3 S1 W2 S1 W1 N2]
    text:
      en: Write two different fractions for the shaded part. One has 1 on top.
      fil: Sumulat ng dalawang magkaibang fraction para sa may kulay. Sa isa sa mga ito, 1 ang nasa itaas.
    figure: {walk: E$w S$h W$w N$h $dark}
    shade: {inside: $dark}
    shows: sticks
    ask: fraction
    answer: 1/$(w*h//s)
    working:
      en: Counted in squares, it is $s/$(w*h). The whole also makes $(w*h//s) equal parts of $s squares each, and 1 is shaded.
      fil: $s/$(w*h) ito kung parisukat ang bibilangin. Mahahati rin ang buo sa $(w*h//s) bahaging tig-$s parisukat, at 1 ang may kulay.

race:
  - with: {w: [5, 4, 7, 6, 3], s: 1..5, x: 0..2}
    where: s < w and 2*x + s <= w and (s == 1 or w % s and (w % 2 or s % 2)) and (w > 3 or x == 0)
    text: *what
    figure: {walk: E$w S1 W$w N1 e$x E$s S1 W$s N1}
    shade: {inside: e$x E$s S1 W$s N1}
    shows: sticks
    ask: fraction
  - with:
      w: [3, 4]
      dark, reach: [[$three, 2], [E1 SE1 W1 NW1, 2], [$tip e1 $tip, 2], [E2 SE1 W2 NW1, 3], [$tip, 1], [e1 SE1 W1 NE1, 2]]
      x: 0..2
    where: x + reach <= w
    text: *what
    figure: {tiles: E$w SW1 W$(w-1) NW1}
    shade: {inside: e$x $dark}
    ask: fraction
  # Of a bar of w squares, s are shaded, then g are not, then t are. With `apart`, every square has its sticks.
  - with:
      w, s, g, t:
        - [5, 1, 1, 2]
        - [4, 1, 1, 2]
        - [5, 1, 2, 1]
        - [5, 2, 1, 2]
        - [3, 1, 1, 1]
        - [5, 1, 1, 1]
        - [5, 2, 1, 1]
        - [5, 1, 1, 3]
        - [5, 1, 2, 2]
        - [5, 1, 3, 1]
      apart: 0..1
      dark: E$s S1 W$s N1 e$(s+g) E$t S1 W$t N1
    text: *what
    figure: {walk: E$w S1 W$w N1 $dark w$(s+g) e1 S$apart n$apart e1 S$apart n$apart e1 S$apart n$apart e$(w//5) S$apart}
    shade: {inside: $dark}
    shows: sticks
    ask: fraction

discussion:
  - say:
      en: In task 2, 1 of the 2 pieces is shaded. So is it a half?
      fil: Sa gawain 2, may kulay ang 1 sa 2 piraso. Kalahati na ba iyon?
    hear:
      - en: No, one piece is bigger. It is still $k/$n.
        fil: Hindi po, mas malaki ang isang piraso. $k/$n pa rin.
      - en: Yes, it is 1 out of 2.
        fil: Opo, 1 sa 2 po.
    then:
      en: "To the second, say: “Then I will take the bigger piece, and you the other. Is that fair?”"
      fil: "Sa ikalawa, sabihin: “Akin ang mas malaki, at sa iyo ang isa. Patas ba?”"
  - do:
      en: Chalk two bars of 5 equal parts. Shade the first 2 parts of one, and the 2 ends of the other.
      fil: Gumuhit ng dalawang parihabang tig-5 magkakasinlaking bahagi. Kulayan ang unang 2 sa isa, at ang 2 dulo sa isa pa.
    say:
      en: These don’t look the same. Are they both 2/5?
      fil: Hindi magkamukha ang mga ito. Pareho bang 2/5?
    hear:
      - en: Yes. Each has 5 equal parts, and 2 are shaded.
        fil: Opo. Parehong may 5 magkakasinlaking bahagi, at 2 ang may kulay.
      - en: No, the shaded parts must be together.
        fil: Hindi po, dapat magkakatabi ang may kulay.
    then:
      en: To the second, ask whether moving a slice across the plate gives you more to eat.
      fil: Sa ikalawa, itanong kung darami ba ang makakain kapag inilipat ng puwesto ang isang hiwa.
  - do:
      en: Hold up the three pieces of your bibingka.
      fil: Itaas ang tatlong piraso ng bibingka mo.
    say:
      en: Was the small piece one third? What one cut will tell us?
      fil: Sangkatlo nga ba ang maliit na piraso? Saan tayo hihiwa para malaman?
    hear:
      en: Cut the big piece in half. There are 4 equal parts, so it was 1/4.
      fil: Hatiin po sa gitna ang malaki. 4 na ang magkakasinlaking bahagi, kaya 1/4 ito.
    then:
      en: Tear it, and stack the four pieces to show that they match.
      fil: Hatiin ito, at pagpatungin ang apat para makitang magkakasinlaki.
conclusion:
  en: First make the parts equal. The bottom number counts all the equal parts. The top number counts the shaded ones.
  fil: Gawin munang magkakasinlaki ang mga bahagi. Lahat ng bahagi ang binibilang sa ibaba. Ang mga may kulay ang binibilang sa itaas.

exit:
  - with:
      w, s, t: [[4, 3, 2], [5, 4, 3], [4, 2, 3], [5, 3, 4], [4, 4, 1], [5, 5, 2], [6, 4, 3], [4, 4, 3], [6, 3, 4], [5, 5, 4], [6, 5, 2]]
      x: 1..4
    where: x + t <= w
    text: *what
    figure: {tiles: E$w S2 W$w N2}
    shade: {inside: E$s S1 W$s N1 s1 e$x E$t S1 W$t N1}
    ask: fraction
    answer: $(s+t)/$(2*w)
    wrong:
      - answer: $(s+t)/$(2*w-s-t)
        means:
          en: put the shaded parts over the unshaded ones.
          fil: ang mga walang kulay lang ang inilagay sa ibaba.
        next:
          en: number every part, shaded or not, and write the last number at the bottom.
          fil: palagyan ng bilang ang bawat bahagi, may kulay man o wala, at ipasulat sa ibaba ang huling bilang.
      - answer: $(2*w)/$(s+t)
        means:
          en: counted well, and wrote it upside down.
          fil: tama ang bilang, pero baligtad ang sulat.
        next:
          en: say “so many out of so many”, and write from top to bottom while saying it.
          fil: ipasabi kung “ilan sa ilan”, at ipasulat mula itaas pababa habang sinasabi.
  # Three pieces: the second cut is upright after x squares, or level if `up` is 0.
  - with:
      w, s: [[4, 3], [5, 3], [4, 1], [3, 1], [5, 1], [6, 5]]
      x, up: [[0, 0], [3, 1], [1, 1], [2, 1], [4, 1], [5, 1]]
    where: up == 0 or s <= x < w
    text: *what
    figure: {walk: E$w S2 W$w N2 E$s S1 W$s N1 e$x S2 n1 E$(w-w*up)}
    shade: {inside: E$s S1 W$s N1}
    shows: sticks
    ask: fraction
    answer: $s/$(2*w)
    working:
      en: The 3 pieces make $(2*w) equal squares.
      fil: Magiging $(2*w) parisukat ang 3 piraso.
    wrong:
      - answer: 1/3
        means:
          en: counted the 3 pieces, which are not equal.
          fil: binilang ang 3 piraso, kahit hindi magkakasinlaki.
        next:
          en: build it, point to the biggest and smallest pieces, and lay sticks until all match.
          fil: ipabuo ito, ipaturo ang pinakamalaki at pinakamaliit na piraso, at padagdagan ng palito hanggang pumantay.
      - answer: $s/$(2*w-s)
        means:
          en: made equal parts, but left the shaded ones out of the whole.
          fil: napantay ang hati, pero hindi isinama sa buo ang may kulay.
        next:
          en: trace round the whole cake, and count all the equal parts inside.
          fil: ipabakat ang paligid ng buong keyk, at ipabilang ang lahat ng bahagi sa loob.
