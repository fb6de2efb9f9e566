// What the Chains tool says of a document.

import { translator } from "../../runtime/i18n.js";
import { strings } from "./strings.js";

/** @import { Language } from "../../runtime/i18n.js" */
/** @import { Outcome } from "./types.js" */

/**
 * @param {string} letter
 * @param {Language} language
 */
export function pieceName(letter, language) {
  return translator(strings, language)(/** @type {keyof typeof strings} */ (letter));
}

/**
 * @param {Outcome} outcome
 * @param {Language} language
 */
export function chainLength({ chains }, language) {
  return translator(strings, language)(chains ? "chain" : "noChain", { count: chains });
}

/**
 * The score and the nuisance sent, or nothing if there is no chain.
 * @param {Outcome} outcome
 * @param {Language} language
 */
export function chainFigures({ chains, score, nuisance }, language) {
  const t = translator(strings, language);
  return chains ? [t("points", { count: score }), t("sends", { count: nuisance })] : [];
}

/**
 * The whole result, for a screen reader.
 * @param {Outcome} outcome
 * @param {Language} language
 */
export function spokenResult(outcome, language) {
  const parts = [chainLength(outcome, language), ...chainFigures(outcome, language)];
  if (outcome.allClear) parts.push(translator(strings, language)("allClear"));
  return parts.join(", ");
}
