// How far a count has got, and how long it may yet take.

import { css, h, setText } from "../../../ui/dom.js";

export const progressStyles = css`
  .counts-progress {
    font-size: 13px;
  }
  .counts-progress .row {
    justify-content: space-between;
    gap: 0 8px;
  }
`;

/** Before this, starting the workers is most of what has been timed. */
const SECONDS_BEFORE_ESTIMATE = 1;

export class Progress {
  #t;
  #bar;
  /** Read aloud, so it changes only once a round. */
  #status = h("span", { role: "status" });
  #estimate = h("span");

  /** @param {import("../types.js").Session["t"]} t */
  constructor(t) {
    this.#t = t;
    this.#bar = h("progress", { "aria-label": this.#t("progress"), hidden: true });
    const words = h("div", { class: "row" }, this.#status, this.#estimate);
    this.element = h("div", { class: "counts-progress quiet" }, this.#bar, words);
  }

  /**
   * @param {import("../../../runtime/work.js").Work} work
   * @param {number} n The size being counted.
   */
  show({ share, startedAt }, n) {
    this.#bar.hidden = false;
    this.#bar.value = share;
    const status = this.#t("counting", { n });
    setText(this.#status, status);
    const elapsed = (performance.now() - startedAt) / 1000;
    if (elapsed > SECONDS_BEFORE_ESTIMATE && share > 0) {
      this.#estimate.textContent = this.#timeLeft((elapsed * (1 - share)) / share);
    }
  }

  /** @param {number} n The largest size that has been counted. */
  stop(n) {
    this.#bar.hidden = true;
    this.#status.textContent = n > 0 ? this.#t("counted", { n }) : "";
    this.#estimate.textContent = "";
  }

  /**
   * Rounds to no finer than it can know, which also keeps the figure from flickering.
   * @param {number} seconds
   */
  #timeLeft(seconds) {
    if (seconds > 90) return this.#t("minutesLeft", { minutes: Math.round(seconds / 60) });
    const step = seconds > 10 ? 5 : 1;
    return this.#t("secondsLeft", { seconds: Math.max(1, Math.ceil(seconds / step) * step) });
  }
}
