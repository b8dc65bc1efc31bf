# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 3
topic: area
also_called: [area of a rectangle, area of squares and rectangles, square units, tiles, perimeter-and-area, lawak]
name:
  en: Area of squares and rectangles
  fil: Lawak (area) ng parisukat at parihaba
title:
  en: How many tiles?
  fil: Ilang tile ang kailangan?
objective:
  en: Find the area of a square or a rectangle by multiplying the number of rows by the tiles in one row.
  fil: Makuha ang lawak ng parisukat o parihaba sa pagmumultiplika ng bilang ng hanay at ng mga tile sa isang hanay.
idea:
  en: "Area counts the tiles inside, not the sticks. But each stick along the top has a tile under it, and each stick down the side begins a row. So two sides tell us how many tiles, before we lay any."
  fil: "Mga tile sa loob ang binibilang sa lawak, hindi mga palito. Pero may isang tile sa ilalim ng bawat palito sa itaas, at may isang hanay sa bawat palito sa tagiliran. Kaya sapat na ang dalawang gilid para malaman kung ilan ang tile."

# The first floor is a by b, and the same sticks make one that is c by d. `row` is the first floor's top row of tiles.
# No floor has as many tiles as it has sticks round it, or the mistake would give the right answer.
# With `big`, both versions of the slip have the larger floors.
with:
  tile: E1 S1 W1 N1 e1
  two: $tile $tile
  a, b, c, d, big, row:
    - [4, 3, 5, 2, 1, $two $two]
    - [4, 2, 3, 3, 0, $two $two]
    - [5, 2, 6, 1, 1, $two $two $tile]
    - [3, 3, 4, 2, 1, $two $tile]
    - [5, 3, 7, 1, 0, $two $two $tile]
    - [3, 2, 4, 1, 0, $two $tile]
    - [6, 2, 5, 3, 1, $two $two $two]
    - [2, 4, 5, 1, 0, $two]
  floor: E$a S$b W$a N$b
  round: $(2*(a+b))

review:
  - do:
      en: Chalk 4 rows of 5 dots.
      fil: Gumuhit ng 4 na hanay na may tig-5 tuldok.
    say:
      en: Here is a tray of pandesal. How many are there? How did you count so fast?
      fil: Heto ang isang bandeha ng pandesal. Ilan lahat? Paano ninyo nabilang agad?
    hear:
      - en: "4 rows of 5: 4 × 5 = 20"
        fil: "4 na hanay na tig-5: 4 × 5 = 20"
      - 5, 10, 15, 20
    then:
      en: Ring each row, and write 4 × 5 = 20.
      fil: Bilugan ang bawat hanay, at isulat ang 4 × 5 = 20.
purpose:
  - do:
      en: Chalk a square on the floor, about 1 metre on each side.
      fil: Gumuhit sa sahig ng parisukat na mga 1 metro ang bawat gilid.
    say:
      en: This giant tile is 1 square metre. A classroom is 9 metres long and 7 metres wide. How many tiles will cover its floor? Can we know without laying them all?
      fil: 1 metro kuwadrado ang higanteng tile na ito. 9 na metro ang haba ng isang silid-aralan, at 7 metro ang lapad. Ilang tile ang tatakip sa sahig? Malalaman ba natin kahit hindi ilatag lahat?
    then:
      en: Write up three guesses, and leave them there.
      fil: Isulat sa pisara ang tatlong hula, at huwag burahin.

example:
  with:
    w, h, top:
      - [5, 3, $two $two $tile]
      - [4, 3, $two $two]
      - [5, 4, $two $two $tile]
      - [3, 4, $two $tile]
      - [6, 4, $two $two $two]
      - [2, 4, $two]
      - [7, 3, $two $two $two $tile]
      - [7, 4, $two $two $two $tile]
      - [8, 3, $two $two $two $two]
    edge: E$w S$h W$w N$h
    rows: {walk: $edge $top w$w s2 E$w s$(h-3) W$w}
  where: w*h != a*b
  text:
    en: How many tiles cover this floor?
    fil: Ilang tile ang tatakip sa sahig na ito?
  figure: $rows
  shows: sticks
  ask: area
  answer: $(w*h)
  board:
    - figure: {walk: $edge $top}
      caption:
        en: One row has $w tiles.
        fil: $w ang tile sa isang hanay.
    - figure: $rows
      caption:
        en: "$h rows of $w\n$h × $w = $(w*h) tiles"
        fil: "$h ang hanay, tig-$w\n$h × $w = $(w*h) tile"
    - figure: {walk: $edge}
      dark: {walk: E$w w$w S$h}
      labels: [[$(w//2).$(w%2*5), 0.6, $w], [0.6, $(h//2).$(h%2*5), $h]]
      caption:
        en: Two sides tell us both.
        fil: Sapat na ang dalawang gilid.
  script:
    - say:
        en: A tile is a small square, one stick long. The number of tiles that cover a floor is its area. I have laid one row. Count its tiles with me.
        fil: Ang tile ay maliit na parisukat na isang palito ang gilid. Lawak, o area, ang tawag sa dami ng tile na tatakip sa sahig. Isang hanay na ang nailatag ko. Bilangin natin.
      then:
        en: Pat the middle of each tile, not its sticks.
        fil: Tapikin ang gitna ng bawat tile, hindi ang mga palito.
    - do:
        en: Point to the empty rows in picture 2.
        fil: Ituro ang mga bakanteng hanay sa larawan 2.
      say:
        en: How many tiles will fit in each of these rows? And in the whole floor?
        fil: Ilang tile ang kasya sa bawat hanay na ito? At sa buong sahig?
      hear:
        en: $w in each, so $h × $w = $(w*h).
        fil: Tig-$w po, kaya $h × $w = $(w*h).
    - say:
        en: The last floor has no tiles at all. Where can you still see the $w and the $h?
        fil: Wala ni isang tile ang huling sahig. Saan pa rin ninyo makikita ang $w at ang $h?
      hear:
        en: The sticks along the top, and the sticks down the side.
        fil: Sa mga palito po sa itaas, at sa mga palito sa tagiliran.

mistake:
  en: Pupils count the sticks round the edge, and say $round for task 1. Or they add two sides, and say $(a+b).
  fil: Mga palito sa paligid ang binibilang ng mga mag-aaral, kaya $round ang sagot sa gawain 1. O pinagsasama nila ang dalawang gilid, kaya $(a+b).
remedy:
  en: Have them put a scrap of paper in the middle of each tile of the first row. Ask how many scraps the next row needs, and how many rows there are. Then count the scraps by rows.
  fil: Palagyan ng kapirasong papel ang gitna ng bawat tile sa unang hanay. Itanong kung ilang papel ang kailangan sa susunod na hanay, at kung ilan ang hanay. Saka bilangin ang mga papel nang hanay-hanay.

practice:
  - action: build
    text:
      en: Build this floor with its first row of tiles. How many tiles will cover it all?
      fil: Buuin ang sahig at ang unang hanay ng tile. Ilang tile ang tatakip sa buong sahig?
    figure: {walk: $floor $row}
    shows: sticks
    ask: area
    answer: $(a*b)
    working:
      en: "$b rows of $a: $b × $a = $(a*b). Either order is right."
      fil: "$b ang hanay, tig-$a: $b × $a = $(a*b). Tama rin kung baligtad ang ayos."
  - action: take-away
    text:
      en: Take away the $(2*a-1) sticks inside. Did the area change? Why?
      fil: Alisin ang $(2*a-1) palito sa loob. Nagbago ba ang lawak? Bakit?
    figure: {walk: $floor}
    ask: own
    answer:
      en: No. There are fewer sticks, but $(a*b) tiles still fit.
      fil: Hindi. Kumonti ang palito, pero $(a*b) pa rin ang kasyang tile.
  - action: move
    text:
      en: Make this floor with the same $round sticks. Guess its area, then check.
      fil: Gamitin ulit ang $round palito para buuin ito. Hulaan muna ang lawak. Saka alamin.
    figure: {walk: E$c S$d W$c N$d}
    shows: sticks
    ask: area
    answer: $(c*d)
    working: $d × $c = $(c*d).
    note:
      en: Many guess $(a*b) again, since the sticks are the same.
      fil: Marami ang huhula na $(a*b) pa rin, dahil iyon din ang mga palito.
  - action: add
    text:
      en: Add one more row, like this. What is the area of the whole floor now?
      fil: Magdagdag ng isa pang hanay, gaya nito. Ano na ang lawak ng buong sahig?
    figure: {walk: E$c S$(d+1) W$c N$(d+1) s$d E$c}
    shows: sticks
    ask: area
    answer: $(c*d+c)
    working:
      en: "One more stick down the side brings $c more tiles: $(d+1) × $c = $(c*d+c)."
      fil: "Isang palito lang ang nadagdag sa tagiliran, pero $c ang nadagdag na tile: $(d+1) × $c = $(c*d+c)."
  - with:
      w, h: [[8, 4], [5, 5], [9, 4], [8, 3], [6, 6], [7, 5], [9, 3], [8, 5]]
    text:
      en: This stage needs giant tiles of 1 square metre. Multiply to find its area.
      fil: Tig-1 metro kuwadrado ang tile ng entabladong ito. Magmultiplika para makuha ang lawak.
    figure: {walk: E$w S$h W$w N$h}
    each_stick: 1 m
    shows: sticks
    ask: area
    answer: $(w*h)
    working:
      en: $h × $w = $(w*h). Read m² as “square metres”.
      fil: $h × $w = $(w*h). “Metro kuwadrado” ang basa sa m².
  - with:
      w, h: [[7, 4], [7, 3], [5, 4], [8, 4], [9, 3], [8, 3], [6, 5], [7, 5]]
    text:
      en: Only two sides of this rectangle are built. What will its area be?
      fil: Dalawang gilid pa lang ng parihaba ang nabubuo. Ano ang magiging lawak nito?
    figure: {walk: E$w w$w S$h}
    ask: own
    answer:
      en: $h × $w = $(w*h) tiles.
      fil: $h × $w = $(w*h) tile.
    note:
      en: Some will say $(w+h). Have them draw the first row of tiles.
      fil: May sasagot ng $(w+h). Ipaguhit sa kanila ang unang hanay ng tile.
  - with:
      n, areas:
        - [12, "1 × 5 = 5, 2 × 4 = 8, 3 × 3 = 9"]
        - [16, "1 × 7 = 7, 2 × 6 = 12, 3 × 5 = 15, 4 × 4 = 16"]
        - [18, "1 × 8 = 8, 2 × 7 = 14, 3 × 6 = 18, 4 × 5 = 20"]
        - [14, "1 × 6 = 6, 2 × 5 = 10, 3 × 4 = 12"]
        - [20, "1 × 9 = 9, 2 × 8 = 16, 3 × 7 = 21, 4 × 6 = 24, 5 × 5 = 25"]
        - [22, "1 × 10 = 10, 2 × 9 = 18, 3 × 8 = 24, 4 × 7 = 28, 5 × 6 = 30"]
        - [10, "1 × 4 = 4, 2 × 3 = 6"]
        - [24, "1 × 11 = 11, 2 × 10 = 20, 3 × 9 = 27, 4 × 8 = 32, 5 × 7 = 35, 6 × 6 = 36"]
    where: n != round
    action: build
    text:
      en: How many different rectangles can all $n sticks make? Which has the largest area?
      fil: Ilang magkakaibang parihaba ang mabubuo sa $n palito? Alin ang pinakamalawak?
    heap: $n
    shows: words
    ask: rectangles
    answer: $(n//4)
    working:
      en: $areas. The nearer to a square, the more tiles fit.
      fil: $areas. Habang lumalapit sa hugis-parisukat, dumarami ang kasyang tile.

race:
  - with:
      w, h: [[4, 2], [3, 3], [5, 2], [4, 3], [3, 2], [5, 3], [6, 2]]
      x: 0..2
      y: 0..1
    where: 2*x < w and 2*y < h and w + h + x*y < 9
    text:
      en: One tile is laid. Find the area of the whole floor.
      fil: May isang tile na. Kunin ang lawak ng buong sahig.
    figure: {walk: E$w S$h W$w N$h e$x s$y $tile}
    shows: sticks
    ask: area
    working: &rows $h × $w.
  - with: {w: 6..10, h: 3..6}
    where: w*h != 2*(w+h)
    text:
      en: A floor is $w sticks long and $h sticks wide. Find its area.
      fil: $w ang palito sa haba ng sahig, at $h sa lapad. Kunin ang lawak.
    figure: {walk: E$w S$h W$w N$h}
    shows: words
    ask: area
    working: *rows
  - with:
      w, h: [[3, 2], [4, 3], [5, 2], [3, 3], [4, 2], [6, 2], [5, 3]]
      x: 1..3
      door: 0..1
    where: 2*x <= w and w + h - door < 8 and (door or x > 1 or w*h != 12)
    text:
      en: This house has two rooms. Find the area of its whole floor.
      fil: May dalawang silid ang bahay. Kunin ang lawak ng buong sahig.
    figure: {walk: E$w S$h W$w N$h e$x S$(h-door)}
    shows: sticks
    ask: area
    working: *rows

discussion:
  - say:
      en: Tasks 2 and 3 both have $round sticks. Do the same sticks always hold the same number of tiles?
      fil: Parehong $round ang palito sa gawain 2 at 3. Kapag pareho ang dami ng palito, pareho rin ba lagi ang dami ng tile?
    hear:
      - en: No. One holds $(a*b), and the other $(c*d).
        fil: Hindi po. $(a*b) ang kasya sa isa, at $(c*d) sa isa pa.
      - en: Yes, both are $round.
        fil: Opo, parehong $round.
    then:
      en: To the second, chalk both floors, and have a pupil put a dot in each tile.
      fil: Sa ikalawa, iguhit ang dalawang sahig, at palagyan sa isang mag-aaral ng tuldok ang bawat tile.
  - say:
      en: Task 3 has no tiles to count. How can just two sides tell you its area?
      fil: Walang mabibilang na tile sa gawain 3. Paano makukuha ang lawak gamit ang dalawang gilid lang?
    hear:
      - en: The top tells the tiles in a row. The side tells how many rows.
        fil: Sa itaas po makikita kung ilan ang tile sa isang hanay. Sa tagiliran, kung ilan ang hanay.
      - en: We just multiply.
        fil: Imu-multiply lang po.
    then:
      en: To the second, ask them to point to one row, and then to all the rows.
      fil: Sa ikalawa, ipaturo ang isang hanay, at saka ang lahat ng hanay.
  - say:
      en: Back to the classroom, 9 metres by 7. How many giant tiles cover its floor?
      fil: Balikan natin ang silid na 9 na metro ang haba at 7 ang lapad. Ilang higanteng tile ang tatakip sa sahig?
    hear:
      - en: "7 rows of 9: 63 square metres"
        fil: "7 hanay na tig-9: 63 metro kuwadrado"
      - 9 + 7 = 16
    then:
      en: Two rows already take 18, so 16 is too few. See whose guess was nearest.
      fil: 18 na agad ang dalawang hanay, kaya kulang ang 16. Tingnan kung kaninong hula ang pinakamalapit.
conclusion:
  en: Area is the number of square tiles that cover a shape. For a square or a rectangle, multiply the number of rows by the tiles in one row.
  fil: Ang lawak ay ang dami ng parisukat na tile na tatakip sa hugis. Sa parisukat o parihaba, imultiplika ang bilang ng hanay sa dami ng tile sa isang hanay.

exit:
  - with:
      w, h: [[5, 3], [4, 3], [6, 2], [5, 2], [5, 4], [4, 2], [7, 2]]
      k, laid: [[3, $two $tile], [2, $two], [4, $two $two], [5, $two $two $tile]]
    where: k < w and (h > 2) == big
    text:
      en: How many tiles will cover this whole floor?
      fil: Ilang tile ang tatakip sa buong sahig?
    figure: {walk: E$w S$h W$w N$h $laid}
    shows: sticks
    ask: area
    answer: $(w*h)
    working: *rows
    wrong:
      - answer: $(2*(w+h))
        means:
          en: counted the sticks round the edge.
          fil: mga palito sa paligid ang binilang.
        next:
          en: build the floor, put a scrap of paper in each tile, and count the scraps.
          fil: ipabuo ang sahig, palagyan ng papel ang bawat tile, at ipabilang ang mga papel.
      - answer: $k
        means:
          en: counted only the tiles that have sticks all round.
          fil: mga tile lang na napapaligiran ng palito ang binilang.
        next:
          en: colour those tiles, ask whether the floor is covered, and draw the rest row by row.
          fil: pakulayan ang mga iyon, itanong kung natakpan na ang sahig, at ipaguhit ang iba nang hanay-hanay.
  - with:
      w, h: [[6, 4], [7, 3], [7, 4], [6, 5], [5, 3], [4, 3], [5, 4], [3, 3]]
      unit: [m, cm]
    where: (w > 5) == big
    text:
      en: Write a multiplication to find the area.
      fil: Isulat ang multiplikasyon para makuha ang lawak.
    figure: {walk: E$w S$h W$w N$h}
    each_stick: 1 $unit
    shows: sticks
    ask: area
    answer: $(w*h)
    working: *rows
    wrong:
      - answer: $(w+h)
        means:
          en: found the two sides, and added them.
          fil: nakuha ang dalawang gilid, pero pinagsama.
        next:
          en: draw the rows, and write beside each how many tiles it holds.
          fil: ipaguhit ang mga hanay, at ipasulat sa tabi ng bawat isa kung ilang tile ang kasya.
      - answer: $(2*(w+h))
        means:
          en: went round the edge, with no tile to start from.
          fil: paligid ang binilang, dahil walang nakikitang tile.
        next:
          en: draw one tile under each top stick, and ask how many such rows fit.
          fil: magpaguhit ng tile sa ilalim ng bawat palito sa itaas, at itanong kung ilang ganitong hanay ang kasya.
      - sees:
          en: The right area, but no multiplication
          fil: Tama ang lawak, pero walang multiplikasyon
        means:
          en: probably drew the tiles, and counted one by one.
          fil: malamang na iginuhit ang mga tile at isa-isang binilang.
        next:
          en: cover all but the top row and the side sticks, and ask again.
          fil: takpan ang lahat maliban sa unang hanay at sa mga palito sa tagiliran, at itanong ulit.
