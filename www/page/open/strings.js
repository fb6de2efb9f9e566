/** @satisfies {import("../../runtime/i18n.js").Table} */
export const strings = {
  title: { en: "Open", ja: "開く", ko: "열기", zh: "打开" },
  box: {
    en: "Text or a link",
    ja: "テキストまたはリンク",
    ko: "텍스트 또는 링크",
    zh: "文本或链接",
  },
  textIs: { en: "Read text as", ja: "テキストの種類", ko: "텍스트 종류", zh: "文本类型" },
  board: { en: "Board", ja: "盤面", ko: "필드", zh: "盘面" },
  shape: { en: "Shape", ja: "かたち", ko: "모양", zh: "形状" },
  region: { en: "Region", ja: "領域", ko: "영역", zh: "区域" },
  open: { en: "Open", ja: "開く", ko: "열기", zh: "打开" },
  chooseFile: { en: "Choose a file…", ja: "ファイルを選ぶ…", ko: "파일 선택…", zh: "选择文件…" },
  hint: {
    en: "Links from ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, pndsng and inosendo open too. You can also paste or drop anywhere on the page.",
    ja: "ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、pndsng、inosendo のリンクも開けます。ページのどこに貼り付けても、ドロップしても開きます。",
    ko: "ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, pndsng, inosendo의 링크도 열 수 있습니다. 페이지 어디에나 붙여 넣거나 끌어다 놓아도 됩니다.",
    zh: "也能打开 ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、pndsng 和 inosendo 的链接。在页面任意位置粘贴或拖放同样可以。",
  },
  whichBoard: {
    en: "The text holds {count} boards. Which one?",
    ja: "盤面が {count} 個あります。どれを開きますか？",
    ko: "필드가 {count}개 있습니다. 어느 것을 열까요?",
    zh: "文本中有 {count} 个盘面。打开哪一个？",
  },
  boardNumber: {
    en: "Board {number}",
    ja: "盤面 {number}",
    ko: "필드 {number}",
    zh: "盘面 {number}",
  },
  showMore: { en: "Show more", ja: "さらに表示", ko: "더 보기", zh: "显示更多" },
};
