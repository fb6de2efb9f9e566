/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  shape: "形状",
  polyominoWord: "多格骨牌",
  polyominoMeaning: "由正方形边对边连成的形状，如四格骨牌、五格骨牌。",
  oneSidedWord: "单面",
  oneSidedMeaning: "旋转后算同一种，翻面后可能算另一种。",
  freeWord: "自由",
  freeMeaning: "旋转或翻面后都算同一种。",
  fixedWord: "固定",
  fixedMeaning: "朝向不同就算不同的形状。",
  tetrominoes: "七种四格骨牌",
  tetrominoesCaption:
    "这就是下落方块游戏里的方块。只能旋转不能翻面，所以 S 和 Z、J 和 L 各算两种。",
  fixedShapes: "朝向也算",
  fixedShapesCaption: "把旋转后的形状分开算，七种四格骨牌就变成 19 种。正方形仍然只有一种。",
  pentominoes: "十二种五格骨牌",
  pentominoesCaption: "允许翻面时，五个格子能组成十二种形状，各以形似的字母命名。",
  hexominoes: "哪些能折成立方体？",
  hexominoesCaption: "这 35 种六格骨牌中，有 11 种能折成立方体。你能找出来吗？",
  firstHole: "第一个洞",
  firstHoleCaption: "围住一个空格至少要七格。这 108 种形状中只有一种带洞。",
};
