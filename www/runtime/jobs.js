// Long work, off the main thread where the page allows it.

import { WORKER_COUNT, runInPool } from "./workers.js";

export { WORKER_COUNT };

/**
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal] Cancels the work, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * @typedef {object} PartOptions
 * @property {(output: any, index: number) => void} [onPart] Hears each output as it comes.
 * @property {number[]} [weights] How large each part is, for progress. Equal by default.
 * @property {number} [atOnce] The most parts to run together, where memory matters.
 */

/**
 * Runs the parts of a job, starting them in order, and gives their outputs in that order.
 * @param {keyof import("./wasm.js").Full} name The job's class.
 * @param {unknown[][]} parts The constructor's arguments for each part.
 * @param {JobOptions & PartOptions} [options]
 * @returns {Promise<any[]>}
 */
export async function runParts(name, parts, options = {}) {
  const { signal, onProgress, onPart, weights, atOnce = WORKER_COUNT } = options;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);

  const report = progressOver(weights ?? parts.map(() => 1), onProgress);
  const outputs = Array.from(parts, () => /** @type {unknown} */ (undefined));
  const waiting = parts.entries();
  const work = async () => {
    for (const [index, args] of waiting) {
      const task = { kind: /** @type {const} */ ("job"), name, args };
      outputs[index] = await runInPool(task, stop.signal, (share) => report(index, share));
      stop.signal.throwIfAborted();
      report(index, 1);
      onPart?.(outputs[index], index);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.min(atOnce, WORKER_COUNT) }, work));
    return outputs;
  } finally {
    // When one part fails, the others are of no use.
    stop.abort();
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * Calls a function of the full module that is too slow for a frame, but too quick to need slices.
 * @param {keyof import("./wasm.js").Full} name
 * @param {unknown[]} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function callInWorker(name, args, signal = new AbortController().signal) {
  return runInPool({ kind: "call", name, args }, signal, () => {});
}

/**
 * @param {number[]} weights
 * @param {JobOptions["onProgress"]} onProgress
 * @returns {(index: number, share: number) => void}
 */
function progressOver(weights, onProgress) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = weights.map(() => 0);
  let done = 0;
  return (index, share) => {
    done += (share - shares[index]) * weights[index];
    shares[index] = share;
    onProgress?.(Math.min(1, done / total));
  };
}
