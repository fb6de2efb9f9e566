/** @param {import("./index.js").Words} t */
export const chains = (t) => `
title: ${t("chainsTitle")}
caption: ${t("fourPop")}
queue: RR
moves: 34 {${t("fourTouch")}}
  (45 {${t("gapBetween")}})
crop: yes
rulers: yes
RR....
---
caption: ${t("cornersOnly")}
crop: yes
rulers: yes
.R.R..
RGRB..
---
caption: ${t("fallAndPop")}
crop: yes
rulers: yes
.G....
RRG...
RRGG..
---
caption: ${t("buildThree")}
queue: RR RG GG GB BB BY RY
moves: 2N {${t("twoReds")}}
  2N {${t("thirdRed")}}
  (2S {${t("upsideDown")}})
  3N {${t("twoGreens")}}
  3N {${t("thirdGreen")}}
  4N {${t("twoBlues")}}
  4N {${t("allReady")}}
  1N {${t("fireThree")}}
crop: yes
rulers: yes
---
caption: ${t("finishThree")}
queue: GR YR
goal: chain exact 3
crop: yes
rulers: yes
....B.
..GBY.
..GBY.
..GBY.
---
caption: ${t("whatNext")}
crop: yes
rulers: yes
.GBYP.
.RGBYP
.RGBYP
.RGBYP
`;
