# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 4
topic: perimeter
also_called: [composite figures, composite perimeter, perimeter-and-area]
name:
  en: Perimeter of composite figures
  fil: Perimeter ng pinagsamang pigura
title:
  en: Two pens, one fence
  fil: Dalawang kulungan, isang bakod
objective:
  en: Find the perimeter of a figure made of rectangles, and explain why it is less than their perimeters added.
  fil: Makuha ang perimeter ng pigurang binubuo ng mga parihaba, at maipaliwanag kung bakit mas maliit ito kaysa sa pinagsamang perimeter nila.
idea:
  en: "Where two rectangles touch, a piece of each one’s edge goes inside. So every stick of a shared wall takes two sticks off the total."
  fil: "Kapag nagdikit ang dalawang parihaba, napupunta sa loob ang isang bahagi ng gilid ng bawat isa. Kaya dalawa ang nababawas sa kabuuan sa bawat palito ng pinagsasaluhang dingding."

# The large pen is a by b, and the small one c by d.
with:
  a, b: [[4, 3], [3, 3], [2, 3], [2, 4], [5, 3], [4, 4], [5, 4], [6, 3]]
  c: [2, 1, 3]
  d: 2
  large: E$a S$b W$a N$b
  small: E$c S$d W$c N$d
  both: $(2*(a+b+c+d))

review:
  - do:
      en: Walk your finger round the edge of a book.
      fil: Ipalibot ang daliri sa gilid ng isang aklat.
    say:
      en: An ant walks all the way round. The book is 25 cm long and 20 cm wide. How far does it walk?
      fil: Umikot dito ang isang langgam. 25 cm ang haba ng aklat at 20 cm ang lapad. Gaano kalayo ang nilakad nito?
    hear:
      - 90 cm
      - en: "45 cm: it stopped halfway"
        fil: "45 cm: kalahati lang ang nalakad"
    then:
      en: "Name the whole walk: the perimeter."
      fil: "Pangalanan ang buong lakad: perimeter."
purpose:
  - do:
      en: Hold two such books side by side, touching.
      fil: Pagdikitin ang dalawang ganitong aklat.
    say:
      en: Now it walks round both. Hands up for 180 cm. For more? For less? Today you will find a way to tell without walking.
      fil: Ngayon, iikutan nito ang dalawa. Sino ang nagsasabing 180 cm? Mas mahaba? Mas maikli? Aalamin natin ngayon kung paano ito masasabi nang hindi naglalakad.

example:
  with:
    w, h, s: [[2, 2, 1], [3, 2, 1], [2, 3, 1], [3, 2, 2], [2, 2, 2], [3, 3, 1], [4, 2, 1], [2, 2, 3]]
    p: $(2*(w+h))
    q: $(2*(s+1))
    joined: {walk: E$w S$h W$w N$h e$w s$(h-1) E$s S1 W$s}
  text:
    en: Two pens are joined. How far is it round the outside?
    fil: Pinagdikit ang dalawang kulungan. Gaano kahaba ang ikot sa labas?
  figure: $joined
  ask: perimeter
  answer: $(p+q-2)
  board:
    - figure: {walk: E$w S$h W$w N$h e$(w+1) s$(h-1) E$s S1 W$s N1}
      caption:
        en: "Apart: $p + $q = $(p+q)"
        fil: "Magkahiwalay: $p + $q = $(p+q)"
    - figure: {walk: E$w S$h W$w N$h e$(w+1) s$(h-1) E$s S1 W$s N1}
      dark: {walk: e$w s$(h-1) S1 e1 N1}
      caption:
        en: These 2 sticks will go inside.
        fil: Mapupunta sa loob ang 2 ito.
    - caption:
        en: "Joined: $(p+q) − 2 = $(p+q-2)"
        fil: "Magkadikit: $(p+q) − 2 = $(p+q-2)"
  script:
    - say:
        en: Here is a pen for goats and a pen for hens. How long is each fence?
        fil: Ito ang kulungan ng kambing at ang kulungan ng manok. Gaano kahaba ang bawat bakod?
      hear:
        en: $p sticks and $q sticks
        fil: $p palito at $q palito
    - say:
        en: I push them together. Count with me round the outside.
        fil: Pagdidikitin ko sila. Sabayan ninyo akong magbilang sa labas.
      then:
        en: In the last picture, put a dot where you start, and tick each stick up to $(p+q-2).
        fil: Sa huling larawan, lagyan ng tuldok ang simula, at markahan ang bawat palito hanggang $(p+q-2).
    - say:
        en: The wall between them is only 1 stick long. Why did we lose 2?
        fil: 1 palito lang ang dingding sa gitna nila. Bakit 2 ang nawala?
      hear:
        en: It was in the goats’ fence and in the hens’ fence too.
        fil: Kasama ito sa bakod ng kambing at sa bakod din ng manok.

mistake:
  en: Pupils count every stick that they see, the wall between the pens too, or they add the two perimeters.
  fil: Binibilang ng mga bata ang lahat ng palitong nakikita, pati ang dingding sa gitna, o pinagsasama nila ang dalawang perimeter.
remedy:
  en: Have one pupil be the ant, and walk a finger round the outside while the others count. Ask whether the ant ever reaches the wall. Then lift the wall out and walk again.
  fil: Gawing langgam ang isang bata, at ipalakad ang daliri sa labas habang nagbibilang ang iba. Itanong kung naaabot ba ng langgam ang dingding. Saka alisin ang dingding at palakarin ulit.

practice:
  - action: build
    text:
      en: Build this pen for goats. What is its perimeter?
      fil: Buuin ang kulungang ito ng kambing. Ano ang perimeter nito?
    figure: {walk: $large}
    ask: perimeter
    answer: $(2*(a+b))
    note:
      en: Groups keep this pen for tasks 2 and 4.
      fil: Huwag ipasira; gagamitin ito sa gawain 2 at 4.
  - action: add
    text:
      en: Add a pen for hens. What is the perimeter of the whole figure?
      fil: Magdagdag ng kulungan ng manok. Ano ang perimeter ng buong pigura?
    figure: {walk: $large e$a s$(b-d) $small}
    ask: perimeter
    answer: $(both-2*d)
    note:
      en: A group with $(both-d) has counted the wall.
      fil: Kung $(both-d) ang sagot, naisama ang dingding.
  - text:
      en: Apart, the two fences have $both sticks. In task 2 you found fewer. How many fewer, and why?
      fil: Kapag magkahiwalay, $both palito ang dalawang bakod. Mas kaunti ang nakuha ninyo sa gawain 2. Ilan ang nabawas, at bakit?
    figure: {walk: $large e$(a+1) s$(b-d) $small}
    ask: own
    answer:
      en: $(2*d) fewer. The wall is $d sticks long, and it was part of both fences.
      fil: $(2*d) ang nabawas. $d palito ang dingding, at bahagi ito ng dalawang bakod.
  - action: move
    text:
      en: Slide the hens’ pen down. Guess the new perimeter first. Then count.
      fil: Iusog pababa ang kulungan ng manok. Hulaan muna ang bagong perimeter. Saka bilangin.
    figure: {walk: $large e$a s$(b-1) $small}
    ask: perimeter
    answer: $(both-2)
    note:
      en: "Many guess that it stays the same. The wall is now 1 stick: $both − 2 = $(both-2)."
      fil: "Marami ang huhulang hindi ito nagbago. 1 palito na lang ang dingding: $both − 2 = $(both-2)."
  - with: {w: 4..5, h: 1..2, t: 1..2, u: 1..2, m: [2, 3, 5]}
    text:
      en: Two vegetable plots are joined, and the wall is gone. What is the perimeter?
      fil: Pinagdikit ang dalawang taniman, at wala na ang dingding. Ano ang perimeter?
    figure: {walk: E$w S$h W$(w-t-1) S$u W$t N$u W1 N$h}
    each_stick: $m m
    ask: perimeter
  - with: {l: 1..2, g: 1..2, r: 1..2, deep: 1..2, m: [2, 4, 10]}
    text:
      en: A school has three wings round a yard. How far is it all the way round the building?
      fil: May tatlong bahagi ang paaralan sa palibot ng bakuran. Gaano kalayo ang buong ikot sa gusali?
    figure: {walk: E$l S$deep E$g N$deep E$r S$(deep+1) W$(l+g+r) N$(deep+1)}
    each_stick: $m m
    ask: perimeter
    note:
      en: The walls that face the yard are outside too.
      fil: Nasa labas din ang mga dingding na nakaharap sa bakuran.
  - with:
      w, h: [[1, 1], [1, 2], [2, 1]]
      n: [10, 12, 20, 8]
      pen: E$w S$h W$w N$h e$w
    text:
      en: Equal pens stand in a row. What is the perimeter of $n such pens? Find it without building them.
      fil: Nakahanay ang magkakaparehong kulungan. Ano ang perimeter ng $n ganitong kulungan? Alamin nang hindi binubuo.
    pattern: [{walk: $pen}, {walk: $pen $pen}, {walk: $pen $pen $pen}]
    ask: {perimeter: $n}
    answer: $(2*(n*w+h))
    working:
      en: "There are $(n-1) walls: $n × $(2*(w+h)) − $(n-1) × $(2*h) = $(2*(n*w+h))."
      fil: "May $(n-1) dingding: $n × $(2*(w+h)) − $(n-1) × $(2*h) = $(2*(n*w+h))."

race:
  - with: {w: [2, 3, 1, 4], h: 2..3, s: 1..3, t: 1..2}
    where: t < h
    text: &round
      en: Find the perimeter.
      fil: Kunin ang perimeter.
    figure: {walk: E$w S$h W$w N$h e$w E$s S$t W$s}
    ask: perimeter
  - with: {w: 1..3, h: 1..2, s: 1..3, t: 1..2, down: 1..2}
    where: down < h + t and down >= t and down - t < h and down != t
    text: *round
    figure: {walk: E$w S$(h+1) W$w N$(h+1) e$w s$down E$s S$t W$s N$t}
    ask: perimeter
  - with: {w: 2..4, h: 2..3, s: 1..2, t: 1..2, m: [2, 10]}
    where: s < w and t < h
    text: *round
    figure: {walk: E$(w-s) S$t E$s S$(h-t) W$w N$h}
    each_stick: $m m
    ask: perimeter

discussion:
  - say:
      en: Tasks 2 and 4 have the same two pens. Why is one perimeter longer?
      fil: Iisa ang dalawang kulungan sa gawain 2 at 4. Bakit mas mahaba ang isang perimeter?
    hear:
      - en: In task 4 they touch less.
        fil: Mas kaunti ang magkadikit sa gawain 4.
      - en: It looks bigger.
        fil: Mukha itong mas malaki.
    then:
      en: To the second, ask whether the hens have any more room. They don’t.
      fil: Sa ikalawa, itanong kung lumuwang ba ang kulungan ng manok. Hindi.
  - say:
      en: Two fences have 12 sticks and 10 sticks. I join them along 2 sticks. What is the perimeter?
      fil: May 12 at 10 palito ang dalawang bakod. Pinagdikit ko sila sa 2 palito. Ano ang perimeter?
    hear:
      - 12 + 10 − 4 = 18
      - en: "20: the wall was taken off only once"
        fil: "20: isang beses lang ibinawas ang dingding"
    then:
      en: Let a group build it to settle the matter.
      fil: Ipabuo ito sa isang pangkat para malaman kung sino ang tama.
  - say:
      en: Back to our two books. They touch along 25 cm. How far does the ant walk?
      fil: Balikan natin ang dalawang aklat. 25 cm ang magkadikit. Gaano kalayo ang lalakarin ng langgam?
    hear: 180 − 2 × 25 = 130 cm
conclusion:
  en: The perimeter is the way round the outside. When two shapes are joined, add their perimeters and take the shared wall away twice.
  fil: Ang perimeter ay ang haba ng ikot sa labas. Kapag pinagdikit ang dalawang hugis, pagsamahin ang mga perimeter nila at ibawas nang dalawang beses ang pinagsasaluhang dingding.

exit:
  - with: {w: 2..4, h: 3, s: [2, 3, 1, 4], t: 2, up: 0..1}
    text:
      en: What is the perimeter of the whole figure?
      fil: Ano ang perimeter ng buong pigura?
    figure: {walk: E$w S$(h+up) W$w N$(h+up) e$w s1 E$s S$t W$s}
    ask: perimeter
    answer: $(2*(w+h+up+s))
    wrong:
      - answer: $(2*(w+h+up+s)+t)
        means:
          en: counted every stick, and so the wall too.
          fil: binilang ang lahat ng palito, pati ang dingding.
        next:
          en: build it, lift out the wall, and count what is left.
          fil: ipabuo ito, ipaalis ang dingding, at ipabilang ang natira.
      - answer: $(2*(w+h+up+s+t))
        means:
          en: added the two perimeters.
          fil: pinagsama ang dalawang perimeter.
        next:
          en: trace each rectangle in its own colour, and find the sticks that got both.
          fil: ipakulay nang magkaiba ang gilid ng dalawang parihaba, at ipahanap ang mga palitong nadoble.
  - with: {w: 3..5, h: 2..3, s: 1..2, t: 1, m: [5, 2, 3]}
    text:
      en: How long is the fence round this garden?
      fil: Gaano kahaba ang bakod ng harding ito?
    figure: {walk: E$w S$(h-t) W$s S$t W$(w-s) N$h}
    each_stick: $m m
    ask: perimeter
    answer: $(2*(w+h)*m)
    wrong:
      - answer: $(2*(w+h))
        means:
          en: the walk is right, but it is in sticks.
          fil: tama ang ikot, pero bilang ito ng palito.
        next:
          en: write the metres beside each stick, and skip-count round.
          fil: ipasulat ang metro sa tabi ng bawat palito, at magbilang nang palaktaw.
      - answer: $(6*m)
        means:
          en: counted the 6 sides as if each were one stick.
          fil: binilang ang 6 na gilid na parang tig-isang palito.
        next:
          en: write each side’s length beside it before adding.
          fil: ipasulat muna ang haba ng bawat gilid bago pagsamahin.
