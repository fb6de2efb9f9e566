// What an element shows around its tool: the border, the theme, the caption and the notice.

import { adopt, h, setText } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { Notice } from "../ui/notice.js";
import { baseStyles } from "../ui/styles.js";
import { describe } from "./errors.js";
import { frameStyles } from "./frame-styles.js";
import { languageTag } from "./i18n.js";
import { isOnDarkPage, watchPageTheme } from "./page-theme.js";

/** @import { Language } from "./i18n.js" */

/** It fires `theme` when its colours have changed. */
export class Frame extends EventTarget {
  #element;
  #place;
  #shadow;
  #box;
  #caption = h("p", { class: "caption", dir: "auto", hidden: true });
  #notes = h("p", { class: "quiet skipped", hidden: true });
  /** The element's own content stays in view until a tool has been mounted. */
  #content = h("div", { class: "fallback" }, h("slot"));
  /** @type {(() => void) | undefined} */
  #stopWatchingTheme;

  /**
   * @param {HTMLElement} element
   * @param {{ language: Language }} place
   */
  constructor(element, place) {
    super();
    this.notice = new Notice(place);
    this.#element = element;
    this.#place = place;
    const parts = [this.#caption, this.#content, this.#notes, this.notice.element];
    this.#box = h("div", { class: "popomino", part: "frame" }, ...parts);
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(this.#box);
    guardDoubleClicks(this.#box);
  }

  get isDark() {
    return this.#box.dataset.theme === "dark";
  }

  /** @param {"embedded" | "lesson-page" | "in-playground"} setting */
  connect(setting) {
    this.adopt(baseStyles);
    this.adopt(frameStyles);
    this.#box.className = `popomino ${setting}`;
    this.notice.element.classList.toggle("floating", setting === "in-playground");
    this.#stopWatchingTheme ??= watchPageTheme(this.applyTheme);
    this.applyTheme();
  }

  disconnect() {
    this.#stopWatchingTheme?.();
    this.#stopWatchingTheme = undefined;
    // What a tool built stays in view until the next mount, with nothing behind its buttons.
    this.#content.inert = !this.#content.matches(".fallback");
  }

  adopt = (/** @type {string} */ styles) => adopt(this.#shadow, styles);

  applyTheme = () => {
    const asked = this.#element.getAttribute("theme");
    const isDark = asked === "dark" || (asked !== "light" && isOnDarkPage(this.#element));
    const theme = isDark ? "dark" : "light";
    if (theme === this.#box.dataset.theme) return;
    this.#box.dataset.theme = theme;
    this.dispatchEvent(new Event("theme"));
  };

  /** @param {string} text */
  showCaption(text) {
    setText(this.#caption, text);
    this.#caption.hidden = !text;
  }

  /** @param {import("./errors.js").Message[]} notes On the text that the document was read from. */
  async showNotes(notes) {
    this.#notes.hidden = notes.length === 0;
    const lines = await Promise.all(notes.map((note) => describe(note, this.#place.language)));
    setText(this.#notes, lines.join("\n"));
  }

  /**
   * @param {HTMLDivElement} root What a tool has built.
   * @param {Language} language
   */
  showTool(root, language) {
    this.#box.lang = languageTag(language);
    this.#content.replaceWith(root);
    this.#content = root;
  }

  revealTop() {
    if (this.#box.getBoundingClientRect().top < 0) this.#box.scrollIntoView();
  }
}
