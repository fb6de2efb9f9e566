// One sitting of the dialog: its picture, and the fields that are framed in it.

import { loadModule } from "../../runtime/modules.js";
import { decode, findBoards, pixelArguments } from "../../tools/chain/scan.js";

/** @import { Box } from "../../tools/chain/scan.js" */
/** @import { ScannedBoard } from "../../wasm/types.js" */

export const COLUMNS = 6;
export const ROWS = 12;
/** In the picture's pixels. Nothing can be read in a smaller cell. */
const SMALLEST_CELL = 3;

/** A frame, what is read in it, and what the person has put right. */
export class Field {
  /** Letters by cell, for the reading in `#mendedAt`. @type {Map<number, string>} */
  #mends = new Map();
  /** @type {Box | undefined} */
  #mendedAt;

  /**
   * @param {Box} box As it was drawn. The reading's own has settled on the pieces.
   * @param {ScannedBoard} reading
   */
  constructor(box, reading) {
    this.box = box;
    this.reading = reading;
  }

  /** In reading order. */
  get cells() {
    const mends = this.#isAsMended() ? this.#mends : new Map();
    const unsure = this.reading.unsure.map(([x, y]) => y * COLUMNS + x);
    return [...this.reading.board.join("")].map((letter, index) => ({
      letter: mends.get(index) ?? letter,
      isUnsure: unsure.includes(index) && !mends.has(index),
      isMended: (mends.get(index) ?? letter) !== letter,
    }));
  }

  get text() {
    const letters = this.cells.map(({ letter }) => letter).join("");
    return letters.replace(new RegExp(`.{${COLUMNS}}`, "g"), "$&\n");
  }

  /**
   * @param {number} index
   * @param {string} letter
   */
  mend(index, letter) {
    if (!this.#isAsMended()) this.#mends.clear();
    this.#mendedAt = this.reading.box;
    this.#mends.set(index, letter);
  }

  /** @param {number} index */
  unmend(index) {
    this.#mends.delete(index);
  }

  /** Mends outlast a nudge of the frame, and return with it. */
  #isAsMended() {
    const { box } = this.reading;
    const halfCell = box[2] / COLUMNS / 2;
    return this.#mendedAt?.every((length, side) => Math.abs(length - box[side]) < halfCell);
  }
}

/** It fires `change`. */
export class Scanning extends EventTarget {
  isBusy = true;
  /** @type {Awaited<ReturnType<typeof decode>> | undefined} */
  picture;
  /** @type {Field[]} */
  fields = [];
  /** @type {unknown} */
  error;
  /** The letter that a tap puts in a cell. */
  brush = ".";
  /** @type {import("../../runtime/modules.js").Modules["scan"] | undefined} */
  #module;

  /**
   * @param {Blob} file
   * @param {AbortSignal} signal
   */
  async search(file, signal) {
    this.update({ isBusy: true, error: undefined });
    try {
      this.#module = await loadModule("scan");
      const picture = await decode(file);
      this.update({ picture });
      const boards = await findBoards(picture.pixels, signal);
      this.update({ isBusy: false, fields: boards.map((found) => new Field(found.box, found)) });
    } catch (error) {
      this.update({ isBusy: false, error });
    }
  }

  /**
   * Puts a field's frame at `box`, and reads it. One field takes a few milliseconds, so no worker
   * comes between the finger and the reading.
   * @param {number} index That of a field, or the next one.
   * @param {Box} box
   */
  frame(index, box) {
    if (!this.picture || !this.#module) return;
    const { pixels } = this.picture;
    const [x, y, width, height] = box;
    const isOnPicture = x < pixels.width && y < pixels.height && x + width > 0 && y + height > 0;
    if (!isOnPicture || width < COLUMNS * SMALLEST_CELL || height < ROWS * SMALLEST_CELL) return;
    const reading = this.#module.boardIn(...pixelArguments(pixels), box);
    Object.assign((this.fields[index] ??= new Field(box, reading)), { box, reading });
    this.update({ error: undefined });
  }

  /** @param {Partial<Pick<Scanning, "isBusy" | "picture" | "fields" | "error" | "brush">>} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}
