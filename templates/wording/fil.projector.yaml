solve:
  choose: Pumili ng kard, at lutasin ito sa paggalaw ng mga palito.
  progress: "{n} sa {of} ang nalutas."
  solved: Nalutas
  card: "Kard {n}"
  all: Lahat ng kard
  place: "{n} sa {of}"
  previous: Naunang kard
  next: Susunod na kard
  table: Ang mga palito ng palaisipan
  wanted: Ang larawang bubuuin
  on_screen: Lutasin sa screen
  check: Suriin
  turn: Paikutin
  undo: Bawiin ang huling galaw
  reset: Magsimula ulit
  hint: Pahiwatig
  answer: Sagot
  unreadable: May mga palitong hindi bumubuo ng bilang o simbolo.
  tally:
    move: "Nailipat: {n} sa {of}"
    remove: "Naalis: {n} sa {of}"
    add: "Naidagdag: {n} sa {of}"
  how:
    move: Hilahin ang palito sa bago nitong puwesto. O pindutin ang palito, saka ang puwesto.
    remove: Para alisin ang palito, hilahin ito sa kahon. O pindutin ang palito, saka ang kahon.
    add: Hilahin ang palito mula sa kahon. O pindutin ang palito, saka ang puwesto.
    turn: Pindutin muna ang palitong paiikutin. Dapat ay may iba pa itong puwedeng ayos doon.
    keys: "Sa keyboard: pumili ng palito gamit ang mga arrow, Enter para iangat, mga arrow para ilipat, at Enter para ilapag."
  shown:
    one_way: Isa ito sa mga sagot. May mahahanap ka pa ba?
    the_way: Ganito ang paraan.
    equation: "{equation}. {way}"
    trick: "Kard na may lansi! Ang sagot ng may-akda: {answer}"
    trick_drawn: Kard na may lansi! Ito ang sagot ng may-akda.
  spoken:
    stick: "Palito: {where}"
    held: "Hawak mo: {where}"
    box: nasa kahon
    flat: "pahiga, {across} pakanan at {down} pababa"
    upright: "patayo, {across} pakanan at {down} pababa"
    rising: "pahilis pataas, {across} pakanan at {down} pababa"
    falling: "pahilis pababa, {across} pakanan at {down} pababa"
  practice:
    download: I-download para sa pagsasanay
    help: Isang file para sa mga mag-aaral. Hindi kailangan ng internet.
    saved: "Nasa mga download mo na ang {name}."
practice:
  needs_scripts: Buksan ang file na ito sa isang web browser, gaya ng Chrome, na naka-on ang JavaScript.
  right: Tama!
  fewer: Tama, at mas kaunti pa ang lipat mo kaysa sa hinihingi ng kard!
  wrong: Hindi pa iyan ang sagot. Subukan pa!
  too_many:
    one: "1 palito ang nailipat mo, pero {of} lang ang puwede."
    other: "{n} palito ang nailipat mo, pero {of} lang ang puwede."
  count:
    remove: {one: "Eksaktong 1 palito ang dapat mapunta sa kahon.", other: "Eksaktong {n} palito ang dapat mapunta sa kahon."}
    add: Dapat magamit ang lahat ng palito sa kahon.
  cut_short: Wala rito ang lahat ng sagot sa kard na ito, kaya hindi masusuri ang sa iyo. Itanong sa guro.
  unlisted: Hindi masusuri dito ang mga palitong nakahiwalay sa hugis. Maaaring tama ka. Itanong sa guro.
  trick: May lansi ang kard na ito, kaya tao lang ang makapagsusuri. Ihambing ang sa iyo sa sagot.
play:
  faulty:
    heading: May mga mali sa deck na ito
    mend: Ayusin muna ang mga ito sa Mga kard, saka bumalik dito.
  team: {heart: Puso, moon: Buwan, star: Bituin, triangle: Tatsulok, square: Parisukat, bolt: Kidlat}
  setup:
    about: Maglaro kasama ang buong klase gamit ang projector. Nase-save ang laro sa bawat galaw.
    heading: Bagong laro
    teams: Mga koponan
    team: "Pangalan ng koponan {n}"
    twice: "Dalawang koponan ang may pangalang “{name}”. Bigyan ng sariling pangalan ang bawat isa."
    rules: Tuntunin
    classic:
      name: Klasiko
      about: Salitan ang mga koponan, at may sariling kard ang bawat isa. Mahaba ang laro.
    together:
      name: Sabay-sabay
      about: Iisang kard ang sabay-sabay na sasagutin ng lahat. Walang naghihintay, at mas maikli ang laro.
    start: Simulan ang laro
  saved:
    heading: May larong hindi pa tapos
    resume: Ituloy ang laro
    look: Tingnan ang mga nanalo
    file: "Naka-save bilang {name}. May sariling file ang bawat bagong laro."
  board: Ang board
  round: "Ikot {n}"
  last_round: Huling ikot!
  at_start: Simula
  space: "Espasyo {n}"
  place: {1: Unang puwesto, 2: Ikalawang puwesto, 3: Ikatlong puwesto}
  everyone_rolls: Maghagis ng dado ang lahat.
  roll: Ihagis
  roll_all: Ihagis para sa lahat
  real_die: Totoong dado
  real_die_of: "Dado ni {name}"
  skip: Laktawan
  stake:
    card: {one: "Lutasin para umabante nang 1 hakbang.", other: "Lutasin para umabante nang {n} hakbang."}
    bell: "Lutasin para maghagis ulit. Kung hindi, {caption}."
  time_up: Tapos ang oras!
  solved: Nalutas
  failed: Hindi nalutas
  who_solved: Sino ang nakalutas?
  move_tokens: Igalaw ang mga pato
  undo: Bawiin
  pause: Ihinto sandali
  paused: Nakahinto
  go_on: Ituloy
  sound: Tunog
  full_screen: Buong screen
  leave: Umalis sa laro
  again: Maglaro ulit
  lesson:
    ring: Patapos na ang klase
    about: Tatapusin ang ikot na ito, at panalo ang pinakamalayong pato.
    "yes": Gawing huling ikot
    "no": Ituloy ang laro
  keys:
    heading: Mga key
    roll: Ihagis; laktawan ang paggalaw; ihinto habang may kard
    real_die: Ang bilang sa totoong dado
    judge: Nalutas, hindi nalutas
    together: "Sabay-sabay: markahan ang mga nakalutas, saka igalaw ang mga pato"
    help: Pahiwatig, sagot, lutasin sa screen
    table: "Sa screen: suriin, paikutin ang palito, bawiin ang galaw, magsimula ulit"
    pause: Ihinto sandali
    undo: Bawiin
    lesson: Patapos na ang klase
    screen: Tunog, buong screen
