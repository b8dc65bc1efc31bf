# A lesson for `cardforge lesson`. docs/writing-lessons.md explains its keys, blanks and walks.
cardforge: 1
grade: 1
topic: tens-and-ones
also_called: [place-value, tens, bundles]
name:
  en: Tens and ones
  fil: Sampuan at isahan
title:
  en: Tie a ten
  fil: Magtali ng sampu
objective:
  en: Group sticks into tens and ones, and write the two-digit number that they show.
  fil: Mapangkat ang mga palito sa sampuan at isahan, at maisulat ang dalawang-digit na bilang na ipinakikita nila.
idea:
  en: "Once ten sticks are tied, we need never count them again. The first digit counts the bundles, and the second the loose sticks."
  fil: "Kapag naitali na ang sampung palito, hindi na kailangang bilangin ulit. Bilang ng bigkis ang unang digit, at bilang ng hiwalay na palito ang ikalawa."
materials:
  en: 3 rubber bands or bits of string for each group, and one set of sticks for you.
  fil: 3 goma o tali bawat pangkat, at isang set ng palito para sa iyo.

with:
  o: [4, 3, 5, 6, 7, 8, 9]

review:
  - say:
      en: Show me ten fingers. Count them with me.
      fil: Ipakita ang sampung daliri. Sabay tayong magbilang.
    then:
      en: Call up three pupils to hold up their hands, one after another.
      fil: Tumawag ng tatlong bata, at isa-isang ipataas ang kanilang mga kamay.
  - say:
      en: Let’s count their fingers the quick way.
      fil: Bilangin natin ang mga daliri nila sa mabilis na paraan.
    hear: 10, 20, 30
purpose:
  - do:
      en: Drop a handful of sticks on your table. Start to count them aloud, and lose your place.
      fil: Maglaglag ng isang dakot na palito sa mesa. Magbilang nang malakas, at kunwaring malito.
    say:
      en: Oh no, I must start again! Today we learn a way that saves us from starting again.
      fil: Naku, uulit na naman ako! Matututo tayo ngayon ng paraan para hindi na umulit.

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
        en: A bundle is a ten. A loose stick is a one. I write the tens first, then the ones.
        fil: Sampuan ang bigkis. Isahan ang hiwalay na palito. Una kong isusulat ang sampuan, saka ang isahan.
      then:
        en: Write 2 under the bundles and $e under the loose sticks. Read $(20+e) together.
        fil: Isulat ang 2 sa ilalim ng mga bigkis at ang $e sa ilalim ng mga hiwalay. Sabay na basahin ang $(20+e).

mistake:
  en: A pupil counts a bundle as one stick, and so says $(2+o) for 2 bundles and $o sticks.
  fil: Binibilang ng bata ang bigkis na parang isang palito, kaya $(2+o) ang sagot sa 2 bigkis at $o palito.
remedy:
  en: Let that pupil untie a bundle, count it, and tie it again. Then touch the bundles together, saying “ten, twenty”, and clap before going on by ones.
  fil: Ipakalas sa bata ang bigkis, ipabilang, at ipatali ulit. Saka sabay na hawakan ang mga bigkis, “sampu, dalawampu”, at pumalakpak bago magbilang nang isa-isa.

practice:
  - action: build
    text:
      en: Tie a ten. How many are left?
      fil: Magtali ng sampu. Ilan ang natira?
    heap: $(10+o)
    ask: ones
    answer: $o
    script:
      - say:
          en: Find the three sticks beside number 1. That picture means build. Take $(10+o) sticks. Count ten and tie them. How many are left?
          fil: Hanapin ang tatlong palito sa tabi ng bilang 1. Bumuo ang ibig sabihin niyan. Kumuha ng $(10+o) palito. Magbilang ng sampu at itali. Ilan ang natira?
  - action: add
    text:
      en: Add a bundle. How many tens?
      fil: Magdagdag ng bigkis. Ilan ang sampuan?
    piles: $(10+o)+10
    ask: tens
    answer: 2
    script:
      - say:
          en: The stick with a plus means add. Tie ten more sticks, and put them with yours. How many tens now? Did the ones change?
          fil: Magdagdag ang ibig sabihin ng palitong may plus. Magtali pa ng sampu, at isama sa inyo. Ilan na ang sampuan? Nagbago ba ang isahan?
        hear:
          en: No, still $o.
          fil: Hindi po, $o pa rin.
  - text: &how_many
      en: How many sticks?
      fil: Ilan ang palito?
    piles: $(20+o)
    ask: sticks
    answer: $(20+o)
    script:
      - say:
          en: Your sticks look like picture 3. Don’t untie them! Count the tens, then go on. Write the number.
          fil: Kamukha ng larawan 3 ang mga palito ninyo. Huwag kalasin! Bilangin ang sampuan, saka ituloy. Isulat ang bilang.
  - text: *how_many
    piles: $(10*o+2)
    ask: sticks
    answer: $(10*o+2)
    script:
      - say:
          en: Picture 4 has $o and 2 as well. Is it the same number? Count by tens first.
          fil: May $o at 2 rin ang larawan 4. Pareho ba ang bilang? Magbilang muna nang sampuan.
    note:
      en: Write $(20+o) and $(10*o+2) side by side on the board, for the discussion.
      fil: Isulat nang magkatabi sa pisara ang $(20+o) at $(10*o+2), para sa talakayan.
  - action: take-away
    text:
      en: Take away the ones. How many sticks are left?
      fil: Alisin ang mga isahan. Ilang palito ang natira?
    piles: $(20+o)-$o
    ask: sticks
    answer: 20
    script:
      - say:
          en: The stick with a minus means take away. Take away all your loose sticks. Write how many sticks are left.
          fil: Mag-alis ang ibig sabihin ng palitong may minus. Alisin ang lahat ng hiwalay na palito. Isulat kung ilan ang natira.
    note:
      en: Some write just 2. The 0 says that there are no loose sticks.
      fil: May susulat ng 2 lang. Sinasabi ng 0 na walang hiwalay na palito.
  - action: add
    text:
      en: Can you tie a new ten? How many tens now?
      fil: May maitatali bang bagong sampu? Ilan na ang sampuan?
    piles: $(20+o)+$(10-o)
    ask: tens
    answer: 3
    script:
      - say:
          en: If you are done, find the star. Put your $o sticks back, and add $(10-o) more. Can you tie a new ten?
          fil: Kung tapos na kayo, hanapin ang bituin. Ibalik ang $o palito, at magdagdag pa ng $(10-o). May maitatali bang bagong sampu?

race:
  - with: {t: [2, 1, 3, 4, 5], e: [1, 0, 2, 3, 4, 5]}
    text: *how_many
    piles: $(10*t+e)
    ask: sticks
  - with: {t: 2..5, e: 1..6}
    where: t != e
    piles: $(10*t+e)
    ask: tens
  - with: {t: 1..4, e: 2..7}
    where: t != e
    piles: $(10*t+e)
    ask: ones

discussion:
  - do:
      en: Point to $(20+o) and $(10*o+2).
      fil: Ituro ang $(20+o) at $(10*o+2).
    say:
      en: If these were sweets, which would you choose? Why?
      fil: Kung kendi ang mga ito, alin ang pipiliin ninyo? Bakit?
    hear:
      - en: $(10*o+2), it has more bundles.
        fil: $(10*o+2) po, mas marami ang bigkis.
      - en: They are the same.
        fil: Pareho lang po.
    then:
      en: Borrow bundles from the groups, and have two pupils hold up the two numbers.
      fil: Humiram ng mga bigkis sa mga pangkat, at ipahawak sa dalawang bata ang dalawang bilang.
  - do:
      en: Hold up 2 bundles and $o sticks, and untie the bundles.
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
      en: Count them one by one to find out.
      fil: Bilangin nang isa-isa para malaman.
conclusion:
  en: Ten ones make one ten. We write the tens first, then the ones.
  fil: Ang sampung isahan ay isang sampuan. Unang isinusulat ang sampuan, saka ang isahan.

exit:
  - with: {t: 2..5, e: 1..9}
    where: t != e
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
  - with: {t: [3, 2, 4, 5], e: 5..9}
    where: t != e
    piles: $(10*t+e)
    ask: tens
    wrong:
      - answer: $(10*t)
        means:
          en: told how many sticks are in the bundles. That is nearly there.
          fil: sinabi kung ilang palito ang nasa mga bigkis. Malapit na.
        next:
          en: ask “How many bundles?”, and then “So how many tens?”
          fil: itanong ang “Ilang bigkis?”, saka ang “Kaya ilang sampuan?”
      - answer: $e
        means:
          en: mixed up the words tens and ones.
          fil: napagpalit ang mga salitang sampuan at isahan.
        next:
          en: play “Show me a ten, show me a one” with real sticks.
          fil: maglaro ng “Ipakita ang sampuan, ipakita ang isahan” gamit ang palito.
