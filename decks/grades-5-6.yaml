# All four operations, Roman numerals, turns, symmetry, area and patterns.
cardforge: 1
title: Stick Detectives
translations:
  fil: {title: Mga Detektib}
cards:
  - equation: 8x8=72
    remove: 1
    hint: 8 × 8 is only 64. How many eights make 72?
    translations:
      fil:
        hint: 64 lang ang 8 × 8. Ilang 8 ang kailangan para maging 72?
  - equation: 75-8=7
    remove: 1
    hint: "Work backwards: what number leaves 7 when you take 8 away?"
    translations:
      fil:
        hint: "Magsimula sa sagot: anong bilang ang magiging 7 kapag binawasan ng 8?"
  - pattern:
      - |
        . +   +
         / \ / \
        +---+---+
           / \
          +---+
      - |
        . +   +
         / \ / \
        +---+---+
           / \ / \
          +---+---+
             / \
            +---+
      - |
        . +   +
         / \ / \
        +---+---+
           / \ / \
          +---+---+
             / \ / \
            +---+---+
               / \
              +---+
    ask: {sticks: 4}
    hint: Count only the triangles that point up. No two of them share a stick.
    translations:
      fil:
        hint: Bilangin lang ang mga tatsulok na nakaturo pataas. Wala silang pinagsasaluhang palito.
  - equation: II+I=I
    move: 1
    hint: A sum can’t be less than the II that it starts with. Which side needs more?
    translations:
      fil:
        hint: Hindi puwedeng mas maliit sa II ang kabuuan. Aling panig ang kulang?
  - title: The domino
    figure: |
      +--+--+
      |  |  |
      +--+--+
    ask: mirror-lines
    hint: One fold runs along the domino’s middle stick. Can you fold it any other way?
    translations:
      fil:
        title: Ang domino
        hint: May tuping dumaraan sa gitnang palito ng domino. May iba pa bang paraan ng pagtupi?
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
           \ /
            +
    move: 2
    goal: {turn: 120}
    hint: Just one outer triangle moves, and it is not the one that hangs at the bottom.
    translations:
      fil:
        hint: Isang tatsulok lang sa gilid ang lilipat, at hindi iyon ang nakabitin sa ibaba.
  - title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 1
    goal: {squares: 3}
    hint: The window has 5 squares, counting its frame. Keep the frame whole.
    translations:
      fil:
        title: Ang bintana
        hint: May 5 parisukat ang bintana, kasama ang kuwadro. Huwag sirain ang kuwadro.
  - title: The missing corner
    figure: |
      +--+--+
      |     |
      +  +--+
      |  |
      +--+
    ask: area
    hint: Think of a 2 by 2 square with one corner cut away.
    translations:
      fil:
        title: Ang nawawalang kanto
        hint: Isipin ang parisukat na 2 × 2 na tinanggalan ng isang kanto.
  - title: The rhombus
    figure: |
      .   +---+---+
         /       /
        +       +
       /       /
      +---+---+
    move: 2
    goal: {area: 6}
    hint: The rhombus holds 8 small triangles. How many go if you push a corner in?
    translations:
      fil:
        title: Ang rombus
        hint: May 8 maliit na tatsulok sa rombus. Ilan ang mawawala kung itutulak papasok ang isang kanto?
  - title: The butterfly
    figure: |
      . +---+
         \ / \
      +---+---+
       \ / \
        +---+
    remove: 4
    goal: {triangles: 2, equal: true}
    hint: The two triangles of a wing share a stick. You need two that don’t.
    translations:
      fil:
        title: Ang paruparo
        hint: May pinagsasaluhang palito ang dalawang tatsulok ng isang pakpak. Pumili ng dalawang wala.
  - heap: 8
    goal: {area: 4}
    hint: Four squares in a row need 10 sticks of fence. Pack them closer.
    translations:
      fil:
        hint: 10 palito ang bakod ng apat na parisukat na nakahilera. Pagsiksikin pa ang mga ito.
  - title: The train
    pattern:
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
    hint: Figure 1 has 2 carriages already. How many will figure 5 have?
    translations:
      fil:
        title: Ang tren
        hint: May 2 bagon na ang pigura 1. Ilan ang bagon ng pigura 5?
  - equation: 8/4=3
    move: 1
    hint: Share 8 among 4. The true answer takes just as many sticks as the 3.
    translations:
      fil:
        hint: Hatiin ang 8 sa 4. Kasindami ng palito ng 3 ang palito ng tamang sagot.
  - figure: |
      +--+--+
      |     |
      +     +
      |     |
      +--+  +--+
         |     |
         +--+--+
    move: 2
    goal: {area: 7}
    hint: The fence holds 6 squares and has two dents. Only one dent has to go.
    translations:
      fil:
        hint: May 6 na parisukat sa loob at dalawang lubog ang bakod. Isang lubog lang ang aalisin.
  - figure: |
      +---+---+---+
       \ / \ /   /
        +---+   +
         \ / \ /
          +---+
    remove: 1
    goal: {triangles: 6}
    hint: There are 7 now, and two are big. Find a stick that no big triangle needs.
    translations:
      fil:
        hint: 7 ang tatsulok ngayon, at dalawa ang malaki. Hanapin ang palitong hindi kailangan ng malalaki.
  - equation: 10+7=3
    remove: 1
    hint: Adding to 10 can never give 3. Yet all three numbers can stay.
    translations:
      fil:
        hint: Hindi magiging 3 ang 10 kapag dinagdagan. Pero puwedeng manatili ang tatlong bilang.
  - figure: |
      .     +
           / \
          +---+---+
         / \ / \ /
        +---+---+
       / \ / \ /
      +---+---+
           \ /
            +
    ask: triangles
    hint: Each sharp tip of the outline belongs to a small triangle and to a big one.
    translations:
      fil:
        hint: Bawat matulis na dulo ng pigura ay bahagi ng isang maliit at isang malaking tatsulok.
  - equation: 10x11=116
    move: 1
    hint: Multiples of 10 all end in the same digit. Does 116 end that way?
    translations:
      fil:
        hint: Iisa ang huling digit ng lahat ng multiple ng 10. Ganoon ba ang dulo ng 116?
  - equation: 19-11-1=4
    move: 1
    hint: Taking 11 and then 1 is taking 12. What must you start with to leave 4?
    translations:
      fil:
        hint: "12 lahat ang ibinabawas: 11 at 1. Sa anong bilang ka dapat magsimula para 4 ang matira?"
  - pattern:
      - |
        .     +
             / \
            +---+
           / \ /
          +---+
         / \
        +---+
      - |
        .     +   +
             / \ / \
            +---+---+
           / \ / \ /
          +---+---+
         / \ / \
        +---+---+
      - |
        .     +   +   +
             / \ / \ / \
            +---+---+---+
           / \ / \ / \ /
          +---+---+---+
         / \ / \ / \
        +---+---+---+
    ask: {figure: 181}
    level: hard
    hint: Figure 1 has 10 sticks. How many equal jumps take you from there to 181?
    translations:
      fil:
        hint: May 10 palito ang pigura 1. Ilang magkakaparehong dagdag ang kailangan para umabot sa 181?
  - equation: XIII-VI=XVIII
    move: 1
    hint: XIII and VI together are just 1 more than XVIII. So why subtract?
    translations:
      fil:
        hint: Kapag pinagsama ang XIII at VI, sobra lang ng 1 sa XVIII. Bakit ka pa magbabawas?
  - title: Fold the butterfly
    figure: |
      . +---+
         \ / \
      +---+---+
       \ / \
        +---+
    ask: mirror-lines
    hint: The butterfly is leaning. Turn the card until its wings are side by side.
    translations:
      fil:
        title: Itupi ang paruparo
        hint: Nakatagilid ang paruparo. Ikutin ang kard hanggang magkatabi ang mga pakpak nito.
  - title: The arrowhead
    figure: |
      +---+---+
       \ / \ / \
        +---+---+
       / \ / \ /
      +---+---+
    move: 3
    goal: {turn: 180}
    hint: The point on the right must become a notch, like the one now on the left.
    translations:
      fil:
        title: Ang dulo ng palaso
        hint: Dapat maging lubog ang tulis sa kanan, gaya ng nasa kaliwa ngayon.
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    ask: perimeter
    hint: Imagine the two dents on the left pushed out. The rectangle has the same perimeter.
    translations:
      fil:
        hint: Isiping itinulak palabas ang dalawang lubog sa kaliwa. Pareho ang perimeter ng parihabang iyon.
  - figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
         |  |
         +--+
    add: 2
    goal: {squares: 7}
    hint: There are 5 squares now. One more small square can complete a big one too.
    translations:
      fil:
        hint: 5 ang parisukat ngayon. Sa isa pang maliit na parisukat, may mabubuo ring malaki.
  - title: The teeth
    figure: |
      +---+---+---+---+
       \ / \     / \ /
        +   +---+   +
    ask: area
    level: easy
    hint: The middle tooth is wide. More than one small triangle fits in it.
    translations:
      fil:
        title: Ang mga ngipin
        hint: Malapad ang ngipin sa gitna. Higit sa isang maliit na tatsulok ang kasya rito.
  - heap: 11
    goal: {squares: 2}
    hint: Two small squares use 8 of your 11 sticks at most. Make one of them bigger.
    translations:
      fil:
        hint: Hanggang 8 lang sa 11 palito ang magagamit ng dalawang maliit na parisukat. Lakihan ang isa.
  - title: Corner to corner
    pattern:
      - |
        +--+
        |  |
        +--+
      - |
        .  +--+
           |  |
        +--+--+
        |  |
        +--+
      - |
        .     +--+
              |  |
           +--+--+
           |  |
        +--+--+
        |  |
        +--+
    ask: {figure: 32}
    hint: No two squares share a stick. How many whole squares can 32 sticks make?
    translations:
      fil:
        title: Kanto sa kanto
        hint: Walang pinagsasaluhang palito ang mga parisukat. Ilang parisukat ang mabubuo sa 32 palito?
  - equation: 71/4=44
    move: 1
    hint: 71 ÷ 4 is far less than 44. What else could you do with a 4 to reach 44?
    translations:
      fil:
        hint: Malayo sa 44 ang 71 ÷ 4. Ano pa ang puwedeng gawin sa 4 para umabot sa 44?
  - equation: 71x6=62
    move: 2
    hint: 71 sixes are over 400. Shrink the 71, then see what the product must be.
    translations:
      fil:
        hint: Higit sa 400 ang 71 × 6. Paliitin ang 71, saka tingnan kung ano dapat ang sagot.
  - equation: 15-1+7=47
    move: 2
    hint: 47 is much too big. Keep the 15 − 1, and aim for a total under 20.
    translations:
      fil:
        hint: Masyadong malaki ang 47. Huwag galawin ang 15 − 1, at gawing mas mababa sa 20 ang sagot.
  - figure: |
      .     +
           / \
      +---+---+
       \ / \ / \
        +---+---+
         \ / \ / \
          +---+---+
           \ /
            +
    ask: rhombuses
    hint: Each inside stick cuts one small rhombus in half. Then look for sides of 2.
    translations:
      fil:
        hint: Bawat palito sa loob ay humahati sa isang maliit na rombus. Saka hanapin ang tig-2 ang gilid.
  - equation: LXXIV-LIV=LXXV
    move: 3
    hint: Pull the first L away from XXIV, and there is room for a new sign.
    translations:
      fil:
        hint: Ilayo ang unang L sa XXIV, at may puwang na para sa bagong simbolo.
  - title: Three by three
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: mirror-lines
    level: medium
    hint: Every fold must cut the centre square in half. In how many ways can it?
    translations:
      fil:
        title: Tatlong tigtatlo
        hint: Dapat hatiin ng bawat tupi ang parisukat sa gitna. Sa ilang paraan ito magagawa?
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
       \ /
        +
    move: 4
    goal: {turn: 60}
    hint: The five triangles make a bent strip. The three in its middle can stay.
    translations:
      fil:
        hint: Baluktot na hanay ang limang tatsulok. Puwedeng manatili ang tatlong nasa gitna.
  - title: Three rooms
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 4
    goal: {squares: 2}
    hint: Ten sticks are too many for two small rooms. Could one room be inside the other?
    translations:
      fil:
        title: Tatlong silid
        hint: Sobra ang 10 palito para sa dalawang maliit na silid. Puwede kayang nasa loob ng isa ang isa pa?
rules: {seconds: 90}
