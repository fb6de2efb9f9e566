/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  title: "从图片读取",
  searching: "正在查找盘面…",
  found: "要修改格子，先选棋子再点格子。边框不准时可以拖动。",
  notFound: "如果图中有盘面，请拖出边框围住它的 6 × 12 格。",
  place: "放置边框",
  private: "图片不会离开这台设备。",
  wholePicture: "你的图片",
  frame: "边框 {number}。方向键移动，按住 Shift 调整大小。",
  board: "盘面 {number}",
  openBoard: "打开盘面 {number}",
  excerpt: "图片中的盘面",
  reading: "读取结果。按颜色字母、O 或 Delete 修改格子。",
  palette: "要放入格子的棋子",
  unsureCount: "不确定的格子：{count}",
  cell: "第 {column} 列第 {row} 行：{piece}",
  unsureCell: "第 {column} 列第 {row} 行：{piece}，不确定",
};
