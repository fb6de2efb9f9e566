// A board in the judge's own letters, with rows and columns numbered as a program numbers them.

import { h } from "../../ui/dom.js";

/**
 * Empty rows above the pieces are left out, but for one.
 * @param {string[]} rows
 */
export function firstRowToShow(rows) {
  const highest = rows.findIndex((row) => /[^.]/.test(row));
  return Math.max(0, (highest < 0 ? rows.length : highest) - 1);
}

/**
 * @param {string[]} rows
 * @param {object} [options]
 * @param {string} [options.caption]
 * @param {number} [options.from] The first row to show.
 * @param {[number, number][]} [options.marked] Cells to ring, each as x and y.
 * @param {string} [options.markName] What a screen reader says for a ring.
 */
export function boardTable(rows, options = {}) {
  const { caption, from = firstRowToShow(rows), marked = [], markName } = options;
  /** @type {(letter: string, x: number, y: number) => HTMLElement} */
  const cell = (letter, x, y) => {
    const isMarked = marked.some((point) => point[0] === x && point[1] === y);
    const naming = isMarked ? { class: "marked", "aria-label": `${letter} ${markName}` } : {};
    return h("td", { "data-cell": letter, ...naming }, letter);
  };
  /** @type {(row: string, y: number) => HTMLElement} */
  const line = (row, y) => {
    const cells = [...row].map((letter, x) => cell(letter, x, y));
    return h("tr", {}, h("th", { scope: "row" }, String(y)), ...cells);
  };
  const columns = [...rows[0]].map((_, x) => h("th", { scope: "col" }, String(x)));
  return h(
    "table",
    { class: "judge-board" },
    caption && h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("td"), ...columns)),
    h("tbody", {}, ...rows.map(line).slice(from)),
  );
}
