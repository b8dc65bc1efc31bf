# Growing patterns: the next figures, the way back, and the nth term.
cardforge: 1
title: Growing Patterns
translations: {fil: {title: Lumalaking Pattern}}
rules: {seconds: 90}
cards:
  - title: "The train: what’s next?"
    pattern: &train
      - |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: {sticks: 4}
    hint: Each new carriage shares a wall with the one before it.
    translations:
      fil:
        title: "Ang tren: ang kasunod"
        hint: May kahating dingding ang bawat bagong bagon.

  - title: "The bunting: what’s next?"
    pattern: &bunting
      - |
        . +
         / \
        +---+
      - |
        . +---+
         / \ /
        +---+
      - |
        . +---+
         / \ / \
        +---+---+
      - |
        . +---+---+
         / \ / \ /
        +---+---+
    ask: {sticks: 5}
    hint: A new flag leans on a side that is there already.
    translations:
      fil:
        title: "Ang banderitas: ang kasunod"
        hint: Nakasandal ang bagong bandila sa gilid na naroon na.

  - title: "The village: what’s next?"
    pattern: &village
      - [[0,0.87,0,1.87], [0,0.87,0.5,0], [0,0.87,1,0.87], [0,1.87,1,1.87], [0.5,0,1,0.87],
         [1,0.87,1,1.87]]
      - [[0,0.87,0,1.87], [0,0.87,0.5,0], [0,0.87,1,0.87], [0,1.87,1,1.87], [0.5,0,1,0.87],
         [1,0.87,1,1.87], [1,0.87,1.5,0], [1,0.87,2,0.87], [1,1.87,2,1.87], [1.5,0,2,0.87],
         [2,0.87,2,1.87]]
      - [[0,0.87,0,1.87], [0,0.87,0.5,0], [0,0.87,1,0.87], [0,1.87,1,1.87], [0.5,0,1,0.87],
         [1,0.87,1,1.87], [1,0.87,1.5,0], [1,0.87,2,0.87], [1,1.87,2,1.87], [1.5,0,2,0.87],
         [2,0.87,2,1.87], [2,0.87,2.5,0], [2,0.87,3,0.87], [2,1.87,3,1.87], [2.5,0,3,0.87],
         [3,0.87,3,1.87]]
    ask: {sticks: 4}
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        title: "Ang nayon: ang kasunod"
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.

  - title: "The pigpen: what’s next?"
    pattern: &pen
      - |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |     |
        +     +
        |     |
        +--+--+
      - |
        +--+--+--+
        |        |
        +        +
        |        |
        +        +
        |        |
        +--+--+--+
    ask: {sticks: 4}
    hint: All four sides grow alike.
    translations:
      fil:
        title: "Ang kural: ang kasunod"
        hint: Pare-pareho ang paghaba ng apat na gilid.

  - title: "The school building: what’s next?"
    pattern: &flats
      - |
        +--+
        |  |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: {sticks: 4}
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        title: "Ang gusali ng paaralan: ang kasunod"
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.

  - title: "The mountain: what’s next?"
    pattern: &mountain
      - |
        . +
         / \
        +---+
      - |
        .   +
           / \
          +   +
         /     \
        +---+---+
      - |
        .     +
             / \
            +   +
           /     \
          +       +
         /         \
        +---+---+---+
    ask: {sticks: 4}
    hint: How long is one side? How many sides are there?
    translations:
      fil:
        title: "Ang bundok: ang kasunod"
        hint: Gaano kahaba ang isang gilid? Ilan ang gilid?

  - title: "The street corner: what’s next?"
    pattern: &corner
      - |
        +--+
        |  |
        +--+
      - |
        +--+
        |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+
        |  |
        +--+
        |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
    ask: {sticks: 4}
    hint: Both streets get one more square each time.
    translations:
      fil:
        title: "Ang kanto: ang kasunod"
        hint: Nadaragdagan ng tig-isang parisukat ang dalawang kalye.

  - title: "The rice field: what’s next?"
    pattern: &field
      - |
        +--+--+
        |     |
        +--+--+
      - |
        +--+--+--+
        |        |
        +        +
        |        |
        +--+--+--+
      - |
        +--+--+--+--+
        |           |
        +           +
        |           |
        +           +
        |           |
        +--+--+--+--+
    ask: {sticks: 4}
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        title: "Ang palayan: ang kasunod"
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.

  - title: "The beehive: what’s next?"
    pattern: &hive
      - [[0,0.5,0,1.5], [0,0.5,0.87,0], [0,1.5,0.87,2], [0.87,0,1.73,0.5], [0.87,2,1.73,1.5],
         [1.73,0.5,1.73,1.5]]
      - [[0,0.5,0,1.5], [0,0.5,0.87,0], [0,1.5,0.87,2], [0.87,0,1.73,0.5], [0.87,2,1.73,1.5],
         [1.73,0.5,1.73,1.5], [1.73,0.5,2.6,0], [1.73,1.5,2.6,2], [2.6,0,3.46,0.5],
         [2.6,2,3.46,1.5], [3.46,0.5,3.46,1.5]]
      - [[0,0.5,0,1.5], [0,0.5,0.87,0], [0,1.5,0.87,2], [0.87,0,1.73,0.5], [0.87,2,1.73,1.5],
         [1.73,0.5,1.73,1.5], [1.73,0.5,2.6,0], [1.73,1.5,2.6,2], [2.6,0,3.46,0.5],
         [2.6,2,3.46,1.5], [3.46,0.5,3.46,1.5], [3.46,0.5,4.33,0], [3.46,1.5,4.33,2],
         [4.33,0,5.2,0.5], [4.33,2,5.2,1.5], [5.2,0.5,5.2,1.5]]
    ask: {sticks: 4}
    hint: A hexagon has six sides, but neighbours share one.
    translations:
      fil:
        title: "Ang bahay-pukyutan: ang kasunod"
        hint: Anim ang gilid ng bawat hexagon, pero may isang pinaghahatian ang magkatabi.

  - title: "The comb: what’s next?"
    pattern: &comb
      - |
        +--+
        |  |
        +  +
        |  |
        +  +
      - |
        +--+--+
        |  |  |
        +  +  +
        |  |  |
        +  +  +
      - |
        +--+--+--+
        |  |  |  |
        +  +  +  +
        |  |  |  |
        +  +  +  +
    ask: {sticks: 4}
    hint: There is always one more tooth than there are gaps.
    translations:
      fil:
        title: "Ang suklay: ang kasunod"
        hint: Laging mas marami nang isa ang ngipin kaysa sa pagitan.

  - title: "The terraces: what’s next?"
    pattern: &stairs
      - |
        +--+
        |  |
        +--+
      - |
        .  +--+
           |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        .     +--+
              |  |
           +--+--+
           |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        .        +--+
                 |  |
              +--+--+
              |  |  |
           +--+--+--+
           |  |  |  |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        title: "Ang payaw: ang kasunod"
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.

  - title: "The banig: what’s next?"
    pattern: &mat
      - |
        +--+
        |  |
        +--+
      - |
        +--+--+
        |  |  |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: {sticks: 5}
    hint: How many rows of level sticks are there, and how long is each?
    translations:
      fil:
        title: "Ang banig: ang kasunod"
        hint: Ilan ang hanay ng nakahigang palito, at gaano kahaba ang bawat isa?

  - title: "The train: figure 10"
    pattern: *train
    ask: {sticks: 10}
    hint: Each new carriage shares a wall with the one before it.
    translations:
      fil:
        title: "Ang tren: ika-10"
        hint: May kahating dingding ang bawat bagong bagon.

  - title: "The bunting: figure 10"
    pattern: *bunting
    ask: {sticks: 10}
    hint: A new flag leans on a side that is there already.
    translations:
      fil:
        title: "Ang banderitas: ika-10"
        hint: Nakasandal ang bagong bandila sa gilid na naroon na.

  - title: "The village: figure 6"
    pattern: *village
    ask: {sticks: 6}
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        title: "Ang nayon: ika-6"
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.

  - title: "The pigpen: figure 12"
    pattern: *pen
    ask: {sticks: 12}
    hint: All four sides grow alike.
    translations:
      fil:
        title: "Ang kural: ika-12"
        hint: Pare-pareho ang paghaba ng apat na gilid.

  - title: "The school building: figure 8"
    pattern: *flats
    ask: {sticks: 8}
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        title: "Ang gusali ng paaralan: ika-8"
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.

  - title: "The mountain: figure 20"
    pattern: *mountain
    ask: {sticks: 20}
    hint: How long is one side? How many sides are there?
    translations:
      fil:
        title: "Ang bundok: ika-20"
        hint: Gaano kahaba ang isang gilid? Ilan ang gilid?

  - title: "The street corner: figure 7"
    pattern: *corner
    ask: {sticks: 7}
    hint: Both streets get one more square each time.
    translations:
      fil:
        title: "Ang kanto: ika-7"
        hint: Nadaragdagan ng tig-isang parisukat ang dalawang kalye.

  - title: "The rice field: figure 10"
    pattern: *field
    ask: {sticks: 10}
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        title: "Ang palayan: ika-10"
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.

  - title: "The beehive: figure 10"
    pattern: *hive
    ask: {sticks: 10}
    hint: A hexagon has six sides, but neighbours share one.
    translations:
      fil:
        title: "Ang bahay-pukyutan: ika-10"
        hint: Anim ang gilid ng bawat hexagon, pero may isang pinaghahatian ang magkatabi.

  - title: "The comb: figure 9"
    pattern: *comb
    ask: {sticks: 9}
    hint: There is always one more tooth than there are gaps.
    translations:
      fil:
        title: "Ang suklay: ika-9"
        hint: Laging mas marami nang isa ang ngipin kaysa sa pagitan.

  - title: "The terraces: figure 6"
    pattern: *stairs
    ask: {sticks: 6}
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        title: "Ang payaw: ika-6"
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.

  - title: "The banig: figure 10"
    pattern: *mat
    ask: {sticks: 10}
    hint: How many rows of level sticks are there, and how long is each?
    translations:
      fil:
        title: "Ang banig: ika-10"
        hint: Ilan ang hanay ng nakahigang palito, at gaano kahaba ang bawat isa?

  - title: "The train: which one?"
    pattern: *train
    ask: {figure: 37}
    hint: Each new carriage shares a wall with the one before it.
    translations:
      fil:
        title: "Ang tren: pang-ilan?"
        hint: May kahating dingding ang bawat bagong bagon.

  - title: "The bunting: which one?"
    pattern: *bunting
    ask: {figure: 31}
    hint: A new flag leans on a side that is there already.
    translations:
      fil:
        title: "Ang banderitas: pang-ilan?"
        hint: Nakasandal ang bagong bandila sa gilid na naroon na.

  - title: "The village: which one?"
    pattern: *village
    ask: {figure: 46}
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        title: "Ang nayon: pang-ilan?"
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.

  - title: "The pigpen: which one?"
    pattern: *pen
    ask: {figure: 100}
    hint: All four sides grow alike.
    translations:
      fil:
        title: "Ang kural: pang-ilan?"
        hint: Pare-pareho ang paghaba ng apat na gilid.

  - title: "The school building: which one?"
    pattern: *flats
    ask: {figure: 52}
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        title: "Ang gusali ng paaralan: pang-ilan?"
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.

  - title: "The mountain: which one?"
    pattern: *mountain
    ask: {figure: 42}
    hint: How long is one side? How many sides are there?
    translations:
      fil:
        title: "Ang bundok: pang-ilan?"
        hint: Gaano kahaba ang isang gilid? Ilan ang gilid?

  - title: "The street corner: which one?"
    pattern: *corner
    ask: {figure: 64}
    hint: Both streets get one more square each time.
    translations:
      fil:
        title: "Ang kanto: pang-ilan?"
        hint: Nadaragdagan ng tig-isang parisukat ang dalawang kalye.

  - title: "The rice field: which one?"
    pattern: *field
    ask: {figure: 34}
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        title: "Ang palayan: pang-ilan?"
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.

  - title: "The beehive: which one?"
    pattern: *hive
    ask: {figure: 36}
    hint: A hexagon has six sides, but neighbours share one.
    translations:
      fil:
        title: "Ang bahay-pukyutan: pang-ilan?"
        hint: Anim ang gilid ng bawat hexagon, pero may isang pinaghahatian ang magkatabi.

  - title: "The comb: which one?"
    pattern: *comb
    ask: {figure: 38}
    hint: There is always one more tooth than there are gaps.
    translations:
      fil:
        title: "Ang suklay: pang-ilan?"
        hint: Laging mas marami nang isa ang ngipin kaysa sa pagitan.

  - title: "The terraces: which one?"
    pattern: *stairs
    ask: {figure: 70}
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        title: "Ang payaw: pang-ilan?"
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.

  - title: "The banig: which one?"
    pattern: *mat
    ask: {figure: 84}
    hint: How many rows of level sticks are there, and how long is each?
    translations:
      fil:
        title: "Ang banig: pang-ilan?"
        hint: Ilan ang hanay ng nakahigang palito, at gaano kahaba ang bawat isa?

  - title: "The train: its rule"
    pattern: *train
    ask: rule
    hint: Each new carriage shares a wall with the one before it.
    translations:
      fil:
        title: "Ang tren: ang tuntunin"
        hint: May kahating dingding ang bawat bagong bagon.

  - title: "The bunting: its rule"
    pattern: *bunting
    ask: rule
    hint: A new flag leans on a side that is there already.
    translations:
      fil:
        title: "Ang banderitas: ang tuntunin"
        hint: Nakasandal ang bagong bandila sa gilid na naroon na.

  - title: "The village: its rule"
    pattern: *village
    ask: rule
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        title: "Ang nayon: ang tuntunin"
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.

  - title: "The pigpen: its rule"
    pattern: *pen
    ask: rule
    hint: All four sides grow alike.
    translations:
      fil:
        title: "Ang kural: ang tuntunin"
        hint: Pare-pareho ang paghaba ng apat na gilid.

  - title: "The school building: its rule"
    pattern: *flats
    ask: rule
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        title: "Ang gusali ng paaralan: ang tuntunin"
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.

  - title: "The mountain: its rule"
    pattern: *mountain
    ask: rule
    hint: How long is one side? How many sides are there?
    translations:
      fil:
        title: "Ang bundok: ang tuntunin"
        hint: Gaano kahaba ang isang gilid? Ilan ang gilid?

  - title: "The street corner: its rule"
    pattern: *corner
    ask: rule
    hint: Both streets get one more square each time.
    translations:
      fil:
        title: "Ang kanto: ang tuntunin"
        hint: Nadaragdagan ng tig-isang parisukat ang dalawang kalye.

  - title: "The rice field: its rule"
    pattern: *field
    ask: rule
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        title: "Ang palayan: ang tuntunin"
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.

  - title: "The beehive: its rule"
    pattern: *hive
    ask: rule
    hint: A hexagon has six sides, but neighbours share one.
    translations:
      fil:
        title: "Ang bahay-pukyutan: ang tuntunin"
        hint: Anim ang gilid ng bawat hexagon, pero may isang pinaghahatian ang magkatabi.

  - title: "The comb: its rule"
    pattern: *comb
    ask: rule
    hint: There is always one more tooth than there are gaps.
    translations:
      fil:
        title: "Ang suklay: ang tuntunin"
        hint: Laging mas marami nang isa ang ngipin kaysa sa pagitan.

  - title: "The terraces: its rule"
    pattern: *stairs
    ask: rule
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        title: "Ang payaw: ang tuntunin"
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.

  - title: "The banig: its rule"
    pattern: *mat
    ask: rule
    hint: How many rows of level sticks are there, and how long is each?
    translations:
      fil:
        title: "Ang banig: ang tuntunin"
        hint: Ilan ang hanay ng nakahigang palito, at gaano kahaba ang bawat isa?
