/** @type {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  board: "盘面",
  chainWord: "连锁",
  chainMeaning: "四个或更多同色相连就会消除，上方的随之落下。每因此再消除一次，连锁就加一。",
  pairWord: "气泡组",
  pairMeaning: "每一步放下的两颗。接下来的各组就是队列。",
  triggerWord: "引爆点",
  triggerMeaning: "再放一颗就能引发连锁的位置。",
  nuisanceWord: "干扰",
  nuisanceMeaning:
    "灰色的气泡，只在相邻的气泡消除时才会消失。对战中连锁会把它们送给对手，通常每 70 分一个。",
  hiddenRowWord: "隐藏行",
  hiddenRowMeaning: "游戏画面上方的第 13 行。那里的气泡会落下，但落下之前不会消除。",
  allClearWord: "全消",
  allClearMeaning: "连锁结束后盘面上一颗不剩。",
  notationWord: "3N、3S、34",
  notationMeaning:
    "着法的写法。第一个数字是轴心那一个所在的列，另一个在它上方（N）、下方（S），或在第二个数字的列。",
  first: "第一个 2 连锁",
  firstCaption:
    "同色 4 个相连就会消除。红色上面的绿色落下，与另外 3 个绿色相连，再消一次，就是 2 连锁。",
  stairs: "阶梯",
  stairsCaption: "同色竖着叠 3 个，第 4 个放在前一步消除的那一列上面。每多一列，就多一连锁。",
  sandwich: "夹心",
  sandwichCaption: "每种颜色中间夹一个前一步消除的颜色。夹心消掉后，上下就连在一起。",
  gtr: "GTR",
  gtrCaption: "黄色的 L 形把紫色隔开，并且可以从上方点火。这是把二层的连锁接到底层的常用折返。",
  trigger: "只差一个",
  triggerCaption:
    "和许多玩家分享的盘面一样，现在还不会消除。在第 1 列加一个红色，这个 2-2 阶梯就会打出 5 连锁。",
  puzzle: "两手谜题",
  puzzleCaption: "用两手打出 3 连锁并全消。解法只有一种，第一手不能消除任何气泡。",
  nuisance: "挖开干扰气泡",
  nuisanceCaption:
    "干扰气泡自己不会消除，只会随相邻的气泡一起消失。这里它让蓝色落下，第二步再清掉其余的。",
  hard: "硬气泡",
  hardCaption: "硬气泡要打两次。紫色把它变成普通干扰气泡，蓝色再把它消掉。",
  hiddenRow: "隐藏行",
  hiddenRowCaption:
    "4 个绿色挨在一起，但第 13 行的气泡不参与相连。红色消除、整列下降后，它们才会消除。",
  longest: "最长的 19 连锁",
  longestCaption: "19 组 4 个，占去含隐藏行在内 78 格中的 76 格，所以不可能更长。得分 175,080。",
};
