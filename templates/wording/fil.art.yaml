board:
  title: Board
  tagline: Lutasin ang mga palaisipan at mauna sa dulo!
  start: DITO ANG SIMULA
  finish: DITO ANG DULO
  bell:
    start: BUMALIK SA SIMULA
    back:
      one: ATRAS NANG {n} HAKBANG
      other: ATRAS NANG {n} HAKBANG
    forward:
      one: ABANTE NANG {n} HAKBANG
      other: ABANTE NANG {n} HAKBANG
  label:
    plain: Espasyo {space}
    bell: "Espasyo {space}, may kampana: {caption}"
  reminder:
    in_turn:
      roll: Ihagis ang dado, saka sagutan ang isang kard.
      bell: Sa kampana, isa pang kard. Nalutas? Maghagis ulit. Kung hindi, sundin ang kampana.
    together:
      roll: Maghahagis ang lahat, saka sasagot sa iisang kard.
      bell: Nasa kampana? Kung nalutas mo ang kard, maghagis ulit. Kung hindi, sundin ito.
    solved: Nalutas sa oras? Umabante ayon sa dado.
    failed: {one: "Hindi nalutas? Umabante nang {n} hakbang.", other: "Hindi nalutas? Umabante nang {n} hakbang."}
  how_to_print:
    whole: I-print sa isang panig, sa aktuwal na laki.
    joined: I-print sa isang panig, sa aktuwal na laki. Nasa huling pahina kung paano pagdugtungin.
puzzle:
  allowed: "Puwede rito: {loopholes}."
  is_not: ay hindi
answers:
  heading: Susi sa pagwawasto
  note: Para sa hurado. Huwag ipakita sa mga manlalaro.
  how_to_print: Isang kopya para sa bawat hurado. Malinaw ito kahit itim at puti.
  legend:
    plain: hindi gagalawin
    taken: kunin ang palitong ito
    laid: maglagay ng palito rito
  hints: "Mga pahiwatig:"
  count: {one: "1 sagot.", other: "{n} sagot."}
  at_least: {one: "Hindi bababa sa 1 sagot.", other: "Hindi bababa sa {n} sagot."}
  authors_own: Sa may-akda ang sagot na ipinakita, at nasuri na ito.
  fewer:
    drawn: {one: "Tama rin ang {n} lipat lang, gaya nito:", other: "Tama rin ang {n} lipat lang, gaya nito:"}
    told: {one: "Kaya ito sa {n} lipat, at tama rin iyon.", other: "Kaya ito sa {n} lipat, at tama rin iyon."}
  images:
    one: "{n} sa mga iyon ay ito rin, inikot o binaligtad lang."
    other: "{n} sa mga iyon ay ito rin, inikot o binaligtad lang."
  others: "Tama\u00a0rin:"
  capped: {one: "{n} sa iba pa ang hindi iginuhit. Tama\u00a0rin:", other: "{n} sa iba pa ang hindi iginuhit. Tama\u00a0rin:"}
  remarks:
    equations: Sa halos lahat ng ekwasyon, maaaring guhitan ng mag-aaral ang = para maging “hindi katumbas”. Mali iyon maliban kung pinapayagan ng kard.
    loopholes: Sa unang {n} ekwasyon lang nakalista ang matatalino pero bawal na sagot. Para sa iba, mag-print ng susi ng mas kaunting kard.
    figures: Ang ×4 sa ilalim ng maliit na larawan ay 4 na sagot na gaya nito, inikot o binaligtad lang. Tama ang hugis na tumutupad sa kard, saanman ito nakapuwesto.
  not_proved: Kard na may lansi. Sagot ito ng may-akda, at hindi pa napatutunayan.
  unknown: Natigil ang paghahanap bago nakakita ng sagot.
  loopholes: "Matalino, pero bawal dito:"
  loophole: "{answer} ({rule})"
  source: "Pinagmulan: {source}"
worksheet:
  heading: Sagutang papel
  key: Susi sa sagutang papel
  name: Pangalan
  section: Pangkat
  date: Petsa
  version: "Bersiyon {n}"
  card: "Kard {n}."
  more: Maaaring may iba pang tamang sagot; tingnan ang susi sa pagwawasto.
  how_to_print:
    one: Kopyahin ang pahina 1 para sa mga mag-aaral. Susi mo ang natitira.
    other: Kopyahin ang pahina 1 hanggang {n} para sa mga mag-aaral. Susi mo ang natitira.
slides:
  heading: Mga slide
  puzzle: "Palaisipan {n}"
  answer_to: "Sagot: {title}"
  the_way: Ganito ang paraan.
  one_way: Ito ang isang paraan. May nakita ka bang iba?
  how_to_print: Hindi ito ipini-print. Ipakita nang buong screen.
pieces:
  heading: Mga gugupitin
  note: I-print o idikit sa makapal na papel.
  how_to_print: I-print sa isang panig, sa aktuwal na laki, sa makapal na papel kung mayroon.
  tokens:
    heading: Mga pato
    advice: Gupitin ang bawat isa. Idikit sa barya o tansan para hindi liparin.
  die:
    heading: Ang dado
    glue: idikit
    steps:
      cut: Gupitin sa buong guhit.
      fold: Itupi sa bawat putol-putol na guhit nang nasa labas ang mga tuldok.
      glue: Idikit ang mga pakpak sa loob. Huling isara ang 1 at ang 6.
  sticks:
    heading: Mga palitong papel
    advice: "Walang posporo? Gupitin ang {n} palitong ito. {length} mm ang haba ng bawat isa, at sapat ang mga ito sa alinmang kard."
  coin: Baryang papel, para sa mga kard na may barya.
mat:
  title: Mga sapin
  squares: Grid ng parisukat
  triangles: Grid ng tatsulok
  strip: Hanay ng ekwasyon
  for_sticks: Para sa palitong {length} mm.
  one_to_a_box: Isang digit o simbolo bawat kahon.
  end_to_end: Gupitin at pagdugtungin ang hanay.
  ruler: Hindi {n} cm? I-print nang 100%.
  how_to_print:
    each_table: I-print sa isang panig, sa aktuwal na laki, at sukatin ang ruler. Isang set bawat mesa.
    each_token: I-print sa isang panig, sa aktuwal na laki, at sukatin ang ruler. Isang set bawat pato.
rules:
  heading: Paano maglaro
  puzzles: Tuntunin sa palaisipan
  how_to_print:
    one_sheet: Isang papel, harap at likod, para sa bawat mesa.
    more: "Isang kopya bawat mesa. Para mabasa, hindi ito kasya sa isang papel na ganito kalaki: {n} pahina ito."
  aim: Lutasin ang mga palaisipan, umabante, at mauna sa dulo!
  players: "{fewest} hanggang {most} pato ang magkakarera sa {n} espasyo. 1 o {people} tao bawat pato."
  need:
    heading: Mga kailangan
    list: "Mga kailangan: {things}."
    board: board
    cards: {one: "{n} kard", other: "{n} kard"}
    tokens: mga pato
    die: dado
    in_turn: {sticks: "{sticks}", coin: barya}
    together: {sticks: "tig-{sticks}", coin: tig-isang barya}
    mats: mga sapin
    timer: orasan
    key: susi
  ready:
    heading: Maghanda
    tokens: Pumili ng pato. Iisa ang pato ng magkapareha, at magtutulungan sila.
    cards: Balasahin at itaob ang mga kard.
    in_turn: Ilagay sa gitna ang mga palito at sapin.
    together: Bigyan ang bawat pato ng sariling mga palito at sapin.
    judge: Pumili ng huradong hahawak ng orasan at ng susi sa pagwawasto.
  order:
    heading: Sino ang mauuna
    in_turn:
      first: Tig-isang hagis ang lahat. Mas mataas ang hagis, mas maunang tumira.
      second: Tabla? Maghahagis ulit ang mga tabla, una ang pinakamataas na tabla.
      start: Sa labas muna ng board ang pato. Ilagay ito sa simula sa una mong tira.
    together:
      first: Walang maghihintay ng tira. Kasali ang lahat sa bawat ikot!
      second: Kapag gagalaw na, isa-isa ang mga pato, paikot sa mesa.
      start: Ilagay ang pato sa simula sa una mong hagis.
  turn:
    titles: {roll: 1. Maghagis., card: 2. Sumagot., solved: 3. Nalutas?, failed: Hindi nalutas?}
    time:
      usual: {one: "May {n} segundo ka.", other: "May {n} segundo ka."}
      varies: {one: "May {n} segundo ka, o ang oras sa kard.", other: "May {n} segundo ka, o ang oras sa kard."}
    in_turn:
      heading: Kapag tira mo na
      roll: Tandaan ang bilang. Huwag munang gumalaw!
      card: Bumunot, ilatag ang mga palito, saka lutasin. {time}
      solved: Umabante ayon sa bilang na lumabas sa dado.
      failed: {one: "Umabante nang {n} hakbang lang.", other: "Umabante nang {n} hakbang lang."}
    together:
      heading: Sa bawat ikot
      roll: Maghahagis ang bawat pato. Tandaan ang bilang.
      card: Iisang kard, kani-kaniyang sapin. {time}
      solved: Umabante ayon sa bilang na lumabas sa dado.
      failed: {one: "Umabante nang {n} hakbang lang.", other: "Umabante nang {n} hakbang lang."}
    after: Puwedeng magsama ang mga pato sa isang espasyo. Kapag ubos na ang kard, balasahin ulit.
  bells:
    heading: Ang mga kampana
    in_turn:
      ring: Kapag tumapat sa kampana, sumagot ng isa pang kard.
      solved: Nalutas? Maghagis ulit at umabante nang walang bagong kard.
      failed: Hindi nalutas? Sundin ang kampana.
    together:
      ring: Kapag tumapat sa kampana, ang kard ng ikot na ito ang masusunod.
      solved: Nalutas mo ba? Maghagis ulit at umabante.
      failed: Hindi nalutas? Sundin ang kampana.
    chain: Kung sa kampana ka ulit mapunta, tutunog din iyon.
    no_chain: Isang kampana lang ang tutunog sa isang tira. Sa ikalawa, tumigil ka lang doon.
    circle: Napunta sa kampanang nasunod mo na sa ikot na ito? Tumigil doon.
    floor: Hanggang simula lang ang pag-atras.
  end:
    heading: Paano manalo
    finish:
      reach: Tapos ka na kapag umabot o lumampas sa dulo. Hindi kailangang eksakto.
      exact: Dapat eksakto ang tapat sa dulo. Kung sobra, huwag gumalaw. Tapos na ang tira mo.
      bounce: Dapat eksakto ang tapat sa dulo. Kung sobra, bilangin paatras ang sobra. Kasali pa rin ang kampanang matatapatan.
    places:
      1: Panalo ang unang makatapos, at tapos na ang laro. May ikalawa at ikatlong puwesto ba? Pagkasunduan bago magsimula.
      2: Panalo ang unang makatapos, at ikalawa ang susunod. Doon tapos ang laro, o kapag iisang pato na lang ang natitira.
      3: Una, ikalawa at ikatlo ang unang tatlong makatapos. Doon tapos ang laro, o kapag iisang pato na lang ang natitira.
    same_round: Sabay natapos sa isang ikot? Maghagis para sa puwesto. Una ang pinakamataas.
    lesson: Kung maunang matapos ang klase, tapusin ang ikot. Panalo ang pinakamalayong pato. Maghahagis ang mga tabla.
  moves:
    heading: Ang ipinagagawa ng kard
    move: {title: "Ilipat:", words: Kunin ang palito at ilagay sa dating bakante.}
    remove: {title: "Alisin:", words: Kunin ang palito. Hindi na ito ibabalik.}
    add: {title: "Idagdag:", words: Maglagay ng bagong palito mula sa reserba.}
    whole: Huwag baliin o pagpatungin nang pahaba ang mga palito.
    fewer: Eksaktong bilang ang aalisin o idaragdag. Ayos lang kung mas kaunti ang lipat!
    heads: Kahit saan nakaturo ang ulo ng palito.
    any_answer: Tama ang anumang sagot na tumutupad sa kard, kahit wala ito sa susi.
    trick: May sariling tuntunin ang kard na may lansi. Hurado ang magpapasiya.
  equations:
    heading: Mga ekwasyon
    shapes: Ganito dapat ang mga digit at simbolo.
    boxes: May sariling kahon ang bawat isa. Mananatiling digit ang digit, at simbolo ang simbolo.
    equal: Iisa ang = ng tamang ekwasyon, at walang bilang na gaya ng 07.
    times: Paghahati ang /. Gumawa lang ng × o / kung mayroon nito ang kard. Unahin ang mga ito bago ang + at −.
  roman:
    heading: Mga bilang Romano
    letters: Puwedeng baguhin o alisin ang titik o simbolo, o maglagay ng bago saanman sa hanay.
    usual: "Sundin ang karaniwang sulat: IV, hindi IIII. Nasa gitna ng dalawang bilang ang bawat simbolo."
  figures:
    heading: Mga hugis at larawan
    five: "5 parisukat:\n4 maliit, 1 malaki"
    stray: Mali ang may ligaw na palito
    sizes: Bilangin ang hugis anuman ang laki, maliban kung may sukat sa kard.
    loose: Dapat bahagi ng hugis ang bawat palito, maliban kung iba ang sabi ng kard.
    rectangles: Kabilang sa mga parihaba ang parisukat.
    area: Ang bakod ay isang saradong ikot na gamit ang lahat ng palito at hindi dumidikit sa sarili.
    anywhere: Puwedeng buuin ang sagot saanman sa grid.
    slanted: Kung pahilis ang larawan, ipihit ang sapin o sa mesa ito buuin.
    pictures: Hindi nagbabago ang hugis ng larawang inikot o binaligtad.
    half_steps: Kung puwede ang kalahating hakbang, maaaring magkrus o magtagpo sa gitna ang mga palito. Isang lipat ang pag-usog.
    coin: Hindi ginagalaw ang barya.
  loopholes:
    heading: Mga espesyal na tuntunin
    some: "May mga kard na mas maluwag, at nakasulat iyon sa kard:"
    few: {one: "Kard {cards}: {rule}.", other: "Mga kard {cards}: {rule}."}
    many: "Sa {n} kard: {rule}."
