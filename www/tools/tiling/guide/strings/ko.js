/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  region: "영역",
  tilingWord: "채우기",
  tilingMeaning: "빈틈도 겹침도 없이 영역을 조각으로 채우는 방법입니다.",
  trominoes: "한 칸 빠진 정사각형",
  trominoesCaption: "한 칸이 빠진 4×4는 L 조각 5개로 채워집니다. 구멍을 어디로 옮겨도 됩니다.",
  dominoes: "도미노 띠",
  dominoesCaption:
    "10×2 띠를 도미노로 채우는 방법은 89가지입니다. 띠를 줄여 보면 피보나치 수가 나옵니다.",
  corners: "두 귀퉁이를 자르면",
  cornersCaption:
    "체스판처럼 칠하면 잘린 두 귀퉁이는 같은 색입니다. 도미노는 늘 두 색을 하나씩 덮으므로 채울 수 없습니다.",
  fiveTetrominoes: "넓이가 맞아도",
  fiveTetrominoesCaption:
    "테트로미노 5가지는 이 직사각형과 같은 20칸이지만 채울 수 없습니다. 체스판에서 T만 두 색을 고르게 덮지 않기 때문입니다.",
  holed: "구멍 난 정사각형",
  holedCaption:
    "가운데를 비운 8×8을 펜토미노 12가지로 채우는 방법은 전체의 회전과 뒤집기를 빼면 65가지입니다.",
  narrow: "가장 좁은 직사각형",
  narrowCaption:
    "20×3을 펜토미노 12가지로 채우는 방법은 전체의 회전과 뒤집기를 빼면 2가지뿐입니다.",
  eleven: "11 × 5에 조각 12개",
  elevenCaption: "3~5칸짜리 조각으로 이 판을 채우는 방법은 371,020가지입니다.",
  calendar: "달력",
  calendarCaption: "조각 8개로 월과 일만 남기고 모두 덮으세요. 1년의 어느 날짜든 풀 수 있습니다.",
  bag: "가방 채우기",
  bagCaption: "아이템은 회전할 수 없고 다 들어가지도 않습니다. 가방을 얼마나 채울 수 있을까요?",
};
