/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  cutTitle: "切割实物拼图",
  machine: "机器",
  laser: "激光切割机",
  printer: "3D 打印机",
  cellSize: "格子 (mm)",
  kerfSize: "切缝 (mm)",
  clearanceSize: "间隙 (mm)",
  download: "下载 SVG",
  sheet: "{width} × {height} mm · {count} 块拼块",
  laserHelp: "蓝线刻线，红线切割，再把边框粘在底板上。切缝是激光烧掉的宽度。",
  printerHelp: "在切片软件中为红色部件设定高度，再把边框粘在底板上。蓝线可以不用。",
  datesTitle: "所有日期",
  checkingDates: "正在检查所有日期…",
  datesStopped: "尚未检查完所有日期。",
  datesWork: "全部 {all} 个日期都有解。",
  datesFail: "{all} 个日期中有 {count} 个无解。",
};
