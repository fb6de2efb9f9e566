/** @param {import("./index.js").Words} t */
export const polyominoes = (t) => `
title: ${t("polyominoesTitle")}
caption: ${t("edgeToEdge")}
n: 3
kind: free
---
caption: ${t("fourSquares")}
n: 4
kind: free
---
caption: ${t("noFlipping")}
n: 4
kind: one-sided
---
caption: ${t("popsAsShape")}
crop: yes
..P...
.PPP..
---
caption: ${t("fiveSquares")}
n: 5
kind: free
---
caption: ${t("fitTogether")}
pieces: free5
size: 10x6
---
caption: ${t("largerCopy")}
pieces: L3:4
puzzle: yes
##..
##..
####
####
`;
