/** @satisfies {import("../../../runtime/i18n.js").Table} */
export const strings = {
  controls: { en: "Controls", ja: "操作", ko: "조작", zh: "操作" },
  left: { en: "Move left", ja: "左へ", ko: "왼쪽으로", zh: "向左移动" },
  right: { en: "Move right", ja: "右へ", ko: "오른쪽으로", zh: "向右移动" },
  clockwise: { en: "Turn clockwise", ja: "右回転", ko: "시계 방향 회전", zh: "顺时针旋转" },
  anticlockwise: {
    en: "Turn anticlockwise",
    ja: "左回転",
    ko: "반시계 방향 회전",
    zh: "逆时针旋转",
  },
  drop: { en: "Drop", ja: "落とす", ko: "떨어뜨리기", zh: "落下" },
  takeBack: { en: "Take back a move", ja: "1手戻す", ko: "한 수 무르기", zh: "悔一步" },
  retry: {
    en: "Retry the same queue",
    ja: "同じツモでやり直す",
    ko: "같은 배패로 다시 하기",
    zh: "用同一队列重来",
  },
  inHand: {
    en: "{pivot} in column {column}, {child} {place}",
    ja: "{column}列目に{pivot}、{child}は{place}",
    ko: "{column}열에 {pivot}, {child}은(는) {place}",
    zh: "{pivot}在第 {column} 列，{child}在{place}",
  },
  above: { en: "above it", ja: "その上", ko: "그 위", zh: "其上方" },
  below: { en: "below it", ja: "その下", ko: "그 아래", zh: "其下方" },
  beside: { en: "in column {column}", ja: "{column}列目", ko: "{column}열", zh: "第 {column} 列" },
  upNext: {
    en: "Next: {pairs}",
    ja: "ネクスト：{pairs}",
    ko: "다음: {pairs}",
    zh: "接下来：{pairs}",
  },
  unreachable: {
    en: "The pair cannot get there",
    ja: "そこには届きません",
    ko: "그곳에는 닿지 않습니다",
    zh: "这组气泡到不了那里",
  },
  dead: {
    en: "Game over: the × is filled",
    ja: "× が埋まりました",
    ko: "게임 오버: × 칸이 찼습니다",
    zh: "游戏结束：× 格已被占",
  },
  finished: {
    en: "No pairs left",
    ja: "ツモがなくなりました",
    ko: "남은 뿌요가 없습니다",
    zh: "队列已用完",
  },
};
