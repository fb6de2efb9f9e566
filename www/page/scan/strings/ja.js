/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  title: "画像から読み取る",
  searching: "盤面を探しています…",
  found:
    "マスを直すには、ぷよを選んでからマスをタップします。枠がずれていたらドラッグしてください。",
  notFound: "盤面があれば、6 × 12 マスを囲むようにドラッグしてください。",
  place: "枠を置く",
  private: "画像がこの端末の外に送られることはありません。",
  wholePicture: "読み込んだ画像",
  frame: "枠 {number}。矢印キーで移動し、Shift と矢印キーで大きさを変えます。",
  board: "盤面 {number}",
  openBoard: "盤面 {number} を開く",
  fromPicture: "画像から",
  excerpt: "画像の中の盤面",
  reading: "読み取り結果。色の文字、O、Delete のキーでマスを直せます。",
  palette: "マスに置くぷよ",
  unsureCount: "不確かなマス：{count}",
  cell: "{column} 列 {row} 段：{piece}",
  unsureCell: "{column} 列 {row} 段：{piece}（不確か）",
};
