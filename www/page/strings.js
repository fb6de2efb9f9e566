/** @satisfies {import("../runtime/i18n.js").Table} */
export const strings = {
  tools: { en: "Tools", ja: "ツール", ko: "도구", zh: "工具" },
  chain: { en: "Chains", ja: "連鎖", ko: "연쇄", zh: "连锁" },
  shapes: { en: "Shapes", ja: "かたち", ko: "모양", zh: "形状" },
  tiling: { en: "Tiling", ja: "敷き詰め", ko: "채우기", zh: "铺砌" },
  examples: { en: "Examples", ja: "サンプル", ko: "예제", zh: "示例" },
  open: { en: "Open…", ja: "開く…", ko: "열기…", zh: "打开…" },
  saved: { en: "Saved", ja: "保存", ko: "보관함", zh: "已保存" },
  share: { en: "Share", ja: "共有", ko: "공유", zh: "分享" },
  menu: { en: "Menu", ja: "メニュー", ko: "메뉴", zh: "菜单" },
  shortcuts: { en: "Keyboard shortcuts", ja: "キーボード操作", ko: "단축키", zh: "键盘快捷键" },
  pasteShortcut: {
    en: "Open the text or link on the clipboard",
    ja: "クリップボードのテキストやリンクを開く",
    ko: "클립보드의 텍스트나 링크 열기",
    zh: "打开剪贴板中的文本或链接",
  },
  blogExample: {
    en: "See it in a blog post",
    ja: "ブログへの埋め込み例",
    ko: "블로그에 넣은 예",
    zh: "博客嵌入示例",
  },
};
