// Every widget downloads this file, so it holds the signature and docs, and `import()`s the rest.

import { loaded } from "../../../runtime/errors.js";

/**
 * @typedef {object} ComposeOptions
 * @property {boolean} [anyOrder] Whether the shapes may pop in any order.
 * @property {boolean} [flip] Whether shapes may be mirrored, as they may by default.
 * @property {number} [seed] A whole number from 0. The same seed gives the same board.
 * @property {AbortSignal} [signal] Cancels the search, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * A standard board whose chain pops `shapes`, one a step, as the text that `popomino compose`
 * prints. Rejects with `bad-argument` or a code that starts with `compose-`.
 * @param {string[]} shapes Names such as "T4", or rows such as "011_110".
 * @param {ComposeOptions} [options]
 * @returns {Promise<string>}
 */
export async function compose(shapes, options = {}) {
  const { composeChain } = await loaded(import("./composer.js"));
  return (await composeChain(shapes, options)).text;
}
