// The search for a puzzle's solutions, spread over workers.

import { WORKER_COUNT, runParts } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/**
 * @param {string} code
 * @param {import("../../wasm/types.js").Wanted} wanted
 * @param {import("../../runtime/jobs.js").JobOptions} options
 */
export async function findSolutions(code, wanted, { signal, onProgress }) {
  const requests = Array.from({ length: WORKER_COUNT }, (_, index) => ({
    code,
    wanted,
    part: { index, of: WORKER_COUNT },
  }));
  const [found, { mergeSolutions }] = await Promise.all([
    runParts("search", "Solve", requests, { signal, onProgress }),
    loadModule("search"),
  ]);
  return mergeSolutions(found, wanted);
}
