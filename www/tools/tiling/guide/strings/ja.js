/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  region: "領域",
  tilingWord: "敷き詰め",
  tilingMeaning: "すき間も重なりもなく、領域をピースで埋めることです。",
  trominoes: "1マス欠けた正方形",
  trominoesCaption: "1マス欠けた4×4は、L字5個で埋まります。穴をどこに動かしても埋められます。",
  dominoes: "ドミノの帯",
  dominoesCaption:
    "10×2の帯をドミノで埋める方法は89通りです。帯を短くしていくと、フィボナッチ数が現れます。",
  corners: "角を2つ切ると",
  cornersCaption:
    "市松模様に塗ると、切った2つの角は同じ色です。ドミノは必ず両方の色を覆うので、敷き詰められません。",
  fiveTetrominoes: "面積が合っても",
  fiveTetrominoesCaption:
    "5種類のテトロミノはこの長方形と同じ20マスですが、埋められません。市松模様でTだけが2色を均等に覆わないからです。",
  holed: "穴のあいた正方形",
  holedCaption:
    "中央をあけた8×8を12種類のペントミノで埋める方法は、全体の回転と裏返しを除いて65通りです。",
  narrow: "いちばん細い長方形",
  narrowCaption:
    "20×3を12種類のペントミノで埋める方法は、全体の回転と裏返しを除くと2通りだけです。",
  eleven: "11 × 5 に 12 個のピース",
  elevenCaption: "3〜5 マスのピースでこの盤を埋める方法は、371,020 通りあります。",
  calendar: "カレンダー",
  calendarCaption: "8 個のピースで、月と日のほかをすべて埋めます。1 年のどの日付でも解けます。",
  bag: "かばんに詰める",
  bagCaption: "アイテムは回転できず、全部は入りません。かばんをどこまで埋められるでしょう？",
};
