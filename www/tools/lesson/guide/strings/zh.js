/** @satisfies {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  captionName: "标题",
  popSummary: "入门五分钟的教程，是“练习”里课程的第一课。",
  stairsSummary: "最基本的连锁搭法教程，带五道练习。",
  polyominoesTitle: "认识多连方",
  polyominoesSummary: "数形状、拼形状的教程。",
  edgeToEdge: "把正方形边对边连起来，就是多连方。三个正方形只能组成 2 种。",
  fourSquares: "四个正方形有 5 种。旋转或翻面后能重合的算同一种。",
  noFlipping: "如果不能翻面，其中两种就和自己的镜像不同了。这就是下落方块游戏里的 7 种。",
  popsAsShape: "噗哟噗哟里消除的每一团都是多连方。这一团是 T 形。",
  fiveSquares: "五个正方形组成 12 种五连方，各以形似的字母命名。",
  fitTogether: "十二块合起来是六十格。不计旋转和翻面，铺满这个长方形共有 2,339 种方法。",
  largerCopy: "轮到你了。怎样用四个小 L 形拼成一个大 L 形？",
};
