// Numbers in a small space.

import { formatNumber } from "../../runtime/i18n.js";

/** A larger total would crowd the row, and the headline has it. */
export const LARGEST_TOTAL_SHOWN = 1_000_000_000n;

/**
 * Of a long number, the last digits, which tell it from its neighbours.
 * @param {bigint} number
 */
export function shortNumber(number) {
  const text = formatNumber(number);
  return number < LARGEST_TOTAL_SHOWN ? text : `…${text.slice(-"000,000".length)}`;
}
