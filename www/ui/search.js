// One search at a time, with its progress, a way to cancel it, and its errors.

import { button } from "./controls.js";
import { css, h } from "./dom.js";
import { translator } from "../runtime/i18n.js";
import { latestOnly } from "../runtime/latest.js";
import { Notice } from "./notice.js";
import { strings } from "./strings.js";

/** @typedef {{ signal: AbortSignal, onProgress: (share: number) => void }} Job */

/** Work that ends sooner shows no bar. */
const QUIET_MILLISECONDS = 300;

const styles = css`
  .search {
    display: contents;
  }
  .search > .row {
    width: 100%;
  }
  .search progress {
    flex: 1;
    width: 60px;
  }
`;

export class Search {
  isRunning = false;
  /** Whether the last search was stopped or failed, so that its answer is not known. */
  wasCutShort = false;
  /** Hears that a search has ended, for whatever reason, or is being tried again. */
  onChange = () => {};

  #bar;
  #busy;
  #notice;
  #nextSignal;

  /**
   * @param {import("../runtime/widget.js").Host} host
   * @param {AbortSignal} lifetime
   * @param {string} label What the bar is called.
   */
  constructor(host, lifetime, label) {
    host.adopt(styles);
    this.#nextSignal = latestOnly(lifetime);
    this.#notice = new Notice(host);
    this.#bar = h("progress", { "aria-label": label });
    const cancel = button(translator(strings, host.language)("cancel"), () => this.stop());
    this.#busy = h("div", { class: "row", hidden: true }, this.#bar, cancel);
    this.element = h("div", { class: "search" }, this.#busy, this.#notice.element);
  }

  /**
   * Runs `work` in place of the search under way, and hands its result to `use` if it is still
   * wanted.
   * @template Result
   * @param {(job: Job) => Promise<Result>} work
   * @param {(result: Result) => unknown} use
   */
  async run(work, use) {
    const signal = this.reset();
    this.isRunning = true;
    const timer = setTimeout(() => {
      if (!signal.aborted) this.#busy.hidden = false;
    }, QUIET_MILLISECONDS);
    /** @param {number} share */
    const onProgress = (share) => {
      if (share > 0 && !signal.aborted) this.#bar.value = share;
    };
    try {
      const result = await work({ signal, onProgress });
      signal.throwIfAborted();
      this.#becomeIdle();
      use(result);
      this.onChange();
    } catch (error) {
      if (!signal.aborted) this.#fail(error, () => this.run(work, use));
    } finally {
      clearTimeout(timer);
    }
  }

  /** Gives up before the answer is known. */
  stop() {
    this.reset();
    this.wasCutShort = true;
    this.onChange();
  }

  /** Drops the search and any error, because their question is no longer being asked. */
  reset() {
    this.#becomeIdle();
    this.wasCutShort = false;
    this.#notice.clear();
    return this.#nextSignal();
  }

  #becomeIdle() {
    this.isRunning = false;
    this.#busy.hidden = true;
    this.#bar.removeAttribute("value");
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} runAgain
   */
  #fail(error, runAgain) {
    this.stop();
    const retry = () => {
      runAgain();
      this.onChange();
    };
    const mayPass = ["worker-failed", "load-failed"].includes(Object(error).code);
    this.#notice.showError(error, mayPass ? retry : undefined);
  }
}
