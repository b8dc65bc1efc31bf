# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 1
topic: tens-and-ones
also_called: [place-value, tens, bundles, sampuan, isahan]
name:
  en: Tens and ones
  fil: Sampuan at isahan
title:
  en: Tie a ten
  fil: Magtali ng sampu
objective:
  en: Group sticks into tens and ones, and write the two-digit number that they show.
  fil: Mapangkat ang mga palito sa sampuan at isahan, at maisulat ang katumbas na bilang na may dalawang digit.
idea:
  en: "Once ten sticks are tied, we need never count them again. The first digit counts the bundles, and the second the single sticks."
  fil: "Kapag naitali na ang sampung palito, hindi na kailangang bilangin ulit. Bilang ng bigkis ang unang digit, at bilang ng hiwalay na palito ang ikalawa."
materials:
  en: 3 rubber bands for each group. For you, 2 more and 30 sticks. Chalk bundles as striped boxes.
  fil: 3 goma bawat pangkat. Para sa iyo, 2 goma at 30 palito. Sa pisara, kahong may mga guhit ang bigkis.

with:
  o, loose: [[4, sticks], [3, sticks], [5, sticks], [6, sticks], [7, sticks], [8, sticks], [9, sticks], [1, stick]]
  more: $(max(20+o, 10*o+2))

review:
  - say:
      en: Show me ten fingers. Count them with me.
      fil: Ipakita ang sampung daliri. Sabay tayong magbilang.
    then:
      en: Call up three pupils to hold up their hands, one after another.
      fil: Tumawag ng tatlong mag-aaral, at isa-isang ipataas ang kanilang mga kamay.
  - say:
      en: Let’s count their fingers the quick way.
      fil: Bilangin natin ang mga daliri nila sa mabilis na paraan.
    hear: 10, 20, 30
purpose:
  - do:
      en: Drop a handful of sticks on your table. Start to count them aloud, and lose your place.
      fil: Maglaglag ng isang dakot na palito sa mesa. Magbilang nang malakas, at kunwaring malito.
    say:
      en: Oh no, I must start again! How can I count so that I don’t get lost?
      fil: Naku, uulit na naman ako! Paano kaya ako magbibilang nang hindi nalilito?

example:
  with: {e: [3, 5, 6, 7, 8, 9, 4, 2]}
  where: e != o
  text:
    en: Tie tens. How many tens?
    fil: Magtali ng sampuan. Ilan ang sampuan?
  heap: $(20+e)
  ask: tens
  answer: 2
  board:
    - heap: $(20+e)
      caption:
        en: So many to count!
        fil: Ang daming bibilangin!
    - piles: $(20+e)
      caption:
        en: 2 tens and $e ones is $(20+e).
        fil: Ang 2 sampuan at $e isahan ay $(20+e).
  script:
    - do:
        en: Hold up $(20+e) sticks.
        fil: Itaas ang $(20+e) palito.
      say:
        en: Count with me. At ten, tell me to tie.
        fil: Sabayan ninyo akong magbilang. Pagdating sa sampu, sabihin ninyong itali ko.
      then:
        en: Tie two bundles in this way.
        fil: Magtali ng dalawang bigkis sa ganitong paraan.
    - say:
        en: Can I tie another?
        fil: Makakapagtali pa ba ako?
      hear:
        en: No, there are only $e.
        fil: Hindi na po, $e na lang.
    - say:
        en: A bundle is a ten. A single stick is a one. I write the tens first, then the ones.
        fil: Sampuan ang bigkis. Isahan ang hiwalay na palito. Una kong isusulat ang sampuan, saka ang isahan.
      then:
        en: Write 2 under the bundles and $e under the single sticks. Read $(20+e) together.
        fil: Isulat ang 2 sa ilalim ng mga bigkis at ang $e sa ilalim ng mga hiwalay. Sabay na basahin ang $(20+e).

mistake:
  en: A pupil counts a bundle as one stick, and so says $(2+o) for 2 bundles and $o $loose.
  fil: Binibilang ng mag-aaral ang bigkis na parang isang palito, kaya $(2+o) ang sagot sa 2 bigkis at $o palito.
remedy:
  en: Let that pupil untie a bundle, count it, and tie it again. Then touch the bundles together, saying “ten, twenty”, and clap before going on by ones.
  fil: Ipakalas sa mag-aaral ang bigkis, ipabilang, at ipatali ulit. Saka sabay na hawakan ang mga bigkis, “sampu, dalawampu”, at pumalakpak bago magbilang nang isa-isa.

practice:
  - action: build
    text:
      en: Tie a ten. How many are left?
      fil: Magtali ng sampu. Ilan ang natira?
    heap: $(10+o)
    ask: ones
    answer: $o
    script:
      - do:
          en: "On the sheet, show the three sticks: they mean build."
          fil: "Sa papel, ituro ang tatlong palito: “bumuo” ito."
        say:
          en: Take $(10+o) sticks. Count ten and tie them. How many are left?
          fil: Kumuha ng $(10+o) palito. Magbilang ng sampu at itali. Ilan ang natira?
  - action: add
    text:
      en: Add a ten. How many sticks now?
      fil: Magdagdag ng sampuan. Ilan na ang palito?
    piles: $(10+o)+10
    ask: sticks
    answer: $(20+o)
    working:
      en: One more ten, and the ones stay the same.
      fil: Nadagdagan ng isang sampuan, at hindi nagbago ang isahan.
    script:
      - do:
          en: On the sheet, the stick with a plus means add.
          fil: Sa papel, “magdagdag” ang palitong may plus.
        say:
          en: Tie ten more sticks. Put the two bundles together. Count the tens, then go on by ones. Write the number.
          fil: Magtali pa ng sampu. Pagtabihin ang dalawang bigkis. Bilangin ang sampuan, saka ituloy sa isahan. Isulat ang bilang.
  - text: &how_many
      en: How many sticks?
      fil: Ilan ang palito?
    piles: $(10*o+2)
    ask: sticks
    answer: $(10*o+2)
    script:
      - say:
          en: This picture has $o and 2, like your sticks. Is it the same number? Count the tens first.
          fil: May $o at 2 rin sa larawang ito, gaya ng sa inyo. Pareho ba ang bilang? Unahing bilangin ang sampuan.
  - action: take-away
    text:
      en: Take away the ones. How many sticks are left?
      fil: Alisin ang mga isahan. Ilang palito ang natira?
    piles: $(20+o)-$o
    ask: sticks
    answer: 20
    script:
      - do:
          en: On the sheet, the stick with a minus means take away.
          fil: Sa papel, “mag-alis” ang palitong may minus.
        say:
          en: Now use your own sticks. Take away the single ones. Write how many sticks are left.
          fil: Balikan ang mga palito ninyo. Alisin ang mga hiwalay. Isulat kung ilan ang natira.
    note:
      en: Some write just 2. The 0 says that there are no single sticks.
      fil: May susulat ng 2 lang. Sinasabi ng 0 na walang hiwalay na palito.
  - with: {t: [4, 5, 3], e: [7, 8, 6, 9]}
    text: &tens_in
      en: How many tens are in $(10*t+e)?
      fil: Ilan ang sampuan sa $(10*t+e)?
    piles: $(10*t+e)
    shows: words
    ask: tens
    answer: $t
    script:
      - say:
          en: No picture this time! I have $(10*t+e) sticks. How many bundles can I tie? Which digit tells you?
          fil: Wala nang larawan! May $(10*t+e) palito ako. Ilang bigkis ang maitatali ko? Aling digit ang nagsasabi?
        hear:
          en: The first one.
          fil: Ang una po.
  - action: add
    text:
      en: Can you tie a new ten? How many tens now?
      fil: May maitatali bang bagong sampu? Ilan na ang sampuan?
    piles: $(20+o)+$(10-o)
    ask: tens
    answer: 3
    script:
      - say:
          en: Done? Try the last task. Put your $o $loose back, and add $(10-o) more. Tie what you can. How many tens now?
          fil: Tapos na? Subukan ang huling gawain. Ibalik ang $o palito, at magdagdag pa ng $(10-o). Itali ang maitatali. Ilan na ang sampuan?

race:
  - with: {t: 1..5, e: 0..5}
    where: t != e and (t != 2 or e == 0)
    piles: $(10*t+e)
    ask: tens
  - with: {t: 2..9, e: 0..9}
    where: t != e
    text:
      en: $(10*t+e) is $t tens and how many ones?
      fil: Ang $(10*t+e) ay $t sampuan at ilang isahan?
    piles: $(10*t+e)
    shows: words
    ask: ones
  # The single sticks lie first, so that reading from left to right gives the wrong number.
  - with: {t: [3, 1, 2, 4, 5], e: 1..5}
    where: t != e
    text: *how_many
    piles: $e+$(10*t)
    ask: sticks

discussion:
  - do:
      en: Write $(20+o) and $(10*o+2) side by side.
      fil: Isulat nang magkatabi ang $(20+o) at $(10*o+2).
    say:
      en: $(20+o) sweets or $(10*o+2) sweets. Which is more? Why?
      fil: $(20+o) kendi o $(10*o+2) kendi. Alin ang mas marami? Bakit?
    hear:
      - en: $more, it has more tens.
        fil: $more po, mas marami ang sampuan.
      - en: They are the same.
        fil: Pareho lang po.
    then:
      en: Borrow bundles from the groups, and have two pupils hold up the two numbers.
      fil: Humiram ng mga bigkis sa mga pangkat, at ipahawak sa dalawang mag-aaral ang dalawang bilang.
  - do:
      en: Hold up 2 bundles and $o $loose, and untie the bundles.
      fil: Itaas ang 2 bigkis at $o palito, at kalasin ang mga bigkis.
    say:
      en: Do I have more sticks now?
      fil: Dumami ba ang palito ko?
    hear:
      - en: No, still $(20+o).
        fil: Hindi po, $(20+o) pa rin.
      - en: Yes, lots more!
        fil: Opo, ang dami na!
    then:
      en: Count them one by one. Ask which is easier to count without getting lost, tied or loose.
      fil: Bilangin nang isa-isa. Itanong kung alin ang mas madaling bilangin, ang nakatali o ang hiwalay.
conclusion:
  en: Ten ones make one ten. We write the tens first, then the ones.
  fil: Ang sampung isahan ay isang sampuan. Unang isinusulat ang sampuan, saka ang isahan.

exit:
  - with: {t: 3..5, e: [4, 5, 6, 7, 8, 9, 3, 1]}
    where: t != e and 3*t + e < 22
    text: *how_many
    piles: $(10*t+e)
    ask: sticks
    wrong:
      - answer: $(t+e)
        means:
          en: counted each bundle as one.
          fil: isa lang ang bilang sa bawat bigkis.
        next:
          en: untie and count a bundle, then count bundles by tens.
          fil: ipakalas at ipabilang ang isang bigkis, saka magbilang nang sampuan.
      - answer: $(10*e+t)
        means:
          en: wrote the ones first.
          fil: inuna ang isahan.
        next:
          en: lay bundles on the left and sticks on the right, and write each digit under its pile.
          fil: ilagay sa kaliwa ang bigkis at sa kanan ang palito, at isulat ang digit sa ilalim ng bawat isa.
      - answer: $(100*t+e)
        means:
          en: counted well, and wrote it as it sounds.
          fil: tama ang bilang, pero isinulat ayon sa bigkas.
        next:
          en: write the tens on a card, and cover its 0 with a card for the ones.
          fil: isulat sa kard ang sampuan, at takpan ang 0 nito ng kard ng isahan.
  - with: {t: 6..9, e: 1..9}
    where: t != e
    text: *tens_in
    piles: $(10*t+e)
    shows: words
    ask: tens
    wrong:
      - answer: $(10*t)
        means:
          en: told how many sticks the tens make. That is nearly there.
          fil: sinabi kung ilang palito ang katumbas ng mga sampuan. Malapit na.
        next:
          en: build the number, and ask “How many bundles?”, then “So how many tens?”
          fil: ipabuo ang bilang, at itanong ang “Ilang bigkis?”, saka ang “Kaya ilang sampuan?”
      - answer: $e
        means:
          en: took the ones digit for the tens.
          fil: inakalang sampuan ang digit ng isahan.
        next:
          en: build the number, and write each digit under its pile.
          fil: ipabuo ang bilang, at ipasulat ang bawat digit sa ilalim ng binibilang nito.
