// What was in reach after each move, as a line.

import { h } from "../../../ui/preact.js";

/** @import { Review } from "../../../wasm/types.js" */

/** A game with no long chain is not stretched to look like one. */
const LEAST_TOP = 4;

/**
 * @param {import("./index.js").CoachStage & { review: Review, inView?: number, goTo: (number: number) => void }} props
 *   Moves are numbered from 1, and 0 is the start. `inView` is missing off this game's line.
 */
export function ReachPlot({ session, t, review, inView, goTo }) {
  const { moves, mistakes } = review;
  const lengths = [review.reach, ...moves.map(({ reach, fired }) => Math.max(reach, fired))];
  const top = Math.max(LEAST_TOP, ...lengths);
  // In percentages the picture fits any width, and its dots stay round.
  const x = (/** @type {number} */ number) => `${(100 * number) / moves.length}%`;
  const y = (/** @type {number} */ number) => `${100 - (100 * lengths[number]) / top}%`;
  const segments = moves.map(({ number }) =>
    h("line", { x1: x(number - 1), y1: y(number - 1), x2: x(number), y2: y(number) }),
  );
  const dots = mistakes.map(({ number }) => h("circle", { cx: x(number), cy: y(number), r: 5 }));
  const cursor =
    inView !== undefined &&
    h("line", { class: "cursor", x1: x(inView), x2: x(inView), y1: 0, y2: "100%" });
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const onClick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - left) / width));
    goTo(Math.round(share * moves.length));
  };
  const label = t("plotValues", { lengths: lengths.slice(1).join(", ") });
  const picture = h("svg", { role: "img", "aria-label": label, onClick }, cursor, segments, dots);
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
  return h("figure", { class: "reach quiet" }, caption, scale, picture, numbers);
}
