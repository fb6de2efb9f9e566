/** Copying, saving and printing a list. @satisfies {import("../../../runtime/i18n.js").Table} */
export const files = {
  saveOrPrint: { en: "Save, print", ja: "保存・印刷", ko: "저장·인쇄", zh: "保存/打印" },
  download: { en: "Download", ja: "保存", ko: "저장", zh: "下载" },
  copyList: { en: "Copy as text", ja: "テキストでコピー", ko: "텍스트로 복사", zh: "复制为文本" },
  copiedList: {
    en: ["Copied {count} shape.", "Copied {count} shapes."],
    ja: "{count} 個の形をコピーしました。",
    ko: "모양 {count}개를 복사했습니다.",
    zh: "已复制 {count} 个形状。",
  },
  saveText: { en: "Text", ja: "テキスト", ko: "텍스트", zh: "文本" },
  saveJson: {
    en: "JSON, for a game",
    ja: "JSON（ゲーム用）",
    ko: "JSON(게임용)",
    zh: "JSON（供游戏使用）",
  },
  saveSvg: { en: "SVG sheet", ja: "SVG シート", ko: "SVG 시트", zh: "SVG 图纸" },
  savePng: { en: "PNG sheet", ja: "PNG シート", ko: "PNG 시트", zh: "PNG 图纸" },
  print: { en: "Print…", ja: "印刷…", ko: "인쇄…", zh: "打印…" },
  fileSize: {
    en: "{name} will hold {count} shapes and take about {size}.",
    ja: "{name} には {count} 個の形が入り、約 {size} になります。",
    ko: "{name}에는 모양 {count}개가 들어가며 크기는 약 {size}입니다.",
    zh: "{name} 将包含 {count} 个形状，大小约 {size}。",
  },
  tooLarge: {
    en: "Too large for a browser",
    ja: "ブラウザには大きすぎます",
    ko: "브라우저에는 너무 큽니다",
    zh: "对浏览器来说太大了",
  },
  overLimit: {
    en: "This list would take about {size}, and the limit here is {limit}.",
    ja: "この一覧は約 {size} になり、上限の {limit} を超えます。",
    ko: "이 목록은 약 {size}로, 한도인 {limit}를 넘습니다.",
    zh: "此列表约有 {size}，超过了 {limit} 的上限。",
  },
  tooManyPages: {
    en: "This list would take {pages} pages, and the limit here is {limit}.",
    ja: "この一覧は {pages} ページになり、上限の {limit} ページを超えます。",
    ko: "이 목록은 {pages}쪽으로, 한도인 {limit}쪽을 넘습니다.",
    zh: "此列表有 {pages} 页，超过了 {limit} 页的上限。",
  },
  useCommand: {
    en: "Narrow it with the filter, or use the command line, which streams a list of any length:",
    ja: "絞り込むか、どんな長さでも書き出せるコマンドを使ってください。",
    ko: "필터로 줄이거나, 길이에 상관없이 쓸 수 있는 명령을 사용하세요.",
    zh: "请先筛选，或使用可输出任意长度列表的命令：",
  },
  whichPage: {
    en: "Page, from 1 to {pages}",
    ja: "ページ（1〜{pages}）",
    ko: "쪽(1~{pages})",
    zh: "页码（1 至 {pages}）",
  },
};
