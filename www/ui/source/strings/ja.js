/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  source: "ソーステキスト",
  use: "このテキストを使う",
  copySource: "ソースをコピー",
  discard: "変更を捨てる",
  outdated:
    "このテキストを書き始めたあとに、ほかの編集がありました。使うと、その編集は置き換わります。",
};
