# The nth term, order of operations, counting by size, and harder figures.
cardforge: 1
title: Stick Strategists
translations:
  fil: {title: Mga Madiskarte}
cards:
  - equation: 11+32=33
    move: 1
  - pattern:
      - |
        +--+
        |  |
        +--+
      - |
        .  +--+
           |  |
        +--+--+
        |  |
        +--+
      - |
        .     +--+
              |  |
           +--+--+
           |  |
        +--+--+
        |  |
        +--+
    ask: {sticks: 5}
  - figure: |
      +--+
      |  |
      +--+--+
         |  |
         +--+
    add: 2
    goal: {squares: 3}
  - figure: |
      .  +--+
         |  |
      +--+  +--+--+
      |     |  |  |
      +--+  +  +  +
         |        |
         +     +--+
         |     |
         +--+--+
    move: 1
    goal: {regions: [8, 2]}
  - equation: 44-33=21
    move: 1
  - pattern:
      - |
        +---+
         \ / \
          +---+
      - |
        +---+---+
         \ / \ / \
          +---+---+
      - |
        +---+---+---+
         \ / \ / \ / \
          +---+---+---+
    ask: {sticks: 4}
  - equation: 5-2=0
    move: 2
  - figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
    ask: triangles
  - figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 3
    goal: {triangles: 2}
  - figure: |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    ask: mirror-lines
  - figure: |
      .     +--+
            |  |
         +--+--+
         |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {turn: 180}
  - figure: |
      +--+--+--+
      |        |
      +--+  +--+
         |  |
         +--+
    move: 2
    goal: {area: 5}
  - equation: 31+6=93
    remove: 3
  - pattern:
      - |
        . +
         / \
        +---+
      - |
        . +
         / \
        +---+
           / \
          +---+
      - |
        . +
         / \
        +---+
           / \
          +---+
             / \
            +---+
    ask: rule
  - equation: 72/13
    move: 1
    goal: {value: 6}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +     +
      |     |
      +--+--+
    remove: 4
    goal: {squares: 2}
  - heap: 10
    goal: {rectangles: 3}
  - figure: |
      .  +--+--+
         |     |
      +--+     +--+
      |           |
      +--+--+--+--+
    add: 3
    goal: {regions: [2, 2, 2]}
  - equation: 17+3=17
    move: 2
  - figure: |
      .         +
               / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
       / \ / \ / \
      +---+---+---+
    ask: triangles
  - equation: 4/3/2=1
    move: 1
  - pattern:
      - |
        +--+--+
        |  |  |
        +--+--+
      - |
        +--+--+--+
        |  |  |  |
        +--+--+--+
      - |
        +--+--+--+--+
        |  |  |  |  |
        +--+--+--+--+
    ask: {figure: 64}
  - title: "The train: its rule"
    pattern:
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
    ask: rule
    hint: Each new carriage shares a wall with the one before it.
    translations:
      fil: {hint: May kahating dingding ang bawat bagong bagon., title: "Ang tren: ang tuntunin"}
  - title: "The village: its rule"
    pattern:
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87]]
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87], [1, 0.87, 1.5, 0], [1, 0.87, 2, 0.87],
         [1, 1.87, 2, 1.87], [1.5, 0, 2, 0.87], [2, 0.87, 2, 1.87]]
      - [[0, 0.87, 0, 1.87], [0, 0.87, 0.5, 0], [0, 0.87, 1, 0.87], [0, 1.87, 1, 1.87],
         [0.5, 0, 1, 0.87], [1, 0.87, 1, 1.87], [1, 0.87, 1.5, 0], [1, 0.87, 2, 0.87],
         [1, 1.87, 2, 1.87], [1.5, 0, 2, 0.87], [2, 0.87, 2, 1.87], [2, 0.87, 2.5, 0],
         [2, 0.87, 3, 0.87], [2, 1.87, 3, 1.87], [2.5, 0, 3, 0.87], [3, 0.87, 3, 1.87]]
    ask: rule
    hint: Count one house, then see what its neighbour need not build.
    translations:
      fil:
        hint: Bilangin ang isang bahay, at tingnan kung ano ang hindi na kailangan ng katabi.
        title: "Ang nayon: ang tuntunin"
  - equation: 8+11=43
    move: 2
  - equation: 0/5=25
    move: 2
  - pattern:
      - |
        . +
         / \
        +---+
         \ /
          +
      - |
        .   +
           / \
          +---+
         / \ /
        +---+
         \ /
          +
      - |
        .     +
             / \
            +---+
           / \ /
          +---+
         / \ /
        +---+
         \ /
          +
    ask: rule
  - figure: |
      .       +
             / \
            +---+
           / \ / \
      +---+---+---+---+
       \ / \ / \ / \ /
        +---+---+---+
         \ /     \ /
          +       +
    ask: triangles
  - title: "The school building: its rule"
    pattern:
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
    ask: rule
    hint: Cover the left wall. What is left comes in equal parts.
    translations:
      fil:
        hint: Takpan ang kaliwang dingding. Magkakapareho ang mga bahaging matitira.
        title: "Ang gusali ng paaralan: ang tuntunin"
  - title: "The rice field: its rule"
    pattern:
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
    ask: rule
    hint: It is always one stick wider than it is high.
    translations:
      fil:
        hint: Laging mas malapad ito nang isang palito kaysa sa taas.
        title: "Ang palayan: ang tuntunin"
  - figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
    move: 4
    goal: {triangles: 13}
  - figure: |
      . +---+---+
       / \ / \ / \
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
    ask: mirror-lines
  - figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
    move: 4
    goal: {turn: 300}
  - figure: |
      +--+
      |  |
      +  +--+
      |     |
      +--+  +--+
         |     |
         +--+  +
            |  |
            +--+
    move: 4
    goal: {area: 9}
  - figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 4
    goal: {squares: 2}
  - title: "The terraces: its rule"
    pattern:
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
    ask: rule
    hint: Count the level sticks. There are just as many upright ones.
    translations:
      fil:
        hint: Bilangin ang mga nakahigang palito. Kasindami ng mga ito ang nakatayo.
        title: "Ang payaw: ang tuntunin"
rules: {seconds: 90}
