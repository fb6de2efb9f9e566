// A puzzle's goal and verdict, in words.

import { translator } from "../../../runtime/i18n.js";
import { strings } from "./strings.js";

/** @import { Language } from "../../../runtime/i18n.js" */
/** @import { Goal } from "../types.js" */
/** @typedef {keyof typeof strings} Key */

/**
 * @typedef {object} Verdict
 * @property {"open" | "solved" | "dead" | "out-of-pairs"} state
 * @property {number | null} reached The closest that the moves came to the goal's number.
 * @property {number} left How many pieces are still to clear.
 * @property {boolean} unreachable
 */

/**
 * @param {Goal} goal
 * @param {Language} language
 */
export function describeGoal({ kind, op = "exact", n = 0, color = "all", clear }, language) {
  const t = translator(strings, language);
  const named = (/** @type {string} */ pieces) => t(/** @type {Key} */ (pieces));
  const target = kind && t(`${kind}_${op}`, { count: n, pieces: named(color) });
  if (!clear) return target ?? "";
  const pieces = named(clear);
  return target ? t("both", { target, pieces }) : t("clear", { pieces });
}

/**
 * Why a game that has ended is not solved.
 * @param {Verdict} verdict
 * @param {Goal} goal
 * @param {Language} language
 */
export function describeFailure(
  { state, reached, left, unreachable },
  { kind, op, n = 0 },
  language,
) {
  const t = translator(strings, language);
  if (state === "dead") return t(unreachable ? "unreachable" : "dead");
  const sentences = [t("outOfPairs")];
  if (kind && !reached && n > 0) {
    sentences.push(t("nothingPopped"));
  } else if (reached && (op === "exact" ? reached !== n : reached < n)) {
    sentences.push(t("reached", { count: reached, goal: n }));
  }
  if (left > 0) sentences.push(t("left", { count: left }));
  return sentences.join(" ");
}
