# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 1
topic: missing-addends
also_called: [missing addend, missing numbers, missing number, counting on, addition, nawawalang bilang, pagdaragdag]
name:
  en: The missing number in an addition
  fil: Nawawalang bilang sa pagdaragdag
title:
  en: How many are hiding?
  fil: Ilan ang nakatago?
objective:
  en: Find a missing part in an addition within 20 by counting on, wherever the box stands.
  fil: Mahanap ang nawawalang bahagi sa pagdaragdag hanggang 20 sa pagtutuloy ng bilang, nasaan man ang kahon.
idea:
  en: "The total already counts the hidden sticks. So we don’t add it to the sticks that we see: we count on from those until we reach it."
  fil: "Kasama na sa kabuuan ang mga nakatagong palito. Kaya hindi ito idinadagdag sa mga nakikita: itinutuloy natin ang bilang mula sa nakikita hanggang sa kabuuan."
materials:
  en: A spare notebook for each group, to hide sticks under. For you, 2 books and 23 sticks. Before class, lay 9 on your table and hide 4 more under a book.
  fil: Isang ekstrang kuwaderno bawat pangkat, na pantakip sa palito. Para sa iyo, 2 aklat at 23 palito. Bago magklase, maglatag ng 9 sa mesa at magtago ng 4 pa sa ilalim ng isang aklat.

# Of the sheet's t sticks, a show and b hide. Task 3 hides c more. Where `far` is 1, both slips count on past 5.
with:
  a, b, c, far:
    - [5, 3, 4, 0]
    - [2, 5, 3, 1]
    - [4, 3, 5, 0]
    - [2, 4, 5, 1]
    - [3, 5, 3, 1]
    - [6, 4, 2, 0]
    - [7, 2, 3, 1]
    - [5, 4, 2, 0]
  t: $(a+b)

review:
  - say:
      en: Put 6 in your head. Count on to 9, and raise a finger for each new number.
      fil: Ilagay sa isip ang 6. Ituloy ang bilang hanggang 9, at magtaas ng isang daliri sa bawat bagong bilang.
    hear: 7, 8, 9
  - say:
      en: How many fingers are up?
      fil: Ilang daliri ang nakataas?
    hear:
      - 3
      - en: "4: they raised one for the 6"
        fil: "4: nagtaas din para sa 6"
    then:
      en: Tap your head for the 6. Do it again, from 10 to 12.
      fil: Tapikin ang ulo para sa 6. Ulitin, mula 10 hanggang 12.
purpose:
  - do:
      en: Hold up your 9 sticks. Write 9 + ? = 13 in a corner of the board.
      fil: Itaas ang 9 na palito mo. Isulat ang 9 + ? = 13 sa sulok ng pisara.
    say:
      en: I have 13 sticks, but you see only 9. The rest are hiding under this book. Can we tell how many without looking?
      fil: May 13 palito ako, pero 9 lang ang kita ninyo. Nagtatago sa ilalim ng aklat ang iba. Malalaman kaya natin kung ilan nang hindi sumisilip?
    then:
      en: Take a few guesses. Leave the book there until the discussion.
      fil: Magpahula sa ilan. Huwag iangat ang aklat hanggang sa talakayan.

example:
  with:
    s, h: [[4, 2], [3, 6], [8, 2], [4, 6], [3, 2], [2, 3], [1, 3], [4, 5]]
  text:
    en: $s + ? = $(s+h). How many are hiding?
    fil: $s + ? = $(s+h). Ilan ang nakatago?
  piles: $s+?=$(s+h)
  ask: box
  answer: $h
  board:
    - piles: $s+?=$(s+h)
      caption:
        en: We see $s. There are $(s+h) in all.
        fil: $s ang kita. $(s+h) ang lahat.
    - caption:
        en: "From $s to $(s+h) is $h more.\n$s + $h = $(s+h)"
        fil: "Mula $s, $h pa para maging $(s+h).\n$s + $h = $(s+h)"
  script:
    - do:
        en: Keep the second picture hidden. Count $(s+h) other sticks together. Hide $h in your other book, unseen.
        fil: Huwag munang ipakita ang ikalawang larawan. Sabay na magbilang ng $(s+h) pang palito. Palihim na iipit ang $h sa isa pang aklat.
      say:
        en: The box is my book. How many sticks can you see? How many are there in all?
        fil: Ang kahon ang aklat ko. Ilang palito ang nakikita ninyo? Ilan lahat?
      hear:
        en: We see $s. There are $(s+h) in all.
        fil: $s po ang kita. $(s+h) po lahat.
    - say:
        en: Put $s in your head. Count on to $(s+h). Each finger is a hidden stick. How many fingers?
        fil: Ilagay sa isip ang $s. Ituloy hanggang $(s+h). Isang nakatagong palito ang bawat daliri. Ilang daliri?
      hear: $h
      then:
        en: Open the book, and show the picture. Read “$s and $h make $(s+h)” together.
        fil: Buksan ang aklat, at ipakita ang larawan. Sabay na basahin, “Ang $s at $h ay $(s+h).”

mistake:
  en: A pupil sees the plus and adds the two numbers, and so writes $(a+t) for $a + ? = $t.
  fil: Pagkakita sa plus, pinagsasama ng mag-aaral ang dalawang bilang, kaya $(a+t) ang sagot sa $a + ? = $t.
remedy:
  en: Put just $t sticks in that pupil’s hand, and ask, “Can you hide $(a+t) of these?” Lay $a out, cover the rest, and count on with a tap on the notebook for each number.
  fil: Ipahawak sa mag-aaral ang $t palito lang, at itanong, “Makapagtatago ka ba ng $(a+t) mula rito?” Ilatag ang $a, takpan ang iba, at ituloy ang bilang na may isang tapik sa kuwaderno bawat bilang.

practice:
  - action: build
    text:
      en: "How many are hiding?\n$a + ? = $t"
      fil: "Ilan ang nakatago?\n$a + ? = $t"
    piles: $a+?=$t
    ask: box
    answer: $b
    working:
      en: Count on from $a to $t.
      fil: Ituloy ang bilang mula $a hanggang $t.
    script:
      - do:
          en: "On the sheet, show the three sticks: they mean build."
          fil: "Sa papel, ituro ang tatlong palito: “bumuo” ito."
        say:
          en: Your notebook is the box. Cover $t sticks with it. Pull out $a. How many are hiding? Count on, write it, then look.
          fil: Kuwaderno ninyo ang kahon. Ipantakip ito sa $t palito. Ilabas ang $a. Ilan ang nakatago? Ituloy ang bilang, isulat, saka silipin.
  - action: move
    text:
      en: "Pull one more out.\n$(a+1) + ? = $t"
      fil: "Maglabas pa ng isa.\n$(a+1) + ? = $t"
    piles: $(a+1)+?=$t
    ask: box
    answer: $(b-1)
    working:
      en: One more shows, so one fewer hides.
      fil: Nadagdagan ng isa ang kita, kaya nabawasan ng isa ang nakatago.
    script:
      - do:
          en: On the sheet, the stick with an arrow means move.
          fil: Sa papel, “maglipat” ang palitong may arrow.
        say:
          en: Pull one more stick out. Are there still $t in all? How many are hiding now?
          fil: Maglabas pa ng isang palito. $t pa rin ba lahat? Ilan na ang nakatago?
  - action: add
    text:
      en: "Hide some more.\n? + $t = $(t+c)"
      fil: "Magtago pa.\n? + $t = $(t+c)"
    piles: "?+$t=$(t+c)"
    ask: box
    answer: $c
    working:
      en: The box is first, but we still count on from the $t that we see.
      fil: Nauna ang kahon, pero sa $t na nakikita pa rin nagsisimula.
    script:
      - do:
          en: On the sheet, the stick with a plus means add.
          fil: Sa papel, “magdagdag” ang palitong may plus.
        say:
          en: Lay all $t to the right of the notebook. Slip new sticks under it, counting on, until you have $(t+c) in all. How many went under?
          fil: Ilatag ang $t sa kanan ng kuwaderno. Magsuksok ng bagong palito habang itinutuloy ang bilang hanggang $(t+c). Ilan ang naisuksok?
  - action: build
    text:
      en: "Hide them all.\n$a + $t = ?"
      fil: "Itago lahat.\n$a + $t = ?"
    piles: $a+$t=?
    ask: box
    answer: $(a+t)
    working:
      en: Here the box is the total, so we do add.
      fil: Dito, kabuuan ang kahon, kaya talagang pagsasamahin.
    script:
      - say:
          en: Start again. Lay out $a sticks, and $t more. Cover them all. How many are hiding?
          fil: Magsimula ulit. Maglatag ng $a palito, at $t pa. Takpan lahat. Ilan ang nakatago?
  - text:
      en: "How many are hiding?\n$t = $a + ?"
      fil: "Ilan ang nakatago?\n$t = $a + ?"
    piles: $t=$a+?
    ask: box
    answer: $b
    working:
      en: It is task 1, turned round.
      fil: Gawain 1 ito na binaligtad.
    note:
      en: Expect $(a+t) again.
      fil: Asahang may sasagot ulit ng $(a+t).
    script:
      - say:
          en: "Here are $a and $t again. Read with me: $t is the same as $a and how many?"
          fil: "Narito ulit ang $a at $t. Sabayan ako: ang $t ay katumbas ng $a at ilan pa?"
  - with: {n: [7, 5, 6, 8, 9, 10, 11, 12]}
    action: build
    text:
      en: Hide $n in two places. Find many ways.
      fil: Itago ang $n sa dalawang lugar. Humanap ng mga paraan.
    piles: "?+?=$n"
    ask: own
    answer:
      en: 1 and $(n-1), 2 and $(n-2), and so on. As one part goes up, the other goes down.
      fil: 1 at $(n-1), 2 at $(n-2), at iba pa. Habang dumarami ang isang bahagi, kumakaunti ang isa.
    script:
      - say:
          en: Done? Try the last task. Take $n sticks. Hide some under the notebook, and the rest under your hands. Write both numbers. Find other ways.
          fil: Tapos na? Subukan ang huling gawain. Kumuha ng $n palito. Itago ang ilan sa kuwaderno, at ang iba sa mga kamay. Isulat ang dalawang bilang. Humanap ng iba pang paraan.

race:
  - with: {s: 1..6, h: 2..5}
    where: s + h < 11
    text: "? + $s = $(s+h)"
    piles: "?+$s=$(s+h)"
    shows: words
    ask: box
  - with: {s: 10..15, h: 2..5}
    text: $s + ? = $(s+h)
    piles: $s+?=$(s+h)
    shows: words
    ask: box
  - with: {s: 11..15, h: 1..5}
    text: $(s+h) = ? + $s
    piles: $(s+h)=?+$s
    shows: words
    ask: box

discussion:
  - do:
      en: Write $a + $t = ? and $t = $a + ? on the board.
      fil: Isulat ang $a + $t = ? at $t = $a + ? sa pisara.
    say:
      en: Both have $a and $t. Is $(a+t) the missing number in both?
      fil: Parehong may $a at $t. Pareho bang $(a+t) ang nawawalang bilang?
    hear:
      - en: No. The second has only $t in all.
        fil: Hindi po. $t lang po lahat sa ikalawa.
      - en: Yes, both have a plus.
        fil: Opo, parehong may plus.
    then:
      en: Act out both with sticks. Circle the number that is alone on its side of the equals sign. That is the total.
      fil: Ipakita ang dalawa gamit ang palito. Bilugan ang nag-iisa sa isang panig ng =. Iyon ang kabuuan.
  - do:
      en: Go back to your book, and 9 + ? = 13.
      fil: Balikan ang aklat mo, at ang 9 + ? = 13.
    say:
      en: 9 and 13 make 22. Could 22 sticks be hiding here? How many are there, then?
      fil: Ang 9 at 13 ay 22. Puwede bang 22 palito ang nagtatago rito? Ilan nga ba?
    hear:
      - en: "No, you have only 13. We count 10, 11, 12, 13, so 4 are hiding."
        fil: Hindi po, 13 lang po lahat. Bibilang kami ng 10, 11, 12, 13, kaya 4.
      - 13
    then:
      en: If 13 hid, none would show. Count on together, and let a pupil lift the book.
      fil: Kung 13 ang nakatago, wala sanang makikita. Sabay na ituloy ang bilang, at ipaangat sa isang mag-aaral ang aklat.
conclusion:
  en: First find how many there are in all. If a part is hiding, count on from the part that you see.
  fil: Alamin muna kung ilan lahat. Kung may nakatagong bahagi, ituloy ang bilang mula sa bahaging nakikita.

exit:
  - with: {s: 5..9, h: 2..7}
    where: s + h > 10 and h // 6 == far and (s != 9 or h != 4)
    text:
      en: "$s + ? = $(s+h)\nHow many are hiding?"
      fil: "$s + ? = $(s+h)\nIlan ang nakatago?"
    piles: $s+?=$(s+h)
    ask: box
    answer: $h
    wrong:
      - answer: $(2*s+h)
        means:
          en: added the two numbers.
          fil: pinagsama ang dalawang bilang.
        next:
          en: count out just the total, cover it, and pull out the part that shows.
          fil: ipakuha ang kabuuan lang, patakpan, at ipalabas ang bahaging nakikita.
      - answer: $(h+1)
        means:
          en: counted on, but raised a finger for the starting number.
          fil: itinuloy ang bilang, pero nagtaas ng daliri para sa simula.
        next:
          en: lay one new stick for each new number, then count the new sticks.
          fil: magpalatag ng isang bagong palito sa bawat bagong bilang, saka ipabilang ang mga ito.
  - with: {s: 5..10, h: 2..4}
    text:
      en: "$(s+h) = ? + $s\nHow many are hiding?"
      fil: "$(s+h) = ? + $s\nIlan ang nakatago?"
    piles: $(s+h)=?+$s
    shows: words
    ask: box
    answer: $h
    wrong:
      - answer: $(s+h)
        means:
          en: copied the total.
          fil: kinopya ang kabuuan.
        next:
          en: build both sides with that answer, and see whether they match.
          fil: ipabuo ang dalawang panig gamit ang sagot, at tingnan kung magkasindami.
      - answer: $(2*s+h)
        means:
          en: added, and did not see that the total stands first.
          fil: pinagsama, at hindi napansing nauna ang kabuuan.
        next:
          en: ring the total, and read the equals sign as “is the same as”.
          fil: pabilugan ang kabuuan, at ipabasa ang = bilang “katumbas ng”.
