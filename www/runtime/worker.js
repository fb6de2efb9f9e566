// The inside of a worker: it runs the tasks that workers.js sends, several at a time.

import { runTask } from "./task.js";

const PROGRESS_MILLISECONDS = 100;

/** @type {Map<number, AbortController>} */
const running = new Map();

/** @param {MessageEvent<{ id: number, task?: import("./task.js").Task }>} event */
async function receive({ data: { id, task } }) {
  if (!task) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  let reported = performance.now();
  /** @param {number} progress */
  const report = (progress) => {
    if (performance.now() - reported < PROGRESS_MILLISECONDS) return;
    reported = performance.now();
    postMessage({ id, progress });
  };
  try {
    postMessage({ id, output: await runTask(task, controller.signal, report) });
  } catch (error) {
    const { code, facts, message } = Object(error);
    // Our own errors have a code. Anything else, such as a trap, leaves the module unfit for use.
    if (typeof code === "string") postMessage({ id, error: { code, facts, message } });
    else if (!controller.signal.aborted) postMessage({ state: "broken" });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", receive);
postMessage({ state: "ready" });
