export const strings = {
  compareTab: "Find the bug",
  casesTab: "Test cases",

  compareIntro:
    "Have your program print its board after each pop or each fall. Paste what it printed, and see where it first differs from ours.",
  inputBox: "The input",
  outputBox: "What it printed",
  compareButton: "Compare",
  watchChain: "Watch",

  boardsAgree: "Your boards agree with ours",
  countDiffers: "The boards agree, but the count does not",
  answerIs: "The answer is {answer}.",
  wrongCount:
    "Your last line says {theirs}, and the answer is {answer}. Count one for each step in which anything pops.",
  boardsRead: [
    "{count} board was read, as printed {when}.",
    "{count} boards were read, as printed {when}.",
  ],
  startHabit: "before each pop",
  popHabit: "after each pop",
  fallHabit: "after each fall",
  habitSeparator: " and ",
  digitsRead: "Digits were read as {legend}.",

  inputMoment: "before anything pops",
  startMoment: "before the pop of step {step}",
  popMoment: "after the pop of step {step}",
  fallMoment: "after the fall of step {step}",
  differsProblem: "The boards first differ {when}",
  stopsEarlyProblem: "Your boards end too soon. Next comes ours {when}",
  goesOnProblem: "Nothing more should pop or fall, but your board changes",
  firstCell:
    "At row {row}, column {column}, you have “{theirs}” and we have “{ours}”. Each cell that differs has a ring.",
  theirBoard: "Yours (line {line})",
  ourBoard: "Ours",
  differs: "differs",

  casesIntro:
    "Each of these inputs catches a usual mistake. Give it to your program, and check the answer.",
  copyInput: "Copy input",
  countsGroupsTrap: "Two groups, one step",
  countsGroupsWhy: "Red and blue pop together, and count once.",
  fallsTooSoonTrap: "Pop all, then fall",
  fallsTooSoonWhy: "If pieces fall while you still look for groups, green pops a step early.",
  fallsOneCellTrap: "All the way down",
  fallsOneCellWhy: "One column has two gaps, and the top green falls two cells.",
  topRowTrap: "The top row",
  topRowWhy: "The yellow in row 0 must fall too. Check where your loop ends.",
  branchesTrap: "A group that branches",
  branchesWhy: "Count the cells that the search visits, and not its depth.",
  largeGroupTrap: "More than four",
  largeGroupWhy: "All seven reds pop, and not only four of them.",
  edgesTrap: "The edges do not meet",
  edgesWhy: "Column −1 is not column 5, though Python takes it so.",
  stressIntro:
    "All right, and still wrong at the judge? Popomino's command tries your program on a thousand boards, and gives you a small one that it gets wrong.",
  stressLink: "How to install and use it",
};
