# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 2
topic: growing-patterns
also_called: [patterns, pattern, increasing patterns, decreasing patterns, shrinking patterns, lumalaking pattern, lumiliit na pattern]
name:
  en: Growing and shrinking patterns
  fil: Lumalaki at lumiliit na pattern
title:
  en: Watch it grow
  fil: Panoorin itong lumaki
objective:
  en: Find the step of a growing or shrinking pattern, and count on or back by it to the next figures.
  fil: Mahanap ang dagdag o bawas sa isang pattern, at magamit ito sa pagbilang ng palito ng mga kasunod na pigura.
idea:
  en: "We never start again. The next figure is the last one, with the same few sticks put on or taken off. Those few are the step, which need not be all of figure 1."
  fil: "Hindi na kailangang magsimula ulit. Ang kasunod na pigura ay ang nauna, na dinagdagan o binawasan ng parehong dami ng palito. Maaaring iba ang daming iyon sa palito ng pigura 1."
sticks: $(6*d+c)

# The sheet's pattern is `start`, then `u`, `v` and `u` again: figure n has d × n + c sticks.
# The caterpillar has a `head` of h sticks. Task 5's figures have f, f + g and f + 2g sticks. `own` is the star's step.
with:
  start, u, v, d, c, thing, bagay, head, h, body, one, two, three, f, g:
    - [N1 s1, n1 E1 S1 W1 e1, n1 E1 S1 W1 e1, 3, 1, train, tren, NE1 SE1 W1 e1, 3, E1 S1 n1, E1 S1 W1, E2 S1 W2, E3 S1 W3, 3, 2]
    - [NE1 sw1, ne1 E1 SW1 W1 e1, ne1 E1 SW1 W1 e1, 3, 1, mat, banig, N1 NE1 SE1 S1 W1 e1, 5, NE1 SE1, E1 S2 W1, E2 S2 W2, E3 S2 W3, 4, 2]
    - [NE1 sw1, ne1 SE1 W1 e1, nw1 E1 SW1, 2, 1, bridge, tulay, N1 E1 S1 W1 e1, 4, NE1 SE1, E1 S1 W1 N1, E2 S2 W2 N2, E3 S3 W3 N3, 4, 4]
    - [W1 e1, NE1 SE1 SW1 NW1 e1, NE1 SE1 SW1 NW1 e1, 4, 1, kite’s tail, buntot ng saranggola, NE1 E1 SW1 W1 e1, 4, SE1 NE1, S1 E1, S2 E2, S3 E3, 2, 2]
    - [NE1 SE1 w1, E1 S1 w1 N1 s1, E1 S1 w1 N1 s1, 3, 2, tower, tore, NE1 SE1 W1 e1, 3, NE1 SE1, E1 S1 W1 N1, E2 S1 W2 N1, E3 S1 W3 N1, 4, 2]
    - [N1 s1 e1 N1 s1 w1, E1 S1 w1 N1 s1, E1 S1 w1 N1 s1, 3, 2, ladder, hagdan, N1 E1 S1 W1 e1, 4, E1 S1 n1, E1 S1 E1, E2 S1 E2, E3 S1 E3, 3, 2]
    - [N2 s2, n2 E1 S2 W1 e1, n2 E1 S2 W1 e1, 4, 2, fence, bakod, N1 NE1 SE1 S1 W1 e1, 5, E1 S1 n1, NE1 SE1 W1, NE2 SE2 W2, NE3 SE3 W3, 3, 3]
    - [N1, NW1 se1 NE1 sw1 N1, NW1 se1 NE1 sw1 N1, 3, 1, plant, halaman, NE1 E1 SW1 W1 e1, 4, E1 S1 n1, NE1 SE1 SW1 NW1, NE2 SE1 SW2 NW1, NE3 SE1 SW3 NW1, 4, 2]
  own: $(2+(d==2))

review:
  - say:
      en: Start at 21, and count on in 2s. Now start at 20, and count on in 3s.
      fil: Magsimula sa 21, at magbilang nang tig-2. Ngayon, magsimula sa 20, at magbilang nang tig-3.
    hear: 21, 23, 25, 27 … 20, 23, 26, 29
  - say:
      en: Now start at 12, and count back in 2s.
      fil: Ngayon, magsimula sa 12, at magbilang nang paatras, tig-2.
    hear: 12, 10, 8, 6
purpose:
  - do:
      en: Show the example’s three caterpillars. Keep figure 4 and the words hidden.
      fil: Ipakita ang tatlong higad ng halimbawa. Itago muna ang pigura 4 at ang mga salita.
    say:
      en: This caterpillar grows every day. Here are days 1, 2 and 3. How many sticks will it have on day 7? Can we tell without building it?
      fil: Araw-araw lumalaki ang higad na ito. Ito ang araw 1, 2 at 3. Ilan kaya ang palito nito sa araw 7? Malalaman ba natin nang hindi ito binubuo?
    then:
      en: Write up two or three guesses.
      fil: Isulat sa pisara ang dalawa o tatlong hula.

example:
  text: &fourth
    en: How many sticks in figure 4?
    fil: Ilan ang palito ng pigura 4?
  pattern: &caterpillar [{walk: $head $body}, {walk: $head $body $body}, {walk: $head $body $body $body}]
  ask: {sticks: 4}
  answer: $(h+8)
  board:
    - pattern: *caterpillar
      caption:
        en: "$(h+2), $(h+4), $(h+6) sticks\nThe step is 2."
        fil: "$(h+2), $(h+4), $(h+6) palito\n2 ang dagdag."
    - figure: {walk: $head $body $body $body $body}
      dark: {walk: e4 $body}
      caption:
        en: "Figure 4\n$(h+6) + 2 = $(h+8)"
        fil: "Pigura 4\n$(h+6) + 2 = $(h+8)"
  script:
    - do:
        en: Count each figure’s sticks together.
        fil: Sabay na bilangin ang palito ng bawat pigura.
      say:
        en: Day 1 is figure 1. Can you see it inside figure 2? Which sticks are new? And in figure 3?
        fil: Pigura 1 ang araw 1. Nakikita ba ninyo ito sa loob ng pigura 2? Aling mga palito ang bago? At sa pigura 3?
      hear:
        en: The 2 at the tail.
        fil: Ang 2 po sa buntot.
      then:
        en: Trace the new sticks.
        fil: Bakatin ang mga bagong palito.
    - say:
        en: 2 new sticks each time. That is the step. For figure 4, I copy figure 3 and add the step. Must I count from 1 again?
        fil: 2 bagong palito sa bawat pigura. Iyan ang dagdag. Para sa pigura 4, kokopyahin ko ang pigura 3 at daragdagan. Magbibilang ba ulit ako mula 1?
      hear:
        en: No. $(h+6) and 2 more is $(h+8).
        fil: Hindi po. Ang $(h+6) at 2 pa ay $(h+8).
      then:
        en: Show figure 4.
        fil: Ipakita ang pigura 4.

mistake:
  en: A pupil adds all of figure 1 to figure 3, and so says $(4*d+2*c) in task 2. Another adds just 1, for one new part.
  fil: Buong pigura 1 ang idinadagdag ng mag-aaral sa pigura 3, kaya $(4*d+2*c) ang sagot sa gawain 2. May iba namang 1 lang ang dagdag, dahil isa ang bagong bahagi.
remedy:
  en: Go back to figure 3. Have that pupil take the new sticks in one hand first, count them, and only then lay them, counting on from $(3*d+c).
  fil: Ibalik sa pigura 3. Ipahawak muna sa mag-aaral ang mga bagong palito, ipabilang, at saka ipalatag habang itinutuloy ang bilang mula $(3*d+c).

practice:
  - action: build
    text:
      en: Grow the $thing. How many sticks in figure 3?
      fil: Palakihin ang $bagay. Ilan ang palito ng pigura 3?
    pattern: &pattern [{walk: $start $u}, {walk: $start $u $v}, {walk: $start $u $v $u}]
    ask: {sticks: 3}
    answer: $(3*d+c)
    working:
      en: "The step is $d: $(d+c), $(2*d+c), $(3*d+c)."
      fil: "$d ang dagdag: $(d+c), $(2*d+c), $(3*d+c)."
    script:
      - do:
          en: "On the sheet, show the three sticks: they mean build."
          fil: "Sa papel, ituro ang tatlong palito: “bumuo” ito."
        say:
          en: Build figure 1. Don’t break it! Grow it into figure 2, then 3. How many new sticks each time? Write how many figure 3 has in all.
          fil: Buuin ang pigura 1. Huwag sirain! Gawin itong pigura 2, saka 3. Ilan ang bagong palito sa bawat isa? Isulat kung ilan lahat sa pigura 3.
        hear:
          en: $d new sticks.
          fil: $d po ang bago.
  - action: add
    text:
      en: Make figure 4. How many sticks now?
      fil: Gawin ang pigura 4. Ilan na ang palito?
    pattern: *pattern
    ask: {sticks: 4}
    answer: $(4*d+c)
    working: $(3*d+c) + $d = $(4*d+c).
    script:
      - do:
          en: On the sheet, the stick with a plus means add.
          fil: Sa papel, “magdagdag” ang palitong may plus.
        say:
          en: Pick up just the sticks that you need for figure 4. Count on as you lay them.
          fil: Kunin lang ang mga palitong kailangan para sa pigura 4. Ituloy ang bilang habang inilalatag.
  - action: add
    text:
      en: How many in figure 6? Write, then build.
      fil: Ilan sa pigura 6? Isulat, saka buuin.
    pattern: *pattern
    ask: {sticks: 6}
    answer: $(6*d+c)
    working:
      en: "Two steps on from figure 4: $(5*d+c), $(6*d+c)."
      fil: "Dalawang dagdag mula sa pigura 4: $(5*d+c), $(6*d+c)."
    note:
      en: A group with $(5*d+c) stopped at figure 5.
      fil: Kung $(5*d+c) ang sagot, tumigil sila sa pigura 5.
    script:
      - say:
          en: Hands off the sticks. How many will figure 6 have? Write it. Now build it, and see.
          fil: Huwag munang hawakan ang palito. Ilan kaya ang palito ng pigura 6? Isulat. Ngayon, buuin para makita.
  - with:
      part, post:
        - [NE1 SE1 W1 e1, 0]
        - [n1 E1 S1 W1 e1, 1]
        - [E1 N2 s2, 0]
        - [E1 NW1 se1 SW1 ne1, 0]
        - [NE1 SE1 W1 e1, 1]
        - [E1 N1 s1 S1 n1, 0]
        - [E1 N2 s2, 1]
        - [E1 NW1 se1 SW1 ne1, 1]
      two_parts: N$post s$post $part $part
    action: take-away
    text:
      en: This one shrinks. How many in figure 4?
      fil: Lumiliit ito. Ilan ang palito ng pigura 4?
    pattern: &shrinking [{walk: $two_parts $part $part}, {walk: $two_parts $part}, {walk: $two_parts}]
    ask: {sticks: 4}
    answer: $(3+post)
    working:
      en: "Count back in 3s: $(12+post), $(9+post), $(6+post), $(3+post)."
      fil: "Paatras nang tig-3: $(12+post), $(9+post), $(6+post), $(3+post)."
    script:
      - do:
          en: On the sheet, the stick with a minus means take away.
          fil: Sa papel, “mag-alis” ang palitong may minus.
        say:
          en: Build this new figure 1. Take sticks off to make figure 2, then 3. How many come off each time? That is its step. Now make figure 4.
          fil: Buuin ang bagong pigura 1. Bawasan para maging pigura 2, saka 3. Ilan ang inaalis sa bawat pigura? Iyan ang bawas. Gawin naman ang pigura 4.
  - text:
      en: Find the step. How many in figure 4?
      fil: Hanapin ang dagdag. Ilan sa pigura 4?
    pattern: [{walk: $one}, {walk: $two}, {walk: $three}]
    ask: {sticks: 4}
    answer: $(f+3*g)
    working:
      en: "The step is $g: $f, $(f+g), $(f+2*g), $(f+3*g)."
      fil: "$g ang dagdag: $f, $(f+g), $(f+2*g), $(f+3*g)."
    note:
      en: A group with $(f+2*g+d) kept the step of task 1.
      fil: Kung $(f+2*g+d) ang sagot, dagdag ng gawain 1 ang ginamit.
    script:
      - say:
          en: This one grows in more than one place. Count each figure’s sticks. What is the step? Write how many figure 4 has.
          fil: Hindi lang sa isang dulo ito lumalaki. Bilangin ang palito ng bawat pigura. Ilan ang dagdag? Isulat kung ilan ang palito ng pigura 4.
  - action: build
    text:
      en: Grow it your way. Figure 4 must have $(d+c+3*own) sticks.
      fil: Palakihin sa sariling paraan. Dapat $(d+c+3*own) palito ang pigura 4.
    figure: {walk: $start $u}
    ask: own
    answer:
      en: "The step must be $own: $(d+c), $(d+c+own), $(d+c+2*own), $(d+c+3*own). Any design will do."
      fil: "Dapat $own ang dagdag: $(d+c), $(d+c+own), $(d+c+2*own), $(d+c+3*own). Puwede ang kahit anong disenyo."
    script:
      - say:
          en: Done? Try the last task. This is figure 1. Grow it a new way, with the same step each time, so that figure 4 has $(d+c+3*own) sticks. Write your step.
          fil: Tapos na? Subukan ang huling gawain. Ito ang pigura 1. Palakihin sa bagong paraan, na pare-pareho ang dagdag, para maging $(d+c+3*own) palito ang pigura 4. Isulat ang dagdag.

race:
  - with:
      part, size: &small [[E1 N1 s1, 2], [NE1 SE1, 2], [E1 NE1 sw1, 2], [E1 N1, 2], [E1 NW1 se1, 2], [NE1 SE1 W1 e1, 3], [E1 N2 s2, 3]]
      post: 0..2
      first: N$post s$post $part
    where: 2*size + post < 7
    text: *fourth
    pattern: &growing [{walk: $first}, {walk: $first $part}, {walk: $first $part $part}]
    ask: {sticks: 4}
  # Figure 2 has `mid` sticks.
  - with: {step: [2, 3, 4], mid: [8, 9, 10, 7, 6, 5], n: [4, 5]}
    where: mid > (n-2) * step
    text:
      en: A pattern starts with $(mid+step), $mid, $(mid-step) sticks. How many in figure $n?
      fil: Nagsisimula ang pattern sa $(mid+step), $mid, $(mid-step) palito. Ilan sa pigura $n?
    pattern: [{walk: E$(mid+step)}, {walk: E$mid}, {walk: E$(mid-step)}]
    shows: words
    ask: {sticks: $n}
  - with:
      post: [1, 0, 2]
      part, size: *small
      first: N$post s$post $part
    where: 2*size + post < 7
    text:
      en: How many sticks in figure 5?
      fil: Ilan ang palito ng pigura 5?
    pattern: *growing
    ask: {sticks: 5}

discussion:
  - say:
      en: Figure 1 of the $thing has $(d+c) sticks. So why didn’t you add $(d+c) each time?
      fil: $(d+c) ang palito ng pigura 1 ng $bagay. Bakit hindi $(d+c) ang idinagdag ninyo sa bawat pigura?
    hear:
      - en: The start is already there. We need only $d.
        fil: Naroon na po ang simula. $d lang ang kailangan.
      - en: We just copied the picture.
        fil: Ginaya lang po namin ang larawan.
    then:
      en: Chalk figure 1. Let a pupil grow it into figure 2 while the class counts the strokes.
      fil: Iguhit ang pigura 1. Tumawag ng mag-aaral na magdurugtong para maging pigura 2, at ipabilang sa klase ang mga bagong guhit.
  - say:
      en: Our caterpillar has $(h+8) sticks on day 4. How many will it have on day 7?
      fil: $(h+8) ang palito ng higad natin sa araw 4. Ilan na sa araw 7?
    hear:
      - $(h+10), $(h+12), $(h+14)
      - en: "$(h+11): one stick for each day"
        fil: "$(h+11): isang palito bawat araw"
    then:
      en: Chalk the 2 new sticks of days 5, 6 and 7 as they count. Look back at the guesses.
      fil: Iguhit ang tig-2 bagong palito ng araw 5, 6 at 7 habang nagbibilang sila. Balikan ang mga hula.
conclusion:
  en: Find the step first. If the pattern grows, count on by the step. If it shrinks, count back.
  fil: Hanapin muna ang dagdag o bawas. Kung lumalaki ang pattern, magbilang nang pasulong. Kung lumiliit, paatras.

exit:
  - with:
      part: [NE1 SE1 W1 e1, E1 N2 s2, E1 NW1 se1 SW1 ne1, E1 N1 s1 S1 n1, SE1 NE1 W1 e1, NE1 SE1 S1 n1, E1 N1 NE1 sw1 s1, E1 N1 NW1 se1 s1]
      post: 1..2
      first: N$post s$post $part
    text: *fourth
    pattern: *growing
    ask: {sticks: 4}
    answer: $(12+post)
    wrong:
      - answer: $(12+2*post)
        means:
          en: added all of figure 1 as the step.
          fil: buong pigura 1 ang ginawang dagdag.
        next:
          en: cover figure 2’s old sticks with a hand, and count the new ones.
          fil: patakpan ng kamay ang mga lumang palito ng pigura 2, at ipabilang ang mga bago.
      - answer: $(10+post)
        means:
          en: added one stick for the new part.
          fil: isang palito lang ang idinagdag para sa bagong bahagi.
        next:
          en: build figure 3, and grow it stick by stick.
          fil: ipabuo ang pigura 3, at palakihin nang paisa-isang palito.
      - answer: $(9+post)
        means:
          en: counted figure 3.
          fil: pigura 3 ang binilang.
        next:
          en: let the pupil draw figure 4 beside it.
          fil: ipaguhit sa tabi nito ang pigura 4.
  - with:
      part: [E1 N1 s1, NE1 SE1, E1 NE1 sw1, E1 N1, E1 NW1 se1, E1 S1 n1]
      post: 0..2
      two_parts: N$post s$post $part $part
    text: *fourth
    pattern: *shrinking
    ask: {sticks: 4}
    answer: $(2+post)
    wrong:
      - answer: $(6+post)
        means:
          en: found the step, and added it.
          fil: nakita ang bawas, pero idinagdag ito.
        next:
          en: write each figure’s sticks under it, and ask whether the numbers go up or down.
          fil: ipasulat ang dami ng palito sa ilalim ng bawat pigura, at itanong kung dumarami o kumakaunti.
      - answer: $(3+post)
        means:
          en: counted back by only one.
          fil: isa lang ang ibinawas.
        next:
          en: build figure 2, shrink it to figure 3, and count the sticks in the hand.
          fil: ipabuo ang pigura 2, gawing pigura 3, at ipabilang ang mga palitong inalis.
