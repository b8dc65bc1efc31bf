# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 6
topic: triangles
also_called: [triangle, triangle-sides, triangle inequality, sides of a triangle, tatsulok, mga gilid ng tatsulok]
name:
  en: Which lengths make a triangle
  fil: Mga habang nakabubuo ng tatsulok
title:
  en: Will they meet?
  fil: Magtatagpo ba sila?
objective:
  en: Decide without building whether three lengths make a triangle, and give the sum that shows it.
  fil: Masabi nang hindi bumubuo kung makagagawa ng tatsulok ang tatlong haba, at maibigay ang kabuuang nagpapatunay nito.
idea:
  en: "The two shorter sides must reach across the longest with something to spare, since it is the spare length that lifts the corner. So one comparison decides."
  fil: "Dapat matawid ng dalawang mas maikling gilid ang pinakamahaba nang may sobra, dahil ang sobra ang nag-aangat sa kanto. Kaya sapat na ang isang paghahambing."
materials:
  en: A ruler.
  fil: Isang ruler.
sticks: 20
seconds: 30

# Task 2 has the flat rows a, b and c. Tasks 1 and 3 are one stick's move away from it.
with:
  a, b: [[3, 3], [3, 4], [2, 3], [4, 4], [2, 5], [2, 2], [2, 6], [4, 5]]
  c: $(a+b)

review:
  - do:
      en: "Chalk a triangle. Name its corners: home, store, school."
      fil: "Gumuhit ng tatsulok. Pangalanan ang mga kanto: bahay, tindahan, paaralan."
    say:
      en: I can walk straight to school, or go by the store. Which way is longer? Could I move the store so that its way is the shorter one?
      fil: Puwede akong dumiretso sa paaralan, o dumaan muna sa tindahan. Alin ang mas malayo? Maililipat ko ba ang tindahan para mas maikli ang daan doon?
    hear:
      - en: By the store is longer. Nothing beats the straight way.
        fil: Mas malayo sa tindahan. Walang tatalo sa diretso.
      - en: Put it near the road.
        fil: Ilapit po sa kalsada.
    then:
      en: "Try it: that way still bends. Leave the drawing up."
      fil: "Subukin: may liko pa rin ang daan. Huwag burahin ang guhit."
purpose:
  - do:
      en: Write 7 m, 2 m, 4 m.
      fil: Isulat ang 7 m, 2 m, 4 m.
    say:
      en: I want three bamboo poles for the triangle of a roof, end to end. Will these do? Hands up for yes. For no? Let’s find a way to know before I carry them home.
      fil: Kailangan ko ng tatlong kawayan para sa tatsulok ng bubong, dulo sa dulo. Puwede na ba ang mga ito? Sino ang oo? Sino ang hindi? Alamin natin bago ko pa pasanin pauwi.

example:
  with:
    p, q: [[2, 3], [2, 4], [3, 3], [3, 4], [2, 2], [4, 4], [2, 5], [3, 5]]
    r: $(p+q-1)
  text:
    en: Can sides of $p, $r and $q sticks make a triangle?
    fil: Makabubuo ba ng tatsulok ang mga gilid na $p, $r at $q palito?
  figure: {walk: E$p w$p s1 E$r w$r s1 E$q}
  ask: makes-triangle
  answer: "yes"
  board:
    - figure: {walk: N$p s$p E$r N$q}
      dark: {walk: N$p s$p e$r N$q}
      caption:
        en: "Lay the longest first: $r.\nStand the others at its ends."
        fil: "Unahin ang pinakamahaba: $r.\nItayo sa mga dulo ang dalawa."
    - sticks: [[0, 0.8, $r, 0.8], [0, 0.4, $p, 0.4], [$(r-q), 0, $r, 0]]
      dark: [[0, 0.4, $p, 0.4], [$(r-q), 0, $r, 0]]
      caption:
        en: "Swing them down.\n$p + $q > $r, with 1 to spare."
        fil: "Ihiga ang dalawa.\n$p + $q > $r, may sobrang 1."
    - caption:
        en: "Lift them until the tips meet.\nA triangle!"
        fil: "Iangat hanggang magtagpo.\nTatsulok!"
  script:
    - do:
        en: Hold your forearms upright, elbows apart, like the two dark sides.
        fil: Itayo ang dalawang bisig nang magkalayo ang siko, gaya ng dalawang maitim na gilid.
      say:
        en: These sides swing like a road barrier, but they never bend. If I swing them right down, will they reach each other?
        fil: Naibababa ang mga gilid na ito na parang harang, pero hindi nababaluktot. Kapag inihiga ko sila, mag-aabot ba?
      hear:
        en: Yes. They even overlap by 1 stick.
        fil: Opo. Magpapatong pa nga nang 1 palito.
    - say:
        en: I want them tip to tip, with no overlap. What must I do?
        fil: Gusto kong dulo sa dulo sila, walang patong. Ano ang gagawin ko?
      hear:
        en: Lift them.
        fil: Iangat po.
      then:
        en: Lift your arms until the fingertips just touch. Tell groups to test their rows in the same way.
        fil: Iangat ang mga bisig hanggang dulo na lang ng mga daliri ang magkadikit. Ganito rin susubukin ng mga pangkat ang mga hanay nila.

mistake:
  en: Pupils expect any three lengths to work. So in task 2 they leave small gaps or bend a row, and see a thin triangle.
  fil: Akala ng mga mag-aaral, puwede ang kahit anong tatlong haba. Kaya sa gawain 2, nag-iiwan sila ng siwang o binabaluktot ang hanay, at may nakikitang manipis na tatsulok.
remedy:
  en: "Press each row straight against a ruler, and close its gaps. Lay the two short rows along the long one: they just touch. Ask what happens to the tips when they lift even a little."
  fil: "Ituwid sa ruler ang bawat hanay, at isara ang mga siwang. Ihiga ang dalawang maikli sa tabi ng mahaba: sakto lang ang abot. Itanong kung ano ang mangyayari sa mga dulo kapag iniangat kahit kaunti."

practice:
  - action: build
    text:
      en: Lay the longest row first. Swing the other two. Can they make a triangle?
      fil: Unahin ang pinakamahabang hanay. Subuking pagtagpuin ang dalawa pa. Makabubuo ba ng tatsulok?
    figure: {walk: E$(a-1) w$(a-1) s1 E$b w$b s1 E$(c+1)}
    ask: makes-triangle
    answer: "no"
    working:
      en: "$(a-1) + $b < $(c+1). Even lying flat, they leave a gap of 2."
      fil: "$(a-1) + $b < $(c+1). Kahit nakahiga, may puwang pang 2."
  - action: move
    text:
      en: Move 1 stick to make these rows. Guess, then try. A triangle now?
      fil: Maglipat ng 1 palito para maging ganito ang mga hanay. Hulaan, saka subukin. Tatsulok na ba?
    figure: {walk: E$a w$a s1 E$b w$b s1 E$c}
    ask: makes-triangle
    answer: "no"
    working:
      en: "$a + $b = $c. They touch only when they lie flat."
      fil: "$a + $b = $c. Nag-aabot lang sila kapag nakahiga."
    note:
      en: Note a group that says yes, for the discussion.
      fil: Tandaan ang isang pangkat na sumagot ng oo, para sa talakayan.
  - action: move
    text:
      en: Move 1 more, like this. A triangle now? Add the two shorter rows, and compare with the longest.
      fil: Maglipat ng 1 pa, gaya nito. Tatsulok na ba? Pagsamahin ang dalawang mas maikli, at ihambing sa pinakamahaba.
    figure: {walk: E$(a+1) w$(a+1) s1 E$b w$b s1 E$(c-1)}
    ask: makes-triangle
    answer: "yes"
    working:
      en: "$(a+1) + $b > $(c-1). The same $(2*c) sticks now have 2 to spare."
      fil: "$(a+1) + $b > $(c-1). Iyon pa rin ang $(2*c) palito, pero 2 na ang sobra."
  - with:
      p, q, r: [[3, 4, 8], [3, 3, 7], [2, 3, 6], [2, 2, 5], [2, 2, 6], [2, 5, 8], [3, 3, 8], [2, 2, 7]]
    text:
      en: Someone says, “$r + $p is more than $q, so these make a triangle.” Do they? Show why.
      fil: "May nagsabi: “Higit sa $q ang $r + $p, kaya tatsulok ito.” Tatsulok nga ba? Ipakita kung bakit."
    figure: {walk: E$r w$r s1 E$p w$p s1 E$q}
    ask: makes-triangle
    answer: "no"
    working:
      en: "The wrong two were added. The two shortest give $p + $q < $r."
      fil: "Maling pares ang pinagsama. Sa dalawang pinakamaikli, $p + $q < $r."
  - action: build
    with:
      p, q, r: [[1, 7, 7], [2, 6, 7], [1, 6, 6], [2, 7, 8], [1, 8, 8], [2, 7, 7], [1, 5, 5], [2, 6, 6]]
    text:
      en: One row is very short. Can these make a triangle? Decide with one sum. Then build.
      fil: Napakaikli ng isang hanay. Makabubuo ba ng tatsulok? Kuwentahin muna. Saka buuin.
    figure: {walk: E$q w$q s1 E$r w$r s1 E$p}
    ask: makes-triangle
    answer: "yes"
    working:
      en: "$p + $q > $r. A thin triangle is still a triangle."
      fil: "$p + $q > $r. Tatsulok pa rin kahit manipis."
  - with:
      p, q: [[3, 5], [3, 4], [3, 6], [4, 5], [2, 5], [4, 6], [2, 6], [3, 7]]
    text:
      en: Two sides have $p and $q sticks. How many sticks can the third side have? Find every answer.
      fil: May $p at $q palito ang dalawang gilid. Ilang palito ang puwede sa ikatlo? Hanapin ang lahat ng sagot.
    figure: {walk: E$p w$p s1 E$q}
    ask: own
    answer:
      en: From $(q-p+1) to $(p+q-1). With $(q-p) or $(p+q), it lies flat.
      fil: Mula $(q-p+1) hanggang $(p+q-1). Kapag $(q-p) o $(p+q), nakahiga lang ito.
    note:
      en: If a group starts at 1, ask which side is the longest then.
      fil: Kung sa 1 nagsimula ang pangkat, itanong kung alin na ang pinakamahaba.
  - with:
      n, count: [[11, 4], [12, 3], [13, 5], [10, 2], [14, 4], [9, 3], [16, 5], [15, 7]]
    text:
      en: How many different triangles can $n sticks make? First work out how long a side can be.
      fil: Ilang magkakaibang tatsulok ang mabubuo sa $n palito? Alamin muna kung hanggang gaano kahaba ang isang gilid.
    heap: $n
    shows: words
    ask: triangles
    answer: $count

# `spare` is what the two shorter sides have over the longest, and `sign` compares them with it.
race:
  - with: {"spare, sign": [[0, "="], [1, ">"]], p: 4..7, q: 9..11, r: $(p+q-spare)}
    text:
      en: Rows of $r, $p, $q. A triangle? Show the sum too.
      fil: Mga hanay na $r, $p, $q. Tatsulok ba? Ipakita rin ang kuwenta.
    figure: {walk: E$r w$r s1 E$p w$p s1 E$q}
    shows: words
    ask: makes-triangle
    working: &sum $p + $q $sign $r.
  - with: {"spare, sign": [[2, ">"], [-1, "<"], [3, ">"], [-2, "<"]], p: 5..7, q: 8..10, r: $(p+q-spare)}
    where: r > 11
    text:
      en: Rows of $q, $r, $p. A triangle? Show the sum too.
      fil: Mga hanay na $q, $r, $p. Tatsulok ba? Ipakita rin ang kuwenta.
    figure: {walk: E$q w$q s1 E$r w$r s1 E$p}
    shows: words
    ask: makes-triangle
    working: *sum
  - with: {p: 4..7, q: 8..12}
    text:
      en: Two sides have $p and $q sticks. What is the most that the third can have?
      fil: May $p at $q palito ang dalawang gilid. Hanggang ilang palito ang puwede sa ikatlo?
    figure: {walk: E$p w$p s1 E$q}
    shows: words
    ask: own
    answer: $(p+q-1)
    working: $p + $q > $(p+q-1).

discussion:
  - say:
      en: In task 2, $a + $b is exactly $c. The sides reach. Why is that no triangle?
      fil: Sa gawain 2, eksaktong $c ang $a + $b. Nag-aabot naman. Bakit hindi tatsulok?
    hear:
      - en: Nothing is left to lift the corner.
        fil: Walang sobrang mag-aangat sa kanto.
      - en: Ours was one, only very thin.
        fil: Tatsulok po ang sa amin, manipis lang.
    then:
      en: "Go back to the store: the two ways are equal only if it stands right on the straight road."
      fil: "Balikan ang tindahan: magkasinghaba lang ang dalawang daan kung nasa mismong diretsong kalsada ito."
  - say:
      en: There are three pairs of sides that we could add. Why is it enough to test the two shortest?
      fil: Tatlong pares ng gilid ang puwedeng pagsamahin. Bakit sapat nang subukin ang dalawang pinakamaikli?
    hear:
      - en: A pair with the longest in it always wins.
        fil: Laging panalo ang pares na kasama ang pinakamahaba.
      - en: Any pair will do.
        fil: Puwede po kahit aling pares.
    then:
      en: To the second, try all three pairs of task 4. Two pass, and still there is no triangle.
      fil: Sa ikalawa, subukin ang tatlong pares sa gawain 4. Pasado ang dalawa, pero wala pa ring tatsulok.
  - say:
      en: So will my poles of 7 m, 2 m and 4 m do? What could I use instead of the 2 m pole?
      fil: Puwede nga ba ang mga kawayan kong 7 m, 2 m at 4 m? Ano ang maipapalit ko sa 2 m?
    hear:
      - en: "No: 2 + 4 < 7. A pole of 4 m would do."
        fil: "Hindi: 2 + 4 < 7. Puwede ang 4 m."
      - en: "3 m: but that roof lies flat"
        fil: "3 m: pero lapat ang bubong na iyon"
conclusion:
  en: Add the two shortest sides. If the sum is more than the longest side, they make a triangle. If it is equal or less, they don’t.
  fil: Pagsamahin ang dalawang pinakamaikling gilid. Kung higit ito sa pinakamahaba, may tatsulok. Kung katumbas lang o kulang, wala.

# Task 1 is a yes on one slip and a no on the other. Task 2 lies flat on both.
exit:
  - with: {"spare, sign": [[-1, "<"], [2, ">"], [-2, "<"], [3, ">"]], p: 4..7, q: 5..8, r: $(p+q-spare)}
    where: p <= q and r > q
    text:
      en: Can rows of $r, $p and $q sticks make a triangle? Write yes or no, and the sum that decides.
      fil: Makabubuo ba ng tatsulok ang mga hanay na $r, $p at $q palito? Isulat ang oo o hindi, at ang kuwentang patunay.
    figure: {walk: E$r w$r s1 E$p w$p s1 E$q}
    shows: words
    ask: makes-triangle
    working: *sum
    wrong:
      - sees:
          en: The first two sides added
          fil: Pinagsama ang unang dalawang gilid
        means:
          en: didn’t look for the longest side.
          fil: hindi hinanap ang pinakamahabang gilid.
        next:
          en: ring the longest, and lay the other two along it.
          fil: pabilugan ang pinakamahaba, at ipahiga sa tabi nito ang dalawa pa.
      - sees:
          en: The right sum, but the wrong word
          fil: Tama ang kuwenta, pero mali ang sagot
        means:
          en: has the rule backwards, or wants the sum to match the longest side.
          fil: baligtad ang tuntunin, o akala ay dapat katumbas ng pinakamahaba ang kabuuan.
        next:
          en: build 2, 3, 4 and then 2, 3, 6, and see which has length to spare.
          fil: ipabuo ang 2, 3, 4 at ang 2, 3, 6, at tingnan kung alin ang may sobrang pang-angat.
      - sees:
          en: Yes or no, with no sum
          fil: Oo o hindi, pero walang kuwenta
        means:
          en: may be a guess, so it doesn’t count yet.
          fil: maaaring hula lang, kaya hindi pa tanggap.
        next:
          en: ask which two sides to add, and why.
          fil: itanong kung aling dalawang gilid ang pagsasamahin, at bakit.
  - with:
      p, q:
        [[3, 5], [3, 6], [4, 6], [2, 7], [5, 5], [3, 7], [2, 8], [2, 4],
         [4, 7], [5, 6], [3, 8], [2, 9], [5, 7], [4, 8], [3, 9], [6, 6]]
    text:
      en: Can rows of $p, $(p+q) and $q sticks make a triangle? Write yes or no, and the sum that decides.
      fil: Makabubuo ba ng tatsulok ang mga hanay na $p, $(p+q) at $q palito? Isulat ang oo o hindi, at ang kuwentang patunay.
    figure: {walk: E$p w$p s1 E$(p+q) w$(p+q) s1 E$q}
    shows: words
    ask: makes-triangle
    answer: "no"
    working: $p + $q = $(p+q).
    wrong:
      - sees:
          en: Yes, with the two shortest added
          fil: Oo, at pinagsama ang dalawang pinakamaikli
        means:
          en: takes a flat line for a triangle.
          fil: itinuring na tatsulok ang tuwid na linya.
        next:
          en: build it against a ruler, and try to fit a finger inside.
          fil: ipabuo ito sa tabi ng ruler, at subuking ilagay ang daliri sa loob.
      - sees:
          en: Yes, with no sum
          fil: Oo, pero walang kuwenta
        means:
          en: thinks that any three lengths will do.
          fil: akala ay puwede ang kahit anong tatlong haba.
        next:
          en: try to build a triangle of 1, 1 and 5.
          fil: ipasubok buuin ang tatsulok na 1, 1 at 5.
