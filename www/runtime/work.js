// One piece of background work at a time, with how far it has got and how it ended.

import { latestOnly } from "./latest.js";

/** @typedef {{ signal: AbortSignal, onProgress: (share: number) => void, allowance?: number }} Job */

/** It fires `change` when its state changes, and `progress` as it runs. */
export class Work extends EventTarget {
  /** `stopped` is cancelled, failed or out of allowance, so that the answer is not known. @type {"idle" | "running" | "stopped"} */
  state = "idle";
  /** From 0 to 1. */
  share = 0;
  /** As `performance.now()` had it. */
  startedAt = 0;
  /** Why it stopped, if it failed. @type {unknown} */
  error;
  /** Runs the latest work again. */
  retry = () => {};

  #nextSignal;

  /** @param {AbortSignal} lifetime */
  constructor(lifetime) {
    super();
    this.#nextSignal = latestOnly(lifetime);
  }

  /**
   * Runs `work` in place of that under way, and hands its result to `use` if it is still wanted.
   * @template Result
   * @param {(job: Job) => Promise<Result>} work
   * @param {(result: Result) => unknown} [use]
   */
  async run(work, use) {
    const signal = this.#nextSignal();
    /** @param {number} share */
    const onProgress = (share) => {
      if (signal.aborted) return;
      this.share = share;
      this.dispatchEvent(new Event("progress"));
    };
    this.retry = () => void this.run(work, use);
    this.share = 0;
    this.startedAt = performance.now();
    this.#become("running");
    try {
      const result = await work({ signal, onProgress });
      if (signal.aborted) return;
      this.state = "idle";
      use?.(result);
      this.dispatchEvent(new Event("change"));
    } catch (error) {
      if (!signal.aborted) this.stop(Object(error).code === "allowance-spent" ? undefined : error);
    }
  }

  /**
   * Gives up before the answer is known.
   * @param {unknown} [error]
   */
  stop(error) {
    this.#nextSignal();
    this.#become("stopped", error);
  }

  /** Drops the work and any error, because their question is no longer being asked. */
  reset() {
    this.#nextSignal();
    if (this.state !== "idle") this.#become("idle");
  }

  /**
   * @param {Work["state"]} state
   * @param {unknown} [error]
   */
  #become(state, error) {
    this.state = state;
    this.error = error;
    this.dispatchEvent(new Event("change"));
  }
}
