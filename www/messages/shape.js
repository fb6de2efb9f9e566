/** Lists of shapes, their filters and drawings. @type {import("./index.js").Messages} */
export const shape = {
  "shapes-size": {
    ja: "一覧にできるのは 1〜{limit} マス（整数）の形です。",
    ko: "목록은 1칸부터 {limit}칸까지(정수)의 모양만 만들 수 있습니다.",
    zh: "只能列出 1 到 {limit} 格（整数）的形状。",
  },
  "shapes-kind": {
    ja: "「{kind}」という数え方はありません。one-sided、free、fixed のどれかを指定してください。",
    ko: "“{kind}”라는 종류는 없습니다. one-sided, free, fixed 중에서 고르세요.",
    zh: "没有“{kind}”这种类别。请使用 one-sided、free 或 fixed。",
  },
  "shapes-symmetry": {
    ja: "「{name}」という対称性はありません。{known} から選んでください。",
    ko: "“{name}”라는 대칭은 없습니다. {known} 중에서 고르세요.",
    zh: "没有“{name}”这种对称类型。请使用 {known}。",
  },
  "shapes-format": {
    ja: "「{format}」という形式はありません。text、json、svg のどれかを指定してください。",
    ko: "“{format}”라는 형식은 없습니다. text, json, svg 중에서 고르세요.",
    zh: "没有“{format}”这种格式。请使用 text、json 或 svg。",
  },
  "shapes-holes": {
    ja: "「{text}」は穴の数ではありません。0 などの数か some を指定してください。",
    ko: "“{text}”는 구멍 수가 아닙니다. 0 같은 수나 some을 쓰세요.",
    zh: "“{text}”不是洞的数量。请使用 0 这样的数字或 some。",
  },
  "shapes-box": {
    ja: "「{text}」は外枠ではありません。4x3 のように 2 辺を指定してください。",
    ko: "“{text}”는 상자 크기가 아닙니다. 4x3처럼 두 변을 쓰세요.",
    zh: "“{text}”不是外框。请像 4x3 这样给出两条边。",
  },
  "shapes-drawing-size": {
    ja: "図の大きさは {width} × {height} です。上限は {limit} × {limit} です。",
    ko: "그림 크기가 {width} × {height}입니다. 한도는 {limit} × {limit}입니다.",
    zh: "图形大小为 {width} × {height}，上限是 {limit} × {limit}。",
  },
  "shape-ambiguous": {
    ja: "「{letter}」は {names} のどれとも取れます。マスの数を付けてください。",
    ko: "“{letter}”은(는) {names} 중 어느 것인지 알 수 없습니다. 칸 수를 붙이세요.",
    zh: "“{letter}”可能是 {names} 中的任何一个。请加上格数。",
  },
  "shape-other-size": {
    ja: "「{name}」という形はありません。この文字の形は {names} だけです。",
    ko: "“{name}”(이)라는 모양은 없습니다. 이 글자의 모양은 {names}뿐입니다.",
    zh: "没有名为“{name}”的形状。使用该字母的只有 {names}。",
  },
  "shape-unknown": {
    ja: "「{name}」という形はありません。T4 や F5 などの名前を指定するか、# と . で描いてください。",
    ko: "“{name}”(이)라는 모양은 없습니다. T4, F5 같은 이름을 쓰거나 # 과 . 으로 그리세요.",
    zh: "没有名为“{name}”的形状。请输入 T4、F5 这样的名称，或用 # 和 . 画出来。",
  },
  "shapes-picked": {
    ja: "選べる形は {limit} 個までです。",
    ko: "모양은 {limit}개까지 고를 수 있습니다.",
    zh: "最多只能选取 {limit} 个形状。",
  },
};
