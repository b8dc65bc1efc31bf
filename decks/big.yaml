# Every kind and level, and enough cards for a long game.
cardforge: 1
title: Matchstick Marathon
translations: {fil: {title: Maraton ng Palito}}
cards:
  - equation: 17+5=16
    remove: 1
    level: easy
  - equation: 30=29+7
    remove: 1
    level: easy
  - equation: 11+78=96
    move: 1
    level: easy
  - equation: 19+3=16
    remove: 1
    level: easy
  - equation: 12-4=0
    add: 1
    level: easy
  - equation: 8-3=9
    move: 1
    level: easy
  - title: The vanishing six
    equation: 6-0=0
    move: 1
    level: easy
    translations: {fil: {title: Naglahong anim}}
  - equation: 73+0=13
    remove: 1
    level: easy
  - equation: 64+12=77
    move: 1
    level: easy
  - equation: 4-2=3
    move: 1
    level: easy
  - equation: 16-1=17
    add: 1
    level: easy
  - equation: 7+4=71
    remove: 1
    level: easy
  - equation: 3x5=18
    add: 1
    level: easy
  - equation: 70x7=10
    move: 1
    level: easy
  - equation: 66/7=8
    remove: 1
    level: easy
  - equation: IV+I=VII
    move: 1
    level: easy
  - equation: II=XII-V
    move: 1
    level: easy
  - equation: IV-II=L
    move: 1
    level: easy
  - equation: XIV-XI=II
    add: 1
    level: easy
  - equation: VII-VI=III
    move: 1
    level: easy
  - equation: L+V=V
    move: 1
    level: easy
  - equation: VII-V=I
    add: 1
    level: easy
  - figure: |
      +--+
      |  |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    remove: 2
    goal: {squares: 3}
    level: easy
  - title: The hourglass
    figure: |
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
    remove: 2
    goal: {triangles: 4}
    level: easy
    translations: {fil: {title: Orasang buhangin}}
  - title: A square in a square
    figure: |
      +--+--+
      |     |
      +--+  +
      |  |  |
      +--+--+
    move: 2
    goal: {squares: 3}
    level: easy
    translations: {fil: {title: Parisukat sa parisukat}}
  - title: The electric fan
    figure: |
      . +   +
       / \ / \
      +---+---+
         / \
        +---+
    remove: 3
    goal: {triangles: 2}
    level: easy
    translations: {fil: {title: Ang bentilador}}
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 1
    goal: {squares: 4, equal: true}
    level: easy
  - figure: |
      .     +
           / \
          +---+
         / \ / \
        +---+---+
       / \ / \
      +---+---+
    move: 1
    goal: {triangles: 8}
    level: medium
  - figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
      |  |  |
      +--+--+
    remove: 3
    goal: {squares: 3, equal: true}
    level: easy
  - title: The bowl
    figure: |
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
    remove: 1
    goal: {triangles: 9}
    level: medium
    translations: {fil: {title: Ang mangkok}}
  - title: Three rooms
    figure: |
      +--+--+--+
      |  |  |  |
      +--+--+--+
    remove: 2
    goal: {squares: 2}
    level: easy
    translations: {fil: {title: Tatlong silid}}
  - title: The cone
    figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 2
    goal: {triangles: 3}
    level: easy
    translations: {fil: {title: Ang apa}}
  - title: The hallway
    figure: |
      +--+--+--+
      |  |  |  |
      +--+  +--+
      |  |  |  |
      +--+--+--+
    remove: 3
    goal: {squares: 3}
    level: easy
    translations: {fil: {title: Ang pasilyo}}
  - figure: |
      .     +
           / \
          +   +---+
         /   / \ /
        +---+---+
       / \ /   /
      +---+   +
           \ /
            +
    move: 2
    goal: {triangles: 5}
    level: medium
  - title: The taxi
    figure: |
      .  +--+--+
         |  |  |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
    add: 3
    goal: {squares: 8}
    level: medium
    translations: {fil: {title: Ang taksi}}
  - title: The crown
    figure: |
      . +   +   +
       / \ / \ / \
      +---+---+---+
    remove: 3
    goal: {triangles: 2}
    level: easy
    translations: {fil: {title: Ang korona}}
  - title: The bat
    figure: |
      . +---+---+
       / \ / \ / \
      +   +---+   +
    move: 2
    goal: {turn: 180}
    level: easy
    translations: {fil: {title: Ang paniki}}
  - title: Two rhombuses
    figure: |
      . +---+
       / \ /
      +---+---+
         / \ /
        +---+
    move: 2
    goal: {turn: 240}
    level: medium
    translations: {fil: {title: Dalawang rombus}}
  - figure: |
      .   +
         / \
        +---+---+
       / \     /
      +---+   +
           \ /
            +
    move: 2
    goal: {turn: 180}
    level: easy
  - figure: |
      +---+
         / \
        +---+
         \ /
      +---+
    move: 2
    goal: {turn: 180}
    level: easy
  - equation: 13+47=66
    move: 1
    level: medium
  - equation: 81+14=93
    move: 1
    level: medium
  - equation: 11+14=88
    move: 2
    level: medium
  - equation: 51=75-36
    move: 1
    level: medium
  - equation: 51=72+45
    move: 1
    level: medium
  - equation: 85+7=36
    remove: 3
    level: medium
  - equation: 46+4=92
    remove: 3
    level: medium
  - equation: 16-5=20
    move: 1
    level: medium
  - equation: 20+41=31
    move: 2
    level: medium
  - equation: 10+17=29
    remove: 3
    level: medium
  - equation: 72+1=20
    move: 2
    level: medium
  - equation: 77-70=57
    move: 1
    level: medium
  - equation: 2=10/2
    move: 2
    level: hard
  - equation: 18/5=7
    move: 2
    level: hard
  - title: Sevens and ones
    equation: 77x11=7
    remove: 1
    level: medium
    translations: {fil: {title: Puro pito at isa}}
  - equation: IX-II=LII
    move: 2
    level: medium
  - equation: XXXII=XXI+VI
    move: 1
    level: medium
  - equation: I+IV=L
    move: 2
    level: medium
  - title: Mirror numerals
    equation: VI+IV=VII
    move: 2
    level: medium
    translations: {fil: {title: Magkasalamin}}
  - equation: VII-V=V
    move: 2
    level: medium
  - equation: I-II=XII
    move: 2
    level: medium
  - equation: XXX+XXIV=LIX
    move: 1
    level: medium
  - figure: |
      .   +
         / \
        +---+---+
       / \ / \ /
      +---+---+---+
               \ /
                +
    remove: 3
    goal: {triangles: 3}
    level: medium
  - title: The window
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {squares: 3, equal: true}
    level: medium
    translations: {fil: {title: Ang bintana}}
  - figure: |
      .     +
           / \
          +   +
         /   / \
        +---+---+
       / \ / \ /
      +---+---+
       \ /   /
        +   +
         \ /
          +
    move: 3
    goal: {triangles: 5}
    level: hard
  - title: The church
    figure: |
      .     +--+
            |  |
      +--+--+--+
      |  |  |  |
      +  +  +--+
      |  |  |  |
      +--+--+--+
    remove: 2
    goal: {squares: 4}
    level: medium
    translations: {fil: {title: Ang simbahan}}
  - title: The cat’s head
    figure: |
      . +   +
       / \ / \
      +---+---+
       \ / \ /
        +---+
    move: 2
    goal: {triangles: 6}
    level: medium
    translations: {fil: {title: Ulo ng pusa}}
  - title: The sock
    figure: |
      .  +--+
         |  |
         +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
    move: 2
    goal: {squares: 3}
    level: medium
    translations: {fil: {title: Ang medyas}}
  - title: The sugar cane
    figure: |
      .     +---+
           / \ /
          +---+
         / \ /
        +---+
       / \ /
      +---+
       \ /
        +
    move: 2
    goal: {triangles: 8}
    level: medium
    translations: {fil: {title: Ang tubo}}
  - figure: |
      +--+--+--+
      |  |     |
      +--+--+  +
      |  |  |  |
      +--+--+--+
    remove: 4
    goal: {squares: 2}
    level: medium
  - figure: |
      +---+---+
       \ /   /
        +---+
         \ / \
      +---+---+
       \ / \
        +---+
       /   / \
      +---+---+
    add: 2
    goal: {triangles: 11}
    level: hard
  - figure: |
      +--+--+
      |     |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    remove: 6
    goal: {squares: 2, equal: true}
    level: medium
  - figure: |
      . +---+
         \ / \
          +---+
         / \ / \
        +---+---+
       / \
      +---+
    add: 2
    goal: {triangles: 9}
    level: medium
  - title: The tiles
    figure: |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    remove: 4
    goal: {squares: 2, equal: true}
    level: medium
    translations: {fil: {title: Mga baldosa}}
  - title: The arrowhead
    figure: |
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 2
    goal: {triangles: 3, equal: true}
    level: medium
    translations: {fil: {title: Dulo ng palaso}}
  - figure: |
      .  +--+--+
         |  |  |
      +--+--+  +
      |  |  |  |
      +--+--+--+
    move: 2
    goal: {squares: 2}
    level: medium
  - title: The tower
    figure: |
      +--+
      |  |
      +--+
      |  |
      +--+
    move: 3
    goal: {turn: 270}
    level: medium
    translations: {fil: {title: Ang tore}}
  - figure: |
      .     +
            |
         +--+--+
         |  |  |
      +--+--+--+
         |  |
         +--+
    move: 3
    goal: {turn: 180}
    level: medium
  - figure: |
      . +---+
       / \ /
      +---+
       \ / \
        +---+
    move: 3
    goal: {turn: 120}
    level: hard
  - title: The number seven
    figure: |
      +--+--+
      |  |  |
      +--+--+
         |  |
         +--+
         |  |
         +--+
    move: 3
    goal: {turn: 180}
    level: medium
    translations: {fil: {title: Ang numerong pito}}
  - equation: 38-16=13
    move: 2
    level: hard
    seconds: 90
  - equation: 27+78=5
    move: 2
    level: hard
    seconds: 90
  - equation: 39+11=74
    move: 2
    level: hard
    seconds: 90
  - title: Balance the two sides
    equation: 3+13=11-4
    move: 2
    level: hard
    seconds: 90
    translations: {fil: {title: Pantayin ang mga panig}}
  - equation: 1+2+41=17
    move: 2
    level: hard
    seconds: 90
  - equation: 47-9-0=3
    move: 2
    level: hard
    seconds: 90
  - equation: 37-28=74
    move: 3
    level: hard
    seconds: 90
  - equation: 59+12=74
    move: 2
    level: hard
    seconds: 90
  - equation: 48-21=79
    move: 2
    level: hard
    seconds: 90
  - equation: 90-43=6
    move: 2
    level: hard
    seconds: 90
  - equation: 12+4+17=2
    move: 2
    level: hard
    seconds: 90
  - equation: 39-15=7
    move: 2
    level: hard
    seconds: 90
  - equation: 12/8=35
    move: 2
    level: hard
    seconds: 90
  - equation: 34/3=37
    move: 3
    level: hard
    seconds: 90
  - equation: 37/6=3
    move: 2
    level: hard
    seconds: 90
  - equation: XLI+L=LXXXVI
    move: 2
    level: hard
    seconds: 90
  - equation: X-VII+L=XIII
    move: 2
    level: hard
    seconds: 90
  - equation: XXXIX-XXIX=L
    move: 2
    level: hard
    seconds: 90
  - equation: II-I-XI=VIII
    move: 2
    level: hard
    seconds: 90
  - equation: XIII-IV=XVII
    move: 2
    level: hard
    seconds: 90
  - equation: LVI+XXI=LXXX
    move: 2
    level: hard
    seconds: 90
  - equation: VI=IX-XVII-V
    move: 2
    level: hard
    seconds: 90
  - figure: |
      .   +   +
         / \ / \
        +---+---+
       / \ / \ /
      +---+---+
         / \ /
        +---+
    remove: 8
    goal: {triangles: 2}
    level: hard
    seconds: 90
  - title: The robot’s head
    figure: |
      .  +--+--+
         |  |  |
      +--+--+--+--+
      |  |     |  |
      +--+     +--+
         |     |
         +--+--+
    move: 3
    goal: {squares: 7}
    level: hard
    seconds: 90
    translations: {fil: {title: Ulo ng robot}}
  - title: The big triangle
    figure: |
      +---+---+---+
       \ / \ / \ /
        +---+---+
         \ / \ /
          +---+
           \ /
            +
    remove: 5
    goal: {triangles: 3}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang malaking tatsulok}}
  - title: The cross
    figure: |
      .  +--+
         |  |
      +--+--+--+
      |  |  |  |
      +--+--+--+
         |  |
         +--+
    move: 4
    goal: {squares: 3}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang krus}}
  - title: The carabao’s horns
    figure: |
      +---+       +---+
       \ / \     / \ /
        +---+---+---+
         \ / \ / \ /
          +---+---+
    move: 3
    goal: {triangles: 11}
    level: hard
    seconds: 90
    translations: {fil: {title: Sungay ng kalabaw}}
  - title: The bridge
    figure: |
      +--+--+--+--+
      |  |  |  |  |
      +--+--+--+--+
      |  |     |  |
      +--+     +--+
    remove: 7
    goal: {squares: 3, equal: true}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang tulay}}
  - figure: |
      +---+
       \ / \
        +---+---+
       / \ / \ /
      +---+---+
           \ / \
            +---+
    move: 3
    goal: {triangles: 5}
    level: hard
    seconds: 90
  - figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |  |
      +--+
    move: 4
    goal: {squares: 3}
    level: hard
    seconds: 90
  - figure: |
      .     +
           / \
      +---+   +
       \ / \   \
        +---+---+
       /     \
      +---+---+
    move: 3
    goal: {triangles: 7}
    level: hard
    seconds: 90
  - figure: |
      .     +--+
            |  |
            +--+--+
            |  |  |
      +--+--+--+--+
      |  |  |
      +--+--+
         |  |
         +--+
    remove: 8
    goal: {squares: 3}
    level: hard
    seconds: 90
  - figure: |
      .     +
           / \
      +---+---+
       \ / \ /
        +---+
       / \ / \
      +---+---+
           \ /
            +
    move: 3
    goal: {triangles: 5}
    level: hard
    seconds: 90
  - title: The bottle
    figure: |
      .  +--+
         |  |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
      |     |
      +--+--+
    move: 4
    goal: {squares: 5, equal: true}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang bote}}
  - figure: |
      .     +
           / \
      +---+---+
       \ / \ / \
        +---+---+
       / \ / \ /
      +---+---+
           \ /
            +
    remove: 6
    goal: {triangles: 4}
    level: hard
    seconds: 90
  - title: The car
    figure: |
      .  +--+--+
         |  |  |
      +--+--+  +--+
      |  |     |  |
      +--+--+--+--+
    move: 3
    goal: {squares: 6}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang kotse}}
  - title: The beetle
    figure: |
      . +   +
       /     \
      +---+---+
       \ / \ /
        +---+
         \ /
          +
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
    translations: {fil: {title: Ang salagubang}}
  - figure: |
      . +
         \
      +---+
       \ / \
        +---+
       / \ /
      +---+
         /
        +
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
  - figure: |
      .   +
         / \
        +---+
       / \
      +---+
       \ /
        +---+
         \ /
          +
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
  - figure: |
      .     +
           / \
      +---+---+---+
       \ / \ / \ /
        +   +   +
    move: 4
    goal: {turn: 180}
    level: hard
    seconds: 90
