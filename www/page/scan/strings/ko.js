/** @satisfies {import("../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  title: "그림에서 읽기",
  searching: "필드를 찾는 중…",
  found: "칸을 고치려면 뿌요를 고른 뒤 칸을 누르세요. 틀이 어긋났으면 끌어서 옮기세요.",
  notFound: "필드가 있다면 6 × 12칸을 감싸도록 끌어 주세요.",
  place: "틀 놓기",
  private: "그림은 이 기기 밖으로 전송되지 않습니다.",
  wholePicture: "불러온 그림",
  frame: "틀 {number}. 화살표 키로 옮기고 Shift와 함께 누르면 크기를 바꿉니다.",
  board: "필드 {number}",
  openBoard: "필드 {number} 열기",
  excerpt: "그림 속 필드",
  reading: "읽은 결과. 색의 글자, O, Delete 키로 칸을 고칩니다.",
  palette: "칸에 놓을 뿌요",
  unsureCount: "불확실한 칸: {count}",
  cell: "{column}열 {row}단: {piece}",
  unsureCell: "{column}열 {row}단: {piece}, 불확실",
};
