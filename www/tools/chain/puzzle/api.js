// Every widget downloads this file, so it holds the signature and docs, and `import()`s the rest.

import { loaded } from "../../../runtime/errors.js";

/**
 * @typedef {object} SolveOptions
 * @property {AbortSignal} [signal] Cancels the search, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * @typedef {object} Solutions
 * @property {number} solutions How many there are.
 * @property {string[]} moves The first 100,000, each such as "3N .. 21".
 */

/**
 * Every solution of a chain puzzle, as `popomino solve --json` gives them. Rejects with
 * `puzzle-no-goal`, `puzzle-too-many-pairs`, `bad-argument` or the code of a link's fault.
 * @param {string} input A puzzle's link: ours, a bare CODE or another site's.
 * @param {SolveOptions} [options]
 * @returns {Promise<Solutions>}
 */
export async function solve(input, options = {}) {
  const { solveInput } = await loaded(import("./solver.js"));
  return solveInput(input, options);
}
