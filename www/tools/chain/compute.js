// The work behind the tool's public functions.

import { checkSeed, checkType, checkWholeNumbers } from "../../runtime/arguments.js";
import { checkArgument } from "../../runtime/errors.js";
import { runJob } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";
import { readArgument } from "../../runtime/read.js";
import { findSolutions } from "./solver.js";

/** @type {typeof import("./api.js").simulate} */
export async function simulate(input, { rules, size, hidden, pop, signal, onProgress } = {}) {
  checkArgument("rules", rules, [undefined, "tsu", "classic", "fever"].includes(rules));
  checkArgument("size", size, size === undefined || /^\d{1,4}x\d{1,4}$/.test(size));
  checkArgument("hidden", hidden, /^\d{1,4}$/.test(String(hidden ?? 0)));
  checkArgument("pop", pop, /^\d{1,4}$/.test(String(pop ?? 0)));
  const sides = /** @type {[number, number] | undefined} */ (
    size && String(size).split("x").map(Number)
  );
  const board = { visible: sides, hidden: numberOf(hidden) };

  const [module, code] = await Promise.all([
    loadModule("formats"),
    readArgument(input, { tool: "chain", size: board }, "formats"),
  ]);
  signal?.throwIfAborted();
  const report = module.simulate(code, { rules, size: board, pop: numberOf(pop) });
  onProgress?.(1);
  return report;
}

/** Digits in a string will do. @param {number | undefined} option */
function numberOf(option) {
  return option === undefined || option === null ? undefined : Number(option);
}

/** @type {typeof import("./api.js").solve} */
export async function solve(input, options = {}) {
  return findSolutions(await codeOfGame(input), "all", options);
}

/** A bare grid is no game, so a bad key above it is refused. @param {string} input */
export function codeOfGame(input) {
  return readArgument(input, { tool: "chain", entrance: "source" });
}

/** @type {typeof import("./api.js").compose} */
export async function compose(
  shapes,
  { anyOrder = false, flip = true, seed = 0, signal, onProgress } = {},
) {
  const isList = Array.isArray(shapes) && shapes.every((name) => typeof name === "string");
  checkArgument("shapes", shapes, isList);
  checkType("boolean", { anyOrder, flip });
  checkSeed(seed);
  const request = { shapes, anyOrder, flip, seed };
  return (await runJob("search", "Compose", request, { signal, onProgress })).text;
}

/** @type {typeof import("./api.js").deal} */
export async function deal(pattern, { colors = 4, start, seed, signal, onProgress } = {}) {
  checkWholeNumbers({ pattern, colors });
  checkType("string", { start });
  checkSeed(seed ?? 0);
  // These pick a pattern, so they cannot go with one.
  checkArgument("start", start, pattern === undefined || start === undefined);
  checkArgument("seed", seed, pattern === undefined || seed === undefined);
  const module = await loadModule("practice");
  signal?.throwIfAborted();
  const dealt = module.deal({ pattern, colors, start, seed: seed ?? 0 });
  onProgress?.(1);
  return dealt;
}

/** @type {typeof import("./api.js").makeChain} */
export async function makeChain({ theme, level = "1-5", count, seed = 0, signal, onProgress }) {
  checkWholeNumbers({ count });
  checkSeed(seed);
  const request = { theme: String(theme), level: String(level), count, seed };
  return runJob("practice", "MakePuzzles", request, { signal, onProgress });
}
