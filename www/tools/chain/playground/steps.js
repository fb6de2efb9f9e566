// The table of steps: what pops, and how it scores.

import { formatNumber } from "../../../runtime/i18n.js";
import { readOne } from "../../../runtime/read.js";
import { Button } from "../../../ui/controls.js";
import { FoldingCard } from "../../../ui/forms.js";
import { h, useMemo, useState } from "../../../ui/preact.js";
import { useSlowPresses } from "../../../ui/slow-presses.js";
import { useGlance } from "../glance.js";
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
const COLUMNS = /** @type {const} */ (["step", "pops", "arithmetic", "score", "sent"]);
const MOST_GROUPS_SHOWN = 8;
/** Small shapes are all drawn to one scale, in a box of this many cells. */
const SMALLEST_BOX = 4;
/** A step is shown this far into its pop, when its groups are lit. */
const LIT_MILLISECONDS = 160;

/**
 * In a game the table is folded away. Once opened, it stays so for the next chain.
 * @param {Stage} stage
 */
export function StepsCard(stage) {
  const { t, view } = stage.session;
  const [open, setOpen] = useState(false);
  if (view.steps.length === 0) return null;
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  const words = { title: t("chainSteps"), summary: t("stepsSummary") };
  return h(FoldingCard, { ...words, open, onToggle }, open && h(StepTable, stage));
}

/** @param {Stage} stage */
export function StepTable(stage) {
  const { session } = stage;
  const { host, t } = session;
  const { steps } = session.view;
  const openShape = useShapeOpener(host);
  // Opening a shape would take the writer of a lesson away from the page in hand.
  const inspect = host.isPart ? undefined : openShape;
  const current = useGlance(session, () => {
    const { time } = session.glance.progress;
    return steps.findIndex(({ start, end }) => start < time && time <= end);
  });
  // Playback only moves the mark, and leaves the cells alone.
  const cells = useMemo(
    () => steps.map((step, index) => h(StepCells, { ...stage, step, number: index + 1, inspect })),
    [steps],
  );
  const rows = cells.map((row, index) =>
    h("tr", { class: index === current ? "current" : "" }, row),
  );
  const headings = COLUMNS.map((name) => h("th", { scope: "col" }, t(name)));
  const parts = steps[current] && t("bonusParts", steps[current].score);
  return h(
    "div",
    {},
    h("table", { class: "steps" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h("p", { class: "bonus quiet" }, parts && t("bonusOfStep", { step: current + 1, parts })),
  );
}

/** @param {Stage & { step: StepView, number: number, inspect?: Inspect }} props */
function StepCells({ session, clock, board, step, number, inspect }) {
  const { t } = session;
  const { score, nuisance, groups, start } = step;
  const show = () => {
    clock.jumpTo(start + LIT_MILLISECONDS);
    board.reveal();
  };
  const jump = h(Button, { "aria-label": t("showStep", { step: number }), onClick: show }, number);
  const names = groups
    .slice(0, MOST_GROUPS_SHOWN)
    .map((group) => h(GroupName, { t, group, inspect }));
  const unshown = groups.length - names.length;
  const extra = score.extra ? ` + ${score.extra}` : "";
  const sum = `${score.cells} × 10 × ${score.multiplier}${extra}`;
  return [
    h("th", { scope: "row" }, jump),
    h("td", {}, names, unshown > 0 && t("moreGroups", { count: unshown })),
    h("td", { class: "quiet", title: t("bonusParts", score) }, sum),
    h("td", {}, formatNumber(score.total)),
    h("td", { class: "quiet" }, formatNumber(nuisance)),
  ];
}

/**
 * Names a group's shape, as a button if it can be inspected.
 * @param {{ t: Session["t"], group: GroupView, inspect?: Inspect }} props
 */
function GroupName({ t, group: { color, name, size, rows }, inspect }) {
  const letter = name.replace(/\d/g, "").replace("'", "′");
  const label = t(NAMED_SIZES[size - 2] ?? "larger", { letter, size });
  const colorName = pieceName(t, color);
  const look = { class: "group", title: `${colorName} ${name}` };
  const content = [
    h(Miniature, { rows: rows.split("_"), color }),
    h("span", { class: "for-screen-readers" }, `${colorName} `),
    h("span", { class: "shape-name", "data-short": /^[A-Z]/.test(name) ? name : size }, label),
  ];
  if (!inspect) return h("span", look, content);
  return h(Button, { ...look, onClick: () => inspect(rows) }, content);
}

/**
 * Gives the function that opens a shape in the Shapes tool.
 * @param {Session["host"]} host
 * @returns {Inspect}
 */
function useShapeOpener(host) {
  const press = useSlowPresses(host);
  return (rows) =>
    press(async (signal) => {
      const { code } = await readOne(rows, { tool: "shapes" });
      signal.throwIfAborted();
      host.open(code);
    });
}

/** @param {{ rows: string[], color: string }} props */
function Miniature({ rows, color }) {
  const [width, height] = [rows[0].length, rows.length];
  const side = Math.max(SMALLEST_BOX, width, height);
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  const path = h("path", { d: squares.join("") });
  return h("svg", { viewBox, "data-color": color, "aria-hidden": true }, path);
}
