export const strings = {
  shape: "Shape",
  polyominoWord: "Polyomino",
  polyominoMeaning:
    "A shape of squares that are joined edge to edge. A tetromino has four, and a pentomino five.",
  oneSidedWord: "One-sided",
  oneSidedMeaning: "A turned shape counts as the same one, but a flipped shape may not.",
  freeWord: "Free",
  freeMeaning: "Turned and flipped shapes count as the same one.",
  fixedWord: "Fixed",
  fixedMeaning: "Every turn and flip that looks different counts on its own.",
  tetrominoes: "The seven tetrominoes",
  tetrominoesCaption:
    "These are the pieces of falling-block games. S and Z count as two, as do J and L, because a piece turns but never flips.",
  fixedShapes: "Every turn counted",
  fixedShapesCaption:
    "When a turn makes a new shape, the seven tetrominoes become 19. The square still appears only once.",
  pentominoes: "The twelve pentominoes",
  pentominoesCaption:
    "Five cells make twelve shapes, if pieces may be flipped. Each is named after a letter that it looks like.",
  hexominoes: "Which fold into a cube?",
  hexominoesCaption: "Of these 35 hexominoes, eleven fold into a cube. Can you find them?",
  firstHole: "The first hole",
  firstHoleCaption:
    "It takes seven cells to enclose an empty one. Just one of these 108 shapes does.",
};
