/** Regions, pieces and the reasons for no tiling. @type {import("./index.js").Messages} */
export const tiling = {
  "region-size": {
    ja: "領域が {width} × {height} です。各辺は 1 から {limit} までにしてください。",
    ko: "영역이 {width} × {height}입니다. 각 변은 1부터 {limit}까지여야 합니다.",
    zh: "区域为 {width} × {height}；每条边须在 1 到 {limit} 之间。",
  },
  "pieces-too-many": {
    ja: "ピースの種類が多すぎます。上限は {limit} 種類です。",
    ko: "조각의 종류가 너무 많습니다. 최대 {limit}종입니다.",
    zh: "拼块种类太多，上限为 {limit} 种。",
  },
  "pieces-too-large": {
    ja: "各種類のピースのマス数の合計が多すぎます。上限は {limit} マスです。",
    ko: "조각 종류별 칸 수의 합이 너무 큽니다. 최대 {limit}칸입니다.",
    zh: "各种拼块的格数之和太大，上限为 {limit} 格。",
  },
  "piece-size": {
    ja: "ピースの幅と高さは {limit} マスまでです。",
    ko: "조각의 너비와 높이는 최대 {limit}칸입니다.",
    zh: "拼块的宽和高最多为 {limit} 格。",
  },
  "piece-count": {
    ja: "「{count}」は個数として使えません。1 から {limit} までの数か「any」を指定してください。",
    ko: "“{count}”은(는) 개수로 쓸 수 없습니다. 1부터 {limit}까지의 수나 “any”를 쓰세요.",
    zh: "“{count}”不是有效的数量。请填写 1 到 {limit} 的数字，或“any”。",
  },
  "piece-unknown": {
    ja: "「{name}」というピースはありません。T4 や F5 などの名前、011_110 や ##/#. のような行、free5 や one-sided4 などのセットを指定してください。",
    ko: "“{name}”(이)라는 조각은 없습니다. T4, F5 같은 이름이나 011_110, ##/#. 같은 줄, free5, one-sided4 같은 세트를 쓰세요.",
    zh: "没有“{name}”这种拼块。请填写 T4、F5 这样的名称，011_110 或 ##/#. 这样的行，或 free5、one-sided4 这样的套装。",
  },
  "pieces-missing": {
    ja: "使うピースを free5 や I2:any のように指定してください。",
    ko: "사용할 조각을 free5나 I2:any처럼 지정하세요.",
    zh: "请指定要用的拼块，例如 free5 或 I2:any。",
  },
  "piece-misplaced": {
    ja: "置かれたピースが領域の外にあるか、重なっているか、裏返せないのに裏返っているか、ピースの中にありません。",
    ko: "놓인 조각이 영역 밖에 있거나, 겹치거나, 뒤집을 수 없는데 뒤집혔거나, 조각 목록에 없습니다.",
    zh: "已放的拼块超出区域、互相重叠、在不允许时被翻转，或不在拼块之列。",
  },
  "piece-apart": {
    ja: "ピースは、辺でつながった 1 個以上のマスにしてください。",
    ko: "조각은 변끼리 이어진 한 칸 이상이어야 합니다.",
    zh: "拼块须由一个或多个以边相连的格子组成。",
  },
  "print-too-many": {
    ja: "切り抜くピースが {count} 個あります。印刷できるのは {limit} 個までです。",
    ko: "오려 낼 조각이 {count}개입니다. 인쇄는 {limit}개까지 됩니다.",
    zh: "要剪下的拼块有 {count} 块，最多只能打印 {limit} 块。",
  },
  "tiling-empty": {
    ja: "領域にマスがありません。",
    ko: "영역에 칸이 없습니다.",
    zh: "区域里没有格子。",
  },
  "tiling-short": {
    ja: "領域は {region} マスですが、ピースは {pieces} マス分しかありません。",
    ko: "영역은 {region}칸인데 조각은 {pieces}칸뿐입니다.",
    zh: "区域有 {region} 格，但拼块只有 {pieces} 格。",
  },
  "tiling-area": {
    ja: "どのピースを選んでも、埋める {area} マスちょうどになりません。",
    ko: "어떤 조각을 골라도 채울 {area}칸과 넓이가 맞지 않습니다.",
    zh: "无论怎样选拼块，都凑不出要铺的 {area} 格。",
  },
  "tiling-part": {
    ja: "{row} 行 {column} 列の離れた部分は {area} マスで、どのピースを選んでもその面積になりません。",
    ko: "{row}행 {column}열의 떨어진 부분은 {area}칸인데, 어떤 조각을 골라도 그 넓이가 되지 않습니다.",
    zh: "第 {row} 行第 {column} 列处的独立部分有 {area} 格，任何拼块组合都凑不出这个面积。",
  },
  "tiling-piece": {
    ja: "ピース {name} が必要ですが、どこにも入りません。",
    ko: "조각 {name}이(가) 필요하지만 어디에도 들어가지 않습니다.",
    zh: "必须用到拼块 {name}，但它哪里都放不下。",
  },
  "tiling-cell": {
    ja: "{row} 行 {column} 列のマスを覆えるピースがありません。",
    ko: "{row}행 {column}열의 칸을 덮을 수 있는 조각이 없습니다.",
    zh: "没有拼块能盖住第 {row} 行第 {column} 列的格子。",
  },
  "tiling-checkerboard": {
    ja: "市松模様に塗ると、埋めるマスは一方の色が {more} 個、もう一方が {fewer} 個です。このピースではその数になりません。",
    ko: "체스판처럼 칠하면 채울 칸은 한 색이 {more}칸, 다른 색이 {fewer}칸입니다. 이 조각들로는 그 수를 맞출 수 없습니다.",
    zh: "按棋盘格染色后，要铺的格子一种颜色有 {more} 格，另一种有 {fewer} 格。这些拼块盖不出这样的数目。",
  },
  "tiling-exhausted": {
    ja: "すべての置き方を試しました。",
    ko: "가능한 모든 배치를 시도했습니다.",
    zh: "所有摆法都已试过。",
  },
};
