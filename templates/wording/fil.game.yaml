game:
  happened:
    rolled: "Nakakuha si {player} ng {number}."
    tied: "Tabla sina {players}, kaya maghahagis sila ng dado."
    ordered: "Ang pagkakasunod-sunod: {players}."
    entered: "Pumuwesto si {player} sa simula."
    drew: "Bumunot si {player} ng kard."
    drew_for_all: "Isang kard ang binuksan para sa lahat."
    solved: "Nalutas ito ni {player}."
    failed: "Hindi ito nalutas ni {player}."
    moved: "Umabante si {player} mula {start} hanggang {end}."
    bounced: "Tumalbog si {player} sa dulo at napunta sa {end}."
    went_back: "Umatras si {player} mula {start} hanggang {end}."
    restarted: "Bumalik si {player} sa simula."
    held: "Lalampas si {player} sa dulo, kaya mananatili sa {start}."
    rang: "Napatunog ni {player} ang kampana sa {start}!"
    circled: "Nasunod na ni {player} ang kampanang ito, kaya mananatili sa {start}."
    finished: "Narating ni {player} ang dulo!"
    placed:
      1: "Kay {player} ang unang puwesto."
      2: "Kay {player} ang ikalawang puwesto."
      3: "Kay {player} ang ikatlong puwesto."
    last_round: "Tapos na ang oras: huling ikot na ito, at panalo ang pinakamalayong pato."
    ended: "Tapos na ang laro. Panalo si {player}!"
  heading:
    order: Pagkakasunod-sunod
    round: "Ikot {n}"
  prompt:
    order: "{player}, ihagis ang dado para sa pagkakasunod-sunod."
    roll: "{player}, ihagis ang dado."
    card: "{player}, lutasin ang kard."
    shared_card: "Lutasin ang kard, {players}."
    bell: "{player}, lutasin ang kard na ito o sundin ang kampana."
    bonus: "{player}, nalampasan mo ang kampana: maghagis ulit."
    tie: "{player}, ihagis ang dado para mabasag ang tabla."
    over: "Panalo si {player}!"
  refused:
    over: "Tapos na ang laro: nanalo na si {winner}."
    lesson_over: "Naitawag na ang huling ikot."
    stranger: "Hindi kasali si “{player}” sa larong ito."
    die: "Walang {number} sa dado."
    home: "Tapos na si {player}."
    turn_to_roll: "Hindi pa tira ni {player}. Hinihintay pang maghagis: {due}."
    turn_to_card: "Hindi pa tira ni {player}. Hinihintay pang sumagot sa kard: {due}."
    needs_roll: "Dapat munang maghagis si {player}; wala pa siyang kard."
    needs_card: "Dapat munang sumagot si {player} sa kard bago maghagis."
    nothing_to_undo: "Wala nang mababawi."
    no_card: "Walang nakabukas na kard."
  rule:
    over: "Wala nang tira kapag nakuha na ang huling puwesto."
    lesson_over: "Kapag tapos na ang klase, tatapusin ang ikot at panalo ang pinakamalayong pato."
    players: "Ang mga manlalaro ay sina {players}."
    die: "Ang hagis ay buong bilang mula 1 hanggang 6."
    order: "Tig-isang hagis ang lahat ayon sa listahan. Maghahagis ulit ang mga tabla, una ang pinakamataas."
    roll: "Salitan ang tira ayon sa pagkakasunod-sunod. Hagis muna, saka ang kard."
    card: "Pagkahagis, bubunot muna ng kard ang manlalaro bago ang lahat."
    bell: "Bubunot ng isa pang kard ang patong tumapat sa kampana."
    bonus: "Ang nakalutas sa kard ng kampana ay maghahagis ulit at aabante nang walang bagong kard."
    tie: "Maghahagis ang mga tabla sa isang puwesto, una ang pinakamataas na tabla."
    together_roll: "Tig-isang hagis muna ang lahat bago buksan ang kard."
    together_card: "Sasagot muna ang lahat sa kard bago gumalaw ang alinmang pato."
    together_bonus: "Ang nakalutas at tumapat sa kampana ay maghahagis ulit bago gumalaw ang susunod na pato."
  pace:
    assumed: "Ipinapalagay rito na {solving}; {timing}; at may dagdag na {n} segundo sa paghahanda ng bawat kard."
    alike: "nalulutas ang {share} ng mga kard"
    by_seat: "nalulutas ng mga manlalaro ang {shares} ng kani-kanilang kard"
    by_level: "nalulutas ang {shares} na kard"
    level: {easy: "{share} ng madali", medium: "{share} ng katamtaman", hard: "{share} ng mahirap"}
    own: "karaniwang {share} ng oras ang nagagamit sa kard na nalutas, at lahat ng oras sa hindi"
    shared: nauubos ang buong oras sa bawat kard
referee:
  new: "Nase-save ang larong ito sa {file} sa bawat galaw."
  resumed: "Itinutuloy ang laro sa {file}."
  saved: "Naka-save ang laro sa {file}. Para ituloy: cardforge play {file}"
  done: "Naka-save ang laro sa {file}. Para sa bagong laro, magbigay ng ibang file gamit ang --game."
  people: "{names}"
  off_board: wala pa sa board
  place: {1: unang puwesto, 2: ikalawang puwesto, 3: ikatlong puwesto}
  legend: "Mga kampana:  >4 abante nang 4   <7 atras nang 7   << balik sa simula"
  clock: {running: "{time} na lang", paused: "{time} na lang, nakahinto", out: "Ubos na ang oras!"}
  ask:
    roll: Enter para maghagis, o i-type ang lumabas sa dado. ? para sa tulong.
    card: "{player}: y nalutas, n hindi, h pahiwatig; o i-type ang sagot. ? para sa tulong."
    over: Enter para umalis; u para bawiin ang huling galaw.
  keys: |-
    Enter     ihagis ang dado ng laro
    1 ... 6   ang lumabas sa totoong dado; para sa ilang pato, 4 2 6
    y, n      nalutas ang kard, o hindi; para sa ilang pato, y n y
    8-4=4     suriin ang sagot na ito sa ekwasyon
    d         iguhit ang sagot sa hugis para masuri
    h         ang susunod na pahiwatig
    a         ipakita ang sagot
    p         ihinto o ituloy ang orasan
    b         ipakita ang board
    u         bawiin ang huling galaw
    bell      tapos na ang klase: huling ikot na ito
    q         umalis; mananatiling naka-save ang laro
  unknown: "Hindi magagamit dito ang “{typed}”. ? para sa tulong."
  too_many: "Sobra iyan sa {n} na hinihintay."
  draw: 'Iguhit ang sagot: + ang mga dulo, at -- | o --- / \ ang mga palito. Tapusin sa blangkong linya.'
  late: Pero ubos na ang oras. I-type ang y para tanggapin, o n.
  hint: "Pahiwatig {n}: {hint}"
  no_hint: Wala nang pahiwatig. I-type ang a para sa sagot.
  undone: "Binawi: {event}"
teacher:
  heading: Gabay ng guro
  note: "Para sa klaseng may {n} mag-aaral"
  how_to_print: Isang kopya, para sa iyo.
  groups:
    heading: Mga pangkat
    tables:
      one: "1 mesa na may {pupils} mag-aaral at {tokens} pato: {who}."
      other: "{n} mesa na may tig-{pupils} mag-aaral at tig-{tokens} pato: {who}."
    pairs: {one: 1 pares, other: "{n} pares"}
    singles: {one: 1 solong manlalaro, other: "{n} solong manlalaro"}
    judges: 1 hurado
    judge: Hawak ng hurado ang orasan at ang susi sa pagwawasto. Magpalit ng hurado sa bawat laro.
    no_judge: Ikaw ang hurado, at hawak mo ang orasan at ang susi sa pagwawasto.
  copies:
    heading: Mga kopya at gamit
    cards: {one: set ng kard (cards.pdf), other: set ng kard (cards.pdf)}
    board: {one: board (board.pdf), other: board (board.pdf)}
    rules: {one: kopya ng tuntunin (rules.pdf), other: kopya ng tuntunin (rules.pdf)}
    answers: {one: susi sa pagwawasto (answers.pdf), other: susi sa pagwawasto (answers.pdf)}
    pieces: {one: set ng pato at dado (pieces.pdf), other: set ng pato at dado (pieces.pdf)}
    mat: {one: set ng sapin (mat.pdf), other: set ng sapin (mat.pdf)}
    sticks: "palito, {n} sa bawat set ng sapin"
    timers: {one: orasan, other: "orasan, o isang orasang kita ng lahat"}
    paper_sticks:
      one: Walang palito? Gupitin ang mga palitong papel sa pieces.pdf.
      other: "Walang palito? Sapat ang mga palitong papel sa {n} kopya ng pieces.pdf."
  plan:
    heading: "Ang aralin: {n} minuto"
    before: Una
    prepare: Gupitin ang mga piyesa, buuin ang mga board, at maglagay ng isang set sa bawat mesa.
    gather: Pupunta ang mga mag-aaral sa kani-kanilang mesa.
    explain: Ipaliwanag ang tuntunin, at lutasin ang isang kard kasama ang buong klase.
    play: "Maglaro. {how}"
    in_turn: Habang sumasagot ang isa, sinusuri ito ng iba.
    together: Sabay-sabay na sasagot ang lahat sa bawat kard.
    last_round: Itawag ang huling ikot. Kung wala pang nakatapos, panalo ang pinakamalayong pato.
    finish: Itala ang mga nanalo, bilangin ang mga palito at magligpit.
  outlook:
    lead: Kasya ba sa oras?
    finishing:
      0: "Kung {solved} sa 10 kard ang nalulutas, bihira ang larong aabot sa dulo sa {minutes} minuto, kaya sa huling ikot malalaman ang panalo."
      one: "Kung {solved} sa 10 kard ang nalulutas, hindi bababa sa 1 sa 10 laro ang matatapos sa loob ng {minutes} minuto. Sa huling ikot matatapos ang iba."
      other: "Kung {solved} sa 10 kard ang nalulutas, hindi bababa sa {n} sa 10 laro ang matatapos sa loob ng {minutes} minuto. Sa huling ikot matatapos ang iba."
    fit: "Para sa board na kasya sa oras, gamitin ang {options}."
  notes: Mga tala
  scores:
    heading: Talaan ng iskor
    spaces: Isulat ang espasyong narating ng bawat pato, at kung sino ang nanalo.
    winners: Isulat kung sino ang nanalo sa bawat mesa.
    table: Mesa
    winner: Nanalo
report:
  heading: Gaano katagal ang laro?
  note:
    in_turn: "{players} pato na salitan, {spaces} espasyo"
    together: "{players} pato na sabay-sabay, {spaces} espasyo"
  headline:
    median: minuto para matapos ang kalahati ng mga laro
    p90: minuto para matapos ang 9 sa 10 laro
    in_time: {one: ng mga laro ang tapos sa loob ng 1 minuto, other: "ng mga laro ang tapos sa loob ng {n} minuto"}
    cards: kard para walang ulit sa 9 sa 10 laro
  lengths:
    heading: Tagal ng laro
    about: Ang bahagdan ng mga larong natatapos sa bawat oras, sa minuto.
  landings:
    heading: Pagtapat sa bawat espasyo
    about: Ilang beses karaniwang may tumatapat dito sa isang laro. Mga kampana ang matitingkad na bar.
  seats:
    heading: Unang puwesto
    about: Ang bahagdan ng mga larong naipapanalo ng bawat isa, ayon sa pagkakasunod-sunod.
    seat: "Blg. {n}: {share}"
  basis: "{assumed} {method}"
  method:
    exact: Sa mga palagay na iyon, eksakto ang mga oras.
    seeded: "Mula sa mga kunwaring laro ang mga oras, humigit-kumulang {error} minuto."
    rough: Napakahaba ng laro kaya tantiya lamang ang mga oras.
