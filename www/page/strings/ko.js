/** @satisfies {import("../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  // The header
  tools: "도구",
  chain: "연쇄",
  shapes: "모양",
  tiling: "채우기",
  examples: "예제",
  open: "열기…",
  judge: "백준 11559",
  judgeInvitation: "직접 짠 프로그램의 반례를 찾나요?",
  saved: "보관함",
  share: "공유",
  menu: "메뉴",
  shortcuts: "단축키",
  pasteShortcut: "클립보드의 텍스트나 링크 열기",
  blogExample: "블로그에 넣은 예",

  // Arriving
  resumed: "지난번에 하던 곳입니다.",
  startAfresh: "새로 시작",
  shapesSentence: "정사각형 n개로 만들 수 있는 모든 모양입니다. 하나를 눌러 살펴보세요.",
  tilingSentence: "영역을 조각으로 채웁니다. 모든 방법을 보거나 직접 풀어 보세요.",

  // Help
  help: "도움말",
  aboutPopomino:
    "Popomino는 뿌요뿌요 연쇄를 재생하고, 폴리오미노를 나열하고, 그것으로 영역을 채웁니다. 모두 브라우저 안에서 실행되며, 화면의 내용은 주소에 담깁니다.",
  manual: "설명서 읽기(영어)",
  words: "용어",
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
  polyominoWord: "폴리오미노",
  polyominoMeaning:
    "정사각형을 변끼리 이어 붙인 모양입니다. 4칸이면 테트로미노, 5칸이면 펜토미노입니다.",
  oneSidedWord: "단면",
  oneSidedMeaning: "돌린 모양은 같은 것으로, 뒤집은 모양은 다른 것으로 셉니다.",
  freeWord: "자유",
  freeMeaning: "돌리거나 뒤집은 모양을 모두 같은 것으로 셉니다.",
  fixedWord: "고정",
  fixedMeaning: "방향이 다르면 다른 모양으로 셉니다.",
  tilingWord: "채우기",
  tilingMeaning: "빈틈도 겹침도 없이 영역을 조각으로 채우는 방법입니다.",

  // Examples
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
  twoGroups: "동시에 터지면 1연쇄",
  twoGroupsCaption:
    "빨강과 파랑은 동시에 터지므로 한 번으로 셉니다. 그룹 수를 세는 프로그램은 3이라고 답하지만 정답은 2입니다.",
  gaps: "한 열에 빈칸 여러 개",
  gapsCaption:
    "빨강이 터지면 한 열에 빈칸이 둘 생겨서, 초록 하나는 한 칸, 다른 하나는 두 칸 떨어집니다. 빈칸을 하나만 메우는 중력은 2연쇄를 놓칩니다.",
  topRow: "맨 윗줄",
  topRowCaption:
    "맨 윗줄의 노랑도 떨어져야 합니다. 반복문이 한 줄 먼저 멈추면 그대로 남아서, 이 2연쇄를 1이라고 답하게 됩니다.",
  hiddenRow: "13단(유령 뿌요)",
  hiddenRowCaption:
    "초록 4개가 붙어 있지만 13단의 뿌요는 이어지지 않습니다. 빨강이 터져 한 칸 내려온 뒤에야 터집니다.",
  longest: "최대 19연쇄",
  longestCaption:
    "4개씩 19번이면 13단을 포함한 78칸 중 76칸을 씁니다. 이보다 긴 연쇄는 없으며 175,080점입니다.",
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
  eleven: "11 × 5에 조각 12개",
  elevenCaption: "3~5칸짜리 조각으로 이 판을 채우는 방법은 371,020가지입니다.",
  calendar: "달력",
  calendarCaption: "조각 8개로 월과 일만 남기고 모두 덮으세요. 1년의 어느 날짜든 풀 수 있습니다.",
  bag: "가방 채우기",
  bagCaption: "아이템은 회전할 수 없고 다 들어가지도 않습니다. 가방을 얼마나 채울 수 있을까요?",
  narrow: "가장 좁은 직사각형",
  narrowCaption:
    "20×3을 펜토미노 12가지로 채우는 방법은 전체의 회전과 뒤집기를 빼면 2가지뿐입니다.",

  // Open
  openTitle: "열기",
  box: "텍스트 또는 링크",
  textIs: "텍스트 종류",
  board: "필드",
  shape: "모양",
  region: "영역",
  openIt: "열기",
  chooseFile: "파일 선택…",
  hint: "ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng, inosendo의 링크도 열 수 있습니다. 페이지 어디에나 붙여 넣거나 끌어다 놓아도 됩니다.",
  whichBoard: "필드가 {count}개 있습니다. 어느 것을 열까요?",
  numberedBoard: "필드 {number}",
  whichLink: "링크가 {count}개 있습니다. 어느 것을 열까요?",
  numberedLink: "링크 {number}",
  whichDigits: "필드가 숫자로 적혀 있습니다. 각 숫자는 무엇을 뜻하나요?",
  useDigits: "이 색으로 열기",
  emptyCell: "빈칸",
  red: "빨강",
  green: "초록",
  blue: "파랑",
  yellow: "노랑",
  purple: "보라",
  nuisancePiece: "방해뿌요",
  showMore: "더 보기",

  // Saved
  savedTitle: "보관함",
  name: "지금 화면을 저장할 이름",
  save: "저장",
  savedAs: "“{name}” 저장됨.",
  empty: "아직 저장한 것이 없습니다.",
  rename: "“{name}” 이름 바꾸기",
  newName: "새 이름",
  done: "완료",
  delete: "“{name}” 삭제",
  deleted: "“{name}” 삭제됨.",
  undoDelete: "삭제 취소",
  export: "모두 내보내기",
  import: "가져오기…",
  imported: "새 항목 {count}개를 가져왔습니다.",
  damaged: "파일의 항목 {count}개는 손상되어 건너뛰었습니다.",
  notAnExport: "Popomino에서 내보낸 목록이 아닙니다. 필드 파일은 “열기”로 여세요.",
  where:
    "이 목록은 이 브라우저에만 저장되며, Safari에서는 7일 동안 방문하지 않으면 지워집니다. 백업하거나 옮기려면 내보내세요.",
  full: "브라우저 저장 공간이 가득 차서 저장하지 못한 항목이 있습니다. 목록을 내보낸 뒤 일부를 삭제하거나 이 페이지를 북마크하세요.",
  blocked:
    "브라우저가 이 사이트의 저장 공간을 차단해서 저장할 수 없습니다. 허용하거나 이 페이지를 북마크하세요. 주소에 모든 내용이 들어 있습니다.",

  // Share
  forms: "공유 방법",
  link: "링크",
  iframe: "iframe",
  script: "스크립트",
  picture: "이미지",
  sites: "다른 사이트",
  preview: "미리 보기",
  caption: "설명",
  theme: "테마",
  auto: "자동",
  light: "밝게",
  dark: "어둡게",
  copyLink: "링크 복사",
  copyHtml: "HTML 복사",
  copyMarkdown: "Markdown 복사",
  copyPicture: "이미지 복사",
  pictureCopied: "이미지를 복사했습니다.",
  shareSheet: "앱으로 보내기…",
  download: "다운로드",
  format: "형식",
  gif: "움직이는 GIF",
  drawing: "이미지 생성 중",
  site: "사이트",
  openThere: "그 사이트에서 열기",
  linkHint: "모든 내용이 링크 안에 들어 있습니다. 아무것도 업로드하지 않습니다.",
  longLink:
    "이 링크는 {length}자인데, 많은 메신저는 {limit}자까지만 받습니다. 이미지를 보내거나 글에 넣으세요.",
  iframeHint:
    "글의 HTML에 붙여 넣으세요. Qiita나 Zenn처럼 iframe을 지우는 사이트에서는 이미지를 쓰세요.",
  frameScrolls:
    "“직접 해 보기”를 누르면 프레임 안이 스크롤됩니다. height를 {height}(으)로 높이고 max-height가 있으면 지우세요.",
  hasPolicy: "사이트에 Content Security Policy가 있다면",
  addToPolicy: "이미 허용한 출처에 다음을 추가하세요.",
  scriptHint:
    "스크립트를 허용하는 사이트용입니다. 텍스트를 그 자리에서 고칠 수 있고, 피드와 검색 엔진도 읽을 수 있습니다. script 태그는 페이지에 하나면 됩니다.",
  pictureHint:
    "이미지만 올릴 수 있는 사이트용입니다. 파일을 글과 같은 곳에 올리면 이 Markdown이 움직이는 원본으로 연결합니다.",
  privateAddress:
    "이 Popomino는 localhost나 내부 네트워크에서 실행 중이라 독자는 링크를 열 수 없습니다. 먼저 공개하거나 POPOMINO_BASE_URL을 지정해 빌드하세요.",
  lesson: "레슨",
  startLesson: "쪽을 추가해 레슨 만들기",
  addToLesson: "이것을 레슨에 추가",
  lessonTitle: "제목",
  copyFence: "Markdown 블록으로 복사",
  fenceHasNoTheme:
    "이 테마는 HTML에만 적용됩니다. Markdown 블록은 붙여 넣은 페이지의 테마를 따릅니다.",
  lessonInvitation: "내가 만든 쪽들을 링크 하나의 레슨으로 묶을 수 있습니다.",
  drafts: "최근에 편집하고 저장하지 않은 것",
  startAnotherLesson: "이것으로 새 레슨 시작",
  notationWord: "3N, 3S, 34",
  notationMeaning:
    "수를 적는 법입니다. 첫 숫자는 회전축이 되는 뿌요의 열이고, 다른 뿌요는 그 위(N), 그 아래(S), 또는 둘째 숫자의 열에 놓입니다.",
};
