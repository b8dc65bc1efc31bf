# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 3
topic: symmetry
also_called: [line symmetry, line of symmetry, symmetric figures, mirror-line, simetriya, linya ng simetriya]
name:
  en: Completing a symmetric figure
  fil: Pagbuo ng simetrikong pigura
title:
  en: Every stick has a twin
  fil: May kakambal ang bawat palito
objective:
  en: Complete a figure so that it is symmetric about an upright or a flat line.
  fil: Mabuo ang isang pigura para maging simetriko ito sa patayo o pahigang linya.
idea:
  en: "Each stick has a twin straight across the line, and just as far from it. Near stays near and far stays far, so the other half is flipped. A copy that is only slid across does not fit."
  fil: "May kakambal ang bawat palito sa tapat nito, at pareho ang layo nila sa linya. Malapit ang kakambal ng malapit at malayo ang sa malayo, kaya nababaligtad ang kabilang kalahati. Hindi lalapat ang kopyang iniusog lang."
materials:
  en: A scrap of paper for you. For each group, a piece of string or a chalk line on the desk, as the line. Race answers stay on the desks, so leave room to walk round.
  fil: Isang pirasong papel para sa iyo. Sa bawat pangkat, isang tali o guhit ng tisa sa mesa bilang linya. Sa mesa titingnan ang mga sagot sa karera, kaya mag-iwan ng madaraanan.
seconds: 55

# Every walk starts on the line.
with:
  half, thing:
    - [S3 n1 W2 N1, {en: cactus, fil: kaktus}]
    - [s1 S1 W1 e1 n1 W1 N1, {en: trophy, fil: tropeo}]
    - [S3 n3 W2 S1, {en: weighing scale, fil: timbangan}]
    - [S3 n1 W1 N2, {en: fork, fil: tinidor}]
    - [S2 W2 N1, {en: anchor, fil: angkla}]
    - [S3 n3 W1 e1 s1 W2, {en: antenna, fil: antena}]
    - [S3 W1 e1 n3 W1 S1, {en: lamp, fil: lampara}]
    - [S3 W1 e1 n2 W2, {en: aeroplane, fil: eroplano}]

review:
  - do:
      en: Fold a scrap of paper, and tear half a heart along the fold.
      fil: Itupi ang papel, at pumunit ng kalahating puso sa may tupi.
    say:
      en: What will we see when I open it? How do you know?
      fil: Ano ang makikita natin kapag binuklat ko ito? Paano ninyo nalaman?
    hear:
      en: A heart. The two halves match.
      fil: Puso po. Magkapareho ang dalawang kalahati.
    then:
      en: "Open it, and name the fold: a line of symmetry."
      fil: "Buklatin, at pangalanan ang tupi: linya ng simetriya."
purpose:
  - do:
      en: Chalk an upright line. Draw round your left hand on one side, slide it across, and draw round it again. Keep this for the discussion.
      fil: Gumuhit ng patayong linya. Bakatin ang kaliwang kamay sa isang panig, iusog sa kabila, at bakatin ulit. Huwag burahin hanggang sa talakayan.
    say:
      en: These two are just the same. If we could fold the board on the line, would they fit? Hands up for yes. For no? Our sticks will tell us.
      fil: Parehong-pareho ang dalawang ito. Kung maitutupi ang pisara sa linya, maglalapat kaya sila? Sino ang oo? Sino ang hindi? Aalamin natin gamit ang mga palito.

example:
  # `shape` and `flip` are one stick wide, and begin and end at their top left. The shape's far side is `far` from the line.
  with:
    shape, flip:
      - [S1 E1 S1 n2 w1, e1 S1 W1 S1 n2]
      - [S2 n1 E1 n1 w1, e1 S2 n1 W1 n1]
      - [S1 E1 n1 W1, E1 S1 W1 n1]
      - [E1 w1 S2 n2, E1 S2 n2 w1]
    far: 2..3
  text:
    en: Give each stick a twin.
    fil: Bigyan ng kakambal ang bawat palito.
  figure: {walk: w$far $shape}
  add: 3
  goal: &upright {mirror-line: {x: 0}}
  board:
    - figure: {walk: w$far $shape}
      add: 3
      goal: *upright
      labels: [[-$far, -0.5, $far]]
      caption:
        en: The far stick is $far steps from the line.
        fil: $far hakbang mula sa linya ang malayong palito.
    - figure: {walk: w$far $shape e$(2*far-1) $shape}
      add: 3
      goal: *upright
      dark: {walk: e$(far-1) $shape}
      labels: [[-$far, -0.5, $far], [$(far-1), -0.5, $(far-1)]]
      caption:
        en: "Slid: $far and $(far-1). No fit!"
        fil: "Iniusog: $far at $(far-1). Hindi lapat!"
    - figure: {walk: w$far $shape e$(2*far-1) $flip}
      add: 3
      goal: *upright
      dark: {walk: e$(far-1) $flip}
      labels: [[-$far, -0.5, $far], [$far, -0.5, $far]]
      caption:
        en: "Flipped: $far and $far. Twins!"
        fil: "Binaligtad: $far at $far. Kambal!"
  script:
    - do:
        en: Touch the upright stick under the $far. Step from the line to it, one stick’s length at a time.
        fil: Ituro ang patayong palito sa ilalim ng $far. Humakbang mula sa linya papunta rito, isang haba ng palito bawat hakbang.
      say:
        en: When we fold, each stick must land on another, its twin. How many steps from the line is this one?
        fil: Kapag itinupi, dapat pumatong ang bawat palito sa kakambal nito. Ilang hakbang ang layo nito sa linya?
      hear: $far
    - say:
        en: In picture 2, I slid a copy across. Come and show where our stick lands when we fold. Is its twin there?
        fil: Sa larawan 2, iniusog ko lang ang kopya. Ituro nga kung saan babagsak ang palito natin kapag itinupi. Naroon ba ang kakambal?
      hear:
        en: No. The copy’s stick is too near the line.
        fil: Wala po. Masyadong malapit sa linya ang nasa kopya.
    - say:
        en: Now picture 3. Put your two pointing fingers together on the line. Move them apart, step by step, to each pair of twins.
        fil: Sa larawan 3 naman. Pagdikitin ang dalawang hintuturo sa tapat ng linya. Sabay na ihakbang palayo hanggang sa bawat kambal.
      then:
        en: Do it on the board while they do it in the air.
        fil: Gawin ito sa pisara habang ginagawa nila sa hangin.

mistake:
  en: Pupils slide a copy across, so that both halves face the same way. Or they flip it, but lay it too near the line.
  fil: Iniuusog lang ng mga mag-aaral ang kopya, kaya iisa ang harap ng dalawang kalahati. O nababaligtad nila ito, pero masyadong malapit sa linya.
remedy:
  en: Take one stick at a time. Start two fingers on the line, and step them apart together. When one finger reaches the stick, the other is where its twin belongs.
  fil: Isa-isahin ang mga palito. Ilagay sa linya ang dalawang daliri, at sabay na ihakbang palayo. Pagdating ng isang daliri sa palito, nasa puwesto ng kakambal ang isa pa.

practice:
  - action: build
    text:
      en: Build this half of the $thing. Add 3 twins, then draw them.
      fil: Buuin ang kalahating ito ng $thing. Idagdag ang 3 kakambal, saka iguhit.
    figure: {walk: $half}
    add: 3
    goal: *upright
    working:
      en: A stick that lies on the line is its own twin.
      fil: Ang palitong nasa linya mismo ay kakambal ng sarili nito.
  - with: {p: [1, 3, 2], q: [3, 1, 2], r: 1..2}
    where: p != q
    text:
      en: These sticks don’t touch the line. Count the steps, and draw their twins.
      fil: Hindi nakadikit sa linya ang mga ito. Bilangin ang hakbang, at iguhit ang mga kakambal.
    figure: {walk: w$p S1 e$p w$q S1 e$q s1 w$r W1}
    add: 3
    goal: *upright
    working:
      en: The upright twins are $p and $q steps from the line. From dot to dot is one step.
      fil: $p at $q hakbang mula sa linya ang mga patayong kakambal. Isang hakbang ang pagitan ng dalawang tuldok.
  - with:
      shape, flip, k, sticks:
        - [S2 n1 E1 S1 n2 w1, e1 S2 n1 W1 S1, 1, 1 stick]
        - [S2 n2 E1 S1 W1 n1, e1 S2 n2 W1 S1 E1, 1, 1 stick]
        - [S2 E1 n2 w1, e1 S2 W1, 2, 2 sticks]
        - [S2 n1 E1 w1 n1 E1 w1, e1 S2 n1 W1 e1 n1 W1, 2, 2 sticks]
      d: 1..2
    text:
      en: Build both. Move $sticks on the right to make them twins. Draw the change.
      fil: Buuin ang dalawa. Ilipat ang $k palito ng nasa kanan para maging kambal sila. Iguhit ang nabago.
    figure: {walk: w$(d+1) $shape e$(2*d+1) $shape}
    move: $k
    goal: *upright
    answer: {walk: w$(d+1) $shape e$(2*d+1) $flip}
    working:
      en: The right one was only slid across. Now it faces the other way.
      fil: Iniusog lang ang nasa kanan. Ngayon, sa kabila na ito nakaharap.
  - with:
      picture, twins, name:
        - [SW1 W1 SE1 SW1 E1 SE1, 6, {en: parol, fil: parol}]
        - [SW2 E1 w1 W1 SE1 E2, 6, {en: boat, fil: bangka}]
        - [W1 SE1 SW1 SE1 E1, 4, {en: vase, fil: plorera}]
        - [NW1 W1 SE1 SW1 E1 NE1, 6, {en: butterfly, fil: paruparo}]
        - [SW2 SE2 SW1, 5, {en: kite, fil: saranggola}]
        - [NW1 SW1 SE2, 4, {en: heart, fil: puso}]
        - [W1 SW1 E1 SW1 E1, 5, {en: mushroom, fil: kabute}]
        - [SW2 E1 SW2 E1, 6, {en: tree, fil: puno}]
    text:
      en: Draw the other half of the $name.
      fil: Iguhit ang kabilang kalahati ng $name.
    figure: {walk: $picture}
    add: $twins
    goal: *upright
    working:
      en: A slanting stick’s twin leans the other way.
      fil: Pasalungat ang hilig ng kakambal ng palitong pahilis.
  - with:
      post, high: [[N1 E1 s1 w1, 2], [N2 s2, 1], [N1 W1 s1 e1, 2]]
      x: 2..4
    text:
      en: Now the line is the edge of a river. Draw the twins in the water.
      fil: Gilid naman ng ilog ang linya. Iguhit sa tubig ang mga kakambal.
    figure: {walk: $post e$x n$high E1}
    add: 3
    goal: &level {mirror-line: {y: 0}}
    working:
      en: The higher a stick is, the deeper its twin.
      fil: Kung gaano kataas ang palito, ganoon din kalalim ang kakambal.
    note:
      en: If they are stuck, turn the drawing until the line is upright.
      fil: Kung nahihirapan, ipaikot ang papel hanggang tumayo ang linya.
  - with:
      back, belly:
        - [NE2 e1 SE2 NE1, se1 SE1 E1 NE2 se1]
        - [NE1 ne1 E1 SE2 NE1, SE2 e1 NE1 ne1 SE1]
        - [NE2 E1 SE2 ne1, SE1 se1 E1 ne1 NE1 SE1]
        - [ne1 NE1 E1 SE2 NE1, SE2 E1 ne2 SE1]
        - [NE2 E1 se1 SE1 NE1, se2 E1 NE2 SE1]
        - [NE2 E1 SE1 se1 NE1, SE1 se1 e1 NE2 SE1]
        - [NE1 ne1 E1 SE2 ne1, SE2 E1 ne1 NE1 SE1]
        - [NE2 e1 se1 SE1 NE1, SE2 E1 NE2 se1]
    text:
      en: This fish has lost 3 sticks, on both sides of the line. Draw them.
      fil: May 3 palitong nawala sa isda, sa itaas at sa ibaba ng linya. Iguhit ang mga ito.
    figure: {walk: $back sw1 w3 $belly}
    add: 3
    goal: *level
    working:
      en: Check every stick, above the line and below it, for a twin.
      fil: Tingnan kung may kakambal ang bawat palito, sa itaas at sa ibaba ng linya.
  - with:
      outline, lines:
        - [E1 S1 E1 S1 W1 S1 W1 N1 W1 N1 E1 N1, 4]
        - [E3 S2 W3 N2, 2]
        - [NE2 SE2 W2, 3]
        - [E1 SE1 SW1 W1 NW1 NE1, 6]
        - [E2 S2 W2 N2, 4]
        - [E2 SW2 W2 NE2, 2]
        - [E2 SW1 SE1 W2 NE1 NW1, 2]
        - [SW1 W1 SE1 SW1 E1 SE1 NE1 E1 NW1 NE1 W1 NW1, 6]
    action: build
    text:
      en: Build this. Lay a line across it so that the halves fit. How many lines can you find?
      fil: Buuin ito. Lagyan ng linya para maglapat ang dalawang kalahati. Ilang linya ang mahahanap ninyo?
    figure: {walk: $outline}
    ask: mirror-lines
    answer: $lines
    working:
      en: Try slanting lines too, and test each with two fingers.
      fil: Subukan din ang mga pahilis na linya, at suriin ang bawat isa gamit ang dalawang daliri.

race:
  - with:
      shape, nearest:
        - [W2 S1, 0]
        - [S1 W2, 1]
        - [W1 S1 W1, 0]
        - [S2 W1, 1]
        - [W2 e1 S1, 0]
        - [S1 W1 N1, 1]
        - [S2 n1 W1, 1]
      d: 0..2
    where: d >= nearest
    text: &twins
      en: Lay these sticks, and add 3 twins.
      fil: Ilatag ang mga ito, at idagdag ang 3 kakambal.
    figure: {walk: w$d $shape}
    add: 3
    goal: *upright
  - with:
      shape: [NE1 E1 SE1, NE2 SE1, NE1 E2, NE1 SE1 NE1, NE1 NW1 E1, NE2 E1, NE2 W1, NE1 E1 NE1, NE1 E1 SW1]
      tail: 0..1
    text: *twins
    figure: {walk: w$tail E$tail $shape}
    add: 3
    goal: *level
  # A bar with a tip on each side: `p` and `q` steps out, and pointing up if `u` and `v` are 1.
  - with:
      stem: [1, 0, 2]
      arm, p, q: [[2, 2, 1], [1, 1, 1], [2, 2, 2], [2, 1, 1]]
      u: [1, 0]
      v: [0, 1]
      body: S$stem n$stem E$arm w$arm W$arm e$(arm-p) n$u S1 n$(1-u) e$p
    where: p != q or u != v
    text:
      en: Lay these sticks, and add 1 twin on each side.
      fil: Ilatag ang mga ito, at magdagdag ng 1 kakambal sa bawat panig.
    figure: {walk: $body e$q n$v S1}
    add: 2
    goal: *upright

discussion:
  - say:
      en: In task 3, the two sides began just the same. Why did they not fit?
      fil: Sa gawain 3, parehong-pareho ang dalawang panig sa simula. Bakit hindi sila naglapat?
    hear:
      - en: The long side was far from the line on the left, but near it on the right.
        fil: Malayo po sa linya ang mahabang gilid sa kaliwa, pero malapit sa kanan.
      - en: They faced the same way.
        fil: Iisa po ang harap nila.
    then:
      en: To the second, agree, and have them count the steps to each long side.
      fil: Sa ikalawa, sumang-ayon, at ipabilang ang hakbang papunta sa bawat mahabang gilid.
  - say:
      en: A bird flies 3 steps above a river. Where is its twin in the water? What if the bird flies higher?
      fil: May ibong 3 hakbang ang taas mula sa ilog. Nasaan ang kakambal nito sa tubig? Paano kung tumaas pa ang ibon?
    hear:
      - en: 3 steps below. The twin goes deeper.
        fil: 3 hakbang po sa ilalim. Lalalim pa ang kakambal.
      - en: The twin goes up too.
        fil: Tataas din po ang kakambal.
    then:
      en: Act it out, with one fist above the edge of your table and one below.
      fil: Ipakita ito gamit ang isang kamao sa ibabaw ng gilid ng mesa at isa sa ilalim.
  - say:
      en: Back to my two hands on the board. Would they fit? Look at the thumbs.
      fil: Balikan natin ang dalawang kamay sa pisara. Maglalapat ba sila? Tingnan ang mga hinlalaki.
    hear:
      en: No. One thumb is near the line, and one is far. Use your other hand!
      fil: Hindi po. Malapit sa linya ang isang hinlalaki, at malayo ang isa. Kanang kamay po dapat!
    then:
      en: Have everyone open two hands like a book, and close them again.
      fil: Ipabuklat sa lahat ang dalawang kamay na parang aklat, at ipasara ulit.
conclusion:
  en: In a symmetric figure, every part has a twin straight across the line, just as far from it. We flip the half. We do not slide it.
  fil: Sa simetrikong pigura, may kakambal sa tapat ang bawat bahagi, at pareho ang layo nila sa linya. Binabaligtad ang kalahati, hindi iniuusog.

exit:
  - with:
      corner: [S1 W1, w1 S1 E1, W1 S1, W1 e1 S1]
      d: 1..2
      gap: 0..1
    text: &draw
      en: Draw a twin for each stick.
      fil: Iguhit ang kakambal ng bawat palito.
    figure: {walk: s2 w$gap W1 e$(gap+1) n2 w$d $corner}
    add: 3
    goal: *upright
    wrong:
      - sees:
          en: The corner faces the same way on both sides
          fil: Iisa ang harap ng kanto sa dalawang panig
        means:
          en: slid a copy across.
          fil: iniusog lang ang kopya.
        next:
          en: fold the slip on the line, hold it to the light, and trace the sticks.
          fil: ipatupi ang slip sa linya, itapat sa liwanag, at ipabakat ang mga palito.
      - sees:
          en: Flipped, but too near or too far
          fil: Nabaligtad, pero masyadong malapit o malayo
        means:
          en: judged the gap by eye.
          fil: tinantiya lang ang layo.
        next:
          en: number the dots 1, 2, 3 outwards from the line, on both sides.
          fil: palagyan ng 1, 2, 3 ang mga tuldok palayo sa linya, sa magkabilang panig.
  # Each is at least 2 sticks wide, since the line is drawn only a little wider than the figure.
  # None looks the same when flipped, or a slid copy would be right.
  - with:
      shape: [N1 E1 N1 E1, n1 E1 N1 E1 S1, N2 E2, N1 E2 N1, n1 E2 N1 E1, n1 E1 N1 E2, N2 W1 E2, n1 N1 E3,
        N1 E2 w1 N1, N1 E3, N1 E1 S1 n1 E1, n1 E3 N1, N1 W1 E2 N1, N1 W1 E3, N1 E2 S1, N2 E1 w1 s1 W1]
    text: *draw
    figure: {walk: $shape}
    add: 4
    goal: *level
    wrong:
      - sees:
          en: The same way up under the line
          fil: Hindi nakabaligtad ang nasa ilalim ng linya
        means:
          en: slid the shape down.
          fil: iniusog lang pababa ang hugis.
        next:
          en: turn the slip until the line is upright, and step outwards with two fingers.
          fil: ipaikot ang slip hanggang tumayo ang linya, at ipahakbang palayo ang dalawang daliri.
      - sees:
          en: Drawn beside the shape, or off to one side
          fil: Iginuhit sa tabi ng hugis, o wala sa tapat
        means:
          en: did not go straight across this line.
          fil: hindi dumiretso patawid sa linyang ito.
        next:
          en: fold on the dashes, and prick each stick’s ends through with a pencil.
          fil: ipatupi sa putol-putol na guhit, at ipatusok ng lapis ang mga dulo ng bawat palito.
