// The jobs behind the tool and `tile()`.

import { checkArgument } from "../../runtime/errors.js";
import { readInput } from "../../runtime/input.js";
import { WORKER_COUNT, runParts } from "../../runtime/jobs.js";
import { loadFull } from "../../runtime/wasm.js";

/** @import { JobOptions } from "../../runtime/jobs.js" */
/** @import { TileCount, TileOptions } from "./api.js" */

/**
 * @typedef {object} Batch
 * @property {string[]} codes Each holds one tiling.
 * @property {boolean} exhausted Whether none comes after these.
 * @property {import("../../runtime/errors.js").Message} [obstacle] Why there is none at all.
 */

const OPTION_TYPES = { pieces: "string", flip: "boolean", gaps: "boolean", count: "boolean" };

/**
 * @param {string} input
 * @param {TileOptions & { count?: boolean }} options
 */
export async function answer(input, options) {
  checkArgument("input", input, typeof input === "string");
  for (const [name, type] of Object.entries(OPTION_TYPES)) {
    const value = Reflect.get(options, name);
    checkArgument(name, value, value === undefined || typeof value === type);
  }
  const { pieces, flip, gaps, count, signal, onProgress } = options;
  const [full, { code, text }] = await Promise.all([loadFull(), readInput(input)]);
  const request = full.tilingRequest(code, text, pieces, flip, gaps);
  if (count) return countTilings(request, { signal, onProgress });
  const [found] = await runParts("TilingAnswer", [[request]], { signal, onProgress });
  return found;
}

/**
 * @param {string} code
 * @param {JobOptions} options
 * @returns {Promise<TileCount>}
 */
export async function countTilings(code, options) {
  const parts = Array.from({ length: WORKER_COUNT }, (_, part) => [code, part, WORKER_COUNT]);
  const tallies = await runParts("TilingCounter", parts, options);
  return (await loadFull()).mergeTilingCounts(tallies);
}

/**
 * @param {string} code
 * @param {number} first
 * @param {number} most
 * @param {JobOptions} options
 * @returns {Promise<Batch>}
 */
export async function findTilings(code, first, most, options) {
  const [batch] = await runParts("TilingSearch", [[code, first, most]], options);
  return batch;
}

/**
 * Whether the placed pieces are part of some tiling.
 * @param {string} code
 * @param {JobOptions} options
 * @returns {Promise<boolean>}
 */
export async function canComplete(code, options) {
  const [verdict] = await runParts("TilingHint", [[code]], options);
  return verdict;
}
