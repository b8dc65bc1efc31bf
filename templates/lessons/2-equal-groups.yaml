# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 2
topic: equal-groups
also_called: [multiplication, tables, times tables, repeated addition, skip counting, pagpaparami, multiplikasyon]
name:
  en: Multiplication as equal groups
  fil: Pagpaparami gamit ang magkakasindaming grupo
title:
  en: Count by the shape
  fil: Bilangin ayon sa hugis
objective:
  en: Find how many sticks are in equal groups by counting in 2s, 3s, 4s or 5s, and say it as a multiplication.
  fil: Makuha ang dami ng palito sa magkakasindaming grupo sa pagbilang nang tig-2, 3, 4 o 5, at masabi ito bilang pagpaparami.
idea:
  en: "The two numbers do different jobs: one counts the shapes, and the other the sticks in each. So one more shape is a whole group more, and more shapes need not mean more sticks."
  fil: "Magkaiba ang binibilang ng dalawang bilang: mga hugis ang isa, at mga palito sa bawat hugis ang isa pa. Kaya isang buong grupo ang dagdag ng bawat hugis, at hindi laging mas maraming palito ang mas maraming hugis."

# The sheet turns m shapes `u` of k sticks into k shapes `v` of m sticks. The example's shape is `x`, of j sticks.
# The star's `heap` makes groups of g. The slip has shapes `z` of zk sticks, and 3 or 4 groups of q, or with `more` 5 or 6.
# `tall` is 1 where the sheet's shapes need more room between their rows.
# A shape's walk ends where it began, so where the step to the next is 0, it falls on the last one and adds nothing.
with:
  plural: s
  roof: NE1 SE1 w1
  corner: N1 s1 E1 w1
  triangle: NE1 SE1 W1
  table: N1 E1 S1 w1
  arrow: NE1 S1 n1 SE1 w1
  fan: N1 s1 NE1 sw1 E1 w1
  square: N1 E1 S1 W1
  diamond: NE1 E1 SW1 W1
  chair: N2 s1 E1 S1 w1
  house: N1 NE1 SE1 S1 W1
  flag: N2 E1 S1 W1 s1
  u, k, one, isa, v, m, other, iba, x, j, shape, hugis, heap, g, z, zk, q, more, tall:
    - [$square, 4, square, parisukat, $triangle, 3, triangle, tatsulok, $house, 5, house, bahay, 18, 3, $roof, 2, 5, 0, 0]
    - [$flag, 5, flag, bandila, $table, 3, table, mesa, $corner, 2, corner, kanto, 8, 2, $diamond, 4, 2, 1, 0]
    - [$table, 3, table, mesa, $diamond, 4, diamond, diyamante, $flag, 5, flag, bandila, 20, 4, $triangle, 3, 4, 0, 0]
    - [$diamond, 4, diamond, diyamante, $flag, 5, flag, bandila, $table, 3, table, mesa, 10, 2, $corner, 2, 3, 1, 1]
    - [$roof, 2, roof, bubong, $house, 5, house, bahay, $fan, 3, fan, pamaypay, 15, 3, $arrow, 3, 4, 1, 0]
    - [$house, 5, house, bahay, $chair, 4, chair, upuan, $triangle, 3, triangle, tatsulok, 12, 3, $square, 4, 3, 0, 1]
    - [$chair, 4, chair, upuan, $fan, 3, fan, pamaypay, $roof, 2, roof, bubong, 24, 4, $table, 3, 5, 1, 0]
    - [$corner, 2, corner, kanto, $diamond, 4, diamond, diyamante, $arrow, 3, arrow, palaso, 16, 2, $fan, 3, 2, 0, 0]
  ones: $one$plural
  others: $other$plural
  shapes: $shape$plural

review:
  - say:
      en: One tricycle has 3 wheels. Count the wheels as four tricycles go by.
      fil: May 3 gulong ang isang traysikel. Bilangin ang mga gulong habang dumaraan ang apat na traysikel.
    hear: 3, 6, 9, 12
    then:
      en: Raise a finger for each tricycle. Do the same with 2s for bicycles, 4s for jeepneys, and 5s for hands.
      fil: Magtaas ng isang daliri bawat traysikel. Ulitin nang tig-2 sa bisikleta, tig-4 sa dyip, at tig-5 sa kamay.
purpose:
  - do:
      en: Chalk one $one and one $other, as in tasks 1 and 3.
      fil: Gumuhit ng isang $isa at isang $iba, gaya ng sa gawain 1 at 3.
    say:
      en: I will build $m $ones, and you will build $k $others. Who will need more sticks?
      fil: Bubuo ako ng $m $isa, at kayo naman ay $k $iba. Sino ang mangangailangan ng mas maraming palito?
    then:
      en: Take a vote, and write it up for the discussion.
      fil: Magbotohan, at isulat ang resulta para sa talakayan.

example:
  text:
    en: How many sticks make 4 $shapes?
    fil: Ilang palito ang bubuo sa 4 na $hugis?
  figure: &four {walk: $x e2 $x e2 $x e2 $x}
  ask: sticks
  answer: $(4*j)
  board:
    - figure: {walk: $x}
      caption:
        en: 1 group of $j
        fil: 1 grupo ng $j
    - figure: *four
      labels: [[0.5, 0.6, $j], [2.5, 0.6, $(2*j)], [4.5, 0.6, $(3*j)], [6.5, 0.6, $(4*j)]]
      caption:
        en: "4 groups of $j\n$j + $j + $j + $j = $(4*j)\n4 × $j = $(4*j)"
        fil: "4 na grupo ng $j\n$j + $j + $j + $j = $(4*j)\n4 × $j = $(4*j)"
  script:
    - do:
        en: Keep the numbers and words for later.
        fil: Huwag munang isulat ang mga bilang at salita.
      say:
        en: How many sticks are in each $shape? How many $shapes are there?
        fil: Ilan ang palito ng bawat $hugis? Ilan ang $hugis?
      hear:
        en: $j sticks in each, and 4 $shapes.
        fil: Tig-$j palito po, at 4 na $hugis.
    - say:
        en: They are equal groups, so we can count a whole $shape at a time, in $(j)s.
        fil: Magkakasindami ang mga grupo, kaya puwede tayong magbilang nang tig-$j, isang buong $hugis bawat bigkas.
      hear: $j, $(2*j), $(3*j), $(4*j)
      then:
        en: Ring each $shape, and write the count under it.
        fil: Bilugan ang bawat $hugis, at isulat sa ilalim ang bilang.
    - say:
        en: 4 groups of $j is 4 times $j. What does the 4 count? And the $j?
        fil: Ang 4 na grupo ng $j ay 4 times $j. Ano ang binibilang ng 4? Ng $j?
      hear:
        en: The $shapes. The sticks in one $shape.
        fil: Mga $hugis po. Mga palito sa isang $hugis.
      then:
        en: Write the addition and the multiplication.
        fil: Isulat ang pagdaragdag at ang pagpaparami.

mistake:
  en: A pupil adds the number of shapes to the sticks in one, and so says $(6+k) for 6 $ones in task 5.
  fil: Pinagsasama ng mag-aaral ang dami ng hugis at ang palito ng isa, kaya $(6+k) ang sagot sa 6 na $isa sa gawain 5.
remedy:
  en: Give that pupil just $(6+k) sticks, and ask for the 6 $ones. When the sticks run out, draw 6 rings, write $k in each, and count them together.
  fil: Bigyan ang mag-aaral ng $(6+k) palito lang, at ipabuo ang 6 na $isa. Kapag naubusan, gumuhit ng 6 na bilog, sulatan ng $k ang bawat isa, at sabay na magbilang.

practice:
  - action: build
    text:
      en: Build $(m-1) $ones. How many sticks?
      fil: Bumuo ng $(m-1) $isa. Ilan ang palito?
    figure:
      walk: $u e2 $u e$(2*(m>3)) $u w$(4*(m>4)) s$((2+tall)*(m>4)) $u
    ask: sticks
    answer: $(k*m-k)
    working:
      en: "$(m-1) groups of $k: $(m-1) × $k = $(k*m-k)."
      fil: "$(m-1) grupo ng $k: $(m-1) × $k = $(k*m-k)."
    script:
      - do:
          en: "On the sheet, show the three sticks: they mean build."
          fil: "Sa papel, ituro ang tatlong palito: “bumuo” ito."
        say:
          en: Build $(m-1) $ones that don’t touch. Count their sticks in $(k)s.
          fil: Bumuo ng $(m-1) $isa na hindi magkakadikit. Bilangin ang palito nang tig-$k.
  - action: add
    text:
      en: Add one $one, like this. How many sticks?
      fil: Magdagdag ng isa, gaya nito. Ilan na ang palito?
    figure:
      walk: $u e2 $u e2 $u w$(4*(m>3)) s$((2+tall)*(m>3)) $u e$(2*(m>4)) $u
    ask: sticks
    answer: $(k*m)
    working:
      en: "One more shape is $k more sticks: $(k*m-k) + $k = $(k*m)."
      fil: "$k palito ang dagdag ng isang hugis: $(k*m-k) + $k = $(k*m)."
    script:
      - do:
          en: On the sheet, the stick with a plus means add.
          fil: Sa papel, “magdagdag” ang palitong may plus.
        say:
          en: Add one more $one. Don’t start again! Count on from your last answer.
          fil: Magdagdag ng isa pang $isa. Huwag umulit sa simula! Ituloy mula sa huling sagot.
        then:
          en: Say together, “$m times $k is $(k*m).”
          fil: Sabay na sabihin, “Ang $m times $k ay $(k*m).”
  - action: move
    text:
      en: Change them into $others. How many sticks?
      fil: Gawing mga $iba. Ilan ang palito?
    figure:
      walk: $v e2 $v e$(2*(k>2)) $v w$(4*(k>3)) s$((2+tall)*(k>3)) $v e$(2*(k>4)) $v
    ask: sticks
    answer: $(k*m)
    working:
      en: "$k groups of $m: $k × $m = $(k*m), the same sticks."
      fil: "$k grupo ng $m: $k × $m = $(k*m), iyon ding mga palito."
    script:
      - do:
          en: On the sheet, the stick with an arrow means move.
          fil: Sa papel, “maglipat” ang palitong may arrow.
        say:
          en: Take your $ones apart, and make $k $others. Did you need more sticks? Count in $(m)s.
          fil: Kalasin ang mga $isa, at gawing $k $iba. Kinulang ba ang palito? Magbilang nang tig-$m.
        hear:
          en: No, and none are left over!
          fil: Hindi po, at wala ring sobra!
  - text:
      en: Look closely! How many sticks?
      fil: Tingnang mabuti! Ilan ang palito?
    figure: {walk: $u e2 $u e2 $v e2 $u}
    ask: sticks
    answer: $(3*k+m)
    working:
      en: "Only 3 groups are equal: 3 × $k = $(3*k), and $m more."
      fil: "3 grupo lang ang magkakasindami: 3 × $k = $(3*k), at $m pa."
    note:
      en: A group with $(4*k) counted the $other as $k too.
      fil: Kung $(4*k) ang sagot, $k rin ang bilang nila sa $iba.
    script:
      - say:
          en: Here are 4 shapes. Can you count them all in $(k)s? Write how many sticks there are.
          fil: May 4 na hugis dito. Puwede bang tig-$k ang bilang sa lahat? Isulat kung ilan ang palito.
  - text:
      en: How many sticks make 6 $ones?
      fil: Ilang palito ang bubuo sa 6 na $isa?
    figure: {walk: $u}
    ask: own
    answer:
      en: 6 × $k = $(6*k) sticks. Count $k, $(2*k), $(3*k), $(4*k), $(5*k), $(6*k).
      fil: 6 × $k = $(6*k) palito. Bilangin ang $k, $(2*k), $(3*k), $(4*k), $(5*k), $(6*k).
    script:
      - say:
          en: You see one $one. Think of 6 $ones, but don’t build them. How many sticks? Write it with a times sign.
          fil: Isang $isa lang ang nakikita. Isiping may 6 na $isa, pero huwag buuin. Ilan ang palito? Isulat bilang pagpaparami.
  - action: build
    text:
      en: Make shapes, all alike, from $heap sticks.
      fil: Gawing magkakaparehong hugis ang $heap palito.
    piles: $heap
    shows: words
    ask: own
    answer:
      en: Any equal groups that use them all, such as $(heap//g) × $g and $g × $(heap//g).
      fil: Anumang magkakasindaming grupo na walang sobra, gaya ng $(heap//g) × $g at $g × $(heap//g).
    script:
      - say:
          en: Done? Try the last task. Make up a shape, and copy it until all $heap sticks are used. Write the multiplication. Then find another way.
          fil: Tapos na? Subukan ang huling gawain. Umimbento ng hugis, at ulitin hanggang maubos ang $heap palito. Isulat ang pagpaparami. Humanap ng isa pang paraan.

race:
  - with:
      s, down:
        - [$triangle, 2]
        - [$square, 2]
        - [$house, 3]
        - [$roof, 2]
        - [$table, 2]
        - [$diamond, 2]
        - [$flag, 3]
        - [$corner, 2]
        - [$chair, 3]
        - [$fan, 2]
      last: [2, 0]
    text: &how_many
      en: How many sticks?
      fil: Ilan ang palito?
    figure: {walk: $s e2 $s w2 s$down $s e$last $s}
    ask: sticks
  - with:
      s, size, things, bagay:
        - [$triangle, 3, triangles, tatsulok]
        - [$roof, 2, roofs, bubong]
        - [$house, 5, houses, bahay]
        - [$square, 4, squares, parisukat]
        - [$flag, 5, flags, bandila]
        - [$table, 3, tables, mesa]
        - [$chair, 4, chairs, upuan]
        - [$corner, 2, corners, kanto]
      n: [5, 7, 8]
    where: n * size < 31
    text:
      en: $n $things, with $size sticks in each. How many sticks?
      fil: $n $bagay na may tig-$size palito. Ilan ang palito?
    figure:
      walk: $s e2 $s e2 $s e2 $s w6 s3 $s e$(2*(n>5)) $s e$(2*(n>6)) $s e$(2*(n>7)) $s
    shows: words
    ask: sticks
  - with:
      s: [$square, $triangle, $house, $table, $diamond, $flag, $roof, $chair, $fan]
      third: [2, 0]
    text: *how_many
    figure: {walk: $s e2 $s e$third $s e2 N1}
    ask: sticks

discussion:
  - do:
      en: Point to the vote. Write $m × $k and $k × $m.
      fil: Balikan ang botohan. Isulat ang $m × $k at $k × $m.
    say:
      en: $m $ones or $k $others. Which took more sticks? Why?
      fil: $m $isa o $k $iba. Alin ang may mas maraming palito? Bakit?
    hear:
      - en: Both took $(k*m). Where there are more shapes, each has fewer sticks.
        fil: Pareho pong $(k*m). Kung saan mas marami ang hugis, mas kaunti ang palito ng bawat isa.
      - en: The $(max(k,m)) shapes, because there are more.
        fil: Ang $(max(k,m)) hugis po, kasi mas marami.
    then:
      en: Have half the class count task 2 in $(k)s, and the other half task 3 in $(m)s.
      fil: Ipabilang sa kalahati ng klase ang gawain 2 nang tig-$k, at sa kalahati ang gawain 3 nang tig-$m.
  - say:
      en: 6 $ones take $(6*k) sticks. How many do 7 take?
      fil: $(6*k) palito ang 6 na $isa. Ilan naman ang 7?
    hear:
      - en: $(7*k). It is $k more.
        fil: $(7*k) po. $k ang dagdag.
      - $(6*k+1)
    then:
      en: Hold up one stick, and ask whether it makes a $one.
      fil: Magtaas ng isang palito, at itanong kung $isa na ba ito.
conclusion:
  en: How many groups? How many in each? When the groups are equal, we count a whole group at a time. That is multiplying.
  fil: Ilang grupo? Ilan sa bawat isa? Kapag magkakasindami ang mga grupo, grupo-grupo ang pagbilang natin. Iyan ang pagpaparami.

exit:
  - with: {n: 5..6}
    text: *how_many
    figure:
      walk: $z e2 $z e2 $z w$(n-2) s2 $z e2 $z e$(2*(n>5)) $z
    ask: sticks
    answer: $(n*zk)
    wrong:
      - answer: $(n+zk)
        means:
          en: added the shapes to the sticks in one.
          fil: pinagsama ang dami ng hugis at ang palito ng isa.
        next:
          en: let the pupil try to build the picture from that many sticks.
          fil: ipasubok buuin ang larawan gamit ang ganoong dami ng palito.
      - answer: $n
        means:
          en: counted the shapes.
          fil: mga hugis ang binilang.
        next:
          en: write the number of sticks beside each shape, then count on by it.
          fil: ipasulat sa tabi ng bawat hugis ang dami ng palito, saka magbilang nang palaktaw.
  - with:
      n, row: [[3, $q+$q+$q], [4, $q+$q+$q+$q], [5, $q+$q+$q+$q+$q], [6, $q+$q+$q+$q+$q+$q]]
    where: (n > 4) == more
    text:
      en: "$n groups of $q sticks.\n$n × $q = ?"
      fil: "$n grupo ng $q palito.\n$n × $q = ?"
    piles: $row
    shows: words
    ask: sticks
    answer: $(n*q)
    wrong:
      - answer: $(n+q)
        means:
          en: took the times sign for a plus.
          fil: inakalang plus ang ×.
        next:
          en: read the sign as “groups of”, and lay the groups out.
          fil: ipabasa ang × bilang “grupo ng”, at ipalatag ang mga grupo.
      - answer: $(n*q+q)
        means:
          en: counted on by one group too many.
          fil: sumobra ng isang grupo ang bilang.
        next:
          en: raise one finger for each group while counting.
          fil: magpataas ng isang daliri sa bawat grupo habang nagbibilang.
