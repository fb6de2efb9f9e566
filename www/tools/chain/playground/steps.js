// The table of steps: what pops, and how it scores.

import { button } from "../../../ui/controls.js";
import { h, setText, svg } from "../../../ui/dom.js";
import { slowPresses } from "../../../ui/slow-presses.js";
import { readOne } from "../../../runtime/read.js";
import { formatNumber } from "../../../runtime/i18n.js";
import { pieceName } from "../words.js";

/** @import { GroupView, StepView } from "../../../wasm/types.js" */
/** @import { Session, Stage } from "../types.js" */
/** @typedef {(rows: string) => void} Inspect */

const NAMED_SIZES = /** @type {const} */ ([
  "size2",
  "size3",
  "size4",
  "size5",
  "size6",
  "size7",
  "size8",
]);
const MOST_GROUPS_SHOWN = 8;
/** Small shapes are all drawn to one scale, in a box of this many cells. */
const SMALLEST_BOX = 4;
/** A step is shown this far into its pop, when its groups are lit. */
const LIT_MILLISECONDS = 160;

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function stepTable(stage, signal) {
  const { session } = stage;
  const { t } = session;
  const columns = /** @type {const} */ (["step", "pops", "arithmetic", "score", "sent"]);
  const headings = columns.map((name) => h("th", { scope: "col" }, t(name)));
  const body = h("tbody");
  const table = h("table", { class: "steps" }, h("thead", {}, h("tr", {}, ...headings)), body);
  const bonus = h("p", { class: "bonus quiet" });
  const element = h("div", {}, table, bonus);
  // In a lesson that is being written, a look at a shape would add a page.
  const inspect = session.host.history ? undefined : shapeOpener(session.host);

  /** @type {StepView[]} */
  let shown = [];
  session.watch(() => {
    const { steps } = session.view;
    element.hidden = steps.length === 0;
    const rows = steps.map((step, index) => {
      const isSame = JSON.stringify(step) === JSON.stringify(shown[index]);
      return isSame ? body.rows[index] : stepRow(stage, step, index + 1, inspect);
    });
    shown = steps;
    keepOnly(body, rows);
  }, signal);
  session.watchGlance(() => {
    const { time } = session.glance.progress;
    const current = shown.findIndex(({ start, end }) => start < time && time <= end);
    shown.forEach((_, index) => body.rows[index].classList.toggle("current", index === current));
    const parts = shown[current] && t("bonusParts", shown[current].score);
    setText(bonus, parts ? t("bonusOfStep", { step: current + 1, parts }) : "");
  }, signal);
  return element;
}

/**
 * Gives `body` these rows. Those that it has stay in place, and keep their layout and the focus.
 * @param {HTMLTableSectionElement} body
 * @param {HTMLElement[]} rows
 */
function keepOnly(body, rows) {
  while (body.rows.length > rows.length) body.deleteRow(-1);
  rows.forEach((row, index) => {
    const present = body.rows[index];
    if (!present) body.append(row);
    else if (present !== row) present.replaceWith(row);
  });
}

/**
 * @param {Stage} stage
 * @param {StepView} step
 * @param {number} number
 * @param {Inspect | undefined} inspect
 */
function stepRow({ session, clock, board }, { score, nuisance, groups, start }, number, inspect) {
  const { t } = session;
  const show = () => {
    clock.jumpTo(start + LIT_MILLISECONDS);
    board.element.scrollIntoView({ block: "nearest" });
  };
  const jump = button(String(number), show, { "aria-label": t("showStep", { step: number }) });
  const names = groups
    .slice(0, MOST_GROUPS_SHOWN)
    .map((group) => groupName(session, group, inspect));
  const unshown = groups.length - names.length;
  const extra = score.extra ? ` + ${score.extra}` : "";
  const sum = `${score.cells} × 10 × ${score.multiplier}${extra}`;
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, jump),
    h("td", {}, ...names, unshown > 0 && t("moreGroups", { count: unshown })),
    h("td", { class: "quiet", title: t("bonusParts", score) }, sum),
    h("td", {}, formatNumber(score.total)),
    h("td", { class: "quiet" }, formatNumber(nuisance)),
  );
}

/**
 * Names a group's shape, as a button if it can be inspected.
 * @param {Session} session
 * @param {GroupView} group
 * @param {Inspect | undefined} inspect
 */
function groupName({ t }, { color, name, size, rows }, inspect) {
  const letter = name.replace(/\d/g, "").replace("'", "′");
  const label = t(NAMED_SIZES[size - 2] ?? "larger", { letter, size });
  const colorName = pieceName(t, color);
  const properties = { class: "group", title: `${colorName} ${name}` };
  const content = [
    miniature(rows.split("_"), color),
    h("span", { class: "for-screen-readers" }, `${colorName} `),
    h("span", { class: "shape-name", "data-short": /^[A-Z]/.test(name) ? name : size }, label),
  ];
  if (!inspect) return h("span", properties, ...content);
  return h("button", { ...properties, type: "button", onclick: () => inspect(rows) }, ...content);
}

/**
 * Gives the function that opens a shape in the Shapes tool.
 * @param {Session["host"]} host
 * @returns {Inspect}
 */
function shapeOpener(host) {
  const press = slowPresses(host);
  return (rows) =>
    press(async (signal) => {
      const { code } = await readOne(rows, { tool: "shapes" });
      signal.throwIfAborted();
      host.open(code);
    });
}

/**
 * @param {string[]} rows
 * @param {string} color
 */
function miniature(rows, color) {
  const [width, height] = [rows[0].length, rows.length];
  const side = Math.max(SMALLEST_BOX, width, height);
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  const attributes = { viewBox, "data-color": color, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: squares.join("") }));
}
