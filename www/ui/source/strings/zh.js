/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  source: "源文本",
  use: "使用这段文本",
  copySource: "复制源文本",
  discard: "放弃修改",
};
