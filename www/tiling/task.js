// One piece of background work at a time, with a bar and a way to stop it.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { latestOnly } from "../lib/latest.js";

export class Task {
  isRunning = false;
  /** Whether the last run was stopped or failed, so that its answer is not known. */
  wasCutShort = false;
  #session;
  #nextSignal;
  #bar;

  /**
   * @param {import("./session.js").Session} session
   * @param {string} label
   */
  constructor(session, label) {
    this.#session = session;
    this.#nextSignal = latestOnly(session.host.signal);
    this.#bar = h("progress", { "aria-label": label });
    const cancel = button(session.t("cancel"), () => this.stop());
    this.element = h("div", { class: "task", hidden: true }, this.#bar, cancel);
  }

  /**
   * Runs `work` in place of any before it, and hands its result to `use` if it is still wanted.
   * @template Result
   * @param {(options: import("../lib/jobs.js").JobOptions) => Promise<Result>} work
   * @param {(result: Result) => unknown} use
   */
  async run(work, use) {
    const signal = this.#nextSignal();
    this.#bar.removeAttribute("value");
    this.#setState(true, false);
    /** @param {number} share */
    const onProgress = (share) => {
      if (share > 0 && !signal.aborted) this.#bar.value = share;
    };
    try {
      const result = await work({ signal, onProgress });
      signal.throwIfAborted();
      this.#setState(false, false);
      use(result);
    } catch (error) {
      if (signal.aborted) return;
      this.#setState(false, true);
      this.#session.host.notice.showError(error);
    }
    this.#session.preview();
  }

  stop() {
    this.#nextSignal();
    this.#setState(false, true);
    this.#session.preview();
  }

  /** Drops the work, because its question is no longer being asked. */
  reset() {
    this.#nextSignal();
    this.#setState(false, false);
  }

  /**
   * @param {boolean} isRunning
   * @param {boolean} wasCutShort
   */
  #setState(isRunning, wasCutShort) {
    [this.isRunning, this.wasCutShort] = [isRunning, wasCutShort];
    this.element.hidden = !isRunning;
  }
}
