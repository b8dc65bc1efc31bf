# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 7
topic: equations
also_called: [equation, linear equations, solving equations, algebra, boxes, missing-numbers, ekwasyon, mga ekwasyon]
name:
  en: Solving simple equations
  fil: Paglutas ng simpleng ekwasyon
title:
  en: Don’t open the box
  fil: Huwag buksan ang kahon
objective:
  en: Solve equations such as 3x + 2 = 14 and 4x + 1 = x + 7 by doing the same to both sides, and check by substituting.
  fil: Malutas ang mga ekwasyong gaya ng 3x + 2 = 14 at 4x + 1 = x + 7 sa paggawa ng pareho sa dalawang panig, at masuri ang sagot sa substitution.
idea:
  en: "A move that is made on both sides changes the picture, but never what is in a box. So we may go on making the picture simpler until one box stands alone. Each line of algebra records one such move."
  fil: "Kapag sa dalawang panig ginawa ang isang galaw, nagbabago ang larawan pero hindi ang laman ng kahon. Kaya mapapasimple natin ito hanggang isang kahon na lang ang matira. Tala ng isang galaw ang bawat linya ng algebra."
materials:
  en: Each group folds 4 scraps of paper as its boxes. For you, 4 closed envelopes with $secret sticks in each, and $(2*secret+4) single sticks.
  fil: Magtutupi ang bawat pangkat ng 4 na pirasong papel bilang mga kahon. Para sa iyo, 4 na saradong sobre na may tig-$secret palito, at $(2*secret+4) pang palito.
sticks: 24

# Task 1 has n boxes of x sticks, and c loose ones. An envelope has `secret` sticks.
# On the board and the sheet, a side is split into piles under ten, since a bundle would hide the taking away.
with:
  boxes, n, c, x, secret:
    - ["?+?", 2, 3, 3, 5]
    - ["?+?+?", 3, 2, 2, 7]
    - ["?+?", 2, 1, 4, 5]
    - ["?+?", 2, 5, 2, 7]
    - ["?+?", 2, 2, 3, 5]
    - ["?+?+?", 3, 3, 2, 7]
    - ["?+?", 2, 1, 3, 5]
    - ["?+?+?", 3, 1, 2, 7]
  t: $(n*x+c)

review:
  - do:
      en: Chalk three boxes and two sticks.
      fil: Gumuhit ng tatlong kahon at dalawang palito.
    say:
      en: Every box hides x sticks. How do we write all of this? And how many sticks is it if x is 10?
      fil: May x palito sa bawat kahon. Paano isusulat ang lahat ng ito? At ilang palito ito kung 10 ang x?
    hear:
      - en: 3x + 2, which is 32
        fil: 3x + 2, kaya 32
      - en: "5x: the single sticks were taken for boxes"
        fil: "5x: itinuring na kahon ang mga palito"
purpose:
  - do:
      en: Give one pupil 3 envelopes and 2 sticks, and another 1 envelope and $(2*secret+2) sticks. Write up what each holds, and leave it.
      fil: Bigyan ang isang mag-aaral ng 3 sobre at 2 palito, at ang isa pa ng 1 sobre at $(2*secret+2) palito. Isulat ang hawak ng bawat isa, at huwag burahin.
    say:
      en: The envelopes are all alike. Counting the hidden sticks, these two pupils hold the same number. I won’t even tell you that number. Can we know what is in an envelope without opening one?
      fil: Pare-pareho ang laman ng mga sobre, at kung isasama ang nakatago, magkasindami ang palito ng dalawang ito. Hindi ko sasabihin kung ilan. Malalaman ba natin ang laman ng sobre nang hindi ito binubuksan?

example:
  with:
    k, y: [[2, 4], [4, 3], [2, 3], [2, 5], [3, 4], [5, 3], [5, 4], [6, 4]]
    all: $(3*y+k)
    one: $(all//2)
  text:
    en: Solve 3x + $k = $all.
    fil: Lutasin ang 3x + $k = $all.
  piles: "?+?+?+$k=$one+$(all-one)"
  ask: box
  answer: $y
  board:
    - piles: "?+?+?+$k=$one+$(all-one)"
      ask: box
      caption:
        en: "3x + $k = $all\nTake $k from each side."
        fil: "3x + $k = $all\nBawasan ng $k ang bawat panig."
    - piles: "?+?+?=$y+$y+$y"
      ask: box
      caption:
        en: "3x = $(3*y)\nShare each side into 3: x = $y"
        fil: "3x = $(3*y)\nHatiin sa 3 ang bawat panig: x = $y"
  script:
    - do:
        en: Cover the second picture, and write the first equation. Cross out the $k sticks beside the boxes.
        fil: Takpan ang ikalawang larawan, at isulat ang unang ekwasyon. Ekisan ang $k palitong katabi ng mga kahon.
      say:
        en: I want the boxes alone. Are the two sides still equal?
        fil: Gusto kong mga kahon lang ang matira. Magkasindami pa ba ang dalawang panig?
      hear:
        en: No. Take $k from the other side too.
        fil: Hindi na po. Bawasan din ng $k ang kabila.
      then:
        en: Do so, and write the line 3x = $(3*y).
        fil: Gawin ito, at isulat ang linyang 3x = $(3*y).
    - say:
        en: Three boxes match $(3*y) sticks. What matches one box?
        fil: Katapat ng tatlong kahon ang $(3*y) palito. Ilan ang katapat ng isa?
      hear: $(3*y) ÷ 3 = $y
      then:
        en: Show the second picture, with a pile for each box. Write x = $y.
        fil: Ipakita ang ikalawang larawan, isang tumpok bawat kahon. Isulat ang x = $y.
    - say:
        en: How can we be sure, without opening a box?
        fil: Paano tayo makatitiyak nang hindi nagbubukas ng kahon?
      hear:
        en: "Put $y in the first line: 3 × $y + $k = $all."
        fil: "Ipalit ang $y sa unang linya: 3 × $y + $k = $all."

mistake:
  en: Pupils take the single sticks from one side only. Or they share first, and forget that the single sticks must then be shared too.
  fil: Sa isang panig lang inaalis ng mga mag-aaral ang mga hiwalay na palito. O naghahati muna sila, at nalilimutang dapat ding hatiin ang mga hiwalay.
remedy:
  en: Have them lay their answer on every box, and count both sides. Then start again with one pupil in charge of each side. Whatever one does, the other must copy, before a third writes the line.
  fil: Ipalatag ang sagot nila sa bawat kahon, at ipabilang ang dalawang panig. Saka umulit, na may isang bantay sa bawat panig. Gagayahin ng ikalawa ang bawat galaw ng una, bago isulat ng ikatlo ang linya.

practice:
  - action: build
    text:
      en: Build this with paper boxes, each hiding x. Find x. Write an equation after each move.
      fil: Buuin ito. Papel ang kahon, at x ang laman. Hanapin ang x. Isulat ang ekwasyon sa bawat galaw.
    piles: "$boxes+$c=$t"
    ask: box
    answer: $x
    working:
      en: $(n)x + $c = $t, so $(n)x = $(n*x), so x = $x.
      fil: $(n)x + $c = $t, kaya $(n)x = $(n*x), kaya x = $x.
    note:
      en: The papers stay empty until task 5. Longer working goes in notebooks.
      fil: Sa gawain 5 pa lalagyan ng laman ang mga papel. Sa kuwaderno ang mahabang solusyon.
  - action: add
    text:
      en: Build task 1 again. Add 4 sticks to each side. Guess what x is now. Then solve.
      fil: Buuin ulit ang gawain 1. Dagdagan ng 4 ang bawat panig. Hulaan ang x. Saka lutasin.
    piles: "$boxes+$c+4=$t+4"
    ask: box
    answer: $x
    working:
      en: $(n)x + $(c+4) = $(t+4) leads to $(n)x = $(n*x) again.
      fil: Sa $(n)x = $(n*x) din nauuwi ang $(n)x + $(c+4) = $(t+4).
    note:
      en: Some expect x to grow. Ask whether anyone touched a box.
      fil: May mag-aakalang tataas ang x. Itanong kung may gumalaw ba sa kahon.
  - with:
      k, y: [[4, 4], [3, 6], [5, 5], [3, 5], [2, 7], [5, 6], [7, 4], [3, 7]]
      all: $(2*y+k)
    text:
      en: "Someone writes: 2x + $k = $all, so 2x = $all. What went wrong? Find x."
      fil: "May sumulat: 2x + $k = $all, kaya 2x = $all. Ano ang mali? Hanapin ang x."
    piles: "?+?+$k=9+$(all-9)"
    ask: box
    answer: $y
    working:
      en: The $k came off one side only. It should be 2x = $(2*y).
      fil: Sa isang panig lang ibinawas ang $k. Dapat ay 2x = $(2*y).
  - with:
      k, y: [[4, 5], [6, 6], [2, 6], [6, 5], [2, 5], [4, 6], [4, 7], [6, 4]]
      m: 2
      all: $(m*y+k)
      part: $(all//m)
    text:
      en: "For $(m)x + $k = $all, someone shares first: $all ÷ $m − $k = $(part-k). Test that answer. Then find x."
      fil: "Sa $(m)x + $k = $all, may naghati muna: $all ÷ $m − $k = $(part-k). Subukin iyon. Saka hanapin ang x."
    piles: "?+?+$k=9+$(all-9)"
    ask: box
    answer: $y
    working:
      en: "Their answer gives $(m*(part-k)+k), and not $all. Take away first: $(m)x = $(m*y)."
      fil: "$(m*(part-k)+k) ang lalabas sa sagot niya, hindi $all. Magbawas muna: $(m)x = $(m*y)."
  - action: build
    with:
      row, m, k: [["?+?", 2, 2], ["?+?+?", 3, 2], ["?+?", 2, 4], ["?+?+?", 3, 3], ["?+?", 2, 3], ["?+?+?", 3, 1], ["?+?", 2, 1], ["?+?", 2, 5]]
    text:
      en: One of you hides x sticks in each box, and makes the other side equal. The rest find x.
      fil: Isa ang magtatago ng x palito sa bawat kahon at maglalatag ng katumbas ng lahat sa kabilang panig. Hahanapin ng iba ang x.
    piles: "$row+$k"
    ask: own
    answer:
      en: Take $k from each side, and share into $m. Open the boxes to check.
      fil: Bawasan ng $k ang bawat panig, at hatiin sa $m. Buksan ang mga kahon para masuri.
    note:
      en: The others shut their eyes. There are sticks enough for $((12-k)//m) in each box.
      fil: Pipikit ang iba. Dapat pare-pareho ang laman, hanggang $((12-k)//m) bawat kahon.
  - action: take-away
    with:
      k, y: [[1, 4], [2, 3], [3, 2], [1, 3], [4, 2], [3, 3], [2, 2], [5, 2]]
    text:
      en: Now both sides have boxes. Build it. What else can you take from each side? Find x.
      fil: May kahon na sa dalawang panig. Buuin ito. Ano pa ang maaalis sa bawat panig? Hanapin ang x.
    piles: "?+?+?+$k=?+$(2*y+k)"
    ask: box
    answer: $y
    working:
      en: "A box. 3x + $k = x + $(2*y+k), so 2x + $k = $(2*y+k), so 2x = $(2*y)."
      fil: "Isang kahon. 3x + $k = x + $(2*y+k), kaya 2x + $k = $(2*y+k), kaya 2x = $(2*y)."
  - with:
      k, y: [[3, 5], [2, 4], [4, 6], [5, 7], [1, 5], [3, 6], [2, 5], [5, 6]]
    text:
      en: Solve 3x − $k = x + $(2*y-k). The left side owes sticks. What can you do to both sides?
      fil: Lutasin ang 3x − $k = x + $(2*y-k). May utang na palito ang kaliwa. Ano ang magagawa sa dalawang panig?
    piles: "?+?+?-$k=?+$(2*y-k)"
    ask: box
    answer: $y
    working:
      en: "Add $k to each side: 3x = x + $(2*y). Take a box from each: 2x = $(2*y)."
      fil: "Dagdagan ng $k ang bawat panig: 3x = x + $(2*y). Alisan ng tig-isang kahon: 2x = $(2*y)."

race:
  - with:
      row, m: [["?+?+?+?", 4], ["?+?+?+?+?", 5]]
      k: [3, 7, 2, 6]
      y: 3..9
    text:
      en: Solve $(m)x + $k = $(m*y+k).
      fil: Lutasin ang $(m)x + $k = $(m*y+k).
    piles: "$row+$k=$(m*y+k)"
    shows: words
    ask: box
    answer: $y
    working: $(m)x = $(m*y), x = $y.
  - with:
      row, m: [["?+?", 2], ["?+?+?", 3]]
      k: [7, 5, 8]
      y: 7..12
    text:
      en: Solve $(m*y+k) = $k + $(m)x.
      fil: Lutasin ang $(m*y+k) = $k + $(m)x.
    piles: "$(m*y+k)=$k+$row"
    shows: words
    ask: box
    answer: $y
    working: $(m*y) = $(m)x, x = $y.
  - with:
      left, right, m, term: [["?+?+?+?", "?", 3, x], ["?+?+?+?", "?+?", 2, 2x]]
      k: 2..5
      y: 2..8
    text:
      en: Solve 4x + $k = $term + $(m*y+k).
      fil: Lutasin ang 4x + $k = $term + $(m*y+k).
    piles: "$left+$k=$right+$(m*y+k)"
    shows: words
    ask: box
    answer: $y
    working: $(m)x = $(m*y), x = $y.

discussion:
  - say:
      en: Task 2 has more sticks than task 1. Why is x the same?
      fil: Mas maraming palito ang gawain 2 kaysa sa gawain 1. Bakit pareho ang x?
    hear:
      - en: Both sides got the same, and nobody touched the boxes.
        fil: Pareho ang idinagdag sa dalawang panig, at walang gumalaw sa mga kahon.
      - en: It just came out that way.
        fil: Nagkataon lang po.
    then:
      en: To the second, add 100 to each side, and ask for the first move.
      fil: Sa ikalawa, dagdagan ng 100 ang bawat panig, at itanong ang unang galaw.
  - do:
      en: Chalk two boxes and 6 sticks, and write 2x + 6 = 20.
      fil: Gumuhit ng dalawang kahon at 6 na palito, at isulat ang 2x + 6 = 20.
    say:
      en: In task 4, someone shares first and goes wrong. Can it ever work? What is half of each side of 2x + 6 = 20?
      fil: Nagkamali ang naghati muna sa gawain 4. Puwede ba talaga iyon? Ano ang kalahati ng bawat panig ng 2x + 6 = 20?
    hear:
      - en: x + 3 = 10. It works if we share everything.
        fil: x + 3 = 10. Puwede, kung hahatiin ang lahat.
      - x + 6 = 10
    then:
      en: "Ring two equal halves of the picture: each has one box and only 3 sticks."
      fil: "Bilugan ang dalawang kalahati ng larawan: tig-isang kahon at tig-3 palito lang."
  - do:
      en: Call the two pupils with the envelopes back.
      fil: Pabalikin ang dalawang may hawak ng sobre.
    say:
      en: 3x + 2 = x + $(2*secret+2). What can both put down? May they put down an envelope, when we don’t know what is in it?
      fil: 3x + 2 = x + $(2*secret+2). Ano ang puwedeng ibaba ng dalawa? Puwede ba ang sobre, kahit hindi natin alam ang laman?
    hear:
      - en: Yes, they are alike. 2x = $(2*secret), so x = $secret.
        fil: Opo, pareho naman ang laman. 2x = $(2*secret), kaya x = $secret.
      - en: No, only sticks.
        fil: Hindi po, palito lang.
    then:
      en: Ask who would lose more if each put one down. Neither. Solve it, and then open an envelope.
      fil: Itanong kung sino ang lugi kapag nagbaba sila ng tig-isa. Wala. Lutasin ito, saka magbukas ng sobre.
conclusion:
  en: Do the same to both sides, and they stay equal. Take away until one side has only boxes and the other only sticks. Then share. Check by putting your answer into the first equation.
  fil: Gawin ang pareho sa dalawang panig, at mananatili silang magkatumbas. Magbawas hanggang puro kahon ang isa at puro palito ang kabila, saka maghati. Ipalit ang sagot sa unang ekwasyon para masuri.

exit:
  - with: {k: [6, 3, 9], y: 7..12}
    text:
      en: Solve 3x + $k = $(3*y+k). Write a line for each move.
      fil: Lutasin ang 3x + $k = $(3*y+k). Isang linya bawat galaw.
    piles: "?+?+?+$k=$(3*y+k)"
    shows: words
    ask: box
    answer: $y
    working: 3x = $(3*y), x = $y.
    wrong:
      - answer: $(y+k//3)
        means:
          en: subtracted from the left side only.
          fil: sa kaliwang panig lang nagbawas.
        next:
          en: build a smaller one, and lift sticks off in pairs, one from each side.
          fil: magpabuo ng mas maliit, at ipaalis ang mga palito nang pares-pares, isa sa bawat panig.
      - answer: $(y+k//3-k)
        means:
          en: shared first, and then took all the single sticks from one share.
          fil: naghati muna, saka ibinawas sa isang bahagi ang lahat ng hiwalay na palito.
        next:
          en: substitute it. Then draw the left side as boxes and sticks, and ring three equal parts.
          fil: ipasubok ito bilang x, saka ipaguhit ang kaliwa bilang mga kahon at palito, at pabilugan ang tatlong pantay na bahagi.
      - answer: $(3*y)
        means:
          en: found 3x, and stopped.
          fil: nakuha ang 3x, at huminto.
        next:
          en: deal that many sticks out to three boxes.
          fil: ipamahagi sa tatlong kahon ang ganoong dami ng palito.
  - with:
      k: 2..9
      y: [6, 8, 4]
    where: k != y
    text:
      en: Solve 3x + $k = x + $(2*y+k). Check your answer.
      fil: Lutasin ang 3x + $k = x + $(2*y+k). Suriin ang sagot.
    piles: "?+?+?+$k=?+$(2*y+k)"
    shows: words
    ask: box
    answer: $y
    working: 2x = $(2*y), x = $y.
    wrong:
      - answer: $(y//2)
        means:
          en: moved the x across and got 4x.
          fil: inilipat ang x sa kabila, kaya naging 4x.
        next:
          en: build it, and lift one box off each side at the same time.
          fil: ipabuo ito, at sabay na ipaangat ang tig-isang kahon sa bawat panig.
      - answer: $(y+k)
        means:
          en: took the single sticks from the left, and added them to the right.
          fil: inalis sa kaliwa ang mga hiwalay na palito, at idinagdag sa kanan.
        next:
          en: write the move under both sides before making it.
          fil: ipasulat muna ang galaw sa ilalim ng dalawang panig bago ito gawin.
