// Runs one export of a module, in a worker or on the main thread.

import { toError } from "./errors.js";
import { loadModule } from "./modules.js";

/**
 * @typedef {object} Task
 * @property {"job" | "call"} kind Whether `name` is a job's class or a plain function.
 * @property {import("./modules.js").ModuleName} module
 * @property {string} name
 * @property {unknown} request For a function, the list of its arguments.
 * @property {number} [allowance] The most that a job may spend, in the units of its budget. It then
 *   fails with `allowance-spent`.
 */

/**
 * @typedef {object} Job
 * @property {(budget: number) => boolean} step
 * @property {() => number} progress
 * @property {() => unknown} finish
 * @property {() => void} free
 */

/** Short enough to leave most of a frame to the page, when there is no worker. */
const SLICE_MILLISECONDS = 8;
const FIRST_BUDGET = 1000;
const LARGEST_BUDGET = 1_000_000;
/** An allowance is spent in steps that the clock has no say in, so that it always ends alike. */
const EVEN_BUDGET = 2500;

/**
 * @param {Task} task
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<unknown>}
 */
export async function runTask({ kind, module, name, request, allowance }, signal, onProgress) {
  const exported = Reflect.get(await loadModule(module), name);
  // A task that is already outdated is cancelled before it costs anything.
  await nextTurn();
  signal.throwIfAborted();
  if (kind === "call") return exported(.../** @type {unknown[]} */ (request));

  /** @type {Job} */
  const job = new exported(request);
  let budget = allowance ? EVEN_BUDGET : FIRST_BUDGET;
  let left = allowance ?? Infinity;
  for (let start = performance.now(); !job.step(budget); start = performance.now()) {
    left -= budget;
    if (!allowance) budget = rescaled(budget, performance.now() - start);
    onProgress(job.progress());
    await nextTurn();
    if (signal.aborted || left <= 0) {
      job.free();
      signal.throwIfAborted();
      throw toError({ code: "allowance-spent", message: "The job has used up its allowance." });
    }
  }
  return job.finish();
}

/**
 * A budget is only nominally microseconds, so it is steered by the clock.
 * @param {number} budget
 * @param {number} elapsed
 */
function rescaled(budget, elapsed) {
  const factor = Math.min(2, SLICE_MILLISECONDS / elapsed);
  return Math.min(LARGEST_BUDGET, Math.ceil(budget * factor));
}

/** Lets events and messages in. A timer would do, but waits 4 ms, or a second in a hidden tab. */
export function nextTurn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
