// The work behind `tile()`, `tilings()`, `makeTiling()` and `cut()`. A widget does not load it.

import { checkSeed, checkType, checkWholeNumbers } from "../../runtime/arguments.js";
import { checkArgument } from "../../runtime/errors.js";
import { callInWorker, runJob } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";
import { logNote, readArgument } from "../../runtime/read.js";
import { nextTurn } from "../../runtime/task.js";
import { countTilings } from "./jobs.js";

/** @import { TileOptions } from "./api.js" */

/** The work that a count first spends on looking for a reason that there is no tiling. */
const LOOK_ALLOWANCE = 100_000;
const PACKING_SECONDS = 5;
/** A day. A timer cannot wait for ever. */
const MOST_SECONDS = 86_400;

/**
 * @param {string} input
 * @param {TileOptions & { count?: boolean, fit?: boolean, dates?: boolean }} options
 */
export async function answer(input, options) {
  const code = await codeFor(input, options);
  const { count, signal, onProgress } = options;
  const job = { signal, onProgress };
  if (options.dates) return { failingDates: await runJob("tiler", "CheckDates", code, job) };
  if (count) {
    if (await isRuledOut(code, signal)) return { tilings: "0", distinct: "0" };
    return countTilings(code, job);
  }
  const { asksToFit } = await loadModule("tiling");
  return asksToFit(code) ? pack(code, options) : runJob("tiler", "Tile", code, job);
}

/**
 * Looks briefly for a reason that there is no tiling, where counting might never end.
 * @param {string} code
 * @param {AbortSignal} [signal]
 */
async function isRuledOut(code, signal) {
  try {
    const { reason } = await runJob("tiler", "Tile", code, { signal, allowance: LOOK_ALLOWANCE });
    return Boolean(reason);
  } catch (error) {
    if (Object(error).code === "allowance-spent") return false;
    throw error;
  }
}

/** @type {typeof import("./api.js").makeTiling} */
export async function make(input, { level = "1-5", count, seed = 0, ...options } = {}) {
  checkWholeNumbers({ count });
  checkSeed(seed);
  const request = { code: await codeFor(input, options), level: String(level), count, seed };
  const { signal, onProgress } = options;
  return runJob("tiler", "MakePuzzles", request, { signal, onProgress });
}

/** @type {typeof import("./api.js").tilings} */
export async function* list(input, options = {}) {
  const { distinct = false, signal, onProgress } = options;
  const [code, { TilingList }] = await Promise.all([codeFor(input, options), loadModule("tiler")]);
  const source = new TilingList(code, distinct);
  try {
    for (let batch = source.batch(); batch; batch = source.batch()) {
      for (const tiling of batch) {
        signal?.throwIfAborted();
        yield { tiling };
      }
      onProgress?.(source.progress());
      await nextTurn();
      signal?.throwIfAborted();
    }
    onProgress?.(1);
  } finally {
    source.free();
  }
}

/** @type {typeof import("./api.js").cut} */
export async function cutFile(input, options = {}) {
  const { cell, kerf, clearance, solid, onProgress } = options;
  checkType("number", { cell, kerf, clearance });
  checkType("boolean", { solid });
  const signal = options.signal ?? new AbortController().signal;
  const code = await codeFor(input, options);
  const sizes = { cell, kerf, clearance, solid };
  const made = await callInWorker("tiler", "cut", [code, sizes, []], signal);
  made.notes.forEach(logNote);
  const job = { signal, onProgress };
  const failingDates = made.hasDoubtfulDates ? await runJob("tiler", "CheckDates", code, job) : [];
  onProgress?.(1);
  return { ...made.file, failingDates };
}

/**
 * @param {string} input
 * @param {TileOptions & { fit?: boolean, count?: boolean, dates?: boolean, distinct?: boolean }} options
 */
async function codeFor(input, options) {
  const { cells, pieces, flip, turn, gaps, useAll, fit } = options;
  const { seconds, onBest, count, dates, distinct } = options;
  checkType("string", { pieces, cells });
  checkType("boolean", { flip, turn, gaps, useAll, fit, count, dates, distinct });
  checkType("number", { seconds });
  checkType("function", { onBest });
  checkArgument("cells", cells, cells === undefined || [...cells].length === 1);
  const tiling = { pieces, flip, turn, gaps, useAll, fit, solves: true };
  return readArgument(input, { tool: "tiling", cells, tiling });
}

/**
 * Goes from one better packing to the next, until one is proved the best or the time is up.
 * @param {string} code
 * @param {TileOptions} options
 */
async function pack(code, { seconds = PACKING_SECONDS, onBest, signal, onProgress }) {
  checkArgument("seconds", seconds, seconds > 0);
  const stop = new AbortController();
  const end = () => stop.abort();
  const timer = setTimeout(end, 1000 * Math.min(seconds, MOST_SECONDS));
  signal?.addEventListener("abort", end);
  /** @type {import("../../wasm/types.js").Packed | undefined} */
  let best;
  try {
    // The first round is short, and there is no answer without it.
    best = await runJob("tiler", "Pack", code, { signal, onProgress });
    while (!best.answer.best) {
      onBest?.(best.answer);
      best = await runJob("tiler", "Pack", best.code, { signal: stop.signal, onProgress });
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (!best || !stop.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", end);
  }
  return best.answer;
}
