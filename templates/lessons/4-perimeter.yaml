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
materials:
  en: Two books of one size, for you.
  fil: Dalawang aklat na magkasinlaki, para sa iyo.

# The large pen is a by b, and the small one c by d. On both slips, a stick is `scale` metres.
with:
  a, b, c, scale:
    [[4, 3, 2, 2], [3, 3, 1, 5], [2, 3, 2, 2], [2, 4, 3, 10], [5, 3, 1, 5], [4, 4, 1, 2], [5, 4, 1, 10], [6, 3, 1, 5]]
  d: 2
  large: E$a S$b W$a N$b
  small: E$c S$d W$c N$d
  both: $(2*(a+b+c+d))

review:
  - do:
      en: Walk your finger round the edge of a book.
      fil: Baybayin ng daliri ang gilid ng isang aklat.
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
      en: Hold the two books side by side, with their long edges touching.
      fil: Pagdikitin ang mahahabang gilid ng dalawang aklat.
    say:
      en: Now it walks round both. Hands up for 180 cm. For more? For less? Today you will find a way to tell without walking.
      fil: Ngayon, iikutan nito ang dalawa. Sino ang nagsasabing 180 cm? Mas mahaba? Mas maikli? Aalamin natin ngayon kung paano ito masasabi nang hindi naglalakad.

example:
  with:
    w, h, s: [[2, 2, 1], [3, 2, 1], [2, 3, 1], [3, 2, 2], [2, 2, 2], [3, 3, 1], [4, 2, 1], [2, 2, 3], [4, 2, 2], [2, 3, 2], [3, 2, 3], [3, 3, 2]]
    p: $(2*(w+h))
    q: $(2*(s+1))
    joined: {walk: E$w S$h W$w N$h e$w s$(h-1) E$s S1 W$s}
  text:
    en: Two pens are joined. How far is it round the outside?
    fil: Pinagdikit ang dalawang kulungan. Gaano kahaba ang buong paligid?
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
    - do:
        en: Add the words under each picture as pupils find them.
        fil: Isulat ang nasa ilalim ng bawat larawan kapag nasagot na.
      say:
        en: Here is a pen for goats and a pen for hens. How long is each fence?
        fil: Ito ang kulungan ng kambing at ang kulungan ng manok. Gaano kahaba ang bawat bakod?
      hear:
        en: $p sticks and $q sticks
        fil: $p palito at $q palito
    - say:
        en: I push them together. Count with me round the outside.
        fil: Pagdidikitin ko sila. Bilangin natin ang mga palito sa paligid.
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
  fil: Binibilang ng mga mag-aaral ang lahat ng palitong nakikita, pati ang dingding sa gitna, o pinagsasama nila ang dalawang perimeter.
remedy:
  en: Have one pupil be the ant, and walk a finger round the outside while the others count. Ask whether the ant ever reaches the wall. Then lift the wall out and walk again.
  fil: Gawing langgam ang isang mag-aaral, at ipabaybay sa daliri ang paligid habang nagbibilang ang iba. Itanong kung naaabot ba ng langgam ang dingding. Saka alisin ang dingding at palakarin ulit.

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
      en: Add this pen for hens. What is the perimeter of the whole figure?
      fil: Idagdag ang kulungan ng manok. Ano ang perimeter ng buong pigura?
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
      en: Move the hens’ pen down, like this. Guess the new perimeter. Then count.
      fil: Iusog nang ganito ang kulungan ng manok. Hulaan ang bagong perimeter. Saka bilangin.
    figure: {walk: $large e$a s$(b-1) $small}
    ask: perimeter
    answer: $(both-2)
    working:
      en: "The wall is now 1 stick: $both − 2 = $(both-2)."
      fil: "1 palito na lang ang dingding: $both − 2 = $(both-2)."
    note:
      en: Many guess that it stays the same. Building it takes 1 more stick.
      fil: Marami ang huhulang hindi ito nagbago. Kailangan ng 1 pang palito para mabuo ito.
  - action: build
    with:
      p, q, wall: [[3, 2, 2], [3, 2, 1], [3, 3, 2], [2, 2, 1], [4, 2, 2], [3, 3, 3], [4, 2, 1], [3, 3, 1], [4, 3, 2]]
    text:
      en: Join square goat pens of $(4*p) and $(4*q) sticks, with a $wall-stick wall. Work out the perimeter. Then build it.
      fil: Pagdikitin ang mga parisukat na may $(4*p) at $(4*q) palito. $wall palito ang dingding. Kuwentahin ang perimeter. Saka buuin.
    figure: {walk: E$p S$p W$p N$p e$p s$(p-wall) E$q S$q W$q N$q}
    shows: words
    ask: perimeter
    answer: $(4*(p+q)-2*wall)
    working: $(4*p) + $(4*q) − $wall − $wall = $(4*(p+q)-2*wall).
    note:
      en: A group with $(4*(p+q)-wall) took the wall off only one fence.
      fil: Kung $(4*(p+q)-wall) ang sagot, sa isang bakod lang ibinawas ang dingding.
  - with: {l: 1..2, g: 1..2, r: 1..2, deep: 1..2, m: [2, 5, 10]}
    text:
      en: This is a school, seen from above. How far is it all the way round the building?
      fil: Ito ang isang paaralan kung titingnan mula sa itaas. Gaano kahaba ang buong paligid ng gusali?
    figure: {walk: E$l S$deep E$g N$deep E$r S$(deep+1) W$(l+g+r) N$(deep+1)}
    each_stick: $m m
    ask: perimeter
    note:
      en: The ant walks into the gap too.
      fil: Pumapasok din sa puwang ang langgam.
  - with:
      w, h: [[1, 1], [1, 2], [2, 1]]
      n: [10, 12, 20, 8, 9, 11]
      pen: E$w S$h W$w N$h e$w
    text:
      en: Equal goat pens stand in a row. What is the perimeter of $n such pens? Find it without building them.
      fil: Nakahanay ang magkakaparehong kulungan. Ano ang perimeter ng $n ganitong kulungan? Alamin nang hindi binubuo.
    pattern: [{walk: $pen}, {walk: $pen $pen}, {walk: $pen $pen $pen}]
    ask: {perimeter: $n}
    answer: $(2*(n*w+h))
    working:
      en: "There are $(n-1) walls: $n × $(2*(w+h)) − $(n-1) × $(2*h) = $(2*(n*w+h))."
      fil: "May $(n-1) dingding: $n × $(2*(w+h)) − $(n-1) × $(2*h) = $(2*(n*w+h))."

race:
  - with: {w: [2, 3, 1], h: [2, 3], s: [1, 2, 3], t: 1..2, down: 0..2}
    where: h + t < 5 and down < h and t + down != h and 2*(w+h+s+t) - min(t, h-down) <= 17 and (t < h or down > 0)
    text: &round
      en: Find the perimeter.
      fil: Kunin ang perimeter.
    figure: {walk: E$w S$h W$w N$h e$w s$down E$s S$t W$s N$t}
    ask: perimeter
  - with: {w: 3..6, s: 2..4, wall: 2..3, p: $(2*(w+4)), q: $(2*(s+wall))}
    where: p + q != both
    text:
      en: "Two fences: $p and $q sticks. Shared wall: $wall. Find the perimeter."
      fil: "Dalawang bakod: $p at $q palito. Dingding sa gitna: $wall. Kunin ang perimeter."
    figure: {walk: E$w S4 W$w N4 e$w E$s S$wall W$s}
    shows: words
    ask: perimeter
    answer: $(p+q-2*wall)
    working: $p + $q − $wall − $wall = $(p+q-2*wall).
  - with: {w: 2..4, h: 2..3, s: 1..2, t: 1..2, m: [2, 10, 5]}
    where: s < w and t < h
    text: *round
    figure: {walk: E$(w-s) S$t E$s S$(h-t) W$w N$h}
    each_stick: $m m
    ask: perimeter
    answer: $(2*(w+h)*m)
    working: $(2*(w+h)) × $m = $(2*(w+h)*m).

discussion:
  - say:
      en: Look at tasks 2 and 4. The pens are the same. Which perimeter is longer, and why?
      fil: Pareho ang mga kulungan sa gawain 2 at 4. Alin ang mas mahaba ang perimeter, at bakit?
    hear:
      - en: Task 4. They touch less.
        fil: Sa gawain 4. Mas maikli ang magkadikit na bahagi.
      - en: Task 4. It looks bigger.
        fil: Sa gawain 4. Mukha itong mas malaki.
    then:
      en: To the second, ask whether the hens have any more room. They don’t.
      fil: Sa ikalawa, itanong kung lumuwang ba ang kulungan ng manok. Hindi.
  - say:
      en: Two fences have 12 sticks and 10 sticks. They share a wall of 2 sticks. What is the perimeter?
      fil: May 12 at 10 palito ang dalawang bakod. Pinagdikit ko, at 2 palito ang dingding sa gitna. Ano ang perimeter?
    hear:
      - 12 + 10 − 4 = 18
      - en: "20: the wall was taken off only once"
        fil: "20: isang beses lang ibinawas ang dingding"
    then:
      en: To settle it, chalk a 3 by 3 pen joined to the short side of a 3 by 2, and count round.
      fil: Iguhit ang kulungang 3 × 3 na nakadikit sa maikling gilid ng 3 × 2, at bilangin ang paligid.
  - say:
      en: Back to our two books. They touch along 25 cm. How far does the ant walk?
      fil: Balikan natin ang dalawang aklat. 25 cm ang magkadikit. Gaano kalayo ang lalakarin ng langgam?
    hear: 180 − 2 × 25 = 130 cm
conclusion:
  en: The perimeter is the way round the outside. When two shapes are joined, add their perimeters and take the shared wall away twice.
  fil: Ang perimeter ay ang haba ng buong paligid. Kapag pinagdikit ang dalawang hugis, pagsamahin ang mga perimeter nila at ibawas nang dalawang beses ang pinagsasaluhang dingding.

exit:
  - with:
      w, h, s, down:
        [[2, 3, 2, 1], [3, 3, 2, 0], [3, 3, 3, 1], [2, 3, 3, 0], [1, 3, 3, 1], [4, 3, 1, 0], [2, 3, 1, 0], [1, 3, 2, 0],
         [1, 3, 4, 0], [2, 3, 4, 1], [4, 3, 2, 0], [3, 3, 1, 0], [4, 3, 3, 0], [3, 3, 4, 0], [5, 3, 2, 0], [5, 3, 1, 0]]
      sticks: $(2*(w+h+s))
    text:
      en: What is the perimeter of the whole figure?
      fil: Ano ang perimeter ng buong pigura?
    figure: {walk: E$w S$h W$w N$h e$w s$down E$s S2 W$s}
    each_stick: $scale m
    ask: perimeter
    answer: $(sticks*scale)
    working: $sticks × $scale = $(sticks*scale).
    wrong:
      - answer: $((sticks+2)*scale)
        means:
          en: counted every stick, and so the wall too.
          fil: binilang ang lahat ng palito, pati ang dingding.
        next:
          en: build it, lift out the wall, and count what is left.
          fil: ipabuo ito, ipaalis ang dingding, at ipabilang ang natira.
      - answer: $sticks
        means:
          en: went round the right way, but gave sticks and not metres.
          fil: tama ang ikot, pero bilang ng palito ang ibinigay, hindi metro.
        next:
          en: write the metres beside each stick, and skip-count round.
          fil: ipasulat ang metro sa tabi ng bawat palito, at magbilang nang palaktaw.
  - with: {w: 5..10, s: 2..5, wall: 3..4, p: $(2*(w+5)), q: $(2*(s+wall))}
    text:
      en: Two pens have fences of $p and $q sticks. We join them, and they share a wall of $wall sticks. What is the perimeter now?
      fil: May $p at $q palito ang bakod ng dalawang kulungan. Pinagdikit sila, at $wall palito ang dingding sa gitna. Ano na ang perimeter?
    figure: {walk: E$w S5 W$w N5 e$w E$s S$wall W$s}
    shows: words
    ask: perimeter
    answer: $(p+q-2*wall)
    working: $p + $q − $wall − $wall = $(p+q-2*wall).
    wrong:
      - answer: $(p+q-wall)
        means:
          en: took the wall off only once.
          fil: isang beses lang ibinawas ang dingding.
        next:
          en: build two pens apart, push them together, and count the sticks that go inside.
          fil: magpabuo ng dalawang hiwalay na kulungan, pagdikitin, at ipabilang ang mga palitong napunta sa loob.
      - answer: $(p+q)
        means:
          en: added the two perimeters.
          fil: pinagsama lang ang dalawang perimeter.
        next:
          en: join the two books again, and ask which edges the ant never walks.
          fil: pagdikitin ulit ang dalawang aklat, at itanong kung aling mga gilid ang hindi nadaraanan ng langgam.
      - answer: $(p+q+wall)
        means:
          en: added all three numbers, and didn’t picture the pens.
          fil: pinagsama ang tatlong bilang nang hindi inilalarawan ang mga kulungan.
        next:
          en: sketch them, and trace the way round the outside.
          fil: ipaguhit ang mga ito, at ipabaybay ang paligid.
