// The work behind the tool's searches and its public functions.

import { checkArgument } from "../../runtime/errors.js";
import { readInput } from "../../runtime/input.js";
import { WORKER_COUNT, runJob, runParts } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/** @import { JobOptions } from "../../runtime/jobs.js" */

/** @type {typeof import("./api.js").simulate} */
export async function simulate(input, { rules, size, hidden, pop, signal, onProgress } = {}) {
  checkArgument("input", input, typeof input === "string");
  checkArgument("rules", rules, [undefined, "tsu", "classic", "fever"].includes(rules));
  checkArgument("size", size, size === undefined || /^\d{1,4}x\d{1,4}$/.test(size));
  checkArgument("hidden", hidden, /^\d{1,4}$/.test(String(hidden ?? 0)));
  checkArgument("pop", pop, /^\d{1,4}$/.test(String(pop ?? 0)));
  const sides = /** @type {[number, number] | undefined} */ (
    size && String(size).split("x").map(Number)
  );
  const flags = { rules, size: sides, hidden: numberOf(hidden), pop: numberOf(pop) };

  const [formats, { code, text = "" }] = await Promise.all([
    loadModule("formats"),
    readInput(input),
  ]);
  signal?.throwIfAborted();
  const report = formats.simulate(code ?? text, code !== undefined, flags);
  onProgress?.(1);
  return report;
}

/** Digits in a string will do. @param {number | undefined} option */
function numberOf(option) {
  return option === undefined || option === null ? undefined : Number(option);
}

/** @type {typeof import("./api.js").solve} */
export async function solve(input, options = {}) {
  return findSolutions(await codeOf(input), "all", options);
}

/** @param {string} input A public function's: any link, a board, or source text. */
export async function codeOf(input) {
  checkArgument("input", input, typeof input === "string");
  const { code, text = "" } = await readInput(input);
  return code ?? (await loadModule("formats")).readBoard(text, false);
}

/**
 * @param {string} code
 * @param {import("../../wasm/types.js").Wanted} wanted
 * @param {JobOptions} options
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

/** @type {typeof import("./api.js").compose} */
export async function compose(
  shapes,
  { anyOrder = false, flip = true, seed = 0, signal, onProgress } = {},
) {
  const isList = Array.isArray(shapes) && shapes.every((name) => typeof name === "string");
  checkArgument("shapes", shapes, isList);
  checkArgument("anyOrder", anyOrder, typeof anyOrder === "boolean");
  checkArgument("flip", flip, typeof flip === "boolean");
  checkArgument("seed", seed, Number.isSafeInteger(seed) && seed >= 0);
  const request = { shapes, anyOrder, flip, seed };
  return (await runJob("search", "Compose", request, { signal, onProgress })).text;
}
