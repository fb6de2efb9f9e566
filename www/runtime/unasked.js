// Work that nobody asked for runs only while its tool can be seen, and only for a moment.

import { watchInView } from "../ui/dom.js";

/** @import { Job } from "./work.js" */

/** In the nominal microseconds of `Job::step`, so that every device gets equally far. */
const ALLOWANCE = 600_000;
/** Work starts a little before its tool is scrolled into view. */
const MARGIN = "200px";

/** One for each document. It fires `change` when the work may start, or must pause. */
export class Unasked extends EventTarget {
  #isInView = false;
  #waiters = 0;

  get #mayRun() {
    return this.#waiters > 0 || (this.#isInView && !document.hidden);
  }

  /** @param {import("./tool.js").Host} host Of the latest mount. */
  follow({ root, signal }) {
    /** @param {boolean} isInView */
    const see = (isInView) => {
      this.#isInView = isInView;
      this.#changed();
    };
    watchInView(root, signal, see, { rootMargin: MARGIN });
    document.addEventListener("visibilitychange", () => this.#changed(), { signal });
  }

  /**
   * Lets the work run unseen until `outcome` has settled, as somebody is waiting for it.
   * @template Outcome
   * @param {Promise<Outcome>} outcome
   */
  waitFor(outcome) {
    this.#waiters += 1;
    this.#changed();
    return outcome.finally(() => {
      this.#waiters -= 1;
      this.#changed();
    });
  }

  /**
   * Gives `work` the allowance, and starts it again after each pause.
   * @template Result
   * @param {(job: Job) => Promise<Result>} work
   * @returns {(job: Job) => Promise<Result>} For `Work.run`.
   */
  limit(work) {
    return async (job) => {
      for (;;) {
        await this.#until(true, job.signal);
        job.signal.throwIfAborted();
        const stint = new AbortController();
        this.#until(false, job.signal).then(() => stint.abort());
        try {
          return await work({ ...job, signal: stint.signal, allowance: ALLOWANCE });
        } catch (error) {
          if (!stint.signal.aborted) throw error;
        }
      }
    };
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Resolves when it is as `mayRun` says, or `signal` has ended the wait.
   * @param {boolean} mayRun
   * @param {AbortSignal} signal
   * @returns {Promise<unknown>}
   */
  #until(mayRun, signal) {
    return new Promise((resolve) => {
      const check = () => (signal.aborted || this.#mayRun === mayRun) && resolve(undefined);
      this.addEventListener("change", check, { signal });
      signal.addEventListener("abort", check);
      check();
    });
  }
}
