// The signatures and docs of the public functions. Their work is loaded when first needed.

import { loaded } from "../../runtime/errors.js";

const loadCompute = () => loaded(import("./compute.js"));

/**
 * @typedef {object} SimulateOptions
 * @property {"tsu" | "classic" | "fever"} [rules] Whose scoring to use.
 * @property {string} [size] Columns and visible rows, such as "6x12".
 * @property {number} [hidden] Hidden rows.
 * @property {number} [pop] The size at which a group pops.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress]
 */

/**
 * What a board does, as `popomino chain --json` gives it.
 * @param {string} input A board as text, or a link.
 * @param {SimulateOptions} [options]
 * @returns {Promise<import("../../wasm/types.js").Report>}
 */
export async function simulate(input, options = {}) {
  return (await loadCompute()).simulate(input, options);
}

/**
 * @typedef {object} SolveOptions
 * @property {AbortSignal} [signal] Cancels the search, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * Every solution of a chain puzzle, as `popomino solve --json` gives them. Rejects with
 * `puzzle-no-goal`, `puzzle-too-many-pairs`, `bad-argument` or the code of a link's fault.
 * @param {string} input A puzzle's link: ours, a bare CODE or another site's.
 * @param {SolveOptions} [options]
 * @returns {Promise<import("../../wasm/types.js").Solutions>}
 */
export async function solve(input, options = {}) {
  return (await loadCompute()).solve(input, options);
}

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
  return (await loadCompute()).compose(shapes, options);
}

/**
 * @typedef {object} CoachOptions
 * @property {"gtr" | "stairs" | "sandwich"} [form] What to build on, as people do.
 * @property {number} [target] The length of the chain to build and fire.
 * @property {boolean} [review] Whether to go through the moves made, and not suggest the next.
 * @property {AbortSignal} [signal] Cancels the search, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * The moves for the first unplaced pair, best first, or a review of the game, as
 * `popomino coach --json` gives them. Rejects with `bad-argument`, the code of a link's fault or a
 * code that starts with `coach-`.
 * @template {CoachOptions} [Options={}]
 * @param {string} input A game's link: ours, a bare CODE or another site's.
 * @param {Options} [options]
 * @returns {Promise<Options extends { review: true } ? import("../../wasm/types.js").Review
 *   : import("../../wasm/types.js").Advice>}
 */
export async function coach(input, options) {
  const compute = await loaded(import("./coach/compute.js"));
  return /** @type {any} */ (compute.coach(input, options ?? {}));
}

/**
 * @typedef {object} DealOptions
 * @property {number} [colors] From 3 to 5, and 4 by default.
 * @property {string} [start] The form of the first two pairs, such as "AABB" or "ABAC".
 * @property {number} [seed] A whole number from 0, which picks the pattern.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress]
 */

/**
 * A queue of Puyo Puyo eSports, as `popomino deal --json` gives it. Rejects with `bad-argument`.
 * @param {number} [pattern] From 1 to 65,536. Without it, `start` and `seed` pick one.
 * @param {DealOptions} [options]
 * @returns {Promise<import("../../wasm/types.js").Deal>}
 */
export async function deal(pattern, options = {}) {
  return (await loadCompute()).deal(pattern, options);
}

/**
 * @typedef {object} MakeChainOptions
 * @property {import("../../wasm/types.js").PuzzleTheme} theme
 * @property {number | string} [level] From 1 to 5, or a range such as "1-5", which is the default.
 * @property {number} [count] How many in all, up to 100. By default there is one of each level.
 * @property {number} [seed] A whole number from 0. The same seed gives the same puzzles.
 * @property {AbortSignal} [signal] Cancels the search, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * New chain puzzles, as the lines of `popomino make chain --json`. Rejects with `bad-argument`.
 * @param {MakeChainOptions} options
 * @returns {Promise<import("../../wasm/types.js").ChainPuzzle[]>}
 */
export async function makeChain(options) {
  return (await loadCompute()).makeChain(options ?? {});
}

/**
 * The boards in a screenshot, as `popomino scan --json` gives them. Rejects with `bad-argument` or
 * a code that starts with `picture-`.
 * @param {Blob | ImageData} picture
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [options]
 * @returns {Promise<{ boards: import("../../wasm/types.js").ScannedBoard[] }>}
 */
export async function scan(picture, options = {}) {
  return (await loaded(import("./scan.js"))).scan(picture, options);
}
