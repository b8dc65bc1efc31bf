# Adding and subtracting, times tables, shapes, flips, perimeter, area and patterns.
cardforge: 1
title: Stick Explorers
translations:
  fil: {title: Mga Manlalakbay}
cards:
  - equation: 8+4=9
    remove: 2
    hint: What do you add to 4 to get 9? That number is hiding in the 8.
    translations:
      fil:
        hint: Ano ang idaragdag sa 4 para maging 9? Nakatago iyon sa 8.
  - title: Equal shares
    equation: 4/2=3
    move: 1
    hint: Share 4 mangoes between 2 friends. Does each really get 3?
    translations:
      fil:
        title: Hating kapatid
        hint: Hatiin ang 4 na mangga sa 2 magkaibigan. Tig-3 nga ba sila?
  - title: The fallen ladder
    pattern:
      - |
        +--+--+
           |  |
        +--+--+
      - |
        +--+--+--+
           |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
           |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
    hint: Each new rung brings a stick above it and one below. Don’t stop at figure 4.
    translations:
      fil:
        title: Ang nakahigang hagdan
        hint: May kasamang palito sa itaas at ibaba ang bawat bagong baitang. Huwag huminto sa pigura 4.
  - title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: perimeter
    hint: The cross in the middle of the window is not on the edge. Count only the frame.
    translations:
      fil:
        title: Ang bintana
        hint: Hindi kasama ang krus sa gitna ng bintana. Ang nasa paligid lang ang bilangin.
  - title: The tiled floor
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: area
    hint: The cross cuts the floor into tiles. Count the tiles, not the sticks.
    translations:
      fil:
        title: Ang sahig na may tiles
        hint: Hinahati ng krus ang sahig sa mga tiles. Tiles ang bilangin, hindi palito.
  - title: The hourglass
    figure: |
      +---+---+
       \   \ /
        +---+
         \ / \
          +---+
         / \   \
        +---+---+
    ask: triangles
    hint: The top and the bottom of the hourglass each belong to a big triangle.
    translations:
      fil:
        title: Ang orasang buhangin
        hint: Parehong gilid ng malaking tatsulok ang tuktok at ang ilalim ng orasang buhangin.
  - title: The chocolate bar
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 4}
    hint: The bar has 8 squares now. Try to keep one big square and three small ones.
    translations:
      fil:
        title: Ang tsokolate
        hint: May 8 parisukat ang tsokolate. Subukang magtira ng isang malaki at tatlong maliit.
  - figure: |
      . +---+---+
       / \ / \ /
      +---+---+
           \ / \
            +---+
    move: 2
    goal: {triangles: 6, equal: true}
    hint: You have 6 small triangles already, but a big one too. Break a corner off it.
    translations:
      fil:
        hint: May 6 na maliit na tatsulok na, pero may isa ring malaki. Bawasan ito ng isang kanto.
  - equation: 24-21=5
    move: 1
    hint: 21 and 24 are close together. Count the steps from one to the other.
    translations:
      fil:
        hint: Magkalapit ang 21 at 24. Bilangin ang mga hakbang mula 21 hanggang 24.
  - equation: 7x8=0
    move: 1
    hint: What can you multiply 8 by, and leave it just as it is?
    translations:
      fil:
        hint: Sa anong bilang mo imu-multiply ang 8 para hindi ito magbago?
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    move: 2
    goal: {mirror: left-right}
    hint: The top two squares look the same in a mirror. What about the one below?
    translations:
      fil:
        hint: Hindi nagbabago sa salamin ang dalawang parisukat sa itaas. Paano ang nasa ibaba?
  - title: The bunting
    pattern:
      - |
        +---+
         \ /
          +
      - |
        +---+
         \ / \
          +---+
      - |
        +---+---+
         \ / \ /
          +---+
    ask: {sticks: 4}
    hint: The first flag takes 3 sticks. Does the flag next to it need 3 more?
    translations:
      fil:
        title: Ang banderitas
        hint: May 3 palito ang unang bandila. Kailangan din ba ng 3 pa para sa katabi nito?
  - equation: 9-9=5
    move: 1
    hint: One 9 gives a stick to the other. The new numbers must be 5 apart.
    translations:
      fil:
        hint: Magbibigay ng palito ang isang 9 sa isa pa. Dapat 5 ang agwat ng mga bagong bilang.
  - equation: 7=7/7
    move: 1
    hint: The divide sign is half of another sign. One of the 7s can spare a stick.
    translations:
      fil:
        hint: Kalahati ng ibang simbolo ang divide sign. May maibibigay na palito ang isa sa mga 7.
  - title: Three rooms
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: perimeter
    hint: Walk round the outside. The two walls between the rooms don’t count.
    translations:
      fil:
        title: Tatlong silid
        hint: Lumibot sa labas. Hindi kasama ang dalawang dingding sa pagitan ng mga silid.
  - title: The empty yard
    figure: |
      +--+--+
      |     |
      +     +
      |     |
      +--+--+
    ask: area
    hint: Each side of the yard is 2 sticks long. How many small squares fit in one row?
    translations:
      fil:
        title: Ang bakanteng bakuran
        hint: Tig-2 palito ang gilid ng bakuran. Ilang maliit na parisukat ang kasya sa isang hanay?
  - figure: |
      .   +---+
         / \ /
        +   +
       /   / \
      +---+---+
       \ / \ /
        +   +
    ask: triangles
    hint: The long left side and the long flat line belong to one big triangle.
    translations:
      fil:
        hint: Bahagi ng iisang malaking tatsulok ang mahabang gilid sa kaliwa at ang mahabang pahiga.
  - title: The letter C
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 5}
    hint: Taking 2 sticks from a tip of the C leaves a spare one. Try where the C bends.
    translations:
      fil:
        title: Ang titik C
        hint: May sosobrang palito kung sa dulo ng C ka kukuha ng 2. Subukan sa kanto nito.
  - title: Two peaks
    figure: |
      .   +   +
         / \ / \
        +---+---+
       / \ / \ /
      +---+---+
    move: 1
    goal: {triangles: 6}
    hint: A triangle is almost finished between the two peaks. Which stick can you spare?
    translations:
      fil:
        title: Dalawang tuktok
        hint: May tatsulok na halos buo na sa pagitan ng dalawang tuktok. Aling palito ang ililipat mo?
  - heap: 10
    goal: {triangles: 2}
    hint: Two small triangles use only 6 sticks. Make them bigger, and let them share a side.
    translations:
      fil:
        hint: Anim na palito lang ang dalawang maliit na tatsulok. Lakihan mo, at pagsaluhin sa isang gilid.
  - equation: 42-1=11
    remove: 2
    hint: Which number is just 1 more than 11? It is hiding in 42.
    translations:
      fil:
        hint: Anong bilang ang higit ng 1 sa 11? Nakatago iyon sa 42.
  - equation: 4x4=76
    remove: 1
    hint: Four fours are less than 20. Look at the tens digit of 76.
    translations:
      fil:
        hint: Wala pang 20 ang apat na 4. Tingnan ang digit sa sampuan ng 76.
  - figure: |
      .  +--+--+
         |  |  |
      +--+  +--+
      |  |  |  |
      +--+--+--+
    move: 2
    goal: {mirror: top-bottom}
    hint: Cover the square that sticks out on the left. The rest looks the same in the pond.
    translations:
      fil:
        hint: Takpan ang nakausling parisukat sa kaliwa. Hindi nagbabago sa tubig ang natitira.
  - title: The widening pen
    pattern:
      - |
        +--+
        |  |
        +  +
        |  |
        +--+
      - |
        +--+--+
        |     |
        +     +
        |     |
        +--+--+
      - |
        +--+--+--+
        |        |
        +        +
        |        |
        +--+--+--+
    ask: {sticks: 4}
    hint: The left and right sides of the pen never grow. Watch the top and the bottom.
    translations:
      fil:
        title: Ang lumalapad na kural
        hint: Hindi humahaba ang kaliwa at kanan ng kural. Bantayan ang itaas at ibaba.
  - equation: 19-8=14
    remove: 2
    hint: How far is it from 14 up to 19? Taking away 8 goes too far.
    translations:
      fil:
        hint: Gaano kalayo ang 14 sa 19? Lalampas ka kung 8 ang ibabawas.
  - equation: 3x4=72
    remove: 1
    hint: Skip count by 4 three times. Which digit of 72 is already right?
    translations:
      fil:
        hint: Bumilang nang apatan, tatlong beses. Aling digit ng 72 ang tama na?
  - equation: 7-2=2
    move: 2
    hint: Imagine the last 2 in a mirror. Which digit do you see?
    translations:
      fil:
        hint: Isiping nakaharap sa salamin ang huling 2. Anong digit ang makikita mo?
  - title: Doubling
    equation: 75=2x8
    move: 1
    hint: Double the 8 first. Both digits of 75 have to change.
    translations:
      fil:
        title: Pagdodoble
        hint: Doblehin muna ang 8. Parehong magbabago ang dalawang digit ng 75.
  - title: The stairs
    pattern:
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+
        |  |  |
        +--+--+--+
           |  |  |
           +--+--+
      - |
        +--+--+
        |  |  |
        +--+--+--+
           |  |  |
           +--+--+--+
              |  |  |
              +--+--+
    ask: {sticks: 10}
    hint: Each new step shares one stick with the step above. Add 9 steps to figure 1.
    translations:
      fil:
        title: Ang hagdan
        hint: May isang kahating palito ang bawat bagong baitang. Dagdagan ng 9 na baitang ang pigura 1.
  - equation: 7+34=21
    remove: 3
    hint: 34 is already more than 21. Only its tens digit is wrong.
    translations:
      fil:
        hint: Lampas na agad sa 21 ang 34. Ang digit lang nito sa sampuan ang mali.
  - title: The 7 times table
    equation: 7x2=21
    move: 1
    level: easy
    hint: Count by sevens until you reach 21. How many sevens was that?
    translations:
      fil:
        title: Ang table ng 7
        hint: Bumilang nang pituhan hanggang 21. Ilang 7 ang nabilang mo?
  - title: The missing corner
    figure: |
      .  +--+--+
         |  |  |
      +--+--+  +
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: perimeter
    hint: Imagine pushing out the dent at the top left. The edge stays just as long.
    translations:
      fil:
        title: Ang nawawalang kanto
        hint: Isiping itinulak palabas ang lubog na kanto sa kaliwang itaas. Pareho pa rin ang perimeter.
  - title: The leaning tower
    figure: |
      +---+
       \   \
        +   +
         \   \
          +   +
           \   \
            +---+
    ask: area
    level: easy
    hint: The tower has 3 floors. How many small triangles fit on one floor?
    translations:
      fil:
        title: Ang nakahilig na tore
        hint: May 3 palapag ang tore. Ilang maliit na tatsulok ang kasya sa isang palapag?
  - figure: |
      .   +---+
         / \ /
        +---+---+
       / \ / \ / \
      +---+---+   +
       \ / \ /     \
        +   +---+---+
    ask: triangles
    hint: Big triangles point both up and down. Don’t miss the one at the bottom right.
    translations:
      fil:
        hint: May malalaking tatsulok na nakaturo pataas at pababa. Huwag kalimutan ang nasa kanang ibaba.
  - figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +--+--+
    move: 2
    goal: {squares: 6}
    hint: Both long rooms need a new wall. One outside corner can give you the sticks.
    translations:
      fil:
        hint: Kailangan ng bagong dingding ang dalawang mahabang silid. Kumuha sa isang kanto sa labas.
  - figure: |
      .   +
         / \
        +---+---+
         \ / \ /
      +---+---+
       \   \ /
        +   +
         \ /
          +
    move: 2
    goal: {triangles: 8}
    hint: The big triangle at the bottom is nearly empty. Its tip has sticks to spare.
    translations:
      fil:
        hint: Halos walang laman ang malaking tatsulok sa ibaba. May makukuhang palito sa tulis nito.
