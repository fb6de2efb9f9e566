/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  cutTitle: "실물 퍼즐 잘라 만들기",
  machine: "기계",
  laser: "레이저 커터",
  printer: "3D 프린터",
  cellSize: "칸 (mm)",
  kerfSize: "절단 폭 (mm)",
  clearanceSize: "틈 (mm)",
  download: "SVG 내려받기",
  sheet: "{width} × {height} mm · 조각 {count}개",
  laserHelp:
    "파란 선은 새기고 빨간 선은 자른 뒤, 틀을 바닥판에 붙이세요. 절단 폭은 레이저에 타서 없어지는 너비입니다.",
  printerHelp:
    "슬라이서에서 빨간 부품에 높이를 주어 출력한 뒤, 틀을 바닥판에 붙이세요. 파란 선은 쓰지 않아도 됩니다.",
  datesTitle: "모든 날짜",
  checkingDates: "모든 날짜를 확인하는 중…",
  datesStopped: "날짜를 모두 확인하지는 못했습니다.",
  datesWork: "{all}개 날짜 모두 풀 수 있습니다.",
  datesFail: "{all}개 날짜 중 {count}개는 풀 수 없습니다.",
};
