// The table of one kind's counts.

import { css, fill, h } from "../../../ui/dom.js";
import { formatNumber } from "../../../runtime/i18n.js";

export const tableStyles = css`
  /* A reversed column starts scrolled to its end, and stays there as rows are added. */
  .counts-table {
    display: flex;
    flex-direction: column-reverse;
    height: 236px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  .counts-table table {
    width: 100%;
    margin-bottom: auto;
    border-spacing: 0;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .counts-table :is(th, td) {
    height: 26px;
    padding: 0 6px 0 0;
    text-align: right;
  }
  .counts-table th {
    color: var(--quiet);
    font-weight: 500;
  }
  .counts-table tr > :first-child {
    width: 1px;
    padding: 0 4px 0 6px;
  }
  .counts-table tr > :last-child {
    width: 1px;
    padding-left: 2px;
  }
  .counts-table thead th {
    position: sticky;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  .counts-table tbody tr:nth-child(even) {
    background: var(--page);
  }
`;

export class CountsTable {
  #heading = h("th", { scope: "col" });
  #rows = h("tbody");

  /** @param {import("../types.js").Session["t"]} t */
  constructor(t) {
    const ratio = h("th", { scope: "col", title: t("ratioMeaning") }, t("ratio"));
    const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "n"), this.#heading, ratio));
    const scrolling = { tabindex: 0, role: "group", "aria-label": t("table") };
    const table = h("table", {}, head, this.#rows);
    this.element = h("div", { class: "counts-table", ...scrolling }, table);
  }

  /**
   * @param {string} heading
   * @param {bigint[]} counts From one cell up.
   */
  show(heading, counts) {
    this.#heading.textContent = heading;
    fill(this.#rows, ...counts.map((count, index) => row(index + 1, count, counts[index - 1])));
  }
}

/**
 * @param {number} n
 * @param {bigint} count
 * @param {bigint} [previous]
 */
function row(n, count, previous) {
  const ratio = previous ? (Number(count) / Number(previous)).toFixed(2) : "";
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, String(n)),
    h("td", {}, formatNumber(count)),
    h("td", { class: "quiet" }, ratio),
  );
}
