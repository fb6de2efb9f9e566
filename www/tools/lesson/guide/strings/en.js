export const strings = {
  captionName: "Title",
  popSummary: "A lesson for your first five minutes. It begins the course under Practice.",
  stairsSummary: "A lesson on the plainest way to build a chain, with five exercises.",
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
};
