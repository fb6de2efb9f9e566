/** @satisfies {import("../runtime/i18n.js").Table} */
export const strings = {
  copied: { en: "Copied", ja: "コピーしました", ko: "복사됨", zh: "已复制" },
  copyByHand: {
    en: "Select the text and copy it",
    ja: "テキストを選択してコピーしてください",
    ko: "텍스트를 선택해서 복사하세요",
    zh: "请选中文本后复制",
  },
};
