export const strings = {
  board: "Board",
  chainWord: "Chain",
  chainMeaning:
    "Four or more of a colour pop when they touch, and what was above them falls. Each time that makes more pop, the chain is one step longer.",
  pairWord: "Pair",
  pairMeaning: "The two pieces that you place in one move. The pairs to come are the queue.",
  triggerWord: "Trigger",
  triggerMeaning: "The place where one more piece starts the chain.",
  nuisanceWord: "Nuisance",
  nuisanceMeaning:
    "Grey pieces, which go only when a neighbour pops. In a match, a chain sends them to the opponent: usually one for every 70 points.",
  hiddenRowWord: "Hidden row",
  hiddenRowMeaning:
    "The 13th row, above what the game shows. Pieces there fall, but do not pop until they have.",
  allClearWord: "All clear",
  allClearMeaning: "A chain that leaves the board empty.",
  notationWord: "3N, 3S, 34",
  notationMeaning:
    "Moves. The first digit is the column of the piece that the pair turns around. The other piece is above it (N), below it (S), or in the second digit's column.",
  first: "A first 2-chain",
  firstCaption:
    "Four of a colour pop. The green on top of the reds then falls and joins three more: a second pop, so a 2-chain.",
  stairs: "Stairs",
  stairsCaption:
    "Stack three of a colour, and rest the fourth on top of the column that pops before it. Each new column adds a step.",
  sandwich: "Sandwich",
  sandwichCaption:
    "Each colour is split by one piece of the colour before it. When that filling pops, the two halves close up.",
  gtr: "GTR",
  gtrCaption:
    "The yellow L holds the purples apart, and can be fired from above. This corner lets a chain come down from a second floor and run along the first.",
  trigger: "One piece short",
  triggerCaption:
    "Nothing pops yet, as in many boards that players share. Add one red in the first column, and these 2-2 stairs run for five steps.",
  puzzle: "A two-move puzzle",
  puzzleCaption:
    "Clear the board with a 3-chain, using both pairs. There is one way, and the first pair must not pop anything.",
  nuisance: "Digging out nuisance",
  nuisanceCaption:
    "Nuisance never pops by itself, but goes when a neighbour pops. Here that lets the blue down, and the second step clears the rest.",
  hard: "A hard piece",
  hardCaption:
    "A hard piece takes two hits. The purples turn it into plain nuisance, and the blues finish it.",
  hiddenRow: "The hidden row",
  hiddenRowCaption:
    "Four greens touch, but one is in the 13th row, where pieces join no group. They pop only once the reds have let them down.",
  longest: "The longest: a 19-chain",
  longestCaption:
    "Nineteen groups of four take 76 of the 78 cells, hidden row included, so no chain on this board can be longer. It scores 175,080.",
};
