/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  board: "盤面",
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
  notationWord: "3N・3S・34",
  notationMeaning:
    "手の書き方です。最初の数字は軸ぷよの列で、子ぷよはその上 (N)、その下 (S)、または二つ目の数字の列に置きます。",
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
  hiddenRow: "13 段目（幽霊ぷよ）",
  hiddenRowCaption:
    "緑は 4 個並んでいますが、13 段目のぷよはつながりません。赤が消えて 1 段下がってから消えます。",
  longest: "最大の 19 連鎖",
  longestCaption:
    "4 個ずつ 19 回で、13 段目を含む 78 マスのうち 76 マスを使います。これより長い連鎖はなく、175,080 点になります。",
};
