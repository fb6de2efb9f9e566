// Runs the solver over the workers.

import { checkArgument } from "../../../runtime/errors.js";
import { readInput } from "../../../runtime/input.js";
import { WORKER_COUNT, runParts } from "../../../runtime/jobs.js";
import { loadFull, loadSmall } from "../../../runtime/wasm.js";

/** @import { SolveOptions, Solutions } from "./api.js" */

/**
 * @param {string} code
 * @param {"all" | "hint" | number} wanted A number stops the search at that many. A hint is one
 *   way on from the moves made.
 * @param {SolveOptions} options
 * @returns {Promise<Solutions>}
 */
export async function findSolutions(code, wanted, { signal, onProgress }) {
  const full = await loadFull();
  const count = Math.min(WORKER_COUNT, full.SolveJob.maxParts());
  const parts = Array.from({ length: count }, (_, index) => [code, String(wanted), index, count]);
  const found = await runParts("SolveJob", parts, { signal, onProgress });
  return full.mergeSolutions(found, String(wanted));
}

/**
 * @param {string} input
 * @param {SolveOptions} options
 */
export async function solveInput(input, options) {
  checkArgument("input", input, typeof input === "string");
  const { code, text = "" } = await readInput(input);
  return findSolutions(code ?? (await loadSmall()).readBoard(text), "all", options);
}
