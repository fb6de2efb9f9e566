/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  source: "源文本",
  use: "使用这段文本",
  copySource: "复制源文本",
  discard: "放弃修改",
  outdated: "开始写这段文本后又有其他修改。使用它会覆盖那些修改。",
};
