// Numbers in a small space, and in fields.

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

/**
 * Leaves a field alone while it is being typed in.
 * @param {HTMLInputElement} input
 * @param {number | string} value
 */
export function showNumber(input, value) {
  if (input.matches(":focus") && input.dataset.shown === String(value)) return;
  input.value = input.dataset.shown = String(value);
}
