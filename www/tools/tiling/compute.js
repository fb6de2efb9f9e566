// The jobs behind the tool and `tile()`.

import { checkArgument } from "../../runtime/errors.js";
import { readInput } from "../../runtime/input.js";
import { WORKER_COUNT, runJob, runParts } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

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
 * @param {string} code
 * @param {import("../../runtime/jobs.js").JobOptions} options
 */
export async function countTilings(code, options) {
  const requests = Array.from({ length: WORKER_COUNT }, (_, index) => ({
    code,
    part: { index, of: WORKER_COUNT },
  }));
  const tallies = await runParts("tiler", "CountTilings", requests, options);
  return (await loadModule("tiling")).mergeCounts(tallies);
}
