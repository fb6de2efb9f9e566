// A scrolling window on something that may be billions of pixels long.

import { h } from "../../../ui/dom.js";

/** @import { Viewport } from "./viewport.js" */

/** Browsers go wrong with elements not much taller than this. */
const LONGEST = 6_000_000;
/** So near to either end the scroll bar is exact, so that the wheel arrives there smoothly. */
const EXACT_ENDS = 50_000;
/** A move of more screens than this is a drag of the scroll bar, and not the wheel or a finger. */
const SCREENS_IN_A_JUMP = 4;
const REST_MILLISECONDS = 200;

/**
 * Small moves scroll pixel for pixel, while the scroll bar stands for the whole length.
 * @implements {Viewport}
 */
export class Scroller {
  #track = h("div", { class: "track" });
  element = h("div", { class: "gallery scrolling", onscroll: () => this.#follow() }, this.#track);
  window = this.element;

  #onMove;
  #length = 0;
  /** Kept, since asking for it while scrolling would lay the page out. */
  #height = 0;
  #position = 0;
  #scrollTop = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rest;

  /**
   * @param {HTMLElement} content
   * @param {() => void} onMove
   */
  constructor(content, onMove) {
    this.#track.append(content);
    this.#onMove = onMove;
  }

  /** @type {Viewport["place"]} */
  place(content, top) {
    content.style.top = `${Math.round(this.#scrollTop + top - this.#position)}px`;
  }

  /** @type {Viewport["setRows"]} */
  setRows(rows, pitch) {
    this.#length = rows * pitch;
    this.#track.style.height = `${Math.min(this.#length, LONGEST)}px`;
    this.#height = this.element.clientHeight;
    this.moveTo(this.#position);
  }

  range() {
    // The browser scrolls before it tells us, so a little more is drawn than is seen.
    const margin = this.#height / 2;
    return { top: this.#position - margin, bottom: this.#position + this.#height + margin };
  }

  position() {
    return this.#position;
  }

  height() {
    return this.#height;
  }

  /** @param {number} position */
  moveTo(position) {
    const { whole, bar } = this.#extents();
    this.#position = Math.max(0, Math.min(position, whole));
    const scrollTop = rescale(this.#position, whole, bar);
    // Setting it for nothing would stop a glide.
    if (Math.abs(scrollTop - this.element.scrollTop) >= 1) this.element.scrollTop = scrollTop;
    this.#scrollTop = this.element.scrollTop;
  }

  /** @type {Viewport["reveal"]} */
  reveal(top, bottom) {
    const height = this.#height;
    const isFar = top < this.#position - height || bottom > this.#position + 2 * height;
    if (isFar) this.moveTo((top + bottom - height) / 2);
    else this.moveTo(Math.max(bottom - height, Math.min(this.#position, top)));
  }

  #follow() {
    const { scrollTop } = this.element;
    const moved = scrollTop - this.#scrollTop;
    // A hidden element forgets how far it was scrolled.
    if (moved === 0 || !this.element.offsetParent) return;
    const { whole, bar } = this.#extents();
    const isAtAnEnd = scrollTop < 1 || scrollTop > bar - 1;
    const isJump = isAtAnEnd || Math.abs(moved) > SCREENS_IN_A_JUMP * this.#height;
    this.#position = isJump ? rescale(scrollTop, bar, whole) : this.#position + moved;
    this.#scrollTop = scrollTop;
    this.#onMove();
    clearTimeout(this.#rest);
    if (whole > bar) this.#rest = setTimeout(() => this.#realign(), REST_MILLISECONDS);
  }

  /** Puts the scroll bar back where the position says it belongs. */
  #realign() {
    this.moveTo(this.#position);
    this.#onMove();
  }

  /** How far the content and the scroll bar can each move. */
  #extents() {
    const whole = Math.max(0, this.#length - this.#height);
    return { whole, bar: Math.min(whole, LONGEST - this.#height) };
  }
}

/**
 * Maps 0…`from` onto 0…`to`, one for one near the ends.
 * @param {number} value
 * @param {number} from
 * @param {number} to
 */
function rescale(value, from, to) {
  if (from === to || value <= EXACT_ENDS) return value;
  if (from - value <= EXACT_ENDS) return to - (from - value);
  return EXACT_ENDS + ((value - EXACT_ENDS) * (to - 2 * EXACT_ENDS)) / (from - 2 * EXACT_ENDS);
}
