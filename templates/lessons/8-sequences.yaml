# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 8
topic: sequences
also_called: [sequence, rule, rule of a sequence, nth term, patterns]
name:
  en: The rule of a sequence
  fil: Tuntunin ng sequence
title:
  en: How did you build it?
  fil: Paano mo ito binuo?
objective:
  en: Write the rule of a sequence from the way its figures are built, and use it for a far figure and in reverse.
  fil: Maisulat ang tuntunin ng isang sequence mula sa paraan ng pagbuo ng mga pigura nito, at magamit ito sa malayong pigura at nang pabaligtad.
idea:
  en: "A rule is a way of building, written down: the sticks that are laid again and again give the number before n, and those laid only once give the number that is added. Rules that look different can count the same sticks."
  fil: "Ang tuntunin ay paraan ng pagbuo na isinulat: ang mga palitong paulit-ulit na inilalagay ang bilang sa unahan ng n, at ang minsan lang inilalagay ang idinadagdag. Puwedeng magkaiba ang anyo ng mga tuntuning iisa ang binibilang."
sticks: $(4*d+c)
seconds: 55

# The sheet's pattern repeats `unit`, and its figure n has d × n + c sticks. `slips` picks the slips' two patterns.
with:
  unit, d, c, slips:
    - [N1 NE1 SE1 W1 e1 S1 W1 e1, 5, 1, 1]
    - [N2 E1 S2 W1 e1, 4, 2, 2]
    - [NE1 SE1 W1 e1 NE1 W1 e1 sw1, 4, 1, 3]
    - [N2 E1 S2 W1 n1 E1 s1, 5, 2, 8]
    - [N2 s1 E1 n1 S2, 3, 2, 7]
    - [NE1 NW1 E1 SE1 W1 e1 SW1 W1 e1, 5, 2, 4]
    - [NE1 SE1 W1 e1 E1 NW1 W1 e1 SW1, 4, 3, 6]
    - [NE1 NW1 E1 SE1 SW1 W1 e1, 4, 2, 5]
  car: E1 S1 W1 N1 e1

review:
  - do:
      en: Write 4, 7, 10, 13.
      fil: Isulat ang 4, 7, 10, 13.
    say:
      en: What comes next? And what is the 100th number?
      fil: Ano ang kasunod? At ano ang ika-100 bilang?
    hear:
      - en: 16. For the 100th, keep adding 3.
        fil: 16. Para sa ika-100, magdagdag lang nang magdagdag ng 3.
      - 300
      - 400
    then:
      en: Write the guesses up, and leave them there.
      fil: Isulat sa pisara ang mga hula, at huwag burahin.
purpose:
  - say:
      en: Adding 3 ninety-nine times is slow. These numbers count the sticks in a row of squares. If we watch how the row is built, we can jump straight to any figure.
      fil: Matagal magdagdag ng 3 nang siyamnapu’t siyam na beses. Bilang ng palito sa isang hanay ng parisukat ang mga ito. Kung titingnan natin kung paano ito binubuo, makakatalon tayo sa kahit anong pigura.

example:
  with:
    k: [10, 8, 9, 12, 11, 7, 15, 20]
    four: {tiles: E4 S1 W4 N1}
  text:
    en: How many sticks make a row of $k squares?
    fil: Ilang palito ang bubuo sa hanay ng $k parisukat?
  pattern: [{walk: $car}, {walk: $car $car}, {walk: $car $car $car}]
  ask: {sticks: $k}
  answer: $(3*k+1)
  board:
    - figure: $four
      dark: {walk: S1}
      caption:
        en: "One stick, then threes\n4 squares: 1 + 4 × 3\n$k squares: 1 + $k × 3 = $(3*k+1)"
        fil: "Isang palito, saka tigtatatlo\n4 na parisukat: 1 + 4 × 3\n$k parisukat: 1 + $k × 3 = $(3*k+1)"
    - figure: $four
      dark: {walk: $car}
      caption:
        en: "One square, then threes\n4 squares: 4 + 3 × 3\n$k squares: 4 + $(k-1) × 3 = $(3*k+1)"
        fil: "Isang parisukat, saka tigtatatlo\n4 na parisukat: 4 + 3 × 3\n$k parisukat: 4 + $(k-1) × 3 = $(3*k+1)"
    - figure: $four
      dark: {walk: S1 e1 N1 e1 S1 e1 N1 e1 S1}
      caption:
        en: "Top, bottom, then posts\n4 squares: 4 + 4 + 5\n$k squares: $k + $k + $(k+1) = $(3*k+1)"
        fil: "Itaas, ibaba, saka mga poste\n4 na parisukat: 4 + 4 + 5\n$k parisukat: $k + $k + $(k+1) = $(3*k+1)"
  script:
    - do:
        en: Keep the words under the pictures for later.
        fil: Huwag munang isulat ang mga salita sa ilalim ng mga larawan.
      say:
        en: Draw four squares in a row, stick by stick. Watch the order in which your neighbour draws them.
        fil: Gumuhit ng apat na parisukat sa isang hanay, paisa-isang palito. Tingnan kung ano ang inuuna ng katabi ninyo.
      then:
        en: Match their ways to the pictures, and show any that nobody used. Write each calculation for 4 squares.
        fil: Itapat sa mga larawan ang mga paraan nila, at ipakita ang hindi lumabas. Isulat ang bawat kalkulasyon para sa 4 na parisukat.
    - say:
        en: Now $k squares, without drawing. In each calculation, which numbers change, and which stay?
        fil: Ngayon, $k parisukat, nang hindi gumuguhit. Sa bawat kalkulasyon, aling bilang ang nagbabago, at alin ang hindi?
      hear:
        en: The number of threes changes. The first stick stays.
        fil: Nagbabago ang dami ng tatluhan. Hindi nagbabago ang unang palito.
    - say:
        en: And for n squares, the first way?
        fil: At para sa n na parisukat, sa unang paraan?
      hear: 1 + 3n

mistake:
  en: Pupils see that the numbers go up by $d, and write n + $d for the rule.
  fil: Nakikita ng mga mag-aaral na $d ang dagdag sa bawat hakbang, kaya n + $d ang isinusulat nilang tuntunin.
remedy:
  en: Have them try it on the figure 4 that they built. It gives $(4+d), and there are $(4*d+c) sticks on the desk. Then pull the figure apart into its groups, and ask how many times $d was laid.
  fil: Ipasubok ito sa pigura 4 na binuo nila. $(4+d) ang lalabas, pero $(4*d+c) ang palito sa mesa. Saka paghiwa-hiwalayin ang pigura sa mga grupo nito, at itanong kung ilang beses inilagay ang $d.

practice:
  - action: build
    text:
      en: Build figure 4, and notice which sticks you lay again and again. How many sticks in all?
      fil: Buuin ang pigura 4, at pansinin kung aling mga palito ang paulit-ulit. Ilan ang palito nito?
    pattern: &pattern [{walk: $unit}, {walk: $unit $unit}, {walk: $unit $unit $unit}]
    ask: {sticks: 4}
    answer: $(4*d+c)
    working:
      en: "Each new part takes $d sticks: $(d+c), $(2*d+c), $(3*d+c), $(4*d+c)."
      fil: "$d palito ang bawat bagong bahagi: $(d+c), $(2*d+c), $(3*d+c), $(4*d+c)."
  - text:
      en: This is figure 7. Show the groups of sticks that you would build it from. Write your way as a calculation.
      fil: Ito ang pigura 7. Ipakita ang mga grupo ng palitong bubuo rito. Isulat ang paraan ninyo bilang kalkulasyon.
    figure: {walk: $unit $unit $unit $unit $unit $unit $unit}
    ask: own
    answer:
      en: Any grouping that makes $(7*d+c), such as $c + 7 × $d, or $(d+c) + 6 × $d.
      fil: Anumang pagpapangkat na $(7*d+c) ang kabuuan, gaya ng $c + 7 × $d, o $(d+c) + 6 × $d.
    note:
      en: Note two groups whose ways differ, for the discussion.
      fil: Tandaan ang dalawang pangkat na magkaiba ang paraan, para sa talakayan.
  - text:
      en: Change your calculation to fit figure 20. How many sticks does it need?
      fil: Baguhin ang kalkulasyon ninyo para sa pigura 20. Ilan ang palito nito?
    pattern: *pattern
    ask: {sticks: 20}
    answer: $(20*d+c)
    working: $c + 20 × $d = $(20*d+c).
  - text:
      en: Someone says, “For figure 200, just multiply figure 20’s answer by 10.” How many sticks does it really need?
      fil: "May nagsabi: “Para sa pigura 200, i-multiply lang sa 10 ang sagot sa pigura 20.” Ilang palito ba talaga?"
    pattern: *pattern
    ask: {sticks: 200}
    answer: $(200*d+c)
    working: $c + 200 × $d = $(200*d+c).
    note:
      en: The claim gives $(200*d+10*c), since it lays the start ten times.
      fil: $(200*d+10*c) ang lalabas sa sinabi niya, dahil sampung beses nailalagay ang simula.
  - text:
      en: Write a rule for the sticks in figure n. Test it on figure 4.
      fil: Sumulat ng tuntunin para sa mga palito ng pigura n. Subukin ito sa pigura 4.
    pattern: *pattern
    ask: rule
    answer: $(d)n+$c
    working:
      en: There are n groups of $d, and $c more at the start. $(d+c) + $d(n − 1) is right too.
      fil: May n grupo ng $d, at $c pa sa simula. Tama rin ang $(d+c) + $d(n − 1).
  - with: {n: [37, 42, 28, 53]}
    text:
      en: Which figure needs exactly $(d*n+c) sticks?
      fil: Pang-ilang pigura ang may eksaktong $(d*n+c) palito?
    pattern: *pattern
    ask: {figure: $(d*n+c)}
    answer: $n
    working:
      en: "Undo the building: ($(d*n+c) − $c) ÷ $d = $n."
      fil: "Baligtarin ang pagbuo: ($(d*n+c) − $c) ÷ $d = $n."
  - with: {n: [10, 12, 20, 8, 15, 9, 11, 25]}
    text:
      en: This pattern adds more each time. Count the flat sticks, then the upright ones. How many sticks are in figure $n?
      fil: Palaki nang palaki ang dagdag dito. Bilangin ang mga nakahigang palito, saka ang mga nakatayo. Ilan ang palito ng pigura $n?
    pattern: [{tiles: E1 S1 W1 N1}, {tiles: E2 S2 W2 N2}, {tiles: E3 S3 W3 N3}, {tiles: E4 S4 W4 N4}]
    ask: {sticks: $n}
    answer: $(2*n*(n+1))
    working:
      en: "$(n+1) rows of $n flat sticks, and as many upright: 2 × $(n+1) × $n = $(2*n*(n+1))."
      fil: "$(n+1) hanay ng $n nakahigang palito, at ganoon din ang nakatayo: 2 × $(n+1) × $n = $(2*n*(n+1))."

# Each picture is chalked once, for two tasks.
race:
  - with: {n: [10, 20, 30, 15, 25, 40, 50, 12, 35, 60]}
    text: &far
      en: How many sticks are in figure $n?
      fil: Ilan ang palito ng pigura $n?
    pattern: &strip [{walk: NE1 SE1 W1}, {tiles: NE1 E1 SW1 W1}, {tiles: NE1 E1 SE1 W2}]
    ask: {sticks: $n}
    answer: $(2*n+1)
    working: 1 + $n × 2 = $(2*n+1).
  - with: {n: 16..45}
    text:
      en: Same pattern. Which figure has $(2*n+1) sticks?
      fil: Parehong pattern. Pang-ilang pigura ang may $(2*n+1) palito?
    pattern: *strip
    ask: {figure: $(2*n+1)}
    answer: $n
    working: ($(2*n+1) − 1) ÷ 2 = $n.
  - &numbers
    with: {step: 3..7, once: 1..5, tooth: E1 S$(step-1) n$(step-1), post: S$once n$once}
    where: step != once and (step != d or once != c) and (step != 3 or once != 1)
    text:
      en: "The first figures have $(step+once), $(2*step+once), $(3*step+once) sticks. Write the rule."
      fil: "May $(step+once), $(2*step+once), $(3*step+once) palito ang mga unang pigura. Isulat ang tuntunin."
    pattern: &comb [{walk: $post $tooth}, {walk: $post $tooth $tooth}, {walk: $post $tooth $tooth $tooth}]
    shows: words
    ask: rule
    answer: $(step)n+$once
    working:
      en: Groups of $step, and $once to start.
      fil: Tig-$step ang grupo, at $once ang simula.
  - with: {n: [25, 40, 100, 45, 18, 70, 21, 80, 33, 90]}
    text: *far
    pattern: &pen [{walk: E1 S1 W1 N1}, {walk: E2 S1 W2 N1}, {walk: E3 S1 W3 N1}]
    ask: {sticks: $n}
    answer: $(2*n+2)
    working: 2 + $n × 2 = $(2*n+2).
  - with: {n: [49, 19, 29, 24, 39, 99, 14, 34, 44, 59]}
    text:
      en: Same pattern. Which figure has $(2*n+2) sticks?
      fil: Parehong pattern. Pang-ilang pigura ang may $(2*n+2) palito?
    pattern: *pen
    ask: {figure: $(2*n+2)}
    answer: $n
    working: ($(2*n+2) − 2) ÷ 2 = $n.
  - *numbers

discussion:
  - do:
      en: Write up both rules, and ask which groups built it each way.
      fil: Isulat ang dalawang tuntunin, at itanong kung aling pangkat ang gumamit ng bawat paraan.
    say:
      en: Can $(d)n + $c and $(d+c) + $d(n − 1) both be right? How can we be sure for every n?
      fil: Puwede bang parehong tama ang $(d)n + $c at $(d+c) + $d(n − 1)? Paano tayo makatitiyak sa bawat n?
    hear:
      - en: They count the same sticks.
        fil: Iisang mga palito ang binibilang nila.
      - en: They agree for figures 1, 2 and 3.
        fil: Pareho sila sa pigura 1, 2 at 3.
    then:
      en: Three cases are not all cases. Expand the bracket to get the first rule.
      fil: Hindi sapat ang tatlong halimbawa. I-expand ang panaklong para makuha ang unang tuntunin.
  - say:
      en: Where are the $d, the n and the $c in the picture?
      fil: Nasaan sa larawan ang $d, ang n at ang $c?
    hear:
      - en: $d is what we lay each time, and n how many times.
        fil: $d ang inilalagay sa bawat ulit, at n kung ilang ulit.
      - en: $c is figure 1.
        fil: Ang $c ang pigura 1.
    then:
      en: Figure 1 has $(d+c). Take one group of $d off it to show what is left.
      fil: $(d+c) ang palito ng pigura 1. Alisan ito ng isang grupo ng $d para makita ang natira.
  - say:
      en: So what is the 100th number of 4, 7, 10, 13?
      fil: Ano nga ang ika-100 bilang ng 4, 7, 10, 13?
    hear: 3 × 100 + 1 = 301
    then:
      en: Go back to the guesses. 300 leaves out the first stick, and 400 builds 100 squares that share none.
      fil: Balikan ang mga hula. Kulang ng unang palito ang 300, at 100 hiwa-hiwalay na parisukat ang 400.
conclusion:
  en: If each step adds the same number, the rule is that number times n, plus the part that is laid only once. Test a rule on a figure that you can count.
  fil: Kung pareho ang dagdag sa bawat hakbang, i-multiply ito sa n, saka idagdag ang bahaging minsan lang inilalagay. Iyon ang tuntunin. Subukin ang tuntunin sa pigurang kaya mong bilangin.

exit:
  # A figure is its `left` end, n times the `part`, and its `right` end. e1 lays nothing.
  - with:
      pair, step, once, left, part, right:
        - [1, 4, 2, e1, N2 E1 S1 W1 e1 S1, e1]
        - [1, 3, 3, N1, N1 E1 S1 W1 e1, S1]
        - [2, 4, 1, e1, N1 NE1 SE1 S1 W1 e1, e1]
        - [2, 3, 2, S1, NE1 SE1 W1 e1, N1]
        - [3, 2, 3, E1 w1 SE1, E1 ne1 W1 e1 sw1, NE1]
        - [3, 2, 4, SW1 SE1, E1 nw1 ne1 W1 e1 sw1 se1, NE1 NW1]
        - [4, 4, 1, e1, N1 NE1 SE1 W1 e1 S1, e1]
        - [4, 3, 3, NE1 SE1 w1 s1, N1 E1 S1 W1 e1, e1]
        - [5, 3, 4, S2, E1 n1 W1 n1 E1 s2, N2]
        - [5, 3, 5, SW1 E1 w1 SE1, E1 ne1 W1 e1 nw1 W1 e1 sw1 se1, NE1 NW1]
        - [6, 3, 2, e1, N2 E1 S2, e1]
        - [6, 4, 2, e1, NE2 E1 SW2 W1 e1, e1]
        - [7, 2, 6, SW2 ne1 NW1 SE2, E1 nw1 ne1 W1 e1 sw1 se1, NE1 NW1]
        - [7, 2, 4, S2, E1 n2 W1 e1 s2, N2]
        - [8, 4, 2, e1, NE2 E1 SW1 W1 e1 SW1, e1]
        - [8, 3, 2, e1, NE2 E1 SW2, e1]
    where: pair == slips
    text:
      en: Write the rule for the sticks in figure n.
      fil: Isulat ang tuntunin para sa mga palito ng pigura n.
    pattern: [{walk: $left $part $right}, {walk: $left $part $part $right}, {walk: $left $part $part $part $right}]
    ask: rule
    answer: $(step)n+$once
    wrong:
      - answer: n + $step
        means:
          en: gives the step from one figure to the next, and not the rule.
          fil: ibinigay ang hakbang mula sa isang pigura tungo sa kasunod, hindi ang tuntunin.
        next:
          en: test it on figure 3, then ring the three equal groups.
          fil: ipasubok sa pigura 3, saka pabilugan ang tatlong magkakaparehong grupo.
      - answer: $(step)n + $(step+once)
        means:
          en: added all of figure 1, and so has one group too many.
          fil: idinagdag ang buong pigura 1, kaya sobra ng isang grupo.
        next:
          en: "draw a figure 0: what is left with no groups?"
          fil: "ipaguhit ang pigura 0: ano ang matitira kung walang grupo?"
      - answer: $(step)n
        means:
          en: saw the groups, and missed the start.
          fil: nakita ang mga grupo, pero hindi ang simula.
        next:
          en: build figure 2 from that many sticks, and see what is missing.
          fil: ipabuo ang pigura 2 gamit ang ganoong dami ng palito, at tingnan kung ano ang kulang.
  - with: {step: [4, 6, 5, 7, 8], once: [3, 1, 2, 5], tooth: E1 S$(step-1) n$(step-1), post: S$once n$once}
    where: step != once and (step != d or once != c)
    text:
      en: Another pattern begins with figures of $(step+once), $(2*step+once) and $(3*step+once) sticks. How many are in figure 50?
      fil: Sa ibang pattern, may $(step+once), $(2*step+once) at $(3*step+once) palito ang unang tatlong pigura. Ilan ang sa pigura 50?
    pattern: *comb
    shows: words
    ask: {sticks: 50}
    answer: $(50*step+once)
    working: $once + 50 × $step = $(50*step+once).
    wrong:
      - answer: $(50*(step+once))
        means:
          en: multiplied figure 1, and so laid the start 50 times.
          fil: minultiplika ang pigura 1, kaya 50 beses nailagay ang simula.
        next:
          en: try that way on figure 2, and see what is too much.
          fil: ipasubok iyon sa pigura 2, at tingnan kung ano ang sumobra.
      - answer: $(51*step+once)
        means:
          en: added 50 groups to figure 1, which has one already.
          fil: nagdagdag ng 50 grupo sa pigura 1, na may isa na.
        next:
          en: count the steps from figure 1 to figure 3.
          fil: ipabilang ang mga hakbang mula pigura 1 hanggang 3.
      - answer: $(50*step)
        means:
          en: counted the groups, and left out the start.
          fil: binilang ang mga grupo, pero nalimutan ang simula.
        next:
          en: take one group off figure 1, and see what is left.
          fil: pabawasan ng isang grupo ang pigura 1, at tingnan ang natira.
