// Tells when somebody is typing, so that work in proportion to the document can wait for a pause.

import { isTyping } from "../ui/dom.js";

const PAUSE_MILLISECONDS = 400;

export class Typing {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #onEnd;

  /**
   * @param {HTMLElement} root Holds the fields.
   * @param {() => void} onEnd Hears of each pause, and before any other key or press has its effect.
   */
  constructor(root, onEnd) {
    this.#onEnd = onEnd;
    /** @param {Event} event A checkbox or a list fires a plain one. */
    const goOn = (event) => {
      if (!(event instanceof InputEvent)) return;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(this.end, PAUSE_MILLISECONDS);
    };
    root.addEventListener("input", goOn, { capture: true });
    for (const type of ["pointerdown", "click", "keydown"]) {
      addEventListener(type, (event) => isTyping(event) || this.end(), { capture: true });
    }
  }

  get isUnderWay() {
    return this.#pause !== undefined;
  }

  end = () => {
    if (!this.isUnderWay) return;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#onEnd();
  };
}
