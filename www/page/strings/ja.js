/** @satisfies {import("../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  // The header
  tools: "ツール",
  chain: "連鎖",
  shapes: "かたち",
  tiling: "敷き詰め",
  examples: "サンプル",
  open: "開く…",
  saved: "保存",
  share: "共有",
  menu: "メニュー",
  shortcuts: "キーボード操作",
  pasteShortcut: "クリップボードのテキストやリンクを開く",
  blogExample: "ブログへの埋め込み例",

  // Examples
  first: "はじめての 2 連鎖",
  firstCaption:
    "同じ色が 4 個つながると消えます。赤の上の緑が落ちて 3 個の緑とつながり、もう一度消えて 2 連鎖です。",
  stairs: "階段積み",
  stairsCaption:
    "同じ色を縦に 3 個積み、4 個目はひとつ前に消える列の上に置きます。列を足すごとに 1 連鎖伸びます。",
  sandwich: "鍵積み（挟み込み）",
  sandwichCaption:
    "ひとつ前に消える色を 1 個、間に挟みます。挟んだぷよが消えると、上下がつながります。",
  gtr: "GTR",
  gtrCaption:
    "黄色の L 字が紫を分けていて、上から発火できます。2 階の連鎖を土台へつなぐ、定番の折り返しです。",
  trigger: "発火待ち",
  triggerCaption:
    "共有される盤面によくあるように、まだ何も消えません。1 列目に赤を 1 個足すと、2-2 の階段が 5 連鎖します。",
  puzzle: "2 手のなぞぷよ",
  puzzleCaption: "2 手で 3 連鎖して全消ししましょう。正解は 1 通りで、1 手目では何も消しません。",
  nuisance: "おじゃまぷよを掘る",
  nuisanceCaption:
    "おじゃまぷよは自分では消えず、隣が消えると一緒に消えます。ここではそれで青が落ち、2 連鎖目で残りも消えます。",
  hard: "固ぷよ",
  hardCaption: "固ぷよは 2 回で消えます。紫でふつうのおじゃまぷよになり、青で消えます。",
  twoGroups: "同時消しは 1 連鎖",
  twoGroupsCaption:
    "赤と青は同時に消えるので、合わせて 1 連鎖です。かたまりを数えるプログラムは 3 と答えますが、正解は 2 です。",
  gaps: "1 列に複数のすき間",
  gapsCaption:
    "赤が消えると 1 列にすき間が 2 つでき、緑は 1 段落ちるものと 2 段落ちるものに分かれます。すき間を 1 つしか詰めないと、2 連鎖目を見逃します。",
  topRow: "最上段",
  topRowCaption:
    "最上段の黄色も落ちます。ループが 1 段手前で止まると取り残され、この 2 連鎖を 1 と答えてしまいます。",
  hiddenRow: "13 段目（幽霊ぷよ）",
  hiddenRowCaption:
    "緑は 4 個並んでいますが、13 段目のぷよはつながりません。赤が消えて 1 段下がってから消えます。",
  longest: "最大の 19 連鎖",
  longestCaption:
    "4 個ずつ 19 回で、13 段目を含む 78 マスのうち 76 マスを使います。これより長い連鎖はなく、175,080 点になります。",

  // Open
  openTitle: "開く",
  box: "テキストまたはリンク",
  textIs: "テキストの種類",
  board: "盤面",
  shape: "かたち",
  region: "領域",
  openIt: "開く",
  chooseFile: "ファイルを選ぶ…",
  hint: "ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、pndsng、inosendo のリンクも開けます。ページのどこに貼り付けても、ドロップしても開きます。",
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
  longLink: "このリンクは長く、送れないチャットもあります。説明文を短くしてみてください。",
  iframeHint:
    "記事の HTML に貼り付けてください。Qiita や Zenn など iframe を取り除くサイトでは、画像を使ってください。",
  frameScrolls:
    "「自分で試す」の後はフレーム内がスクロールします。height を {height} にし、max-height があれば消すと防げます。",
  hasPolicy: "サイトに Content Security Policy がある場合",
  addToPolicy: "今の設定に、次のソースを追加してください。",
  scriptHint:
    "スクリプトが使えるサイト向けです。大きさは自動で決まり、たくさん置いても軽く、フィードではテキストで表示されます。",
  pictureHint:
    "画像しか貼れないサイト向けです。ファイルを記事と同じ場所に置くと、この Markdown で動く版にリンクできます。",
  privateAddress:
    "この Popomino は localhost か内部ネットワークで動いているため、読者はリンクを開けません。先に公開するか、POPOMINO_BASE_URL を指定してビルドしてください。",
};
