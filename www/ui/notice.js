// The place, beside an input, where its errors and notes appear.

import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { describe, isAbort } from "../runtime/errors.js";
import { CLOSE } from "./icons.js";
import { commonWords } from "./strings.js";

/** @typedef {{ label: string, run: () => unknown }} Offer A button beside a message. */

/** Takes no room while it has nothing to say. */
export class Notice {
  element = h("div", { class: "notice", role: "alert" });
  #place;
  /** Counts messages, so that one still being translated cannot replace a newer one. */
  #shown = 0;

  /** @param {{ language: import("../runtime/i18n.js").Language }} place */
  constructor(place) {
    this.#place = place;
  }

  /**
   * Shows `error`, unless it only says that work was cancelled.
   * @param {unknown} error
   * @param {() => unknown} [retry] Adds a button that calls it.
   */
  async showError(error, retry) {
    const offer = retry && { label: commonWords(this.#place.language)("retry"), run: retry };
    if (!isAbort(error)) await this.#show("error", [error], offer);
  }

  /**
   * @param {(import("../runtime/errors.js").Message | string)[]} notes With none, clears the notice.
   * @param {Offer} [offer]
   */
  showNotes(notes, offer) {
    return this.#show("note", notes, offer);
  }

  clear() {
    this.#shown += 1;
    fill(this.element);
  }

  /**
   * @param {"error" | "note"} kind
   * @param {unknown[]} messages
   * @param {Offer} [offer]
   */
  async #show(kind, messages, offer) {
    this.clear();
    const turn = this.#shown;
    const { language } = this.#place;
    const lines = await Promise.all(messages.map((message) => describe(message, language)));
    if (turn !== this.#shown || lines.length === 0) return;
    const t = commonWords(language);
    const accept = () => {
      this.clear();
      offer?.run();
    };
    this.element.dataset.kind = kind;
    fill(
      this.element,
      h("div", {}, ...lines.map((line) => h("p", {}, line))),
      offer && button(offer.label, accept),
      iconButton(CLOSE, t("close"), () => this.clear()),
    );
  }
}
