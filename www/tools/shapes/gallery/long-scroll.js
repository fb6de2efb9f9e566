// Scrolls an element over rows that may be billions of pixels long.

/** @import { CardGrid } from "./card-grid.js" */

/** Browsers go wrong with elements not much taller than this. */
export const LONGEST = 6_000_000;
/** So near to either end the scroll bar is exact, so that the wheel arrives there smoothly. */
const EXACT_ENDS = 50_000;
/** A move of more screens than this is a drag of the scroll bar, and not the wheel or a finger. */
const SCREENS_IN_A_JUMP = 4;
const REST_MILLISECONDS = 200;

/** Small moves scroll pixel for pixel, while the scroll bar stands for the whole length. */
export class LongScroll {
  #element;
  #onMove;
  #grid = { columns: 1, pitch: 1 };
  #length = 0;
  /** Kept, since asking for it while scrolling would lay the page out. */
  #height = 0;
  #position = 0;
  #scrollTop = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #rest;

  /**
   * @param {HTMLElement} element
   * @param {(firstRow: number, endRow: number, shift: number) => void} onMove Hears which rows to
   *   draw, and how many pixels below their own places.
   */
  constructor(element, onMove) {
    this.#element = element;
    this.#onMove = onMove;
    element.addEventListener("scroll", () => this.#follow());
  }

  /**
   * The card at the top stays there.
   * @param {CardGrid} grid
   * @param {number} count
   */
  fit(grid, count) {
    const stretch = (grid.pitch * this.#grid.columns) / (grid.columns * this.#grid.pitch);
    this.#grid = grid;
    this.#length = Math.ceil(count / grid.columns) * grid.pitch;
    this.#height = this.#element.clientHeight;
    this.moveTo(this.#position * stretch);
  }

  /** @param {number} position */
  moveTo(position) {
    const { whole, bar } = this.#extents();
    this.#position = Math.max(0, Math.min(position, whole));
    const scrollTop = rescale(this.#position, whole, bar);
    // Setting it for nothing would stop a glide.
    if (Math.abs(scrollTop - this.#element.scrollTop) >= 1) this.#element.scrollTop = scrollTop;
    this.#scrollTop = this.#element.scrollTop;
    this.#report();
  }

  /** Moves only if that card is not in view. @param {number} number */
  reveal(number) {
    const { columns, pitch } = this.#grid;
    const top = Math.floor(number / columns) * pitch;
    const [bottom, height] = [top + pitch, this.#height];
    const isFar = top < this.#position - height || bottom > this.#position + 2 * height;
    if (isFar) this.moveTo((top + bottom - height) / 2);
    else this.moveTo(Math.max(bottom - height, Math.min(this.#position, top)));
  }

  #follow() {
    const { scrollTop } = this.#element;
    const moved = scrollTop - this.#scrollTop;
    // A hidden element forgets how far it was scrolled.
    if (moved === 0 || !this.#element.offsetParent) return;
    const { whole, bar } = this.#extents();
    const isAtAnEnd = scrollTop < 1 || scrollTop > bar - 1;
    const isJump = isAtAnEnd || Math.abs(moved) > SCREENS_IN_A_JUMP * this.#height;
    this.#position = isJump ? rescale(scrollTop, bar, whole) : this.#position + moved;
    this.#scrollTop = scrollTop;
    this.#report();
    clearTimeout(this.#rest);
    // At rest, the scroll bar goes back to where the position says it belongs.
    if (whole > bar) this.#rest = setTimeout(() => this.moveTo(this.#position), REST_MILLISECONDS);
  }

  #report() {
    const { pitch } = this.#grid;
    // The browser scrolls before it tells us, so a little more is drawn than is seen.
    const firstRow = Math.max(0, Math.round((this.#position - this.#height / 2) / pitch));
    const endRow = firstRow + Math.ceil((2 * this.#height) / pitch);
    this.#onMove(firstRow, endRow, Math.round(this.#scrollTop - this.#position));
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
