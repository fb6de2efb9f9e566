/** @param {import("./index.js").Words} t */
export const forms = (t) => `
title: ${t("formsTitle")}
caption: ${t("stairsForm")}
crop: yes
rulers: yes
.GBY..
.RGBY.
.RGBY.
.RGBY.
---
caption: ${t("stairsExercise")}
queue: BY RR
goal: chain exact 4
crop: yes
rulers: yes
.G....
.RGBY.
.RGBY.
.RGBY.
---
caption: ${t("sandwichForm")}
crop: yes
rulers: yes
.GB...
.RG...
RGB...
RGBB..
---
caption: ${t("sandwichExercise")}
queue: YP BB
goal: chain exact 3
crop: yes
rulers: yes
...YB.
...PYB
..PPYB
---
caption: ${t("gtrForm")}
queue: YY BB BY RR YR RG BG
moves: 12 {${t("gtrFloor")}}
  12 {${t("gtrBlues")}}
  (3N {${t("gtrBlocked")}})
  12 {${t("gtrCorner")}}
  34 {${t("gtrTail")}}
  34 {${t("gtrWaiting")}}
  3N {${t("gtrWhole")}}
  1N {${t("gtrFire")}}
crop: yes
rulers: yes
---
caption: ${t("gtrExercise")}
queue: PR PY GY
goal: chain exact 3
crop: yes
rulers: yes
GR....
GG....
RRPP..
`;
