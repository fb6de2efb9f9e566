/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  cutTitle: "実物のパズルを切り出す",
  machine: "機械",
  laser: "レーザーカッター",
  printer: "3D プリンター",
  cellSize: "マス (mm)",
  kerfSize: "切りしろ (mm)",
  clearanceSize: "すき間 (mm)",
  download: "SVG をダウンロード",
  sheet: "{width} × {height} mm · ピース {count} 個",
  laserHelp:
    "青い線をけがき、赤い線を切ってから、枠を底板に貼ります。切りしろは、レーザーで焼けてなくなる幅です。",
  printerHelp:
    "スライサーで赤い部品に高さを付けて出力し、枠を底板に貼ります。青い線は使わなくてもかまいません。",
  datesTitle: "すべての日付",
  checkingDates: "すべての日付を調べています…",
  datesStopped: "すべての日付は調べられていません。",
  datesWork: "{all} 日すべてに解があります。",
  datesFail: "{all} 日のうち {count} 日には解がありません。",
};
