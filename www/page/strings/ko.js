/** @satisfies {import("../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  // The header
  tools: "도구",
  examples: "예제",
  open: "열기…",
  saved: "보관함",
  share: "공유",
  menu: "메뉴",
  shortcuts: "단축키",
  pasteShortcut: "클립보드의 텍스트나 링크 열기",
  blogExample: "블로그에 넣은 예",

  // Arriving
  resumed: "지난번에 하던 곳입니다.",
  startAfresh: "새로 시작",
  notKept:
    "브라우저 저장 공간이 가득 차서 최근 작업이 다음 방문까지 보관되지 않습니다. 이 페이지를 북마크하거나 보관함에서 일부를 삭제하세요.",

  // Help
  help: "도움말",
  aboutPopomino:
    "Popomino는 뿌요뿌요 연쇄를 재생하고, 폴리오미노를 나열하고, 그것으로 영역을 채웁니다. 모두 브라우저 안에서 실행되며, 화면의 내용은 주소에 담깁니다.",
  manual: "설명서 읽기(영어)",
  words: "용어",

  // Open
  openTitle: "열기",
  box: "텍스트 또는 링크",
  textIs: "텍스트 종류",
  openIt: "열기",
  chooseFile: "파일 선택…",
  hint: "ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng, inosendo의 링크와 게임 스크린샷도 열 수 있습니다. 페이지 어디에나 붙여 넣거나 끌어다 놓아도 됩니다.",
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
  importInSaved:
    "보관함에서 내보낸 목록입니다. 모든 링크와 연습 기록을 더하려면 ‘⋯ → 보관함’에서 가져오세요.",
  withRecord: "파일에는 연습 기록도 들어갑니다.",
  "record-merged": "연습 기록을 이 브라우저의 기록에 합쳤습니다.",
  "record-too-new":
    "연습 기록이 더 새로운 Popomino의 것이어서 건너뛰었습니다. 페이지를 새로 고친 뒤 다시 해 보세요.",
  "record-damaged": "파일의 연습 기록은 손상되어 건너뛰었습니다.",
  "record-not-saved":
    "연습 기록을 저장하지 못했습니다. 페이지를 떠나면 사라지니 파일을 보관하세요.",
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
  startLesson: "쪽을 추가해 레슨 만들기",
  addToLesson: "이것을 레슨에 추가",
  addToTitled: "이것을 “{title}”에 추가",
  replacedLesson: "내 레슨을 이것으로 바꾸었습니다. 이전 레슨은 ‘⋯ → 보관함’에 있습니다.",
  copyFence: "Markdown 블록으로 복사",
  fenceHasNoTheme:
    "이 테마는 HTML에만 적용됩니다. Markdown 블록은 붙여 넣은 페이지의 테마를 따릅니다.",
  lessonInvitation: "내가 만든 쪽들을 링크 하나의 레슨으로 묶을 수 있습니다.",
  drafts: "최근에 편집하고 저장하지 않은 것",
  startAnotherLesson: "이것으로 새 레슨 시작",
};
