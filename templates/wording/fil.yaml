# Filipino. It is model-written, and no native speaker has read it yet. The keys are those of en.yaml.
plurals:
  one_if: v = 0 and i = 1,2,3 or v = 0 and i % 10 != 4,6,9 or v != 0 and f % 10 != 4,6,9

common:
  name: Filipino
  list: "{most} at {last}"
  more: "{n} pa"
  level: {easy: Madali, medium: Katamtaman, hard: Mahirap}
  sticks: {1: "{n} palito", other: "{n} palito"}
  seconds: {1: "{n} segundo", other: "{n} segundo"}
  minutes: {1: "{n} minuto", other: "{n} minuto"}
  page: "Pahina {page} ng {pages}"

moves:
  action:
    move: {0: Huwag maglipat ng palito, 1: Maglipat ng 1 palito, other: "Maglipat ng {n} palito"}
    remove: {1: Mag-alis ng 1 palito, other: "Mag-alis ng {n} palito"}
    add: {1: Magdagdag ng 1 palito, other: "Magdagdag ng {n} palito"}
    and_remove: "{first} at mag-alis ng {n}"
    and_add: "{first} at magdagdag ng {n}"
  right:
    plain: Tama iyan.
    fewer:
      0: Tama na iyan kahit walang inilipat na palito.
      1: Tama iyan, at sa 1 lipat lang.
      other: Tama iyan, at sa {n} lipat lang.
  wrong:
    count:
      1: May 1 palito iyan, pero {want} dapat ang nasa sagot.
      other: May {n} palito iyan, pero {want} dapat ang nasa sagot.
    too_many: "{n} lipat ang kailangan diyan, pero {want} lang ang puwede sa kard."
    too_few:
      0: Walang inilipat na palito riyan, pero {want} ang hinihingi ng kard.
      1: 1 lipat lang iyan, pero {want} ang hinihingi ng kard.
      other: "{n} lipat lang iyan, pero {want} ang hinihingi ng kard."
    moved:
      1: May 1 palitong inilipat, pero bawal maglipat sa kard na ito.
      other: May {n} palitong inilipat, pero bawal maglipat sa kard na ito.

equation:
  task:
    make_true: "{action} para maging tama ang ekwasyon."
    value: "{action} para maging {value} ang resulta."
    as_it_lies: Huwag maglipat ng palito. Paano ito magiging tama nang ganyan lang?
    largest: "{action} para mabuo ang pinakamalaking bilang."
    smallest: "{action} para mabuo ang pinakamaliit na bilang."
  turned: "Basahin ito mula sa kabilang panig ng mesa: {row}."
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
    too_far: Napakaraming palito ang nabago riyan, higit sa puwede sa kard.
    has_equals: Walang equals sign ang sagot sa kard na ito.
    worth: "{worth} ang resulta niyan, hindi {want}."
    digit_in_sign: "Sa puwesto ng simbolo, {sticks} ang bumubuo sa {symbol}. {count}"
    sign_in_digit: "Sa puwesto ng digit, {sticks} ang bumubuo sa {symbol}. {count}"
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
  times-divide: bagong × o ÷
  chain: higit sa isang =
  roman-cdm: mga titik na C, D at M
  not-equal: simbolong “hindi katumbas”
  leading-plus: plus sa unahan
  leading-zero: 0 sa unahan ng bilang
  upside-down: pagbasa nang pabaligtad
  free-row: mga digit at simbolong puwedeng idagdag o alisin

trick_card:
  task: May lansi ito. Mag-isip nang kakaiba!
  not_judged: Kard ito na may lansi. Ihambing ang sagot sa nasa susi sa pagwawasto.

hints:
  idea:
    within_digit: Puwedeng ilipat ang palito sa loob ng iisang digit para maging ibang digit ito.
    between_digits: Mga digit lang ang mababago. Dapat digit pa rin ang makukunan ng palito.
    digit_loses: Mga digit lang ang mababago. Alin ang may ibang digit na nakatago sa loob?
    digit_gains: Mga digit lang ang mababago. Alin ang bahagi ng ibang digit?
    sign: Gawa rin sa palito ang mga simbolo, kaya puwede silang mabago.
    roman_sign: Puwede ring mabago ang mga simbolo. Ang patayong palito ng plus ay puwedeng maging I.
    equals: Gawa rin sa palito ang equals sign. Isang palito lang ang lamang nito sa minus.
    whole_letter: Puwedeng mag-alis o magdagdag ng titik sa isang bilang, at mahalaga kung saang panig ito nakalagay.
    letter: Puwedeng maging ibang titik ang isang titik. Isang palito lang ang pagkakaiba ng V at X.
    largest: Pinakamalaki ang halaga ng mga digit sa kaliwa, kaya ang mga iyon ang palakihin.
    smallest: Pinakamalaki ang halaga ng mga digit sa kaliwa, kaya ang mga iyon ang paliitin.
    numeral: Idinaragdag ang titik kung kasunod ito ng mas malaki, at ibinabawas kung nauuna.
    loophole: "Kailangan mo ang isang bagay na puwede sa kard na ito: {rule}."
    turned: Puwedeng tingnan ang mga palito mula sa ibang panig ng mesa.
    turn_it: Baligtarin ang kard, at basahin itong muli.
  from_far_side: "{hint} Ang tawag sa mga digit at simbolo ay ayon sa itsura nila mula sa kabilang panig."
  join_into: pagdugtungin ang {old} at ang kasunod na 1 para maging {new}
  look: Tingnan ang {where}.
  take: Kunin ang {sticks}.
  make: {1: "Maglagay ng 1 palito para {changes}.", other: "Maglagay ng {n} palito para {changes}."}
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
  strokes_of: {1: "palito ng {symbol} na {strokes}", other: "mga palito ng {symbol} na {strokes}"}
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
  keep: "Huwag galawin ang {numbers}. {idea}"
  work_out: "Huwag galawin ang {side}, at kuwentahin ito. Dapat ganoon din ang kabilang panig."

figure:
  task:
    make: para makabuo ng
    leave: para may matirang
    all_sizes: "{action} {verb} eksaktong {shapes}. Bilangin ang maliliit at malalaki. {spare}"
    equal: "{action} {verb} eksaktong {shapes} na magkakasinlaki. {spare}"
    sized: "{action} {verb} eksaktong {shapes}. Hindi kasama ang ibang laki. {spare}"
    different: "{action} {verb} eksaktong {shapes} na magkakaiba ang laki. {spare}"
    none: "{action} para walang matirang {many}, anuman ang laki."
    none_sized: "{action} para walang matirang {many}."
    tidy: Walang sobrang palito.
    loose: Puwedeng may sobrang palito.
    half_steps: "{task} Puwedeng magkrus at umusog nang kalahati ang palito."
  sized: {1: "{shapes} na tig-1 palito ang gilid", other: "{shapes} na tig-{n} palito ang gilid"}
  half_sized: "{shapes} na kalahating palito ang gilid"
  squares:
    outcome: "{values} parisukat"
    count: {1: 1 parisukat, other: "{n} parisukat"}
    number: "{n} parisukat"
    single: parisukat
    many: parisukat
  triangles:
    outcome: "{values} tatsulok"
    count: {1: 1 tatsulok na pantay ang mga gilid, other: "{n} tatsulok na pantay ang mga gilid"}
    number: "{n} tatsulok"
    single: tatsulok
    many: tatsulok
    exactly: tatsulok na pantay ang mga gilid
  rhombuses:
    outcome: "{values} rombus"
    count: {1: 1 rombus (hugis-diyamante o parisukat), other: "{n} rombus (hugis-diyamante o parisukat)"}
    number: "{n} rombus"
    single: rombus
    many: rombus
  rectangles:
    outcome: "{values} parihaba"
    count: {1: 1 parihaba (puwede ang parisukat), other: "{n} parihaba (pati mga parisukat)"}
    number: "{n} parihaba"
    single: parihaba
    many: parihaba
    sized: "{shapes} na {short} × {long}"
  turn:
    outcome: "ikot na {values} digri"
    half: "{action} para umikot nang kalahati ang larawan at humarap sa kabila."
    quarter: "{action} para umikot ang larawan nang sangkapat na ikot pakanan."
    quarter_back: "{action} para umikot ang larawan nang sangkapat na ikot pakaliwa."
    clockwise: "{action} para umikot ang larawan nang {degrees}° pakanan."
    back: "{action} para umikot ang larawan nang {degrees}° pakaliwa."
    whole: "{action} para mabuo ulit ang larawan nang hindi nag-iiba ang harap."
    any: "{action} para umikot ang larawan at humarap sa ibang direksiyon."
    any-way: "{action} para humarap ang larawan sa ibang direksiyon. Puwede itong nakaikot o nakabaligtad."
  mirror:
    outcome: "repleksiyong {values}"
    left-right: "{action} para magpalit ang kaliwa at kanan ng larawan, gaya sa salamin."
    top-bottom: "{action} para magpalit ang itaas at ibaba ng larawan, gaya ng repleksiyon sa tubig."
    rising: "{action} para mabaligtad ang larawan sa pahilis na guhit, mula ibabang kaliwa hanggang itaas na kanan."
    falling: "{action} para mabaligtad ang larawan sa pahilis na guhit, mula itaas na kaliwa hanggang ibabang kanan."
  shape:
    same: "{action} para mabuo ulit ang larawan. Puwede itong nakaikot o nakabaligtad."
    same_coin: "{action} para mabuo ulit ang larawan nang nasa labas ang {coin}. Puwede itong nakaikot o nakabaligtad. Huwag galawin ang {coin}."
    shown: "{action} para mabuo ang maliit na larawan. Puwede itong nakaikot o nakabaligtad."
    shown_coin: "{action} para mabuo ang maliit na larawan nang nasa labas ang {coin}. Puwede itong nakaikot o nakabaligtad. Huwag galawin ang {coin}."
    hidden: "{action} para mabuo ang lihim na larawan."
    hidden_coin: "{action} para mabuo ang lihim na larawan nang nasa labas ang {coin}. Huwag galawin ang {coin}."
  area:
    outcome: "lawak na {values}"
    task: "{action} para makabuo ng isang saradong bakod na kasinlawak ng eksaktong {cells} ang loob. Bawal itong dumikit sa sarili. Walang sobrang palito."
    square: {1: 1 maliit na parisukat, other: "{n} maliliit na parisukat"}
    triangle: {1: 1 maliit na tatsulok, other: "{n} maliliit na tatsulok"}
    idea: "Isipin ang {cells} na magkakatabi, at bilangin ang mga palito sa paligid. {n} ang kailangan."
    gain: "{cells} ang nasa loob ng bakod ngayon, kaya kulang pa ng {n}. Kapag itinulak palabas ang lubog na bahagi, lumalawak ang loob pero hindi humahaba ang bakod."
    lose: "{cells} ang nasa loob ng bakod ngayon, kaya sobra ng {n}. Kapag itinulak papasok ang kanto, lumiliit ang loob pero hindi umiikli ang bakod."
    reason: "{cells} ang nasa loob ng bakod."
  regions:
    task: "{action} para mahati ang pigura sa {n} bahagi na may {cells}. Huwag galawin ang bakod sa labas. Walang sobrang palito."
    equal:
      1: "{action} para maging iisang bahagi na may {cells} ang pigura. Huwag galawin ang bakod sa labas. Walang sobrang palito."
      other: "{action} para mahati ang pigura sa {n} bahagi na may {cells} bawat isa. Huwag galawin ang bakod sa labas. Walang sobrang palito."
    alike: "{action} para mahati ang pigura sa {n} bahaging magkakapareho ang hugis, {cells} bawat isa. Huwag galawin ang bakod sa labas. Walang sobrang palito."
    unlike_sizes: dapat magkakasinlaki ang mga bahaging magkakapareho ang hugis
    other_total: "{cells} ang nasa loob ng bakod, pero {total} ang kabuuan ng mga bahagi"
    idea:
      0: Walang palitong maiiwan sa loob ng bakod.
      1: Iisang palito lang ang maiiwan sa loob ng bakod. Hanapin kung saan pinakamakitid ang pigura.
      other: "{n} palito lang ang mga harang sa loob. Pinakatipid ang bahagi sa kanto, dahil bakod na ang dalawang gilid nito."
    idea_alike:
      1: Magkakapareho ang hugis ng mga bahagi, at iisang palito lang ang nasa pagitan.
      other: "Magkakapareho ang hugis ng mga bahagi, at {n} palito lang ang mga harang sa pagitan."
    landmark: "isang bahaging may {cells}"
  heap:
    action: {1: Gamitin ang 1 palito, other: "Gamitin ang lahat ng {n} palito"}
    size:
      1: "May sagot na {width} palito ang lapad at iisa ang hanay."
      other: "May sagot na {width} palito ang lapad at may {n} hanay."
    sticks_square: "Ilagay nang pahiga ang {n} palito nito, at nang patayo ang {others}."
    sticks_triangle: "Ilagay nang pahiga ang {n} palito nito, at nang pahilis ang {others}."
  sum: "{terms} = {total}."
  total: "{total} na magkakasinlaki."
  idea:
    shared: "{apart} palito ang kailangan ng {shapes} na magkakahiwalay, pero {sticks} lang ang hawak mo. Doble ang silbi ng palitong pinagsasaluhan ng dalawang {many}."
    apart:
      1: "Gagamitin ng {shapes} ang lahat ng {sticks} palito."
      other: "Eksaktong {sticks} palito ang {shapes} na magkakahiwalay, kaya walang dapat magsalo sa iisang gilid. Puwedeng magdikit ang mga kanto."
    mixed: "Hindi magkakasinlaki ang mga {many}. Subukang bumuo ng {counts}."
    larger: "Lakihan mo: puwedeng higit sa isang palito ang isang gilid. Subukang bumuo ng {counts}."
    smaller: "Kapag nagkrus ang mga palito, makabubuo ng {single} na mas maliit sa isang palito. Subukang bumuo ng {counts}."
    break: "Kapag inalis ang palitong pinagsasaluhan ng dalawang {many}, sabay silang masisira. Huwag kalimutan ang malalaking {many}."
    break_sized: "Kapag inalis ang palitong pinagsasaluhan ng dalawang {many}, sabay silang masisira."
    slide: May isang palitong hindi kailangang damputin. Iuusog lang ito nang kalahati ng haba nito.
    kept:
      0: Ililipat ang lahat ng palito.
      1: Nasa tamang puwesto na ang 1 palito. Hanapin ang bahaging pareho sa dalawang larawan.
      other: "Nasa tamang puwesto na ang {n} palito. Hanapin ang bahaging pareho sa dalawang larawan."
    shifted: "{kept} Uusog nang kaunti ang larawan {shift}."
    in_place: "{kept} Hindi aalis sa puwesto ang larawan."
    way: {left: pakaliwa, right: pakanan, up: pataas, down: pababa}
  hint:
    landmark: "May {what} {where}."
    a_shape: "isang {shape}"
    look: "Tingnan ang {where}."
    look_first: "Magsimula sa {where}."
    leave: "Huwag kumuha ng palito sa {where}."
    whole: na kasinlaki ng buong larawan
    slide: "Iusog {way} {which}, nang kalahati ng haba nito."
    way: {left: pakaliwa, right: pakanan, up: pataas, down: pababa}
    flat: "ang pahigang palito {where}"
    upright: "ang patayong palito {where}"
    slanting: "ang pahilis na palito {where}"
    lay_flat: "nang pahiga {where}"
    lay_upright: "nang patayo {where}"
    lay_slanting: "nang pahilis {where}"
    take: "Kunin {which}."
    lay: "Ilagay ito {there}."
    add: "Maglagay ng palito {there}."
    move: "Kunin {which}, at ilagay ito {there}."
    all_take: "{n} palito lahat ang aalisin, mula sa {taken}."
    all_add: "{n} palito lahat ang ilalagay, sa bandang {laid}."
    all_move: "Kumuha ng mga palito sa {taken}, at ilagay ang mga ito sa bandang {laid}."
    all_many: "Ituloy mo na: {n} palito lahat ang gagalawin."
    at: "sa {part}"
    in: "sa {part}"
    beyond: "sa labas, sa bandang {part}"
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
  wrong:
    fence_moved: Dapat manatili ang bakod sa labas, at walang ibang babakuran sa labas nito.
    regions:
      0: "Walang saradong bahagi, pero {want} ang hinihingi ng kard."
      1: "Iisang bahagi iyan na {sizes} ang laki, pero {want} ang hinihingi ng kard."
      other: "{sizes} ang laki ng mga bahagi, pero {want} ang hinihingi ng kard."
    unlike: Hindi magkakapareho ang hugis ng mga bahagi.
    same_size: "May dalawang {many} na magkasinlaki."
    idle: {1: May isang palitong wala sa pagitan ng dalawang bahagi., other: "May {n} palitong wala sa pagitan ng dalawang bahagi."}
    overlap: May palitong nakapatong nang pahaba sa iba.
    shapes: "May {shapes} diyan, hindi {want}."
    shapes_of_all_sizes: "May {shapes} diyan, hindi {want}. Kasama sa bilang ang malalaki."
    unequal: "Hindi magkakasinlaki ang mga {many}."
    spare: {1: "May isang palitong hindi bahagi ng anumang {shape}.", other: "May {n} palitong hindi bahagi ng anumang {shape}."}
    jutting: {1: "May isang palito, o bahagi nito, na wala sa anumang {shape}.", other: "May {n} palito, o bahagi ng mga ito, na wala sa anumang {shape}."}
    other_figure: Hindi iyan ang larawang hinihingi ng kard.
    unturned: Hindi pa nag-iiba ang harap ng larawan.
    facing: Tama ang larawan, pero mali ang harap nito.
    mirrored: Nabaligtad ang larawan na parang sa salamin, hindi naikot.
    coin: "Wala pa sa labas ng larawan ang {coin}."
    no_fence: Dapat bumuo ang mga palito ng iisang saradong bakod na hindi dumidikit sa sarili nito.
    area: "Kasinlawak ng {cells} ang loob ng bakod, hindi {want}."
    unequal_sides: "{flaw} Kasama lang ang tatsulok kung pantay ang tatlong gilid nito."
  coin: {coin: barya, cherry: seresa}
  of_side: "{shapes} na {side} ang gilid"
  grid: {square: parisukat, triangle: tatsulok}
  advice:
    too_few_sticks: {1: 1 palito lang ang pigura, other: "{n} palito lang ang pigura"}
    other_size: "{n} palito ang hinihinging pigura, pero {left} ang magiging palito ng sagot"
    can_make: "makabubuo ng {outcome} sa {moves}"
    both: "{first}; {second}"
    either: "{most} o {last}"
    options: "ang mga opsiyon nito: {known}"
    no_options: alisin ito
    other_half: "{why}. Para ipalatag ang kabilang kalahati, `mirror-line` ang goal"
  mirror-line:
    task: "{action} para maging linya ng simetriya ang putol-putol na guhit. Dapat repleksiyon ng isa’t isa ang dalawang panig."
    lonely: {other: "Kapag itinupi sa guhit, may {n} palitong walang katapat."}
    copied: Kinopya lang ang kabilang panig nang hindi binabaligtad. Ang malapit sa guhit ay dapat manatiling malapit.
    idea: {other: "Isiping itinutupi ito sa guhit. May {n} palitong walang katapat, at magkasinlayo sa guhit ang magkatapat."}
    pairs: {other: "tatapat ang {n} palito sa kapares nito"}
    too_many: {other: "may {n} palitong walang katapat sa kabila ng guhit, kaya di-bababa sa {n} ang dapat alisin o ilagay"}
    reason: {0: "Itupi sa guhit, at {pairs}.", other: "Itupi sa guhit, at {pairs}. May {n} pang tumatapat sa sarili."}

puzzle:
  allowed: "Puwede rito: {loopholes}."
  digit_is: "Ang {digit}:"
  author: "May-akda: {author}"
  table: {figure: Pigura, sticks: Palito, perimeter: Perimeter, area: Lawak}

answers:
  heading: Susi sa pagwawasto
  note: Para sa hurado. Huwag ipakita sa mga manlalaro.
  how_to_print: Isang kopya para sa bawat hurado. Malinaw ito kahit walang kulay.
  legend:
    plain: hindi gagalawin
    taken: kunin ang palitong ito
    laid: maglagay ng palito rito
    gone: dito kinuha ang palito
  hints: "Mga pahiwatig:"
  hint: "Pahiwatig:"
  page: Pahina {page}
  any_figure: Isang pigura lang ang ipinakita sa bawat palaisipan. Tama rin ang iba pang sumusunod sa hinihingi.
  answer: "Sagot: {answer}"
  any_equal_rule: Tama rin ang anumang tuntuning katumbas nito.
  count: {1: "1 sagot.", other: "{n} sagot."}
  at_least: {1: "Hindi bababa sa 1 sagot.", other: "Hindi bababa sa {n} sagot."}
  authors_own: Sagot ng may-akda ang ipinakita, at nasuri na ito.
  fewer:
    drawn: {1: "Tama rin ang {n} lipat lang, gaya nito:", other: "Tama rin ang {n} lipat lang, gaya nito:"}
    told: {1: "Kaya ito sa {n} lipat, at tama rin iyon.", other: "Kaya ito sa {n} lipat, at tama rin iyon."}
  images:
    1: "{n} sa mga iyon ay ito rin, inikot o binaligtad lang."
    other: "{n} sa mga iyon ay ito rin, inikot o binaligtad lang."
  others: "Tama\u00a0rin:"
  capped: {1: "{n} sa iba pa ang hindi ipinakita. Tama\u00a0rin:", other: "{n} sa iba pa ang hindi ipinakita. Tama\u00a0rin:"}
  remarks:
    equations: Sa halos lahat ng ekwasyon, maaaring guhitan ng mag-aaral ang = para maging “hindi katumbas”. Mali iyon maliban kung pinapayagan ng kard.
    loopholes: Sa unang {n} ekwasyon lang nakalista ang madidiskarte pero bawal na sagot. Para sa iba, mag-print ng susi ng mas kaunting kard.
    figures: Sa nakakahong larawan, may mga tuldok kung saan inalis ang palito, at ang ×4 ay 4 na sagot na gaya nito, inikot o binaligtad. Mga sagot lang sa grid ang nabilang, pero tama ang anumang sumusunod sa hinihingi ng kard.
  not_proved: May lansi ang kard na ito. Sagot ito ng may-akda, at hindi pa napatutunayan.
  unknown: Itinigil ang paghahanap nang wala pang nakikitang sagot.
  loopholes: "Madiskarte, pero bawal dito:"
  loophole: "{answer} ({rule})"
  source: "Pinagmulan: {source}"
  own: Sariling sagot ng may-akda. Hindi ito napatunayan.
  any_equal_fraction: Tama ang anumang katumbas na fraction.

worksheet:
  heading: Gawaing papel
  key: Susi sa gawaing papel
  name: Pangalan
  section: Seksiyon
  date: Petsa
  answer: "Sagot:"
  version: "Bersiyon {n}"
  card: "Kard {n}."
  more: Maaaring may iba pang tamang sagot; tingnan ang susi sa pagwawasto.
  how_to_print:
    1: Kopyahin ang pahina 1 para sa mga mag-aaral. Ang iba pang pahina ang susi mo.
    other: Kopyahin ang pahina 1 hanggang {n} para sa mga mag-aaral. Ang iba pang pahina ang susi mo.

slides:
  heading: Mga slide
  puzzle: "Palaisipan {n}"
  answer_to: "Sagot: {title}"
  far_side: "Mula sa kabilang panig: {equation}"
  the_way: Ganito ang paraan.
  one_way: Ito ang isang paraan. May nakita ka bang iba?
  how_to_print: Hindi ito ipini-print. Ipakita nang naka-full screen.

pieces:
  heading: Mga gugupitin
  note: I-print o idikit sa makapal na papel.
  how_to_print: I-print sa isang panig, sa aktuwal na laki, sa makapal na papel kung mayroon.
  tokens:
    heading: Mga pamato
    advice: Gupitin ang bawat isa. Idikit sa barya o tansan para hindi liparin.
  die:
    heading: Ang dado
    glue: idikit
    steps:
      cut: Gupitin sa tuloy-tuloy na guhit.
      fold: Itupi sa bawat putol-putol na guhit nang nasa labas ang mga tuldok.
      glue: Idikit sa loob ang mga gilid na may “idikit”. Huling isara ang 1 at ang 6.
  sticks:
    heading: Mga palitong papel
    advice: "Walang posporo? Gupitin ang {n} palitong ito. {length} mm ang haba ng bawat isa, at sapat ang mga ito sa alinmang kard."
    advice@popsicle: "Walang popsicle stick? Gupitin ang {n} palitong ito. {length} mm ang haba ng bawat isa, at sapat ang mga ito sa alinmang kard."
    advice@long: "Walang palito? Gupitin ang {n} pirasong ito. {length} mm ang haba ng bawat isa, at sapat ang mga ito sa alinmang kard."
  cherry: Seresang papel, para sa mga kard na may seresa.
  coin: Baryang papel, para sa mga kard na may barya.

mat:
  title: Mga sapin
  squares: Grid ng parisukat
  triangles: Grid ng tatsulok
  strip: Hanay ng ekwasyon
  for_sticks: Para sa palitong {length} mm.
  one_to_a_box: Isang digit o simbolo bawat kahon.
  end_to_end: Gupitin at pagdugtungin ang hanay.
  side_by_side: Pagtabi-tabihin ang mga papel.
  box: "{n} sa {total}"
  ruler: Hindi {n} cm? I-print nang 100%.
  how_to_print:
    each_table: I-print sa isang panig, sa aktuwal na laki, at sukatin ang ruler. Isang set bawat mesa.
    each_token: I-print sa isang panig, sa aktuwal na laki, at sukatin ang ruler. Isang set bawat pamato.

cards:
  heading: Mga kard
  kind: PALAISIPAN
  seconds: "{n} seg"
  sticks_and_more: "{n}+{more} palito"
  answer: Sagot sa {n}
  question: Tanong
  far_side: Basahin ito mula sa kabilang panig ng mesa.
  marked: Ang maiitim na palito ang nasa bagong puwesto.
  other_answers: Maaaring may iba pang tamang sagot.
  fronts: Harap
  backs: Likod
  sheet: "{side} {sheet}/{sheets}"
  pages: {1: "pahina {first}", other: "pahina {first}–{last}"}
  edge: {long: mahabang gilid, short: maikling gilid}
  how_to_print:
    hand:
      1: I-print ang {fronts}. Baligtarin ang papel sa {edge}, ipasok muli, at i-print ang {backs}.
      other: I-print ang {fronts}. Baligtarin sa {edge}, unahing ipasok ang unang papel, at i-print ang {backs}.
    hand-reversed:
      1: I-print ang {fronts}. Baligtarin ang papel sa {edge}, ipasok muli, at i-print ang {backs}.
      other: I-print ang {fronts}. Baligtarin sa {edge}, unahing ipasok ang huling papel, at i-print ang {backs}.
    duplex: I-print nang harap at likod, binabaligtad sa {edge}. Gupitin sa pagitan ng mga krus.
    fold: I-print sa isang panig. Itupi sa putol-putol na guhit nang nasa labas ang larawan, idikit, saka gupitin.
    none: I-print sa isang panig. Gupitin sa pagitan ng mga krus.

room:
  larger_paper: gumamit ng mas malaking papel, mas makitid na margin, o ibang font
  larger_cards: lakihan ang --card-size, o gumamit ng ibang font
  larger_cards@page: pumili ng mas malaking kard, o ng ibang font
  for:
    key: susi sa pagwawasto
    worksheet: gawaing papel
    die: dadong papel
    calibration: pagsubok sa printer
    sticks: mga palitong papel na {length} mm

board:
  title: Board
  tagline: Lutasin ang mga palaisipan at mauna sa dulo!
  start: DITO ANG SIMULA
  finish: DITO ANG DULO
  bell:
    start: BUMALIK SA SIMULA
    back:
      1: ATRAS NANG {n} HAKBANG
      other: ATRAS NANG {n} HAKBANG
    forward:
      1: ABANTE NANG {n} HAKBANG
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
    failed: {1: "Hindi nalutas? Umabante nang {n} hakbang.", other: "Hindi nalutas? Umabante nang {n} hakbang."}
    solved@aloud: Nalutas? Umabante ayon sa dado.
  how_to_print:
    whole: I-print sa isang panig, sa aktuwal na laki.
    joined: I-print sa isang panig, sa aktuwal na laki. Nasa huling pahina kung paano pagdugtungin.

tiles:
  heading: Paano pagdugtungin ang mga papel
  first: Magsimula sa papel na ito. Huwag itong gupitin.
  lay_over: Gupitin sa putol-putol na guhit at ipatong sa {others} nang magtapat ang mga diyamante.
  steps:
    lay_out: Ilatag ang {n} papel gaya ng nasa mapa. Kapag nabuo, {width} × {height} cm ang laki nito.
    cut: Gupitin ang bawat papel sa putol-putol na guhit sa kaliwa at itaas. Walang gugupitin sa A1.
    join: Ipatong ang ginupit na gilid sa katabi nito nang magtapat ang mga diyamante, saka idikit.
    fold: Lagyan ng tape ang mga dugtungan sa likod, at doon ito itupi kapag itatabi na.

studio:
  board:
    title: Ang board
    help: I-click ang espasyo para lagyan ng kampana, o ang kampana para baguhin. Kusang nase-save ang mga pagbabago.
    spaces: Mga espasyo
    add_bell: Magdagdag ng kampana
    classic: Gamitin ang klasiko
    cut_off: "Lampas na sa dulo ang {n} kampana. Babalik ito kapag pinahaba mo ulit ang board."
    restored: Klasikong board na ulit ito.
    fitted: Para sa {n} minutong laro. Hangga’t wala kang binabago rito, kusa itong iikli kapag pinatagal ng mga bagong kard ang laro.
    replaced: "Ang sariling board ng deck, bago ito pinalitan ng kasya sa oras:"
    classic_in_class: Hangga’t hindi mo binabago ang board na ito, gagawa ng mas maikli ang kit ng klase sa I-print para sa aralin nito.
  bell:
    title: Espasyo {space}
    help: Kukuha ng isa pang kard ang pamatong tumapat sa kampana. Kapag hindi iyon nalutas, susundin nito ang kampana.
    space: Sa espasyo
    kind: Utos ng kampana
    kinds: {back: Umatras, forward: Umabante, start: Bumalik sa simula}
    steps: Ilang hakbang
    taken: May kampana na sa espasyo {space}. Pumili ng iba, o i-click ang kampanang iyon para baguhin.
    remove: Alisin ang kampana
  lesson:
    title: Gaano katagal ang laro?
    about: {1: Mga 1 minuto, other: "Mga {n} minuto"}
    bell: tapos ng klase
    fits: Kasya ito sa klase mo.
    too_long: Baka lumampas ito sa klase mo.
    long: "Puwedeng umabot sa {n} minuto ang mabagal na laro."
    repeats: Mga {n} kard ang nagagamit sa isang laro at {have} ang mayroon ka, kaya may mauulit.
    try_together: Iakma ang board sa klase mo, o lagyan ng tsek ang “Sabay-sabay ang lahat” sa Mga tuntunin.
    endless: Baka hindi matapos ang laro sa board na ito. Maglipat o mag-alis ng kampana.
    minutes: Minuto ng laro
    minutes_help: Magtira ng limang minuto para sa paghahanda at pagliligpit. Nase-save ang mga ito at lumalabas sa gabay ng guro.
    players: Mga pamato
    rate: Kard na nalulutas ng mga mag-aaral
    in_ten: "{n} sa 10"
    as_in_file: Ayon sa file ng deck
    per_stick: Oras sa paglalatag ng palito
    a_stick: {0: Hindi kasama, other: "{n} segundo bawat palito"}
    fit: Iakma sa klase ko
    fitted: {1: "May {spaces} espasyo at 1 kampana na ang board.", other: "May {spaces} espasyo at {n} kampana na ang board."}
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
    shuffle: Balasahin ang mga kard
    shuffle_help: Kung wala ito, sunod-sunod ang mga ito, gaya ng sa papel ng palaisipan.
    led: Ang guro ang gagabay
    led_help: Babasahin mo nang malakas ang bawat kard, at walang orasan.
  tab: {cards: Kard, board: Board, print: I-print, play: Maglaro, solve: Lutasin, home: Simula}
  language: Wika ng pahinang ito
  cards_language: {still: "Nasa wikang {language} pa ang mga kard.", too: Palitan din}
  close: Isara
  cancel: Kanselahin
  ok: OK
  save: I-save
  undo: Bawiin
  redo: Ibalik
  did: {undo: Nabawi na., redo: Naibalik na.}
  less: "{what}: bawasan"
  more: "{what}: dagdagan"
  more_choices: Iba pang pagpipilian
  card_n: Kard {n}
  cards_n: {1: "1 kard", other: "{n} kard"}
  refused: Hindi ito natuloy
  failed: May nangyaring mali. Tingnan ang window kung saan mo binuksan ang studio.
  offline: Huminto ang studio. Buksan itong muli at magpapatuloy ang pahinang ito.
  changed_outside: "Binago ang {name} sa ibang programa o tab."
  clash:
    title: Nabago sa dalawang lugar
    deck: "Kababago lang ng {name} sa ibang tab o programa, kaya walang na-save. Tingnan muna ang deck, saka subukan ulit."
    key: "Binago rin ang “{what}” sa ibang tab o programa. Alin ang gagamitin mo? Mananatili ang lahat ng iba pang pagbabago."
    theirs: Binago sa iba
    mine: Sa iyo
    nothing: (wala)
    keep_theirs: Huwag na ang akin
    keep_mine: Gamitin ang akin
    keep_both: Gawing dalawang kard
    gone_title: Nabura ang kard na ito
    gone: "Habang gumagawa ka, binura sa {name} ang kard na ito sa ibang tab o programa. Puwedeng idagdag sa dulo ang gawa mo."
    gone_notice: Binura ang kard na ito sa ibang tab o programa. I-save ito para maibalik.
    gone_already: Nabura na ang kard na iyon.
    puzzle: Binago rin ang kard na ito sa ibang tab o programa, at hindi magkatugma ang dalawang pagbabago. Aling palaisipan ang itatago, kasama ang sarili nitong pahiwatig at sagot?
  mend:
    title: Ayusin
    lines: Mga linya ng file ng deck
    help: Ito ang mga linya sa file ng deck mo. Dito mo itama ang mga ito.
    suggested: Narito ang linya, na naitama na ang baybay.
    leave_out: Huwag nang isama
    as_text: Ayusin bilang teksto
    done: Nabago na ang deck.
  home:
    title: Matematika gamit ang palito, para sa iyong klase
    print: {title: Mag-print ng handang laro, help: "Mga kard, board, tuntunin at sagot ng “{title}”."}
    print_mine: {title: I-print ang laro ko, help: "Mga kard, board, tuntunin at sagot ng “{title}”."}
    make: {title: Gumawa ng sarili ko, help: "Mag-type ng ekwasyon o maglatag ng palito. Kusang sinusuri ang bawat kard."}
    play: {title: Maglaro sa projector, help: "Koponan laban sa koponan o buong klase, at walang kailangang i-print."}
    all_cards: {0: Magdagdag ng kard, 1: Tingnan ang kard, other: "Tingnan ang lahat ng {n} kard"}
    game: Araw ng laro
  choose:
    title: Mga napiling kard
    count: {1: 1 kard ang napili, other: "{n} kard ang napili"}
    all: Piliin lahat
    none: Alisin ang pagkakapili
    level: Itakda ang antas…
    askWhere: Ilipat
    copy: Kopyahin
    toDeck: Gawing bagong deck
    remove: Burahin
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
    in_browser: Itatago ito sa browser na ito.
    confirm: Gawin ang kopya
    made: "{name} na ang nakabukas ngayon."
    open: Buksan ang {name}
  problems:
    errors: {1: "May 1 bagay na dapat ayusin.", other: "May {n} bagay na dapat ayusin."}
    warnings: {1: "May 1 bagay na dapat silipin.", other: "May {n} bagay na dapat silipin."}
    blocking: Hangga’t hindi naaayos, hindi maipi-print o malalaro ang deck.
    harmless: Maipi-print at malalaro pa rin ang deck.
    line: "{file}, linya {line}"
    more: At {n} pa.
  decks:
    untitled: Aking deck
    mine: Aking mga deck
    ready: Mga handang deck
    new: Bagong deck
    make: Gumawa ng sariling deck
    name: Pangalan ng deck
    confirm: Gawin ang deck
    start_with: Magsimula sa
    from_copy: Mga kard ng “{title}”
    from_nothing: Walang kard
    none_yet: Wala ka pang deck. Dito lalabas ang mga gagawin o bubuksan mo.
    is_open: nakabukas
    grade: Baitang
    topic: Paksa
    any_grade: Kahit anong baitang
    any_topic: Kahit anong paksa
    grade_n: Baitang {n}
    grades: Baitang {n} hanggang {last}
    no_match: Walang handang deck para sa baitang at paksang iyan.
    on_topic: {other: "{n} dito ang tungkol sa {topic}"}
  deck:
    settings: Pamagat, wika at may-akda
    title: Pamagat ng laro
    credit_help: Kasama sa ipi-print ang dalawang ito, gaya ng “Malayang kopyahin para sa klase”.
  wall:
    new: Bagong kard
    empty: Wala pang kard. Gumawa ng bago, o kumuha sa mga handang kard.
    no_match: Walang tumugmang kard.
    search: Maghanap ng kard
    every_level: Lahat ng antas
    count: {easy: "{n} madali", medium: "{n} katamtaman", hard: "{n} mahirap"}
    saved_in: naka-save sa {name}
    no_picture: Buksan para makita kung ano ang mali.
    error: Dapat ayusin
    warning: Tingnan muna
    tool:
      choose: Piliin ang kard {n}
      move: Ilipat ang kard {n}
      copy: Kopyahin ang kard {n}
      more: Sampu pang tulad ng kard {n}
      remove: Burahin ang kard {n}
    did:
      level: Napalitan na ang antas ng kard {n}.
      copy: Nakopya ang kard {n}.
      delete: Nabura ang kard {n}.
      move: Kard {to} na ngayon ang dating kard {n}.
    place: Bagong puwesto
    drag: Puwede ring hilahin ang kard, o pindutin ang Shift kasabay ng ← o →.
    did_many:
      copy: Nakopya ang {n} kard.
      delete: Nabura ang {n} kard.
      move: Nailipat ang {n} kard.
      level: Napalitan na ang antas ng {n} kard.
    to_front: Sa unahan
    to_end: Sa dulo
    move: Ilipat
  shelf:
    open: Mga handang kard
    title: Kumuha ng mga handang kard
    deck: Mula sa deck na
  more_like:
    title: Iba pang tulad ng kard {n}
    help: Bago ang mga ito, at tiyak na may sagot ang bawat isa. Alisin ang tsek ng ayaw mo.
    again: Magpakita ng iba
  pick:
    add: {0: Idagdag, 1: Idagdag ang 1 kard, other: "Idagdag ang {n} kard"}
    added: {1: Naidagdag ang 1 kard., other: "Naidagdag ang {n} kard."}
    all: Lahat o wala
    have: Nasa deck mo na
    none: Walang nakitang bagong kard na ganito.
    waiting: Naghahanap ng mga kard…
  editor:
    back: Bumalik sa mga kard
    save: I-save ang kard
    saved: "Naka-save na ang kard {n} sa “{name}”."
    borrowed: Galing sa {name} ang kard na ito. Kapag nag-save ka, madaragdag ang kopya nito sa deck mo.
    slips: "May maling baybay, blangko o nadoble sa file ({keys}). Suriin ang kard dito, at i-save para maayos iyon."
    start: 1. Ilatag ang mga palito
    kind:
      title: Uri ng palaisipan
      equation: Ekwasyon
      square: Parisukat
      triangle: Tatsulok
      free: Malayang anggulo
      heap: Tumpok ng palito
      pattern: Lumalaking pattern
      piles: Mga bigkis at kahon
      repeat: Umuulit na pattern
      blank: Tanong lang
    heap: Ilang palito
    heap_help: Magsisimula ang mga manlalaro sa isang tumpok ng palito, at dapat magamit lahat.
    merged: Naka-save na ang kard {n}, kasama ang mga binago rito sa ibang tab o programa.
    missing: Wala na sa deck ang kard na ito.
    salvaged: May bahagi ng guhit na ito na hindi mabasa. Ihambing dito ang mga palito sa ibaba, saka i-save ang kard.
    coin_look: {title: Anyo ng barya, coin: Barya, cherry: Seresa}
    equation_help: Mag-type ng maling ekwasyon, sa mga digit (6+4=4) o sa bilang Romano (XI-V=IV).
    words: 3. Lagyan ng pamagat at iba pa
    translated: "{what}, sa {language}"
    hint_help: Lalabas sa susi sa pagwawasto. Kapag blangko, kusang gagawa ng pahiwatig.
    estimated: Kusang tantiyahin
    usual_time: Karaniwan ({n} segundo)
    text_help: Ito ang ipi-print sa halip na ang karaniwang panuto.
    trick_help: Para lang sa bugtong o laro ng salita. Ipi-print sa susi ang sagot mo, pero hindi ito patutunayan.
    tilt: Itagilid ang larawan (digri)
    kept: Nasa kard din ito, at hindi gagalawin
    remove_key: Alisin ang {key}
    not_ready: Hindi pa ito buong kard
    faulty: I-save kahit may mali ang kard?
    faulty_help: Hindi maipi-print o malalaro ang deck hangga’t hindi naaayos o nabubura ang kard na ito.
    old_words:
      title: Tama pa ba ang mga ito?
      help: Isinulat ang mga ito para sa dating kard, at ipi-print nang ganito mismo. Kung aalisin, ang karaniwang pananalita ang ipi-print.
      keep: Panatilihin
      drop: Alisin
      help_own: Isinulat ang mga ito para sa dating kard, at walang sumusuri sa sarili mong sagot.
    save_anyway: I-save pa rin
    unsaved: Aalis nang hindi nagse-save?
    unsaved_help: Mawawala ang mga binago mo sa kard na ito.
    discard: Umalis
    stay: Ituloy ang paggawa
    piles_help: Mag-type ng bilang (34), mga bilang na idaragdag o ibabawas (13-5), o ekwasyong may ? sa bawat kahon (8+?=13).
    repeat_help: Idagdag ang mga hugis ayon sa ipapakita ng kard, na di-bababa sa dalawang beses ang bahaging umuulit.
    blank_help: Walang larawan ang kard na ito. I-type sa ibaba ang tanong mo at ang sagot.
  grid:
    start: Ang mga palito sa simula
    goal: Ang larawang bubuuin
    help: Mag-click o mag-drag para maglagay ng palito, at ulitin para alisin. Gumagana rin ang mga arrow at Space.
    flat: Hanay {row}, puwesto {n}, palitong pahiga
    upright: Hanay {row}, puwesto {n}, palitong patayo
    rising: "Hanay {row}, puwesto {n}, palitong pahilis pataas"
    falling: "Hanay {row}, puwesto {n}, palitong pahilis pababa"
    coin_at: Hanay {row}, puwesto {n}, barya
    tool: {title: Ang inilalagay ng click, sticks: Palito, coin: Barya, shade: Kulay}
    enlarge: Palakihin
    clear: Burahin lahat
    too_large: Masyadong malaki ang pigura para iguhit dito. Hindi ito gagalawin.
    shade_at: "Hanay {row}, puwesto {n}, may kulay"
  free:
    help: Mag-drag para maglatag ng palito; kakabit ito sa malapit na dulo. Hilahin ang gitna para ilipat, o ang bilog para ikutin. Sa keyboard, Enter ang pandagdag, Space ang pampili, at mga arrow ang pang-usog.
    angle: Anggulo (digri)
    add: Magdagdag ng palito
    remove: Alisin ito
    chosen: Palito {n} sa {of}, nasa {angle} digri
  pattern:
    grid: {title: Ayos ng mga palito, square: Parisukat, triangle: Tatsulok, free: Kahit paano}
    figures: Iguhit ang bawat pigura. Magsisimula ito sa sinundang pigura.
    figure_n: "Pigura {n}"
    add: Magdagdag ng pigura
    remove: Alisin ang huli
  digits:
    title: Anyo ng mga digit
    digit: Ang digit na {n}
    help: "Kung iba ang sulat ng klase mo sa isang digit, piliin ito at lagyan ng tsek ang mga palito nito. Ang {n} ay may:"
    place: {a: Itaas, b: Kanang itaas, c: Kanang ibaba, d: Ibaba, e: Kaliwang ibaba, f: Kaliwang itaas, g: Gitna}
  key:
    title: Pamagat
    text: Panuto sa sarili mong salita
    hint: Pahiwatig
    level: Antas
    seconds: Takdang oras
    source: Pinagmulan
    trick: Sagot sa kard na may lansi
    equation: Ekwasyon
    heap: Tumpok ng palito
    tilt: Itagilid ang larawan
    move: Ilipat
    remove: Alisin
    add: Idagdag
    goal: Layunin
    allow: Payagan din
    language: Wika ng mga kard
    author: Gawa ni
    terms: Paano ito puwedeng gamitin ng iba
    start: Mga palito sa simula
    figure: Guhit
    sticks: Mga palito
    pattern: Pattern
    ask: Tanong
    answer: Sagot
    step: Kalahating usog
    coin: Barya
    coin_look: Anyo ng barya
    digits: Anyo ng mga digit
    translations: Mga salin
    id: Pangalan sa file
    printed_number: Numerong ipi-print
    polygon: Ang polygon
    piles: Mga bigkis at kahon
    repeat: Ang umuulit na pattern
    shade: Mga may kulay
    each_stick: Katumbas ng bawat palito
    puzzle: Ang palaisipan
  ask:
    figure:
      squares: {name: "Itanong: ilan ang parisukat?"}
      rectangles: {name: "Itanong: ilan ang parihaba?"}
      triangles: {name: "Itanong: ilan ang tatsulok?"}
      rhombuses: {name: "Itanong: ilan ang rombus?"}
      sticks: {name: "Itanong: ilan ang palito?"}
      area: {name: "Itanong: ano ang lawak?"}
      perimeter: {name: "Itanong: ano ang perimeter?"}
      mirror-lines: {name: "Itanong: ilan ang linya ng simetriya?"}
      fraction: {name: "Itanong: anong bahagi ang may kulay?"}
      sides: {name: "Itanong: ilang gilid?"}
      right-angles: {name: "Itanong: ilang right angle?"}
      acute-angles: {name: "Itanong: ilang acute angle?"}
      obtuse-angles: {name: "Itanong: ilang obtuse angle?"}
      parallel-pairs: {name: "Itanong: ilang pares ng parallel na gilid?"}
      name: {name: "Itanong: ano ang tawag sa hugis?"}
      makes-triangle:
        name: "Itanong: makabubuo ba ng tatsulok ang tatlong hanay?"
    pattern:
      sticks: {name: "Itanong: ilan ang palito ng isang kasunod na pigura?", value: Pang-ilang pigura}
      figure: {name: "Itanong: aling pigura ang may ganito karaming palito?", value: Ilang palito}
      rule: {name: "Itanong: ano ang tuntunin?"}
      perimeter: {name: "Itanong: perimeter ng susunod na pigura?", value: Aling pigura}
      area: {name: "Itanong: lawak ng susunod na pigura?", value: Aling pigura}
    heap:
      triangles: {name: "Itanong: ilang magkakaibang tatsulok?"}
      rectangles: {name: "Itanong: ilang magkakaibang parihaba?"}
      largest-area: {name: "Itanong: ano ang pinakamalaking lawak?"}
      tens:
        name: "Itanong: ilang sampuan?"
      ones:
        name: "Itanong: ilang isahan ang matitira?"
    piles:
      sticks: {name: "Itanong: ilang palito?"}
      box: {name: "Itanong: ilan ang nasa kahon?"}
      tens:
        name: "Itanong: ilang sampuan?"
      ones:
        name: "Itanong: ilang isahan?"
    repeat:
      next: {name: "Itanong: anong hugis ang susunod?"}
      shape: {name: "Itanong: ano ang hugis sa malayong puwesto?", value: Pang-ilang hugis}
    any:
      own: {name: Sarili mong tanong}
  task:
    title: 2. Ibigay ang gawain
    which: Paraan
    half_steps: Puwedeng umusog nang kalahati at magkrus ang mga palito
    choose: Pumili…
    no_length: Palito lang
    length_help: Habang may yunit, gaya ng 2 m o 5 cm. Sa yunit na iyon ang sagot.
    own_text: Ang tanong mo
    own_answer: Ang sagot mo
    own_help: Ipi-print ito sa susi bilang sagot mo. Walang sumusuri rito.
  goal:
    none: Itama ang ekwasyon
    number: {name: Bumuo ng pinakamalaki o pinakamaliit na bilang, value: Alin, largest: Pinakamalaki, smallest: Pinakamaliit}
    squares: {name: Bumuo ng mga parisukat, value: Ilan}
    triangles: {name: Bumuo ng mga tatsulok, value: Ilan}
    rectangles: {name: Bumuo ng mga parihaba, value: Ilan}
    rhombuses: {name: Bumuo ng mga rombus, value: Ilan}
    area: {name: Bakuran ang isang lawak, value: Ilang maliliit na parisukat o tatsulok}
    regions: {name: Hatiin ang pigura sa mga bahagi, value: Maliliit na parisukat o tatsulok sa bawat bahagi}
    value: {name: Buuin ang hinihinging resulta, value: Resulta}
    turn: {name: Ikutin ang pigura, value: Digri, own: Sa isang anggulo, any: Kahit paano, any-way: Paharap sa ibang direksiyon}
    mirror: {name: Baligtarin na parang sa salamin, value: Paano, left-right: Kaliwa’t kanan, top-bottom: Itaas at ibaba, rising: Sa paakyat na dayagonal, falling: Sa pababang dayagonal}
    shape: {name: Bumuo ng larawan, value: Alin, own: Iguguhit ko, same: Iyon ding larawan}
    mirror-line: {name: Buuin ang simetrikong pigura, value: Ang linya, x: Patayo, y: Pahiga, place: Puwesto nito}
  option:
    equal: {name: Magkakasinlaki ang lahat}
    different: {name: Magkakaiba ang laki}
    alike: {name: Magkakapareho ang hugis}
    size: {name: Isang laki lang ang bibilangin, value: Palito sa bawat gilid}
    loose: {name: Puwedeng may sobrang palito (kapag nag-aalis)}
    coin: {name: Dapat mapunta sa labas ang barya}
    hidden: {name: Huwag ipakita ang larawan; sa panuto ko sasabihin ang bubuuin}
  suggest:
    title: Mga gawaing bagay sa mga palitong ito
    none: Walang nakitang gawain para sa mga palitong ito. Baguhin ang mga ito, o gumawa ng sarili.
  proof:
    title: Ang kard at ang pagsusuri nito
    picture: Ang kard kapag na-print
    empty_title: Dito lalabas ang kard mo
    empty: Mag-type ng ekwasyon o maglatag ng mga palito.
    no_picture: Iguhit sa ikalawang grid ang larawang bubuuin.
    no_figure: Iguhit ang bawat pigura ng pattern.
    answer: Sagot
    drop_answer: Alisin ang maling sagot
    check_words: Tiyaking akma pa rin sa kard na ito ang sarili mong panuto, pahiwatig at mga salin.
    not_yet: Hindi pa buong kard
    faulty: May dapat ayusin
    proved: Tiyak na may sagot
    count: {1: 1 sagot, other: "{n} sagot"}
    at_least: {1: Hindi bababa sa 1 sagot, other: "Hindi bababa sa {n} sagot"}
    no_equals: {title: Kulang ng “=”, help: "I-type ang dalawang panig, gaya ng 8+3=5. Kung isang bilang lang ito, pumili ng ibang layunin."}
    none: {title: Walang sagot, help: "Hindi ito magagawa nang eksakto sa hinihingi. Baguhin ang mga palito o ang gawain."}
    unknown: {title: Hindi matiyak kung may sagot, help: Natigil ang paghahanap bago nakakita ng sagot. Bawasan ang palito o ang lipat.}
    right_already: {title: Tama na ito, help: "Dapat mali ang simula ng palaisipan. Palitan ang isang digit, simbolo o ang layunin, para may gagawin ang mga mag-aaral."}
    solved: {title: Tama na agad, help: Nagawa na ang hinihingi kahit walang ginagalaw na palito.}
    fewer:
      title: {1: Kaya ito sa 1 lipat, other: "Kaya ito sa {n} lipat"}
      help: Bawasan ang hinihinging lipat, o baguhin ang palaisipan.
    twin: {title: "Kapareho ng kard {n}", help: "Malulutas ito, pero nasa deck mo na."}
    trick: {title: Kard na may lansi, help: "Hindi ito napatunayan. Ipi-print sa susi ang sagot mo, at sasabihin iyon."}
    estimate: (tantiya)
    own_level: (pinili mo)
    answers: Mga sagot
    answer_n: Sagot {n}
    choose: I-click ang gusto mong mauna sa susi sa pagwawasto.
    leads: Una sa susi sa pagwawasto
    own:
      title: Sarili mong tanong
      help: Hindi ito napatunayan. Ipi-print sa susi ang sagot mo, at sasabihin iyon.
    none_on_grid:
      title: Walang sagot sa grid
      help: Sa grid lang naghanap. Baguhin ang mga palito o ang gawain.
    met_already:
      title: Abot na ang layunin
      help: Abot na ito ng mga palito kahit hindi galawin. Pumili ng ibang layunin, o ng gawain sa listahan sa ibaba.
  class:
    title: Para sa buong klase
    help: Isang PDF na may lahat ng papel para sa araw ng laro. I-print ito nang isang beses, sa isang panig.
    grade: Baitang
    any_grade: Kahit ano
    grade_n: Baitang {n}
    way: Paraan ng paglalaro
    ways: {tables: Kani-kaniyang mesa, whole: Buong klase}
    about:
      tables: May sariling board ang bawat mesa, at halinhinang maghuhurado ang mga mag-aaral.
      whole: Iisa ang board ng klase, at ikaw ang hurado. Ito ang may pinakakaunting gugupitin.
      led: "Ikaw ang gagabay sa buong klase, gaya ng karaniwan sa Baitang 1 at 2: babasahin mo ang bawat palaisipan, at walang orasan."
      in_turn: Salitan ang laro mo, kaya sa mga mesa ito lalaruin. Kapag buong klase, sabay-sabay ang lahat.
    projector: May projector kami
    more: Antas, palito, mesa at bilis
    levels: Antas ng mga kard
    any_level: Lahat ng antas
    by_table: Kani-kaniyang antas ang mesa
    enough: Sapat
    pace: Bilis
    usual_pace: Tantiya namin
    pace_help: Kapag nakapagpalaro ka na sa Maglaro, magagamit dito ang mga oras nito.
    game_n: Laro {n}
    of_game: "Gaya ng sa {game} ({n} kard)"
    project: Laruin sa projector
    add_cards: Magdagdag ng bagong kard
    look: {1: Tingnan ang pahina, other: "Tingnan ang {n} pahina"}
    download: I-download ang kit ng klase
    week: Mga kard
    no_week: Sa deck na ito
    week_n: "Linggo {n}"
    week_help:
      chosen: May sariling mga kard ang bawat linggo.
      no_grade: Pumili ng baitang para sa walong linggo ng bagong kard.
    topic: Paksa
    no_topic: Halo-halo
    game: Board at tuntunin
    games:
      own: Ang sa akin, gaya ng nasa tab na Board
      together: Ang board ko, pero sabay-sabay ang lahat
      fitted: Board na gawa para sa araling ito
    played_on: "May {spaces} espasyo ang board."
    rules:
      own: Ang tuntunin ko, sa mas maikling board
      together: Ang oras ko, at sabay-sabay ang lahat
      fitted: Board at oras na gawa para sa araling ito
  file:
    menu: File
    decks: Mga deck ko
    decks_help: Lahat ng laro mo, ang mga handa na, at bagong deck na walang laman.
    open: Magbukas ng deck…
    open_help: Deck, spreadsheet, naka-save na laro o lahat ng gawa mo. Puwede mo rin itong i-drop sa pahinang ito.
    save: I-save
    save_help: Isusulat ang deck na ito sa {name}.
    save_as: I-save bilang…
    save_as_help: Piliin kung saan ilalagay ang file ng deck. Doon na isusulat ang susunod na I-save.
    download: I-download ang deck na ito
    download_help: Karaniwang file ng deck na nabubuksan ng kahit aling Cardforge.
    xlsx: I-download bilang Excel
    xlsx_help: Spreadsheet na may isang kard sa bawat hanay.
    csv: I-download bilang CSV
    csv_help: Ganoon din, para sa iba pang programa.
    copy: Mag-save ng kopyang kasama ang laro ko
    copy_help: Isang file na maibibigay sa kapwa guro. Buong Cardforge ito, at bubukas sa deck na ito.
    about: Tungkol dito at mga lisensiya
    about_help: Ang bersiyon, at ang mga gawa ng iba na kasama rito.
    type: Deck ng Cardforge
    drop: Bitawan dito ang deck o spreadsheet para mabuksan.
    opened: Bukas na ang {name}.
    saved: Na-save sa {name}.
    downloaded: Nasa mga download mo na ang {name}.
    not_saved: Hindi masulatan ang {name}, kaya na-download na lang ang deck.
    changed_title: May nagbago sa file na iyon
    changed: Binago ng ibang programa ang {name} mula nang buksan mo ito. Mawawala ang mga pagbabagong iyon kung doon ka magse-save.
    replace: Palitan ito
    kept: Agad na nase-save sa {folder} ang bawat pagbabago.
    work: I-download ang lahat ng gawa ko
    work_help: Isang file na may lahat ng deck, naka-save na laro at pinili para sa printer, para itago o buksan sa ibang computer.
    remove: Burahin ang deck na ito
    remove_help: "Ang {name}, kasama ang mga naka-save na laro nito."
  one_file:
    needs_scripts: Kailangan ng Cardforge ang JavaScript. Buksan ang file na ito sa Chrome, Edge o Firefox nang naka-on ang JavaScript.
    too_old: Masyadong luma ang browser na ito para sa Cardforge. Buksan ang file sa Chrome o Edge 109, Firefox 115, o mas bago pa.
    damaged: Sira ang kopyang ito ng Cardforge, o naputol habang inililipat. Kopyahin o i-download itong muli.
    starting: Naghahanda pa. Puwede ka nang tumingin-tingin.
    failed: Hindi makapagsimula ang Cardforge sa browser na ito. Isara ang ibang tab at i-reload, o buksan ang file sa mas bagong Chrome, Edge o Firefox.
    went_wrong: Nagkaproblema sa loob ng Cardforge. Buo pa rin ang mga na-save mo. Subukan ulit, o i-reload ang pahina.
    kept: Naka-save ang gawa mo sa browser na ito, sa computer na ito. Maaari itong mabura sa computer na pinagsasaluhan, kaya gamitin ang “I-download ang lahat ng gawa ko” sa menu na File.
    kept_firefox: Mahahanap lang itong muli ng Firefox kung hindi babaguhin ang pangalan at lugar ng file na ito.
    refused: Hindi pinapayagan ng browser na ito na itago ng Cardforge ang gawa mo. Gumagana pa rin ang lahat, pero i-download ito bago isara ang pahina.
    full: Puno na ang storage ng browser, kaya hindi naitago ang mga huli mong binago. Gumagana pa rin ang lahat, pero i-download ang gawa mo bago isara ang pahina.
    about_text: Cardforge {version} sa iisang file. Hindi ito gumagamit ng internet. Kasama rito ang mga gawang ito ng iba, sa ilalim ng sarili nilang mga kondisyon.
    slow: Mabagal ang browser sa pagbibigay ng gawa mo. Lalabas ang mga deck mo pagdating nito, at saka itatago ang anumang gagawin mo habang naghihintay.
    lifeless: Itinago ang pahinang ito gamit ang Save ng browser, kaya walang gumagana rito. Buksan ang mismong cardforge.html; naroon pa ang gawa mo. Para madala ito, gamitin ang “I-download ang lahat ng gawa ko” sa menu na File.
    rival_title: Dalawang deck na magkapangalan
    rival: "Dala ng file na ito ang {name} ayon sa anyo nito noong {carried}. May iba kang deck na kapangalan nito, na huling binago noong {own}. Walang mawawala sa dalawa."
    open_carried: Buksan ang nasa file na ito
    open_own: Buksan ang sa akin
    carried: "Bumubukas ang file na ito sa dala nitong deck, ang {name}."
    renamed: "May iba nang {old} na nakatago sa browser na ito. Ligtas ang dalawa: {name} na ngayon ang ginagawa mo."
  print:
    whole_kit: Ang buong kit
    kit: I-download ang buong kit
    holds: "Isang ZIP file na may: {pieces}."
    holds_nothing: Lagyan ng tsek ang kahit isa.
    lacks: "Hindi kasama: {pieces}."
    change_kit: Baguhin ang laman
    download: I-download ang PDF
    downloaded: "Nasa downloads mo na ang {name}. I-print sa aktuwal na laki (100%)."
    making: "Ginagawa: {piece}"
    stopped: Itinigil mo ito.
    again: Ituloy na
    cannot: Hindi pa ito maipi-print.
    preview: Ang mga pahina
    pages: {1: 1 pahina, other: "{n} pahina"}
    more_pages: Ipakita ang iba pang pahina
    left: Naunang pahina
    right: Susunod na pahina
    choices: Mga pagpipilian
    changed: "{n} binago"
    keep: Gamitin sa lahat ng kit
    keep_help: Itatabi sa settings ng Cardforge ang mga pinili mo para sa printer at paaralan.
    kept: Naitabi na. Ito na ang gagamitin sa bawat kit.
    reset: Ibalik sa dati
    test_sheet: Pansubok sa printer
    as_in_deck: Ayon sa laro
    as_in_settings: Sarili ko, mula sa settings
    other: Iba pa…
    measure: Sariling sukat
    section:
      what: Aling mga kard
      printer: Margin at pagkakatapat
      cards: Laki at paggupit
      look: Paaralan at itsura
      lesson: Ang klase
      pace: Tagal ng laro
      extras: Gawaing papel at larawan
    cards: {title: Ang mga kard na ito lang, unset: Lahat, help: "Mga numero o antas, gaya ng 1-9, 12, hard"}
    copies: {title: Ilang set ng kard}
    language: {title: Wika ng kit}
    strict: {title: Huwag mag-print habang may babala}
    paper:
      title: Papel
      a4: A4
      letter: Short bond (Letter)
      long: Long bond (8.5 × 13 in)
      legal: Legal (8.5 × 14 in)
      a3: A3
      a5: A5
      example: 200x280mm
    margin: {title: Margin, normal: Karaniwan, inkjet: Mas malapad sa ibaba (inkjet), example: 10mm}
    foot: {title: Margin sa ibaba (mm), unset: Gaya ng nasa itaas}
    backs:
      title: Likod ng mga kard
      hand: Ako ang magbabaligtad
      hand-reversed: Mano-mano, una ang huling papel
      duplex: Back-to-back ang printer
      fold: Itupi at idikit
      none: Walang likod
    flip: {title: Binabaligtad ang papel sa, long: Mahabang gilid, short: Maikling gilid}
    offset: {title: Iusog ang likod (mm), help: "Pakanan, saka pababa, gaya ng 1.5,-2"}
    scale: {title: Labas ng 100 mm na guhit (mm), help: Sukatin ito sa pansubok na papel.}
    card_size:
      title: Laki ng mga kard
      unset: Awtomatiko
      poker: Poker
      bridge: Bridge
      tarot: Tarot
      index: Index card
      large: Malaki
      example: 5x3in
    gutter: {title: Pagitan ng mga kard (mm), help: "Kung wala, isang gupit lang sa pagitan ng dalawang kard."}
    bleed: {title: Bleed (mm), help: Ganito kalayo lalampas sa gupit ang kulay ng gilid.}
    answers_on_back: {title: Sagot sa likod ng kard}
    theme: {title: Tinta, colour: May kulay, ink-saver: Tipid sa tinta, black-and-white: Itim at puti}
    school: {title: Pangalan ng paaralan}
    logo: {title: Logo ng paaralan, choose: Pumili ng larawan…, remove: Alisin ang logo}
    font: {title: Font, choose: Pumili ng font…, remove: Alisin ang font}
    large_print: {title: Malalaking titik}
    sticks: {title: Mga palito, match: Posporo, popsicle: Popsicle stick}
    stick_length:
      title: Haba ng gagamiting palito
      unset: Awtomatiko
      match: Posporo (45 mm)
      toothpick: Toothpick (65 mm)
      popsicle: Popsicle stick (114 mm)
      example: 100mm
    class_size: {title: Bilang ng mag-aaral, unset: "40"}
    lesson: {title: Minuto ng klase, unset: "45"}
    whole_class: {title: Iisang board para sa buong klase}
    projector: {title: Sa projector ang mga palaisipan}
    grade: {title: Baitang, unset: Kahit alin}
    levels: {title: Antas ng bawat mesa, unset: Pare-pareho ang kard, help: "Gaya ng easy, medium, hard"}
    add_cards: {title: Gumawa ng mga kulang na kard}
    stick_supply: {title: Mga palitong mayroon ka, unset: Sapat}
    desk: {title: Mga mesa, shared: Pandalawahan (120 × 50 cm), single: Pang-isahan (60 × 45 cm), example: 90x45cm}
    minutes: {title: Ilang minuto ang laro}
    players: {title: Ilang pamato sa board}
    together: {title: Sabay-sabay sa iisang kard, "true": Oo, "false": Hindi}
    solve_rate: {title: Ilang porsiyento ang nasasagot, help: Gaya ng 60%}
    solve_time: {title: Ilang porsiyento ng oras ang nagagamit}
    handling: {title: Segundo sa pagitan ng mga kard}
    variants: {title: Ilang bersiyon ng gawaing papel, help: Para magkaiba ang sa magkatabi.}
    seed: {title: Bilang ng balasa, help: Palitan ito para maiba ang pagkakahalo o ang mga kard ng linggo.}
    dpi: {title: Linaw ng mga larawan (dpi)}
    piece:
      cards: Mga kard
      answers: Susi sa pagwawasto
      rules: Mga tuntunin
      board: Board
      mat: Sapin
      pieces: Mga pamato at dado
      teacher: Gabay ng guro
      class: Kit ng klase
      worksheet: Gawaing papel
      slides: Mga slide
      poster: Poster ng board
      shop: Mga kard na ipalilimbag
      shop-board: Board na ipalilimbag
      combined: Lahat sa iisang PDF
      pictures: Mga larawan
      tabletop: Tabletop Simulator
    week:
      title: Linggo
    topic:
      title: Paksa
    curriculum:
      title: Kurikulum
      ph: Pilipinas (MATATAG)
    keep_game:
      title: Panatilihin ang board at tuntunin ng deck
    title_of: "I-print ang “{title}”"
    title_of_week: "I-print ang linggo {week} ng baitang {grade}"
    single: Mga hiwalay na piraso
    matching: Gamit ang board, kard at numero ng kit ng klase
    matches:
      on: Puwede itong ipamigay kasama ng kit ng klase.
      off: Buong deck ang laman ng mga ito, sa sarili nitong mga numero, kaya iba ang susi nila sa kit ng klase.
      week: Laging tugma sa kit ng klase ang mga piraso ng isang linggo.
      zip: Ganito habang kasama sa ZIP file ang kit ng klase.
    all_cards: I-print ang lahat ng kard
    only_cards:
      of_deck: "Mga kard na {cards} lang ang laman ng mga pirasong ito, ayon sa numero nila sa deck."
      of_class: "Mga kard na {cards} lang ang laman ng mga pirasong ito, ayon sa numero nila sa kit ng klase."
  progress:
    file: Ginagawa ang file mo…
  upload:
    too_large: "Masyadong malaki ang {name}: hanggang {most} MB lang."
    unreadable: "Hindi mabasa ang {name}. Kung bukas ito sa ibang programa, isara muna roon at subukan ulit."
    no_picture: "Hindi maipakita ng browser na ito ang {name} bilang larawan. I-save ito bilang PNG o JPEG."
  polygon:
    title: Magsimula sa isang hugis
    name: Hugis
    sides: Palito sa bawat gilid
    angles: Mga unang anggulo sa loob (°)
    no_angles: Kusang kuwentahin
    lay: Ipalit ito sa mga palitong ito
  teach:
    title: Magturo ng aralin
    help: Pumili ng baitang at paksa. Isang PDF ang makukuha mo, na may banghay, mga papel ng pangkat at exit slip, para i-print nang isang beses sa itim na tinta.
    topic: Paksa
    week: Linggo (bagong gawain)
    language: Wika ng aralin
    projector: "May projector kami: mga slide, at mas kaunting papel"
    download:
      paper: I-download ang aralin
      slides: Mga slide
      log: Tala ng aralin para sa Word
    downloaded: "Nasa mga download mo na ang {name}."
    and_slides: "Nasa mga download mo na ang {name}. Wala itong papel ng mga pangkat, kaya i-download din ang mga slide."
  work:
    decks: {other: "{n} deck"}
    games: {other: "{n} naka-save na laro"}
    opened: "Narito na: {decks} at {games}."
    game_opened: Kasama na ang laro sa mga naka-save mong laro.
    renamed: "Kung may iba kang deck na kapangalan, pareho silang itinago. Ang galing sa file ay: {names}."
    remove_one: "Burahin ang {name}"
    remove_it: "Burahin ang “{title}”?"
    remove_help: "Buburahin ang {name}, kasama ang lahat ng kard at naka-save na laro nito."
    remove: Burahin
    removed: "Nabura ang {name}."
    includes_yours: "Kumukuha na ngayon ang {name} ng mga kard mula sa sarili mong {others}."
    left_out: "May isang file na hindi isinama: {cause}."
    too_large: "Lampas ito sa {most} MB, kaya hindi mabubuksan dito nang minsanan. I-unzip ito, at isa-isang buksan ang mga deck."

rules:
  heading: Paano maglaro
  puzzles: Tuntunin sa palaisipan
  how_to_print:
    one_sheet: Isang papel, harap at likod, para sa bawat mesa.
    more: "Isang kopya bawat mesa. Para mabasa, hindi ito kasya sa isang papel na ganito kalaki: {n} pahina ito."
  aim: Lutasin ang mga palaisipan, umabante, at mauna sa dulo!
  players: "{fewest} hanggang {most} pamato ang magkakarera sa {n} espasyo. 1 o {people} tao bawat pamato."
  need:
    heading: Mga kailangan
    list: "Mga kailangan: {things}."
    board: board
    cards: {1: "{n} kard", other: "{n} kard"}
    tokens: mga pamato
    die: dado
    in_turn: {sticks: "{sticks}", coin: barya}
    together: {sticks: "tig-{sticks}", coin: tig-isang barya}
    mats: mga sapin
    timer: orasan
    key: susi
  ready:
    heading: Maghanda
    tokens: Pumili ng pamato. Iisa ang pamato ng magkapareha, at magtutulungan sila.
    cards: Balasahin at itaob ang mga kard.
    in_turn: Ilagay sa gitna ang mga palito at sapin.
    together: Bigyan ang bawat pamato ng sariling mga palito at sapin.
    in_turn@questions: Bigyan ang lahat ng papel at lapis.
    together@questions: Bigyan ang bawat pamato ng papel at lapis.
    judge: Pumili ng huradong hahawak ng orasan at ng susi sa pagwawasto.
    cards@in_order: Itaob ang mga kard nang sunod-sunod ayon sa numero.
    judge@aloud: Ang guro ang hahawak ng susi sa pagwawasto.
  order:
    heading: Sino ang mauuna
    in_turn:
      first: Tig-isang hagis ang lahat. Mas mataas ang hagis, mas maunang tumira.
      second: Kung tabla, ihagis muli ang dado. Mauuna ang mga nagtabla sa mas mataas na bilang.
      start: Sa labas muna ng board ang pamato. Ilagay ito sa simula sa una mong tira.
    together:
      first: Walang maghihintay ng tira. Kasali ang lahat sa bawat ikot!
      second: Kapag gagalaw na, isa-isa ang mga pamato, paikot sa mesa.
      start: Ilagay ang pamato sa simula sa una mong hagis.
  turn:
    titles: {roll: 1. Ihagis ang dado., card: 2. Bumunot ng kard., solved: "3. Nalutas?", failed: "Hindi nalutas?", card@sheets: 2. Susunod na palaisipan.}
    time:
      usual: {1: "May {n} segundo ka.", other: "May {n} segundo ka."}
      varies: {1: "May {n} segundo ka, o ang oras sa kard.", other: "May {n} segundo ka, o ang oras sa kard."}
      varies@sheets: Nasa talaan kung ilang segundo.
    in_turn:
      heading: Kapag tira mo na
      roll: Tandaan ang bilang. Huwag munang gumalaw!
      card: "Ilatag ang mga palito, saka lutasin. {time}"
      card@questions: "Basahin, saka sagutin. {time}"
      solved: Umabante ayon sa bilang na lumabas sa dado.
      failed: {1: "Umabante nang {n} hakbang lang.", other: "Umabante nang {n} hakbang lang."}
      card@aloud: Babasahin ito ng guro. Hindi kailangang magmadali.
    together:
      heading: Sa bawat ikot
      roll: Maghahagis ang bawat pamato. Tandaan ang bilang.
      card: "Sabay-sabay itong ilatag at lutasin. {time}"
      card@questions: "Sabay-sabay itong sagutin. {time}"
      solved: Umabante ayon sa bilang na lumabas sa dado.
      failed: {1: "Umabante nang {n} hakbang lang.", other: "Umabante nang {n} hakbang lang."}
      card@aloud: Basahin nang malakas. Hintayin ang bawat pangkat.
      roll@aloud: Maghahagis ang bawat koponan, at tatandaan ang bilang.
      roll@teams: Maghahagis ang bawat koponan, at tatandaan ang bilang.
    clock: Mga manlalaro ang maglalatag ng palito. Saka sasabihin ng hurado ang “Simulan” at oorasan sila.
    clock@questions: Kapag nabasa na ng lahat ang palaisipan, sasabihin ng hurado ang “Simulan” at oorasan sila.
    hint: "Bawas na {n} segundo ang bawat pahiwatig."
    after: Puwedeng magsama ang mga pamato sa isang espasyo. Kapag ubos na ang kard, balasahin ulit.
    after@in_order: Puwedeng magsama sa iisang espasyo ang mga pamato. Kapag naubos ang mga kard, bumalik sa una.
  bells:
    heading: Ang mga kampana
    in_turn:
      ring: Kapag tumapat sa kampana, sumagot ng isa pang kard.
      solved: Nalutas? Maghagis ulit at umabante nang walang bagong kard.
      failed: Hindi nalutas? Sundin ang kampana.
      ring@sheets: Kapag tumapat sa kampana, sagutin din ang susunod na palaisipan.
      solved@sheets: Nalutas? Ihagis muli ang dado at umabante, nang wala nang palaisipan.
    together:
      ring: Kapag tumapat sa kampana, ang kard ng ikot na ito ang masusunod.
      solved: Nalutas mo ba? Maghagis ulit at umabante.
      failed: Hindi nalutas? Sundin ang kampana.
      ring@sheets: Kapag tumapat sa kampana, ang palaisipan ng ikot na ito ang magpapasya.
    chain: Kung sa kampana ka ulit mapunta, tutunog din iyon.
    no_chain: Isang kampana lang ang tutunog sa isang tira. Sa ikalawa, tumigil ka lang doon.
    circle: Napunta sa kampanang nasunod mo na sa ikot na ito? Tumigil doon.
    floor: Hanggang simula lang ang pag-atras.
    bounce: Kasama rito ang pagtapat sa kampana pag-atras mula sa dulo.
    others: Mga halimbawa lang ito. Nasa bawat kampana kung gaano kalayo.
  end:
    heading: Paano manalo
    finish:
      reach: Hindi kailangang eksakto ang hagis para umabot sa dulo.
      exact: Dapat eksakto ang tapat sa dulo. Kung sobra, huwag gumalaw. Tapos na ang tira mo.
      bounce: Dapat eksakto ang tapat sa dulo. Kung sobra, bilangin paatras ang sobra.
    places:
      1: Panalo ang unang makatapos, at tapos na ang laro.
      2: Panalo ang unang makatapos, at ikalawa ang susunod. Doon tapos ang laro, o kapag iisang pamato na lang ang natitira.
      3: Una, ikalawa at ikatlo ang unang tatlong makatapos. Doon tapos ang laro, o kapag iisang pamato na lang ang natitira.
    same_round:
      1: "Sabay natapos sa isang ikot? Maghagis ulit: panalo ang pinakamataas."
      other: Sabay natapos sa isang ikot? Maghagis para sa puwesto. Una ang pinakamataas.
    lesson: Kung maunang matapos ang klase, tapusin ang ikot. Panalo ang pinakamalayong pamato. Kung tabla, ihagis muli ang dado.
  moves:
    heading: Ang ipinagagawa ng kard
    move: {title: "Ilipat:", words: Kunin ang palito at ilagay sa dating bakante.}
    remove: {title: "Alisin:", words: Kunin ang palito. Hindi na ito ibabalik.}
    add: {title: "Idagdag:", words: Maglagay ng bagong palito mula sa reserba.}
    whole: Huwag baliin o pagpatungin nang pahaba ang mga palito.
    fewer: Puwedeng mas kaunti ang ililipat.
    exactly: Eksakto dapat ang aalisin o idaragdag.
    heads: Puwedeng nakaturo kahit saan ang palito.
    any_answer: Tama ang anumang sagot na sumusunod sa hinihingi, kahit wala ito sa susi.
    trick: May sariling tuntunin ang kard na may lansi. Hurado ang magpapasya.
  equations:
    heading: Mga ekwasyon
    shapes: Ganito dapat ang mga digit at simbolo.
    boxes: Dapat manatiling digit ang digit, at simbolo ang simbolo, sa puwesto nito.
    equal: Iisa ang = ng tamang ekwasyon.
    zero: Isulat ang 7, hindi 07.
    own_shapes: Kung iba ang hugis ng digit sa palaisipan, iyon ang sundin.
    value: Kung sinabi kung ano dapat ang resulta, huwag gumamit ng =.
    times: Ang isang pahilis na palito ay ÷. Gumawa lang ng × o ÷ kung mayroon nito ang palaisipan. Unahin ang mga ito bago ang + at −.
  roman:
    heading: Mga bilang Romano
    letters: Puwedeng magbago, mag-alis o magsingit ng titik o simbolo.
    usual: "Sundin ang karaniwang sulat: IV, hindi IIII. Nasa gitna ng dalawang bilang ang bawat simbolo."
  figures:
    heading: Mga hugis at larawan
    five: "5 parisukat:\n4 maliit, 1 malaki"
    stray: Mali ang may sobrang palito
    sizes: Bilangin ang maliliit at malalaking hugis.
    one_size: Bilangin ang maliliit at malalaki, maliban kung may sinabing sukat.
    loose: Dapat bahagi ng hugis ang bawat palito.
    spare: Dapat bahagi ng hugis ang bawat palito, maliban kung puwede ang sobra.
    rectangles: Kabilang sa mga parihaba ang parisukat.
    area: Dapat sarado ang bakod, gamit ang lahat ng palito, at walang bahaging nagdidikit.
    anywhere: Puwedeng kahit saan ang sagot mo, nasa grid man o wala.
    slanted: Kung pahilis ang larawan, ipihit ang sapin o sa mesa ito buuin.
    half_steps: Kung puwede ang kalahating hakbang, maaaring magkrus o magtagpo sa gitna ang mga palito. Isang lipat ang pag-usog.
    coin: Hindi ginagalaw ang barya.
    cherry: Hindi ginagalaw ang seresa.
    heap: Sa tumpok ng palito, gamitin ang lahat.
    regions: Sa paghahati ng pigura, huwag galawin ang bakod sa labas. Dapat nasa pagitan ng dalawang bahagi ang iba pang palito.
    hidden: Kung walang larawan, nakasulat sa kard kung ano ang bubuuin.
    equal_sides: Kasama lang ang tatsulok na binuo mo kung pantay ang mga gilid nito.
    rhombuses: Rombus din ang parisukat.
    mirror_line: Hindi gumagalaw ang putol-putol na guhit. Kapag itinupi rito, dapat may katapat ang bawat palito.
  questions:
    heading: Mga tanong
    still: Walang ililipat na palito. Isulat ang sagot at ipakita sa hurado.
    sizes: Bilangin ang maliliit at malalaking hugis.
    rectangles: Kabilang sa mga parihaba ang parisukat.
    area: Ang lawak ay ang dami ng maliliit na parisukat o tatsulok sa loob ng pigura.
    perimeter: Ang perimeter ay ang dami ng palito sa paligid.
    mirror: Kapag itinupi sa linya ng simetriya, eksaktong magkakapatong ang dalawang hati.
    pattern: Ipinakikita ng pattern ang pigura 1, 2, 3 at iba pa. Tuloy-tuloy itong lumalaki sa parehong paraan.
    rule: Tama ang anumang tuntuning katumbas ng nasa susi.
    each_stick: Tama rin ang bilang kahit walang yunit.
    fraction: Tama ang anumang katumbas na fraction.
    sides: Iisang gilid ang mga palitong nasa iisang tuwid na linya.
    angles: Bilangin ang mga anggulo sa loob ng hugis. Hindi right, acute o obtuse ang higit sa 180°.
    parallel: Pares ang alinmang dalawang parallel na gilid, maliban kung nasa iisang linya.
    name: Ibigay ang pinakatiyak na pangalan ng hugis. Pangalanan ang tatsulok ayon sa mga gilid.
    fences: Nasa gilid ng hugis ang lahat ng palito ng tumpok. Iyon pa rin ang hugis kahit iikot o baligtarin.
    bundles: May sampung palito ang bigkis. Hindi palito ang mga simbolo.
    boxes: Magkakasindami ang palitong nakatago sa mga kahon ng isang kard.
    repeat: Patuloy na umuulit sa parehong ayos ang hanay ng mga hugis.
    own: Kung sariling sagot ng may-akda ang nasa susi, ang hurado ang magpapasya kung katumbas ang sa iyo.
    tens: Buuin muna ang lahat ng sampuan bago bilangin ang isahan.
    rows: Hindi tatsulok ang mga gilid na nakalapat lang.
  credit:
    game: Batay ang larong ito sa isang inilathala ng Mabuhay Educational Center noong 2004.
    bundled: "{game} Sariling gawa namin ang mga salita, kard at larawan."
    rules: "{game} Sariling gawa ng Cardforge ang mga salita at larawan ng mga tuntuning ito."
  loopholes:
    heading: Mga espesyal na tuntunin
    lead: Espesyal.
    some: "May mga kard na mas maluwag, at nakasulat iyon sa kard:"
    few: {1: "Kard {cards}: {rule}.", other: "Mga kard {cards}: {rule}."}
    many: "Sa {n} kard: {rule}."

teacher:
  heading: Gabay ng guro
  note: "Para sa klaseng may {n} mag-aaral"
  how_to_print: Isang kopya, para sa iyo.
  groups:
    heading: Mga pangkat
    tables:
      1: "1 mesa na may {pupils} mag-aaral at {tokens} pamato: {who}."
      other: "{n} mesa na may tig-{pupils} mag-aaral at tig-{tokens} pamato: {who}."
    pairs: {1: 1 pares, other: "{n} pares"}
    singles: {1: 1 solong manlalaro, other: "{n} solong manlalaro"}
    judges: 1 hurado
    judge: Hawak ng hurado ang orasan at ang susi sa pagwawasto. Magpalit ng hurado sa bawat laro.
    no_judge: Ikaw ang hurado, at hawak mo ang orasan at ang susi sa pagwawasto.
    no_judge@aloud: Ikaw ang hurado, at babasahin mo ang bawat palaisipan mula sa susi.
    judge@aloud: Ang hurado ang hahawak ng susi. Pumili ng bagong hurado sa bawat laro.
  copies:
    heading: Mga kopya at gamit
    cards: {1: set ng kard (cards.pdf), other: set ng kard (cards.pdf)}
    board: {1: board (board.pdf), other: board (board.pdf)}
    rules: {1: kopya ng tuntunin (rules.pdf), other: kopya ng tuntunin (rules.pdf)}
    answers: {1: susi sa pagwawasto (answers.pdf), other: susi sa pagwawasto (answers.pdf)}
    pieces: {1: set ng pamato at dado (pieces.pdf), other: set ng pamato at dado (pieces.pdf)}
    mat: {1: set ng sapin (mat.pdf), other: set ng sapin (mat.pdf)}
    class: "kopya ng class.pdf, sa isang panig"
    dice: dado
    sticks: "palito, {n} sa bawat set ng sapin"
    sticks@lesson: "palito, tig-{n} bawat set"
    timers: {1: orasan, other: "orasan, o isang orasang kita ng lahat"}
    paper_sticks:
      1: Walang palito? Gupitin ang mga palitong papel sa pieces.pdf.
      other: "Walang palito? Sapat ang mga palitong papel sa {n} kopya ng pieces.pdf."
  totals:
    lead: "Lahat-lahat:"
    figures: "{totals}."
    less: Mas kaunting papel ang kailangan ng kit ng klase, class.pdf.
  plan:
    before: "Bago magklase:"
    prepare: Gupitin ang mga piyesa, buuin ang mga board, at maglagay ng isang set sa bawat mesa.
    prepare@lesson: I-print ang class.pdf, at ipamahagi ito ayon sa unang pahina nito.
  outlook:
    lead: Kasya ba sa oras?
    finishing:
      likely: "Malamang na matapos ang laro sa loob ng {minutes} minuto. Kung hindi, sa huling ikot malalaman ang panalo."
      maybe: "Baka lumampas ang laro sa {minutes} minuto. Kung gayon, sa huling ikot malalaman ang panalo."
      unlikely: "Bihira ang larong aabot sa dulo sa {minutes} minuto, kaya sa huling ikot malalaman ang panalo."
    fit: Para sa mas maikling board, pindutin ang “Iakma sa klase ko” sa tab na Board ng studio.
  notes: Mga tala
  scores:
    heading: Talaan ng iskor
    spaces: Isulat ang espasyong narating ng bawat pamato, at kung sino ang nanalo.
    winners: Isulat kung sino ang nanalo sa bawat mesa.
    table: Mesa
    winner: Nanalo

report:
  heading: Gaano katagal ang laro?
  note:
    in_turn: "{players} pamato na salitan, {spaces} espasyo"
    together: "{players} pamato na sabay-sabay, {spaces} espasyo"
  headline:
    median: minuto para matapos ang kalahati ng mga laro
    p90: minuto para matapos ang 9 sa 10 laro
    in_time: {1: ng mga laro ang tapos sa loob ng 1 minuto, other: "ng mga laro ang tapos sa loob ng {n} minuto"}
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

game:
  happened:
    rolled: "Nakakuha si {player} ng {number}."
    tied: "Tabla sina {players}, kaya ihahagis nilang muli ang dado."
    ordered: "Ang pagkakasunod-sunod: {players}."
    entered: "Pumuwesto si {player} sa simula."
    drew: "Bumunot si {player} ng kard."
    drew_for_all: "Isang kard ang binuksan para sa lahat."
    solved: "Nalutas ito ni {player}."
    failed: "Hindi ito nalutas ni {player}."
    moved: "Umabante si {player} mula {start} hanggang {end}."
    bounced: "Lumampas si {player} sa dulo, kaya umatras hanggang {end}."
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
    last_round: "Tapos na ang oras: huling ikot na ito, at panalo ang pinakamalayong pamato."
    lesson_ended: "Tapos na ang oras: panalo ang pinakamalayong pamato."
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
    tie: "{player}, ihagis muli ang dado dahil tabla."
    over: "Panalo si {player}!"
  refused:
    over: "Tapos na ang laro: nanalo na si {winner}."
    lesson_over: "Naideklara na ang huling ikot."
    stranger: "Hindi kasali si “{player}” sa larong ito."
    die: "Walang {number} sa dado."
    home: "Nakarating na sa dulo si {player}."
    turn_to_roll: "Hindi pa tira ni {player}. Hinihintay pang maghagis: {due}."
    turn_to_card: "Hindi pa tira ni {player}. Hinihintay pang sumagot sa kard: {due}."
    needs_roll: "Dapat munang maghagis si {player}; wala pa siyang kard."
    needs_card: "Dapat munang sumagot si {player} sa kard bago maghagis."
    nothing_to_undo: "Wala nang mababawi."
    no_card: "Walang nakabukas na kard."
  rule:
    over: "Wala nang tira kapag nakuha na ang huling puwesto."
    lesson_over: "Kapag tapos na ang klase, tatapusin ang ikot at panalo ang pinakamalayong pamato."
    players: "Ang mga manlalaro ay sina {players}."
    die: "Ang hagis ay buong bilang mula 1 hanggang 6."
    order: "Tig-isang hagis ang lahat ayon sa listahan. Kung tabla, ihagis muli ang dado; mauuna ang nagtabla sa pinakamataas."
    roll: "Salitan ang tira ayon sa pagkakasunod-sunod. Hagis muna, saka ang kard."
    card: "Pagkahagis, bubunot agad ng kard ang manlalaro."
    bell: "Bubunot ng isa pang kard ang pamatong tumapat sa kampana."
    bonus: "Ang nakalutas sa kard ng kampana ay maghahagis ulit at aabante nang walang bagong kard."
    tie: "Kung tabla sa isang puwesto, ihagis muli ang dado; unahin ang pinakamataas na puwesto."
    together_roll: "Tig-isang hagis muna ang lahat bago buksan ang kard."
    together_card: "Sasagot muna ang lahat sa kard bago umusad ang alinmang pamato."
    together_bonus: "Ang nakalutas at tumapat sa kampana ay maghahagis ulit bago umusad ang susunod na pamato."
  pace:
    assumed: "Ipinapalagay rito na {solving}; {timing}; at may dagdag na {n} segundo sa paghahanda ng bawat kard."
    assumed_by_stick: "Ipinapalagay rito na {solving}; {timing}; at may dagdag na {n} segundo sa bawat kard at {per_stick} segundo sa bawat palitong ilalatag."
    alike: "nalulutas ang {share} ng mga kard"
    by_seat: "nalulutas ng mga manlalaro ang {shares} ng kani-kanilang kard"
    by_level: "nalulutas ang {shares} na kard"
    level: {easy: "{share} ng madali", medium: "{share} ng katamtaman", hard: "{share} ng mahirap"}
    own: "karaniwang {share} ng oras ang nagagamit sa kard na nalutas, at lahat ng oras sa hindi"
    shared: nauubos ang buong oras sa bawat kard
    led: kailangan ng mga pangkat ang buong karaniwang oras ng kard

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
    go: Ilatag muna ng lahat ang mga palito. Enter para simulan ang oras.
    call: Enter para tawagin kung sino ang sasagot sa bawat koponan.
    over: Enter para umalis; u para bawiin ang huling galaw.
    own: "{player}: y nalutas, n hindi, a para makita ang sagot; o i-type ang = at saka ang sagot. ? para sa tulong."
    yes_or_no: "{player}: y nalutas, n hindi nalutas, h pahiwatig; o i-type nang buo ang sagot: oo o hindi. ? para sa tulong."
  keys: |-
    Enter     ihagis ang dado ng laro
    1 ... 6   ang lumabas sa totoong dado; para sa ilang pamato, 4 2 6
    y, n      nalutas ang kard, o hindi; para sa ilang pamato, y n y
    8-4=4     suriin ang sagot na ito sa ekwasyon; sa tanong, 14 o 3n+1
    d         iguhit ang sagot sa hugis para masuri
    h         ang susunod na pahiwatig, na may bawas sa oras
    a         ipakita ang sagot
    p         ihinto o ituloy ang orasan
    b         ipakita ang board
    u         bawiin ang huling galaw
    bell      tapos na ang klase: huling ikot na ito
    q         umalis; mananatiling naka-save ang laro
  unknown: "Hindi magagamit dito ang “{typed}”. ? para sa tulong."
  too_many: "Sobra iyan: {n} lang ang hinihintay."
  draw: 'Iguhit ang sagot: + ang mga dulo, at -- | o --- / \ ang mga palito. Tapusin sa blangkong linya.'
  shown: Pero naipakita na ang sagot. I-type ang y para tanggapin, o n.
  not_saved: "Hindi na-save sa {file} ang huling galaw, kaya hindi ito naitala."
  late: Pero ubos na ang oras. I-type ang y para tanggapin, o n.
  hint: "Pahiwatig {n}: {hint}"
  no_hint: Wala nang pahiwatig. I-type ang a para sa sagot.
  undone: "Binawi: {event}"

solve:
  choose: Pumili ng kard na lulutasin.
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
  too_many: "Kung susundin ang hugis at puwesto ng bawat digit at simbolo sa kard: {why}"
  same_as_shown: Pero iyan mismo ang ipinakitang sagot, kaya wala itong tsek.
  your_answer: Ang sagot mo
  digit_shape: "Ganito ang {digit} sa kard na ito"
  far_side: Tingnan mula sa kabilang panig
  tally:
    move: "Nailipat: {n} sa {of}"
    remove: "Naalis: {n} sa {of}"
    add: "Naidagdag: {n} sa {of}"
  how:
    heap: Ilatag sa grid ang lahat ng palito sa kahon. Isa-isang pindutin ang mga puwesto, o hilahin ang mga palito.
    turn_only: Walang palitong puwedeng galawin. Tingnan ito mula sa kabilang panig, saka pindutin ang Suriin.
    number: Mag-type ng isang buong bilang.
    rule: Mag-type ng tuntunin sa n, gamit ang mga bilang, + − × ÷ at panaklong. Gamitin ang ^ sa power.
    move: Hilahin ang palito sa bago nitong puwesto. O pindutin ang palito, saka ang puwesto.
    remove: Para alisin ang palito, hilahin ito sa kahon. O pindutin ang palito, saka ang kahon.
    add: Hilahin ang palito mula sa kahon. O pindutin ang palito, saka ang puwesto.
    turn: Pindutin muna ang palitong paiikutin. Maiikot lang ito kung may iba pa itong puwedeng ayos sa puwestong iyon.
    keys: "Sa keyboard: pumili ng palito gamit ang mga arrow, Enter para iangat, mga arrow para ilipat, at Enter para ilapag."
    measure: Mag-type ng isang bilang, may yunit man o wala.
    fraction: Mag-type ng fraction, na may / sa pagitan ng dalawang bilang.
    name: I-type ang pangalan ng isang hugis.
    text: I-type ang sagot mo.
    yes_or_no: I-type ang oo o hindi.
  shown:
    typed: "Ang sagot ay {answer}. {why}"
    turned: "Mula sa kabilang panig ng mesa, ang basa rito ay {equation}. {way}"
    one_way: Isa ito sa mga sagot. May mahahanap ka pa ba?
    the_way: Ganito ang paraan.
    equation: "{equation}. {way}"
    trick: "May lansi ang kard na ito! Ang sagot ng may-akda: {answer}"
    trick_drawn: May lansi ang kard na ito! Ito ang sagot ng may-akda.
    own: "Ang sagot ng may-akda, na hindi napatunayan: {answer}"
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
  not_understood: "Hindi iyan mabasa. Suriin ang baybay. {how}"

practice:
  needs_scripts: Buksan ang file na ito sa isang web browser, gaya ng Chrome, na naka-on ang JavaScript.
  wrong: Hindi pa iyan tama. Subukan ulit!
  cut_short: Wala rito ang lahat ng sagot sa kard na ito, kaya hindi masusuri ang sa iyo. Itanong sa guro.
  unlisted: Hindi masusuri dito ang mga palitong nakahiwalay sa pigura. Maaaring tama ka. Itanong sa guro.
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
    whole:
      name: Buong klase
      about: Iisang kard ang lulutasin ng bawat maliit na pangkat gamit ang totoong palito. May ilang pangkat sa bawat koponan.
    pupils: Bilang ng mag-aaral
    parts: {1: "{pupils} mag-aaral sa 1 pangkat", other: "{pupils} mag-aaral sa {n} pangkat"}
    name: Klase o pangalan ng laro
    name_example: Baitang 4 Sampaguita
    start: Simulan ang laro
  whole:
    scoring: Magbibilang mula 1 ang mga kasapi ng bawat koponan; kung may sobrang isa ang koponan, kahati siya sa numero 1. Pagkaubos ng oras, may tatawaging numero, at ang may hawak nito ang magpapakita ng sagot ng koponan.
    lay_out: Ilatag muna ng lahat ang mga palito.
    go: Simulan!
    working: Tiyaking alam ng bawat kasapi ang sagot.
    call: Tumawag ng numero
    called: "Ang mag-aaral na numero {n} ang sasagot sa bawat koponan."
    read: Basahin muna ng lahat ang tanong.
    leading: Basahin nang malakas ang bawat palaisipan, at hintayin ang bawat pangkat. Saka tingnan ang sagot ng isang pangkat sa bawat koponan, nang halinhinan.
  hint: "Pahiwatig (−{n} s)"
  report:
    button: Ulat
    heading: Ang natutuhan ng klase
    about: Kung sino ang nakalutas sa bawat kard, ilang pahiwatig ang ginamit, at saang uri nahirapan ang klase.
    games: Mga laro
    formats: File
    format: {pdf: PDF, xlsx: Excel, csv: CSV}
    download: I-download ang ulat
    next_deck: Gumawa ng deck na pansanay
  saved:
    heading: Mga naka-save na laro
    resume: Ituloy ang laro
    look: Tingnan ang mga nanalo
    unnamed: "Laro {n}"
    show_all: "Ipakita ang lahat ng {n} laro"
    faulty: "May mali sa {file}. Ayusin ito sa isang text editor, o burahin ang laro."
    remove_one: "Burahin ang {name}"
    remove_it: "Burahin ang “{name}”?"
    remove_help: "Mabubura ang {file}, pati ang mga iskor nito. Hindi na ito maibabalik."
    remove: Burahin
    keep: Huwag burahin
    download_one: "I-download ang {name}"
    elsewhere: Mga naka-save na laro ng ibang deck
    deck_gone: Wala na rito ang deck nito.
    show: Ipakita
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
    card: {1: "Lutasin para umabante nang 1 hakbang.", other: "Lutasin para umabante nang {n} hakbang."}
    bell: "Lutasin para maghagis ulit. Kung hindi, {caption}."
  objection:
    late: Pero ubos na ang oras, kaya ang guro ang magpapasya.
    shown: Pero naipakita na ang sagot, kaya ang guro ang magpapasya.
  time_up: Ubos na ang oras!
  solved: Nalutas
  failed: Hindi nalutas
  who_solved: Sino ang nakalutas?
  move_tokens: Iusad ang mga pamato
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
    about: Tatapusin ang ikot na ito, at panalo ang pinakamalayong pamato.
    "yes": Gawing huling ikot
    about_now: Walang nakabinbing ikot, kaya matatapos na ngayon ang laro. Panalo ang pinakamalayong pamato.
    yes_now: Tapusin na ang laro
    "no": Ituloy ang laro
  keys:
    heading: Mga key
    roll: Ihagis; laktawan ang paggalaw; ihinto habang may kard
    real_die: Ang bilang sa totoong dado
    judge: Nalutas, hindi nalutas
    together: "Sabay-sabay: markahan ang mga nakalutas, saka iusad ang mga pamato"
    whole: "Buong klase: simulan ang oras, tumawag ng numero"
    help: Pahiwatig, sagot, lutasin sa screen
    table: "Sa screen: suriin, paikutin ang palito, bawiin ang galaw, magsimula ulit"
    pause: Ihinto sandali
    undo: Bawiin
    lesson: Patapos na ang klase
    screen: Tunog, buong screen

learned:
  heading: Ang natutuhan ng klase
  cards: {1: 1 kard ang nilaro, other: "{n} kard ang nilaro"}
  totals: "{cards}, at {solved} sa {tried} subok ang nagtagumpay."
  by_kind: Mga uri ng palaisipan, mula sa pinakamahirap
  game: "{name}"
  card: "{title} (kard {n})"
  of: "{solved} sa {tried}"
  legend: Tsek kung nalutas, ekis kung hindi, at blangko kung kard ng ibang koponan.
  missing: hindi naitala
  "yes": oo
  "no": hindi
  notes: Ang mga kulang sa file
  hard:
    some: "Dito nahirapan ang klase: {kinds}."
    none: "Walang uring nagpahirap sa klase. Dito sila pinakamadalas sumablay: {kinds}."
    unknown: Walang batayan para masabi kung saang uri nahirapan ang klase.
  next:
    heading: Ang susunod na sasanayin
    title: Dagdag na pagsasanay
    how: "Para sa deck ng mga bagong kard na tulad ng mga hindi nalutas: cardforge replay {games} --next-deck next.yaml"
    how@page: Para sa deck ng mga bagong kard na tulad ng mga hindi nalutas, buksan ang Maglaro, pindutin ang Ulat, saka ang “Gumawa ng deck na pansanay”.
  note:
    no_deck: "{game}: hindi mabasa ang deck nitong {deck}, kaya hindi alam ang pamagat ng mga kard."
    changed: "{game}: may mga kard itong nabago o nabura na, kaya hindi alam ang pamagat ng mga iyon."
    no_cards: "{game}: hindi nakatala sa file kung aling mga kard ang nabunot."
    inferred: "{game}: hindi nakatala sa file ang mga kard. Hinango lang ang mga ito sa balasa, kaya tama lang kung hindi nagbago ang deck."
    no_hints: "{game}: hindi naitala ang mga pahiwatig sa ilan o sa lahat ng kard."
    no_times: "{game}: hindi naitala ang oras sa ilan o sa lahat ng kard."
    unplayed: "{game}: wala pang natatapos na kard."
  sheet: {tries: Mga kard, teams: Mga koponan, kinds: Mga uri, notes: Mga tala}
  column:
    game: Laro
    date: Petsa
    round: Ikot
    team: Koponan
    people: Mga mag-aaral
    id: Id ng kard
    card: Kard
    kind: Uri
    level: Antas
    tried: Subok
    solved: Nalutas
    percent: Porsiyento
    hints: Pahiwatig
    seconds: Segundo
    answer_shown: Ipinakita ang sagot
    notes: Mga tala
  kind:
    equation: Mga ekwasyon
    roman: Mga bilang Romano
    number: Pinakamalaki at pinakamaliit na bilang
    value: Pagbuo ng hinihinging resulta
    squares: Pagbuo ng mga parisukat
    rectangles: Pagbuo ng mga parihaba
    triangles: Pagbuo ng mga tatsulok
    rhombuses: Pagbuo ng mga rombus
    area: Pagbuo ng hinihinging lawak
    turn: Pag-ikot ng pigura
    mirror: Repleksiyon sa salamin
    shape: Pagbuo ng hugis
    heap: Pagbuo mula sa tumpok ng palito
    regions: Paghahati ng pigura
    count-shapes: Pagbilang ng mga hugis
    count-sticks: Pagbilang ng mga palito
    find-area: Pagkuha ng lawak
    find-perimeter: Pagkuha ng perimeter
    symmetry: Mga linya ng simetriya
    pattern: Lumalaking pattern
    trick: Mga kard na may lansi
    mirror-line: Pagbuo ng simetrikong pigura
    fraction: Fraction ng pigura
    polygon: Mga gilid at anggulo
    name-shape: Pagpapangalan ng hugis
    fences: Mga hugis na iisa ang perimeter
    largest-area: Pinakamalaking lawak
    bundles: Sampuan at isahan
    boxes: Nawawalang bilang
    pattern-measure: Perimeter at lawak ng pattern
    repeat: Umuulit na pattern
    own: Sariling tanong ng may-akda
    tens-and-ones: Pagbuo ng sampuan
    triangle-sides: Mga habang nakabubuo ng tatsulok
  legend_shown: "* Naipakita muna ang sagot."
  legend_unknown: "? Hindi naitala."

lesson:
  deck_title: "{title} (araw ng laro)"
  heading: Plano para sa araw ng laro
  note: "{pupils} mag-aaral · {minutes} minuto"
  how_to_print: I-print nang isang beses, sa isang panig. Sa iyo ang pahina 1, at naroon ang gagawin sa iba.
  summary: "Para sa {pupils} mag-aaral at {minutes} minuto: {totals}."
  table: Mesa {n}
  pupils: "{n} mag-aaral"
  pages: {1: "pahina {first}", other: "pahina {first}–{last}"}
  total:
    one_of: "{figure} {words}"
    sheets: papel
    cuts: gupit
    sticks: palito
    dice: dado
    minutes: minutong paghahanda
  set:
    easy: Mangga
    medium: Niyog
    hard: Saging
    is: "{name}: {level}"
  team: {heart: Puso, moon: Buwan, star: Bituin, triangle: Tatsulok, square: Parisukat, bolt: Kidlat}
  before:
    heading: Bago magklase
    deal: Ibigay sa bawat mesa ang mga pahina nito (tingnan sa ibaba). Itaob ang susi sa ilalim ng board.
    cut: Gupitin ang mga pamato sa putol-putol na guhit. Kaya ito ng mga mag-aaral.
    sticks:
      together: "Maglagay ng {n} palito{coin} bawat pamato, at dado at orasan bawat mesa."
      together@questions: Hindi kailangan ng palito sa mga tanong na ito. Maglagay ng dado at orasan bawat mesa.
      in_turn: "Maglagay ng {n} palito{coin}, dado at orasan sa bawat mesa."
      in_turn@questions: Hindi kailangan ng palito sa mga tanong na ito. Maglagay ng dado at orasan bawat mesa.
      whole: "Maglagay ng {n} palito{coin} bawat pangkat, at dado bawat koponan."
      whole@questions: Hindi kailangan ng palito sa mga tanong na ito. Maglagay ng dado bawat koponan.
    coin: " (at barya, para sa palaisipang may barya o seresa)"
    keep: "Sa iyo ang {pages}. Gupitin ang mga pamato. Idikit ang board kung saan kita ng lahat, at idikit dito ang mga pamato gamit ang tape."
    projector: Sa I-print ng studio, pindutin ang “Laruin sa projector”. Kung may kasamang fitted.yaml ang kit na ito, malalaro rin iyon doon.
    no_dice: Walang dado? Sulatan ng 1 hanggang 6 ang mga gilid ng lapis, at iyon ang pagulungin.
    sheets: {1: "Bigyan ang bawat pangkat ng isang papel ng palaisipan ({pages}). Huwag itong gupitin.", other: "Bigyan ang bawat pangkat ng isang set ng {n} papel ng palaisipan ({pages}). Huwag itong gupitin."}
    pencils: "May mga tanong: maghanda ng papel at lapis sa bawat pangkat."
    pencils@projector: "May mga tanong: maghanda ng papel at lapis sa bawat pangkat."
    pencils@questions: Maghanda ng papel at lapis sa bawat pangkat.
  say:
    heading: Sabihin sa simula
    together: "“Karera ito, at kasali ang lahat sa bawat palaisipan, mula numero 1. Ihagis muna ang dado, saka basahin ang palaisipan at ilatag ang mga palito. Sa hudyat ng hurado, lutasin ito bago maubos ang oras. Kung nalutas, umabante ayon sa dado. Kung hindi, {n} hakbang lang. Iba ang hurado sa bawat palaisipan. Panalo ang mauna sa dulo!”"
    together@questions: "“Karera ito, at sasagot ang lahat sa bawat tanong, mula numero 1. Ihagis muna ang dado. Sa hudyat ng hurado, isulat ang sagot bago maubos ang oras. Kung tama, umabante ayon sa dado. Kung hindi, {n} hakbang lang. Iba ang hurado sa bawat tanong. Panalo ang mauna sa dulo!”"
    in_turn: "“Karera ito. Kapag tira mo na, ihagis ang dado at ilatag ang susunod na palaisipan sa papel. Sa hudyat ng hurado, lutasin ito bago maubos ang oras habang nanonood ang iba. Kung nalutas, umabante ayon sa dado. Kung hindi, {n} hakbang lang. Bawas na {hint} segundo ang pahiwatig. Panalo ang mauna sa dulo!”"
    in_turn@questions: "“Karera ito. Kapag tira mo na, ihagis ang dado at basahin ang susunod na tanong sa papel. Sa hudyat ng hurado, sagutin ito bago maubos ang oras. Kung tama, umabante ayon sa dado. Kung hindi, {n} hakbang lang. Bawas na {hint} segundo ang pahiwatig. Panalo ang mauna sa dulo!”"
    whole: "“Magkakarera ang mga koponan. Ihagis ang dado, at iisang palaisipan ang ilalatag ng lahat ng pangkat. Kapag ubos na ang oras, bitaw na! Tatawag ako ng numero, at siya ang magpapakita ng sagot para sa koponan. Kaya tiyaking alam ito ng lahat sa pangkat. Kung tama, umabante ayon sa dado. Kung hindi, {n} hakbang lang.”"
    whole@questions: "“Magkakarera ang mga koponan. Ihagis ang dado, at iisang tanong ang sasagutan ng lahat ng pangkat. Kapag ubos na ang oras, tatawag ako ng numero, at siya ang sasagot para sa koponan. Kaya tiyaking alam ito ng lahat sa pangkat. Kung tama, umabante ayon sa dado. Kung hindi, {n} hakbang lang.”"
    led: "“Magkakarera ang ating mga koponan! Tingnan ang numero 1. Babasahin ko ito, at magtutulungan ang inyong pangkat. Hindi kailangang magmadali. Pagkatapos, ipakikita ito sa akin ng isang pangkat. Kung tama, aabante ang koponan ayon sa dado. Kung hindi, aayusin natin ito, at aabante pa rin kayo nang {n}.”"
  seats:
    heading: Ayos ng upuan
    judge: Iisang papel ng palaisipan (ang maitim na parisukat) ang gamit ng magkakatabi. Iba ang hurado sa bawat palaisipan, kaya lahat ay nakasasagot.
    levels: Pangalan lang ng prutas ang makikita ng mga mag-aaral. Dito lang nakasulat ang antas.
  step:
    heading: "Ang aralin: {n} minuto"
    name: {gather: Umupo, explain: Paliwanag, play: Laro, last_round: Huli, invent: Paglikha, rematch: Laro ulit, discuss: Usapan, finish: Ligpit, review: A, purpose: B, example: C Halimbawa, practice: D Pagsasanay, race: E Karera, exit: G Slip, discuss@teaching: F Usapan, finish@teaching: H}
    gather:
      together: Pupunta ang mga mag-aaral sa kanilang mesa, pipili ng pamato at bibilang ng palito.
      together@questions: Pupunta ang mga mag-aaral sa kanilang mesa at pipili ng pamato.
      in_turn: Pupunta ang mga mag-aaral sa kanilang mesa, pipili ng pamato at aalamin kung sino ang mauuna.
      whole: Pupunta ang mga mag-aaral sa kanilang pangkat, at magbibilangan mula 1 ang bawat koponan.
      led: Pupunta ang mga mag-aaral sa kanilang pangkat, at tatanggap ng papel ang bawat pangkat.
      led@projector: Pupunta ang mga mag-aaral sa kanilang pangkat, kung saan kita ng lahat ang screen.
      whole@uneven: Pupunta ang mga mag-aaral sa kanilang pangkat, at magbibilangan mula 1 ang bawat koponan. Sa mas malaking koponan, dalawa ang may numero 1.
    explain: Ipaliwanag ang karera, at ipakita sa klase kung paano maglatag at maglipat ng palito.
    explain@questions: Ipaliwanag ang karera, at ipakita sa klase kung paano basahin ang tanong.
    play:
      together: Maglaro. Sabay-sabay na sasagot ang lahat sa bawat palaisipan.
      in_turn: Maglaro. Habang sumasagot ang isa, sinusuri ito ng iba.
      whole: Maglaro. Sabihin ang palaisipan at orasan ito. Saka tawagin ang numero ng mag-aaral na nasa talaan.
      whole@projector: Maglaro. Ang projector ang magpapakita ng palaisipan, mag-ooras at tatawag ng numero.
      led: Maglaro. Basahin nang malakas ang bawat palaisipan mula sa susi, at hintayin ang bawat pangkat. Walang orasan.
    last_round: Ipahayag ang huling ikot. Kung wala pang nakatapos, panalo ang pinakamalayong pamato.
    invent: "Gagawa ng palaisipan ang bawat pares: maglatag ng tama, saka maglipat ng isang palito."
    invent@questions: Guguhit ng pigura o pattern ang bawat pares, at magtatanong tungkol dito sa ibang pares.
    rematch: Maglaro ulit gamit ang mga palaisipang gawa ng mga mag-aaral.
    discuss: Pag-usapan kung paano nalutas ang mga palaisipan.
    finish: Itala ang mga nanalo, bilangin ang mga palito at magligpit.
    review: Balikan ang pinagbabatayan ng aralin.
    purpose: Ilahad ang layunin ng aralin.
    example: Sagutan ang halimbawa sa pisara.
    practice: "Pagsasanay: bubuo at sasagot ang mga pangkat."
    race: Maglalaro ng karera ang buong klase.
    discuss@teaching: "Talakayan: ano ang ipinakita ng mga gawain?"
    exit: Sasagutan ng bawat mag-aaral ang exit slip.
    finish@teaching: Kolektahin ang mga slip. Bibilangin at ibabalik ng bawat pangkat ang mga palito.
    finish@questions: Itala ang mga nanalo at magligpit.
  ask:
    heading: Itanong pagkatapos
    hardest: Aling palaisipan ang pinakamahirap? Ano ang una ninyong sinubok, at ano ang gumana?
    equations: Aling mga digit ang nagiging iba dahil sa isang palito?
    figures: Kailan nagsisilbi sa dalawang hugis ang iisang palito?
    patterns: Paano kayo nagbilang nang walang nalalaktawan o nauulit?
    another: May palaisipan bang may iba pang sagot?
  practice:
    any: Mga kasanayan
    grade: Mga kasanayan sa Baitang {n}
  tries: "Mga {n} palaisipan ang masusubukan ng bawat mag-aaral sa {minutes} minutong laro."
  no_repeats: {other: "May {n} palaisipan, at walang mauulit."}
  repeats: "May mauulit na palaisipan: {have} ang mayroon, at {n} pa ang kailangan. Kapag naubos, ulitin ang mga ito."
  clock: "Para umabot sa ganoon karami, hanggang {n} segundo lang ang bawat palaisipan."
  added: "{n} bagong kard ang ginawa at napatunayan para sa araling ito."
  own_minutes: "Mula sa deck ang {n} minuto ng laro."
  other_minutes: "Sobra para sa araling ito ang {n} minutong laro na nasa deck."
  other_board: "Hindi akma sa aralin ang sariling board ng deck na may {own} espasyo, kaya {spaces} espasyo ang gagamitin."
  left_out:
    grade: "Hindi isinama ang {n} kard dahil lampas sa Baitang {grade}."
    desk: "Hindi isinama ang {n} kard dahil hindi kasya sa mesang {width} × {depth} cm gamit ang mga palitong ito."
    sticks: "Hindi isinama ang {n} kard dahil higit sa {sticks} palito ang kailangan."
    topic: {other: "Hindi isinama ang {n} kard dahil iba ang paksa."}
    which: {other: "{words} Sa deck, ito ang kard {numbers}."}
  whole:
    name: Buong klase
    teams: {1: "1 koponan na may {pupils} mag-aaral, sa {groups}.", other: "{n} koponan na may tig-{pupils} mag-aaral, sa {groups}."}
    groups: {1: iisang pangkat, other: "mga pangkat ng {sizes}"}
    scoring: Kapag ubos na ang oras, tatawag ng numero ang guro. Sa bawat koponan, ipakikita ng mag-aaral na iyon ang sagot gamit ang palito ng kaniyang pangkat. Kung tama, nalutas ito ng koponan.
    scoring@questions: Kapag ubos na ang oras, tatawag ng numero ang guro. Sa bawat koponan, ipakikita ng mag-aaral na iyon ang sagot ng kaniyang pangkat. Kung tama, nalutas ito ng koponan.
    smaller_team: Kung walang may ganoong numero sa koponan, ang numero 1 ang sasagot. Ang guro ang hurado.
    leading: Basahin ang palaisipan mula sa susi, at ibigay ang pahiwatig sa pangkat na nahihirapan. Kapag handa na ang lahat, tingnan ang sagot ng isang pangkat sa bawat koponan, nang halinhinan. Kung mali, sama-samang ayusin. Bilangin nang malakas ang hakbang ng bawat koponan.
  board:
    tokens: Gupitin ang pirasong ito at paghiwa-hiwalayin ang mga pamato.
  rules:
    heading: Tuntunin at talaan
    lead: {start: Simula., teams: Mga koponan., clock: Orasan., bells: Kampana., winning: Panalo., time: Tapos na ang oras., moves: Palito., equations: Mga ekwasyon., roman: Bilang Romano., figures: Mga hugis., questions: Mga tanong., judge: Hurado., leading: Paggabay.}
    start:
      together: Ilagay sa simula ang mga pamato. Iisa ang pamato ng magkapareha. Sundan ang ayos ng mga palaisipan, at isa-isang gumalaw, paikot sa mesa.
      in_turn: Sundan ang ayos ng mga palaisipan. Iisa ang pamato ng magkapareha.
    time: Kapag sinabi ng guro na huling ikot na, o puno na ang talaan, tapusin ang ikot. Panalo ang pinakamalayong pamato. Kung tabla, ihagis muli ang dado.
    time_left: May oras pa? Sama-samang lutasin ang iba pang palaisipan.
    judge: Iba ang hurado sa bawat palaisipan, paikot sa mesa. Ang kapareha ng hurado ang maglalaro para sa pamato nila. Kung walang kapareha, maghurado kapag ubos na ang oras.
    key: Ang hurado lang ang titingin sa susi. Itupi ito para isang hanay lang ang kita, at takpan ng kuwaderno ang mga susunod na sagot.
  record:
    heading: Talaan
    table: Isulat ang mga pangalan sa tabi ng pamato. Sa ilalim ng numero, lagyan ng tsek kung nalutas, P kung may pahiwatig, o ekis kung hindi.
    table@projector: Sa ilalim ng numero, lagyan ng tsek kung nalutas ng koponan, P kung may pahiwatig, o ekis kung hindi.
    whole: "Sundan ang ayos ng mga palaisipan. Lagyan ng tsek kung nalutas ng koponan, P kung may pahiwatig, o ekis kung hindi."
    card: Palaisipan
    seconds: Segundo
    call: Tatawagin
    table@aloud: Sa ilalim ng numero, lagyan ng tsek kung nalutas ng koponan, o ekis kung hindi.
  key:
    heading: Susi sa pagwawasto
    note: "{owner} · sa hurado lang"
    say: "Sabihin:"
    note@aloud: Sa iyo lang. Dito basahin ang bawat palaisipan.
  puzzles:
    heading: Mga palaisipan
    note:
      whole: Hintaying sabihin ng guro kung alin ang sasagutan. Tiyaking kaya ng lahat sa pangkat na ipakita ang sagot.
      led: Ituro ang numero, at makinig.
      together: Sundan ang ayos. Hintayin ang hudyat ng hurado.
      in_turn: Sundan ang ayos. Hintayin ang hudyat ng hurado.
  week: "Ito ang mga kard ng Baitang {grade} para sa linggo {week}. Iba-iba ang kard sa linggo 1 hanggang 8."
  short: {other: "{have} lang ang palaisipan kaya maikli ang laro: {n} pa ang kailangan para mapuno ang oras."}
  own_numbers: May sariling numero ang papel ng bawat antas, kaya ang mga susi lang sa class.pdf ang gamitin.
  joined_board: Masyadong mahaba ang board ng deck para sa isang papel, kaya ilang papel itong pagdudugtungin.
  own_pace: "Tinatayang mga {share}% ng kard ang malulutas, at {n} segundo ang pagitan ng mga kard."
  week@page: "Ito ang mga kard ng Baitang {grade} para sa linggo {week}."

outputs:
  shop: "Para sa palimbagan: bawat harap, kasunod ang likod, sa CMYK. Tabasin sa {width} × {height} mm; 1/8 in ang bleed."
  shop_board: "Para sa palimbagan: isang pahina sa CMYK. Tabasin sa {width} × {height} mm; 1/8 in ang bleed."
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
    text@page: >-
      Sukatin ito gamit ang tunay na ruler. Dapat ay 100 mm ang haba. Kung hindi, piliin ang “Actual size” o
      “100%” at i-print muli. Kung mali pa rin, i-type ang haba sa “Labas ng 100 mm na guhit”.
  margin:
    heading: Margin
    text: >-
      May itim na guhit sa paligid ng pahinang ito. Kung wala ang nasa ibaba, itala ang --margin inkjet
      at kung ibang gilid ang wala, subukan ang mas malapad, gaya ng --margin 10
    text@page: >-
      May itim na guhit sa paligid ng pahinang ito. Kung wala ang nasa ibaba, piliin sa “Margin” ang “Mas malapad
      sa ibaba”. Kung ibang gilid ang wala, piliin ang “Iba pa” at mag-type ng mas malapad, gaya ng 10.
  turn:
    heading: Ang kabilang panig
    text: >-
      I-print ang pahina 2 sa likod ng papel na ito. Kung hindi ito kaya ng printer nang kusa, baligtarin ang
      papel at ipasok muli. Tandaan kung paano mo ito binaligtad, at ganoon lagi ang gawin.
  flip:
    heading: Pagbaligtad
    text: Hawakan nang patayo ang harap at buklatin na parang pahina ng aklat. Aling linya sa ibaba ang hindi baligtad?
    long: "Kung ito: --flip long"
    long@page: "Kung ito: piliin ang “Mahabang gilid”"
    short: "Kung ito: --flip short"
    short@page: "Kung ito: piliin ang “Maikling gilid”"
  offset:
    heading: Pagkakatapat
    text: >-
      Itapat sa liwanag ang panig na ito, nasa itaas ang pamagat. Maaaninag ang krus sa harap. Basahin kung saan
      ito tumatama sa X at sa Y, sa milimetro: kung X 1.5 at Y −2, itala ang --offset 1.5,-2

      Kung nasa maliit na bilog ang krus, tama na ang mga setting mo.
    text@page: >-
      Itapat sa liwanag ang panig na ito, nasa itaas ang pamagat. Maaaninag ang krus sa harap. Basahin kung saan
      ito tumatama sa X at sa Y, sa milimetro: kung X 1.5 at Y −2, i-type ang 1.5,-2 sa “Iusog ang likod”.

      Kung nasa maliit na bilog ang krus, tama na ang mga setting mo.
  keep:
    heading: Itabi ang mga nakuha
    text: |-
      Isang beses mo lang ibibigay sa Cardforge ang mga itinala mo, at gagamitin na ang mga ito sa bawat kit. Halimbawa:
      cardforge calibrate --flip long --offset 1.5,-2 --save
    text@page: Nasa “Iba pang pagpipilian” ng pahinang I-print ang mga ito. Pagkatapos, pindutin ang “Gamitin sa lahat ng kit”.

advice:
  all: "{parts}"
  move:
    1: 1 lipat
    other: "{n} lipat"
  remove:
    1: pag-aalis ng 1 palito
    other: pag-aalis ng {n} palito
  add:
    1: pagdaragdag ng 1 palito
    other: pagdaragdag ng {n} palito
  doable_in: kaya ito sa {moves}
  doable_by: kaya ito sa {moves}
  as_row: "{advice}, gaya ng {row}"
  allow: "`allow: [{names}]`"
  allow@page: "pagpayag sa “{rules}” (nasa Iba pang pagpipilian)"
  either: "{first}; o {second}"
  no_equals: "idagdag ang `=` at ang kabilang panig, gaya ng 8+3=5; o lagyan ng layunin ang kard, gaya ng `goal: {{value: 6}}` o `goal: {{number: largest}}`"
  no_equals@page: i-type ang = at ang kabilang panig, gaya ng 8+3=5, o pumili ng ibang layunin
  character: karakter na U+{code}
  an_equation: ekwasyon
  a_figure: pigura
  right_answer: isang tamang sagot ang {answer}
  right_drawing: "isang tamang sagot ito:\n{answer}"
  right_drawing@page: pumili sa mga sagot na nakikita
  meant:
    zero: digit na 0 ba ang ibig mong sabihin?
    letter_i: titik na I ba ang ibig mong sabihin?
    divide: / ba ang ibig mong sabihin, para mag-divide?
  fourth_figure: "magdagdag ng ikaapat na pigura: apat ang kailangan para makita ang tuntunin ng lumalaking dagdag"
  digits: "`digits: {{{shapes}}}`"
  digits@page: ibang hugis ng {digits}
  lets_in: puwede ang {row} sa {change}
  met_before_moves: tupad na ang layunin bago pa mag-alis o magdagdag ng palito; baguhin ang simula o ang layunin
  clingo: maglagay ng `answer:` bilang patunay, o bawasan ang mga palito o lipat; mas malayo ang maaabot ng paghahanap pagkatapos ng `python -m pip install clingo`
  clingo@page: bawasan ang mga palito o lipat; mas malayo ang maaabot ng naka-install na programang may clingo
  start:
    equation: ekwasyon
    figure: pigura
    heap: tumpok
    pattern: pattern
    piles: hanay ng mga bigkis
    repeat: umuulit na pattern
  piles: "para sa mga bigkis at kahon, isulat ang `piles: 13-5` na may `ask: sticks`, o `piles: \"8+?=13\"` na may `ask: box`"
  piles@page: piliin ang “Mga bigkis at kahon” bilang uri ng palaisipan
  boxes: "para sa nawawalang bilang, isulat ang `piles: \"{row}\"` at `ask: box`, nang walang `equation` o `move`"
  boxes@page: "para sa nawawalang bilang, piliin ang “Mga bigkis at kahon”, at doon i-type ang {row}"
  ask_instead: "itanong ang isa sa: {asks}"
  shade_near: "ang gitna ng pinakamalapit na bahagi sa loob ay [{x}, {y}]"
  shade_near@page: i-click ulit ang bahaging iyon para maalis ang kulay, o isara ang pigura sa paligid nito
  polygon: "para sa hugis ayon sa pangalan, isulat ang `polygon: {name}`"
  polygon@page: piliin ang “Malayang anggulo”, at magsimula sa isang hugis

task_text:
  move: maglipat ng, ilipat ang, paglipat ng, paglilipat ng, galawin ang
  remove: mag-alis ng, alisin ang, tanggalin ang, magtanggal ng, pag-alis ng
  add: magdagdag ng, idagdag ang, pagdagdag ng
  filler: eksaktong, kahit
  numbers: isa isang, dalawa dalawang, tatlo tatlong, apat, lima limang, anim, pito pitong, walo walong, siyam, sampu sampung
  after: palito, na palito, posporo, na posporo, para, upang, lang, lamang, pang, sa mga

question:
  wrong:
    low: Higit sa {n} ang sagot.
    high: Mas mababa sa {n} ang sagot.
    unreadable: Hindi ganyang sagot ang hinihingi ng kard.
    only_smallest: Ang pinakamaliliit lang ang nabilang. Hanapin din ang malalaki.
    is_perimeter: "Perimeter iyan: ang haba ng paligid. Ang lawak ay ang sukat ng loob."
    is_area: "Lawak iyan: ang sukat ng loob. Ang perimeter ay ang haba ng paligid."
    every_stick: Nabilang ang lahat ng palito. Ang mga nasa gilid lang ang bilangin.
    rule: "{gives} ang lumalabas sa tuntuning iyan para sa pigura {figure}, pero may {sticks} ito."
    rule_no_value: Walang bilang na lumalabas sa tuntuning iyan para sa pigura {figure}, pero may {sticks} ito.
    rule_later: Tugma ang tuntuning iyan sa mga pigurang ito, pero hindi sa mga susunod.
    is_sticks: Mga palito ang nabilang. Ang lawak ay ang sukat ng loob.
    unit: "Iba ang yunit niyan. Ibigay ang sagot sa {unit}."
    unit_of_perimeter: Yunit iyan ng lawak. Haba ang perimeter.
    unit_of_area: Hindi iyan ang yunit ng lawak na ito. Bilangin ang mga bahagi sa loob na sinasabi ng kard.
    unscaled_perimeter: "Bilang iyan ng mga palito. Katumbas ng {length} ang bawat isa."
    unscaled_area: "Bilang iyan ng maliliit na parisukat. {length} × {length} ang bawat isa."
    not_squared: "Isang beses lang iminultiply sa {length}. {length} ang haba at {length} ang lapad ng maliit na parisukat."
    times_first: "{figure} beses iyan ng pigura 1, pero hindi ganyan lumalaki ang mga pigura. Tingnan ang dagdag sa bawat hakbang."
    times_step: "{figure} beses iyan ng dagdag. Subukan iyan sa pigura 1, at tingnan ang kulang."
    steps_change: Pare-pareho ang ginamit na dagdag, pero nagbabago ang dagdag dito.
    other_figure: "Para iyan sa pigura {other}, hindi sa pigura {figure}."
  shapes:
    task: "Ilang {many} ang makikita?"
    sized: "{shapes} na {sides} ang gilid"
    by: "{shapes} na {short} × {long}"
    reason: Ayon sa laki, may {parts} = {total}.
    one_size: "Iisa lang ang laki: {total}."
    none: Walang nabubuong {many} ang mga palito.
    idea: Puwedeng binubuo ng maliliit ang malaking {many}, at puwede silang magpatong. Isa-isahin ang bawat laki.
    place:
      other: May {n} magkakaibang laki. Hanapin muna ang isa sa pinakamalaki.
      1: Iisa ang laki nilang lahat. Isa-isahin ang bawat hanay.
    first: "Magsimula sa pinakamaliit: {shapes}."
  sticks:
    task: Ilan ang mga palito?
    level:
      other: "{n} palitong pahiga"
    upright:
      other: "{n} palitong patayo"
    rising:
      other: "{n} palitong pahilis pataas"
    falling:
      other: "{n} palitong pahilis pababa"
    reason: Ayon sa direksiyon, may {parts} = {total}.
    one_direction: "Iisa ang direksiyon ng lahat: {total}."
    idea: Isang beses lang binibilang ang palitong pinagsasaluhan ng dalawang hugis.
    place: Bilangin mula itaas ang lahat ng palitong iisa ang direksiyon. Isunod ang iba pang direksiyon.
    first: Magsimula sa {sticks}.
  area:
    task:
      square: Ano ang lawak (area)? Bilangin ang maliliit na parisukat sa loob ng pigura.
      triangle: Ano ang lawak (area)? Bilangin ang maliliit na tatsulok sa loob ng pigura.
    reason: Sa bawat hanay, may {parts} = {total}.
    one_row: "{total} ang nasa loob ng mga palito."
    idea: Ang lawak ay ang sukat ng loob. Bilangin ang bawat maliit na parisukat o tatsulok, kahit walang palito sa pagitan.
    place: Magsimula sa itaas, at isa-isahin ang bawat hanay.
    first: May {cells} sa unang hanay.
    in_unit: "Ilang {unit} ang lawak (area) ng pigura?"
    product: "May {rows} hanay na tig-{each}: {rows} × {each} = {total}."
  perimeter:
    task: Ano ang perimeter? Bilangin ang mga palito sa gilid ng pigura.
    reason:
      0: "May {total} sa gilid: lahat ng palito ng pigura."
      other: May {total} sa gilid. Hindi kasama ang {n} pang palito.
    idea: Ang perimeter ay ang bakod ng pigura. Hindi kasama ang palitong nasa loob.
    place: Ituro ang isang palito sa itaas, at umikot hanggang makabalik doon.
    flat:
      other: May {n} pahigang palito sa gilid. Bilangin naman ang iba pa.
    parallel: Isa-isahin ang bawat direksiyon. May {n} sa isa sa mga ito.
    in_unit: "Ilang {unit} ang perimeter ng pigura?"
    round:
      0: "Paikot sa gilid: {working} = {total}."
      1: "Paikot sa gilid: {working} = {total}. Hindi kasama ang 1 pang palito."
      other: "Paikot sa gilid: {working} = {total}. Hindi kasama ang {n} pang palito."
  mirror-lines:
    task: Ilan ang linya ng simetriya ng pigura?
    count:
      0: Walang linya ng simetriya
      other: "{n} linya ng simetriya"
    reason:
      0: Saanman itupi, may palitong walang katapat.
      other: Itupi sa alinman sa {n} linya, at tatapat ang bawat palito sa kapares nito.
      1: Itupi sa linya, at tatapat ang bawat palito sa kapares nito.
    idea: Isiping itinutupi ang pigura. Sa linya ng simetriya, may katapat na palito ang bawat palito.
    place: Dumadaan sa gitna ang bawat ganitong linya. Subukan ang patayo, pahiga at pahilis.
    first:
      upright: Isa na ang patayong linya sa gitna. May iba pa ba?
      level: Isa na ang pahigang linya sa gitna. May iba pa ba?
      slanting: Isa na ang isang pahilis na linya sa gitna. May iba pa ba?
      none: Hindi puwede ang patayong linya sa gitna. May iba bang puwede?
  pattern:
    task:
      sticks: Nagpapatuloy ang pattern. Ilan ang palito ng pigura {number}?
      figure: Nagpapatuloy ang pattern. Pang-ilang pigura ang may {number} palito?
      rule: Nagpapatuloy ang pattern. Isulat ang tuntunin para sa bilang ng palito ng pigura n.
    panel: "Pigura {figure}: {n}"
    panel_step: "{panel} ({step})"
    more:
      other: Nadaragdagan ng {n} palito ang bawat pigura.
    fewer:
      other: Nababawasan ng {n} palito ang bawat pigura.
    steps_grow: "Ang mga dagdag ay {steps}: lumalaki nang {by} ang bawat isa."
    steps_shrink: "Ang mga dagdag ay {steps}: lumiliit nang {by} ang bawat isa."
    idea: Bilangin ang palito ng bawat pigura, at isulat ang mga bilang sa talahanayan.
    place: Ihambing ang pigura 2 sa pigura 1. Ano ang nagbago? Ganoon din ba sa kasunod?
    first: "{counts} ang mga palito ng mga pigura. {growth}"
    groups: "Ang pigura n ay n grupo ng tig-{size} palito: {rule}."
    groups_more: "Ang pigura n ay n grupo ng tig-{size} palito, at {spare} pa: {rule}."
    groups_fewer: "Ang pigura n ay n grupo ng tig-{size} palito, na binawasan ng {spare}: {rule}."
    in_n: "May {rule} ang pigura n."
    from_first: "May {first} ang pigura 1."
    listed: "Ituloy ang bilang: {working}. Kaya may {total} ang pigura {figure}."
    steps_on: "{steps} hakbang ang layo ng pigura {figure} sa pigura 1: {working} = {total}."
    steps_back: "Bilangin ang mga hakbang mula sa pigura 1: {working}. Kaya may {total} ang pigura {figure}, na {steps} hakbang ang layo."
    by_rule: "Kaya ang pigura {figure} ay may {working} = {total}."
  and_condition: "{task} {condition}"
  row: "{row}"
  told:
    perimeter: {other: "{n} palito sa gilid"}
    length: "{n} {unit} ang paligid"
    area_square: {1: 1 maliit na parisukat sa loob, other: "{n} maliliit na parisukat sa loob"}
    area_triangle: {1: 1 maliit na tatsulok sa loob, other: "{n} maliliit na tatsulok sa loob"}
    surface: "{n} {unit}"
    lines: {other: "{n} linya ng simetriya"}
    figure: "pigura {n}"
    sides: {other: "{n} gilid"}
    right-angles: {other: "{n} right angle"}
    acute-angles: {other: "{n} acute angle"}
    obtuse-angles: {other: "{n} obtuse angle"}
    parallel-pairs: {other: "{n} pares ng parallel na gilid"}
    pairs: {other: "{n} pares"}
    different_triangles: {1: 1 tatsulok, other: "{n} magkakaibang tatsulok"}
    different_rectangles: {1: 1 parihaba, other: "{n} magkakaibang parihaba"}
    box: {other: "{n} palito sa kahon"}
    boxes: {other: "{n} palito sa bawat kahon"}
    yes: Oo
    no: Hindi
  scaled:
    perimeter: "{reason} Kaya {count} × {side} = {total} {unit} ang perimeter."
    area: "{reason} Ang isang maliit na parisukat ay {side} × {side} = {each} {unit}, kaya {count} × {each} = {total} {unit} ang lawak."
  measures:
    task:
      perimeter: "Nagpapatuloy ang pattern. Ilang {unit} ang perimeter ng pigura {number}?"
      area: "Nagpapatuloy ang pattern. Ilang {unit} ang lawak ng pigura {number}?"
    sticks: palito
    square: maliliit na parisukat
    triangle: maliliit na tatsulok
    growth:
      perimeter: "{counts} ang mga palito sa gilid, kaya {steps} ang mga dagdag."
      area: "{counts} ang mga lawak, kaya {steps} ang mga dagdag."
    idea:
      perimeter: Ang mga palito lang sa gilid ng bawat pigura ang bilangin, at isulat sa talahanayan.
      area: Ang nasa loob ng bawat pigura ang bilangin, hindi ang mga palito, at isulat sa talahanayan.
    place: "May {first} ang pigura 1. Ilan ang nadagdag sa pigura 2? Ganoon din ba sa kasunod?"
  fraction:
    task: Anong bahagi (fraction) ng pigura ang may kulay?
    panel: "{n} ng {whole}"
    reason: {other: "{cells} ang kabuuan, at {n} ang may kulay: {working}."}
    idea: Inihahambing ng fraction ang may kulay sa lahat ng bahagi, at dapat magkakasinlaki ang mga bahagi.
    place: Bilangin muna ang lahat ng maliliit na bahagi, may kulay man o wala. Iyan ang isusulat sa ibaba.
    first: "{cells} ang kabuuan. Bilangin naman ang may kulay."
    wrong:
      low: Higit pa riyan ang may kulay.
      high: Mas kaunti riyan ang may kulay.
      unshaded: Iyan ang bahaging walang kulay.
      to_unshaded: Inihambing ang may kulay sa walang kulay. Ang lahat ng bahagi ang isulat sa ibaba.
      upside_down: Baligtad iyan. Sa ibaba isinusulat ang bilang ng lahat ng bahagi.
      count: Bilang iyan ng may kulay. Ilan naman ang lahat ng bahagi?
      unequal_parts: Ang mga bahagi sa pagitan ng mga palito ang nabilang. Ang magkakasinlaking bahagi ng grid ang bilangin.
  sides:
    task: Ilan ang gilid ng hugis na ito?
  right-angles:
    task: Ilan ang right angle ng hugis na ito?
  acute-angles:
    task: Ilan ang acute angle ng hugis na ito?
  obtuse-angles:
    task: Ilan ang obtuse angle ng hugis na ito?
  parallel-pairs:
    task: Ilang pares ng parallel na gilid ang mayroon sa hugis na ito?
  polygon:
    reason:
      single: "Lumiliko ang gilid pagkatapos ng bawat palito, kaya may {total}."
      sides: "Mula kanto hanggang kanto, may {lengths} palito ang mga gilid: {total}."
      long: "Mula sa isang kanto hanggang sa kasunod ang isang gilid: {total}."
      angles: "Paikot, mga {degrees} ang mga anggulo sa loob. {found}"
      right: "90° ang right angle: {total}."
      acute: "Kulang sa 90° ang acute angle: {total}."
      obtuse: "Nasa pagitan ng 90° at 180° ang obtuse angle: {total}."
      parallel: {0: Walang dalawang gilid na parallel., 1: "Iisa ang direksiyon ng mga may markang gilid: {total}.", other: "Ayon sa direksiyon, may {parts} = {total}."}
    idea:
      sides: Mula sa isang kanto hanggang sa kasunod ang isang gilid, ilan man ang palito nito.
      right: Kantong parisukat ang right angle. Sakto rito ang kanto ng papel.
      acute: Mas matulis kaysa kanto ng papel ang acute angle.
      obtuse: Mas maluwang kaysa kanto ng papel ang obtuse angle, pero hindi pa tuwid.
      parallel: Iisa ang direksiyon ng mga parallel na gilid, gaya ng riles, at hindi kailanman magtatagpo.
    place:
      sides: Ituro ang isang kanto at umikot. Bumilang sa bawat liko.
      angles: "May {n} kanto ang hugis. Subukin ang bawat isa, mula sa loob."
      parallel: "Ipatong ang palito sa isang gilid, at iusog nang hindi iniikot. Gawin iyan sa {n} gilid."
    first:
      sides: {1: "Dito, isang gilid ang bawat palito.", other: "May {n} palito ang pinakamahabang gilid, at isa lang ang bilang nito."}
      parallel: May isang pares na. May kapares din ba ang ibang gilid?
      no_parallel: Walang kapares ang unang gilid na susubukin mo. May kapares ba ang iba?
      right: Eksaktong kantong parisukat ang isa. May iba pa ba?
      acute: "{degrees}° ang isang kanto, kaya acute ito. Paano ang iba?"
      obtuse: "{degrees}° ang isang kanto, kaya obtuse ito. Paano ang iba?"
    wrong:
      sticks: Mga palito ang nabilang. Iisang gilid ang mga palitong nasa iisang tuwid na linya.
      parallel_sides: Isa-isang nabilang ang mga parallel na gilid. Mga pares ang bilangin.
      in_line: Nabilang ang dalawang gilid na nasa iisang linya. Hindi sila pares.
      directions: Isang pares lang ang nabilang sa bawat direksiyon. Tatlong pares ang nabubuo ng tatlong parallel na gilid.
      outside: Nabilang ang anggulo sa labas ng hugis, sa lubog na bahagi. Higit sa 180° iyon sa loob.
      reflex: Nabilang ang anggulong higit sa 180°. Reflex iyon, hindi obtuse.
      right_too: Nabilang pati ang mga right angle.
      every_corner: Nabilang ang lahat ng kanto. Ihambing ang bawat isa sa kanto ng papel.
      right: Bilang iyan ng mga right angle, ang mga kantong parisukat.
      acute: Bilang iyan ng mga acute angle, na mas matulis kaysa kantong parisukat.
      obtuse: Bilang iyan ng mga obtuse angle, na mas maluwang kaysa kantong parisukat.
  name:
    task: Ano ang tawag sa hugis na ito?
    panel: Mga palito sa bawat gilid
    reason: "May {lengths} palito ang {n} gilid nito. {means}"
    idea: Hindi nagbabago ang pangalan ng hugis kahit iikot. Bilangin muna ang mga gilid, saka paghambingin.
    wrong:
      sides: "May {n} gilid ang hugis na iyan. Bilangin ulit ang mga gilid, mula kanto hanggang kanto."
      inexact: Totoo iyan, pero may mas tiyak pa itong pangalan.
      by_angles: Ayon sa mga anggulo ang pangalang iyan. Pangalanan ito ayon sa mga gilid.
      not_so: "{means} Ganyan ba ang hugis na ito?"
      no_name: Pangalanan ito ayon sa dami ng gilid.
    place: {3: "May 3 gilid ito. Bilangin ang palito ng bawat isa. Ilang gilid ang magkapantay?", 4: "May 4 na gilid ito. Alin ang parallel, alin ang magkapantay, at parisukat ba ang mga kanto?", other: "Kapag higit sa 4 ang gilid, ang dami lang nila ang mahalaga. Ituro ang isang kanto, at umikot."}
    first: {3: "May {lengths} palito ang mga gilid nito.", 4: "May {lengths} palito ang mga gilid nito. May {pairs} ito, at {angles}.", other: "May {n} gilid ito."}
    of:
      triangle: tatsulok
      equilateral-triangle: tatsulok na equilateral
      isosceles-triangle: tatsulok na isosceles
      scalene-triangle: tatsulok na scalene
      right-triangle: right triangle
      acute-triangle: acute triangle
      obtuse-triangle: obtuse triangle
      square: parisukat
      rectangle: parihaba
      rhombus: rombus
      parallelogram: paralelogramo
      trapezoid: trapesoid
      kite: saranggola (kite)
      quadrilateral: quadrilateral
      pentagon: pentagon
      hexagon: hexagon
      heptagon: heptagon
      octagon: octagon
      nonagon: nonagon
      decagon: decagon
      polygon: polygon
      house: bahay
    means:
      equilateral-triangle: Tatlong gilid ang magkakapantay sa tatsulok na equilateral.
      isosceles-triangle: Dalawang gilid ang magkapantay sa tatsulok na isosceles.
      scalene-triangle: Walang magkapantay na gilid ang tatsulok na scalene.
      square: May apat na magkakapantay na gilid at apat na right angle ang parisukat.
      rectangle: May apat na right angle ang parihaba.
      rhombus: May apat na magkakapantay na gilid ang rombus, kahit walang right angle.
      parallelogram: May dalawang pares ng parallel na gilid ang paralelogramo.
      trapezoid: Iisa lang ang pares ng parallel na gilid ng trapesoid.
      kite: May dalawang pares ng magkapantay at magkatabing gilid ang saranggola (kite).
      quadrilateral: Quadrilateral lang ang may apat na gilid na walang parallel at hindi saranggola.
      pentagon: May 5 gilid ang pentagon, pantay man o hindi.
      hexagon: May 6 gilid ang hexagon, pantay man o hindi.
      heptagon: May 7 gilid ang heptagon, pantay man o hindi.
      octagon: May 8 gilid ang octagon, pantay man o hindi.
      nonagon: May 9 gilid ang nonagon, pantay man o hindi.
      decagon: May 10 gilid ang decagon, pantay man o hindi.
  fences:
    task:
      triangles: "Ilang magkakaibang tatsulok ang mabubuo sa eksaktong {n} palito?"
      rectangles: "Ilang magkakaibang parihaba ang mabubuo sa eksaktong {n} palito?"
    by: "{a} × {b}"
    sides: "{a}-{b}-{c}"
    reason:
      triangles: "Dapat mas mahaba sa ikatlo ang dalawang maikling gilid kapag pinagsama, kaya kulang sa {half} palito ang bawat gilid. Ang natitira ay {fences}."
      rectangles: "Kalahati ng mga palito, o {half}, ang isang haba at isang lapad. Kaya may {fences}."
    none:
      triangles: "Paano man hatiin sa tatlong gilid ang {n} palito, hindi magtatagpo ang dalawang maikli sa ibabaw ng ikatlo."
      rectangles: "May dalawang magkasinghaba at dalawang magkasinlapad na gilid ang parihaba, kaya even na bilang mula 4 ang kailangan. Hindi ganoon ang {n}."
    idea:
      triangles: Ilatag muna ang pinakamahabang gilid. Dapat magtagpo sa ibabaw nito ang dalawa pa.
      rectangles: Magkasinghaba ang magkatapat na gilid, kaya kalahati ng mga palito ang isang haba at isang lapad.
    place:
      triangles: "Maglista ng tatlong bilang na {n} ang kabuuan, una ang pinakamalaki. Itira ang may pinakamalaking mas maliit sa pinagsamang dalawa pa."
      rectangles: "Subukan sa {n} palito ang lapad na 1, saka 2, at iba pa. Tumigil kapag hihigit na ang lapad sa haba."
    first: "Isa na ang {sides}."
    wrong:
      flat: Nabilang ang mga gilid na nakalapat lang. Walang tatsulok kung kasinghaba lang ng ikatlo ang dalawang gilid.
      open: "Nabilang ang lahat ng tatlong bilang na tama ang kabuuan. Ilatag ang mga ito: may hindi magtatagpo."
      flipped: Nabilang ulit ang tatsulok na binaligtad lang.
      only_equal: Ang may magkakapantay na gilid lang ang nabilang. Puwedeng magkakaiba ang tatlong gilid.
      turned: Nabilang ulit ang parihabang inikot lang.
      no_square: Nakalimutan ang parisukat, na parihaba rin.
      half: Pinagsamang haba at lapad iyan. Sa ilang paraan ito mahahati?
  largest:
    task: "Gumawa ng isang bakod gamit ang lahat ng {n} palito. Hanggang ilang maliliit na parisukat ang kasya sa loob?"
    in_unit: "Gumawa ng isang bakod gamit ang lahat ng {n} palito. Hanggang ilang {unit} ang lawak sa loob?"
    panel: "{product}"
    reason: "Nakababawas lang ang lubog, kaya parihaba ang pinakamainam. {half} ang kabuuan ng haba at lapad nito, at pinakamalawak ang pinakamalapit sa parisukat: {product}, kaya {total}."
    idea: Puwedeng magkakaiba ang lawak ng magkakasinghabang bakod. Lumiliit lang ang loob kapag itinulak papasok ang kanto.
    place: "Subukan ang mga parihaba. {half} palito ang pinagsamang haba at lapad."
    first: "{n} ang laman ng bakod na 1 palito ang lapad. Mas marami ba sa mas malapad?"
    wrong:
      thin: "Ganyan ang laman ng bakod na {a} × {b}, pero mas marami sa mas malapit sa parisukat."
      two_sides: Sa dalawang gilid lang napunta ang lahat ng palito. Apat ang kailangan ng bakod.
  bundles:
    task:
      single: Ilan ang mga palito?
      add: Ilan lahat ang mga palito?
      take: Magbawas. Ilang palito ang matitira?
      mixed: Magdagdag at magbawas. Ilang palito ang kalalabasan?
    tens: {other: "{n} sampuan"}
    ones: {other: "{n} isahan"}
    reason:
      single: "Iyan ay {parts}: {working}."
      plain: "{working}. Iyan ay {parts}."
      tied: "{working}. Ibinibigkis ang sampung hiwalay na palito, kaya may {parts}."
      opened: "{working}. Kulang ang hiwalay na palito, kaya kinakalas ang isang bigkis. May matitirang {parts}."
    idea:
      single: Bilangin muna nang sampuan ang mga bigkis. Saka ituloy nang isahan.
      few: Hawakan ang bawat palito habang bumibilang. May lima ang isang buong grupo.
      add: Pagsamahin ang mga bigkis, at pagsamahin ang mga hiwalay. Isang bigkis ang sampung hiwalay na palito.
      take: Ibawas sa unang tumpok ang mga palito pagkatapos ng −. Kung kulang ang hiwalay, kalasin ang isang bigkis.
      mixed: Magsimula sa kaliwa. Idagdag ang tumpok pagkatapos ng +, at ibawas ang pagkatapos ng −.
    place:
      single: "{n} ang mga bigkis. Ituloy ang bilang mula roon."
      first: {other: "May {n} palito ang unang tumpok."}
      tens: {1: May 1 bigkis., other: "May {n} bigkis. Hawakan ang bawat isa habang bumibilang nang sampuan."}
    first: "Sa mga bilang, {row} ang nasa larawan."
    wrong:
      bundle_as_one: Nabilang na isang palito ang bigkis. Sampu ang isang bigkis.
      added: Pinagsama ang lahat ng tumpok. Pagbabawas ang ibig sabihin ng −.
      smaller_from_larger: Baligtad ang pagbawas sa mga hiwalay na palito. Kalasin muna ang isang bigkis.
      ten_not_opened: Kinalas ang isang bigkis, kaya bawas na ng isa ang mga bigkis.
      ten_lost: Bagong bigkis ang sampung hiwalay na palito. Bilangin din iyon.
      swapped: Nagkapalit ang sampuan at isahan. Unahing isulat ang mga bigkis.
      only_bundles: Ang mga bigkis lang ang nabilang. Bilangin din ang mga hiwalay.
      spelt_out: Isinulat nang buo ang sampuan at saka ang isahan. Idagdag ang isahan sa sampuan.
  boxes:
    task: {1: "Magkasindami ang dalawang panig. Ilang palito ang nasa kahon?", other: "Magkasindami ang dalawang panig. Ilang palito ang nasa bawat kahon?"}
    left: {other: "may {sticks} ang {n} kahon"}
    reason:
      single: "Ang laman ng kahon ay {working}. Patunay: {filled}."
      shared: "Sa kabuuan, {left}. Ang bawat isa ay may {working}. Patunay: {filled}."
      many: "Baguhin nang pareho ang dalawang panig hanggang mga kahon na lang ang nasa isa. Kaya {left}, at ang bawat isa ay may {working}. Patunay: {filled}."
      both: "Magbawas ng magkasindaming kahon at palito sa dalawang panig. Kaya {left}, at ang bawat isa ay may {working}. Patunay: {filled}."
      alone: "Laman ng kahon ang buong kabilang panig: {working}."
    idea: "Sinasabi ng = na magkasindami ang palito sa dalawang panig. Sa mga bilang, {row} ang nasa larawan."
    place:
      on: Bilangin ang panig na walang kahon. Saka magbilang mula sa mga palitong katabi ng kahon hanggang umabot doon.
      taken: Nasa kahon ang ibinawas. Ihambing ang dating bilang sa natira.
      back: Nasa kahon ang dating bilang. Ibalik ang ibinawas.
      many: Gawin ang pareho sa dalawang panig, hanggang mga kahon na lang ang nasa isa.
    first: "Sagutin ang {working}."
    share: "Kaya {left}. Hatiin ang mga ito nang pantay."
    wrong:
      tried: "Kung {n} ang nasa kahon, {left} ang kaliwa at {right} ang kanan."
      other_side: Buong kabilang panig iyan, hindi lang ang kahon.
      all_boxes: Laman iyan ng mga kahon kapag pinagsama. Hatiin pa ito.
      added: Pinagsama lang ang lahat ng nakikitang palito.
      taken: Nagbawas ulit. Ibalik ang ibinawas.
  repeat:
    task:
      next: Umuulit ang pattern. Anong hugis ang susunod?
      shape: "Umuulit ang pattern. Ano ang ika-{number} na hugis?"
    unit: Ang bahaging umuulit
    panel: "Nakamarka ang ika-{number}"
    begins: "Umuulit ang {size} hugis na ito: {unit}. Nagsisimula ulit sila sa ika-{number}, kaya {shape} ito."
    reason: "Umuulit ang {size} hugis na ito: {unit}. Nagsisimula ulit sila sa ika-{first}, kaya {shape} ang ika-{number}."
    idea: Bigkasin ang mga hugis mula sa una. Pakinggan kung saan ito umuulit.
    place: "May {n} hugis ang bahaging umuulit."
    first: "Ang bahaging umuulit ay {unit}. Ulit-ulitin ito habang itinutuloy ang bilang."
    wrong:
      absent: Wala sa pattern na ito ang hugis na iyan.
      before: "Iyan ang hugis bago ang ika-{number}. Isa pa."
      restarted: Masyadong maagang inulit ang pattern. Tapusin muna ang bahaging umuulit.
      after: "Iyan ang hugis pagkatapos ng ika-{number}."
  own:
    task: Sagutin ang tanong ng guro.
    unjudged: Hindi iyan eksaktong sagot ng may-akda, kaya ang guro ang magpapasya.
  tens:
    task:
      tens:
        single: Ilang sampuan?
        take: Magbawas. Ilang sampuan ang matitira?
        other: Bumuo ng sampuan. Ilang sampuan?
      ones:
        single: Ilang isahan?
        take: Magbawas. Ilang isahan ang matitira?
        other: Bumuo ng sampuan. Ilang isahan ang matitira?
    reason:
      plain: "Ang {total} ay {parts}: {working}."
      tied: "Bigkisin ang bawat sampung hiwalay na palito. Ang {total} ay {parts}: {working}."
      opened: "Magkalas ng bigkis para may maibawas na hiwalay na palito. Ang {total} ay {parts}: {working}."
    summed: "{row} = {n}. {reason}"
    idea:
      tens: Isang sampuan ang sampung palito.
      ones: Isahan ang mga palitong hindi kasama sa sampuan.
    place:
      tens: Hawakan ang bawat bigkis habang bumibilang. Laktawan ang mga hiwalay.
      ones: Takpan ang mga bigkis. Bilangin ang mga palitong nakikita pa.
      heap: Bumilang ng sampung palito at pagsamahin. Ulitin hangga’t kaya.
      add: Pagsamahin ang mga hiwalay na palito. May mabubuo bang bagong sampuan?
      take: Magbawas muna. Kung kulang ang hiwalay na palito, kalasin ang isang bigkis.
    first: {other: "May {n} palito sa kabuuan."}
    wrong:
      whole: Lahat iyan ng palito. Paghiwalayin ang sampuan at isahan.
      worth: Mga palito iyan sa mga sampuan. Bilanging isa ang bawat sampuan.
      not_tied: May sampu pang hiwalay na palito. Bigkisin ang mga iyon.
      not_opened: May bigkis na kailangang kalasin, kaya hindi na iyon sampuan.
      is_ones: Isahan iyan. Ang mga sampuan ang bilangin.
      fives: Limahan ang nabilang. Isang sampuan ang dalawang lima.
      part_ten: Kulang para sa isang sampuan ang mga natirang palito.
      both: Nabilang din ang mga hiwalay. Ang mga sampuan lang ang bilangin.
      backwards: Baligtad ang pagbawas sa mga hiwalay na palito. Kalasin muna ang isang bigkis.
      is_tens: Sampuan iyan. Ang mga hiwalay na palito ang bilangin.
      is_tied: Mga palito iyan sa mga sampuan. Ang iba ang bilangin.
      missing: Iyan ang kulang para maging sampu. Bilangin ang mga naroon.
  rows:
    task: "Makabubuo ba ng tatsulok ang {lengths} palito?"
    compared:
      meet: "{working}, higit sa {longest}"
      flat: "{working}, katumbas ng {longest}"
      short: "{working}, kulang sa {longest}"
    reason:
      meet: "Pagsamahin ang dalawang maikling gilid: {compared}. Kaya nagtatagpo ang mga ito sa itaas ng ikatlo."
      flat: "Pagsamahin ang dalawang maikling gilid: {compared}. Nagtatagpo lang ang mga ito kapag nakalapat sa pinakamahaba, kaya walang espasyo sa loob."
      short: "Pagsamahin ang dalawang maikling gilid: {compared}. Kahit ilapat sa pinakamahaba, hindi magtatagpo ang mga ito."
    idea: Sa tatsulok, dapat magtagpo ang dalawang gilid sa itaas ng ikatlo.
    place: "Unang ilatag ang hanay ng {longest}. Ikabit sa magkabilang dulo nito ang dalawa pa."
    first: "Kuwentahin ang {a} + {b}. Higit ba iyon sa {longest}?"
    wrong:
      meet: Hindi kailangang magkakasinghaba ang mga gilid. Pagsamahin ang dalawang maikli, at ihambing sa pinakamahaba.
      flat: Ilatag ang mga ito. Kapag nagtagpo ang dalawang maikling gilid, may espasyo ba sa loob?
      short: Hindi laging sapat na may tatlong gilid. Magkakaabot ba ang dalawang maikli?

condition:
  all_sizes: Bilangin ang maliliit at malalaki.
  every_size: Bilangin ang maliliit at malalaki.
  equal: Dapat magkakasinlaki ang lahat.
  different: Dapat magkakaiba ang laki.
  sized: "Mga {shapes} lang ang kasama."
  equal_sides: Dapat pantay ang mga gilid ng tatsulok.
  squares_too: Kasama ang mga parisukat.
  tidy: Walang sobrang palito.
  use_all: Gamitin ang lahat ng palito.
  fence: Gumawa ng isang saradong bakod na hindi dumidikit sa sarili.
  fence_stays: Huwag galawin ang bakod sa labas.
  alike: Dapat magkakapareho ang hugis ng mga bahagi.
  half_steps: Puwedeng magkrus at umusog nang kalahati ang palito.
  each_stick: "Katumbas ng {length} ang bawat palito."
  one_side: Iisang gilid ang mga palitong nasa iisang tuwid na linya.
  inside_angles: Ang mga anggulo lang sa loob ang bilangin.
  not_in_line: Hindi pares ang dalawang gilid na nasa iisang linya.
  by_sides: Pangalanan ito ayon sa mga gilid.
  exact_name: Ibigay ang pinakatiyak na pangalan.
  one_fence: Nasa paligid ng bawat hugis ang lahat ng palito, at walang babaliin.
  twins_once: Isang beses lang bilangin ang inikot o binaligtad.
  square_corners: Sundan ang mga guhit ng grid na parisukat.
  bundles: May 10 palito ang bawat bigkis.
  boxes: Magkakapareho ang laman ng mga kahon.
  count_in: "Ibigay ang sagot sa bilang ng {unit}."
  row_is_side: Isang gilid ang bawat hanay.

typed:
  numbers: sero/wala/walang, isa/isang/uno, dalawa/dalawang/dos, tatlo/tatlong/tres, apat/kuwatro/kwatro, lima/limang/singko, anim/sais, pito/pitong/siyete, walo/walong/otso, siyam/nuwebe, sampu/sampung/diyes, labing-isa/labing-isang/onse, labindalawa/labindalawang/labing-dalawa/dose, labintatlo/labintatlong/labing-tatlo/trese, labing-apat/katorse, labinlima/labinlimang/labing-lima/kinse, labing-anim, labimpito/labimpitong/labing-pito, labingwalo/labingwalong, labinsiyam/labing-siyam
  tens: dalawampu/dalawampung/bente, tatlumpu/tatlumpung/trenta, apatnapu/apatnapung, limampu/limampung, animnapu/animnapung, pitumpu/pitumpung, walumpu/walumpung, siyamnapu/siyamnapung, sandaan/isang daan
  compound: "{ten}’t {one}/{ten} at {one}/{ten} {one}"
  ordinals: una/unang, ikalawa/ikalawang/pangalawa, ikatlo/ikatlong/pangatlo/sangkatlo, ikaapat/pang-apat/sangkapat/kapat, ikalima/ikalimang/panlima/kalima, ikaanim/pang-anim/kanim, ikapito/ikapitong/pampito/kapito, ikawalo/ikawalong/pangwalo/kawalo, ikasiyam/pansiyam, ikasampu/ikasampung/pansampu
  words:
    nothing: ang, sagot, ay, may, mga, na, po, lahat, magkakaibang, ito, ito'y, natira, matitira
    plus: dagdag
    minus: bawas
    times: beses
    equals: katumbas
    over: sa, ng
    half: kalahati, kalahating
    shaded: may kulay
    stick: palito, palitong, istik, posporo, palito sa gilid, bilang ng palito, bilang ng mga palito
    piece: piraso
    tens: sampuan, sampuang
    ones: isahan
    and: at
    box: kahon, bawat isa, sa kahon, sa bawat kahon
    figure: pigura
    ika: ika, pang
    number: bilang
    rule: tuntunin, pormula
    area: lawak
    perimeter: perimetro, paligid
    cell: baldosa
    unit: yunit
    square: parisukat, maliit na parisukat, maliliit na parisukat, maliliit na parisukat sa loob, kuwadrado, kwadrado
    triangle: tatsulok, maliit na tatsulok, maliliit na tatsulok, maliliit na tatsulok sa loob, triyanggulo
    rectangle: parihaba, rektanggulo
    rhombus: rombus, rombo, diyamante
    parallelogram: paralelogramo, paralelogram
    trapezoid: trapesoid, trapesoyd
    kite: saranggola
    quadrilateral: kuwadrilateral
    equilateral: ekwilateral
    isosceles: isoseles
    scalene: iskalin
    pentagon: pentagono
    hexagon: heksagon, heksagono
    heptagon: heptagono
    octagon: oktagon, oktagono
    nonagon: nonagono
    decagon: dekagon, dekagono
    house: bahay, bahay-kubo, kubo
    side: gilid, panig
    angle: anggulo
    pair: pares, pares ng parallel na gilid
    line: linya, linya ng simetriya
    mm: milimetro
    cm: sentimetro, sentimetrong
    dm: desimetro
    m: metro, metrong
    km: kilometro
    in: pulgada
    ft: talampakan
    yd: yarda
    square m: metro kuwadrado
    square cm: sentimetro kuwadrado
    bundle: bigkis, tali
    yes: oo, opo, oho
    not: hindi, hinde, di
    can: puwede, pwede, maaari, makabubuo, makakabuo

teaching:
  log: Pang-araw-araw na tala ng aralin
  note: "Baitang {grade} · Linggo {week} · {pupils} mag-aaral · {minutes} minuto"
  how_to_print: "I-print nang isang beses, sa isang panig. Sa iyo ang unang {n} pahina, at naroon ang gagawin sa iba."
  log_how_to_use: Ang mga salita ng iyong mga pahina, para baguhin sa Word at ipasa.
  minutes: "minuto {span}"
  form:
    school: Paaralan
    teacher: Guro
    date: Petsa at seksiyon
    area: Asignatura
    maths: Matematika
    quarter: Markahan at kasanayan
    reflection: VI. Pagninilay
  head:
    objectives: I. Layunin
    content: II. Nilalaman
    resources: III. Kagamitang panturo
    procedures: IV. Pamamaraan
    review: A. Balik-aral
    purpose: B. Paghahabi sa layunin
    example: C. Halimbawa
    practice: D. Pagsasanay, kasama ang susi
    race: "E. Pagsasanay: ang karera"
    discuss: "F. Paglalahat: talakayan"
    exit: "G. Pagtataya: ang exit slip"
    finish: H. Pagliligpit
    remarks: V. Mga tala
  prepare:
    sizes: {1: "{most}", other: "{least} hanggang {most}"}
    groups: "{n} pangkat na may {sizes} mag-aaral, bawat isa ay may isa sa mga papel na kasunod ng iyong mga pahina. Sa karera, magsasama-sama sila sa {teams} koponan ayon sa upuan."
    groups@projector: "{n} pangkat na may {sizes} mag-aaral, dala ang kuwaderno, at ang mga slide. Sa karera, magsasama-sama sila sa {teams} koponan ayon sa upuan."
    sticks: "{n} palitong magkakasinghaba bawat pangkat: {total} lahat."
    slips: {1: "Exit slip: gupitin ang huling papel sa putol-putol na guhit, {cuts} gupit. Paghiwalayin ang A at B.", other: "Exit slip: pagpatungin ang huling {n} papel, at gumupit nang {cuts} beses sa putol-putol na guhit. Paghiwalayin ang A at B."}
    board: Bago magklase, iguhit sa pisara ang daanan (E) at ang mga larawan ng halimbawa (C), pero huwag muna ang mga salita sa ilalim. Maghanda ng dado, o lapis na may 1 hanggang 6 sa mga gilid.
    board@projector: Bago magklase, iguhit sa pisara ang daanan (E). Maghanda ng dado, o lapis na may 1 hanggang 6 sa mga gilid.
    groups@form: "Papel ng gawain o mga slide, para sa {n} pangkat na may {sizes} mag-aaral."
    slips@form: Exit slip para sa bawat mag-aaral, sa bersiyong A at B.
    board@form: Pisara, tisa at dado.
  cue:
    legend: Sabihin ang mga salitang nasa panipi. Nasa panaklong ang malamang na isagot ng mga mag-aaral; una ang pinakamainam.
    said: "“{words}”"
    heard: "[{words}]"
  lead:
    board: "Sa pisara:"
    mistake: Asahang pagkakamali.
    remedy: Ang gagawin.
    conclusion: Kokopyahin ito ng mga mag-aaral.
    conclusion@led: Sabay-sabay na bigkasin.
  practice:
    how: Ipamigay ang mga papel at palito. Salitan ang mga mag-aaral sa pagbuo at pagsulat.
    how@led: Ipamigay ang mga papel at palito. Isa-isang pangunahan ang mga gawain, at hintayin ang lahat ng pangkat. Ibang mag-aaral ang susulat sa bawat gawain.
    how@projector: Ipamigay ang mga palito, at isa-isang ipakita ang mga gawain. Susulat muna sa kuwaderno ang mga pangkat bago mo ipakita ang sagot.
    all: Para sa mga pangkat na maagang matapos ang may bituin.
    some: "Sa oras na ito, sikaping matapos ang gawain 1 hanggang {n}. Para sa mga maagang matapos ang iba at ang may bituin."
    early: Bituin.
    all@projector: Ipakita lang ang may bituin kung may oras pa.
    some@projector: "Sa oras na ito, sikaping matapos ang gawain 1 hanggang {n}."
    some@led: "Sa oras na ito, pangunahan ang gawain 1 hanggang {n}, at ang iba kung may oras pa."
  key:
    answer: "Sagot: {answer}."
    doubt: "({doubt})"
    added: ang maiitim na palito, na idadagdag ng mga mag-aaral sa mapuputi
    changed: ang larawang may tatak na Pagkatapos
    before: Bago
    after: Pagkatapos
    added@form: gaya ng nakaguhit sa naka-print na susi
    changed@form: gaya ng nakaguhit sa naka-print na susi
  race:
    start: Simula
    rules: "{set}, at bigyan ng {seconds} segundo ang bawat pangkat para isulat nang malaki o ilatag ang sagot. Tumawag ng isang pangkat sa bawat koponan, salitan, para sabay-sabay na magpakita. Maghahagis ng dado at aabante ang koponang tama; {miss} lang ang abante ng iba. Panalo ang unang umabot sa {n}, o ang pinakamalayo pagkatapos ng huling gawain. Kung maagang may nanalo, ituloy pa rin ang mga gawain."
    rules@led: "{set}, basahin ito nang malakas, at hintaying nasa papel na ang sagot ng lahat. Ipataas ito sa isang pangkat ng bawat koponan, salitan. Kung tama, ihagis ang dado para sa koponan at sabay-sabay na bilangin ang hakbang. Kung hindi, itama ito nang sama-sama, at aabante pa rin ng {miss} ang koponan. Panalo ang unang umabot sa {n}, o ang pinakamalayo pagkatapos ng huling gawain."
    set: Iguhit ang isang gawain
    set@projector: Ipakita ang isang gawain
  exit:
    how: Salitang ibigay ang A at B sa magkakatabi. Mag-isang sasagot ang bawat mag-aaral. Pagkatapos, pagbukud-bukurin ang mga slip ayon sa mga maling sagot na ito.
    how@led: Salitang ibigay ang A at B sa magkakatabi, at basahin nang malakas ang bawat tanong. Mag-isang sasagot ang bawat mag-aaral. Pagkatapos, pagbukud-bukurin ang mga slip ayon sa mga maling sagot na ito.
    on_version: "{answer} sa {version}"
    next: "Susunod:"
    seen: "{what}:"
  remarks: "Tama lahat sa slip: ______ sa {n}. Kailangang umulit: ______. Babalikan sa susunod:"
  sheet:
    same_figure: "Gamitin ang larawan sa gawain {n}."
    note: "Baitang {grade} · Linggo {week}"
    names: Mga pangalan namin
  slides:
    example: Halimbawa
    practice: "Gawain {n}"
    early: Kung maagang natapos
    race: "Karera {n}"
    discuss: Pag-usapan natin
    conclusion: Ang natuklasan natin
    how_to_use: Ipakita nang full screen. Kasunod ng bawat gawain ang sagot nito.
  part:
    log: Ang iyong mga pahina
    sheet: Papel ng pangkat
    slips: Mga exit slip

simulation:
  title: "{title}, para sa {setting}"
  setting:
    in_turn: "{players} manlalaro: {spaces} espasyo, {bells}"
    together: "{players} manlalarong sabay-sabay: {spaces} espasyo, {bells}"
  bells: "{n} kampana"
  columns: {mean: average, median: median, p90: 9 sa 10}
  rows: {rounds: ikot, turns: tira, cards: kard, minutes: minuto}
  method:
    exact: eksakto
    seeded: "mula sa {games} kunwaring laro, humigit-kumulang {error}"
    rough: "tantiya lang, batay sa dami ng ikot"
  seats: "Unang puwesto, ayon sa pagkakasunod-sunod: {shares}"
  in_time: "Mga larong natatapos sa loob ng {n} minuto: {share}%"
  endless: Hindi natatapos ang laro, kaya walang maikukuwenta.
  fitted: "Iniakma sa {n} minuto para sa {setting}."
  lengths: "Mga {usual} minuto ang isang laro, at mga {slow} kung mabagal."
  longest: "May oras pa, pero hindi na pinahaba ang board dahil hindi na ito kakasya sa mesa."
  too_few_cards: "Mga {n} kard ang nagagamit sa mabagal na laro at {have} ang nasa deck, kaya baka may maulit."

title:
  deck: Karera ng Palito
  week: "Baitang {grade}, linggo {week}"
  topic: "{topic}: baitang {grade}, linggo {week}"

topic:
  sums: Pagdaragdag at pagbabawas
  tables: Pagpaparami at paghahati
  roman-numerals: Mga bilang Romano
  shapes: Mga hugis
  turns: Mga pag-ikot
  symmetry: Simetriya
  perimeter-and-area: Perimeter at lawak
  patterns: Mga pattern
  place-value: Sampuan at isahan
  missing-numbers: Nawawalang bilang
  fractions: Mga fraction
  polygons: Mga gilid, anggulo at pangalan
  tens-and-ones: Sampuan at isahan
  missing-addends: Nawawalang addend
  repeating-patterns: Umuulit na pattern
  equal-groups: Magkakasindaming grupo
  growing-patterns: Lumalaking pattern
  area: Lawak
  perimeter: Perimeter
  angles: Mga anggulo
  same-perimeter: Parehong perimeter, ibang lawak
  triangles: Mga tatsulok
  equations: Mga ekwasyon
  sequences: Mga sequence

problem:
  no_route: walang ganitong address sa studio
  busy: abala ang studio; subukan muli mamaya
  no_sticks_listed: walang palito sa listahan
  no_sticks_listed_hint: isulat ang bawat palito bilang [x1, y1, x2, y2]
  no_sticks_listed_hint@page: gumuhit ng kahit isang palito sa grid
  sticks_overlap: "nakapatong nang pahaba ang palitong ito sa ika-{other} palito ng listahan"
  sticks_overlap_hint: puwedeng magkrus o magdikit ang mga palito, pero hindi magpatong nang pahaba
  sticks_overlap@page: may dalawang palitong magkapatong
  sticks_overlap_hint@page: ilipat o alisin ang isa; puwedeng magkrus o magtagpo ang mga palito
  stick_numbers: "4 na numero ang isang palito, hindi {n}"
  stick_numbers_hint: isulat ito bilang [x1, y1, x2, y2]
  stick_numbers_hint@page: iguhit muli ang palito sa grid
  stick_off_table: lampas sa mesa ang palitong ito
  stick_off_table_hint: "gumamit ng mga numerong mula -{most} hanggang {most}, sa haba ng palito"
  stick_length: "{length} ang haba ng palitong ito, pero 1 ang haba ng bawat palito"
  stick_length_hint: ibigay ang mga dulo nito sa haba ng palito, hanggang dalawang desimal, gaya ng [0, 0, 1, 0] o [0, 0, 0.5, 0.87]
  stick_length_hint@page: iguhit muli ang palito sa grid
  too_many_sticks: "may {n} palito ang pigura, pero hanggang {most} lang ang puwede"
  too_many_sticks_hint: gumamit ng mas maliit na pigura
  figure_too_wide: "lampas sa {most} palito ang lapad ng pigura"
  figure_too_wide_hint: paglapitin ang mga bahagi nito
  drawing_too_long: "lampas sa {most} karakter ang guhit"
  drawing_too_long_hint: gumuhit ng mas maliit na pigura
  drawing_empty: walang palito sa guhit
  drawing_empty_hint: ang palito ay +--+, o | sa pagitan ng dalawang +
  drawing_empty_hint@page: gumuhit ng kahit isang palito sa grid
  drawing_end_off_grid: wala sa grid ang + na ito
  drawing_end_off_grid@page: may palito sa guhit na hindi nakahanay sa iba
  drawing_end_off_grid_hint: "2 linya at {n} kolum ang pagitan ng mga dulo; ihanay ito sa iba"
  drawing_end_off_grid_hint@page: iguhit muli ang pigura sa grid
  drawing_stray_mark: "hindi puwedeng maging bahagi ng guhit ang {mark}"
  drawing_stray_mark_hint: gamitin ang + sa dulo, ang -- at | sa grid na parisukat, o ang ---, / at \ sa grid na tatsulok
  drawing_stray_mark_hint@page: iguhit muli ang pigura sa grid
  drawing_upright: hindi puwede ang patayong palito sa grid na tatsulok
  drawing_upright_hint: "nasa grid na tatsulok ang guhit na may / o \\; para paghaluin ang dalawa, isulat ang `polygon: house`, ibigay ang mga gilid at anggulo ng `polygon`, o ilista ang `sticks:` nito"
  drawing_upright_hint@page: iguhit muli ang pigura sa grid
  drawing_no_top_end: "walang + sa itaas na dulo ng {mark} na ito"
  drawing_no_top_end@page: may palito sa guhit na walang dulo
  drawing_no_top_end_hint: lagyan ng + ang magkabilang dulo nito, at tiyaking pantay ang pasok ng mga linya
  drawing_no_top_end_hint@page: iguhit muli ang pigura sa grid
  drawing_no_bottom_end: "walang + sa ibabang dulo ng {mark} na ito"
  drawing_no_bottom_end@page: may palito sa guhit na walang dulo
  drawing_no_bottom_end_hint: lagyan ng + ang magkabilang dulo nito, at tiyaking pantay ang pasok ng mga linya
  drawing_no_bottom_end_hint@page: iguhit muli ang pigura sa grid
  drawing_no_left_end: walang + sa kaliwang dulo ng palitong ito
  drawing_no_left_end@page: may palito sa guhit na walang dulo
  drawing_no_left_end_hint: "iguhit ito bilang +{level}+"
  drawing_no_left_end_hint@page: iguhit muli ang pigura sa grid
  drawing_no_right_end: walang + sa kanang dulo ng palitong ito
  drawing_no_right_end@page: may palito sa guhit na walang dulo
  drawing_no_right_end_hint: "iguhit ito bilang +{level}+"
  drawing_no_right_end_hint@page: iguhit muli ang pigura sa grid
  drawing_stick_length: "sa grid na {grid}, {want} gitling ang pahigang palito, hindi {n}"
  drawing_stick_length@page: may palito sa guhit na sobra o kulang ang haba
  drawing_stick_length_hint: "iguhit ang isang palito bilang +{level}+, at ang dalawa bilang +{level}+{level}+"
  drawing_stick_length_hint@page: iguhit muli ang pigura sa grid
  drawing_misfit: "hindi nakahanay ang {mark} na ito sa iba pang bahagi ng guhit"
  drawing_misfit@page: may palito sa guhit na hindi nakahanay sa iba
  drawing_misfit_hint: iguhit nang magkakapareho at pantay ang pagitan ng mga palito, gaya ng +--+--+ na may linya ng | sa ilalim
  drawing_misfit_hint@page: iguhit muli ang pigura sa grid
  figure_goal_option: "hindi opsiyon ng `{goal}` ang `{option}`"
  result_too_large: "magiging {n} ang palito ng sagot, pero hanggang {most} lang ang puwede"
  result_too_large_hint: bawasan ang idaragdag na palito
  half_step_off: may mga palitong kalahating hakbang ang layo sa grid
  half_step_off_hint: "idagdag ang `step: 0.5` sa kard"
  half_step_off_hint@page: buksan ang kalahating hakbang
  needs_square_grid: "kailangan ng `{goal}` na nasa grid na parisukat ang bawat palitong maiiwan"
  needs_square_grid@page: kailangan ng layuning ito ng pigurang nasa grid na parisukat
  needs_square_grid_hint: iguhit ang pigura gamit ang -- at |, o maglipat ng mas maraming palito; iniikot ito ng `tilt` sa kard
  needs_square_grid_hint@page: piliin ang grid na parisukat, o ibang layunin
  needs_triangle_grid: "kailangan ng `{goal}` na nasa grid na tatsulok ang bawat palitong maiiwan"
  needs_triangle_grid@page: kailangan ng layuning ito ng pigurang nasa grid na tatsulok
  needs_triangle_grid_hint: iguhit ang pigura gamit ang ---, / at \, o maglipat ng mas maraming palito; iniikot ito ng `tilt` sa kard
  needs_triangle_grid_hint@page: piliin ang grid na tatsulok, o ibang layunin
  needs_whole_steps: "kailangan ng `{goal}` na nasa grid ang bawat palito, sa buong hakbang"
  needs_whole_steps@page: kailangan ng layuning ito na nasa grid ang bawat palito, sa buong hakbang
  needs_whole_steps_hint: iguhit ang pigura sa grid na parisukat o tatsulok, nang walang `step`
  needs_whole_steps_hint@page: iguhit ang pigura sa grid na parisukat o tatsulok, at isara ang kalahating hakbang
  loose_with_laying: "hindi puwedeng isama ang `{what}` sa `move` o `add`"
  loose_with_laying@page: hindi puwedeng maglipat o magdagdag ng palito kung puwede ang sobrang palito
  loose_with_laying_hint: "`remove` lang ang gamitin: kahit saan mailalagay ang palitong hindi kailangang bahagi ng hugis"
  loose_with_laying_hint@page: "mag-alis lang ng palito: kahit saan mailalagay ang palitong hindi kailangang bahagi ng hugis"
  loose_with_heap: "hindi puwedeng isama ang `{what}` sa `heap`"
  loose_with_heap@page: hindi puwede ang sobrang palito kung tumpok ang simula
  loose_with_heap_hint: dapat bahagi ng hugis ang bawat palito ng tumpok, kaya humingi ng 1 o higit pa, nang walang sobrang palito
  different_and_equal: "hindi puwedeng isama ang `different` sa `equal` o `size`"
  different_and_equal@page: hindi puwedeng sabay na magkakasinlaki at magkakaiba ang laki ng mga hugis
  different_and_equal_hint: isa lang ang itira
  heap_goal: kailangan ng tumpok ng layuning bumibilang ng hugis, o ng lawak
  heap_goal@page: kailangan ng tumpok ng layuning bumibilang ng hugis, o ng lawak
  heap_goal_hint: "bigyan ito ng `goal:` na may isa sa: {goals}"
  heap_goal_hint@page: pumili ng bilang ng hugis o ng lawak bilang layunin
  no_such_side: "walang gilid sa grid na ito na {size} palito ang haba"
  no_such_side_hint: "gumamit ng buong bilang ng palito, o ng kalahati kung may `step: 0.5`"
  no_such_side_hint@page: gumamit ng buong bilang ng palito, o buksan ang kalahating hakbang para sa kalahati
  goal_without_coin: may binabanggit na barya ang layunin, pero walang barya ang kard
  goal_without_coin_hint: "idagdag ang `coin: [x, y]`"
  goal_without_coin_hint@page: maglagay ng barya sa grid, o pumili ng ibang layunin
  paper_too_small: "{width} x {height} mm lang ang mapi-print sa papel na ito, kulang para sa {what}"
  paper_too_small_hint: gumamit ng mas malaking papel o mas makitid na margin, o pumili ng ibang bahagi gamit ang --only
  paper_too_small_hint@page: pumili ng mas malaking papel o mas makitid na margin, o huwag isama ang bahaging ito
  entry_too_tall: hindi kasya sa isang pahina ang mga salita at larawan ng kard na ito
  entry_too_tall_hint: paikliin ang teksto, pahiwatig o pinagmulan nito, o gumamit ng mas malaking papel
  malformed: "{detail}"
  small_sticks: "{length} mm lang ang haba ng mga palito sa kard na ito, kaya mahirap basahin"
  small_sticks_hint: gumamit ng mas malaking --card-size, o ng mas maliit na palaisipan
  small_sticks_hint@page: pumili ng mas malaking kard, o ng mas maliit na palaisipan
  puzzle_too_large: "masyadong malaki ang palaisipang ito para sa kard: magiging {length} mm lang ang isang palito"
  puzzle_too_large_hint: lakihan ang --card-size, bawasan ang mga salita, o liitan ang palaisipan
  puzzle_too_large_hint@page: pumili ng mas malaking kard, bawasan ang mga salita, o liitan ang palaisipan
  no_cards_to_print: walang kard na ipi-print
  no_cards_to_print_hint: magdagdag ng kard sa deck
  too_many_cards_to_print: aabot sa {count} kard ang isang file; hanggang {most} lang ang puwede
  too_many_cards_to_print_hint: bawasan ang kopya, at i-print na lang ang file nang ilang ulit
  unknown_picture_format: hindi makagagawa ng ganitong uri ng larawan
  unknown_picture_format_hint: "tapusin ang pangalan sa isa sa mga ito: {endings}"
  space_has_a_bell: "may kampana na sa espasyo {space}"
  space_has_a_bell_hint: pumili ng ibang espasyo, o i-click ang kampanang iyon para baguhin
  game:
    refused: "{fault}"
    refused_hint: "{rule}"
    a_game: nakatalang laro
    an_event: pangyayari sa laro
    a_drawn_card: nabunot na kard
    the_player: "ang manlalarong {name}"
    empty_name: "may blangkong pangalan sa `{key}`"
    empty_name_hint: lagyan ito ng pangalan, gaya ng Pula
    counted_players: "mga pangalan ng pamato ang kailangan sa `{key}`, hindi bilang"
    counted_players_hint: "isulat ito nang ganito: `[Pula, Asul]`"
    bad_people: "hindi puwedeng {given} ang `{key}`"
    bad_people_hint: "isulat ito nang ganito: `{{Pula: [Ana, Ben]}}`"
    bad_drawn: "hindi puwedeng {given} ang `{key}`"
    bad_drawn_hint: "isulat ito nang ganito: `{{1: {{id: window}}}}`, o burahin ito"
    bad_event: ang bawat pangyayari ay hagis ng isang manlalaro, kard ng isang manlalaro, o pagtatapos ng klase
    bad_event_hint: "isulat ang `{{player: Pula, roll: 4}}`, `{{player: Pula, card: solved}}` o `{{lesson: over}}`"
    not_a_player: "wala sa mga manlalaro ang {name}"
    people_twice: "dalawang beses inilista ang mga kasapi ng {name}"
    people_twice_hint: isang listahan lang ang itira
    too_many_events: "may {count} pangyayari ang laro; hanggang {most} lang ang puwede"
    too_many_events_hint: ilagay ang bawat laro sa sarili nitong file
    changed: may ibang nagbago sa larong ito
    changed_hint: buksan ulit ang laro para ituloy mula sa laman ngayon ng file
    differs: "may naka-save nang laro dito na {how}"
    differs_hint: magsimula ng bagong laro sa ibang file gamit ang --game, o ibigay lang ang pangalan nito para ituloy
    other: {players: iba ang mga manlalaro, deck: iba ang deck, rules: iba ang tuntunin, seed: iba ang seed}
    gone: wala na rito ang larong iyon
    none_chosen: walang larong ibinigay para gawan ng ulat
    report_name: dapat magtapos sa .pdf, .csv o .xlsx ang pangalan ng ulat
    no_next_deck: hindi nakatala sa mga larong ito kung aling mga kard ang nilaro, kaya walang mabubuong deck mula sa mga ito
    no_next_deck_hint: maglaro ng ilang kard gamit ang `cardforge play` o ang projector, at huwag ilipat ang deck
    no_next_deck_hint@page: maglaro muna ng ilang kard
    moved_on: umusad na ang laro; i-reload ang pahina
    card_changed: nabago na ang kard na ito sa deck; i-reload ang pahina
    deck_unread: "nasa {deck} ang mga kard ng larong ito, pero hindi ito mabasa"
    deck_unread_hint: ibalik ang deck, o itama ang linyang `deck:` ng laro
  editor:
    clash: binago ng ibang programa ang deck
    nothing_to_undo: wala nang mababawi
    nothing_to_redo: wala nang maibabalik
    read_only: hindi binabago ng studio ang file na ito
    read_only_hint: gumawa ng sarili mong kopya
    too_large: sosobra ang laki ng deck at hindi na ito mababasa
    too_large_hint: magsimula ng bagong deck
    too_faulty: may mawawala sa file na ito kapag binago ng studio
    too_faulty_hint: pindutin muna ang “Ayusin” sa listahan sa itaas ng mga kard
    included: galing sa {name} ang kard na ito
    included_hint: buksan ang deck na iyon para mabago ito
    full: hanggang {most} kard lang ang kasya sa isang deck
    full_hint: magsimula ng bagong deck
    bad_name: hindi puwede ang pangalang iyan
    bad_name_hint: gumamit ng mga titik, numero, espasyo at -
    among_bundled: hindi puwedeng isama ang kopya sa mga deck ng Cardforge
    among_bundled_hint: buksan ang studio sa sarili mong folder
    not_here: "wala ang {name} sa mga deck na nakatago rito"
    not_here_hint: baka nabura ito o nasa ibang folder; buksan ang file nito mula sa menu na File, o pumili ng iba sa “Aking mga deck”
    not_a_deck: hindi deck ang {name}
    not_a_deck_hint: pumili ng deck na na-save ng Cardforge, o ng spreadsheet na may isang kard sa bawat hanay
    faulty_card: may mali ang kard {n}, kaya walang nagawang bagong deck
    faulty_card_hint: ayusin muna ito, o alisin ang tsek nito
    no_rows: walang mabasang kard sa spreadsheet na ito
    no_rows_hint: ayusin ito sa spreadsheet program mo, saka buksan ulit
    is_included: "hindi mabubura ang {name} dahil kumukuha rito ng kard ang {other}"
    not_work: "ang {name} ay hindi file ng gawa na sinave ng Cardforge, o sira ito"
    not_work_hint: gumagawa nito ang “I-download ang lahat ng gawa ko” sa menu na File
    game_without_deck: "ang {name} ay naka-save na laro ng deck na {deck}, na wala rito"
    game_without_deck_hint: buksan muna ang deck na iyon
  class_too_small: "kailangan ng laro ng kahit {fewest} mag-aaral, hindi {n}"
  class_too_small_hint: "para sa iisang mag-aaral, gumawa ng gawaing papel (--only worksheet) o pahina ng pagsasanay (cardforge practice)"
  class_too_small_hint@page: para sa iisang mag-aaral, i-print ang gawaing papel o gamitin ang Lutasin
  class_too_large: "sobra ang {n} mag-aaral para sa isang silid; hanggang {most} lang"
  class_too_large_hint: "magplano para sa {each} mag-aaral, at i-print ito para sa bawat isa sa {rooms} silid"
  lesson_too_short: "kulang ang {n} minuto para magpaliwanag, maglaro at magligpit"
  lesson_too_short_hint: "kailangan ng kahit {least} minuto; para sa maikling pampagana, magpakita ng isa o dalawang palaisipan gamit ang --only slides"
  lesson_too_short_hint@page: "kailangan ng kahit {least} minuto; para sa maikling pampagana, magpakita ng isa o dalawang slide"
  lesson_too_long: "sobra ang {n} minuto para sa isang aralin; hanggang {most} lang"
  lesson_too_long_hint: "magplano ng hanggang {most} minuto, at gamitin ulit ang parehong kit"
  play_too_long: "sa {play} minutong laro, walang matitirang oras para magsimula at magligpit sa klaseng {lesson} minuto"
  play_too_long_hint: "maglaro nang hanggang {most} minuto, o gawing {least} ang klase"
  no_game_fits: "hindi matatapos sa loob ng {n} minuto kahit ang pinakamaikling laro"
  longer_lesson:
    together: "matatapos ito sa klaseng {n} minuto"
    in_turn: "matatapos ito sa klaseng {n} minuto, o kung sabay-sabay ang lahat sa bawat kard"
  quicker_pace: "magplano para sa mas mabilis na klase: mas maraming nalulutas, o mas kaunting segundo sa pagitan ng mga kard"
  whole_class_in_turn: iisang palaisipan ang sabay na sinasagutan ng buong klase, kaya hindi ito puwedeng salitan
  whole_class_in_turn_hint: gamitin ang --together, o maglaro nang kani-kaniyang mesa
  whole_class_in_turn_hint@page: piliin ang “Kani-kaniyang mesa”, o pagsabay-sabayin ang lahat
  levels_for_whole_class: iisang palaisipan ang sabay na sinasagutan ng buong klase, kaya iisa ang antas nito
  levels_for_whole_class_hint: magbigay ng isang antas, o maglaro nang kani-kaniyang mesa
  too_many_levels: "{n} ang antas, pero {tables} lang ang mesa ng klase"
  too_many_levels_hint: magbigay ng isang antas bawat mesa
  too_few_sticks: "sapat lang sa {n} kard ang {have} palito kapag hinati sa {sets} set, pero {fewest} ang kailangan ng aralin"
  too_few_sticks_hint: "sapat ang {enough} palito; mas kaunting set ang kailangan kung iisa ang board ng klase (--whole-class) o kung salitan (--no-together)"
  too_few_sticks_hint@page: "sapat ang {enough} palito; mas kaunting set ang kailangan kung buong klase ang maglalaro"
  desk_too_small: "sa palitong {length} mm, {n} kard lang ang kasya sa mesa, pero {fewest} ang kailangan ng aralin"
  desk_too_small_hint: "gumamit ng mas maikling palito, o pagdikitin ang mga mesa hanggang maging {width} × {depth} cm"
  no_card_for_grade: "walang kard dito na akma sa Baitang {grade}"
  no_card_for_grade_hint: alisin ang deck, at bibigyan ka ng mga kard para sa baitang
  no_card_for_grade_hint@page: pumili ng linggo, at bibigyan ka ng mga kard para sa baitang
  cards_repeat: "may mauulit na kard: {n} pa ang kailangan ng aralin, {wanted} lahat"
  cards_repeat_hint: idagdag ang --add-cards para gumawa ng mga bago at napatunayang kard
  cards_repeat_hint@page: lagyan ng tsek ang “Magdagdag ng bagong kard”
  few_of_level: "sa antas na “{level}”, {n} lang sa {cards} kard ng mesa ang nasa deck; pinakamalapit na antas ang iba"
  few_of_level_hint: idagdag ang --add-cards para gumawa pa ng ganoong antas
  few_of_level_hint@page: lagyan ng tsek ang “Magdagdag ng bagong kard” para gumawa pa ng ganoong antas
  no_more_cards: wala nang nahanap na kard na akma sa baitang, paksa, antas, palito at mesa
  few_tries: "sa ganitong bilis, {n} kard lang ang masusubukan ng bawat mag-aaral"
  few_tries_hint: dadami ito kung mas mabilis ang laro, mas kaunti ang palito ng mga kard, o mas malaki ang papel para sa board
  needs_lesson: "walang binabago ang `{name}` sa build na ito"
  needs_lesson_hint: idagdag ang --lesson at ang minuto ng klase
  needs_lesson_hint@page: para ito sa kit ng buong klase
  game_without_times: walang naitalang oras ang larong ito, kaya ang dami lang ng nalutas ang ginamit
  game_without_times_hint: itinatala na ito ng mga bagong laro
  did_you_mean: "`{word}` ba ang ibig mong sabihin?"
  use_one_of: "pumili sa mga ito: {words}"
  no_cards: walang kard ang deck
  no_cards_hint: "sa ilalim ng `cards:`, magdagdag ng tulad ng `- {{equation: 6+4=4, move: 1}}`"
  no_cards_hint@page: magdagdag sa tab na Mga kard
  sheet:
    add_a_row: magdagdag ng hanay sa ilalim ng mga pamagat
    date_hint: gawing Text ang format ng kolum, at i-type muli ang cell
    formula_hint: gawing Text ang format ng kolum, at i-type muli ang cell
    too_many_lines: lampas sa {most} linya ang file, at iyon na ang hangganan
    too_many_lines_hint: hatiin ito
    too_many_rows: lampas sa {most} hanay na may laman ang sheet, at iyon na ang hangganan
    too_many_rows_hint: hatiin ito
    too_many_cells: lampas sa {most} cell na may laman ang sheet, at iyon na ang hangganan
    too_many_cells_hint: hatiin ito
    too_many_values: lampas sa {most} ang laman ng mga cell, at iyon na ang hangganan
    too_many_values_hint: hatiin ang mga ito
    long_line: lampas sa {most} karakter ang linyang ito, at iyon na ang hangganan
    long_line_hint: ilagay ang bawat kard sa sarili nitong linya
    open_quote: may cell sa hanay na ito na binuksan ng " pero hindi naisara
    open_quote_hint: idagdag ang kapares nito
    after_quote: may cell sa hanay na ito na may karugtong pa pagkatapos ng pansarang panipi
    after_quote_hint: ipaloob sa panipi ang buong cell, at doblehin ang bawat " sa loob nito
    wide_row: lampas sa {most} cell ang hanay na ito, at iyon na ang hangganan
    wide_row_hint: magbura ng ilan
    damaged: hindi ito Excel workbook o OpenDocument spreadsheet, o sira ito
    damaged_hint: buksan ito sa spreadsheet program, at i-save muli bilang .xlsx o .csv
    too_large: masyadong malaki ang workbook kapag binuksan
    too_large_hint: kopyahin lang ang mga kard sa bagong workbook, o i-save ang mga ito bilang .csv
    date: "ginawang petsa o oras ng spreadsheet program ang `{key}` na ito: {text}"
    formula: "inakalang formula ng spreadsheet program ang `{key}` na ito: {text}"
    maybe_date: baka ginawang petsa ng spreadsheet program ang `{key}` na ito
    maybe_date_hint: kung ganoon, gawing Text ang format ng kolum, at i-type muli ang cell
    no_headings: walang hanay na may mga pamagat para sa mga kard
    no_headings_hint: "sa itaas ng mga kard, maglagay ng hanay ng mga pamagat tulad ng: id, title, equation, move"
    no_headings_hint@page: "sa itaas ng mga kard, maglagay ng hanay ng mga pamagat gaya ng: title, equation, move"
    other_sheet: may mga kard din ang sheet na {other}, pero {read} lang ang binabasa
    other_sheet_hint: pagsamahin sa iisang sheet ang mga kard, o itago ang isa
    above_headings: nasa itaas ng mga pamagat ang hanay na ito, kaya hindi ito kard
    above_headings_hint: ilipat ito sa ilalim ng mga pamagat
    head_the_row: "pamagatang `{group}` ang hanay, at isulat ang `{key}: ` bago ang laman"
    head_the_column: "pamagatang `{group}` ang kolum, at isulat ang `{key}: ` bago ang laman"
    column_not_read: hindi key ng kard ang {key}, kaya hindi binabasa ang kolum na ito
    column_not_read@page: hindi binabasa ang kolum na {key}
    column_not_read_hint: "ito ang mga key: {keys}"
    column_not_read_hint@page: "ito ang mga pamagat na binabasa: {keys}"
    column_twice: dalawang kolum ang may pamagat na `{key}`
    column_twice_hint: isa lang ang itira
    extra_cells: mas marami ang cell ng hanay na ito kaysa sa mga pamagat
    extra_cells_hint: ipaloob sa dobleng panipi ang tekstong may kuwit o tuldok-kuwit
    no_heading: walang pamagat ang kolum na ito, kaya hindi ito binabasa
    no_heading_hint: lagyan ito ng pamagat, o burahin ang laman
    no_heading_hint@page: lagyan ito ng pamagat sa spreadsheet program mo, o burahin ang laman
    hidden_rows:
      1: nakatago o naka-filter ang hanay {rows}, pero ipi-print pa rin ang kard nito
      other: nakatago o naka-filter ang mga hanay {rows}, pero ipi-print pa rin ang mga kard nito
    hidden_rows_hint: burahin ang hindi kailangan, o ipakita itong muli
    hidden_column: nakatago ang kolum {column}, pero binabasa pa rin ito
    hidden_column_hint: burahin ito kung hindi kailangan, o ipakita itong muli
    column_unfit: "hindi bagay ang hanay {row} sa key na may ganyang pangalan: {cause}"
    unworked: "ang `{key}` na ito ay formula na na-save nang walang resulta"
    unworked_hint: buksan ang file sa isang spreadsheet program at i-save ito, o i-type ang halaga
    numbering: ayon sa hanay ang numero ng mga kard; para i-print ang mga numerong ito, gawing `printed_number` ang pamagat ng kolum
    failed: "error na {text} ang resulta ng formula para sa `{key}` na ito"
    failed_hint: itama ang formula, o i-type ang halaga
    worked_out: "kinuwenta ng spreadsheet program ang `{key}` na ito, kaya {text} ang basa rito"
    worked_out_hint: kung gusto mo ito gaya ng pagka-type, gawing Text ang format ng kolum at i-type itong muli
    unworked_blank: na-save nang walang resulta ang formula na ito, kaya binabasa ito at ang mga katulad nito bilang walang laman
    unworked_blank_hint: kung dapat may laman ang mga ito, buksan ang file sa isang spreadsheet program at i-save ito
  file:
    locked: may ibang Cardforge na nagbabago pa ng mga file sa folder na ito
    locked_hint: hintayin o isara iyon, at subukan muli
    others_lock: hindi magamit ng account na ito ang lock na ito, kaya walang binago sa folder nito
    others_lock_hint: subukan muli; kung naroon pa rin ang lock, ipabura ito sa may-ari, o gumamit ng ibang folder
    too_large: lampas sa {megabytes} MB ang file, at iyon na ang pinakamalaking puwede
    too_large_hint: tiyaking tama ang file, o hatiin ito
    exists: may ganito nang file
    exists_hint: pumili ng ibang pangalan, o ilipat muna ang file na iyon
    missing: walang ganitong file
    missing_hint: tingnan kung tama ang pangalan at folder nito
    cannot_read: "hindi mabasa ang file na ito: {cause}"
    cannot_write: "hindi ma-save ang file na ito: {cause}"
    cannot_use: "hindi magamit ang file na ito: {cause}"
    use_force: pumili ng ibang pangalan gamit ang -o, o patungan ito gamit ang --force
    use_force@page: pumili ng ibang pangalan
  system:
    full: puno na ang disk
    full_hint: magbakante ng espasyo, o pumili ng folder sa ibang disk
    too_large: masyadong malaki ang file para sa disk na ito
    too_large_hint: pumili ng folder sa ibang disk
    read_only: read-only ang disk
    read_only_hint: pumili ng folder sa ibang disk
    folder: folder ito, hindi file
    folder_hint: ibigay ang pangalan ng isang file
    not_a_folder: may bahagi ng path nito na file at hindi folder
    not_a_folder_hint: pumili ng ibang folder
    missing: walang ganitong file o folder
    missing_hint: tingnan kung tama ang pangalan
    long_name: masyadong mahaba ang pangalan nito
    long_name_hint: paikliin ang pangalan
    in_use: nakabukas ito sa ibang program
    in_use_hint: isara ito roon at subukan muli
    held_or_read_only: nakabukas ito sa ibang program, o read-only ito o ang folder nito
    held_or_read_only_hint: isara ito at subukan muli, o pumili ng ibang folder
    denied: walang pahintulot na buksan ito
    denied_hint: isara ito sa ibang program, at tiyaking sa iyo ang file
    bad_name: may karakter sa pangalan nito na bawal sa pangalan ng file
    bad_name_hint: gumamit ng ibang pangalan
    other: "{words}"
  encoding:
    pdf_hint: ibigay ang file na pinanggalingan nito
    not_text_hint: i-save ito bilang plain text, sa UTF-8
    pdf: PDF ito, hindi text file
    zip: Word, Excel o zip file ito, hindi text file
    zip_hint: dapat magtapos sa .xlsx ang pangalan ng workbook; kung hindi, i-save ito bilang plain text, sa UTF-8
    old_office: luma o naka-lock na Word o Excel file ito, hindi text file
    old_office_hint: i-save ito bilang .xlsx o .csv, nang walang password
    rich_text: rich text ito, hindi text file
    rich_text_hint: "i-save ito bilang plain text, sa UTF-8 (sa TextEdit: Format, Make Plain Text)"
    picture: larawan ito, hindi text file
    picture_hint: tiyaking tama ang file
    packed: naka-compress ang file na ito, hindi text file
    packed_hint: i-extract muna ito
    not_text: hindi ito text file
    guessed: "hindi purong UTF-8 ang file na ito; binasa ito bilang {encoding}, at `{sample}` ang lumabas"
    guessed_hint: "kung mali iyon, i-save ito bilang UTF-8 (sa Excel: CSV UTF-8), o isulat sa itaas ang encoding nito, gaya ng `encoding: mac-roman` o `encoding: windows-1252` (sa sheet, sa dalawang cell)"
    guessed_hint@page: "kung mali ang itsura nito, i-save ang file bilang UTF-8 (sa Excel: CSV UTF-8) at buksan muli"
    rewritten: naka-save na ito ngayon bilang UTF-8 nang ganyan ang mga titik; i-type muli ang mga mukhang mali
    unread: "hindi na-save, dahil masisira ang mga titik na hindi nabasa, gaya ng sa `{sample}`"
    unread_hint: i-type muli ang mga iyon sa text editor at i-save bilang UTF-8; o, kung mali ang lahat ng titik na may tuldik, isulat ang tunay na `encoding` ng file
    unknown: walang encoding na {found}
    unknown_hint: gumamit ng tulad ng windows-1250, windows-1251, windows-1252, windows-1253 o mac-roman
  yaml:
    tab_hint: gumamit ng espasyo sa indent, para magkakatapat ang mga key ng kard
    tabs_and_spaces_hint: gumamit ng espasyo sa indent, para magkakatapat ang mga key ng kard
    too_many_values_hint: hatiin ito sa mas maliliit na file
    too_many_lines_hint: hatiin ito sa mas maliliit na file
    hash_kept_hint: "kung teksto, lagyan ng panipi: \"{text}\"; kung komento, simulan sa dalawang espasyo at `# `"
    cut_short_hint: "kung teksto, lagyan ng panipi: \"{text}\"; kung komento, simulan sa dalawang espasyo at `# `"
    stray_hint: tingnan ang mga panaklong, kuwit at panipi ng linyang ito; kung teksto ito, lagyan ng panipi
    incomplete_hint: tingnan ang mga panaklong, kuwit at panipi ng linyang ito; kung teksto ito, lagyan ng panipi
    too_deep: lampas sa {most} antas ang pagkakapaloob ng mga laman, at iyon na ang hangganan
    too_deep_hint: tingnan ang mga panaklong at indent
    too_many_values: lampas sa {most} ang laman ng file, at iyon na ang hangganan
    too_many_lines: lampas sa {most} linya ang file, at iyon na ang hangganan
    too_many_by_alias: lampas sa {most} laman ang katumbas ng mga alias, at iyon na ang hangganan
    too_many_by_alias_hint: bawasan ang mga alias
    second_document: may pangalawang dokumentong nagsisimula rito, pero isa lang ang puwede sa isang file
    second_document_hint: burahin ang linyang ito, o ilipat sa ibang file ang kasunod nito
    key_not_a_word: salita dapat ang key, hindi listahan o pangkat
    key_not_a_word_hint: tingnan ang mga panaklong
    bad_merge: pangkat lang ng mga key ang nakokopya ng `<<`
    bad_merge_hint: "isulat ang `<<: *name`, at markahan ng `&name` ang naunang pangkat ng mga key"
    no_anchor: walang naunang laman na tinutukoy ang {alias}
    no_anchor_hint: markahan ng {anchor} ang naunang laman; kung teksto ito, lagyan ng panipi
    tag: YAML tag ang nagsisimula sa `!`, at hindi kailanman pinatatakbo ang mga tag
    tag_hint: kung teksto ito, lagyan ng panipi; kung hindi, burahin ang tag
    tabs_and_spaces: magkahalong tab at espasyo ang indent ng file, kaya dalawa ang puwedeng basa rito
    tab: tab ang indent ng linyang ito, kaya hindi ito katapat ng iba
    unprintable: may karakter dito na hindi naipi-print (U+{code})
    unprintable_hint: burahin ito, o i-type muli ang linya
    open_quote: hindi naisara ang paniping ito
    open_quote_hint: tapusin ang teksto sa kaparehong panipi
    open_quote_of: hindi naisara ang paniping ito
    open_quote_of_hint: tapusin din sa {quote} ang teksto, o ipaloob ang lahat sa ibang uri ng panipi
    hash_kept: "binasa ang `#` na ito bilang bahagi ng {key}, pero simula ito ng komento sa ibang program"
    cut_short: "simula ng komento ang `#` na ito, kaya putol na rito ang {key}"
    no_key: hindi key na may laman ang linyang ito
    no_key_hint: "isulat ito bilang `key: value`; sa # nagsisimula ang komento"
    out_of_line: hindi katapat ng mga nasa itaas ang linyang ito
    out_of_line_hint: pagtapat-tapatin ang mga key ng kard, pati ang mga gitling ng listahan
    backslash: may ibang kahulugan ang backslash sa loob ng dobleng panipi
    backslash_hint: i-type ito nang dalawang beses, o gumamit ng isahang panipi
    no_comma: kulang ng kuwit o `{closer}` bago ito
    no_comma_hint: idagdag ito; kung teksto ito, lagyan ng panipi
    stray: hindi puwede rito ang karakter na {character}
    incomplete: may kulang dito
    open_bracket: hindi naisara ang panaklong na ito
    open_bracket_hint: idagdag ang `{closer}` nito, at lagyan ng kuwit ang pagitan ng mga laman
    anchor: YAML anchor ang basa sa {word}, kaya hindi ito kasama sa {key}
    anchor_hint: "kung teksto ito, lagyan ng panipi: \"{text}\""
  too_many: tumigil ang pagbasa pagkatapos ng {most} problema
  too_many_hint: ayusin muna ang mga iyon at subukan muli
  out_of_memory: naubusan ng memory ang computer
  out_of_memory_hint: isara ang ibang program, o bawasan ang mga kard
  no_language: walang wikang {name}
  key:
    not_a_group: mga key na may laman dapat ang {what}, hindi {found}
    not_a_group@page: "hindi puwedeng {found} lang ang {what}"
    not_a_group_hint: isulat ito tulad ng `{example}`, na may espasyo pagkatapos ng bawat tutuldok
    needed: kailangan ng {noun} ang `{key}`
    needed_hint:
      deck: idagdag ito. Pangalan ito ng kasamang deck, o path ng file mula sa folder ng deck na ito.
      players: "idagdag ito. Ito ang mga pangalan ng mga pamato: `[Red, Blue]`."
      other: idagdag ito.
    unknown: hindi key ng {noun} ang {key}
    unknown@page: "hindi puwedeng magkaroon ng {key} ang {noun}"
    its_keys: "ito ang mga key nito: {keys}"
    its_keys@page: itama ang baybay nito, o huwag na itong isama
    belongs_under: "sa ilalim ito ng `{group}`, tulad ng `{group}: {{{key}: ...}}`"
    rest_of_a_text: kung karugtong ito ng tekstong may kuwit, lagyan ng panipi ang teksto; kung hindi, {otherwise}
    rest_of_a_text@page: "baka karugtong ito ng tekstong may kuwit; {otherwise}"
    twice: dalawang beses ibinigay ang {what}
    keep_one: isa lang ang itira
    keep_one_listed: isa lang ang itira, o simulan sa `- ` ang susunod
    keep_one_listed@page: isa lang ang itira
    first_on_line: nasa linya {line} ang una; {advice}
    not_a_group_hint@page: itakda itong muli, o alisin ito
    belongs_under@page: "bahagi ito ng `{group}`; alisin ito rito, at itakda roon"
  value:
    nothing: wala
    a_list: listahan
    a_group: mga key na may laman
    a_group@page: ilang setting
    not_text: teksto dapat ang `{key}`, hindi {found}
    not_text_hint: kung teksto itong nagsisimula sa panaklong o may tutuldok, lagyan ng panipi
    not_text_hint@page: i-type ulit ang mga salita
    too_long: "{length} karakter ang `{key}`; hanggang {most} lang"
    too_long_hint: paikliin ito
    unprintable: may karakter sa `{key}` na hindi naipi-print (U+{code})
    unprintable_hint: burahin ito; sa loob ng dobleng panipi, dalawang beses itina-type ang backslash
    unprintable_hint@page: burahin ito, o i-type ulit ang mga salita
    two_ways: "{found} ang `{key}`, at dalawa ang puwedeng basa rito"
    two_ways_hint: isulat ito nang walang tuldok, tulad ng {large} o {small}
    not_a_flag: true o false dapat ang `{key}`, hindi {found}
    not_allowed: hindi puwedeng {found} ang `{key}`
    not_a_list: listahan dapat ang `{key}`, hindi {found}
    not_a_list_hint: simulan sa `- ` ang bawat isa sa sarili nitong linya, o isulat bilang `[a, b]`
    count: "{count} ang nasa `{key}`, pero {least} dapat"
    too_few: "{count} ang nasa `{key}`, pero hindi dapat bababa sa {least}"
    too_many: "{count} ang nasa `{key}`, pero hanggang {most} lang"
    add_some: idagdag ang kulang
    leave_some_out: magbawas ng ilan
    not_whole: buong bilang dapat ang `{key}`, hindi {found}
    not_whole_hint: numero lang ang isulat, mula {least} hanggang {most}
    not_a_number: bilang dapat ang `{key}`, hindi {found}
    not_a_number_hint: numero lang ang isulat, mula {least} hanggang {most}
    out_of_range: hindi puwedeng {found} ang `{key}`
    out_of_range_hint: gumamit ng bilang mula {least} hanggang {most}
    length_range: "hindi puwedeng {found} ang `{key}`"
    length_range_hint: "gumamit ng {least} hanggang {most} mm"
    not_a_length: "dapat haba ang `{key}`, hindi {found}"
    not_a_length_hint: maglagay ng habang gaya ng 5mm o 0.2in
    not_a_length_names: pumili sa {names}, o maglagay ng habang gaya ng 5mm o 0.2in
    not_a_margin: "dapat margin ang `{key}`, hindi {found}"
    not_a_margin_names: pumili sa {names}, o maglagay ng habang gaya ng 5mm
    not_a_margin_names@page: maglagay ng habang gaya ng 5mm
    not_a_share: "dapat bahagi mula 0 hanggang 1 ang `{key}`, hindi {found}"
    not_a_share_hint: isulat gaya ng 0.6 o 60%
    not_a_shift: "dapat dalawang haba ang `{key}`, hindi {found}"
    not_a_shift_hint: ilagay kung ilang milimetro pakanan at pababa, gaya ng 1.5,-0.5
    not_a_size: "dapat sukat ang `{key}`, hindi {found}"
    not_a_size_names: pumili sa {names}, o maglagay ng sukat na gaya ng 200x280mm o 4x6in
    not_a_size_names@page: maglagay ng sukat na gaya ng 200x280mm o 4x6in
    size_range: "hindi puwedeng {found} ang `{key}`"
    size_range_hint: "{least} hanggang {most} mm dapat ang bawat gilid; kung pulgada, lagyan ng `in` sa dulo"
    not_an_amount: "buong bilang dapat ang `{key}`, hindi {found}"
    not_an_amount_hint: numero lang ang isulat, gaya ng 40
    not_a_list_hint@page: itakda itong muli, o alisin ito
  deck:
    noun: deck
    translation: salin
    translations: mga salin
    newer_format: bersiyon {version} ang format ng file na ito, pero {known} lang ang nababasa ng Cardforge na ito
    newer_format_hint: kumuha ng mas bagong Cardforge
    no_version: hindi nakasaad sa file ang bersiyon ng format nito
    no_version@page: nawawala ang unang linya ng deck
    no_version_hint: "simulan ito sa linyang `cardforge: {version}`"
    no_version_hint@page: kusa itong ilalagay kapag may na-save kang pagbabago rito
    folder: folder ito, hindi deck
    folder_hint: ibigay ang pangalan ng file ng deck
    missing: walang ganitong file, at wala ring handang deck na ganito ang pangalan
    bundled_are: "ito ang mga handang deck: {words}"
    too_many_cards: lampas sa {most} kard ang deck, at iyon na ang hangganan
    too_many_cards_hint: hatiin ito sa mas maliliit na deck
    shared_id: dalawang kard ang may id na {id}
    shared_id@page: dalawang kard ang may pangalang {id} sa file
    shared_id_hint: nasa linya {line} ang isa pa; palitan ang isa
    shared_id_hint@page: buksan ang kard na ito at i-save
    number_is_id: "{advice} (kapag walang `id` ang kard, numero nito ang id)"
    number_is_id@page: "{advice}"
    import_name: sa YAML file ini-import ang deck
    import_name_hint: tapusin sa .yaml ang pangalan; para gumawa ng spreadsheet, gamitin ang `export`
    export_name: hindi ito uri ng spreadsheet na naisusulat ng Cardforge
    export_name_hint: "tapusin ito sa isa sa mga ito: {endings}"
    own_source: sa file na ito binabasa ang deck, kaya hindi ito pinapatungan
    own_source_hint: pumili ng ibang pangalan
    bundled: hindi nababago ang handang deck
    bundled_hint: "gumawa ng sariling kopya: cardforge new my-deck.yaml --from {name}"
    only_yaml: YAML lang ang maisusulat dito, hindi spreadsheet
    only_yaml_hint: gumamit ng pangalang nagtatapos sa .yaml; `cardforge import` at `export` ang pampalit ng anyo
  include:
    noun: isinamang deck
    too_many_cards: hanggang {most} kard mula sa {out_of} ang puwedeng kunin, at lampas na ito
    too_many_cards_hint: bawasan ang isinasamang deck
    outside: wala sa folder ng deck na ito ang {name}, kaya hindi ito binabasa rito
    outside_hint: kopyahin ito sa folder ng deck na ito, at iyon ang pangalang ibigay
    missing: walang deck na {name}
    missing_hint: tingnan kung tama ang pangalan at folder nito
    circle: "paikot na isinasama ng mga deck na ito ang isa't isa: {circle}"
    circle_hint: alisin ang isang `include`
    circle_hint@page: huwag nang isama ang isa sa mga ito
    too_much: hanggang {depth} antas, {files} file at {megabytes} MB lang ang puwedeng isama, at lampas na ito
    too_much_hint: bawasan ang isinasamang deck
    too_many_decks: lampas sa {most} deck ang nasa `include`, at iyon na ang hangganan
    too_many_decks_hint: bawasan ang listahan
    none_chosen: walang napiling kard mula sa {name}
    none_chosen_hint: pumili ng ibang antas o uri
    no_card: walang kard na {card} ang {name}
    no_card_hint: alisin ito
    its_ids: "ito ang mga id nito: {words}"
  generate:
    ran_short: "kinulang ang mga bagong kard: {found} lang sa {count} ang nahanap"
    ran_short_hint: humingi ng mas kaunti, o payagan ang mas maraming uri, antas o palito
    too_early: hindi pa napag-aaralan sa baitang {grade} ang paksang `{topic}`
    too_early_hint: pumili ng mas mataas na baitang, o huwag nang maglagay ng baitang
  language_lacks:
    1: "kulang ng 1 pangungusap ang wikang ito: {keys}"
    other: "kulang ng {n} pangungusap ang wikang ito: {keys}"
  language_lacks_hint: isalin mula sa en.yaml ang kulang
  unknown_option: walang opsiyong {typed}
  bad_option: "{option}: {cause}"
  bad_option@page: "{cause}"
  option_not_kept: hindi maitatabi sa settings ang `{name}`
  option_not_kept_hint: ibigay ito tuwing gagawa ng kit
  answers_need_backs: hindi mailalagay sa likod ang mga sagot kung walang likod ang mga kard
  answers_need_backs_hint: "pumili ng ibang likod: hand, duplex o fold"
  answers_need_backs_hint@page: palitan ang “Likod ng mga kard”, o alisin ang tsek sa “Sagot sa likod ng kard”
  margins_too_wide: "{width} x {height} mm na lang ang mapi-print dahil sa margin"
  margins_too_wide_hint: gumamit ng mas malaking papel o mas makitid na margin
  idle_option: walang epekto ang `{name}` sa kit na ito
  idle_option_hint: idagdag ang --also {piece}
  idle_players: walang epekto ang `players` sa kit na ito
  idle_players_hint: idagdag ang --minutes o --class
  no_card_to_print: walang kard na {typed} sa deck
  no_card_to_print_hint: tukuyin ang kard sa id, sa antas, o sa bilang mula 1 hanggang {last}
  card_too_large: hindi kasya sa loob ng margin ng papel na ito ang kard na {width} x {height} mm
  folded_card_too_large: hindi kasya sa loob ng margin ng papel na ito ang kard na {width} x {height} mm at ang katabi nitong likod
  card_too_large_hint: lakihan ang papel, liitan ang kard, o bawasan ang margin at bleed
  too_many_pictures: "{n} larawan iyan; hanggang {most} lang ang kaya nang sabay-sabay"
  too_many_pictures_hint: pumili ng ilan gamit ang --cards 1-{most}
  too_many_pictures_hint@page: i-type ang 1-{most} sa “Ang mga kard na ito lang”
  file_in_the_way: hindi Cardforge ang gumawa ng file na ito, o may nagbago na rito, kaya hindi ito papalitan
  file_in_the_way_hint: palitan ang pangalan nito o burahin, o pumili ng ibang lugar gamit ang -o
  file_in_the_way_hint@page: palitan ang pangalan nito o burahin
  fitted_deck_kept: ito ang deck na pinagkunan, kaya buo pa rin ang mga kard nito, at baka iba ang board nito sa kagagawa lang
  fitted_deck_kept_hint: para sa deck na ang mga na-print na kard lang ang laman, pumili ng ibang folder gamit ang -o
  stale_fitted_deck: naiwan ito ng naunang kit, at baka iba ang board nito sa kagagawa lang
  stale_fitted_deck_hint: burahin ito, o gumawa ulit nang may --minutes
  shaped_script: hindi kayang pagdugtungin o isaayos ng Cardforge ang mga titik na gaya ng {character}
  shaped_script_hint: isulat ito sa ibang alpabeto, gaya ng Latin, Griyego o Siriliko
  missing_glyph: walang {character} ang font na {font}
  glyph_needed_for: "{cause}, na kailangan sa “{text}”"
  text_overflows: hindi kasya ang “{text}” kahit sa {size} pt
  text_overflows_hint: lakihan ang papel o ang kard
  text_overflows_by: paikliin ito sa mga {n} titik
  unknown_theme: walang temang {typed}
  unknown_theme_hint: "magbigay ng file ng tema, o pumili sa: {names}"
  not_a_colour: kulay dapat ang `{name}`, hindi {found}
  not_a_colour_hint: 'isulat ito gaya ng "#1C78B0"'
  colour_too_pale: kulay ng teksto ang `{name}`, at masyado itong mapusyaw para mabasa
  colour_too_pale_hint: pumili ng mas madilim
  theme_lacks: walang {keys} ang temang ito
  theme_lacks_hint: ilagay ang mga iyon, o magbigay ng `base`
  noun_theme: tema
  noun_colours: mga kulay
  noun_fonts: mga font
  noun_settings: settings
  theme_file: "`{path}`: {cause}"
  school_too_long: "{length} titik ang pangalan; hanggang {most} lang ang puwede"
  school_too_long_hint: paikliin ito
  font_not_latin: walang “{character}” ang `{name}`
  font_not_latin_hint: gumamit ng font na may mga titik na Latin at mga numero
  logo_too_large: masyadong maraming pixel ang `{name}`
  logo_too_large_hint: i-save ito nang hindi hihigit sa 1,000 pixel ang lapad
  missing_glyph_hint: alisin ito, o magbigay ng font na mayroon nito gamit ang --font
  missing_glyph_hint@page: alisin ito, o pumili ng font na mayroon nito sa “Paaralan at itsura” ng pahinang I-print, saka pindutin ang “Gamitin sa lahat ng kit”
  missing_glyph@page: "hindi mai-print ang {character}"
  font_damaged: hindi TrueType o OpenType na font ang `{name}`, o sira ito
  font_damaged_hint: pumili ng file na .ttf, .otf o .ttc
  font_damaged_hint@page: pumili ng ibang font
  font_not_embeddable: bawal sa lisensiya ng `{name}` na ilagay ito sa PDF
  font_not_embeddable_hint: gumamit ng ibang font
  logo_damaged: hindi larawang PNG, JPEG o SVG ang `{name}`, o sira ito
  logo_damaged_hint: i-save ito bilang PNG
  logo_blank: blangko ang `{name}`, kaya walang lalabas sa papel
  logo_blank_hint: pumili ng ibang larawan
  logo_links_out: may larawan sa `{name}` na nasa ibang file
  logo_links_out_hint: i-save ito bilang PNG, o nang naka-embed ang mga larawan
  logo_needs_page: hindi naka-install dito ang library na bumabasa ng larawang gaya ng `{name}`
  logo_needs_page_hint: piliin ito bilang logo sa pahinang I-print ng studio, na nakababasa ng anumang larawan
  no_pdfium: kailangan ang pypdfium2 para sa larawan ng mga pahina, pero hindi ito naka-install dito
  no_pdfium_hint: "magagawa pa rin ang mga PDF; para sa mga larawan, patakbuhin: python -m pip install pypdfium2"
  no_pdfium_hint@page: i-download ang PDF para makita ang mga pahina
  stale_file: ibang mga kard ang laman ng `{name}` kaysa sa kagagawa lang
  file_of_unknown_cards: luma na ang `{name}`, at baka ibang mga kard ang laman nito kaysa sa kagagawa lang
  stale_file_hint: burahin ito, o gawin ulit gamit ang --also {piece}
  stale_file_again_hint: burahin ito, pati ang mga katulad nitong hindi kasama sa kagagawa lang
  unreadable_answer: "hindi mabasa ang sagot: {cause}"
  unreadable_answer_at: "hindi mabasa ang sagot sa linya {line}, kolum {column}: {cause}"
  too_many_changes: hanggang {most} palito lang ng ekwasyon ang puwedeng mabago
  too_many_changes_hint: bawasan ang mga lipat
  row_goal_option: hindi opsiyon ng `{goal}` ang `{option}`
  row_goal_option_hint: alisin ito
  number_with_signs: sa bilang na walang simbolo nagsisimula ang layuning `number`
  number_with_signs@page: sa iisang bilang na walang simbolo nagsisimula ang ganitong kard
  number_with_signs_hint: sumulat ng isang bilang, gaya ng 508, o alisin ang `goal`
  number_with_signs_hint@page: mag-type ng isang bilang, gaya ng 508, o pumili ng ibang layunin
  number_too_long: hanggang {most} simbolo lang ang simula ng layuning `number`
  number_too_long@page: hanggang {most} simbolo lang ang bilang
  number_too_long_hint: sumulat ng mas maikling bilang
  number_aim: "`largest` o `smallest` lang ang `number`"
  number_aim@page: piliin kung pinakamalaki o pinakamaliit na bilang
  number_aim_hint: isulat ang isa sa dalawa
  answer_not_equation: ekwasyon din ang sagot sa ekwasyon
  answer_not_equation_hint: isulat ito bilang teksto, gamit ang mga digit o numeral at mga simbolo
  equation_too_long: hanggang {most} simbolo lang ang isang ekwasyon
  equation_without_number: walang bilang sa ekwasyon
  equation_without_number_hint: sumulat ng gaya ng 6+4=4 o VI+IV=XII
  stray_times: kailangan ng bilang sa magkabilang panig ng times sign
  stray_times_hint: para sa sampu, i-type ang titik na X
  equation_symbol: hindi mabubuo ng palito sa ekwasyon ang {symbol}
  equation_symbol@page: hindi mabubuo ng palito sa ekwasyon ang “{symbol}”
  equation_symbol_hint: mga digit o mga titik na I V X L C D M, at mga simbolong + - x / = ang laman ng ekwasyon
  letter_among_digits: hindi puwedeng ihalo sa mga digit ang titik Romano na `{letter}`
  letter_among_digits_hint: isulat ang buong ekwasyon sa mga digit, o lahat sa bilang Romano
  goal_needed: kailangan ng layunin ang {what}
  goal_needed_hint: "magdagdag ng `goal:` na may isa sa mga ito: {goals}"
  goal_needed_hint@page: pumili ng isa sa Layunin
  goal_unsuited: hindi layunin para sa {what} ang `{goal}`
  goal_unsuited@page: hindi para sa {what} ang layuning ito
  goal_unsuited_hint: "gamitin ang isa sa mga ito: {goals}"
  goal_unsuited_hint@page: pumili ng iba sa Layunin
  no_moves: walang palitong nababago
  no_moves_hint: "magdagdag ng `move:`, `remove:` o `add:`, gaya ng `move: 1`"
  no_moves_hint@page: itakda kung ilang palito ang ililipat, aalisin o idadagdag
  remove_with_add: hindi puwedeng magsabay ang `remove` at `add`
  remove_with_add@page: hindi puwedeng sabay na mag-alis at magdagdag ng palito ang isang kard
  remove_with_add_hint: "`move` ang tawag sa palitong kinuha at inilagay muli"
  remove_with_add_hint@page: lipat ang tawag sa palitong kinuha at inilagay muli
  equation_not_text: dapat teksto ang `{name}`, hindi {found}
  equation_not_text_hint: sumulat ng gaya ng 6+4=4
  bad_step: hindi puwedeng {found} ang `{name}`
  bad_step_hint: "isulat ang `step: 0.5` para sa kalahating hakbang, o alisin ito"
  bad_step_hint@page: lagyan o alisan ng tsek ang kahon para sa pag-usog nang kalahati
  two_starts: iisa lang ang simula ng kard, pero may `{first}` at `{second}` ito
  two_starts_hint: magtira ng isa; sa `- ` nagsisimula ang bagong kard
  two_starts_hint@page: buksan ang kard at magtira ng isa
  no_start: walang palaisipan ang kard
  no_start_hint: "bigyan ito ng `equation`, `figure`, `sticks`, `polygon`, `heap`, `pattern`, `piles` o `repeat`; kung sariling tanong lang, idagdag ang `ask: own`"
  no_start_hint@page: mag-type ng ekwasyon o maglatag ng mga palito, o burahin ang kard
  key_for_figures: para sa mga pigura ang `{name}`, hindi sa ekwasyon
  key_for_figures_hint: alisin ito
  key_for_equations: walang nababago ang `{name}` sa pigura
  key_for_equations_hint: alisin ito
  card_key_empty: walang laman ang `{name}`, kaya hindi ito ginagamit
  card_key_empty_hint: lagyan ito ng laman, o burahin
  translated_trick: hindi ito kard na may lansi
  translated_trick_hint: lagyan din ng `trick` ang kard
  translated_trick_hint@page: mag-type ng sagot sa kard na may lansi sa “Iba pang pagpipilian”, o burahin ang salin nito
  goal_unnamed: hindi sinasabi ng layunin kung ano ang bubuuin
  goal_unnamed_hint: "lagyan ito ng isa sa mga ito: {goals}"
  goal_unnamed_hint@page: pumili ng isa sa Layunin
  two_goals: iisa lang ang layunin ng kard, pero may `{first}` at `{second}` ito
  two_goals_hint: magtira ng isa sa mga ito
  trick_unproved: hindi napatunayan ang kard na ito na may lansi
  trick_unproved_hint: ang sagot mo ang ilalagay sa susi, at nakasaad iyon doon
  trick_unjudged: hindi mahahatulan ng programa ang kard na may lansi
  trick_unjudged_hint: "sagot ng may-akda: {answer}"
  same_puzzle: kapareho ito ng palaisipan sa kard {card}
  same_puzzle_turned: kapareho ito ng palaisipan sa kard {card}, iba lang ang pagkakalatag
  same_puzzle_hint: baguhin o alisin ang isa sa dalawa
  wrong_answer: hindi tama ang sagot na ito. {reason}
  no_solution: {on_grid: "walang sagot sa grid ang kard na ito, at doon lang naghanap", other: walang sagot ang kard na ito}
  no_solution_hint: baguhin ang simula, mga lipat o layunin nito
  unknown_solution: "hindi matiyak kung malulutas ang kard na ito: umabot na sa hangganan ang paghahanap"
  unknown_solution@page: "hindi matiyak kung malulutas ang kard na ito: itinigil ang paghahanap"
  unknown_solution_hint: maglagay ng `answer:` bilang patunay, o bawasan ang mga palito o lipat
  unknown_solution_hint@page: bawasan ang mga palito o lipat
  solved_at_start: lutas na ang kard na ito kahit walang galawin
  solved_at_start_hint: abot na ang layunin kahit walang galawin ang manlalaro; baguhin ang simula o ang layunin
  fewer_moves: "{asked} lipat ang hinihingi ng kard na ito, pero kaya ito sa {fewest}"
  fewer_moves_hint: "isulat ang `move: {fewest}`, o baguhin ang palaisipan"
  fewer_moves_hint@page: gawing {fewest} ang mga lipat, o baguhin ang palaisipan
  no_such_card: walang kard na {name} ang deck
  no_such_card_hint: magbigay ng id, o ng bilang mula 1 hanggang {count}
  digits_not_pairs: dapat ibigay ng `digits` ang mga puwesto ng bawat digit, hindi {found}
  digits_not_pairs_hint: "isulat ito gaya ng `digits: {{7: abcf, 6: cdefg}}`"
  digits_not_pairs_hint@page: piliin muli ang mga hugis ng mga digit
  digit_twice: dalawang beses ibinigay ang hugis ng {digit}
  digit_twice_hint: magtira ng isa
  not_a_digit: hindi digit ang `{found}`
  not_a_digit_hint: pumili ng isa mula 0 hanggang 9
  digit_places: ang hugis ng {digit} ay dapat ilan sa mga titik na a hanggang g, tig-isang beses
  digit_places_hint: a ang itaas, sunod-sunod na pakanan ang b hanggang f, at g ang gitna; {usual} ang karaniwang {digit}
  digits_alike: magiging magkapareho ang hugis ng {first} at {second}
  digits_alike_hint: bigyan ng sariling hugis ang bawat digit
  key_not_for_start: hindi puwedeng isama ang `{name}` sa `{start}`
  key_not_for_start_hint: alisin ito
  one_question: iisa lang ang tanong ng isang kard
  one_question_hint: "isulat ang `ask: {{sticks: 10}}` o `ask: {{figure: 31}}`"
  one_question_hint@page: piliin muli ang tanong
  hidden_without_text: nakatago ang hugis na bubuuin, pero hindi sinasabi ng kard kung ano ito
  hidden_without_text_hint: magdagdag ng `text` na nagsasabi kung ano ang bubuuin
  hidden_without_text_hint@page: isulat ang gawain sa sarili mong salita, o ipakita ang hugis
  question_moves: walang inililipat na palito sa kard na may tanong
  question_moves_hint: alisin ang `{name}`, o palitan ng `goal` ang `ask`
  question_moves_hint@page: gawing 0 ang ililipat, aalisin at idadagdag
  heap_moves: ginagamit ang lahat ng palito sa tumpok, kaya wala itong mga lipat
  heap_moves@page: ginagamit ang lahat ng palito sa tumpok, kaya walang ililipat
  heap_moves_hint: alisin ang `{name}`
  heap_moves_hint@page: gawing 0 ang ililipat, aalisin at idadagdag
  question_goal: walang layunin ang kard na may tanong
  question_goal_hint: "`ask` o `goal` lang ang itira, hindi pareho"
  question_goal_hint@page: pumili ng tanong o ng layunin, hindi pareho
  question_unsuited: hindi ito tanong para sa {start}
  question_unsuited_hint: "itanong ang isa sa mga ito: {asks}"
  question_unsuited_hint@page: pumili ng ibang tanong
  question_needed: kailangan ng tanong ang {start}
  question_needed_hint: "magdagdag ng `ask:` na may isa sa mga ito: {asks}"
  question_needed_hint@page: pumili ng tanong
  answer_not_number: isang buong bilang ang sagot sa tanong na ito
  answer_not_number_hint: isulat ito sa digit, nang walang ibang salita kundi ang binibilang
  answer_not_rule: tuntuning may n ang sagot sa tanong na ito
  answer_not_rule_hint: isulat ito gamit ang mga bilang, n, + - × / ^ at panaklong
  measure_off_grid: para sa lawak, dapat nasa grid ang bawat palito, sa buong hakbang
  measure_off_grid_hint: iguhit ang pigura sa grid na parisukat o tatsulok
  answer_not_measure: isang bilang ang sagot sa tanong na ito
  answer_not_measure_hint: isulat ito sa digit, may yunit man o wala
  answer_not_fraction: fraction ang sagot sa tanong na ito
  answer_not_fraction_hint: sumulat ng dalawang buong bilang na may / sa pagitan
  answer_not_name: pangalan ng isang hugis ang sagot sa tanong na ito
  answer_not_name_hint: isulat ang pangalan lang, at tingnan ang baybay
  answer_not_text: walang laman o masyadong mahaba ang sagot
  answer_has_words: "ang bilang na {number} lang ang binabasa sa sagot na ito, hindi ang mga salita"
  answer_has_words_hint: "isulat ang `answer: {number}`"
  answer_has_words_hint@page: alisin ang sagot; kusa itong kinukuwenta
  perimeter_crossing: para sa perimeter, sa mga dulo lang dapat magtagpo ang mga palito
  perimeter_crossing_hint: ilipat ang palitong tumatawid sa iba, o nakadikit sa gitna nito
  too_fine: "masyadong pino ang pigurang ito para bilangin: halos sa iisang punto nagkukrus ang ilang palito"
  too_fine_hint: paglayuin ang mga ito, o pagkrusin sa eksaktong iisang punto
  shade_off_grid: pigurang nasa grid lang, sa buong hakbang, ang puwedeng kulayan
  shade_off_grid_hint: iguhit ang pigura sa grid na parisukat o tatsulok
  shade_outside: "nasa labas ng pigura ang puntong kinulayan na [{x}, {y}]"
  shade_outside_hint: isara ang pigura sa paligid nito
  shade_outside@page: may kinulayang bahagi sa labas ng pigura
  shade_on_line: "nasa guhit ng grid ang puntong kinulayan na [{x}, {y}], hindi sa loob"
  shade_on_line@page: may kulay na nasa linya ng grid
  shade_unused: may kinulayan sa kard na ito, pero walang tanong tungkol doon
  shade_unused_hint: "isulat ang `ask: fraction` o `ask: own`, o alisin ang `shade`"
  shade_unused_hint@page: itanong kung anong bahagi ang may kulay, o alisin ang kulay
  fraction_without_shade: walang kinulayan
  fraction_without_shade_hint: "maglista ng punto sa loob ng bawat kukulayan, gaya ng `shade: [[0.5, 0.5], [1.5, 0.5]]`; 0 ang x sa kaliwa, at ang y sa itaas"
  fraction_without_shade_hint@page: piliin ang Kulay sa ilalim ng grid, at i-click ang mga bahagi
  bad_length: "habang may yunit ang katumbas ng bawat palito, hindi {found}"
  bad_length_hint: "sumulat ng gaya ng 2 m o 0.5 cm, hanggang tatlong decimal; ang mga yunit ay {units}"
  length_unused: walang binabago sa kard na ito ang haba ng palito
  length_unused_hint: alisin ito, o itanong ang perimeter o lawak
  length_on_triangles: sa grid na parisukat lang may yunit ang lawak
  length_on_triangles_hint: alisin ang haba, at maliliit na tatsulok ang bibilangin
  text_length: "binabanggit ng teksto ang {length}, pero palito o bahagi lang ang binibilang ng sagot"
  text_length_hint: "kung iyan ang katumbas ng isang palito, idagdag ang `each_stick: {length}`"
  text_length_hint@page: kung iyan ang katumbas ng isang palito, i-type ito sa “Katumbas ng bawat palito”
  pattern_two_grids: magkakaiba ang grid ng mga pigura, kaya hindi maihahambing ang lawak
  pattern_two_grids_hint: iguhit lahat sa grid na parisukat, o lahat sa grid na tatsulok
  measures_without_rule: "{counts} ang sukat ng mga pigura, at walang tuntuning nagbibigay ng mga iyon"
  measures_without_rule_hint: palakihin ang itinatanong nang pare-pareho ang dagdag, o nang pantay na lumalaki ang dagdag
  not_a_polygon: "polygon ang kailangan ng tanong na ito: isang saradong daan ng mga palito na hindi dumidikit sa sarili"
  not_a_polygon_hint: "isara ang mga puwang at alisin ang mga palito sa loob, o isulat ang `polygon: house` o `polygon: 3-4-5`"
  not_a_polygon_hint@page: isara ang mga puwang at alisin ang mga palito sa loob, o magsimula sa isang hugis sa “Malayang anggulo”
  polygon_nameless: "walang pangalan dito ang polygon na may {n} gilid"
  polygon_nameless_hint: gumamit ng hanggang 10 gilid, o itanong kung ilan ang gilid
  polygon_angles: "{n} lang ang anggulo ng polygon na may {n} gilid"
  polygon_angles_hint: alisin ang ilan; kusang kinukuwenta ang mga huli
  polygon_short: "hindi magtatagpo ang mga gilid na ito: hindi mas mahaba sa gilid na {longest} ang pinagsamang iba pa"
  polygon_short_hint: paikliin ang gilid na iyon, o pahabain ang iba
  polygon_open: hindi nagsasara ang mga gilid at anggulong ito
  polygon_open_hint: ang bawat anggulo ay ang nasa loob, pagkatapos ng gilid na kapuwesto nito sa listahan; magbigay ng mas kaunti, at kukuwentahin ang iba
  polygon_crossed: sa mga anggulong ito, dumidikit o tumatawid sa sarili ang polygon
  polygon_crossed_hint: ang bawat anggulo ay ang nasa loob; higit sa 180 ito sa lubog na bahagi
  heap_without_fence: "walang bakod sa grid na parisukat na may {n} palito"
  heap_without_fence_hint: gumamit ng even na bilang, 4 pataas
  piles_not_text: "isang hanay ng mga bilang, kahon at simbolo ang mga bigkis, hindi {found}"
  piles_not_text_hint: lagyan ng panipi ang hanay, gaya ng "8+?=13"
  piles_symbol: "hindi maipapakita sa mga bigkis ang “{symbol}”"
  piles_symbol_hint: gumamit ng buong bilang, ? para sa kahon, at + - =; ?+?+? ang tatlong kahon
  piles_order: may isang simbolo sa pagitan ng bawat dalawang bilang o kahon, at hanggang isang = lang
  piles_order_hint: sumulat ng gaya ng 34, 13-5 o 8+?=13; ?+? ang dalawang kahon
  piles_too_large: "hanggang {sticks} palito at {piles} tumpok lang ang kasya sa kard"
  piles_too_large_hint: gumamit ng mas maliit o mas kaunting bilang
  piles_for_box: walang iisang bilang ng palito ang hanay na may = o kahon
  piles_for_box_hint: "isulat ang `ask: box` para sa hanay na gaya ng 8+?=13, o alisin ang = at ang kahon"
  piles_for_box_hint@page: itanong kung ilan ang nasa kahon, o alisin ang = at ang kahon
  piles_below_zero: mas marami ang ibinabawas kaysa sa mga palito ng hanay
  piles_below_zero_hint: unahin ang mas malaking bilang
  box_without_equals: kailangan ng hanay na may ? at = ang tanong tungkol sa kahon
  box_without_equals_hint: "sumulat ng gaya ng 8+?=13, o itanong ang halaga ng hanay gamit ang `ask: sticks`"
  box_without_equals_hint@page: mag-type ng gaya ng 8+?=13, o itanong kung ilan ang palito
  box_any_number: totoo ang hanay na ito anuman ang laman ng mga kahon
  box_any_number_hint: damihan ang kahon sa isang panig
  box_no_number: walang buong bilang ng palito sa mga kahon na magpapatotoo sa hanay na ito
  box_no_number_hint: piliin muna ang laman ng kahon, at doon ibatay ang huling bilang
  repeat_not_text: "listahan ng mga pangalan ng hugis ang umuulit na pattern, hindi {found}"
  repeat_not_text_hint: sumulat ng gaya ng square, triangle, square, triangle
  repeat_shape: "hindi hugis para sa umuulit na pattern ang “{word}”"
  repeat_count: "{least} hanggang {most} hugis ang ipinapakita ng umuulit na pattern, hindi {n}"
  repeat_count_hint: ilista ang bawat hugis na ipapakita ng kard, na di-bababa sa dalawang beses ang bahaging umuulit
  repeat_without_unit: walang makikitang bahaging umuulit sa mga hugis na ito
  repeat_without_unit_hint: gumamit ng di-bababa sa dalawang uri ng hugis, at ipakita nang buo ang bahagi nang dalawang beses man lang
  own_without_answer: kailangan ng sagot ang sarili mong tanong
  own_without_answer_hint: idagdag ang `answer:` na may anumang teksto, at isulat ang tanong sa `text:`
  own_without_answer_hint@page: i-type ang tanong mo at ang sagot nito
  own_without_text: wala ang sarili mong tanong
  own_without_text_hint: isulat ito sa `text:`
  own_without_text_hint@page: i-type ang tanong mo
  translated_answer: ang sagot lang sa sarili mong tanong ang puwedeng isalin
  translated_answer_hint: alisin ito; nasa bawat wika na ang mga sagot ng solver
  ask_in_words: pangalan ng tanong ang inilalagay sa `ask`, hindi ang mismong tanong
  ask_in_words_hint: "ilagay ang tanong sa `text:`; saka isulat ang `ask: own` na may `answer:`, o tanong na mapapatunayan, gaya ng `ask: perimeter`"
  ask_in_words_hint@page: pumili ng tanong, o sumulat ng sarili mo
  goal_is_question: tanong ito, hindi layunin
  goal_is_question_hint@page: piliin ito sa Layunin, kung nasaan din ang mga tanong
  goal_is_question_hint: {largest-area: "sa halip ng layunin, isulat ang `ask: largest-area` katabi ng `heap`, gaya ng `heap: 12`", other: "isulat ang `ask: {n}` sa halip ng layunin at mga lipat"}
  mirror_line_form: ibinibigay ang linya ng simetriya sa x o y nito
  mirror_line_form_hint: "isulat ang `goal: {{mirror-line: {{x: 3}}}}` para sa patayong linya na 3 palito mula sa kaliwa, o `{{y: 3}}` para sa pahiga"
  mirror_line_form_hint@page: piliin ulit ang linya
  mirror_line_far: "malayo ang linya sa pigura, na {low} hanggang {high} ang {axis}"
  mirror_line_far_hint: idaan ito sa pigura, o sa gilid nito
  mirror_line_off_grid: sa linyang ito, mawawala sa grid ang repleksiyon ng pigura
  mirror_line_off_grid_hint: "itapat ang linya sa mga dulo ng palito, o sa gitna nila sa grid na parisukat; {low} hanggang {high} ang {axis} ng pigura"
  text_other_length: "binabanggit ng teksto ang {length}, pero {each} ang `each_stick`"
  text_other_length_hint: sa `each_stick` kinukuwenta ang sagot, kaya pagtugmain ang dalawa
  text_other_length_hint@page: sa “Katumbas ng bawat palito” kinukuwenta ang sagot, kaya pagtugmain ang dalawa
  own_with_trick: hindi puwedeng trick din ang sarili mong tanong
  own_with_trick_hint: "alisin ang trick: sa sagot dapat ang mga salita nito"
  pattern_of_names: mga drowing ng lumalaking pigura ang kailangan ng `pattern`, hindi mga pangalan
  pattern_of_names_hint: "para sa mga hugis na umuulit, isulat ang `repeat: {names}`"
  pattern_of_names_hint@page: piliin ang “Umuulit na pattern” bilang uri ng palaisipan
  shade_form: "dapat sabihin ng `shade` kung nasaan ang bawat bahaging may kulay, pero {found} ito"
  shade_form_hint: "magbigay ng punto sa loob ng bawat isa, mula sa kaliwang itaas: ang `shade: [[0.5, 0.5], [1.5, 0.5]]` ay ang unang dalawang parisukat"
  shade_form_hint@page: piliin sa grid ang mga bahaging kukulayan
  answer_not_yes_or_no: oo o hindi ang sagot sa tanong na ito
  answer_not_yes_or_no_hint: isulat ang salitang iyon lang
  not_three_rows: kailangan ng tanong na ito ng tatlong tuwid na hanay ng palito na hindi magkakadikit
  not_three_rows_hint: "sumulat ng isang hanay para sa bawat gilid, gaya ng `sticks: [[0,0,2,0], [0,1,3,1], [0,2,6,2]]`"
  not_three_rows_hint@page: gumuhit ng isang hanay para sa bawat gilid, nang magkakahiwalay, at alisin ang iba pang palito
  lesson:
    no_grade: sabihin din ang baitang ng aralin
    no_topic: "pumili ng paksa: may {topics} ang Baitang {grade}"
    no_such_topic: "walang aralin sa {topic} ang Baitang {grade}; mayroon itong {topics}"
    none_for_grade: "wala pang aralin ang Baitang {grade}; may mga aralin para sa Baitang {grades}"
    file_and_topic: nasa file ng aralin ang sarili nitong baitang at paksa
    file_and_topic_hint: ibigay ang file, o ang --grade at --topic, pero hindi pareho
    not_pdf: PDF ang aralin
    not_pdf_hint: tapusin sa .pdf ang pangalan ng file
    minutes: "{least} hanggang {most} minuto ang aralin, hindi {n}"
    minutes_hint: "puwedeng iba ang haba ng araw ng laro: tingnan ang `cardforge build --lesson`"
    minutes_hint@page: puwedeng iba ang haba ng laro, sa I-print
    repeats: {other: "{n} gawain ang lumabas na sa naunang linggo (linggo {weeks}): wala nang mas bago ang araling ito"}
    too_many_own: "`ask: own` ang {n} sa {tasks} gawain, at hanggang sangkapat lang ang puwedeng hindi napatunayan"
    nothing_built: walang gawain sa pagsasanay na gumagamit ng palito
    nothing_built_hint: "lagyan ng `action: build` ang isa"
    hidden_shapes: "nagbibilang ang gawaing ito ng mga hugis na maaaring magkapatong, na masyadong mahirap sa Baitang {grade}"
    never_holds: hindi totoo ang kondisyong ito sa alinmang halaga sa `with`
    no_variant: "sa linggo {week}, walang halagang magagamit sa gawaing ito"
    no_variant_hint: "tiyaking madalas maging totoo ang `where` ({tries} pagpipilian lang ang sinusubok), at mali at magkakaiba ang bawat sagot sa `wrong`"
    slip_unread: "hindi ganitong uri ng sagot ang `{answer}` na hinihingi ng gawaing ito"
    slip_unread_hint: ilarawan ito sa salita, sa `sees`
    slip_unseen: kailangan ng maling sagot ng `answer`, o ng `sees` kung iginuguhit
    with_form: "ibinibigay ng `with` ang mga halaga ng bawat patlang, gaya ng {{a: 2..5, b: [1, 3]}}"
    blank_name: "hindi puwedeng pangalan ng patlang ang {name}"
    blank_name_hint: gumamit ng maliliit na titik, at kuwit sa pagitan ng mga pangalan; gamit na ang min, max at abs
    no_values: "walang halaga ang `{name}`"
    no_values_hint: magbigay ng listahan, o mga buong bilang mula mababa pataas, gaya ng 2..5; para iugnay ang patlang sa katabi nito, gamitin ang `where`
    row_length: "dapat listahan ng {n} halaga ang bawat pagpipilian para sa `{names}`"
    no_such_blank: "walang `with` na nagbibigay ng halaga sa `{name}`"
    no_such_blank_hint: para sa simbolo ng dolyar, isulat ang $$
    not_arithmetic: "hindi makalkula ang {text}"
    not_arithmetic_hint: gumamit ng buong bilang, pangalan, panaklong, + - * // %, min, max at abs; at sa `where`, pati < <= == != >= > and or
    not_a_number: "{found} ang `{name}` dito, at buong bilang ang kailangan sa pagkuwenta"
    not_in_text: "listahan o pangkat ang `{name}`, kaya hindi ito puwede sa loob ng teksto"
    not_a_language: "nasa gitna ng mga wika ang {name}, pero hindi ito wika"
    not_a_language_hint: "ang mga wika ay {codes}; tingnan ang indent nito, at sa {{ }}, lagyan ng panipi ang tekstong may kuwit"
    walk_step: "hindi hakbang ng lakad ang `{step}`"
    walk_step_hint: "ang hakbang ay isa sa {ways} at bilang ng palito, gaya ng E3"
    walk_open: "kailangan ng `{form}` ng lakad na pumapaligid sa mga parisukat o tatsulok ng iisang grid"
    dark_astray: may palito ang `dark` na wala sa larawang ito
    dark_astray_hint: parehong nagsisimula sa 0, 0; ang mga hakbang na maliit ang titik ang maghahatid sa unang maitim na palito
    no_room: "{width} x {height} mm lang ang mapi-print sa papel na ito, kulang para sa {what}"
    no_room_hint: gumamit ng A4, Letter o mas malaking papel; sa sariling aralin, bawasan ang mga gawain o salita
    too_long: "kapag napunan ang mga patlang, higit sa {most} karakter ang tekstong ito"
    empty_cue: walang salita ang linyang ito ng iskrip
    empty_cue_hint: lagyan ito ng `do`, `say`, `hear` o `then`
    unused_key: "hindi ginagamit sa aralin ang `{name}` ng kard"
    unused_key_hint:
      trick: "para sa sariling tanong, gamitin ang `ask: own`"
      seconds: itakda ang `seconds` para sa buong karera, sa itaas ng file
      other: ilagay sa `text` ang para sa mga mag-aaral, at sa `note` ang para sa guro
      translations: "ibigay ang bawat teksto ayon sa wika, gaya ng `text: {{en: ..., fil: ...}}`"
    versions_differ: minsan lang ibinibigay ng susi ang mga salita sa `wrong` para sa dalawang bersiyon, pero magkaiba ang mga ito
    versions_differ_hint: huwag gamitin ang mga patlang ng gawaing ito sa `sees`, `means` at `next`
    stale_file: "mula sa naunang takbo ang {name}, at maaaring iba ang mga gawain nito sa araling ito"
    stale_file_hint: "idagdag ang {flag} para gawin itong muli"
    idle_option: "hindi ginagamit sa aralin ang opsiyong `{name}`"
    not_a_deck: aralin ito, hindi deck
    not_a_deck_hint: suriin at i-print ito gamit ang `cardforge lesson FILE`
    not_a_deck_hint@page: sa terminal ipini-print ang file ng aralin
    encloses_nothing: walang napaliligiran ang pigurang ito, kaya wala itong perimeter o lawak
    encloses_nothing_hint: dapat matapos ang lakad kung saan ito nagsimula
    needs_values: higit sa isang beses ibinibigay ang gawaing ito, pero kulang ang mga halaga para mag-iba ito
    needs_values_hint: "magdagdag sa `with`: minsan lumalabas ang gawain sa exit slip sa bawat bersiyon, at umiikot ang sa karera hanggang maging anim"
    task_twice: "sa linggo {week}, ang gawaing ito ay ang nasa linya {line} ulit, o ang inikot na anyo nito"
    task_twice_hint: baguhin ang isa, o magbigay ng ibang halaga sa `with`
    not_a_number_hint: dalawang tuldok ang gamit sa saklaw, gaya ng 2..5
    no_result: "walang halaga rito ang {text}: naghahati ito sa sero, o mali ang dami ng bilang sa min, max o abs"
    in_this_week: "nasa mga halaga ng linggo {week} ang mga maling ito"
    pupils: "para sa {least} hanggang {most} mag-aaral ang aralin, hindi {n}"
    elsewhere: "nasa {lessons} ito"
    flags: "`--grade {grade} --topic {topic}`"
    flags@page: "Baitang {grade}"
    no_grade_hint: ipinakikita ng `cardforge lesson --list` ang lahat
  week_needs_grade: para sa isang baitang ang mga kard ng bawat linggo, pero walang ibinigay na baitang
  week_needs_grade_hint: idagdag ang --grade, gaya ng --grade 4
  week_needs_grade_hint@page: pumili ng baitang
  week_with_deck: para sa isang baitang ang mga kard ng bawat linggo, kaya hindi ito makukuha sa isang deck
  week_with_deck_hint: alisin ang deck, o alisin ang --week
  topics_of_grade: "ang mga paksa nito ay {topics}"
  borrowed_cards: {other: "kakaunti ang ganitong kard sa baitang na ito, kaya {n} ang hiniram sa ibang linggo ({weeks})"}
  borrowed_cards_hint: para puro bago ang kard, gamitin ang paksang ito sa mas kaunting linggo
  cards_run_short: {other: "pinaikli ang laro para walang kard na maulit: {n} pa ang kailangan para mapuno ang aralin, {wanted} lahat"}
  cards_run_short_hint: idagdag ang --add-cards para magawa at mapatunayan ang mga ito
  cards_run_short_hint@page: lagyan ng tsek ang “Magdagdag ng bagong kard” para magawa at mapatunayan ang mga ito
  too_few_cards: {other: "kailangan ng aralin ng di-bababa sa {fewest} kard, pero {n} lang ang magagamit"}
  too_few_cards_hint: idagdag ang --add-cards para gumawa at magpatunay ng iba pa
  too_few_cards_hint@page: lagyan ng tsek ang “Magdagdag ng bagong kard” para gumawa at magpatunay ng iba pa
  no_card_on_topic: "wala sa mga kard na ito ang tungkol sa paksang “{topic}”"
  no_card_on_topic_hint: alisin ang deck, at bibigyan ka ng mga kard sa paksang iyon
  no_card_on_topic_hint@page: pumili ng baitang at linggo, at bibigyan ka ng mga kard sa paksang iyon
  few_turns: {other: "kapag salitan, mga {n} kard lang ang masusubukan ng bawat mag-aaral, at maghihintay na lang sa iba"}
  few_turns_hint: sa --together, sasagot ang lahat sa bawat kard
  few_turns_hint@page: pasabayin ang lahat, at sasagot ang lahat sa bawat kard
  logo_needs_backs: sa likod ng mga kard inilalagay ang logo, kaya wala nito ang mga kard kapag walang likod
  logo_needs_backs_hint: nasa ibang mga pahina pa rin ito
  only_questions: "kulang ang {have} palito para sa anumang palaisipang ilalatag, kaya puro tanong ang larong ito"
  only_questions_hint: maibabalik ang mga iyon kung mas marami ang palito, at pinakakaunti ang kailangan ng buong klase
  more_sticks: "sapat na ang {enough} palito"
  board_too_short: hindi kasya sa papel na ito ang mas mahabang board, pero kasya ito sa mas malaking papel
  own_game_endless: maaaring hindi matapos ang laro sa board ng deck
  own_game_endless_hint: maglipat o mag-alis ng kampana
  own_game_long: {unlikely: "sa board ng deck, bihira ang larong matatapos sa loob ng {minutes} minuto; kung gayon, panalo ang pinakamalayong pamato", other: "sa board ng deck, baka hindi matapos ang laro sa loob ng {minutes} minuto; kung gayon, panalo ang pinakamalayong pamato"}
  own_game_long_hint: kung walang --keep-game, gagawa ng board para sa araling ito
  own_game_long_hint@page: para sa mas maikling laro, piliin ang “Board na gawa para sa araling ito”
  own_game_short: kung walang --keep-game, ang board at oras ay gagawin para sa araling ito
  own_game_short@page: para dumami, piliin ang huli sa ilalim ng “Board at tuntunin”
  untranslated: {other: "may gawaing nasa sarili mong salita ang kard {numbers}, at ipi-print ito nang walang salin"}
  untranslated_hint: "lagyan ang bawat isa ng `translations: {{{language}: {{text: ...}}}}`"
  untranslated_hint@page: kung wala pa sa wika ng kit ang isinulat mo, i-type ito ulit sa wikang iyon, o i-print ang kit sa wika ng deck
  stale_file_class_hint: burahin ito, o gawin ulit gamit ang ibinigay mong --lesson at --class
  pattern_without_rule: "{counts} ang mga palito ng mga pigura, at walang tuntuning nagbibigay ng mga iyon"
  pattern_without_rule_hint: gawing pare-pareho ang dagdag na palito sa bawat pigura, o pantay ang paglaki ng dagdag
  pattern_runs_out: mauubos ang palito ng pattern bago ang pigura {number}
  pattern_runs_out_hint: magtanong tungkol sa mas naunang pigura
  no_such_figure: walang pigura sa pattern na ito na may {sticks} palito
  no_such_figure_hint: "{rule} ang tuntunin nito; may {has} ang pigura {figure}"
  no_equals: walang equals sign ang ekwasyon, at hindi ito magiging tama sa mga lipat na ito
  value_with_equals: walang equals sign ang kard na humihingi ng resulta
  value_with_equals_hint: isulat lang ang isang panig, gaya ng 5+3, o alisin ang `goal`
  value_with_equals_hint@page: i-type lang ang isang panig, gaya ng 5+3, o pumili ng ibang layunin
  small_l: I ba o L ang maliit na `l` na ito?
  small_l_hint: "i-type ito nang malaki: {as_one} o {as_fifty}"
  x_in_doubt: times sign ba o sampu ang `x` na ito?
  x_in_doubt_hint: para sa times, i-type ang * o ×; para sa sampu, alisin ang mga espasyo sa paligid nito
  text_moves: “{said}” ang nasa teksto, pero para sa {moves} ang kard
  text_moves_hint: baguhin ang isa sa dalawa, para ang napatunayan ang maipagawa sa mga manlalaro
  server:
    other_host: sa {address} at localhost lang sumasagot ang studio
    other_site: sariling mga pahina lang ang sinasagot ng studio
    no_token: walang token ng studio ang kahilingang ito
    no_token_hint: i-reload ang pahina
    too_large: hanggang {size} KB lang ang isang kahilingan
    no_length: dapat sabihin ng kahilingan ang haba nito
    cannot_listen: "hindi mabuksan ang studio sa {address}: {reason}"
  noun:
    card: kard
    goal: layunin
    question: tanong
    bell: kampana
    board: board
    rules: mga tuntunin
    pace: bilis ng laro
    solve_rates: mga bahagdan ng nalulutas
    report: ulat
    class_kit: kit ng buong klase
    teacher_sheet: "gabay ng guro para sa {n} mesa"
    polygon: polygon
    lesson: aralin
    task: gawain
    cue: linya ng iskrip
    sketch: larawan sa pisara
    slip: maling sagot
    group_sheet: papel ng mga pangkat
    exit_slips: mga exit slip
    lesson_log: "mga salita ng guro sa {n} pahina"
  not_a_bell: "hindi puwedeng {given} ang kampana"
  bell_ways: "isulat ang {most} o {last}"
  bell_of_two_kinds: isa lang ang utos ng kampana, abante o atras
  bells_not_keys: "mga espasyo at kani-kanilang kampana dapat ang `{name}`, hindi {given}"
  bells_not_keys_hint: "bigyan ang bawat isa ng linyang gaya ng `8: {{forward: 4}}` o `30: start`, na walang gitling sa unahan"
  too_many_bells: "mas marami ang kampana kaysa sa {most} espasyo ng pinakamahabang board"
  too_many_bells_hint: bawasan ang mga ito
  bell_space_not_whole: "buong bilang dapat ang espasyo ng kampana, hindi {given}"
  bell_space_not_whole_hint: "isulat gaya ng `8: {{forward: 4}}`, na may puwang pagkatapos ng tutuldok; espasyo 0 ang simula"
  bells_on: {1: "kampana sa espasyo {spaces}", other: "mga kampana sa espasyo {spaces}"}
  bell_on_start: "nasa simula ang kampana sa espasyo {space}"
  bell_on_finish: "nasa dulo ang kampana sa espasyo {space}"
  bell_off_board: "wala sa board ang kampana sa espasyo {space}"
  bell_spaces: "espasyo 0 ang simula at espasyo {finish} ang dulo, kaya pumili mula 1 hanggang {last}"
  bell_circle: "sa mga kampanang ito, magpapaikot-ikot sa iisang tira ang pamatong laging nagkakamali: {spaces}"
  bell_circle_hint: "ilipat ang isa, baguhin ang layo ng utos nito, o ilagay ang `chain: false` sa `rules`"
  bell_circle_hint@page: sa Board, baguhin o alisin ang isa, o alisin ang tsek sa “Puwedeng magsunod-sunod ang kampana”
  too_many_tiles: "aabot sa {n} pirasong papel ang “{name}”; hanggang {most} lang ang puwede"
  too_many_tiles_hint: gumamit ng mas malaking papel
  game_stranded: "hindi matatapos ang laro: kulang ang pamatong makalalampas sa mga kampana"
  game_circling: hindi matatapos ang laro kapag naipit sa paikot na mga kampana ang pamatong walang nalulutas
  game_too_long: "halos hindi matatapos ang laro: puwede itong lumampas sa {rounds} ikot"
  game_endless_hint: ipalagay na mas maraming kard ang nalulutas, o alisin ang mga kampanang nagpapaatras
  game_overruns: "{share}% ng mga laro ang natatapos sa loob ng {n} minuto"
  fit_together: "para maiakma ang board, buuin ang deck na ito gamit ang `--minutes {minutes} --players {players} --together`"
  fit_together@page: pindutin ang “Iakma sa klase ko” sa tab na Board
  fit_in_turn: "para maiakma ang board, buuin ang deck na ito gamit ang `--minutes {minutes} --players {players}`, o pagsabay-sabayin ang lahat gamit ang --together"
  fit_in_turn@page: sa tab na Board, pindutin ang “Iakma sa klase ko” o lagyan ng tsek ang “Sabay-sabay ang lahat”
  deck_small: "kulang ang deck para sa larong ito: {times} beses lumalabas ang bawat kard"
  deck_small_hint: "{n} kard ang kailangan para walang maulit sa 9 sa 10 laro; makagagawa pa ang `cardforge generate`"
  deck_small_hint@page: "mga {n} kard ang kailangan para walang maulit; magdagdag gamit ang “Mga handang kard” sa tab na Kard"
  first_seat_leads: "malaki ang lamang ng nauuna: {first} ng mga laro ang panalo niya, at {last} sa huli"
  first_seat_leads_hint: "pahabain ang board, o ilagay ang `together: true` sa `rules`"
  first_seat_leads_hint@page: pahabain ang board, o lagyan ng tsek ang “Sabay-sabay ang lahat” sa tab na Board
  failing_pays: "mas sulit magkamali kaysa makalutas sa {bells}"
  failing_pays_hint: "{roll} hakbang lang ang karaniwang hagis; para sulit ang paglutas, gamitin ang `forward: 3` o mas mababa"
  failing_pays_hint@page: mga {roll} hakbang lang ang karaniwang hagis; para sulit ang paglutas, hanggang 3 hakbang lang ang ipaabante ng kampana
  failing_circles: "magpapaikot-ikot sa iisang tira ang pamatong laging nagkakamali sa {bells}"
  failing_circles_hint: "ilipat ang isa sa mga kampanang ito, o ilagay ang `chain: false` sa `rules`"
  failing_circles_hint@page: ilipat ang isa sa mga kampanang ito, o alisin ang tsek ng “Puwedeng magsunod-sunod ang kampana” sa tab na Board
  rates_for_seats: "{n} ang ibinigay na bahagdan para sa {players} manlalaro"
  no_board_fits: "walang board na kasya sa {n} minuto para sa {players} manlalaro: {needed} ang kailangan kahit sa pinakamaikli, na may {spaces} espasyo"
  no_board_fits_hint: "kakasya ito kung {ways}"
  remedy:
    either: "{first}, o kung {second}"
    players: "{n} ang manlalaro"
    players@page: "{n} ang pamato"
    together: sabay-sabay ang lahat
    together@page: may tsek ang “Sabay-sabay ang lahat”
    places: "`places: 1` ang nasa `rules`"
    places@page: 1 lang ang panalo
    seconds: "`seconds: {n}` ang nasa `rules`"
    seconds@page: "{n} segundo ang bawat kard"
  report_not_pdf: PDF dapat ang ulat
  report_not_pdf_hint: tapusin sa .pdf ang pangalan nito
  report_of_endless_game: walang ulat ang larong hindi natatapos
