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
 * Where the nuisance will fall, which the queue beside the board has little room to say.
 * @param {Words} t
 * @param {import("../../../wasm/types.js").PuzzleView["drops"]} drops
 */
export function describeDrops(t, drops) {
  const sentences = drops.map(([after, counts]) => {
    const columns = counts.flatMap((count, x) =>
      count > 0 ? [t("dropColumn", { count, column: x + 1 })] : [],
    );
    return t(after > 0 ? "dropAfter" : "dropFirst", { after, columns: columns.join(", ") });
  });
  return sentences.join(" ");
}

/**
 * Why a game that has ended is not solved.
 * @param {Words} t
 * @param {Verdict} verdict
 * @param {Goal} goal
 */
export function describeFailure(
  t,
  { state, reached, left, unreachable },
  { kind, op, n = 0, clear },
) {
  if (state === "dead") return t(unreachable ? "wentUnreachable" : "diedOfMove");
  const sentences = [t("outOfPairs")];
  if (kind && !reached && n > 0) {
    sentences.push(t("nothingPopped"));
  } else if (reached && (op === "exact" ? reached !== n : reached < n)) {
    sentences.push(t("reached", { count: reached, goal: n }));
  }
  if (left > 0) sentences.push(t("leftToClear", { count: left }));
  if (kind && clear) sentences.push(t("onOneMove"));
  return sentences.join(" ");
}
