// Runs counts in workers.

import { checkArgument } from "../../../runtime/errors.js";
import { runParts } from "../../../runtime/jobs.js";
import { loadModule } from "../../../runtime/modules.js";

/** @import { JobOptions } from "../../../runtime/jobs.js" */

/** @import { Kind } from "../../../wasm/types.js" */

/**
 * Every kind's count for each size up to `largest`.
 * @typedef {object} Counts
 * @property {number} largest
 * @property {Record<Kind, bigint[]>} byKind Each list starts at one cell.
 * @property {string} csv
 */

/** Sizes up to this one take no time to speak of, so they come all at once. */
const INSTANT = 18;
/** Two more cells take three to four times as long, so the earlier rounds add under a half. */
const CELLS_PER_ROUND = 2;

/** @type {typeof import("./api.js").count} */
export async function countOne(n, { kind = "one-sided", signal, onProgress } = {}) {
  checkArgument("n", n, typeof n === "number");
  const table = await countTable(n, String(kind), { signal, onProgress });
  const answer = table.answer();
  table.free();
  return answer;
}

/**
 * Counts every kind beyond size `known` and up to `target`. One count would give all the sizes,
 * but only at its end, so they are counted in rounds of growing size.
 * @param {number} known
 * @param {number} target
 * @param {AbortSignal} signal
 * @param {(share: number, n: number) => void} onProgress The share of all the rounds' work.
 * @returns {AsyncGenerator<Counts>}
 */
export async function* countInRounds(known, target, signal, onProgress) {
  const { countCosts } = await loadModule("survey");
  const rounds = [target];
  while (rounds[0] - CELLS_PER_ROUND > Math.max(known, INSTANT)) {
    rounds.unshift(rounds[0] - CELLS_PER_ROUND);
  }
  const costs = rounds.map((n) => sum([...countCosts(n, "free")]));
  for (const [round, n] of rounds.entries()) {
    const before = sum(costs.slice(0, round));
    /** @param {number} share */
    const report = (share) => onProgress((before + share * costs[round]) / sum(costs), n);
    signal.throwIfAborted();
    report(0);
    // Counting free shapes counts the other kinds on the way.
    yield toCounts(await countTable(n, "free", { signal, onProgress: report }), n);
  }
}

/**
 * @param {number} n
 * @param {string} kind
 * @param {JobOptions} options
 */
async function countTable(n, kind, options) {
  const { CountTable, countCosts } = await loadModule("survey");
  const weights = [...countCosts(n, kind)];
  const parts = weights.map((_, index) => ({ n, kind, index }));
  const tallies = await runParts("survey", "CountPart", parts, { ...options, weights });
  return new CountTable(n, kind, BigUint64Array.from(tallies.flatMap((tally) => [...tally])));
}

/**
 * Frees `table`.
 * @param {Awaited<ReturnType<typeof countTable>>} table
 * @param {number} largest
 * @returns {Counts}
 */
function toCounts(table, largest) {
  /** @param {Kind} kind */
  const column = (kind) => [...table.column(kind)];
  const byKind = { "one-sided": column("one-sided"), free: column("free"), fixed: column("fixed") };
  const counts = { largest, byKind, csv: table.csv() };
  table.free();
  return counts;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
