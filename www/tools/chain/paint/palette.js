// The brush, and the buttons that choose it.

import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { pieceName } from "../words.js";

const SWATCH_SIDE = 30;

export class Palette {
  /** Whether painting pushes a column up, and erasing pulls it down. */
  inserts = false;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #host;
  #small;

  /**
   * @param {import("../../../runtime/widget.js").Host} host
   * @param {import("../../../runtime/wasm.js").Small} small
   */
  constructor(host, small) {
    this.#host = host;
    this.#small = small;
  }

  /** A cell's letter, "ring" or "dim". */
  get brush() {
    return String(this.#host.memory.brush ?? "R");
  }

  /** @param {string} brush */
  choose(brush) {
    this.#host.memory.brush = brush;
    for (const each of this.#buttons) {
      each.setAttribute("aria-pressed", String(each.value === brush));
    }
  }

  /**
   * A button that shows the piece as the board draws it.
   * @param {string} letter
   * @param {boolean} [showsName]
   */
  pieceButton(letter, showsName) {
    const side = Math.round(SWATCH_SIDE * Math.max(2, devicePixelRatio));
    const style = { width: `${SWATCH_SIDE}px`, height: `${SWATCH_SIDE}px` };
    const swatch = h("canvas", { width: side, height: side, style, "aria-hidden": true });
    const context = swatch.getContext("2d");
    if (context) this.#small.drawPiece(context, letter, side);
    return this.#button(letter, pieceName(letter, this.#host.language), swatch, showsName);
  }

  /**
   * @param {string} brush
   * @param {string} label
   * @param {string} path
   * @param {boolean} [showsName]
   */
  toolButton(brush, label, path, showsName) {
    return this.#button(brush, label, icon(path), showsName);
  }

  /**
   * @param {string} brush
   * @param {string} label
   * @param {Element} picture
   * @param {boolean} [showsName]
   */
  #button(brush, label, picture, showsName) {
    const naming = showsName ? {} : { class: "square", title: label, "aria-label": label };
    const choosing = { onclick: () => this.choose(brush), "aria-pressed": brush === this.brush };
    const properties = { type: "button", value: brush, ...naming, ...choosing };
    const element = h("button", properties, picture, showsName && label);
    this.#buttons.push(element);
    return element;
  }
}
