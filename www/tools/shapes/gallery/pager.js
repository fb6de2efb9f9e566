// Shows a long list a page at a time, so that a widget never traps the scrolling of a post.

import { iconButton, setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { LEFT, RIGHT } from "../../../ui/icons.js";
import { countSoFar } from "../words.js";

/** @import { Viewport } from "./viewport.js" */

/** A list of at most this many is shown whole: all the hexominoes, or the fixed pentominoes. */
const MOST_ON_ONE_PAGE = 72;
const ROWS_ON_A_PAGE = 5;
/** The room that the buttons take below a page, in pixels. */
const CONTROLS_HEIGHT = 48;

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
  #cardsOnAPage = 0;

  /**
   * @param {HTMLElement} content
   * @param {() => void} onMove
   * @param {import("../types.js").Session} session
   */
  constructor(content, onMove, session) {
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
    const rowsShown = Math.min(rows, this.#mostRows(rows, pitch, columns));
    this.#cardsOnAPage = rowsShown * columns;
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

  /** @type {(rows: number, pitch: number, columns: number) => number} */
  #mostRows(rows, pitch, columns) {
    const isShort = rows * columns <= MOST_ON_ONE_PAGE;
    if (!this.#session.host.isPage) return isShort ? rows : ROWS_ON_A_PAGE;
    // A lesson's page has one height, of which the gallery is given what is left.
    const room = this.element.clientHeight;
    if (rows * pitch <= room) return rows;
    return Math.max(1, Math.floor((room - CONTROLS_HEIGHT) / pitch));
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = Math.max(0, Math.min(page, this.#pages - 1));
    setAvailable(this.#previous, this.#page > 0);
    setAvailable(this.#next, this.#page < this.#pages - 1);
    const { count } = this.#session.work.listing;
    const before = this.#page * this.#cardsOnAPage;
    this.#label.textContent = this.#session.t("shapesShown", {
      first: before + 1,
      last: Math.min(before + this.#cardsOnAPage, count),
      total: countSoFar(this.#session, count),
    });
  }
}
