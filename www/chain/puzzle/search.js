// One search at a time, with its progress, a way to cancel it, and its errors.

import { button } from "../../lib/controls.js";
import { css, h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import { latestOnly } from "../../lib/latest.js";
import { Notice } from "../../lib/notice.js";
import { strings as common } from "../../lib/strings.js";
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
  /** Hears that the reader has cancelled the search, or that it has failed. */
  onStop = () => {};
  #bar;
  #busy;
  #notice;
  #nextSignal;

  /**
   * @param {import("../../lib/widget.js").Host} host
   * @param {AbortSignal} lifetime
   */
  constructor(host, lifetime) {
    const t = translator({ ...common, ...strings }, host.language);
    host.adopt(styles);
    this.#nextSignal = latestOnly(lifetime);
    this.#notice = new Notice(host);
    this.#bar = h("progress", { "aria-label": t("searching") });
    const cancel = button(t("cancel"), () => {
      this.stop();
      this.onStop();
    });
    this.#busy = h("div", { class: "row", hidden: true }, this.#bar, cancel);
    this.element = h("div", { class: "search" }, this.#busy, this.#notice.element);
  }

  /** Drops the search under way, and any error of the last one. */
  stop() {
    this.#busy.hidden = true;
    this.#notice.clear();
    return this.#nextSignal();
  }

  /**
   * Runs `work` in place of the search under way.
   * @param {(job: Job) => Promise<unknown>} work It must check its signal before it shows anything.
   */
  async run(work) {
    const signal = this.stop();
    this.#bar.removeAttribute("value");
    const showBar = () => signal.aborted || (this.#busy.hidden = false);
    const timer = setTimeout(showBar, QUIET_MILLISECONDS);
    try {
      await work({ signal, onProgress: (share) => signal.aborted || (this.#bar.value = share) });
    } catch (error) {
      if (!signal.aborted) this.#fail(error, () => this.run(work));
    }
    clearTimeout(timer);
    if (!signal.aborted) this.#busy.hidden = true;
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  #fail(error, retry) {
    const mayPass = ["worker-failed", "load-failed"].includes(Object(error).code);
    this.#notice.showError(error, mayPass ? retry : undefined);
    this.onStop();
  }
}
