export const strings = {
  region: "Region",
  tilingWord: "Tiling",
  tilingMeaning: "A way to fill a region with pieces, with no gap and no overlap.",
  trominoes: "One cell missing",
  trominoesCaption:
    "Five L pieces fill a 4 × 4 square with one cell cut out. Move the hole: it works wherever that is.",
  dominoes: "Dominoes in a strip",
  dominoesCaption:
    "Dominoes fill a strip of 10 × 2 in 89 ways. Shorten it, and the counts are Fibonacci numbers.",
  corners: "Two corners cut off",
  cornersCaption:
    "On a chessboard both corners have one colour, while every domino covers one cell of each. So there is no tiling.",
  fiveTetrominoes: "The area is not enough",
  fiveTetrominoesCaption:
    "The five tetrominoes have the 20 cells of this rectangle, yet never fill it. On a chessboard, only the T covers its colours unevenly.",
  holed: "A square with a hole",
  holedCaption:
    "The twelve pentominoes fill 8 × 8 around its centre in 65 ways, apart from turns and flips of the whole.",
  narrow: "The narrowest rectangle",
  narrowCaption:
    "The twelve pentominoes fill 20 × 3 in only two ways, apart from turns and flips of the whole.",
  eleven: "Twelve pieces in 11 × 5",
  elevenCaption: "Pieces of three, four and five cells fill this board in 371,020 ways.",
  calendar: "A calendar",
  calendarCaption:
    "Cover all but the month and the day with these eight pieces. Every date of the year can be done.",
  bag: "Pack a bag",
  bagCaption:
    "These items may not turn, and they do not all fit. How much of the bag can they fill?",
};
