// The table of steps: what pops, and how it scores.

import { button } from "../../../ui/controls.js";
import { h, setText, svg } from "../../../ui/dom.js";
import { loaded } from "../../../runtime/errors.js";
import { formatNumber, translator } from "../../../runtime/i18n.js";
import { pieceName } from "../words.js";
import { strings } from "./strings.js";

/** @import { Session } from "../session.js" */
/** @import { Group, Step } from "../types.js" */

const MOST_GROUPS_SHOWN = 8;
/** Small shapes are all drawn to one scale, in a box of this many cells. */
const SMALLEST_BOX = 4;
/** A step is shown this far into its pop, when its groups are lit. */
const LIT_MILLISECONDS = 160;

/** @param {Session} session */
export function stepTable(session) {
  const { host } = session;
  const t = translator(strings, host.language);
  const columns = /** @type {const} */ (["step", "pops", "arithmetic", "score", "sent"]);
  const headings = columns.map((name) => h("th", { scope: "col" }, t(name)));
  const body = h("tbody");
  const table = h("table", { class: "steps" }, h("thead", {}, h("tr", {}, ...headings)), body);
  const bonus = h("p", { class: "bonus quiet" });
  const element = h("div", {}, table, bonus);

  /** @type {Step[]} */
  let shown = [];
  session.watch("document", host.signal, () => {
    const { steps } = session.summary;
    element.hidden = steps.length === 0;
    const rows = steps.map((step, index) => {
      const isSame = JSON.stringify(step) === JSON.stringify(shown[index]);
      return isSame ? body.rows[index] : stepRow(session, step, index + 1);
    });
    shown = steps;
    keepOnly(body, rows);
  });
  session.watch("time", host.signal, () => {
    const { time } = session.progress;
    const current = shown.findIndex(({ start, end }) => start < time && time <= end);
    shown.forEach((_, index) => body.rows[index].classList.toggle("current", index === current));
    const parts = shown[current] && t("bonusParts", shown[current].score);
    setText(bonus, parts ? t("bonusOfStep", { step: current + 1, parts }) : "");
  });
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
 * @param {Session} session
 * @param {Step} step
 * @param {number} number
 */
function stepRow(session, { score, nuisance, groups, start }, number) {
  const t = translator(strings, session.host.language);
  const show = () => session.player.jumpTo(start + LIT_MILLISECONDS);
  const jump = button(String(number), show, { "aria-label": t("showStep", { step: number }) });
  const names = groups.slice(0, MOST_GROUPS_SHOWN).map((group) => groupButton(session, group));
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
 * Names a group's shape, and opens it in the Shapes tool.
 * @param {Session} session
 * @param {Group} group
 */
function groupButton({ host }, { color, name, size, drawing }) {
  const t = translator(strings, host.language);
  const wording = /** @type {keyof typeof strings} */ (`size${size}`);
  const letter = name.replace(/\d/g, "").replace("'", "′");
  const label = t(wording in strings ? wording : "larger", { letter, size });
  const rows = drawing.split("\n");
  const inspect = async () => {
    const { inspectShape } = await loaded(import("../../shapes/inspect.js"));
    await inspectShape(host, rows.join("_").replaceAll("#", "1").replaceAll(".", "0"));
  };
  const onclick = () => inspect().catch((error) => host.notice.showError(error));
  const colorName = pieceName(color, host.language);
  return h(
    "button",
    { type: "button", title: `${colorName} ${name}`, onclick },
    miniature(rows, color),
    h("span", { class: "for-screen-readers" }, `${colorName} `),
    h("span", { class: "shape-name", "data-short": /^[A-Z]/.test(name) ? name : size }, label),
  );
}

/**
 * @param {string[]} rows
 * @param {string} color
 */
function miniature(rows, color) {
  const [width, height] = [rows[0].length, rows.length];
  const side = Math.max(SMALLEST_BOX, width, height);
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (cell, x) => (cell === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  const attributes = { viewBox, "data-color": color, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: squares.join("") }));
}
