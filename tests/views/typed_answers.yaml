# Typed answers and their verdicts, for the core and the practice page alike. `unsure` is what can't be read.
row: &row
  - "+--+\n|  |\n+--+"
  - "+--+--+\n|  |  |\n+--+--+"
  - "+--+--+--+\n|  |  |  |\n+--+--+--+"

cases:
  - card: {pattern: *row, ask: {figure: 31}}
    right: ["10", " 10 ", "010", "10.", "10.00", "10th", "10TH", "figure 10", "Figure #10", "10 figures", "ika-10",
            "Ika-10", "ika\u221210", "\uff11\uff10", "10\u00a0figure", "\t10\n", "n = 10", "ten", "tenth", "Fig. 10",
            "the 10th figure", "No. 10", "ika-10 na pigura", "ikasampu", "sampu po", "(31-1)/3=10", "10 = 30/3"]
    wrong: ["9", "11", "0", "-0", "-10", "\u221210", "\u201310", "minus ten", "n = -10", "figure -10", "1,000", "1 000",
            "10,010", "100000000000000000000010", "ika-11", "twenty-one", "dalawampu\u2019t isa"]
    unsure: ["", "10.5", "10.01", ".10", "1,0", "10 or 11", "5+5", "20/2", "1e1", "1\u2070", "10\u00b2", "10 sticks",
             "10 \u00bd", "\u2469", "\u0661\u0660", "10cm", "\ufeff", "0x0A", "not 10", "more than 10", "hindi 10",
             "10 hundred", "ten thousand", "10?", "\U0001f642 10", "10\u2028x", "30/2=10", "3x10+1=31", "1 ten", "!unit"]

  - card: {pattern: *row, ask: {sticks: 1000}}
    right: ["3001", "3,001", "3 001", "3\u202f001", "3,001 sticks"]
    wrong: ["3000", "30,001", "-3,001"]
    unsure: ["3.001", "30,01", "3, 001"]

  - card: {pattern: *row, ask: rule}
    right: ["3n+1", " 3 N + 1 ", "4+3(n-1)", "(n+1)+2n", "3\u00d7n+1", "3xn+1", "3x+1", "3k+1", "3\u00f1+1", "1+n3",
            "T(n) = 3n + 1", "3n+1 = sticks", "(6n+2)/2", "(6n+2):2", "n\u00b2+3n+1-n^2", "n**2+3n+1-n\uff0a\uff0a2",
            "3n\u2212\u22121", "[3n]+{1}", "\u00bd(6n+2)", "3.0n+1.", "0.1n+0.2n+2.7n+1", "3n+2^0", "3n+2*2^-1",
            "3n+1+10^30-10^30", "3\U0001d45b+1", "3n\u2028+\t1", "\uff13\uff4e\uff0b\uff11", "-(-3n-1)", "3n+0^0",
            "3n+1 sticks", "Rule: 3n+1", "The nth term is 3n + 1.", "4+3(n-1)=3n+1", "three times n plus one",
            "matches(n) = 3n+1", "total_sticks = 3n+1", "Tn = 3n+1", "value = 3n+1", "3n+1 = total", "number of sticks = 3n+1"]
    wrong: ["3n", "n+3", "n", "4", "3n+1.0000000001", "3n+1+10^-30", "3n+1+(n-1)(n-2)(n-3)", "3n+1+0/0", "3n+1^.5",
            "3n+1+0*0^-1", "3n+1+0*9^9^9", "(3n+1)(n-20)/(n-20)",
            "3n+1+(n-1)(n-2)(n-3)(n-4)(n-5)(n-6)(n-7)(n-8)"]
    unsure: ["", "3n+", "3 1", "(3n+1", "3n+1)", "()", "3a+b", "3n=3n+1", "not 3n+1", "3n,1", "3n//1", "3n* *1", "1.2.3",
             "not = 3n+1", "3n+1=no", "3n+1.e", "3n+1/0+", "3n+1!", "__import__('os')", "\u0663n+1"]

  # The steps shrink, so that figures 1 and 50 both have 2 sticks.
  - card: {pattern: [2, 26, 49, 71], ask: {figure: 2}}
    right: ["1", "50"]
    wrong: ["2", "49"]
    unsure: ["1 and 50"]

  - card: {polygon: 3-2-3-2, ask: area}
    right: ["6", "six", "anim", "6 cm\u00b2", "6cm2", "6 units^2", "6 sq. m", "6 square units", "6 small squares",
            "6squares", "3x2=6", "3 \u00d7 2 = 6 squares", "A = 6", "The area is 6.", "anim na parisukat", "2+2+2=4+2=6"]
    wrong: ["10", "x = -6", "6 cm", "6 sticks", "6 triangles", "3x3=9"]
    unsure: ["6\u00bd", "6 circles", "3x3=6", "3x+3=6", "less than 6", "6 6", "6 squared", "6.5 squares"]

  - card: {polygon: kite, each_stick: 0.25 m, ask: perimeter}
    right: ["1.5", "1.50 m", "1.5m", "1\u00bd m", "1 1/2 metres", "3/2", "6 x 0.25 = 1.5 m", "P = 1.5 meters",
            "6 x 0.25 m = 1.5 m"]
    wrong: ["6", "1.5 cm", "150 cm", "1.5 m\u00b2", "1.5 sticks", "1.25", "1/3"]
    unsure: ["1,5", "1,5 m", "1.5 bananas", "about 1.5", "1/0"]

  - card: {polygon: 3-2-3-2, each_stick: 2 m, ask: area}
    right: ["24", "24 m\u00b2", "24 m^2", "24m2", "24 sq m", "24 square metres", "24 metro kuwadrado", "24 m squared"]
    wrong: ["6", "12", "24 m", "24 cm\u00b2", "24 squares"]

  - card: {sticks: [[0, 0, 0, 2], [0, 2, 1, 2]], ask: mirror-lines}
    right: ["0", "none", "zero", "wala", "no lines", "No line of symmetry.", "walang linya"]
    wrong: ["one line"]
    unsure: ["no", "no idea", "0 squares"]

  - card: {polygon: house, ask: right-angles}
    right: ["2", "two right angles", "2 angles", "dalawang anggulo"]
    unsure: ["2 acute angles", "2 sides"]

  - card: {polygon: 4-1-4-1, shade: [[0.5, 0.5], [1.5, 0.5]], ask: fraction}
    right: ["1/2", "2 / 4", "50/100", "\u00bd", "half", "a half", "one-half", "kalahati", "two quarters", "2 out of 4",
            "0.5", "50%", "2/4 = 1/2", "2/4 shaded"]
    wrong: ["2", "2/2", "4/2", "a third", "\u00bc", "0.49", "sangkapat"]
    unsure: ["1/0", "1:2", "2/4 = 1/3", "not half", "1 1/2", "-1/2"]

  - card: {polygon: 3-4-5, ask: name}
    right: ["scalene", "scalene-triangle", "A scalene triangle.", "tatsulok na scalene", "SCALENE TRIANGLE"]
    wrong: ["triangle", "right triangle", "isosceles", "square", "tatsulok"]
    unsure: ["not scalene", "scalene or isosceles", "3", "scalen"]

  - card: {polygon: hexagon, ask: name}
    right: ["a regular hexagon"]
    unsure: ["irregular hexagon"]

  - card: {repeat: "house, rhombus, house, rhombus, house", ask: next}
    right: ["rhombus", "a diamond", "rombus"]
    wrong: ["house", "bahay", "pentagon", "square"]

  - card: {piles: "8+?=13", ask: box}
    right: ["5", "? = 5", "x=5", "5 sticks", "limang palito", "8+5=13", "5 + 8 = 13", "13-8=5", "5 sticks in the box",
            "13=8+5", "13 = 5 + 8", "5 pcs"]
    wrong: ["13", "21", "8+6=13", "13=6+8"]
    unsure: ["5 boxes", "10+3=13", "13-5=8"]

  - card: {piles: "?+?+2=7+3", ask: box}
    right: ["4 each", "4 sticks each", "2+4+4=10", "3+7=4+2+4", "kwatro"]
    wrong: ["5+5+2=10"]
    unsure: ["3+5+2=10"]

  - card: {piles: "?+?+3=?+7", ask: box}
    right: ["4+4+3=4+7", "7 - 3 = 4"]
    wrong: ["3 - 7 = -4"]
    unsure: ["4+4+3=11", "1+1= 1+1= 1+1= 1+1= 1+1= 1+1= 1+1= 1+1= 1+1=z"]

  - card: {piles: "40-6", ask: sticks}
    right: ["34 sticks left", "34 piraso", "3 tens and 4 ones", "3 sampuan at 4 na isahan", "tatlumpu at apat", "trenta kwatro"]
    wrong: ["4 tens, 3 ones", "304"]
    unsure: ["3 tens", "3 and 4"]

  - card: {piles: "34", ask: tens}
    right: ["3", "3 tens", "three tens", "tatlo", "tatlong sampuan", "3 bundles", "3 bigkis", "tatlong sampu", "tens: 3",
            "3 tens and 4 ones", "3 sampuan at 4 na isahan"]
    wrong: ["30", "4", "34", "103", "310", "1 ten", "no tens", "2 tens, 4 ones"]
    unsure: ["3 tens and 5 ones", "3 ones", "3 sticks", "3 or 4"]

  - card: {heap: 21, ask: ones}
    right: ["1", "one", "1 one", "isa", "1 isahan", "1 stick left", "2 tens and 1 one"]
    wrong: ["11", "21", "twenty-one", "2 ones", "none"]
    unsure: ["1 ten", "1 bundle", "3 tens and 1 one"]

  - card: {sticks: [[0, 0, 2, 0], [0, 0.6, 3, 0.6], [0, 1.2, 6, 1.2]], ask: makes-triangle}
    right: ["no", "No.", "N", "nope", "false", "hindi", "Hindi po.", "hindi puwede", "No, they can't", "no, it cannot"]
    wrong: ["yes", "YES!", "y", "oo", "Opo", "oo po", "puwede", "Yes, they can", "true"]
    unsure: ["", "maybe", "yes or no", "yes no", "oo hindi", "not yes", "hindi ko alam", "no idea", "0", "5", "triangle"]

  - card: {ask: own, text: "Who?", answer: "Jos\u00e9 Rizal", translations: {fil: {text: "Sino?", answer: Si Rizal}}}
    right: ["jos\u00e9  RIZAL", "Jose\u0301Rizal", "si rizal"]
    unsure: ["Rizal", "Bonifacio", ""]
