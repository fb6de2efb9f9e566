/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  shape: "모양",
  polyominoWord: "폴리오미노",
  polyominoMeaning:
    "정사각형을 변끼리 이어 붙인 모양입니다. 4칸이면 테트로미노, 5칸이면 펜토미노입니다.",
  oneSidedWord: "단면",
  oneSidedMeaning: "돌린 모양은 같은 것으로, 뒤집은 모양은 다른 것으로 셉니다.",
  freeWord: "자유",
  freeMeaning: "돌리거나 뒤집은 모양을 모두 같은 것으로 셉니다.",
  fixedWord: "고정",
  fixedMeaning: "방향이 다르면 다른 모양으로 셉니다.",
  tetrominoes: "테트로미노 7가지",
  tetrominoesCaption:
    "블록 낙하 게임의 조각들입니다. 돌릴 수는 있어도 뒤집을 수 없어서 S와 Z, J와 L을 따로 셉니다.",
  fixedShapes: "방향까지 구별하면",
  fixedShapesCaption:
    "돌린 모양을 따로 세면 테트로미노 7가지가 19가지가 됩니다. 정사각형은 여전히 하나입니다.",
  pentominoes: "펜토미노 12가지",
  pentominoesCaption:
    "뒤집은 것을 같게 보면 5칸 모양은 12가지입니다. 저마다 닮은 글자의 이름이 붙어 있습니다.",
  hexominoes: "정육면체가 되는 것은?",
  hexominoesCaption: "헥소미노 35가지 중 11가지는 정육면체의 전개도입니다. 찾을 수 있나요?",
  firstHole: "첫 번째 구멍",
  firstHoleCaption: "빈칸을 둘러싸려면 7칸이 필요합니다. 108가지 중 구멍이 있는 것은 하나뿐입니다.",
};
