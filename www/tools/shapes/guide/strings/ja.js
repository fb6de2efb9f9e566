/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  shape: "かたち",
  polyominoWord: "ポリオミノ",
  polyominoMeaning: "正方形を辺でつないだ形です。4マスならテトロミノ、5マスならペントミノです。",
  oneSidedWord: "片面",
  oneSidedMeaning: "回転した形は同じ、裏返した形は別として数えます。",
  freeWord: "両面",
  freeMeaning: "回転した形も裏返した形も同じとして数えます。",
  fixedWord: "有向",
  fixedMeaning: "向きが違えば別の形として数えます。",
  tetrominoes: "7種類のテトロミノ",
  tetrominoesCaption:
    "落ち物パズルでおなじみの形です。回転はできても裏返せないので、SとZ、JとLは別々に数えます。",
  fixedShapes: "向きも区別すると",
  fixedShapesCaption:
    "回転した形を別に数えると、7種類のテトロミノは19種類になります。正方形は1つのままです。",
  pentominoes: "12種類のペントミノ",
  pentominoesCaption:
    "裏返しを同じとみなすと、5マスの形は12種類です。それぞれ似ている文字の名前で呼ばれます。",
  hexominoes: "立方体になるのは？",
  hexominoesCaption: "35種類のヘキソミノのうち、11種類は立方体の展開図です。見つけられますか？",
  firstHole: "最初の穴",
  firstHoleCaption: "空きマスを囲むには7マス必要です。108種類のうち、穴があるのは1つだけです。",
};
