/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  source: "소스 텍스트",
  use: "이 텍스트 사용",
  copySource: "소스 복사",
  discard: "변경 버리기",
};
