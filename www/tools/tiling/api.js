// The signatures and docs of the public functions. Their work is loaded when first needed.

import { loaded } from "../../runtime/errors.js";

const loadCompute = () => loaded(import("./compute.js"));

/**
 * @typedef {object} TileOptions
 * @property {string} [pieces] Comma-separated `NAME[:COUNT][=VALUE]`, such as `free5` or `T4:2=50`,
 *   or drawings one after another. Only a link, which has pieces of its own, can do without.
 * @property {string} [cells] The sign that marks the cells to fill, such as `.`, if it is not `#`.
 * @property {boolean} [flip] Whether pieces may be turned over. They may by default.
 * @property {boolean} [turn] Whether pieces may be turned at all. They may by default.
 * @property {boolean} [useAll] Whether every piece must be placed.
 * @property {number} [seconds] With `fit`, how long to look before giving the best so far.
 * @property {(best: FitAnswer) => void} [onBest] With `fit`, hears each better packing.
 * @property {boolean} [gaps] Whether every piece is to be placed, leaving the other cells open.
 * @property {AbortSignal} [signal] Cancels the work, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/** @typedef {{ failingDates: string[] }} FailingDates Each is written as `12-25`. */

/** @import { CutFile, CutOptions, FitAnswer, TileAnswer, TileCount } from "../../wasm/types.js" */

/**
 * Finds one tiling of a region, or with `count` says how many there are. With `fit` it packs the
 * most value, and a piece with none is worth its area.
 * With `dates` it lists those on which a calendar has no tiling.
 * @template {boolean} [Counts=false]
 * @template {boolean} [Fits=false]
 * @template {boolean} [Dates=false]
 * @param {string} input A region as text, or a tiling link.
 * @param {TileOptions & { count?: Counts, fit?: Fits, dates?: Dates }} [options]
 * @returns {Promise<Dates extends true ? FailingDates : Counts extends true ? TileCount : Fits extends true ? FitAnswer : TileAnswer>}
 */
export async function tile(input, options = {}) {
  const { answer } = await loadCompute();
  return /** @type {Promise<any>} */ (answer(input, options));
}

/**
 * @typedef {object} MakeTilingOptions
 * @property {number | string} [level] From 1 to 5, or a range such as "1-5", which is the default.
 * @property {number} [count] How many in all, up to 100. By default there is one of each level.
 * @property {number} [seed] A whole number from 0. The same seed gives the same puzzles.
 */

/**
 * Puzzles with one answer each, as the lines of `popomino make tiling --json`.
 * @param {string} input A region as text, or a tiling link.
 * @param {Omit<TileOptions, "seconds" | "onBest"> & MakeTilingOptions} [options]
 * @returns {Promise<import("../../wasm/types.js").TilingPuzzle[]>}
 */
export async function makeTiling(input, options = {}) {
  const { make } = await loadCompute();
  return make(input, options);
}

/**
 * Every tiling of a region, found as they are asked for. With `distinct`, one stands for all that
 * a turn or mirror of the region makes of it. The order may change between releases.
 * @param {string} input A region as text, or a tiling link.
 * @param {TileOptions & { distinct?: boolean }} [options]
 * @returns {AsyncGenerator<{ tiling: import("../../wasm/types.js").Tiling }, void, undefined>}
 */
export async function* tilings(input, options = {}) {
  const { list } = await loadCompute();
  yield* list(input, options);
}

/**
 * A tiling's tray and pieces as an SVG in millimetres, for a laser cutter or a slicer.
 * @param {string} input A region as text, or a tiling link.
 * @param {Omit<TileOptions, "seconds" | "onBest"> & CutOptions} [options]
 * @returns {Promise<CutFile & FailingDates>}
 */
export async function cut(input, options = {}) {
  const { cutFile } = await loadCompute();
  return cutFile(input, options);
}
