/** Each example as text or a link, in the order shown. Its words are in ./strings. */
export const EXAMPLES = {
  first: `
    .G....
    RRG...
    RRGG..`,
  stairs: `
    .PYBG.
    PYBGR.
    PYBGR.
    PYBGRR`,
  sandwich: `
    .GBYP.
    RRGBY.
    RGBYP.
    RGBYPP`,
  gtr: `
    Y.....
    YPBG..
    YYPBG.
    PPBBGG`,
  trigger: `
    .GBYP.
    .GBYP.
    .RGBYP
    RRGBYP`,
  puzzle: `
    queue: YP YB
    goal: chain exact 3, clear all
    .PB...
    YPB...
    YPB...`,
  nuisance: `
    ..B...
    ..O...
    BBOYY.
    BOOYY.`,
  hard: `
    ....BH
    ...BPP
    ..BBPP`,
  hiddenRow: `
    G.....
    G.....
    G.....
    G.....
    B.....
    Y.....
    B.....
    Y.....
    B.....
    Y.....
    B.....
    Y.....
    RRRR..`,
  longest: `
    YY.GYY
    GB.RBB
    BGRGRR
    RRYGRB
    BGYRYB
    BGRBGR
    BGRBYG
    RBRBYG
    GGYBYR
    RYRGBG
    BGRYYG
    BRGBBR
    YYGGBR`,
};
