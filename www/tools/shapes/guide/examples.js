/** Lists of shapes, as links. */
export const EXAMPLES = {
  tetrominoes: "1s2402oo2yS",
  fixedShapes: "1s2422CELtQ",
  pentominoes: "1s2514XTvAp",
  hexominoes: "1s26142f7Um",
  firstHole: "1s2713cfUxl",
};
