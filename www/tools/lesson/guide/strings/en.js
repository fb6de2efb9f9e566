export const strings = {
  captionName: "Title",
  chainsTitle: "From nothing to a 3-chain",
  chainsSummary: "A lesson for your first five minutes.",
  fourPop:
    "Pieces come down in pairs. Four of one colour pop when they touch. Press Next to drop two more reds.",
  fourTouch: "Four reds in a row, and they are gone.",
  gapBetween: "With a gap between them, nothing pops.",
  cornersOnly: "Only sides count. These four reds meet at their corners, so they stay.",
  fallAndPop:
    "After a pop, what was above falls, and may pop too. That is a chain. Play this one: the reds go, and the green lands beside three more.",
  buildThree:
    "To build a chain, make threes, and put each fourth piece where it will fall into place.",
  twoReds: "Two reds in column 2. Column 1 stays free for the last red.",
  thirdRed: "The third red, with a green on top. This green falls when the reds go.",
  upsideDown: "Upside down, the green cuts the reds apart.",
  twoGreens: "Greens go next door, where the falling green will meet them.",
  thirdGreen: "Three greens, with a blue on top. The fourth green is too high to touch them yet.",
  twoBlues: "The same again with blue.",
  allReady: "Three columns of three. All is ready.",
  fireThree: "The fourth red sets it off: red, green, blue. A 3-chain!",
  finishThree:
    "Your turn. One green is missing. Put it where it will fall, and then set off the yellows.",
  formsTitle: "Stairs, sandwich and GTR",
  formsSummary: "A lesson on three forms, each with an exercise.",
  stairsForm:
    "Stairs: each colour stands three high, and its fourth piece waits on top of the column before.",
  stairsExercise: "Two steps of these stairs lack their top piece. One pair mends both.",
  sandwichForm:
    "Sandwich: a colour lies below and above the one that pops before it. When the filling goes, the halves meet.",
  sandwichExercise:
    "This sandwich runs from right to left. Put its lids on, and then set off the blues.",
  gtrForm:
    "The GTR starts a chain from the wall and is only three rows high, which leaves room to build above it.",
  gtrFloor: "Two yellows, flat in the corner.",
  gtrBlues: "Two blues on top of them.",
  gtrBlocked: "Column 3 is needed for the next links, and these blues fill it.",
  gtrCorner: "The blues make an L against the wall, and a yellow sits in its crook.",
  gtrTail: "Reds begin the next link.",
  gtrWaiting: "This yellow is the fourth. It touches no other yellow until the blues go.",
  gtrWhole: "The fourth red rests on that yellow. The GTR is whole.",
  gtrFire: "One blue by the wall: blue, yellow, red.",
  gtrExercise: "Finish this GTR in other colours, and set it off.",
  polyominoesTitle: "Meet the polyominoes",
  polyominoesSummary: "A lesson on counting shapes and fitting them together.",
  edgeToEdge: "A polyomino is squares joined edge to edge. Three squares make only 2 shapes.",
  fourSquares: "Four squares make 5, if a shape that is turned or flipped is still the same shape.",
  noFlipping:
    "If shapes may not be flipped, two of them differ from their mirror images. That gives the 7 of falling-block games.",
  popsAsShape: "Every group that pops in Puyo Puyo is a polyomino. This one is the T.",
  fiveSquares:
    "Five squares make the 12 pentominoes. Each is named after a letter that it looks like.",
  fitTogether:
    "The twelve have sixty squares between them. They fill this rectangle in 2,339 ways, not counting its turns and flips.",
  largerCopy: "Your turn. Four small corners make one large corner. How?",
  whatNext:
    "Each further column makes the chain one longer. To go on, try the Puzzles tab of Chains, or the next lesson under Examples.",
};
