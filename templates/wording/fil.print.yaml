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
