/** @satisfies {import("../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  // The header
  tools: "ツール",
  examples: "サンプル",
  open: "開く…",
  saved: "保存",
  share: "共有",
  menu: "メニュー",
  shortcuts: "キーボード操作",
  pasteShortcut: "クリップボードのテキストやリンクを開く",
  blogExample: "ブログへの埋め込み例",

  // Arriving
  resumed: "前回の続きです。",
  startAfresh: "最初から始める",
  notKept:
    "ブラウザーの保存領域がいっぱいで、最新の編集内容は次回に引き継がれません。このページをブックマークするか、「保存」から一部を削除してください。",

  // Help
  help: "ヘルプ",
  aboutPopomino:
    "Popomino では、ぷよぷよの連鎖を再生し、ポリオミノを一覧し、敷き詰めを解けます。すべてブラウザ内で動き、画面の内容はアドレスに入っています。",
  manual: "マニュアルを読む（英語）",
  words: "用語",

  // Open
  openTitle: "開く",
  box: "テキストまたはリンク",
  textIs: "テキストの種類",
  openIt: "開く",
  chooseFile: "ファイルを選ぶ…",
  hint: "ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、rens.im、pndsng、inosendo のリンクや、ゲームのスクリーンショットも開けます。ページのどこに貼り付けても、ドロップしても開きます。",
  whichBoard: "盤面が {count} 個あります。どれを開きますか？",
  numberedBoard: "盤面 {number}",
  whichLink: "リンクが {count} 個あります。どれを開きますか？",
  numberedLink: "リンク {number}",
  whichDigits: "盤面が数字で書かれています。それぞれの数字は何を表しますか？",
  useDigits: "この色で開く",
  emptyCell: "空き",
  red: "赤",
  green: "緑",
  blue: "青",
  yellow: "黄",
  purple: "紫",
  nuisancePiece: "おじゃま",
  showMore: "さらに表示",

  // Saved
  savedTitle: "保存したもの",
  name: "いまの画面を名前を付けて保存",
  save: "保存",
  savedAs: "「{name}」を保存しました。",
  empty: "まだ何も保存していません。",
  rename: "「{name}」の名前を変更",
  newName: "新しい名前",
  done: "完了",
  delete: "「{name}」を削除",
  deleted: "「{name}」を削除しました。",
  undoDelete: "削除を取り消す",
  export: "すべて書き出す",
  import: "読み込む…",
  imported: "新しく {count} 件を読み込みました。",
  damaged: "ファイル内の {count} 件は壊れているため、読み込みませんでした。",
  notAnExport:
    "Popomino から書き出した一覧ではありません。盤面のファイルは「開く」から読み込めます。",
  importInSaved:
    "これは「保存」から書き出した一覧です。すべてのリンクと練習の記録を加えるには、「⋯ → 保存」から読み込んでください。",
  withRecord: "ファイルには練習の記録も入ります。",
  "record-merged": "練習の記録を、このブラウザーの記録に加えました。",
  "record-too-new":
    "練習の記録は新しい Popomino のものなので、読み込みませんでした。ページを再読み込みして、もう一度お試しください。",
  "record-damaged": "ファイル内の練習の記録は壊れているため、読み込みませんでした。",
  "record-not-saved":
    "練習の記録を保存できませんでした。ページを離れると消えるので、ファイルは残しておいてください。",
  where:
    "この一覧はこのブラウザーだけに保存され、Safari では 7 日間訪れないと消えます。控えや移動には書き出しを使ってください。",
  full: "ブラウザーの保存領域がいっぱいで、保存できなかったものがあります。一覧を書き出してから一部を削除するか、このページをブックマークしてください。",
  blocked:
    "ブラウザーがこのサイトの保存領域をブロックしているため、保存できません。許可するか、このページをブックマークしてください。内容はすべてアドレスに入っています。",

  // Share
  forms: "共有の方法",
  link: "リンク",
  iframe: "iframe",
  script: "script",
  picture: "画像",
  sites: "他サイト",
  preview: "プレビュー",
  caption: "説明文",
  theme: "配色",
  auto: "自動",
  light: "ライト",
  dark: "ダーク",
  copyLink: "リンクをコピー",
  copyHtml: "HTML をコピー",
  copyMarkdown: "Markdown をコピー",
  copyPicture: "画像をコピー",
  pictureCopied: "画像をコピーしました。",
  shareSheet: "アプリに送る…",
  download: "ダウンロード",
  format: "形式",
  gif: "GIF アニメ",
  drawing: "画像を作成中",
  site: "サイト",
  openThere: "そのサイトで開く",
  linkHint: "内容はすべてリンクの中に入っています。アップロードはしません。",
  longLink:
    "このリンクは {length} 文字ですが、多くのチャットは {limit} 文字までです。画像を送るか、記事に埋め込んでください。",
  iframeHint:
    "記事の HTML に貼り付けてください。Qiita や Zenn など iframe を取り除くサイトでは、画像を使ってください。",
  frameScrolls:
    "「自分で試す」の後はフレーム内がスクロールします。height を {height} にし、max-height があれば消すと防げます。",
  hasPolicy: "サイトに Content Security Policy がある場合",
  addToPolicy: "今の設定に、次のソースを追加してください。",
  scriptHint:
    "スクリプトが使えるサイト向けです。テキストはその場で直せ、フィードや検索エンジンからも読めます。script タグはページに一つで足ります。",
  pictureHint:
    "画像しか貼れないサイト向けです。ファイルを記事と同じ場所に置くと、この Markdown で動く版にリンクできます。",
  privateAddress:
    "この Popomino は localhost か内部ネットワークで動いているため、読者はリンクを開けません。先に公開するか、POPOMINO_BASE_URL を指定してビルドしてください。",
  startLesson: "ページを追加してレッスンを作る",
  addToLesson: "これをレッスンに追加",
  addToTitled: "これを「{title}」に追加",
  replacedLesson: "自分のレッスンと置き換えました。前のレッスンは「⋯ → 保存」にあります。",
  copyFence: "Markdown のブロックとしてコピー",
  fenceHasNoTheme:
    "この配色が残るのは HTML だけです。Markdown のブロックは、貼り付けたページの配色に従います。",
  lessonInvitation: "自分のページを並べて、一つのリンクのレッスンにできます。",
  drafts: "最近編集して、保存していないもの",
  startAnotherLesson: "これで新しいレッスンを始める",
};
