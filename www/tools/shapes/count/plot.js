// The counts against n on a logarithmic scale, where steady growth is a straight line.

import { css } from "../../../ui/dom.js";
import { h } from "../../../ui/preact.js";

/** @import { Kind } from "../../../wasm/types.js" */
/** @import { Counts } from "./compute.js" */

export const plotStyles = css`
  .counts-plot {
    display: block;
    max-width: 420px;
    margin: auto;
    fill: var(--quiet);
    font-size: 11px;
  }
  .counts-plot line {
    stroke: var(--line);
  }
  .counts-plot polyline {
    fill: none;
    stroke: var(--edge);
  }
  .counts-plot .chosen {
    fill: var(--accent);
  }
  .counts-plot .chosen polyline {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
`;

const [WIDTH, HEIGHT] = [268, 160];
const AREA = { left: 32, right: WIDTH - 8, top: 10, bottom: HEIGHT - 20 };
const CELLS_PER_TICK = 5;
const POWERS_PER_TICK = 4;

/**
 * Draws `kind` with a dot for each size, over thin lines for the other kinds.
 * @param {{ counts: Counts, kind: Kind, t: import("../types.js").Session["t"] }} props
 */
export function GrowthPlot({ counts: { largest, byKind }, kind, t }) {
  const cellTicks = ticksUpTo(largest, CELLS_PER_TICK);
  const powerTicks = ticksUpTo(power(byKind.fixed.at(-1) ?? 1n), POWERS_PER_TICK);
  const x = scale(cellTicks, AREA.left, AREA.right);
  const y = scale(powerTicks, AREA.bottom, AREA.top);
  /** @param {bigint[]} values */
  const points = (values) => values.map((value, index) => [x(index + 1), y(power(value))]);
  /** @param {bigint[]} values */
  const line = (values) => h("polyline", { points: points(values).join(" ") });
  const dots = points(byKind[kind]).map(([cx, cy]) => h("circle", { cx, cy, r: 2.2 }));

  const naming = { role: "img", "aria-label": t("plot", { kind: t(kind) }) };
  return h(
    "svg",
    { class: "counts-plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, ...naming },
    powerTicks.flatMap((tick) => gridLine(tick, y(tick))),
    cellTicks.map((tick) => cellLabel(tick, x(tick))),
    Object.values(byKind).map(line),
    h("g", { class: "chosen" }, line(byKind[kind]), dots),
  );
}

/** @param {bigint} count */
function power(count) {
  return Math.log10(Number(count));
}

/**
 * The multiples of `step` from 0 to the first that reaches `most`, and at least two.
 * @param {number} most
 * @param {number} step
 */
function ticksUpTo(most, step) {
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => i * step);
}

/**
 * @param {number[]} ticks
 * @param {number} start Where the first tick is drawn.
 * @param {number} end Where the last is.
 * @returns {(value: number) => number}
 */
function scale(ticks, start, end) {
  return (value) => start + ((end - start) * value) / Math.max(...ticks);
}

/**
 * @param {number} exponent
 * @param {number} y
 */
function gridLine(exponent, y) {
  const raised = h("tspan", { dy: -4, "font-size": 8 }, String(exponent));
  const label = exponent === 0 ? ["1"] : ["10", raised];
  return [
    h("line", { x1: AREA.left, x2: AREA.right, y1: y, y2: y }),
    h("text", { x: AREA.left - 6, y: y + 4, "text-anchor": "end" }, label),
  ];
}

/**
 * The origin's label names the axis.
 * @param {number} n
 * @param {number} x
 */
function cellLabel(n, x) {
  return h("text", { x, y: HEIGHT - 4, "text-anchor": "middle" }, n === 0 ? "n" : String(n));
}
