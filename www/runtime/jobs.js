// Long work, off the main thread where the page allows it.

import { WORKER_COUNT, runInPool } from "./workers.js";

export { WORKER_COUNT };

/** @import { ModuleName, Modules } from "./modules.js" */

/**
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal] Cancels the work, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/** @typedef {JobOptions & { allowance?: number }} OwnOptions Each part gets the allowance. */

/**
 * @template Job
 * @typedef {Job extends new (request: infer Request) => unknown ? Request : never} RequestOf
 */

/**
 * @template Job
 * @typedef {Job extends new (request: any) => { finish(): infer Output } ? Output : never} OutputOf
 */

/**
 * Runs the parts of a job, starting them in order, and gives their outputs in that order.
 * @template {ModuleName} Module
 * @template {keyof Modules[Module] & string} Name
 * @param {Module} module
 * @param {Name} name The job's class, as `export_job!` in crates/wasm writes it.
 * @param {RequestOf<Modules[Module][Name]>[]} requests One for each part.
 * @param {OwnOptions & { onPart?: (output: OutputOf<Modules[Module][Name]>, index: number) => void,
 *   weights?: number[] }} [options] `onPart` hears each output as it comes. `weights` says how large
 *   each part is, for progress.
 * @returns {Promise<OutputOf<Modules[Module][Name]>[]>}
 */
export async function runParts(module, name, requests, options = {}) {
  const { signal, onProgress, onPart, weights, allowance } = options;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);

  const report = progressOver(weights ?? requests.map(() => 1), onProgress);
  /** @type {any[]} */
  const outputs = Array.from(requests, () => undefined);
  const waiting = requests.entries();
  const work = async () => {
    for (const [index, request] of waiting) {
      const task = { kind: /** @type {const} */ ("job"), module, name, request, allowance };
      outputs[index] = await runInPool(task, stop.signal, (share) => report(index, share));
      stop.signal.throwIfAborted();
      report(index, 1);
      onPart?.(outputs[index], index);
    }
  };
  try {
    await Promise.all(Array.from({ length: WORKER_COUNT }, work));
    return outputs;
  } finally {
    // When one part fails, the others are of no use.
    stop.abort();
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * Runs a job of one part.
 * @template {ModuleName} Module
 * @template {keyof Modules[Module] & string} Name
 * @param {Module} module
 * @param {Name} name
 * @param {RequestOf<Modules[Module][Name]>} request
 * @param {OwnOptions} [options]
 */
export async function runJob(module, name, request, options) {
  const [output] = await runParts(module, name, [request], options);
  return output;
}

/**
 * Calls a function that is too slow for a frame, but too quick to need slices.
 * @template {ModuleName} Module
 * @template {keyof Modules[Module] & string} Name
 * @param {Module} module
 * @param {Name} name
 * @param {Parameters<Extract<Modules[Module][Name], (...values: any) => unknown>>} request Its arguments.
 * @param {AbortSignal} signal
 * @returns {Promise<Modules[Module][Name] extends (...values: any) => infer Output ? Output : never>}
 */
export function callInWorker(module, name, request, signal) {
  return /** @type {Promise<any>} */ (
    runInPool({ kind: "call", module, name, request }, signal, () => {})
  );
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
