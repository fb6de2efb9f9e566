// What the Chains tool says of a document.

import { translator } from "../lib/i18n.js";
import { strings } from "./strings.js";

/** @import { Language } from "../lib/i18n.js" */
/** @import { Summary } from "./types.js" */

/**
 * @param {string} letter
 * @param {Language} language
 */
export function pieceName(letter, language) {
  return translator(strings, language)(/** @type {keyof typeof strings} */ (letter));
}

/**
 * @param {Summary} summary
 * @param {Language} language
 */
export function chainLength({ steps }, language) {
  return translator(strings, language)(steps.length ? "chain" : "noChain", { count: steps.length });
}

/**
 * The score and the nuisance sent, or nothing if there is no chain.
 * @param {Summary} summary
 * @param {Language} language
 */
export function chainFigures({ steps, score, nuisance }, language) {
  const t = translator(strings, language);
  return steps.length ? [t("points", { count: score }), t("sends", { count: nuisance })] : [];
}

/**
 * The whole result, for a screen reader.
 * @param {Summary} summary
 * @param {Language} language
 */
export function spokenResult(summary, language) {
  const allClear = summary.allClear ? [translator(strings, language)("allClear")] : [];
  return [chainLength(summary, language), ...chainFigures(summary, language), ...allClear].join(
    ", ",
  );
}
