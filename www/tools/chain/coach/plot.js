// What was in reach after each move, as a line.

import { h, svg } from "../../../ui/dom.js";

/** @import { Review } from "../../../wasm/types.js" */

/** A game with no long chain is not stretched to look like one. */
const LEAST_TOP = 4;

/**
 * @param {import("./index.js").CoachStage} stage
 * @param {Review} review
 * @param {(number: number) => void} goTo Goes to just after a move, or with 0 to the start.
 */
export function reachPlot({ session, t }, { moves, mistakes }, goTo) {
  const lengths = [0, ...moves.map(({ reach, fired }) => Math.max(reach, fired))];
  const top = Math.max(LEAST_TOP, ...lengths);
  // In percentages the picture fits any width, and its dots stay round.
  const x = (/** @type {number} */ number) => `${(100 * number) / moves.length}%`;
  const y = (/** @type {number} */ number) => `${100 - (100 * lengths[number]) / top}%`;
  const segments = moves.map(({ number }) =>
    svg("line", { x1: x(number - 1), y1: y(number - 1), x2: x(number), y2: y(number) }),
  );
  const dots = mistakes.map(({ number }) => svg("circle", { cx: x(number), cy: y(number), r: 5 }));
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const label = t("plotValues", { lengths: lengths.slice(1).join(", ") });
  const picture = svg("svg", { role: "img", "aria-label": label }, cursor, ...segments, ...dots);
  picture.addEventListener("click", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - left) / width));
    goTo(Math.round(share * moves.length));
  });
  const scale = h(
    "div",
    { class: "scale", "aria-hidden": true },
    h("span", {}, String(top)),
    h("span", {}, "0"),
  );
  const numbers = h(
    "div",
    { class: "numbers", "aria-hidden": true },
    h("span", {}, "0"),
    h("span", {}, session.t("move", { count: moves.length })),
  );
  const caption = h("figcaption", {}, t("plot"));
  return {
    element: h("figure", { class: "reach quiet" }, caption, scale, picture, numbers),
    /** @param {number | undefined} number The move in view, if it is one of this game's. */
    showCursor(number) {
      cursor.setAttribute("visibility", number === undefined ? "hidden" : "visible");
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, x(number ?? 0));
    },
  };
}
