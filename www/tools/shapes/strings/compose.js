/** @satisfies {import("../../../runtime/i18n.js").Table} */
export const strings = {
  composeTitle: { en: "Compose a chain", ja: "連鎖を組む", ko: "연쇄 만들기", zh: "编排连锁" },
  anyOrder: { en: "In any order", ja: "順番は自由", ko: "순서 상관없이", zh: "任意顺序" },
  flip: { en: "Allow mirror images", ja: "裏返してもよい", ko: "뒤집기 허용", zh: "允许镜像" },
  seed: { en: "Seed", ja: "シード", ko: "시드", zh: "种子" },
  another: { en: "Another", ja: "別の連鎖", ko: "다른 연쇄", zh: "换一个" },
  open: { en: "Open this chain", ja: "この連鎖を開く", ko: "이 연쇄 열기", zh: "打开此连锁" },
  allClear: {
    en: "Each step pops one of your shapes, and nothing is left.",
    ja: "選んだ形が1連鎖ごとに1つずつ消えて、全消しになります。",
    ko: "고른 모양이 한 단계에 하나씩 터지고 싹쓸이가 됩니다.",
    zh: "每一步消除一个所选形状，最后全消。",
  },
  leftovers: {
    en: [
      "Each step pops one of your shapes. {count} piece stays behind, as support.",
      "Each step pops one of your shapes. {count} pieces stay behind, as support.",
    ],
    ja: "選んだ形が1連鎖ごとに1つずつ消えます。支えの{count}個が残ります。",
    ko: "고른 모양이 한 단계에 하나씩 터집니다. 받침 {count}개가 남습니다.",
    zh: "每一步消除一个所选形状，留下 {count} 个作支撑。",
  },
};
