# Adding and subtracting to 20, plain shapes, half and quarter turns.
cardforge: 1
title: Little Builders
translations:
  fil: {title: Munting Tagabuo}
cards:
  - equation: 7-3=2
    move: 1
    hint: Show 7 fingers. Fold some down until 2 are left. How many did you fold?
    translations:
      fil:
        hint: Itaas ang 7 daliri. Magtiklop hanggang 2 ang matira. Ilan ang itiniklop mo?
  - figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
    ask: squares
    hint: The top room is too wide to be a square. What about the whole picture?
    translations:
      fil:
        hint: Hindi parisukat ang malapad na silid sa itaas. Paano naman ang buong larawan?
  - equation: 7=9-0
    move: 1
    hint: The 0 has room for a stick in its middle. Can the 7 or the 9 spare one?
    translations:
      fil:
        hint: May kasya pang palito sa gitna ng 0. Alin ang makapagbibigay, ang 7 o ang 9?
  - title: The chocolate bar
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 1
    goal: {squares: 6}
    hint: There are 8 squares now. Break two small ones, but keep both big ones.
    translations:
      fil:
        title: Ang tsokolate
        hint: May 8 parisukat ngayon. Sirain ang dalawang maliit, pero itira ang dalawang malaki.
  - figure: |
      .       +
             / \
            +---+
           / \
      +---+---+
       \ / \ /
        +   +
    move: 2
    goal: {triangles: 5}
    level: medium
    hint: Look between the two tips at the bottom. A triangle is almost finished there.
    translations:
      fil:
        hint: Tingnan ang pagitan ng dalawang tulis sa ibaba. May tatsulok doon na halos buo na.
  - equation: 5=3-2
    move: 1
    hint: The 5, the 3 and the 2 can all stay. Look at the signs between them.
    translations:
      fil:
        hint: Huwag galawin ang 5, 3 at 2. Tingnan ang mga simbolo sa pagitan nila.
  - figure: |
      . +
       / \
      +---+
       \ / \
        +---+---+
         \ / \ /
          +---+
           \ /
            +
    move: 2
    goal: {turn: 180}
    level: medium
    hint: The top and bottom tips stay. Watch the tip on the right as you turn the card.
    translations:
      fil:
        hint: Hindi gagalaw ang tulis sa itaas at ibaba. Ikutin ang kard at sundan ang tulis sa kanan.
  - title: Past ten
    equation: 17=7+4
    remove: 1
    hint: Start at 7 and count 4 more. Do you get as far as 17?
    translations:
      fil:
        title: Lampas sampu
        hint: Magsimula sa 7 at bumilang pa ng 4. Aabot ka ba sa 17?
  - title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    ask: squares
    hint: Count the small panes. Then look at the frame of the window.
    translations:
      fil:
        title: Ang bintana
        hint: Bilangin ang maliliit na salamin. Saka tingnan ang buong bintana.
  - title: Two floors
    figure: |
      +--+
      |  |
      +--+
      |  |
      +--+
    ask: sticks
    hint: The upstairs and the downstairs share one stick. Count it only once.
    translations:
      fil:
        title: Dalawang palapag
        hint: May isang palito sa pagitan ng dalawang palapag. Isang beses lang ito bilangin.
  - equation: 1=8-2
    move: 1
    hint: The 2 stays. The 1 is much too small, so find a stick to give it.
    translations:
      fil:
        hint: Huwag galawin ang 2. Masyadong maliit ang 1, kaya ihanap ito ng isa pang palito.
  - title: The letter L
    figure: |
      +--+
      |  |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 3}
    hint: Look where the L bends. Which sticks there belong to just one square?
    translations:
      fil:
        title: Ang titik L
        hint: Tingnan ang kanto ng L. Aling mga palito roon ang sa iisang parisukat lang?
  - equation: 7+5=1
    move: 1
    hint: Adding to 7 can never give 1. What else could the plus sign be?
    translations:
      fil:
        hint: Hindi magiging 1 ang 7 kapag dinagdagan. Ano pa ang puwedeng gawin sa plus?
  - title: The wheel
    figure: |
      . +---+
       / \ / \
      +---+---+
       \ / \ /
        +---+
    remove: 2
    goal: {triangles: 4, equal: true}
    hint: The wheel has 6 triangles. What happens when you take one outside stick?
    translations:
      fil:
        title: Ang gulong
        hint: May 6 na tatsulok ang gulong. Ano ang mangyayari kung mag-alis ka ng isang palito sa gilid?
  - equation: 4-2=1
    move: 1
    hint: You have 4 guavas and want just 1 left. Is eating 2 enough?
    translations:
      fil:
        hint: May 4 kang bayabas at 1 lang ang ititira mo. Sapat bang kumain ng 2?
  - equation: 1+4=17
    move: 1
    hint: The 17 is too big, and the 1 in front is too small. One stick fixes both.
    translations:
      fil:
        hint: Sobrang laki ng 17, at sobrang liit ng 1 sa unahan. Isang palito ang aayos sa dalawa.
  - figure: |
      +--+--+
      |  |  |
      +--+--+--+
      |     |  |
      +--+--+--+
    remove: 1
    goal: {squares: 3}
    hint: A big square hides on the left. Keep it, and open a small square inside it.
    translations:
      fil:
        hint: May malaking parisukat sa kaliwa. Itira ito, at buksan ang isang maliit sa loob nito.
  - title: The brick wall
    figure: |
      +--+--+--+
      |     |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    move: 1
    goal: {turn: 180}
    hint: Turn the card upside down. Where is the long brick now?
    translations:
      fil:
        title: Ang pader
        hint: Baligtarin ang kard. Nasaan na ang mahabang bloke?
  - equation: 3-1=3
    move: 1
    hint: Take 1 away from 3. Can you still have 3?
    translations:
      fil:
        hint: Bawasan ng 1 ang 3. Puwede bang 3 pa rin ang matira?
  - figure: |
      . +---+
       / \ / \
      +---+   +
       \ /   / \
        +---+---+
    ask: triangles
    hint: Slide a finger down the long right side, then along the bottom. What do you find?
    translations:
      fil:
        hint: Sundan ng daliri ang mahabang gilid sa kanan, saka ang ilalim. Anong hugis ang nakita mo?
  - equation: 2-1=4
    remove: 2
    hint: Work out 2 take away 1. That number is hiding inside the 4.
    translations:
      fil:
        hint: Ilan ang matitira sa 2 kapag binawasan ng 1? Nakatago iyon sa loob ng 4.
  - figure: |
      .   +
         / \
        +---+
       / \ / \
      +---+---+---+
               \ / \
                +---+
    move: 2
    goal: {triangles: 6}
    hint: The big triangle can give up a corner. Its little tail can grow.
    translations:
      fil:
        hint: Puwedeng bawasan ng kanto ang malaking tatsulok. Puwedeng lumaki ang buntot nito.
  - equation: 11+7=12
    remove: 1
    hint: 12 comes right after 11. So how much should you add?
    translations:
      fil:
        hint: Ang 12 ay kasunod lang ng 11. Kaya ilan ang dapat idagdag?
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +--+--+
      |  |
      +--+
    add: 1
    goal: {squares: 6}
    hint: You have 4 squares already, with the big one. Where can one stick make two more?
    translations:
      fil:
        hint: May 4 na parisukat na, kasama ang malaki. Saan makabubuo ng dalawa pa ang isang palito?
  - equation: 5-2=4
    add: 1
    hint: You give away 2 and still have 4. Is 5 enough to start with?
    translations:
      fil:
        hint: Namigay ka ng 2 at may 4 pang natira. Sapat ba ang 5 sa simula?
  - title: The mountain
    figure: |
      .   +
         / \
        +---+
       /     \
      +---+---+
    ask: triangles
    hint: Look at the peak first. Then trace round the whole mountain.
    translations:
      fil:
        title: Ang bundok
        hint: Tingnan muna ang tuktok. Saka bakatin ang buong bundok.
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    ask: sticks
    hint: Count the three rows of flat sticks first. The middle row is the longest.
    translations:
      fil:
        hint: Unahin ang tatlong hanay ng pahigang palito. Pinakamahaba ang nasa gitna.
  - equation: 4-1=9
    remove: 1
    hint: Which number comes just before 4? Look for it inside the 9.
    translations:
      fil:
        hint: Anong bilang ang bago mag-4? Hanapin ito sa loob ng 9.
  - title: Three rooms
    figure: |
      +--+--+
      |  |  |
      +--+  +
      |  |  |
      +--+--+
    move: 1
    goal: {turn: 180}
    hint: The tall room is on the right. After a half turn, which side is it on?
    translations:
      fil:
        title: Tatlong silid
        hint: Nasa kanan ang mataas na silid. Saan ito mapupunta pagkatapos ng kalahating ikot?
  - equation: 12-3=7
    move: 1
    hint: Count up from 7 to 12. Is it really 3 steps?
    translations:
      fil:
        hint: Bumilang mula 7 hanggang 12. Talaga bang 3 hakbang lang?
  - figure: |
      +---+
       \ / \
        +---+
         \ / \
          +---+
    move: 2
    goal: {triangles: 3, equal: true}
    hint: Three triangles need all 9 sticks, so they can touch only at their corners.
    translations:
      fil:
        hint: Ubos ang 9 na palito sa tatlong tatsulok, kaya mga kanto lang ang puwedeng magdikit.
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    remove: 1
    goal: {squares: 4}
    hint: There are 5 squares now. Which one has just one stick on the outside?
    translations:
      fil:
        hint: May 5 parisukat ngayon. Alin ang iisa lang ang palito sa labas?
  - equation: 6=7-4
    remove: 2
    hint: 6 is only a little less than 7. Taking away 4 is too much.
    translations:
      fil:
        hint: Kaunti lang ang lamang ng 7 sa 6. Sobra kung 4 ang ibabawas.
  - equation: 9=8-1
    move: 1
    hint: You can’t get 9 by taking from 8. See how alike those two numbers look.
    translations:
      fil:
        hint: Hindi magiging 9 ang 8 kapag binawasan. Pansinin na halos magkamukha ang dalawa.
  - title: The shelves
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    ask: squares
    hint: Cover the two squares on the left. What big shape do you see? Now try the right.
    translations:
      fil:
        title: Ang estante
        hint: Takpan ang dalawang parisukat sa kaliwa. Anong malaking hugis ang natira? Sa kanan naman.
  - title: The smile
    figure: |
      +--+     +--+
      |  |     |  |
      +--+--+--+--+
         |  |  |
         +--+--+
    ask: rectangles
    hint: Two squares at the bottom share a side. What shape do they make together?
    translations:
      fil:
        title: Ang ngiti
        hint: Magkatabi ang dalawang parisukat sa ibaba. Anong hugis ang nabubuo nila?
