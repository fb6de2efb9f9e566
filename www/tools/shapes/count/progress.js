// How far a count has got, and how long it may yet take.

import { css } from "../../../ui/dom.js";
import { h } from "../../../ui/preact.js";

/** @import { Work } from "../../../runtime/work.js" */
/** @import { Session } from "../types.js" */

export const progressStyles = css`
  .counts-progress {
    font-size: 13px;
  }
  .counts-progress .row {
    justify-content: space-between;
    gap: 0 8px;
  }
`;

/** Before this, starting the workers is most of what has been timed. */
const SECONDS_BEFORE_ESTIMATE = 1;

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {number} props.roundSize The size being counted.
 * @param {number} props.largest The largest that has been.
 */
export function Progress({ session: { t, work }, roundSize, largest }) {
  const isCounting = work.counting.state === "running";
  const counted = largest > 0 && t("counted", { n: largest });
  // Read aloud, so it changes only once a round.
  const status = h(
    "span",
    { role: "status" },
    isCounting ? t("counting", { n: roundSize }) : counted,
  );
  return h(
    "div",
    { class: "counts-progress quiet" },
    isCounting && h("progress", { "aria-label": t("progress"), value: work.counting.share }),
    h("div", { class: "row" }, status, isCounting && h("span", {}, timeLeft(t, work.counting))),
  );
}

/**
 * Rounds to no finer than it can know, which also keeps the figure from flickering.
 * @param {Session["t"]} t
 * @param {Work} work
 */
function timeLeft(t, { share, startedAt }) {
  const elapsed = (performance.now() - startedAt) / 1000;
  if (elapsed <= SECONDS_BEFORE_ESTIMATE || share === 0) return "";
  const seconds = (elapsed * (1 - share)) / share;
  if (seconds > 90) return t("minutesLeft", { minutes: Math.round(seconds / 60) });
  const step = seconds > 10 ? 5 : 1;
  return t("secondsLeft", { seconds: Math.max(1, Math.ceil(seconds / step) * step) });
}
