/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  board: "필드",
  chainWord: "연쇄",
  chainMeaning:
    "같은 색이 4개 이상 붙으면 터지고 위의 뿌요가 떨어집니다. 그래서 또 터질 때마다 연쇄가 하나 늘어납니다.",
  pairWord: "뿌요 쌍",
  pairMeaning: "한 수에 놓는 뿌요 두 개입니다. 앞으로 나올 쌍의 순서가 배패입니다.",
  triggerWord: "발화점",
  triggerMeaning: "뿌요를 더 놓으면 연쇄가 시작되는 자리입니다.",
  nuisanceWord: "방해뿌요",
  nuisanceMeaning:
    "옆의 뿌요가 터질 때만 사라지는 회색 뿌요입니다. 대전에서는 연쇄로 상대에게 보내며, 보통 70점마다 하나입니다.",
  hiddenRowWord: "숨은 단",
  hiddenRowMeaning: "게임 화면 위의 13단입니다. 이곳의 뿌요는 떨어지기 전에는 터지지 않습니다.",
  allClearWord: "싹쓸이",
  allClearMeaning: "연쇄가 끝난 뒤 필드에 아무것도 남지 않는 것입니다.",
  notationWord: "3N, 3S, 34",
  notationMeaning:
    "수를 적는 법입니다. 첫 숫자는 회전축이 되는 뿌요의 열이고, 다른 뿌요는 그 위(N), 그 아래(S), 또는 둘째 숫자의 열에 놓입니다.",
  first: "첫 2연쇄",
  firstCaption:
    "같은 색 4개가 이어지면 터집니다. 빨강 위의 초록이 떨어져 초록 3개와 이어지면 한 번 더 터져서 2연쇄가 됩니다.",
  stairs: "계단 쌓기",
  stairsCaption:
    "같은 색을 세로로 3개 쌓고, 네 번째는 바로 앞에 터질 열 위에 올립니다. 열을 더할 때마다 1연쇄씩 늘어납니다.",
  sandwich: "끼워 넣기",
  sandwichCaption:
    "바로 앞에 터질 색 하나를 사이에 끼웁니다. 끼운 뿌요가 터지면 위아래가 이어집니다.",
  gtr: "GTR",
  gtrCaption:
    "노란 L자가 보라를 갈라놓고 있고, 위에서 발화할 수 있습니다. 2층의 연쇄를 1층으로 이어 주는 대표적인 꺾기입니다.",
  trigger: "발화 직전",
  triggerCaption:
    "공유되는 필드가 흔히 그렇듯 아직 아무것도 터지지 않습니다. 1열에 빨강을 하나 더하면 2-2 계단이 5연쇄로 이어집니다.",
  puzzle: "2수 퍼즐",
  puzzleCaption:
    "두 수로 3연쇄를 만들어 모두 지우세요. 정답은 하나이고, 첫 수에서는 아무것도 터뜨리지 않습니다.",
  nuisance: "방해뿌요 파내기",
  nuisanceCaption:
    "방해뿌요는 스스로 터지지 않고, 옆이 터질 때 함께 사라집니다. 여기서는 그 덕에 파랑이 내려오고, 2연쇄에서 나머지도 사라집니다.",
  hard: "딱딱뿌요",
  hardCaption:
    "딱딱뿌요는 두 번 맞아야 사라집니다. 보라가 보통 방해뿌요로 바꾸고, 파랑이 마저 없앱니다.",
  hiddenRow: "13단(유령 뿌요)",
  hiddenRowCaption:
    "초록 4개가 붙어 있지만 13단의 뿌요는 이어지지 않습니다. 빨강이 터져 한 칸 내려온 뒤에야 터집니다.",
  longest: "최대 19연쇄",
  longestCaption:
    "4개씩 19번이면 13단을 포함한 78칸 중 76칸을 씁니다. 이보다 긴 연쇄는 없으며 175,080점입니다.",
};
