# The nth term, order of operations, counting by size, and harder figures.
cardforge: 1
title: Stick Strategists
translations:
  fil: {title: Mga Madiskarte}
cards:
  - equation: 11+32=33
    move: 1
    hint: The ones add up already. The tens give 4 where you need 3.
    translations:
      fil:
        hint: Tama na ang mga isahan. Sa sampuan, 4 ang lumalabas pero 3 ang kailangan.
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
    ask: {sticks: 5}
    hint: The squares touch only at corners, so figure 5 saves no sticks by sharing.
    translations:
      fil:
        title: Kanto sa kanto
        hint: Sa kanto lang nagdidikit ang mga parisukat, kaya walang matitipid na palito sa pigura 5.
  - figure: |
      +--+
      |  |
      +--+--+
         |  |
         +--+
    add: 2
    goal: {squares: 3}
    hint: Beside the point where the two squares touch, half of a third is there already.
    translations:
      fil:
        hint: Sa tabi ng pinagdidikitan ng dalawang parisukat, may kalahati na ng ikatlo.
  - figure: |
      .  +--+
         |  |
      +--+  +--+--+
      |     |  |  |
      +--+  +  +  +
         |        |
         +     +--+
         |     |
         +--+--+
    move: 1
    goal: {regions: [8, 2]}
    hint: The part with 2 squares lies along the right fence. Half of its inner wall is in place.
    translations:
      fil:
        hint: Nasa tabi ng kanang bakod ang bahaging may 2 parisukat. Nakapuwesto na ang kalahati ng harang nito.
  - equation: 44-33=21
    move: 1
    hint: 44 − 33 falls 10 short of 21. Take away less.
    translations:
      fil:
        hint: Kulang ng 10 ang 44 − 33 para maging 21. Liitan ang ibinabawas.
  - title: The strip of triangles
    pattern:
      - |
        +---+
         \ / \
          +---+
      - |
        +---+---+
         \ / \ / \
          +---+---+
      - |
        +---+---+---+
         \ / \ / \ / \
          +---+---+---+
    ask: {sticks: 4}
    hint: The strip grows by two triangles at a time, but by fewer than six sticks.
    translations:
      fil:
        title: Hanay ng mga tatsulok
        hint: Dalawang tatsulok ang nadaragdag sa hanay sa bawat hakbang, pero wala pang anim na palito.
  - equation: 5-2=0
    move: 2
    hint: A difference of 0 needs twins, and the 5 and the 2 have five sticks each.
    translations:
      fil:
        hint: Dapat kambal ang mga bilang para 0 ang matira. Tiglimang palito ang 5 at ang 2.
  - title: The hourglass
    figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
    ask: triangles
    hint: The top of the hourglass is one side of a big triangle. What about its base?
    translations:
      fil:
        title: Ang orasang buhangin
        hint: Gilid ng isang malaking tatsulok ang itaas ng orasang buhangin. Paano naman ang ibaba nito?
  - title: Triangle in a triangle
    figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 3
    goal: {triangles: 2}
    hint: Nine sticks are 6 + 3. The two triangles differ in size and share no stick.
    translations:
      fil:
        title: Tatsulok sa tatsulok
        hint: 6 + 3 ang siyam na palito. Magkaiba ang laki ng dalawang tatsulok, at walang pinagsasaluhan.
  - title: The zigzag
    figure: |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    ask: mirror-lines
    hint: The zigzag looks the same after a half turn. But a turn is not a fold.
    translations:
      fil:
        title: Ang zigzag
        hint: Pareho ang itsura ng zigzag kapag inikot nang kalahati. Pero iba ang pag-ikot sa pagtupi.
  - title: The stairs
    figure: |
      .     +--+
            |  |
         +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {turn: 180}
    hint: Four squares of the stairs can stay. Only an end square can spare three sticks.
    translations:
      fil:
        title: Ang hagdan
        hint: Mananatili ang apat na parisukat ng hagdan. Ang nasa dulo lang ang makukunan ng tatlong palito.
  - title: The letter T
    figure: |
      +--+--+--+
      |        |
      +--+  +--+
         |  |
         +--+
    move: 2
    goal: {area: 5}
    level: easy
    hint: The T holds 4 squares. There is room for a fifth under its arm.
    translations:
      fil:
        title: Ang titik T
        hint: May 4 na parisukat sa loob ng T. May puwang para sa ikalima sa ilalim ng braso nito.
  - equation: 31+6=93
    remove: 3
    hint: 31 + 6 can stay as it is. Its total is hiding inside the 93.
    translations:
      fil:
        hint: Huwag galawin ang 31 + 6. Nakatago sa loob ng 93 ang kabuuan nito.
  - title: The chain of triangles
    pattern:
      - |
        . +
         / \
        +---+
      - |
        . +
         / \
        +---+
           / \
          +---+
      - |
        . +
         / \
        +---+
           / \
          +---+
             / \
            +---+
    ask: rule
    hint: Figure n has n triangles, joined tip to corner. Is any stick shared?
    translations:
      fil:
        title: Kadena ng mga tatsulok
        hint: May n tatsulok ang pigura n, na sa kanto nagdidikit. May palito bang pinagsasaluhan?
  - equation: 72/13
    move: 1
    goal: {value: 6}
    hint: 72 ÷ 13 is a little under 6. Should the divisor go up or down?
    translations:
      fil:
        hint: Kulang nang kaunti sa 6 ang 72 ÷ 13. Dapat bang lumaki o lumiit ang divisor?
  - title: The door
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +     +
      |     |
      +--+--+
    remove: 4
    goal: {squares: 2}
    hint: The lower half of the door is one clean square. Could it have a twin?
    translations:
      fil:
        title: Ang pinto
        hint: Isang buong parisukat ang ibabang kalahati ng pinto. Puwede kaya itong magkaroon ng kakambal?
  - heap: 10
    goal: {rectangles: 3}
    hint: Two rectangles that share a wall make a third. Spend 8 of the 10 sticks on that one.
    translations:
      fil:
        hint: May ikatlong parihaba sa dalawang magkadikit. Doon gamitin ang 8 sa 10 palito.
  - title: The podium
    figure: |
      .  +--+--+
         |     |
      +--+     +--+
      |           |
      +--+--+--+--+
    add: 3
    goal: {regions: [2, 2, 2]}
    level: easy
    hint: Each part is a domino. Which square must go with the one on the far left?
    translations:
      fil:
        title: Ang podium
        hint: Hugis-domino ang bawat bahagi. Aling parisukat ang dapat ipares sa pinakakaliwa?
  - equation: 17+3=17
    move: 2
    hint: Each 7 can spare a stick. The total must end up 3 more than the first number.
    translations:
      fil:
        hint: Makukunan ng isang palito ang bawat 7. Dapat mas malaki nang 3 ang kabuuan sa unang bilang.
  - figure: |
      .         +
               / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
       / \ / \ / \
      +---+---+---+
    ask: triangles
    hint: The lone peak is in no big triangle. Cover it, and look for sides of 2 sticks.
    translations:
      fil:
        hint: Wala sa malaking tatsulok ang tuktok. Takpan ito, at humanap ng mga gilid na tig-2 palito.
  - title: Left to right
    equation: 4/3/2=1
    move: 1
    hint: The last step divides by 2 and gives 1. So what must the first division give?
    translations:
      fil:
        title: Kaliwa pakanan
        hint: Sa huling hakbang, hahatiin sa 2 at 1 ang lalabas. Ano dapat ang sagot sa unang paghahati?
  - title: "The train: which one?"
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
    ask: {figure: 64}
    hint: Set one end wall aside. How many carriages do 63 sticks make? Figure 1 has two.
    translations:
      fil:
        title: "Ang tren: pang-ilan?"
        hint: Itabi ang isang dingding sa dulo. Ilang bagon ang mabubuo sa 63 palito? Dalawa ang sa pigura 1.
  - title: "The train: its rule"
    pattern:
      - |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: rule
    hint: Stand the first wall up alone. What does each of the n carriages add to it?
    translations:
      fil:
        title: "Ang tren: ang tuntunin"
        hint: Itayo muna ang unang dingding. Ilang palito ang idinaragdag ng bawat isa sa n bagon?
  - title: "The village: its rule"
    pattern:
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87]]
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87], [1, 0.87, 1.5, 0], [1, 0.87, 2, 0.87],
         [1, 1.87, 2, 1.87], [1.5, 0, 2, 0.87], [2, 0.87, 2, 1.87]]
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87], [1, 0.87, 1.5, 0], [1, 0.87, 2, 0.87],
         [1, 1.87, 2, 1.87], [1.5, 0, 2, 0.87], [2, 0.87, 2, 1.87], [2, 0.87, 2.5, 0],
         [2, 0.87, 3, 0.87], [2, 1.87, 3, 1.87], [2.5, 0, 3, 0.87], [3, 0.87, 3, 1.87]]
    ask: rule
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.
        title: "Ang nayon: ang tuntunin"
  - equation: 8+11=43
    move: 2
    hint: Keep the 43. The 8 has sticks to spare, and the 11 is far too small.
    translations:
      fil:
        hint: Huwag galawin ang 43. May maibibigay na palito ang 8, at napakaliit ng 11.
  - equation: 0/5=25
    move: 2
    hint: Dividing 0 will never give 25. But 25 is a perfect square.
    translations:
      fil:
        hint: Hindi kailanman magiging 25 ang 0 kapag hinati. Pero perfect square ang 25.
  - title: The leaning tower
    pattern:
      - |
        . +
         / \
        +---+
         \ /
          +
      - |
        .   +
           / \
          +---+
         / \ /
        +---+
         \ /
          +
      - |
        .     +
             / \
            +---+
           / \ /
          +---+
         / \ /
        +---+
         \ /
          +
    ask: rule
    hint: The tower is n diamonds, each with a stick across it. Neighbours share a side.
    translations:
      fil:
        title: Ang nakahilig na tore
        hint: May n diyamante ang tore, at may palito sa gitna ng bawat isa. May kahating gilid ang magkatabi.
  - title: The star
    figure: |
      .       +
             / \
            +---+
           / \ / \
      +---+---+---+---+
       \ / \ / \ / \ /
        +---+---+---+
         \ /     \ /
          +       +
    ask: triangles
    hint: "Start at the star’s top point: triangles of three sizes hang from it."
    translations:
      fil:
        title: Ang bituin
        hint: "Magsimula sa tuktok ng bituin: tatlong laki ng tatsulok ang nakabitin dito."
  - title: "The school: its rule"
    pattern:
      - |
        +--+
        |  |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: rule
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        title: "Ang paaralan: ang tuntunin"
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.
  - title: "The rice field: its rule"
    pattern:
      - |
        +--+--+
        |     |
        +--+--+
      - |
        +--+--+--+
        |        |
        +        +
        |        |
        +--+--+--+
      - |
        +--+--+--+--+
        |           |
        +           +
        |           |
        +           +
        |           |
        +--+--+--+--+
    ask: rule
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.
        title: "Ang palayan: ang tuntunin"
  - title: The long hexagon
    figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
    move: 4
    goal: {triangles: 13}
    hint: Stretch the top edge to 3 sticks, and let a giant triangle hang from it.
    translations:
      fil:
        title: Ang mahabang hexagon
        hint: Gawing 3 palito ang gilid sa itaas, at magbitin dito ng napakalaking tatsulok.
  - title: The gem
    figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
    ask: mirror-lines
    hint: Long and short sides take turns round the gem. Fold through the middle of one.
    translations:
      fil:
        title: Ang hiyas
        hint: Salitan ang mahaba at maikling gilid ng hiyas. Magtupi sa gitna ng isang gilid.
  - title: Tip the hourglass
    figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
    move: 4
    goal: {turn: 300}
    hint: Keep the big triangle that points down, with all the sticks inside it.
    translations:
      fil:
        title: Itagilid ito
        hint: Huwag galawin ang malaking tatsulok na nakaturo pababa, pati ang mga palito sa loob nito.
  - figure: |
      +--+
      |  |
      +  +--+
      |     |
      +--+  +--+
         |     |
         +--+  +
            |  |
            +--+
    move: 4
    goal: {area: 9}
    hint: The fence holds 6 squares. It gains 3 when two of its steps become one corner.
    translations:
      fil:
        hint: May 6 na parisukat sa loob. Madaragdagan ng 3 kapag ginawang isang kanto ang dalawang baitang.
  - title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 4
    goal: {squares: 2}
    hint: The window’s frame is one square already. The other shares no stick with it.
    translations:
      fil:
        title: Ang bintana
        hint: Isang parisukat na ang kuwadro ng bintana. Wala itong kahating palito sa ikalawa.
  - title: "The terraces: its rule"
    pattern:
      - |
        +--+
        |  |
        +--+
      - |
        .  +--+
           |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        .     +--+
              |  |
           +--+--+
           |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        .        +--+
                 |  |
              +--+--+
              |  |  |
           +--+--+--+
           |  |  |  |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: rule
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.
        title: "Ang payaw: ang tuntunin"
rules: {seconds: 90}
