/** The words that every tool uses. @satisfies {import("../runtime/i18n.js").Table} */
export const strings = {
  edit: { en: "Try it yourself", ja: "自分で試す", ko: "직접 해 보기", zh: "自己试试" },
  reset: { en: "Reset", ja: "最初に戻す", ko: "처음으로", zh: "重置" },
  openPlayground: {
    en: "Open in Popomino",
    ja: "Popomino で開く",
    ko: "Popomino에서 열기",
    zh: "在 Popomino 中打开",
  },
  undo: { en: "Undo", ja: "元に戻す", ko: "실행 취소", zh: "撤销" },
  redo: { en: "Redo", ja: "やり直す", ko: "다시 실행", zh: "重做" },
  close: { en: "Close", ja: "閉じる", ko: "닫기", zh: "关闭" },
  cancel: { en: "Cancel", ja: "中止", ko: "취소", zh: "取消" },
  retry: { en: "Try again", ja: "もう一度", ko: "다시 시도", zh: "重试" },
  copy: { en: "Copy", ja: "コピー", ko: "복사", zh: "复制" },
};
