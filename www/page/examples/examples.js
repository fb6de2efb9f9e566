/** Each example as text or a link, in the order shown. Its words are in ../strings. */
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
  twoGroups: `
    .Y..Y.
    RR..BB
    RRYYBB`,
  gaps: `
    ..G...
    ..RR..
    ..GR..
    ..RR..
    ..GG..`,
  topRow: `
    Y.....
    R.....
    R.....
    R.....
    R.....
    Y.....
    Y.....
    Y.....
    G.....
    B.....
    G.....
    B.....`,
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

/** Lists of shapes, as links. */
export const SHAPE_EXAMPLES = {
  tetrominoes: "1s2402oo2yS",
  fixedShapes: "1s2422CELtQ",
  pentominoes: "1s2514XTvAp",
  hexominoes: "1s26142f7Um",
  firstHole: "1s2713cfUxl",
};

/** Regions with their pieces, as links or source text. */
export const TILING_EXAMPLES = {
  trominoes: "1t644VUV1P422D04gavKI",
  dominoes: "1t6A2VVVVP421303TlSLn",
  corners: "1tA66UVVVVVV0P421301ivP4l",
  fiveTetrominoes: "1t654VVVVPN41F132F0122F132N0132J111rcUPz",
  holed: "1tF88VVVVVJVSVVVVFPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S313JZ94W",
  narrow: "1tEK3VVVVVVVVVVVVPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S312K5Q5E",
  eleven: "size: 11x5\npieces: L3, I4, O4, L4, L5, N5, P5, U5, V5, W5, X5, Y5",
  get calendar() {
    const today = new Date();
    return `puzzle: yes\ncalendar: ${today.getMonth() + 1}-${today.getDate()}`;
  },
  bag: `
fit: yes
turn: no
pieces: 3x3, 2x3:2, 4x2, 2x2:2, 1x4, T4, L3, U5
.######.
########
########
########
########
.######.`,
};
