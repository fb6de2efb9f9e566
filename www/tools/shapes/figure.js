// A shape, and the mark of its symmetry class, as SVG.

import { svg } from "../../ui/dom.js";

/** The mirrors and turns of each class, so that colour is not the only sign of it. */
const MARKS = {
  none: "",
  mirror: "M8 3.5v9",
  diagonal: "M4.5 11.5l7-7",
  "half-turn": "M11 4.5H8a1.75 1.75 0 0 0 0 3.5 1.75 1.75 0 0 1 0 3.5H5",
  "two-mirrors": "M8 3.5v9M3.5 8h9",
  "two-diagonals": "M4.5 11.5l7-7M4.5 4.5l7 7",
  "quarter-turn": "M8 4a4 4 0 1 0 .01 0",
  full: "M8 3v10M3 8h10M4.5 11.5l7-7M4.5 4.5l7 7",
};

/**
 * The shape in the middle of a square.
 * @param {Pick<import("../../wasm/types.js").Card, "rows" | "width" | "height" | "span" | "color">} card
 */
export function figure({ rows, width, height, span, color }) {
  // A round-joined stroke around each small square makes it a cell with round corners.
  const squares = rows
    .split("_")
    .flatMap((row, y) => Array.from(row, (cell, x) => (cell === "1" ? square(x, y) : "")));
  const viewBox = `${(width - span) / 2} ${(height - span) / 2} ${span} ${span}`;
  const path = svg("path", { d: squares.join(""), fill: color, stroke: color });
  return svg("svg", { class: "figure", viewBox, "aria-hidden": "true" }, path);
}

/**
 * @param {number} x
 * @param {number} y
 */
function square(x, y) {
  return `M${x}.21 ${y}.21h.58v.58h-.58z`;
}

/**
 * The shape as large as its square allows.
 * @param {import("../../wasm/types.js").Card} card
 */
export function smallFigure(card) {
  return figure({ ...card, span: Math.max(card.width, card.height, 3) });
}

/**
 * @param {import("../../wasm/types.js").Symmetry} symmetry
 * @param {string} color
 */
export function mark(symmetry, color) {
  return svg(
    "svg",
    { class: "mark", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("rect", { width: 16, height: 16, rx: 4, fill: color }),
    svg("path", { d: MARKS[symmetry] }),
  );
}
