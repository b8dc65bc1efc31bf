board:
  title: Board
  tagline: Lutasin ang mga palaisipan at mauna sa dulo!
  start: SIMULA DITO
  finish: TAPOS DITO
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
    roll: Ihagis ang dado, saka sagutan ang isang kard.
    solved: Nalutas sa oras? Umabante ayon sa dado.
    failed: Hindi nalutas? Umabante nang isang hakbang.
    bell: Sa kampana, isa pang kard. Lutasin at maghagis ulit, o sundin ang kampana.
  how_to_print:
    whole: I-print sa isang panig, sa aktuwal na laki.
    joined: I-print sa isang panig, sa aktuwal na laki. Nasa huling pahina kung paano pagdugtungin.
puzzle:
  allowed: "Puwede rito: {loopholes}."
answers:
  heading: Susi sa pagwawasto
  note: Para sa hurado. Huwag ipakita sa mga manlalaro.
  how_to_print: Isang kopya para sa bawat hurado. Malinaw ito kahit itim at puti.
  legend:
    plain: hindi gagalawin
    taken: kunin ang palitong ito
    laid: maglagay ng palito rito
  hints: Mga pahiwatig, paisa-isa
  count: {one: "1 sagot.", other: "{n} sagot."}
  at_least: {one: "Hindi bababa sa 1 sagot.", other: "Hindi bababa sa {n} sagot."}
  cut_short: Hindi natapos ang paghahanap.
  authors_own: Sa may-akda ang sagot na ipinakita, at nasuri na ito.
  fewer: {one: "Kaya ito sa 1 lipat, at tama rin iyon.", other: "Kaya ito sa {n} lipat, at tama rin iyon."}
  images:
    one: May 1 kakambal na inikot o binaligtad ang sagot sa itaas.
    other: May {n} kakambal na inikot o binaligtad ang sagot sa itaas.
  others: "Tama rin:"
  twins: "(ang × ay bilang ng magkakambal na inikot o binaligtad)"
  capped: {one: "1 ang hindi iginuhit. Tama rin:", other: "{n} ang hindi iginuhit. Tama rin:"}
  not_proved: Kard na may lansi. Sagot ito ng may-akda, at hindi pa napatutunayan.
  unknown: Natigil ang paghahanap bago nakakita ng sagot.
  loopholes: "Bawal sa kard na ito, pero maaaring isagot ng matalinong mag-aaral: {answers}."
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
