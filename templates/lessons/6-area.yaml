# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 6
topic: area
also_called: [composite area, area of composite figures, composite figures, perimeter-and-area, lawak, lawak ng pinagsamang pigura]
name:
  en: Area of composite figures
  fil: Lawak ng pinagsamang pigura
title:
  en: Cut it or fill it?
  fil: Hahatiin o pupunan?
objective:
  en: Find the area of a figure with square corners by cutting it into rectangles or by filling it out to one, and choose the shorter way.
  fil: Makuha ang lawak ng pigurang eskuwalado ang mga kanto sa paghahati nito sa mga parihaba o sa pagpuno nito, at mapili ang mas maikling paraan.
idea:
  en: "Any way of seeing a floor as rectangles gives the same area, so long as it counts each square exactly once. So we may choose the way with the fewest rectangles, even if one of them is not there."
  fil: "Iisa ang lawak kahit paano tingnan ang sahig bilang mga parihaba, basta minsan lang nabibilang ang bawat parisukat. Kaya mapipili natin ang paraang pinakakaunti ang parihaba, kahit puwang lang ang isa sa mga ito."

materials:
  en: One sheet of paper for you.
  fil: Isang papel para sa iyo.
sticks: $(2*(a+b) + max(2*d+c, a-c+b-d))

# The sheet's L is a by b, less a corner of c by d at its top right. Both slips have the same `scale`.
with:
  a, b, c, d, scale:
    - [5, 3, 3, 1, 2]
    - [5, 4, 3, 2, 3]
    - [5, 3, 2, 1, 2]
    - [5, 4, 2, 1, 3]
    - [5, 4, 3, 1, 2]
    - [6, 3, 3, 1, 3]
    - [5, 4, 2, 2, 2]
    - [6, 3, 2, 1, 3]
  room: E$(a-c) S$d E$c S$(b-d) W$a N$b
  all: $(a*b-c*d)

review:
  - do:
      en: Chalk a rectangle. Write 7 m along it and 5 m up its side.
      fil: Gumuhit ng parihaba. Isulat ang 7 m sa haba at 5 m sa lapad.
    say:
      en: We cover this floor with mats, each 1 m by 1 m. How many mats? Why do you multiply?
      fil: Lalatagan natin ang sahig na ito ng mga banig na tig-1 m ang bawat gilid. Ilang banig? Bakit kayo nagmultiplika?
    hear:
      - en: "35: there are 5 rows of 7"
        fil: "35: may 5 hanay na tig-7"
      - en: "24: that is the way round, and covers nothing"
        fil: "24: haba iyon ng paligid, at walang natatakpan"
    then:
      en: "Write: area = 35 m²."
      fil: "Isulat: lawak = 35 m²."
purpose:
  - do:
      en: Hold a sheet of paper on the rectangle. Slide it from a corner along one side, and then to the middle.
      fil: Itapat ang isang papel sa parihaba. Iusog ito mula sa kanto, sa kahabaan ng isang gilid, at saka sa gitna.
    say:
      en: A store room will take 3 m by 2 m of this floor. Where will it leave us the most floor? Hands up for the corner. The side? The middle? What is left is no rectangle, so we need a new way.
      fil: Kukuha ang isang bodega ng 3 m ang haba at 2 m ang lapad sa sahig na ito. Saan ito ilalagay para pinakamalawak ang matira? Sino ang sa kanto? Sa gilid? Sa gitna? Hindi na parihaba ang matitira, kaya kailangan natin ng bagong paraan.

example:
  with:
    w, h, s, t:
      [[4, 3, 2, 1], [4, 3, 2, 2], [3, 3, 1, 2], [4, 3, 1, 2], [4, 4, 2, 2], [4, 3, 3, 1], [4, 4, 1, 2], [3, 3, 2, 2]]
    hall: E$(w-s) S$t E$s S$(h-t) W$w N$h
    sum: $(w*h-s*t)
  text:
    en: What is the area of this floor?
    fil: Ano ang lawak ng sahig na ito?
  figure: {walk: $hall}
  each_stick: 1 m
  ask: area
  answer: $sum
  board:
    - figure: {walk: $hall s$t E$(w-s)}
      dark: {walk: s$t E$(w-s)}
      caption:
        en: "Cut across\n$(w-s) × $t + $w × $(h-t) = $sum"
        fil: "Hatiin nang pahiga\n$(w-s) × $t + $w × $(h-t) = $sum"
    - figure: {walk: $hall e$(w-s) s$t S$(h-t)}
      dark: {walk: e$(w-s) s$t S$(h-t)}
      caption:
        en: "Cut down\n$(w-s) × $h + $s × $(h-t) = $sum"
        fil: "Hatiin nang patayo\n$(w-s) × $h + $s × $(h-t) = $sum"
    - figure: {walk: $hall e$(w-s) E$s S$t}
      dark: {walk: e$(w-s) E$s S$t}
      caption:
        en: "Fill, then take away\n$w × $h − $s × $t = $sum"
        fil: "Punan, saka ibawas\n$w × $h − $s × $t = $sum"
  script:
    - do:
        en: Start with three plain Ls. Add the dark sticks and the words as pupils find each way.
        fil: Magsimula sa tatlong L lang. Idagdag ang maiitim na palito at ang mga salita habang natutuklasan ang bawat paraan.
      say:
        en: We only know rectangles. Where could one straight wall go, to leave two rectangles?
        fil: Parihaba lang ang alam natin. Saan puwedeng maglagay ng isang tuwid na dingding para maging dalawang parihaba?
      hear:
        en: Across. Or down!
        fil: Pahiga po. O patayo!
      then:
        en: Have a pupil point to each rectangle and count its sides.
        fil: Ipaturo sa isang mag-aaral ang bawat parihaba, at ipabilang ang mga gilid nito.
    - say:
        en: Now I build outside, and make one big rectangle. Is the floor $(w*h) m²?
        fil: Sa labas naman ako magtatayo, para maging isang malaking parihaba. $(w*h) m² ba ang sahig?
      hear:
        en: No, the corner isn’t floor. Take away $(s*t).
        fil: Hindi po, hindi sahig ang kanto. Ibawas ang $(s*t).

mistake:
  en: On the L, pupils use the full length and width as they stand. They multiply them ($(a*b)), or give each arm its full length, so that the arms overlap ($(a*(b-d)+b*(a-c))).
  fil: Sa L, basta ginagamit ng mga mag-aaral ang buong haba at lapad. Minumultiplika nila ang mga ito ($(a*b)), o kinukuha ang buong haba ng dalawang bahagi, kaya nagpapatong ($(a*(b-d)+b*(a-c))).
remedy:
  en: Use the squares of task 1. For each rectangle of their calculation, have them dot every square in it. Is any dot outside the floor? Has any square two dots?
  fil: Sa larawan ng gawain 1, palagyan ng tuldok ang bawat parisukat ng bawat parihaba sa kalkulasyon nila. May tuldok ba sa labas ng sahig? May parisukat bang dalawa ang tuldok?

practice:
  - action: build
    text:
      en: Build this floor. Cut it across with sticks, into two rectangles. Write a calculation for its area.
      fil: Buuin ang sahig na ito. Hatiin nang pahiga sa dalawang parihaba gamit ang palito. Isulat ang kalkulasyon ng lawak.
    figure: {walk: $room}
    each_stick: 1 m
    ask: area
    answer: $all
    working: $(a-c) × $d + $a × $(b-d) = $all.
    note:
      en: Counting the squares is a check. Ask for the two multiplications.
      fil: Pang-tsek lang ang pagbilang ng parisukat. Hingin ang dalawang multiplikasyon.
  - action: move
    text:
      en: Move the cut, so that it runs down. Write the new calculation. Does the area change?
      fil: Ilipat ang hati para patayo naman ito. Isulat ang bagong kalkulasyon. Nagbago ba ang lawak?
    figure: {walk: $room e$(a-c) s$d S$(b-d)}
    each_stick: 1 m
    ask: area
    answer: $all
    working:
      en: $(a-c) × $b + $c × $(b-d) = $all. The floor is the same.
      fil: $(a-c) × $b + $c × $(b-d) = $all. Iyon pa rin ang sahig.
  - action: add
    text:
      en: Lay both cuts. Someone works out $a × $(b-d) + $(a-c) × $b. Which part do they count twice?
      fil: Ilagay ang dalawang hati. May nagkuwenta ng $a × $(b-d) + $(a-c) × $b. Aling bahagi ang dalawang beses nabilang?
    figure: {walk: $room e$(a-c) s$d S$(b-d) n$(b-d) W$(a-c)}
    ask: own
    answer:
      en: The bottom left rectangle, $(a-c) by $(b-d). That is why they get $(all+(a-c)*(b-d)), which is $((a-c)*(b-d)) too many.
      fil: Ang parihaba sa kaliwang ibaba, $(a-c) × $(b-d). Kaya $(all+(a-c)*(b-d)) ang nakuha niya, sobra ng $((a-c)*(b-d)).
  - action: move
    text:
      en: Make this U. Fill its gap, then take the gap away. Write the calculation.
      fil: Gawin ang U na ito. Punan ang puwang, saka ito ibawas. Isulat ang kalkulasyon.
    figure: {walk: E1 S$d E$c N$d E$(a-c-1) S$b W$a N$b}
    shows: sticks
    each_stick: 1 m
    ask: area
    answer: $all
    working:
      en: $a × $b − $c × $d = $all. Cutting would take three rectangles.
      fil: $a × $b − $c × $d = $all. Tatlong parihaba ang kailangan kung hahatiin.
    note:
      en: Ask why it matches the L. The gap has only slid along.
      fil: Itanong kung bakit kapareho ng sa L. Umusog lang ang puwang.
  - text:
      en: This hall is the L of task 1, with sides twice as long. Guess its area. Then calculate.
      fil: Kahugis ng L sa gawain 1 ang bulwagang ito, pero doble ang bawat gilid. Hulaan ang lawak. Saka kuwentahin.
    figure: {walk: $room}
    shows: sticks
    each_stick: 2 m
    ask: area
    answer: $(4*all)
    working: $(2*a) × $(2*b) − $(2*c) × $(2*d) = $(4*all).
    note:
      en: Many guess $(2*all). Have them write the metres on each side first.
      fil: Marami ang huhula ng $(2*all). Ipasulat muna ang metro sa bawat gilid.
  - with:
      w, l, r, m: [[6, 1, 1, 2], [5, 1, 1, 3], [7, 2, 2, 2], [6, 2, 1, 3], [7, 1, 1, 2], [5, 1, 1, 2], [6, 1, 1, 3], [7, 2, 1, 2]]
      mid: $(w-l-r)
    text:
      en: Cut or fill? Find the area of this stage with as few rectangles as you can.
      fil: Hahatiin o pupunan? Kunin ang lawak ng entablado gamit ang pinakakaunting parihaba.
    figure: {walk: E$w S2 W$r S2 W$mid N2 W$l N2}
    shows: sticks
    each_stick: $m m
    ask: area
    answer: $(2*(w+mid)*m*m)
    working:
      en: "Cut across: $(w*m) × $(2*m) + $(mid*m) × $(2*m) = $(2*(w+mid)*m*m). Here it is filling that takes three rectangles."
      fil: "Hatiin nang pahiga: $(w*m) × $(2*m) + $(mid*m) × $(2*m) = $(2*(w+mid)*m*m). Dito, ang pagpuno ang nangangailangan ng tatlong parihaba."
  - with:
      n: [10, 20, 12, 30, 15, 40, 9, 50]
    text:
      en: "Fill this stair of 4 steps out to a 4 by 5 rectangle. Use that idea: how many squares make a stair of $n steps?"
      fil: Punan ang hagdang may 4 na baitang para maging parihabang 4 × 5. Sa ganitong paraan, ilang parisukat ang hagdang may $n baitang?
    figure: {tiles: E1 S1 E1 S1 E1 S1 E1 S1 W4 N4}
    ask: own
    answer:
      en: The gap is the same steps upside down, so take half. $n × $(n+1) ÷ 2 = $(n*(n+1)//2) squares.
      fil: Kaparehong hagdan na nakabaligtad ang puwang, kaya kunin ang kalahati. $n × $(n+1) ÷ 2 = $(n*(n+1)//2) parisukat.

race:
  - with:
      w, h: [[5, 2], [4, 3], [5, 3], [4, 4], [6, 2]]
      s: [3, 2, 1]
      t: 1..2
      m: [10, 2]
    where: t < h and (w < 5 or h < 3 or m > 2)
    text: &find
      en: Find the area.
      fil: Kunin ang lawak.
    figure: {walk: E$w S$(h-t) W$s S$t W$(w-s) N$h}
    shows: sticks
    each_stick: $m m
    ask: area
    working: $(w*m) × $(h*m) − $(s*m) × $(t*m) = $((w*h-s*t)*m*m).
  - with:
      l, g, r, h: [[1, 2, 1, 2], [1, 3, 1, 2], [1, 1, 1, 3], [1, 2, 2, 2], [2, 1, 2, 2], [1, 1, 2, 2]]
      m: [2, 10, 3]
    text: *find
    figure: {walk: E$(l+g+r) S$h W$r N1 W$g S1 W$l N$h}
    shows: sticks
    each_stick: $m m
    ask: area
    working: $((l+g+r)*m) × $(h*m) − $(g*m) × $m = $(((l+g+r)*h-g)*m*m).
  - with: {l: 1..2, g: 1..3, t: 1..2, m: [3, 2, 10]}
    where: l + g < 5
    text: *find
    figure: {walk: e$l E$g S1 E1 S$t W$(l+g+1) N$t E$l N1}
    shows: sticks
    each_stick: $m m
    ask: area
    working: $(g*m) × $m + $((l+g+1)*m) × $(t*m) = $((g+(l+g+1)*t)*m*m).

discussion:
  - say:
      en: Look at the U in task 4 and the stage in task 6. Which would you cut, and which would you fill? How can you tell?
      fil: Tingnan ang U sa gawain 4 at ang entablado sa gawain 6. Alin ang hahatiin, at alin ang pupunan? Paano ninyo nalaman?
    hear:
      - en: "Count the rectangles first. One gap: fill it. One piece sticking out: cut it off."
        fil: "Bilangin muna ang mga parihaba. Kung isa ang puwang, punan. Kung isa ang nakausli, hatiin."
      - en: I always cut.
        fil: Lagi po akong naghahati.
    then:
      en: Cutting is never wrong. Write both ways for the U, and see which is shorter.
      fil: Hindi mali ang paghahati. Isulat ang dalawang paraan para sa U, at tingnan kung alin ang mas maikli.
  - say:
      en: Task 5 makes the sides twice as long. Does the area go from $all to $(2*all)?
      fil: Sa gawain 5, dumoble ang mga gilid. Magiging $(2*all) ba ang lawak na $all?
    hear:
      - en: No. It is twice as long and twice as wide, so 4 times.
        fil: Hindi po. Doble ang haba at doble ang lapad, kaya 4 na beses.
      - en: Yes, everything doubles.
        fil: Opo, dodoble ang lahat.
    then:
      en: Chalk one square of 2 m by 2 m, and fit the 4 mats into it.
      fil: Gumuhit ng isang parisukat na 2 m ang gilid, at ilatag dito ang 4 na banig.
  - say:
      en: Back to our floor of 7 m by 5 m. Where should the store room go, to leave the most floor?
      fil: Balikan natin ang sahig na 7 m ang haba at 5 m ang lapad. Saan dapat ang bodega para pinakamalawak ang matira?
    hear:
      - en: "Anywhere: 7 × 5 − 3 × 2 = 29 m²"
        fil: "Kahit saan: 7 × 5 − 3 × 2 = 29 m²"
      - en: In the corner. It looks roomier.
        fil: Sa kanto po. Mukhang mas maluwag.
    then:
      en: Compare the L of task 1 and the U of task 4. The gap moved, and the area stayed.
      fil: Ihambing ang L sa gawain 1 at ang U sa gawain 4. Lumipat ang puwang, pero hindi nagbago ang lawak.
conclusion:
  en: Cut a figure into rectangles and add, or fill it and take the gap away. Count every square just once. Change the sides to metres before you multiply.
  fil: Hatiin ang pigura sa mga parihaba at pagsamahin, o punan ito at ibawas ang puwang. Minsan lang bilangin ang bawat parisukat. Gawing metro muna ang mga gilid bago magmultiplika.

exit:
  - with:
      w, h, s, t:
        [[5, 3, 3, 2], [5, 3, 2, 2], [5, 3, 4, 1], [5, 3, 1, 2], [4, 4, 2, 3], [5, 4, 1, 3], [5, 4, 3, 3], [5, 4, 2, 3],
         [6, 3, 3, 2], [6, 3, 4, 2], [6, 3, 1, 2], [6, 3, 5, 1], [5, 4, 4, 2], [5, 4, 1, 2], [5, 4, 4, 1], [6, 4, 4, 2],
         [6, 4, 3, 2], [6, 4, 2, 3], [6, 4, 3, 1], [6, 4, 4, 3], [6, 4, 3, 3], [6, 4, 1, 2], [6, 4, 2, 1], [4, 4, 1, 3],
         [6, 4, 4, 1], [6, 4, 2, 2], [6, 4, 5, 2]]
    text:
      en: Find the area of this floor. Show your calculation.
      fil: Kunin ang lawak ng sahig. Ipakita ang kalkulasyon.
    figure: {walk: E$w S$h W$(w-s) N$t W$s N$(h-t)}
    shows: sticks
    each_stick: 1 m
    ask: area
    answer: $(w*h-s*t)
    working: $w × $h − $s × $t = $(w*h-s*t).
    wrong:
      - answer: $(w*h)
        means:
          en: multiplied the full length by the full width.
          fil: minultiplika ang buong haba sa buong lapad.
        next:
          en: draw that whole rectangle, and cross out what is not floor.
          fil: ipaguhit ang buong parihabang iyon, at paekisan ang hindi sahig.
      - answer: $(w*(h-t)+h*(w-s))
        means:
          en: added two rectangles that overlap at the corner.
          fil: pinagsama ang dalawang parihabang magkapatong sa kanto.
        next:
          en: draw one cut first, and count each piece’s sides only up to it.
          fil: ipaguhit muna ang isang hati, at hanggang doon lang ipabilang ang mga gilid.
      - answer: $(2*(w+h))
        means:
          en: counted the sticks, which gives the perimeter.
          fil: mga palito ang binilang, kaya perimeter ang nakuha.
        next:
          en: draw the 1 m mats inside, and count them by rows.
          fil: ipaguhit sa loob ang mga banig na tig-1 m, at ipabilang bawat hanay.
  - with:
      l, g, r, t: [[1, 2, 1, 1], [1, 2, 1, 2], [1, 3, 1, 1], [1, 3, 1, 2], [2, 1, 2, 1], [2, 1, 2, 2], [2, 2, 1, 1], [2, 2, 1, 2]]
      squares: $(3*(l+g+r)-g*t)
    text:
      en: Find the area of this garden. Show your calculation.
      fil: Kunin ang lawak ng hardin. Ipakita ang kalkulasyon.
    figure: {walk: E$l S$t E$g N$t E$r S3 W$(l+g+r) N3}
    shows: sticks
    each_stick: $scale m
    ask: area
    answer: $(squares*scale*scale)
    working: $((l+g+r)*scale) × $(3*scale) − $(g*scale) × $(t*scale) = $(squares*scale*scale).
    wrong:
      - answer: $(squares*scale)
        means:
          en: found the squares, and multiplied by a stick’s length only once.
          fil: nakuha ang mga parisukat, pero minsan lang minultiplika sa haba ng palito.
        next:
          en: draw one of the squares large, and fill it with 1 m mats.
          fil: ipaguhit nang malaki ang isang parisukat, at palatagan ng mga banig na tig-1 m.
      - answer: $squares
        means:
          en: the method is right, but each stick was taken as 1 m.
          fil: tama ang paraan, pero itinuring na 1 m ang bawat palito.
        next:
          en: write the metres on every side before multiplying.
          fil: ipasulat ang metro sa bawat gilid bago magmultiplika.
