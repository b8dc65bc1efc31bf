# Typed answers and their verdicts, for the core and the practice page alike. `unsure` is what can't be read.
row: &row
  - "+--+\n|  |\n+--+"
  - "+--+--+\n|  |  |\n+--+--+"
  - "+--+--+--+\n|  |  |  |\n+--+--+--+"

cases:
  - card: {pattern: *row, ask: {figure: 31}}
    right: ["10", " 10 ", "010", "10.", "10.00", "10th", "10TH", "figure 10", "Figure #10", "10 figures", "ika-10",
            "Ika-10", "ika\u221210", "\uff11\uff10", "10\u00a0sticks", "\t10\n", "n = 10", "\U0001f642 10", "10\u2028x"]
    wrong: ["9", "11", "0", "-0", "-10", "\u221210", "1,000", "1 000", "10,010", "100000000000000000000010", "ika-11"]
    unsure: ["", "ten", "10.5", "10.01", ".10", "1,0", "10 or 11", "5+5", "20/2", "1e1", "1\u2070", "10\u00b2",
             "10 \u00bd", "\u2469", "\u0661\u0660", "10cm", "\ufeff", "0x0A"]

  - card: {pattern: *row, ask: {sticks: 1000}}
    right: ["3001", "3,001", "3 001", "3\u202f001", "3,001 sticks"]
    wrong: ["3000", "30,001", "-3,001"]
    unsure: ["3.001", "30,01", "3, 001"]

  - card: {pattern: *row, ask: rule}
    right: ["3n+1", " 3 N + 1 ", "4+3(n-1)", "(n+1)+2n", "3\u00d7n+1", "3xn+1", "3x+1", "3k+1", "3\u00f1+1", "1+n3",
            "T(n) = 3n + 1", "3n+1 = sticks", "(6n+2)/2", "(6n+2):2", "n\u00b2+3n+1-n^2", "n**2+3n+1-n\uff0a\uff0a2",
            "3n\u2212\u22121", "[3n]+{1}", "\u00bd(6n+2)", "3.0n+1.", "0.1n+0.2n+2.7n+1", "3n+2^0", "3n+2*2^-1",
            "3n+1+10^30-10^30", "3\U0001d45b+1", "3n\u2028+\t1", "\uff13\uff4e\uff0b\uff11", "-(-3n-1)", "3n+0^0"]
    wrong: ["3n", "n+3", "n", "4", "3n+1.0000000001", "3n+1+10^-30", "3n+1+(n-1)(n-2)(n-3)", "3n+1+0/0", "3n+1^.5",
            "3n+1+0*0^-1", "3n+1+0*9^9^9", "(3n+1)(n-20)/(n-20)",
            "3n+1+(n-1)(n-2)(n-3)(n-4)(n-5)(n-6)(n-7)(n-8)"]
    unsure: ["", "3n+", "3 1", "(3n+1", "3n+1)", "()", "3a+b", "three", "3n+1=3n+1", "3n,1", "3n//1", "3n* *1", "1.2.3",
             "3n+1.e", "3n+1/0+", "3n+1!", "__import__('os')", "\u0663n+1"]

  # The steps shrink, so that figures 1 and 50 both have 2 sticks.
  - card: {pattern: [2, 26, 49, 71], ask: {figure: 2}}
    right: ["1", "50"]
    wrong: ["2", "49"]
    unsure: ["1 and 50"]
