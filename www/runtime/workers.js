// The pool of workers that all widgets on a page share.

import { failure, toError } from "./errors.js";
import { runTask } from "./task.js";

/** @import { Task } from "./task.js" */

/**
 * @typedef {object} Pending
 * @property {(output: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(share: number) => void} onProgress
 */

/** WebAssembly never gives memory back, so an idle worker is ended. */
const IDLE_MILLISECONDS = 5000;
const MOST_WORKERS = 8;

export const WORKER_COUNT = Math.min(MOST_WORKERS, globalThis.navigator?.hardwareConcurrency ?? 1);

/** One place in the pool. Its worker is started when needed, and again after it has died. */
class Lane {
  /** The tasks that have been given to this lane and have not ended. */
  load = 0;
  /** @type {Promise<Worker | undefined> | undefined} */
  #worker;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #nextId = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;

  /** @type {typeof runTask} */
  async run(task, signal, onProgress) {
    this.load += 1;
    clearTimeout(this.#idleTimer);
    try {
      const worker = await (this.#worker ??= this.#start());
      signal.throwIfAborted();
      if (worker) return await this.#send(worker, task, signal, onProgress);
      return await runTask(task, signal, onProgress).catch(explainTrap);
    } finally {
      this.load -= 1;
      if (this.load === 0 && globalThis.Worker) {
        this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MILLISECONDS);
      }
    }
  }

  async #start() {
    const worker = await startWorker();
    worker?.addEventListener("message", (event) => this.#receive(event.data));
    worker?.addEventListener("error", () => this.#stop());
    return worker;
  }

  /** @param {unknown} [reason] For the tasks that it has not finished. */
  #stop(reason = failure("worker-failed")) {
    this.#worker?.then((worker) => worker?.terminate());
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(reason);
  }

  /**
   * @param {Worker} worker
   * @param {Task} task
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  #send(worker, task, signal, onProgress) {
    const id = this.#nextId++;
    const cancel = () => {
      worker.postMessage({ id });
      this.#pending.get(id)?.reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject, onProgress });
      worker.postMessage({ id, task });
    }).finally(() => {
      this.#pending.delete(id);
      signal.removeEventListener("abort", cancel);
    });
  }

  /** @param {any} message As worker.js posts it. */
  #receive(message) {
    const pending = this.#pending.get(message.id);
    if (message.state === "broken") this.#stop();
    // A browser may remember a script that failed to load for as long as the worker lives.
    else if (message.error?.code === "load-failed") this.#stop(toError(message.error));
    else if ("progress" in message) pending?.onProgress(message.progress);
    else if ("error" in message) pending?.reject(toError(message.error));
    else pending?.resolve(message.output);
  }
}

const lanes = Array.from({ length: WORKER_COUNT }, () => new Lane());

/** Runs a task on the least busy worker. @type {typeof runTask} */
export function runInPool(task, signal, onProgress) {
  const idlest = lanes.reduce((best, lane) => (lane.load < best.load ? lane : best));
  return idlest.run(task, signal, onProgress);
}

/** @param {unknown} error */
function explainTrap(error) {
  throw error instanceof WebAssembly.RuntimeError ? failure("worker-failed") : error;
}

/** @type {string | undefined} */
let relayAddress;

/** The ways to start a worker. If none works, the main thread does, until its lane has been idle. */
const STARTERS = [
  () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  // A worker's first script must have the page's origin, but it may import from ours.
  () => {
    const source = `import ${JSON.stringify(new URL("./worker.js", import.meta.url))};`;
    relayAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Worker(relayAddress, { type: "module" });
  },
];

/** @returns {Promise<Worker | undefined>} */
async function startWorker() {
  for (const start of STARTERS) {
    const worker = await whenReady(start).catch(() => undefined);
    if (worker) return worker;
  }
  return undefined;
}

/**
 * @param {() => Worker} start
 * @returns {Promise<Worker>}
 */
function whenReady(start) {
  return new Promise((resolve, reject) => {
    const worker = start();
    const fail = () => reject(worker.terminate());
    worker.addEventListener("error", fail, { once: true });
    /** @param {MessageEvent} event */
    const check = (event) => (event.data.state === "ready" ? resolve(worker) : fail());
    worker.addEventListener("message", check, { once: true });
  });
}
