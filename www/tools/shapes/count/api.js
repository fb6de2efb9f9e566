// The signature and docs of a public function. Its work is loaded when first needed.

import { loaded } from "../../../runtime/errors.js";

/**
 * @typedef {object} CountOptions
 * @property {"one-sided" | "free" | "fixed"} [kind] When two shapes are the same. One-sided by
 *   default: turning a shape does not make a new one, but flipping it over can.
 * @property {AbortSignal} [signal] Cancels the count, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * Computes how many polyominoes have `n` cells. Rejects with the code `count-size`, `shapes-kind`
 * or `bad-argument` if it cannot take an argument.
 * @param {number} n From 1 to 34.
 * @param {CountOptions} [options]
 * @returns {Promise<bigint>}
 */
export async function count(n, options = {}) {
  const { countOne } = await loaded(import("./compute.js"));
  return countOne(n, options);
}
