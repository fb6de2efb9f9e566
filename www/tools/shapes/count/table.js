// The table of one kind's counts.

import { formatNumber } from "../../../runtime/i18n.js";
import { css } from "../../../ui/dom.js";
import { h } from "../../../ui/preact.js";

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

/**
 * @param {object} props
 * @param {string} props.heading
 * @param {bigint[]} props.counts From one cell up.
 * @param {import("../types.js").Session["t"]} props.t
 */
export function CountsTable({ heading, counts, t }) {
  const columns = h(
    "tr",
    {},
    h("th", { scope: "col" }, "n"),
    h("th", { scope: "col" }, heading),
    h("th", { scope: "col", title: t("ratioMeaning") }, t("ratio")),
  );
  const rows = counts.map((count, index) => row(index + 1, count, counts[index - 1]));
  return h(
    "div",
    { class: "counts-table", tabIndex: 0, role: "group", "aria-label": t("table") },
    h("table", {}, h("thead", {}, columns), h("tbody", {}, rows)),
  );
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
    { key: n },
    h("th", { scope: "row" }, String(n)),
    h("td", {}, formatNumber(count)),
    h("td", { class: "quiet" }, ratio),
  );
}
