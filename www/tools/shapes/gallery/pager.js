// Shows a long list a page at a time, so that a widget never traps the scrolling of a post.

import { iconButton, setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { LEFT, RIGHT } from "../../../ui/icons.js";

/** @import { Viewport } from "./scroller.js" */

/** A list of at most this many is shown whole: all the hexominoes, or the fixed pentominoes. */
const MOST_ON_ONE_PAGE = 72;
const ROWS_ON_A_PAGE = 5;

/** @implements {Viewport} */
export class Pager {
  window = h("div", { class: "gallery" });
  #label = h("span", { class: "quiet", role: "status" });
  #session;
  #previous;
  #next;
  #controls;
  #page = 0;
  #pages = 1;
  #height = 0;

  /**
   * @param {import("../types.js").Session} session
   * @param {HTMLElement} content
   * @param {() => void} onMove
   */
  constructor(session, content, onMove) {
    /** @param {number} pages */
    const turn = (pages) => {
      this.#turnTo(this.#page + pages);
      onMove();
    };
    this.#session = session;
    this.#previous = iconButton(LEFT, session.t("previousPage"), () => turn(-1));
    this.#next = iconButton(RIGHT, session.t("nextPage"), () => turn(1));
    this.#controls = h("div", { class: "row pager" }, this.#previous, this.#label, this.#next);
    this.window.append(content);
    this.element = h("div", { class: "stack pages" }, this.window, this.#controls);
  }

  /** What is drawn is always the page itself. */
  place() {}

  /** @type {Viewport["setRows"]} */
  setRows(rows, pitch, columns) {
    const rowsShown = rows * columns <= MOST_ON_ONE_PAGE ? rows : Math.min(rows, ROWS_ON_A_PAGE);
    this.#height = rowsShown * pitch;
    this.#pages = Math.ceil(rows / rowsShown) || 1;
    this.window.style.height = `${this.#height}px`;
    this.#controls.hidden = this.#pages === 1;
    this.#turnTo(this.#page);
  }

  range() {
    return { top: this.position(), bottom: this.position() + this.#height };
  }

  position() {
    return this.#page * this.#height;
  }

  height() {
    return this.#height;
  }

  /** @param {number} position */
  moveTo(position) {
    this.#turnTo(Math.floor(position / this.#height) || 0);
  }

  /** @type {Viewport["reveal"]} */
  reveal(top) {
    this.moveTo(top);
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = Math.max(0, Math.min(page, this.#pages - 1));
    setAvailable(this.#previous, this.#page > 0);
    setAvailable(this.#next, this.#page < this.#pages - 1);
    const facts = { page: this.#page + 1, pages: this.#pages };
    this.#label.textContent = this.#session.t("pageOf", facts);
  }
}
