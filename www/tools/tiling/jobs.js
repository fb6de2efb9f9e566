// The searches and the count, each in the smallest module that will do.

import { WORKER_COUNT, runJob, runParts } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/** @import { OwnOptions } from "../../runtime/jobs.js" */

/**
 * The module that the tool has already finds most first tilings. The other is loaded for the rest,
 * and to look for a better reason than that every way was tried.
 * @param {import("../../wasm/types.js").TilingsRequest} request
 * @param {OwnOptions} options
 */
export async function findTilings(request, options) {
  if (options.allowance) {
    const found = await runJob("tiling", "FindTilings", request, options);
    const hasReason = found.obstacle && found.obstacle.code !== "tiling-exhausted";
    if (found.codes.length > 0 || hasReason) return found;
  }
  return runJob("tiler", "FindTilings", request, options);
}

/**
 * @param {string} code With the pieces that are to stay where they are.
 * @param {OwnOptions} options
 */
export async function canComplete(code, options) {
  const briefly = await runJob("tiling", "CanComplete", code, options);
  return briefly ?? runJob("tiler", "CanComplete", code, options);
}

/**
 * @param {string} code
 * @param {OwnOptions} options
 */
export async function countTilings(code, options) {
  // Work within an allowance makes do with the module that the tool has already. In one part, it
  // goes equally far however many cores there are.
  const module = options.allowance ? "tiling" : "tiler";
  const parts = options.allowance ? 1 : WORKER_COUNT;
  const requests = Array.from({ length: parts }, (_, index) => ({
    code,
    part: { index, of: parts },
  }));
  const tallies = await runParts(module, "CountTilings", requests, options);
  return (await loadModule("tiling")).mergeCounts(tallies);
}
