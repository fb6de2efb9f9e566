/** The words of the cards beside a game. @satisfies {import("../../../runtime/i18n.js").Table} */
export const strings = {
  findTrigger: {
    en: "Paint this board, and find its trigger",
    ja: "この盤面を編集して発火点を探す",
    ko: "이 필드를 편집하고 발화점 찾기",
    zh: "编辑此盘面并寻找引爆点",
  },
  howTo: {
    en: "Press a column and swipe toward where the second piece should go, or use ← → to move, Z X to turn and ↓ to drop.",
    ja: "列を押して、もう片方を置きたい向きへスワイプします。キーでは ← → で移動、Z X で回転、↓ で落下です。",
    ko: "열을 누른 뒤 다른 한쪽을 둘 방향으로 밀어 보세요. 키보드는 ← → 이동, Z X 회전, ↓ 낙하입니다.",
    zh: "按住一列，朝另一颗要去的方向滑动；或用 ← → 移动、Z X 旋转、↓ 落下。",
  },
  queue: { en: "Queue", ja: "ツモ", ko: "배패", zh: "队列" },
  pairCount: {
    en: ["{count} pair", "{count} pairs"],
    ja: "{count}手",
    ko: "{count}수",
    zh: "{count} 组",
  },
  typedQueue: {
    en: "Pairs such as RG BY, and nuisance drops such as (1,0,0,0,0,2)",
    ja: "ツモ（例：RG BY）とおじゃま（例：(1,0,0,0,0,2)）",
    ko: "뿌요 쌍(예: RG BY)과 방해뿌요(예: (1,0,0,0,0,2))",
    zh: "气泡组（如 RG BY）和干扰（如 (1,0,0,0,0,2)）",
  },
  colors: { en: "Colours", ja: "色数", ko: "색 수", zh: "颜色数" },
  seed: { en: "eSports seed", ja: "eスポーツのシード", ko: "e스포츠 시드", zh: "eSports 种子" },
  newQueue: { en: "New queue", ja: "新しいツモ", ko: "새 배패", zh: "新队列" },
};
