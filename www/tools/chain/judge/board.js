// A board in the judge's own letters, with rows and columns numbered as a program numbers them.

import { h } from "../../../ui/preact.js";

/**
 * Empty rows above the pieces are left out, but for one.
 * @param {string[]} rows
 */
export function firstRowToShow(rows) {
  const highest = rows.findIndex((row) => /[^.]/.test(row));
  return Math.max(0, (highest < 0 ? rows.length : highest) - 1);
}

/**
 * @param {object} props
 * @param {string[]} props.rows
 * @param {string} [props.caption]
 * @param {number} [props.from] The first row to show.
 * @param {[number, number][]} [props.marked] Cells to ring, each as x and y.
 * @param {string} [props.markName] What a screen reader says for a ring.
 */
export function BoardTable({ rows, caption, from = firstRowToShow(rows), marked = [], markName }) {
  /** @type {(letter: string, x: number, y: number) => import("../../../ui/preact.js").VNode} */
  const cell = (letter, x, y) => {
    const isMarked = marked.some((point) => point[0] === x && point[1] === y);
    const naming = isMarked ? { class: "marked", "aria-label": `${letter} ${markName}` } : {};
    return h("td", { "data-color": letter, ...naming }, letter);
  };
  const lines = rows.map((row, y) => {
    const cells = [...row].map((letter, x) => cell(letter, x, y));
    return h("tr", { key: y }, h("th", { scope: "row" }, y), cells);
  });
  const columns = [...rows[0]].map((_, x) => h("th", { scope: "col" }, x));
  return h(
    "table",
    { class: "judge-board" },
    caption && h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("td", {}), columns)),
    h("tbody", {}, lines.slice(from)),
  );
}
