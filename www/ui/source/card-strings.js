/**
 * The words of the folded card, which is shown before its box and their catalog have loaded.
 * @satisfies {import("../../runtime/i18n.js").Table}
 */
export const strings = {
  title: { en: "Text", ja: "テキスト", ko: "텍스트", zh: "文本" },
  summary: {
    en: "Edit it all as source text",
    ja: "ソーステキストとして編集",
    ko: "소스 텍스트로 편집",
    zh: "以源文本编辑",
  },
};
