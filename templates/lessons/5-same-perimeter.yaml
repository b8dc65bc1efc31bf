# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 5
topic: same-perimeter
also_called: [perimeter-and-area, perimeter and area, perimeter, area, largest area, lawak, perimeter at area, perimeter at lawak]
name:
  en: Same perimeter, different area
  fil: Parehong perimeter, magkaibang lawak
title:
  en: The biggest garden
  fil: Ang pinakamalawak na taniman
objective:
  en: List in order the rectangles that have one perimeter, compare their areas, and find the largest.
  fil: Mailista nang sunod-sunod ang mga parihabang iisa ang perimeter, mapaghambing ang lawak nila, at mahanap ang pinakamalawak.
idea:
  en: "A fence fixes the length plus the width, but the area is the length times the width. So one fence can hold little or much: the nearer to a square, the more it holds."
  fil: "Ang itinatakda ng bakod ay ang kabuuan ng haba at lapad, pero ang lawak ay haba × lapad. Kaya puwedeng kaunti o marami ang laman ng iisang bakod: habang lumalapit sa parisukat, lalong lumalawak."
materials:
  en: About 2 m of string or plastic straw, tied in a loop.
  fil: Mga 2 m na pisi o panaling straw, na pinagbuhol ang mga dulo.

# The sheet's fence has 2 × h sticks. Task 6 has `big` sticks, the star `few`, and the slips `one` and `other`.
with:
  h, areas, big, few, one, other:
    - [10, "9, 16, 21, 24, 25", 60, 12, 24, 28]
    - [11, "10, 18, 24, 28, 30", 50, 16, 30, 34]
    - [7, "6, 10, 12", 52, 8, 16, 20]
    - [13, "12, 22, 30, 36, 40, 42", 56, 24, 40, 44]
    - [8, "7, 12, 15, 16", 58, 20, 32, 36]
    - [6, "5, 8, 9", 48, 16, 14, 18]
    - [12, "11, 20, 27, 32, 35, 36", 54, 20, 38, 42]
    - [9, "8, 14, 18, 20", 46, 12, 22, 26]
  fence: $(2*h)
  long: $(h-h//2)
  short: $(h//2)

review:
  - do:
      en: Chalk a banig of 2 rows of 5 squares.
      fil: Gumuhit ng banig na may 2 hanay ng tig-5 parisukat.
    say:
      en: How long is the border round it? How many squares cover it? What do we call each?
      fil: Gaano kahaba ang paligid nito? Ilang parisukat ang nakatakip dito? Ano ang tawag sa bawat isa?
    hear:
      en: The perimeter is 14. The area is 5 × 2 = 10 squares.
      fil: 14 ang perimeter. 5 × 2 = 10 parisukat ang lawak.
purpose:
  - do:
      en: Have two pupils stretch the loop into a long rectangle with their fingers, and then a slightly wider one.
      fil: Ipabanat sa dalawang mag-aaral ang pisi para maging mahabang parihaba, saka bahagyang palaparin.
    say:
      en: This is all the fence we have for our pechay. If we change its shape, is there more room, less, or the same? Hands up for each.
      fil: Ito lang ang bakod natin para sa petsay. Kapag binago ang hugis, luluwang ba ang taniman, sisikip, o pareho lang? Magbotohan tayo.
    then:
      en: Write up the votes, and leave them there.
      fil: Isulat sa pisara ang mga boto, at huwag burahin.

example:
  with:
    w, d: [[4, 1], [5, 2], [4, 2], [5, 1], [3, 1], [5, 3], [6, 2], [6, 1]]
    bed: {walk: E$w S$d W$w N$d}
  where: w + d != h
  text:
    en: We want another rectangle with the same perimeter. First, what is that perimeter?
    fil: Hahanap tayo ng ibang parihabang ganito rin ang perimeter. Ano muna ang perimeter nito?
  figure: $bed
  ask: perimeter
  answer: $(2*(w+d))
  board:
    - figure: $bed
      caption:
        en: "Perimeter:\n$w + $d + $w + $d = $(2*(w+d))"
        fil: "Perimeter:\n$w + $d + $w + $d = $(2*(w+d))"
    - figure: $bed
      dark: {walk: E$w S$d}
      caption:
        en: "Length + width is half:\n$w + $d = $(w+d)"
        fil: "Kalahati ang haba + lapad:\n$w + $d = $(w+d)"
    - figure: {walk: E$(w-1) S$(d+1) W$(w-1) N$(d+1)}
      dark: {walk: E$(w-1) S$(d+1)}
      caption:
        en: "1 shorter, 1 wider:\n$(w-1) + $(d+1) = $(w+d)"
        fil: "Paikliin ng 1, palaparin ng 1:\n$(w-1) + $(d+1) = $(w+d)"
  script:
    - do:
        en: Cover the last picture, and write each sum as pupils give it.
        fil: Takpan muna ang huling larawan, at isulat ang bawat kuwenta habang sumasagot ang mga mag-aaral.
      say:
        en: How many sticks go all round? How many make one length and one width?
        fil: Ilang palito ang buong paligid? Ilan ang isang haba at isang lapad?
      hear:
        en: $(2*(w+d)). Then $(w+d), which is half. The other two sides are just the same.
        fil: $(2*(w+d)) po. Tapos $(w+d), kalahati. Ganoon din ang dalawa pang gilid.
    - say:
        en: I keep every stick, and make the width $(d+1). What must the length be?
        fil: Gagamitin ko pa rin ang lahat, at gagawing $(d+1) ang lapad. Ano dapat ang haba?
      hear:
        - $(w-1)
        - en: "$(2*(w+d)-d-1): the whole fence was used, not half"
          fil: "$(2*(w+d)-d-1): buong bakod ang ginamit, hindi kalahati"
      then:
        en: Show the last picture, and count round it. Say nothing of area yet.
        fil: Ipakita ang huling larawan, at bilangin ang paligid nito. Huwag munang banggitin ang lawak.

mistake:
  en: "Pupils say, “Same fence, so same area”, and don’t count again in task 2. In task 5, they are sure that a shorter fence must hold less."
  fil: "Sinasabi ng mga mag-aaral, “Pareho ang bakod, kaya pareho ang lawak”, at hindi na nagbibilang sa gawain 2. Sa gawain 5, sigurado silang mas masikip kapag mas maikli ang bakod."
remedy:
  en: Have them plant a pebble or a scrap of paper in each square of garden 1. Rebuild the fence as garden 2, and plant the same pebbles. Why are some squares empty?
  fil: Palagyan ng maliit na bato o papel ang bawat parisukat ng taniman 1. Gawing taniman 2 ang bakod, at itanim ulit ang mga bato. Bakit may mga bakanteng parisukat?

practice:
  - action: build
    text:
      en: Fence this garden with $fence sticks. What is its area?
      fil: Bakuran ang tanimang ito ng $fence palito. Ano ang lawak nito?
    figure: {walk: E$(h-1) S1 W$(h-1) N1}
    ask: area
    answer: $(h-1)
    working: $(h-1) × 1 = $(h-1).
  - action: move
    text:
      en: Make it wider with the same sticks. Is the area the same? Find it.
      fil: Palaparin ito gamit ang parehong mga palito. Pareho pa ba ang lawak? Kunin ito.
    figure: {walk: E$(h-2) S2 W$(h-2) N2}
    ask: area
    answer: $(2*(h-2))
    working: $(h-2) × 2 = $(2*(h-2)).
    note:
      en: Some think that sticks were added. Have them count the fence.
      fil: May mag-aakalang nadagdagan ang palito. Ipabilang ang bakod.
  - action: move
    text:
      en: "Keep making it wider. List all the rectangles of $fence sticks in order, from $(h-1) by 1. How many?"
      fil: "Palaparin pa. Ilista nang sunod-sunod ang mga parihabang may $fence palito, mula $(h-1) × 1. Ilan lahat?"
    heap: $fence
    shows: words
    ask: rectangles
    answer: $short
    note:
      en: A group with $(h-1) has counted turned ones again.
      fil: Kung $(h-1) ang sagot, nabilang ulit ang mga inikot lang.
  - text:
      en: Write the area of each rectangle in your list. What is the largest area?
      fil: Isulat ang lawak ng bawat parihaba sa listahan. Ano ang pinakamalaki?
    heap: $fence
    shows: words
    ask: largest-area
    answer: $(long*short)
    working:
      en: "In order, the areas are $areas. The largest is $long by $short."
      fil: "Sunod-sunod, $areas ang mga lawak. Pinakamalawak ang $long × $short."
  - action: take-away
    text:
      en: Use only $(fence-2) sticks. Can this shorter fence hold more than garden 1? Show how.
      fil: $(fence-2) palito lang ang gamitin. Makagagawa ba ng mas malawak kaysa taniman 1? Ipakita.
    heap: $(fence-2)
    shows: words
    ask: own
    answer:
      en: Yes. Even $(h-3) × 2 = $(2*(h-3)) is more than $(h-1).
      fil: Oo. Kahit ang $(h-3) × 2 = $(2*(h-3)) ay higit na sa $(h-1).
  - text:
      en: Fence a school garden with $big bamboo sticks. Find the largest area without a list.
      fil: May $big patpat na kawayan para sa bakod. Hanapin ang pinakamalaking lawak nang hindi naglilista.
    heap: $big
    shows: words
    each_stick: 1 m
    ask: largest-area
    answer: $((big//4)*(big//2-big//4))
    working:
      en: "Half is $(big//2). Share it as evenly as you can: $(big//2-big//4) × $(big//4) = $((big//4)*(big//2-big//4))."
      fil: "$(big//2) ang kalahati. Hatiin ito nang pinakapantay: $(big//2-big//4) × $(big//4) = $((big//4)*(big//2-big//4))."
  - with:
      pen: [{en: garden, fil: taniman}, {en: duck pen, fil: kulungan ng itik}]
    action: build
    text:
      en: A long wall is one side of a $pen. Fence the other three with $few sticks. Which rectangle holds most?
      fil: Mahabang pader ang isang gilid ng $pen. Bakuran ng $few palito ang tatlo pa. Aling parihaba ang pinakamalawak?
    heap: $few
    shows: words
    ask: own
    answer:
      en: "Not a square! It has $(few//2) sticks facing the wall and $(few//4) at each end: $(few//2) × $(few//4) = $(few*few//8). It is half of a square."
      fil: "Hindi parisukat! $(few//2) palito ang katapat ng pader at $(few//4) sa bawat dulo: $(few//2) × $(few//4) = $(few*few//8). Kalahati ito ng parisukat."

race:
  - with: {w: 4..10, d: 2..4}
    where: d < w
    text:
      en: "Rectangle: perimeter $(2*(w+d)) sticks, width $d. Find the area."
      fil: "Parihaba: $(2*(w+d)) palito ang perimeter, $d ang lapad. Kunin ang lawak."
    figure: &plot {walk: E$w S$d W$w N$d}
    shows: words
    each_stick: 1 cm
    ask: area
    answer: $(w*d)
    working: &half
      en: "Half is $(w+d), so $w × $d."
      fil: "$(w+d) ang kalahati, kaya $w × $d."
  - with: {n: [12, 14, 20, 18, 16, 22, 8, 10, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42], d: $(n//4), w: $(n//2-d)}
    text:
      en: "Rectangle: perimeter $n sticks. Find the largest area."
      fil: "Parihaba: $n palito ang perimeter. Kunin ang pinakamalaking lawak."
    heap: $n
    shows: words
    each_stick: 1 cm
    ask: largest-area
    answer: $(w*d)
    working: *half
  - with: {w: 6..12, d: [1, 5, 6, 2]}
    where: d < w
    text:
      en: "Rectangle: perimeter $(2*(w+d)) sticks, length $w. Find the area."
      fil: "Parihaba: $(2*(w+d)) palito ang perimeter, $w ang haba. Kunin ang lawak."
    figure: *plot
    shows: words
    each_stick: 1 cm
    ask: area
    answer: $(w*d)
    working: *half

discussion:
  - do:
      en: Write up one group’s list, from $(h-1) × 1 to $long × $short, with the areas.
      fil: Isulat ang listahan ng isang pangkat, mula $(h-1) × 1 hanggang $long × $short, kasama ang mga lawak.
    say:
      en: How do we know that no rectangle is missing?
      fil: Paano natin alam na walang nakaligtaang parihaba?
    hear:
      - en: The widths go 1, 2, 3, with no gap. After $short, they are the same ones turned.
        fil: Sunod-sunod ang lapad, 1, 2, 3. Paglampas ng $short, inikot na lang ang mga nauna.
      - en: We couldn’t find any more.
        fil: Wala na po kaming mahanap.
    then:
      en: To the second, build a width of $(short+1), and look for it in the list.
      fil: Sa ikalawa, ipabuo ang may lapad na $(short+1), at ipahanap ito sa listahan.
  - say:
      en: From garden 1 to garden 2, no stick was added. Where did the extra squares come from?
      fil: Walang nadagdag na palito mula taniman 1 hanggang 2. Saan galing ang dagdag na mga parisukat?
    hear:
      en: We lost 1 square at the end, but gained a whole row of $(h-2).
      fil: Nawalan ng 1 parisukat sa dulo, pero nadagdagan ng buong hanay na $(h-2).
    then:
      en: Each step loses a short row and gains a long one. Near a square, there is no more to gain.
      fil: Sa bawat hakbang, maikling hanay ang nawawala at mahaba ang nadaragdag. Kapag halos parisukat na, wala nang madaragdag.
  - do:
      en: Hand the loop to the two pupils again, and vote again.
      fil: Ibigay ulit ang pisi sa dalawang mag-aaral, at magbotohan ulit.
    say:
      en: Show us the most room for pechay. Now show us the least.
      fil: Ipakita ang pinakamaluwang na taniman ng petsay. Ngayon, ang pinakamasikip.
    hear:
      en: A square. Then so thin that nothing fits!
      fil: Parisukat po. Tapos napakakitid, wala nang kasya!
conclusion:
  en: Rectangles with the same perimeter can have different areas. Length + width is half the perimeter. The nearer the length and width are to each other, the larger the area.
  fil: Puwedeng magkakaiba ang lawak ng mga parihabang pareho ang perimeter. Kalahati ng perimeter ang haba + lapad. Habang naglalapit ang haba at lapad, lumalaki ang lawak.

exit:
  - with: {w: 5..11, d: [3, 4, 2]}
    where: w + d != h and w + d < 14
    text:
      en: A garden is $(w+d-1) sticks long and 1 wide. We use the same fence to make it $d wide. What is the area now?
      fil: $(w+d-1) palito ang haba ng taniman, at 1 ang lapad. Ginawang $d ang lapad gamit ang bakod ding iyon. Ano na ang lawak?
    figure: *plot
    shows: words
    each_stick: 1 m
    ask: area
    answer: $(w*d)
    working: *half
    wrong:
      - answer: $(w+d-1)
        means:
          en: thinks that the same fence holds the same area.
          fil: akala ay pareho ang lawak kapag pareho ang bakod.
        next:
          en: build both gardens, and put a pebble in each square.
          fil: ipabuo ang dalawang taniman, at palagyan ng bato ang bawat parisukat.
      - answer: $((w+d-1)*d)
        means:
          en: made it wider, and kept the length.
          fil: pinalapad ito, pero hindi pinaikli.
        next:
          en: count the fence that this would take, and compare it with the old one.
          fil: ipabilang ang bakod na kailangan nito, at ihambing sa dati.
  - with: {n: [$one, $other], d: $(n//4), w: $(n//2-d)}
    text:
      en: Fence a rectangle with all $n sticks. What is the largest area?
      fil: Bakuran ng $n palito ang isang parihaba. Ano ang pinakamalaking lawak?
    heap: $n
    shows: words
    each_stick: 1 m
    ask: largest-area
    answer: $(w*d)
    working: *half
    wrong:
      - answer: $(n//2-1)
        means:
          en: took the longest garden for the biggest, or stopped at the first.
          fil: akala ay pinakamalawak ang pinakamahaba, o tumigil sa una.
        next:
          en: list the widths 1, 2, 3 and on, each with its length and area.
          fil: ipalista ang lapad na 1, 2, 3 at pataas, kasama ang haba at lawak.
      - answer: $((n//2)*(n//2))
        means:
          en: shared the sticks between two sides, and not four.
          fil: sa dalawang gilid lang hinati ang mga palito, hindi sa apat.
        next:
          en: try to build that square, and see the sticks run out halfway.
          fil: ipabuo ang parisukat na iyon, para makitang ubos na ang palito sa kalahati.
