/** @satisfies {import("../../../../runtime/i18n.js").Translation<typeof import("./en.js")>} */
export const strings = {
  compareTab: "間違いを探す",
  casesTab: "テストケース",

  compareIntro:
    "消えた後か落ちた後に、毎回プログラムで盤面を出力してください。それを貼り付けると、正解と最初に食い違う場所がわかります。",
  inputBox: "入力",
  outputBox: "プログラムの出力",
  compareButton: "比べる",
  watchChain: "連鎖を見る",

  boardsAgree: "盤面は正解と一致しています",
  countDiffers: "盤面は一致していますが、連鎖数が違います",
  answerIs: "正解は {answer} です。",
  wrongCount:
    "最後の行は {theirs} ですが、正解は {answer} です。何かが消えたステップごとに 1 を数えます。",
  boardsRead: "{count} 個の盤面を、{when}の出力として読みました。",
  startHabit: "消える前",
  popHabit: "消えた後",
  fallHabit: "落ちた後",
  habitSeparator: "と",
  digitsRead: "数字は {legend} として読みました。",

  inputMoment: "何かが消える前",
  startMoment: "ステップ {step} で消える前",
  popMoment: "ステップ {step} で消えた後",
  fallMoment: "ステップ {step} で落ちた後",
  differsProblem: "{when}に、初めて盤面が食い違います",
  stopsEarlyProblem: "出力が途中で終わっています。正解は{when}の盤面に続きます",
  goesOnProblem: "もう何も消えず落ちないはずですが、盤面が変わっています",
  firstCell:
    "{row} 行 {column} 列は、出力では「{theirs}」、正解では「{ours}」です。違うマスを枠で囲んでいます。",
  theirBoard: "出力（{line} 行目）",
  ourBoard: "正解",
  differs: "相違あり",

  casesIntro:
    "どの入力も、よくある間違いを見つけます。プログラムに与えて、答えを確かめてください。",
  copyInput: "入力をコピー",
  countsGroupsTrap: "同時消しは 1 連鎖",
  countsGroupsWhy: "赤と青は同時に消えるので、合わせて 1 回です。",
  fallsTooSoonTrap: "全部消してから落とす",
  fallsTooSoonWhy: "かたまりを探している途中で落とすと、緑が 1 ステップ早く消えます。",
  fallsOneCellTrap: "下まで落とす",
  fallsOneCellWhy: "1 列にすき間が 2 つあり、一番上の緑は 2 マス落ちます。",
  topRowTrap: "一番上の段",
  topRowWhy: "0 行の黄も落ちます。ループの終わりを確かめてください。",
  branchesTrap: "枝分かれしたかたまり",
  branchesWhy: "探索の深さではなく、訪れたマスの数を数えます。",
  largeGroupTrap: "5 個以上",
  largeGroupWhy: "赤は 4 個だけでなく、7 個すべて消えます。",
  edgesTrap: "左右の端はつながらない",
  edgesWhy: "Python では添字 −1 が 5 列を指しますが、隣ではありません。",
  stressIntro:
    "すべて正解なのに不正解になる場合は、Popomino のコマンドを使ってください。1,000 個の盤面でプログラムを試し、間違える小さな盤面を示します。",
  stressLink: "インストールと使い方（英語）",
};
