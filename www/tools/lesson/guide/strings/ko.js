/** @satisfies {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  captionName: "제목",
  popSummary: "처음 5분을 위한 레슨. “연습”에 있는 코스의 첫 번째입니다.",
  stairsSummary: "가장 기본적인 연쇄 쌓는 법을 연습 문제 다섯 개와 함께 배우는 레슨.",
  polyominoesTitle: "폴리오미노 입문",
  polyominoesSummary: "도형을 세고 맞춰 보는 레슨.",
  edgeToEdge: "정사각형을 변끼리 이어 붙인 도형이 폴리오미노입니다. 세 칸으로는 2가지뿐입니다.",
  fourSquares: "네 칸으로는 5가지입니다. 돌리거나 뒤집어서 겹치면 같은 도형으로 셉니다.",
  noFlipping:
    "뒤집을 수 없다고 하면 두 도형은 거울상과 달라집니다. 블록 쌓기 게임에 나오는 7가지입니다.",
  popsAsShape: "뿌요뿌요에서 터지는 덩어리는 모두 폴리오미노입니다. 이것은 T입니다.",
  fiveSquares: "다섯 칸으로는 12가지 펜토미노가 나옵니다. 저마다 닮은 글자의 이름이 붙어 있습니다.",
  fitTogether:
    "열두 조각을 합치면 60칸입니다. 이 직사각형을 채우는 방법은 회전과 뒤집기를 빼고 2,339가지입니다.",
  largerCopy: "직접 해 보세요. 작은 L자 네 개로 큰 L자를 만들 수 있을까요?",
};
