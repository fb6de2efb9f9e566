/** @satisfies {import("../../../runtime/i18n.js").Table} */
export const strings = {
  palette: { en: "Palette", ja: "パレット", ko: "팔레트", zh: "调色板" },
  erase: { en: "Erase", ja: "消しゴム", ko: "지우개", zh: "橡皮" },
  clear: { en: "Clear", ja: "全部消す", ko: "모두 지우기", zh: "清空" },
  cursor: {
    en: "Column {column}, row {row}: {piece}",
    ja: "{column}列目 {row}段目：{piece}",
    ko: "{column}열 {row}단: {piece}",
    zh: "第 {column} 列第 {row} 行：{piece}",
  },
  moveCursor: {
    en: "Move the cursor on the board",
    ja: "盤面のカーソルを動かす",
    ko: "필드에서 커서 이동",
    zh: "在盘面上移动光标",
  },
  paintHere: {
    en: "Paint at the cursor",
    ja: "カーソルの位置に置く",
    ko: "커서 위치에 칠하기",
    zh: "在光标处绘制",
  },
  paintLetter: {
    en: "Paint that colour, or nuisance",
    ja: "その色（O はおじゃま）を置く",
    ko: "그 색(O는 방해뿌요)을 칠하기",
    zh: "绘制该颜色（O 为干扰）",
  },
  pickNumber: {
    en: "Choose from the palette",
    ja: "パレットから選ぶ",
    ko: "팔레트에서 고르기",
    zh: "从调色板中选择",
  },
  holdShift: {
    en: "Hold to insert into a column, or delete from it",
    ja: "押しながらで、列への挿入・列からの削除",
    ko: "누른 채로 열에 끼워 넣거나 열에서 빼기",
    zh: "按住可向列中插入或从列中删除",
  },
};
