/** @satisfies {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  captionName: "題名",
  popSummary: "はじめの5分のためのレッスン。「練習」にあるコースの1回目です。",
  stairsSummary: "いちばん基本の連鎖の組み方を、練習問題5問つきで学ぶレッスン。",
  polyominoesTitle: "ポリオミノ入門",
  polyominoesSummary: "形を数え、組み合わせるレッスン。",
  edgeToEdge: "正方形を辺どうしでつないだ形がポリオミノです。正方形3個なら、形は 2 種類だけです。",
  fourSquares: "正方形4個なら 5 種類。回したり裏返したりして重なる形は、同じと数えます。",
  noFlipping:
    "裏返せないことにすると、二つの形は鏡像と別になります。落ち物パズルでおなじみの 7 種類です。",
  popsAsShape: "ぷよぷよで消えるかたまりは、どれもポリオミノです。これは T の形です。",
  fiveSquares: "正方形5個なら 12 種類のペントミノ。それぞれ、似ている文字で呼ばれます。",
  fitTogether:
    "12種類を合わせると60マス。この長方形への敷き詰め方は、回転と裏返しを除いて 2,339 通りあります。",
  largerCopy: "やってみましょう。小さな L 字4個で、大きな L 字を作れますか？",
};
