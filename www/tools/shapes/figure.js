// A shape, and the mark of its symmetry class, as SVG.

import { h } from "../../ui/preact.js";

/** @import { Card, Symmetry } from "../../wasm/types.js" */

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
 * @param {object} props
 * @param {Pick<Card, "rows" | "width" | "height" | "span" | "color">} props.card
 * @param {boolean} [props.isTight] Whether it is as large as its square allows, and not to the list's scale.
 */
export function Figure({ card, isTight }) {
  const { rows, width, height, color } = card;
  const span = isTight ? Math.max(width, height, 3) : card.span;
  // A round-joined stroke around each small square makes it a cell with round corners.
  const squares = rows
    .split("_")
    .flatMap((row, y) => Array.from(row, (cell, x) => (cell === "1" ? square(x, y) : "")));
  const viewBox = `${(width - span) / 2} ${(height - span) / 2} ${span} ${span}`;
  const path = h("path", { d: squares.join(""), fill: color, stroke: color });
  return h("svg", { class: "figure", viewBox, "aria-hidden": true }, path);
}

/**
 * @param {number} x
 * @param {number} y
 */
function square(x, y) {
  return `M${x}.21 ${y}.21h.58v.58h-.58z`;
}

/** @param {{ symmetry: Symmetry, color: string }} props */
export function Mark({ symmetry, color }) {
  return h(
    "svg",
    { class: "mark", viewBox: "0 0 16 16", "aria-hidden": true },
    h("rect", { width: 16, height: 16, rx: 4, fill: color }),
    h("path", { d: MARKS[symmetry] }),
  );
}
