# Filipino. It is model-written, and no native speaker has read it yet. The keys are those of en.yaml.

common:
  name: Filipino
  list: "{most} at {last}"
  level: {easy: Madali, medium: Katamtaman, hard: Mahirap}
  sticks: {one: "{n} palito", other: "{n} palito"}
  seconds: {one: "{n} segundo", other: "{n} segundo"}
  minutes: {one: "{n} minuto", other: "{n} minuto"}
  page: "Pahina {page} ng {pages}"

moves:
  action:
    move: {one: Maglipat ng 1 palito, other: "Maglipat ng {n} palito"}
    remove: {one: Mag-alis ng 1 palito, other: "Mag-alis ng {n} palito"}
    add: {one: Magdagdag ng 1 palito, other: "Magdagdag ng {n} palito"}
    and_remove: "{first} at mag-alis ng {n}"
    and_add: "{first} at magdagdag ng {n}"
  right:
    plain: Tama iyan.
    fewer:
      0: Tama na iyan kahit walang inilipat na palito.
      one: Tama iyan, at sa 1 lipat lang.
      other: Tama iyan, at sa {n} lipat lang.
  wrong:
    count:
      one: May 1 palito iyan, pero {want} dapat ang nasa sagot.
      other: May {n} palito iyan, pero {want} dapat ang nasa sagot.
    too_many: "{n} lipat ang kailangan diyan, pero {want} lang ang puwede sa kard."
    too_few:
      0: Walang inilipat na palito riyan, pero {want} ang hinihingi ng kard.
      one: 1 lipat lang iyan, pero {want} ang hinihingi ng kard.
      other: "{n} lipat lang iyan, pero {want} ang hinihingi ng kard."
    moved:
      one: May 1 palitong inilipat, pero bawal maglipat sa kard na ito.
      other: May {n} palitong inilipat, pero bawal maglipat sa kard na ito.

equation:
  task:
    make_true: "{action} para maging tama ang ekwasyon."
    largest: "{action} para mabuo ang pinakamalaking bilang."
    smallest: "{action} para mabuo ang pinakamaliit na bilang."
  wrong:
    unequal: "{left} ang isang panig, pero {right} ang kabila."
    equal: Parehong {value} ang dalawang panig, kaya magkatumbas pala sila.
    zero_division: Hindi puwedeng mag-divide sa sero.
    leading_zero: Hindi puwedeng magsimula sa sero ang bilang, gaya ng {number}.
    numeral: Ang {number} ay hindi bilang Romano na puwede sa kard na ito.
    no_equals: Kailangan ng equals sign sa sagot.
    many_equals: Isang equals sign lang ang puwede sa sagot.
    times_divide: Walang times o divide sign ang kard na ito, kaya bawal din iyon sa sagot.
    stray_sign: Dapat nasa pagitan ng dalawang bilang ang bawat simbolo.
    cells: May sariling puwesto ang bawat digit at simbolo. Walang madadagdag o mawawala, at mananatiling digit ang digit.
    loophole: "Magaling, pero bawal iyan sa kard na ito: {rule}."
    not_digits: Mga digit ang gamit sa kard na ito, kaya ganoon din dapat ang sagot.
    not_roman: Bilang Romano ang gamit sa kard na ito, kaya ganoon din dapat ang sagot.
    not_a_number: Isang bilang lang ang sagot, at walang simbolo.
    not_largest: May mabubuo pang mas malaking bilang.
    not_smallest: May mabubuo pang mas maliit na bilang.

loophole:
  leading-minus: minus sa unahan
  new-one: dagdag na 1
  no-tails: 6 o 9 na walang buntot
  sign-digit: simbolong ginawang digit, o kabaligtaran
  times-divide: bagong × o /
  chain: higit sa isang =
  roman-cdm: mga titik na C, D at M
  not-equal: simbolong “hindi katumbas”

trick_card:
  task: May lansi ito. Mag-isip nang kakaiba!
  not_judged: Kard ito na may lansi. Ihambing ang sagot sa nasa susi sa pagwawasto.

hints:
  look: Tingnan ang {where}.
  take: Kunin ang {sticks}.
  make: {one: "Maglagay ng 1 palito para {changes}.", other: "Maglagay ng {n} palito para {changes}."}
  take_from: {one: "Kumuha ng 1 palito sa {where}.", other: "Kumuha ng {n} palito sa {where}."}
  lay_at: {one: "Maglagay ng 1 palito sa {where}.", other: "Maglagay ng {n} palito sa {where}."}
  part:
    top_left: kaliwang itaas
    top: itaas
    top_right: kanang itaas
    left: kaliwa
    middle: gitna
    right: kanan
    bottom_left: kaliwang ibaba
    bottom: ibaba
    bottom_right: kanang ibaba
  side: {left: kaliwang panig, right: kanang panig}
  the: "{symbol}"
  nth:
    1: unang {symbol}
    2: ikalawang {symbol}
    3: ikatlong {symbol}
    4: ikaapat na {symbol}
    5: ikalimang {symbol}
    other: "{symbol} na ika-{n} mula sa kaliwa"
  within: "{symbol} sa {number}"
  a_sign:
    minus: minus sign
    plus: plus sign
    equals: equals sign
    times: times sign
    divide: divide sign
    not_equal: simbolong “hindi katumbas”
  sign:
    minus: minus sign
    plus: plus sign
    equals: equals sign
    times: times sign
    divide: divide sign
    not_equal: simbolong “hindi katumbas”
  strokes_of: {one: "palito ng {symbol} na {strokes}", other: "mga palito ng {symbol} na {strokes}"}
  stroke:
    top: nasa itaas
    upper_left: nasa kaliwang itaas
    upper_right: nasa kanang itaas
    middle: nasa gitna
    lower_left: nasa kaliwang ibaba
    lower_right: nasa kanang ibaba
    bottom: nasa ibaba
    right: nasa kanan
    level: pahiga
    upright: patayo
    rising: pahilis pataas
    falling: pahilis pababa
  turn_into: gawing {new} ang {old}
  new_after: bumuo ng {new} pagkatapos ng {old}
  new_in_front: bumuo ng {new} sa unahan

figure:
  task:
    make: para makabuo ng
    leave: para may matirang
    all_sizes: "{action} {verb} eksaktong {shapes}. Kasama ang lahat ng laki. {spare}"
    equal: "{action} {verb} eksaktong {shapes} na magkakasinlaki. {spare}"
    sized: "{action} {verb} eksaktong {shapes}. Hindi kasama ang ibang laki. {spare}"
    none: "{action} para walang matirang {many}, anuman ang laki."
    none_sized: "{action} para walang matirang {many}."
    tidy: Walang sobrang palito.
    loose: Puwedeng may sobrang palito.
    half_steps: "{task} Puwedeng magkrus at umusog nang kalahati ang palito."
  sized: {one: "{shapes} na tig-1 palito ang gilid", other: "{shapes} na tig-{n} palito ang gilid"}
  half_sized: "{shapes} na kalahating palito ang gilid"
  squares:
    count: {one: 1 parisukat, other: "{n} parisukat"}
    single: parisukat
    many: parisukat
  triangles:
    count: {one: 1 tatsulok, other: "{n} tatsulok"}
    single: tatsulok
    many: tatsulok
  rhombuses:
    count: {one: 1 rombus (hugis-diyamante), other: "{n} rombus (hugis-diyamante)"}
    single: rombus
    many: rombus
  rectangles:
    count: {one: 1 parihaba (puwede ang parisukat), other: "{n} parihaba (pati mga parisukat)"}
    single: parihaba
    many: parihaba
  turn:
    half: "{action} para umikot nang kalahati ang larawan at humarap sa kabila."
    quarter: "{action} para umikot ang larawan nang sangkapat na ikot pakanan."
    quarter_back: "{action} para umikot ang larawan nang sangkapat na ikot pakaliwa."
    clockwise: "{action} para umikot ang larawan nang {degrees}° pakanan."
    back: "{action} para umikot ang larawan nang {degrees}° pakaliwa."
    whole: "{action} para mabuo ulit ang larawan nang hindi nag-iiba ang harap."
    any: "{action} para umikot ang larawan at humarap sa ibang direksiyon."
  mirror:
    left-right: "{action} para magpalit ang kaliwa at kanan ng larawan, gaya sa salamin."
    top-bottom: "{action} para magpalit ang itaas at ibaba ng larawan, gaya ng repleksiyon sa tubig."
  shape:
    same: "{action} para mabuo ulit ang larawan. Puwede itong nakaikot o nakabaligtad."
    same_coin: "{action} para mabuo ulit ang larawan nang nasa labas ang barya. Puwede itong nakaikot o nakabaligtad. Huwag galawin ang barya."
    shown: "{action} para mabuo ang maliit na larawan. Puwede itong nakaikot o nakabaligtad."
    shown_coin: "{action} para mabuo ang maliit na larawan nang nasa labas ang barya. Puwede itong nakaikot o nakabaligtad. Huwag galawin ang barya."
  area:
    task: "{action} para makabuo ng isang saradong bakod na kasinlawak ng eksaktong {cells} ang loob. Walang sobrang palito."
    square: {one: 1 maliit na parisukat, other: "{n} maliliit na parisukat"}
    triangle: {one: 1 maliit na tatsulok, other: "{n} maliliit na tatsulok"}
  wrong:
    overlap: May palitong nakapatong nang pahaba sa iba.
    off_grid: May mga palitong wala sa guhit ng grid.
    shapes: "May {shapes} diyan, hindi {want}."
    shapes_of_all_sizes: "May {shapes} diyan, hindi {want}. Kasama sa bilang ang malalaki."
    unequal: "Hindi magkakasinlaki ang mga {many}."
    spare: {one: "May isang palitong hindi bahagi ng anumang {shape}.", other: "May {n} palitong hindi bahagi ng anumang {shape}."}
    jutting:
      one: "May isang palito, o kalahati nito, na hindi bahagi ng anumang {shape}."
      other: "May {n} palito, o kalahati ng mga ito, na hindi bahagi ng anumang {shape}."
    other_figure: Hindi iyan ang larawang hinihingi ng kard.
    unturned: Hindi pa nag-iiba ang harap ng larawan.
    facing: Tama ang larawan, pero mali ang harap nito.
    mirrored: Nabaligtad ang larawan na parang sa salamin, hindi naikot.
    coin: Wala pa sa labas ng larawan ang barya.
    no_fence: Dapat bumuo ang mga palito ng iisang saradong bakod na hindi dumidikit sa sarili nito.
    area: "Kasinlawak ng {cells} ang loob ng bakod, hindi {want}."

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

tiles:
  heading: Paano pagdugtungin ang mga papel
  first: Magsimula sa papel na ito. Huwag itong gupitin.
  lay_over: Gupitin sa putol-putol na guhit at ipatong sa {others} nang magtapat ang mga diyamante.
  steps:
    lay_out: Ilatag ang {n} papel gaya ng nasa mapa. Kapag nabuo, {width} × {height} cm ang laki nito.
    cut: Gupitin ang bawat papel sa putol-putol na guhit sa kaliwa at itaas. Walang gugupitin sa A1.
    join: Ipatong ang ginupit na gilid sa katabi nito nang magtapat ang mga diyamante, saka idikit.
    fold: Lagyan ng tape ang mga dugtungan sa likod, at doon ito itupi kapag itatabi na.

cards:
  heading: Mga kard
  kind: PALAISIPAN
  untitled: Kaya mo ba ito?
  seconds: "{n} seg"
  sticks_and_more: "{n}+{more} palito"
  answer: Sagot sa {n}
  marked: Nasa bagong puwesto ang madidilim na palito.
  other_answers: Maaaring may iba pang tamang sagot.
  fronts: Harap
  backs: Likod
  sheet: "{side} {sheet}/{sheets}"
  pages: {one: "pahina {first}", other: "pahina {first}–{last}"}
  edge: {long: mahabang gilid, short: maikling gilid}
  how_to_print:
    hand:
      one: I-print ang {fronts}. Baligtarin ang papel sa {edge}, ipasok muli, at i-print ang {backs}.
      other: I-print ang {fronts}. Baligtarin sa {edge}, unahing ipasok ang unang papel, at i-print ang {backs}.
    hand-reversed:
      one: I-print ang {fronts}. Baligtarin ang papel sa {edge}, ipasok muli, at i-print ang {backs}.
      other: I-print ang {fronts}. Baligtarin sa {edge}, unahing ipasok ang huling papel, at i-print ang {backs}.
    duplex: I-print nang harap at likod, binabaligtad sa {edge}. Gupitin sa pagitan ng mga krus.
    fold: I-print sa isang panig. Itupi sa putol-putol na guhit nang nasa labas ang limbag, idikit, saka gupitin.
    none: I-print sa isang panig. Gupitin sa pagitan ng mga krus.

outputs:
  combined: Ang buong kit sa iisang file, may mga bookmark. I-print ang bawat bahagi ayon sa mga pahina nito.
  board_svg: Ang buong board, para sa browser o vector editor.
  poster: "Para sa palimbagan: isang pahinang {width} × {height} cm."
  picture: Para sa screen, mensahe o dokumento.
  tabletop: "Sa Tabletop Simulator, custom deck: width {columns}, height {rows}, number {n}, Back is Hidden."
  tabletop_back: Ang likod ng custom deck na iyon.
  tabletop_backs: Ang mga likod ng custom deck na iyon. Lagyan ng tsek ang Unique Backs.
  fitted: Ang deck na may ganitong board. Ito ang ibigay sa play at simulate.

calibration:
  heading: Pagsubok sa printer
  how_to_print: I-print nang 100% sa harap at likod ng iisang papel, gaya ng gagawin mo sa mga kard.
  across: X
  down: Y
  scale:
    heading: Sukat
    text: >-
      Sukatin ito gamit ang tunay na ruler. Dapat ay 100 mm ang haba. Kung hindi, piliin ang “Actual size” o
      “100%” at i-print muli. Kung mali pa rin, itala ang haba: kung 98.5 mm, ito ay --scale 98.5
  margin:
    heading: Mga gilid
    text: >-
      May itim na guhit sa paligid ng pahinang ito. Kung wala ang nasa ibaba, itala ang --margin inkjet
      at kung ibang gilid ang wala, subukan ang mas malapad, gaya ng --margin 10
  turn:
    heading: Ang kabilang panig
    text: >-
      I-print ang pahina 2 sa likod ng papel na ito. Kung hindi ito kaya ng printer nang kusa, baligtarin ang
      papel at ipasok muli. Tandaan kung paano mo ito binaligtad, at ganoon lagi ang gawin.
  flip:
    heading: Pagbaligtad
    text: Hawakan nang patayo ang harap at buklatin na parang pahina ng aklat. Aling linya sa ibaba ang hindi baligtad?
    long: "Kung ito: --flip long"
    short: "Kung ito: --flip short"
  offset:
    heading: Pagkakalihis
    text: >-
      Itapat sa liwanag ang panig na ito, nasa itaas ang pamagat. Maaaninag ang krus sa harap. Basahin kung saan
      ito tumatama sa X at sa Y, sa milimetro: kung X 1.5 at Y −2, itala ang --offset 1.5,-2

      Kung nasa maliit na bilog ang krus, tama na ang iyong mga setting.
  keep:
    heading: Itabi ang mga nakuha
    text: |-
      Ibigay nang minsan sa Cardforge ang mga itinala mo, at gagamitin na ang mga ito sa bawat build. Halimbawa:
      cardforge calibrate --flip long --offset 1.5,-2 --save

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

studio:
  tab: {cards: Kard, board: Board, print: I-print, play: Maglaro, solve: Lutasin}
  language: Wika ng pahinang ito
  cards_language: {still: "Nasa wikang {language} pa ang mga kard.", too: Palitan din}
  close: Isara
  cancel: Kanselahin
  ok: OK
  save: I-save
  undo: Bawiin
  redo: Ulitin
  did: {undo: Nabawi na., redo: Naulit na.}
  less: "{what}: bawasan"
  more: "{what}: dagdagan"
  more_choices: Iba pang pagpipilian
  card_n: Kard {n}
  cards_n: {one: "1 kard", other: "{n} kard"}
  refused: Hindi ito natuloy
  failed: May nangyaring mali. Tingnan ang window kung saan mo binuksan ang studio.
  offline: Huminto ang studio. Buksan itong muli at magpapatuloy ang pahinang ito.
  changed_outside: "Binago ang {name} sa ibang programa."
  clash:
    title: Nabago sa dalawang lugar
    deck: "Kababago lang ng ibang programa sa {name}, kaya walang na-save. Tingnan muna ang deck, saka subukan ulit."
    card: "Habang gumagawa ka, binago o inalis ng ibang programa ang kard na ito sa {name}. Alin ang itatago mo?"
    theirs: Nasa file
    mine: Sa iyo
    keep_theirs: Itapon ang akin
    keep_mine: Itago ang akin
    keep_both: Itago pareho
  copy:
    offer:
      bundled: Kasama ng Cardforge ang deck na ito. I-print at laruin na, o gumawa ng kopya para mabago mo.
      spreadsheet: Spreadsheet ang deck na ito. I-print at laruin na, o gumawa ng kopya para mabago mo rito.
    why:
      bundled: Hindi ginagalaw ang mga deck na kasama ng Cardforge. Sa sarili mong kopya mapupunta ang mga babaguhin mo.
      spreadsheet: Hindi gagalawin ang spreadsheet mo. Sa isang kopya mapupunta ang mga babaguhin mo.
    make: Gumawa ng sariling kopya
    name: Pangalan ng kopya
    where: Itatago ito sa {folder}
    confirm: Gawin ang kopya
    made: Ang {name} na ang ginagawa mo ngayon.
    open: Buksan ang {name}
  problems:
    errors: {one: "May 1 dapat ayusin.", other: "May {n} dapat ayusin."}
    warnings: {one: "May 1 mabuting tingnan.", other: "May {n} mabuting tingnan."}
    blocking: Hangga’t hindi naaayos, hindi maipi-print o malalaro ang deck.
    harmless: Maipi-print at malalaro pa rin ang deck.
    line: "{file}, linya {line}"
    more: At {n} pa.
  deck:
    settings: Pamagat at wika
    title: Pamagat ng laro
    language: Wika ng mga kard
  wall:
    new: Bagong kard
    empty: Wala pang kard. Gumawa ng bago, o kumuha sa mga yari na.
    no_match: Walang tumugmang kard.
    search: Maghanap ng kard
    every_level: Lahat ng antas
    count: {easy: "{n} madali", medium: "{n} katamtaman", hard: "{n} mahirap"}
    saved_in: naka-save sa {name}
    no_picture: Buksan para makita kung ano ang mali.
    error: Dapat ayusin
    warning: Tingnan muna
    tool:
      move: Ilipat ang kard {n}
      copy: Kopyahin ang kard {n}
      more: Sampu pang tulad ng kard {n}
      remove: Burahin ang kard {n}
    did:
      copy: Nakopya ang kard {n}.
      delete: Nabura ang kard {n}.
      move: Kard {to} na ngayon ang dating kard {n}.
    place: Bagong puwesto
    drag: Puwede ring hilahin ang kard, o pindutin ang Shift kasabay ng ← o →.
    to_front: Sa unahan
    to_end: Sa dulo
    move: Ilipat
  shelf:
    open: Mga yaring kard
    title: Kumuha ng mga yaring kard
    deck: Mula sa deck na
  more_like:
    title: Iba pang tulad ng kard {n}
    help: Bago ang mga ito, at napatunayan ang bawat isa. Alisin ang tsek ng ayaw mo.
    again: Magpakita ng iba
  pick:
    add: {0: Idagdag, one: Idagdag ang 1 kard, other: "Idagdag ang {n} kard"}
    added: {one: Naidagdag ang 1 kard., other: "Naidagdag ang {n} kard."}
    all: Lahat o wala
    have: Nasa deck mo na
    none: Walang nakitang bagong kard na ganito.
    waiting: Naghahanap ng mga kard…
  editor:
    back: Bumalik sa mga kard
    save: I-save ang kard
    saved: Naka-save na ang kard {n} sa {name}.
    borrowed: Galing sa {name} ang kard na ito. Kapag nag-save ka, madaragdag ang kopya nito sa deck mo.
    slips: "May maling baybay o nadoble sa file ({keys}). Suriin ang kard dito, at i-save para maayos iyon."
    start: 1. Ilatag ang mga palito
    kind: {title: Uri ng palaisipan, equation: Ekwasyon, square: Parisukat, triangle: Tatsulok}
    equation: Ekwasyon
    equation_help: Mag-type ng maling ekwasyon, sa mga digit (6+4=4) o sa bilang Romano (XI-V=IV).
    words: 3. Dagdagan ng sariling estilo
    title: Pamagat
    translated: "{what}, sa {language}"
    hint: Pahiwatig
    hint_help: Para sa susi sa pagwawasto. Kung wala, igagawa ka ng mga pahiwatig.
    level: Antas
    estimated: Tantiyahin para sa akin
    seconds: Takdang oras
    usual_time: Karaniwan ({n} segundo)
    text: Panuto sa sarili mong salita
    text_help: Ito ang ipi-print sa halip na ang karaniwang panuto.
    source: Pinagmulan
    trick: Sagot na may lansi
    trick_help: Para lang sa bugtong o laro ng salita. Ipi-print sa susi ang sagot mo, pero hindi ito patutunayan.
    tilt: Ikiling ang larawan (digri)
    allow: Payagan din
    kept: Nasa kard din ito, at hindi gagalawin
    remove_key: Alisin ang {key}
    not_ready: Hindi pa ito buong kard
    faulty: I-save ang kard na hindi gumagana?
    faulty_help: Hindi maipi-print o malalaro ang deck hangga’t hindi naaayos o nabubura ang kard na ito.
    old_words:
      title: Tama pa ba ang mga ito?
      help: Isinulat ang mga ito para sa dating kard, at ipi-print nang ganito mismo. Kung aalisin, ang karaniwang pananalita ang ipi-print.
      keep: Panatilihin
      drop: Alisin
    save_anyway: I-save pa rin
    unsaved: Aalis nang hindi nagse-save?
    unsaved_help: Mawawala ang mga binago mo sa kard na ito.
    discard: Umalis
    stay: Ituloy ang paggawa
  grid:
    start: Ang mga palito sa simula
    goal: Ang larawang bubuuin
    help: Mag-click o humila para maglagay ng palito, at ulitin para alisin. Gumagana rin ang mga arrow at Space.
    flat: Hanay {row}, puwesto {n}, palitong pahiga
    upright: Hanay {row}, puwesto {n}, palitong patayo
    rising: Hanay {row}, puwesto {n}, palitong paakyat
    falling: Hanay {row}, puwesto {n}, palitong pababa
    coin_at: Hanay {row}, puwesto {n}, barya
    tool: {title: Ang inilalagay ng click, sticks: Palito, coin: Barya}
    enlarge: Palawakin
    clear: Linisin
    too_large: Masyadong malaki ang hugis para iguhit dito. Hindi ito gagalawin.
  task:
    title: 2. Ibigay ang gawain
    move: Ilipat
    remove: Alisin
    add: Idagdag
    goal: Layunin
    which: Paraan
    half_steps: Puwedeng umusog nang kalahati at magkrus ang mga palito
  goal:
    none: Itama ang ekwasyon
    number: {name: Bumuo ng sukdulang bilang, value: Alin, largest: Pinakamalaki, smallest: Pinakamaliit}
    squares: {name: Bumuo ng mga parisukat, value: Ilan}
    triangles: {name: Bumuo ng mga tatsulok, value: Ilan}
    rectangles: {name: Bumuo ng mga parihaba, value: Ilan}
    rhombuses: {name: Bumuo ng mga rombus, value: Ilan}
    area: {name: Bakuran ang isang lawak, value: Ilang kahon}
    turn: {name: Ikutin ang hugis, value: Digri, own: Sa isang anggulo, any: Kahit paano}
    mirror: {name: Isalamin ang hugis, value: Paano, left-right: Kaliwa’t kanan, top-bottom: Itaas at ibaba}
    shape: {name: Bumuo ng larawan, value: Alin, own: Iguguhit ko, same: Iyon ding hugis}
  option:
    equal: {name: Magkakasinlaki ang lahat}
    size: {name: Isang laki lang ang bibilangin, value: Palito sa bawat gilid}
    loose: {name: Puwedeng may sobrang palito (kapag nag-aalis)}
    coin: {name: Dapat mapunta sa labas ang barya}
  suggest:
    title: Mga gawaing bagay sa mga palitong ito
    none: Walang nakitang gawain para sa mga palitong ito. Baguhin ang mga ito, o gumawa ng sarili.
  proof:
    title: Ang kard at ang patunay nito
    picture: Ang kard kapag na-print
    empty_title: Dito lalabas ang kard mo
    empty: Mag-type ng ekwasyon o maglatag ng mga palito.
    no_picture: Iguhit sa ikalawang grid ang larawang bubuuin.
    check_words: Tiyaking akma pa rin sa kard na ito ang sarili mong panuto, pahiwatig at mga salin.
    not_yet: Hindi pa buong kard
    faulty: May dapat ayusin
    proved: Napatunayang malulutas
    count: {one: 1 sagot, other: "{n} sagot"}
    at_least: {one: Hindi bababa sa 1 sagot, other: "Hindi bababa sa {n} sagot"}
    none: {title: Walang sagot, help: "Hindi ito magagawa nang eksakto sa hinihingi. Baguhin ang mga palito o ang gawain."}
    unknown: {title: Napakahirap patunayan, help: Natigil ang paghahanap bago nakakita ng sagot. Bawasan ang palito o ang lipat.}
    solved: {title: Lutas na agad, help: Tupad na ang layunin kahit walang galawing palito.}
    fewer:
      title: {one: Kaya ito sa 1 lipat, other: "Kaya ito sa {n} lipat"}
      help: Ganoon karami ang hingin, o baguhin ang palaisipan.
    twin: {title: "Kapareho ng kard {n}", help: "Malulutas ito, pero nasa deck mo na."}
    trick: {title: Kard na may lansi, help: "Hindi ito napatunayan. Ipi-print sa susi ang sagot mo, at sasabihin iyon."}
    estimate: (tantiya)
    own_level: (pinili mo)
    answers: Mga sagot
    answer_n: Sagot {n}
    choose: I-click ang gusto mong mauna sa susi sa pagwawasto.
    leads: Una sa susi sa pagwawasto
  board:
    title: Ang board
    help: I-click ang espasyo para lagyan ng kampana, o ang kampana para baguhin. Kusang nase-save ang mga pagbabago.
    spaces: Mga espasyo
    add_bell: Magdagdag ng kampana
    classic: Gamitin ang klasiko
    restored: Klasikong board na ulit ito.
    fitted: Para sa {n} minutong laro. Kusa itong iikli kapag pinatagal ng mga bagong kard o tuntunin ang laro.
  bell:
    title: Espasyo {space}
    help: Kukuha ng isa pang kard ang patong tumapat sa kampana. Kapag hindi iyon nalutas, susundin nito ang kampana.
    space: Sa espasyo
    kind: Utos ng kampana
    kinds: {back: Umatras, forward: Umabante, start: Bumalik sa simula}
    steps: Ilang hakbang
    remove: Alisin ang kampana
  lesson:
    title: Gaano katagal ang laro?
    about: {one: Mga 1 minuto, other: "Mga {n} minuto"}
    bell: tapos ng klase
    fits: Kasya ito sa klase mo.
    too_long: Baka lumampas ito sa klase mo.
    long: 9 sa 10 laro ang natatapos sa loob ng {n} minuto.
    repeats: Mga {n} kard ang nagagamit sa isang laro at {have} ang mayroon ka, kaya may mauulit.
    try_together: Iakma ang board sa klase mo, o lagyan ng tsek ang “Sabay-sabay ang lahat” sa Mga tuntunin.
    endless: Baka hindi matapos ang laro sa board na ito. Maglipat o mag-alis ng kampana.
    minutes: Minuto ng laro
    minutes_help: Magtira ng limang minuto ng klase para sa paghahanda at pagliligpit.
    players: Mga pato
    rate: Kard na nalulutas ng mga mag-aaral
    in_ten: "{n} sa 10"
    fit: Iakma sa klase ko
    fitted: {one: "May {spaces} espasyo at 1 kampana na ang board.", other: "May {spaces} espasyo at {n} kampana na ang board."}
  rules:
    title: Mga tuntunin
    together: Sabay-sabay ang lahat
    together_help: Iisang kard ang sabay-sabay na sasagutan. Mas maikli ang laro, at walang naghihintay.
    chain: Puwedeng magsunod-sunod ang kampana
    chain_help: Kung hindi, isang kampana lang ang tutunog sa bawat tira.
    seconds: Segundo sa bawat kard
    places: Mga panalo
    finish: Hagis na lampas sa dulo
    finishes: {reach: Aabot sa dulo, exact: Hindi igagalaw, bounce: Tatalbog pabalik}
  print:
    title: I-print ang kit
    kit: I-download ang buong kit
    download: I-download ang PDF
    downloaded: "Nasa downloads mo na ang {name}. I-print sa aktuwal na laki (100%)."
    cannot: Hindi pa ito maipi-print.
    preview: Ang mga pahina
    pages: {one: 1 pahina, other: "{n} pahina"}
    more_pages: Ipakita ang iba pang pahina
    left: Naunang pahina
    right: Susunod na pahina
    choices: Ang printer mo
    automatic: Awtomatiko
    language: Wika
    large_print: Malalaking titik
    answers_on_back: Sagot sa likod ng kard
    school: Pangalan ng paaralan
    class_size: Mag-aaral sa klase
    paper:
      title: Papel
      a4: A4
      letter: Short bond (Letter)
      long: Long bond (8.5 × 13 in)
      legal: Legal (8.5 × 14 in)
      a3: A3
      a5: A5
    backs:
      title: Likod ng mga kard
      hand: Ako ang magbabaligtad
      hand-reversed: Mano-mano, una ang huling papel
      duplex: Dalawang panig ang printer
      fold: Itupi at idikit
      none: Walang likod
    theme: {title: Tinta, colour: Buong kulay, ink-saver: Tipid sa tinta, black-and-white: Itim at puti}
    flip: {title: Binabaligtad ang papel sa, long: Mahabang gilid, short: Maikling gilid}
    margin: {title: Palugit, normal: Karaniwan, inkjet: Mas malapad sa ibaba (inkjet)}
    card_size: {title: Laki ng mga kard, poker: Poker, bridge: Bridge, tarot: Tarot, index: Index card, large: Malaki}
    sticks: {title: Mga palito, match: Posporo, popsicle: Popsicle stick}
    piece:
      cards: Mga kard
      answers: Susi
      rules: Tuntunin
      board: Board
      mat: Sapin
      pieces: Mga pato at dado
      teacher: Gabay ng guro
      worksheet: Sagutang papel
      slides: Mga slide
      poster: Poster ng board
      combined: Lahat sa isa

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
