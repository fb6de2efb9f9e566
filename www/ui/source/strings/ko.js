/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  source: "소스 텍스트",
  use: "이 텍스트 사용",
  copySource: "소스 복사",
  discard: "변경 버리기",
  outdated: "이 텍스트를 쓰기 시작한 뒤에 다른 편집이 있었습니다. 사용하면 그 편집을 덮어씁니다.",
};
