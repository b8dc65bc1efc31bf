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
sticks: 30
seconds: 55

# The sheet's pattern repeats `unit`, and its figure n has d × n + c sticks.
with:
  unit, d, c:
    - [N1 NE1 SE1 W1 e1 S1 W1 e1, 5, 1]
    - [N2 E1 S2 W1 e1, 4, 2]
    - [NE1 SE1 W1 e1 NE1 W1 e1 sw1, 4, 1]
    - [N2 E1 S2 W1 n1 E1 s1, 5, 2]
    - [N2 s1 E1 n1 S2, 3, 2]
    - [N2 NE1 SE1 W1 e1 S2 W1 e1, 6, 2]
    - [NE1 E1 SW1 W1 e1, 3, 1]
    - [N3 E1 S3 W1 e1, 5, 3]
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
  pattern: &train [{walk: $car}, {walk: $car $car}, {walk: $car $car $car}]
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
        fil: Gumuhit ng apat na parisukat sa isang hanay, paisa-isang palito. Tingnan kung ano ang inuuna ng katabi mo.
      then:
        en: Collect the three ways. Write each one’s calculation for 4 squares.
        fil: Kunin ang tatlong paraan. Isulat ang kalkulasyon ng bawat isa para sa 4 na parisukat.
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
      en: Build figure 4, and notice which sticks you lay again and again. How many sticks has it?
      fil: Buuin ang pigura 4, at pansinin kung aling mga palito ang paulit-ulit. Ilan ang palito nito?
    pattern: &pattern [{walk: $unit}, {walk: $unit $unit}, {walk: $unit $unit $unit}]
    ask: {sticks: 4}
    answer: $(4*d+c)
    working:
      en: "Each new part takes $d sticks: $(d+c), $(2*d+c), $(3*d+c), $(4*d+c)."
      fil: "$d palito ang bawat bagong bahagi: $(d+c), $(2*d+c), $(3*d+c), $(4*d+c)."
  - text:
      en: This is figure 5. Ring groups of sticks to show how you would build it. Write your way as a calculation.
      fil: Ito ang pigura 5. Bilugan ang mga grupo ng palito para ipakita kung paano ninyo ito bubuuin. Isulat ito bilang kalkulasyon.
    figure: {walk: $unit $unit $unit $unit $unit}
    ask: own
    answer:
      en: Any grouping that makes $(5*d+c), such as $c + 5 × $d, or $(d+c) + 4 × $d.
      fil: Anumang pagpapangkat na $(5*d+c) ang kabuuan, gaya ng $c + 5 × $d, o $(d+c) + 4 × $d.
    note:
      en: Note two groups whose ways differ, for the discussion.
      fil: Tandaan ang dalawang pangkat na magkaiba ang paraan, para sa talakayan.
  - text:
      en: Change your calculation to fit figure 20. How many sticks has it?
      fil: Baguhin ang kalkulasyon ninyo para sa pigura 20. Ilan ang palito nito?
    pattern: *pattern
    ask: {sticks: 20}
    answer: $(20*d+c)
    working: $c + 20 × $d = $(20*d+c).
  - text:
      en: Someone says that figure 100 has 5 times the sticks of figure 20. How many does it really have?
      fil: May nagsabing 5 beses ng palito ng pigura 20 ang sa pigura 100. Ilan talaga ang palito nito?
    pattern: *pattern
    ask: {sticks: 100}
    answer: $(100*d+c)
    working: $c + 100 × $d = $(100*d+c).
    note:
      en: The claim gives $(100*d+5*c), since it lays the start five times.
      fil: $(100*d+5*c) ang lalabas sa sinabi niya, dahil limang beses nailalagay ang simula.
  - text:
      en: Write a rule for the sticks in figure n. Test it on figure 4.
      fil: Sumulat ng tuntunin para sa mga palito ng pigura n. Subukin ito sa pigura 4.
    pattern: *pattern
    ask: rule
    answer: $(d)n+$c
    working:
      en: There are n groups of $d, and $c more at the start. Accept $(d+c) + $d(n − 1) too.
      fil: May n grupo ng $d, at $c pa sa simula. Tama rin ang $(d+c) + $d(n − 1).
  - with: {n: [37, 42, 28, 53]}
    text:
      en: One figure takes exactly $(d*n+c) sticks. Which one?
      fil: Eksaktong $(d*n+c) palito ang isang pigura. Pang-ilan ito?
    pattern: *pattern
    ask: {figure: $(d*n+c)}
    answer: $n
    working:
      en: "Undo the building: ($(d*n+c) − $c) ÷ $d = $n."
      fil: "Baligtarin ang pagbuo: ($(d*n+c) − $c) ÷ $d = $n."
  - with: {n: [10, 12, 20, 8, 15, 9, 11, 25]}
    text:
      en: These steps are not equal. Count the flat sticks and the upright ones apart. How many sticks has figure $n?
      fil: Hindi pantay ang mga hakbang dito. Hiwalay na bilangin ang mga nakahiga at nakatayong palito. Ilan ang palito ng pigura $n?
    pattern: [{tiles: E1 S1 W1 N1}, {tiles: E2 S2 W2 N2}, {tiles: E3 S3 W3 N3}, {tiles: E4 S4 W4 N4}]
    ask: {sticks: $n}
    answer: $(2*n*(n+1))
    working:
      en: "$(n+1) rows of $n flat sticks, and as many upright: 2 × $(n+1) × $n = $(2*n*(n+1))."
      fil: "$(n+1) hanay ng $n nakahigang palito, at ganoon din ang nakatayo: 2 × $(n+1) × $n = $(2*n*(n+1))."

race:
  - with: {n: 10..40}
    text:
      en: How many sticks has figure $n?
      fil: Ilan ang palito ng pigura $n?
    pattern: [{walk: NE1 SE1 W1}, {tiles: NE1 E1 SW1 W1}, {tiles: NE1 E1 SE1 W2}]
    ask: {sticks: $n}
  - with:
      h: 1..2
      w: 1..2
      first: [2, 1, 3]
      tail: 0..1
      start: W$tail e$tail N$first s$first
      tooth: E$w N$h s$h
    text: &rule
      en: Write the rule for the sticks in figure n.
      fil: Isulat ang tuntunin para sa mga palito ng pigura n.
    pattern: [{walk: $start $tooth}, {walk: $start $tooth $tooth}, {walk: $start $tooth $tooth $tooth}]
    ask: rule
  - with: {n: 8..30}
    text:
      en: Which figure has $(3*n+1) sticks?
      fil: Aling pigura ang may $(3*n+1) palito?
    pattern: *train
    ask: {figure: $(3*n+1)}

discussion:
  - do:
      en: Write up $(d)n + $c and $(d+c) + $d(n − 1), or two rules from your groups.
      fil: Isulat ang $(d)n + $c at $(d+c) + $d(n − 1), o dalawang tuntunin mula sa mga pangkat.
    say:
      en: Can both of these rules be right? How can we be sure for every n?
      fil: Puwede bang parehong tama ang dalawang tuntuning ito? Paano tayo makatitiyak sa bawat n?
    hear:
      - en: They count the same sticks.
        fil: Iisang mga palito ang binibilang nila.
      - en: They agree for figures 1, 2 and 3.
        fil: Pareho sila sa pigura 1, 2 at 3.
    then:
      en: Three cases are not all cases. Expand the bracket to get the first rule.
      fil: Hindi lahat ng kaso ang tatlo. I-expand ang panaklong para makuha ang unang tuntunin.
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
      en: Ask what the guesses 300 and 400 each got wrong about the sticks.
      fil: Itanong kung ano ang mali ng mga hulang 300 at 400 tungkol sa mga palito.
conclusion:
  en: If each step adds the same number, the rule is that number times n, plus the part that is laid only once. Test a rule on a figure that you can count.
  fil: Kung pareho ang dagdag sa bawat hakbang, ang tuntunin ay ang dagdag na iyon na minultiplika sa n, at dinagdagan ng bahaging minsan lang inilalagay. Subukin ang tuntunin sa pigurang kaya mong bilangin.

exit:
  - with:
      h: 1..2
      pole: 0..2
      flag: 0..1
      foot: 0..1
      start: N$(h+pole) W$flag e$flag s$(h+pole) W$foot e$foot
      room: N$h E1 S$h W1 e1
      step: $(2+h)
      once: $(h+pole+flag+foot)
    where: pole + flag + foot > 0 and h + pole < 4
    text: *rule
    pattern: [{walk: $start $room}, {walk: $start $room $room}, {walk: $start $room $room $room}]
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
  - with: {n: [30, 50, 40, 60, 25, 70, 80, 90, 21, 31, 41, 51, 200, 300, 500, 1000]}
    text:
      en: How many sticks has figure $n?
      fil: Ilan ang palito ng pigura $n?
    pattern: *train
    ask: {sticks: $n}
    wrong:
      - answer: $(4*n)
        means:
          en: multiplied figure 1, as if no sticks were shared.
          fil: minultiplika ang pigura 1, na parang walang pinagsasaluhang palito.
        next:
          en: build three squares apart, push them together, and count the sticks that are freed.
          fil: ipabuo ang tatlong hiwalay na parisukat, pagdikitin, at bilangin ang mga palitong sumobra.
      - answer: $(3*n+4)
        means:
          en: began with one square, and then added all the others and one more.
          fil: nagsimula sa isang parisukat, pero sobra ng isa ang idinagdag.
        next:
          en: try that way on figure 3, and count the steps between figures 1 and 3.
          fil: ipasubok iyon sa pigura 3, at ipabilang ang mga hakbang mula pigura 1 hanggang 3.
