// A puzzle's goal and verdict, in words.

/** @import { Goal, Verdict } from "../../../wasm/types.js" */
/** @typedef {import("../types.js").EditSession["t"]} Words */

/**
 * @param {Words} t
 * @param {Goal} goal
 */
export function describeGoal(t, { kind, op = "exact", n = 0, color = "all", clear }) {
  const target = kind && t(`${kind}_${op}`, { count: n, pieces: t(`pieces-${color}`) });
  if (!clear) return target ?? "";
  const pieces = t(`pieces-${clear}`);
  return target ? t("both", { target, pieces }) : t("clearAll", { pieces });
}

/**
 * Why a game that has ended is not solved.
 * @param {Words} t
 * @param {Verdict} verdict
 * @param {Goal} goal
 */
export function describeFailure(t, { state, reached, left, unreachable }, { kind, op, n = 0 }) {
  if (state === "dead") return t(unreachable ? "wentUnreachable" : "diedOfMove");
  const sentences = [t("outOfPairs")];
  if (kind && !reached && n > 0) {
    sentences.push(t("nothingPopped"));
  } else if (reached && (op === "exact" ? reached !== n : reached < n)) {
    sentences.push(t("reached", { count: reached, goal: n }));
  }
  if (left > 0) sentences.push(t("leftToClear", { count: left }));
  return sentences.join(" ");
}
