# Small numbers and few sticks, for young pupils.
cardforge: 1
title: First Matches
translations: {fil: {title: Unang mga Palito}}
cards:
  - equation: 1=3-1
    move: 1
    level: easy
    hint: You take away 1, and just 1 is left. Did you really start with 3?
    translations:
      fil:
        hint: Nagbawas ka ng 1, at 1 na lang ang natira. Talaga bang 3 ang simula?
  - equation: 8-1=2
    move: 1
    level: easy
    hint: To end with 2, take away much more than 1. The 8 has a stick to spare.
    translations:
      fil:
        hint: Para 2 ang matira, higit pa sa 1 ang ibawas. May maibibigay na palito ang 8.
  - equation: 2+3=6
    move: 1
    level: easy
    hint: Show 6 fingers, the same on each hand. Does that look like 2 and 3?
    translations:
      fil:
        hint: Itaas ang 6 na daliri, pareho ang dami sa bawat kamay. Iyan ba ay 2 at 3?
  - title: Adding zero
    equation: 3+0=5
    move: 1
    level: easy
    hint: Adding 0 changes nothing, so the 3 and the 5 must become the same.
    translations:
      fil:
        title: Pagdaragdag ng sero
        hint: Walang nagbabago kapag 0 ang idinagdag, kaya dapat maging pareho ang 3 at 5.
  - equation: 3+2=4
    move: 1
    level: easy
    hint: 3 and 2 make one more than 4. Make the first number a little smaller.
    translations:
      fil:
        hint: Sobra ng isa sa 4 ang 3 at 2. Paliitin nang kaunti ang unang bilang.
  - equation: 7-3=5
    move: 1
    level: easy
    hint: Put up 5 fingers. How many more make 7? Take away that many, not 3.
    translations:
      fil:
        hint: Itaas ang 5 daliri. Ilan pa para maging 7? Iyon ang ibawas, hindi 3.
  - equation: 9-3=9
    move: 1
    level: easy
    hint: Count back 3 from 9. The number you reach has as many sticks as a 9.
    translations:
      fil:
        hint: Umatras ng 3 mula sa 9. Kasindami ng sa 9 ang palito ng bilang na aabutin mo.
  - equation: 2-2=1
    move: 1
    level: easy
    hint: 2 take away 2 leaves nothing. Start with a little more.
    translations:
      fil:
        hint: Walang matitira sa 2 kapag binawasan ng 2. Lakihan nang kaunti ang simula.
  - equation: 5+9=5
    move: 1
    level: easy
    hint: What can you add to 5 and still have 5?
    translations:
      fil:
        hint: Ano ang puwedeng idagdag sa 5 para 5 pa rin ito?
  - equation: 8-2=2
    move: 1
    level: easy
    hint: Both 2s stay, but the 8 changes. Try adding instead of taking away.
    translations:
      fil:
        hint: Ang 8 ang magbabago, hindi ang dalawang 2. Subukang magdagdag sa halip na magbawas.
  - equation: 3+2=7
    move: 1
    level: easy
    hint: Count back 2 from 7 to find the number that should come first.
    translations:
      fil:
        hint: Umatras ng 2 mula sa 7 para malaman ang dapat na unang bilang.
  - equation: 2+1=8
    move: 1
    level: easy
    hint: 2 and 1 make too little. The 8 can lose a stick and still get bigger!
    translations:
      fil:
        hint: Kulang na kulang ang 2 at 1. Puwedeng lumaki ang 8 kahit mawalan ng palito!
  - title: The boot
    figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 2}
    level: easy
    hint: "Which part of the boot has just two sticks of its own: the toe, the heel or the top?"
    translations:
      fil:
        title: Ang bota
        hint: "Aling bahagi ng bota ang may dalawang sariling palito lang: dulo, sakong o itaas?"
  - title: Four panes
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 2
    goal: {squares: 3, equal: true}
    level: easy
    hint: The big frame is a square too. Break it and one pane at the same time.
    translations:
      fil:
        title: Apat na salamin
        hint: Parisukat din ang buong bintana. Sirain ito kasabay ng isang salamin.
  - title: The domino
    figure: |
      +--+--+
      |  |  |
      +--+--+
    add: 3
    goal: {squares: 3}
    level: easy
    hint: A new square needs 4 sticks, but you have 3. Borrow a side from the domino.
    translations:
      fil:
        title: Ang domino
        hint: Apat na palito ang bagong parisukat, pero 3 lang ang hawak mo. Humiram ng gilid sa domino.
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+--+
      |  |
      +--+
    remove: 3
    goal: {squares: 2}
    level: easy
    hint: The lone square at the bottom stays. Look at the pair on top.
    translations:
      fil:
        hint: Huwag galawin ang nag-iisang parisukat sa ibaba. Tingnan ang magkatabi sa itaas.
  - figure: |
      . +---+
       / \ /
      +---+
       \ / \
        +---+
    remove: 3
    goal: {triangles: 2, equal: true}
    level: easy
    hint: Keep one triangle from the top row and one from the bottom. They can’t share a side.
    translations:
      fil:
        hint: Magtira ng isang tatsulok sa itaas at isa sa ibaba. Hindi sila dapat magsalo sa gilid.
  - title: The ribbon
    figure: |
      +---+---+
       \ / \ / \
        +---+---+
    remove: 3
    goal: {triangles: 2, equal: true}
    level: easy
    hint: "Go along the ribbon: keep a triangle, then skip a triangle."
    translations:
      fil:
        title: Ang laso
        hint: "Sundan ang laso: magtira ng isang tatsulok, saka lumaktaw ng isa."
  - title: The spinning top
    figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 2
    goal: {triangles: 4}
    level: easy
    hint: The whole spinning top is a fifth triangle. Move one of its corners somewhere else.
    translations:
      fil:
        title: Ang trumpo
        hint: Ikalimang tatsulok ang buong trumpo. Ilipat sa ibang puwesto ang isang kanto nito.
  - title: The little boat
    figure: |
      +---+---+
       \ / \ /
        +---+
    move: 2
    goal: {turn: 180}
    level: easy
    hint: Upside down, the boat looks like a roof. Two of its triangles can stay.
    translations:
      fil:
        title: Ang munting bangka
        hint: Mukhang bubong ang bangka kapag nakataob. Hindi na gagalawin ang dalawang tatsulok nito.
rules: {seconds: 90}
