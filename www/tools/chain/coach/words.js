// The coach's moves and figures in plain words.

import { pieceName } from "../words.js";

/** @import { CoachStage } from "./index.js" */

/**
 * @param {CoachStage} stage
 * @param {string} pair Its letters, the pivot's first.
 * @param {string} move Such as "3N" or "32".
 */
export function describeMove({ session, t }, pair, move) {
  const [pivot, turn] = [Number(move[0]), move[1]];
  const isUpright = turn === "N" || turn === "S";
  const column = isUpright ? pivot : Math.min(pivot, Number(turn));
  const isPivotFirst = isUpright ? turn === "N" : column === pivot;
  const piece = pieceName(session.t, pair[isPivotFirst ? 0 : 1]).toLowerCase();
  const facts = { column, next: column + 1, piece };
  if (pair[0] === pair[1]) return t(isUpright ? "uprightDouble" : "flatDouble", facts);
  return t(isUpright ? "upright" : "flat", facts);
}

/**
 * @param {CoachStage} stage
 * @param {import("../../../wasm/types.js").Suggestion} suggestion
 */
export function describeProspect({ t }, { expected, chains, fires }) {
  // The search is too noisy for more digits to mean anything.
  const points = Number(expected.toPrecision(2));
  if (chains === 0) return t("noProspect");
  return t(fires === chains ? "firesNow" : "leadsTo", { chains, points });
}

/**
 * @param {CoachStage} stage
 * @param {import("../../../wasm/types.js").Suggestion} suggestion
 * @param {import("../../../wasm/types.js").FormBase} [base]
 */
export function describeWhy({ t }, { why }, base) {
  return t(why, { form: base ? t(`${base.form}Named`) : "" });
}

/**
 * @param {CoachStage} stage
 * @param {import("../../../wasm/types.js").FormBase} [base]
 */
export function describeBase({ t, choice }, base) {
  if (!base) return choice.style.form ? t("noRoom") : "";
  const { form, filled, missing } = base;
  const facts = { form: t(form), filled, cells: filled + missing.length };
  return t(missing.length > 0 ? "formCells" : "formStands", facts);
}
