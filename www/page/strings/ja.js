/** @satisfies {import("../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  // The header
  tools: "ツール",
  chain: "連鎖",
  shapes: "かたち",
  tiling: "敷き詰め",
  examples: "サンプル",
  open: "開く…",
  judge: "Baekjoon 11559",
  judgeInvitation: "自作のプログラムを試すなら",
  saved: "保存",
  share: "共有",
  menu: "メニュー",
  shortcuts: "キーボード操作",
  pasteShortcut: "クリップボードのテキストやリンクを開く",
  blogExample: "ブログへの埋め込み例",

  // Arriving
  resumed: "前回の続きです。",
  startAfresh: "最初から始める",
  shapesSentence: "n個の正方形でできる形をすべて並べます。形を押すと詳しく見られます。",
  tilingSentence: "領域をピースで埋めます。すべての解を見ることも、自分で解くこともできます。",

  // Help
  help: "ヘルプ",
  aboutPopomino:
    "Popomino では、ぷよぷよの連鎖を再生し、ポリオミノを一覧し、敷き詰めを解けます。すべてブラウザ内で動き、画面の内容はアドレスに入っています。",
  manual: "マニュアルを読む（英語）",
  words: "用語",
  chainWord: "連鎖",
  chainMeaning:
    "同じ色が4つ以上つながると消え、上のぷよが落ちます。それでまた消えるたびに、連鎖が1つ伸びます。",
  pairWord: "ツモ",
  pairMeaning: "1手で置く2個のぷよと、その順番のことです。",
  triggerWord: "発火点",
  triggerMeaning: "ぷよを足すと連鎖が始まる場所です。",
  nuisanceWord: "おじゃまぷよ",
  nuisanceMeaning:
    "灰色のぷよで、隣のぷよが消えたときだけ消えます。対戦では連鎖で相手に送られ、通常は70点ごとに1個です。",
  hiddenRowWord: "隠し段",
  hiddenRowMeaning:
    "ゲーム画面の上にある13段目です。ここのぷよは落ちますが、落ちるまでは消えません。",
  allClearWord: "全消し",
  allClearMeaning: "連鎖のあと、盤面に何も残らないことです。",
  polyominoWord: "ポリオミノ",
  polyominoMeaning: "正方形を辺でつないだ形です。4マスならテトロミノ、5マスならペントミノです。",
  oneSidedWord: "片面",
  oneSidedMeaning: "回転した形は同じ、裏返した形は別として数えます。",
  freeWord: "両面",
  freeMeaning: "回転した形も裏返した形も同じとして数えます。",
  fixedWord: "有向",
  fixedMeaning: "向きが違えば別の形として数えます。",
  tilingWord: "敷き詰め",
  tilingMeaning: "すき間も重なりもなく、領域をピースで埋めることです。",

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
  tetrominoes: "7種類のテトロミノ",
  tetrominoesCaption:
    "落ち物パズルでおなじみの形です。回転はできても裏返せないので、SとZ、JとLは別々に数えます。",
  fixedShapes: "向きも区別すると",
  fixedShapesCaption:
    "回転した形を別に数えると、7種類のテトロミノは19種類になります。正方形は1つのままです。",
  pentominoes: "12種類のペントミノ",
  pentominoesCaption:
    "裏返しを同じとみなすと、5マスの形は12種類です。それぞれ似ている文字の名前で呼ばれます。",
  hexominoes: "立方体になるのは？",
  hexominoesCaption: "35種類のヘキソミノのうち、11種類は立方体の展開図です。見つけられますか？",
  firstHole: "最初の穴",
  firstHoleCaption: "空きマスを囲むには7マス必要です。108種類のうち、穴があるのは1つだけです。",
  trominoes: "1マス欠けた正方形",
  trominoesCaption: "1マス欠けた4×4は、L字5個で埋まります。穴をどこに動かしても埋められます。",
  dominoes: "ドミノの帯",
  dominoesCaption:
    "10×2の帯をドミノで埋める方法は89通りです。帯を短くしていくと、フィボナッチ数が現れます。",
  corners: "角を2つ切ると",
  cornersCaption:
    "市松模様に塗ると、切った2つの角は同じ色です。ドミノは必ず両方の色を覆うので、敷き詰められません。",
  fiveTetrominoes: "面積が合っても",
  fiveTetrominoesCaption:
    "5種類のテトロミノはこの長方形と同じ20マスですが、埋められません。市松模様でTだけが2色を均等に覆わないからです。",
  holed: "穴のあいた正方形",
  holedCaption:
    "中央をあけた8×8を12種類のペントミノで埋める方法は、全体の回転と裏返しを除いて65通りです。",
  eleven: "11 × 5 に 12 個のピース",
  elevenCaption: "3〜5 マスのピースでこの盤を埋める方法は、371,020 通りあります。",
  calendar: "カレンダー",
  calendarCaption: "8 個のピースで、月と日のほかをすべて埋めます。1 年のどの日付でも解けます。",
  bag: "かばんに詰める",
  bagCaption: "アイテムは回転できず、全部は入りません。かばんをどこまで埋められるでしょう？",
  narrow: "いちばん細い長方形",
  narrowCaption:
    "20×3を12種類のペントミノで埋める方法は、全体の回転と裏返しを除くと2通りだけです。",

  // Open
  openTitle: "開く",
  box: "テキストまたはリンク",
  textIs: "テキストの種類",
  board: "盤面",
  shape: "かたち",
  region: "領域",
  openIt: "開く",
  chooseFile: "ファイルを選ぶ…",
  hint: "ishikawapuyo、IPS、Pon!通、Puyo Nexus、puyop、rens.im、pndsng、inosendo のリンクも開けます。ページのどこに貼り付けても、ドロップしても開きます。",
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
  lesson: "レッスン",
  startLesson: "ページを追加してレッスンを作る",
  addToLesson: "これをレッスンに追加",
  lessonTitle: "題名",
  copyFence: "Markdown のブロックとしてコピー",
  fenceHasNoTheme:
    "この配色が残るのは HTML だけです。Markdown のブロックは、貼り付けたページの配色に従います。",
  lessonInvitation: "自分のページを並べて、一つのリンクのレッスンにできます。",
  drafts: "最近編集して、保存していないもの",
  startAnotherLesson: "これで新しいレッスンを始める",
  notationWord: "3N・3S・34",
  notationMeaning:
    "手の書き方です。最初の数字は軸ぷよの列で、子ぷよはその上 (N)、その下 (S)、または二つ目の数字の列に置きます。",
};
