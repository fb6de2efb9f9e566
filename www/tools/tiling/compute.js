// The jobs behind the tool and `tile()`.

import { checkArgument } from "../../runtime/errors.js";
import { readInput } from "../../runtime/input.js";
import { WORKER_COUNT, runJob, runParts } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/** @import { OwnOptions } from "../../runtime/jobs.js" */
/** @import { TileOptions } from "./api.js" */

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
  const [{ requestCode }, { code, text }] = await Promise.all([
    loadModule("tiling"),
    readInput(input),
  ]);
  const request = requestCode(code, text, pieces, flip, gaps);
  const job = { signal, onProgress };
  return count ? countTilings(request, job) : runJob("tiler", "Tile", request, job);
}

/**
 * Work within an allowance makes do with the module that the tool has already.
 * @param {OwnOptions} options
 */
export function moduleFor({ allowance }) {
  return allowance ? "tiling" : "tiler";
}

/**
 * @param {string} code
 * @param {OwnOptions} options
 */
export async function countTilings(code, options) {
  // In one part, an allowance goes equally far however many cores there are.
  const parts = options.allowance ? 1 : WORKER_COUNT;
  const requests = Array.from({ length: parts }, (_, index) => ({
    code,
    part: { index, of: parts },
  }));
  const tallies = await runParts(moduleFor(options), "CountTilings", requests, options);
  return (await loadModule("tiling")).mergeCounts(tallies);
}
