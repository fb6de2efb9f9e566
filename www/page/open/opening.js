// One sitting of the Open dialog: its text, and what has come of trying to open that.

import { latestOnly } from "../../runtime/latest.js";
import { openChoice, read, showNotes, textOf } from "./read.js";

/** @import { ToolName } from "../../tools/table.js" */
/** @import { Expected } from "../../wasm/types.js" */
/** @import { Choice, Contents, Notes } from "./read.js" */

/**
 * Why the text has not opened. At most one of these is there.
 * @typedef {object} Obstacle
 * @property {unknown} [error]
 * @property {Contents} [contents] It holds several documents.
 * @property {boolean} [hasDigits]
 * @property {import("../../ui/cells-question.js").Signs} [signs] Either may be the cell.
 */

/** It fires `change`. */
export class Opening extends EventTarget {
  text = "";
  /** @type {Obstacle} */
  obstacle = {};
  /** Whether the text is a file's, and has not been edited since. */
  #isFile = false;
  #page;
  #close;
  #nextSignal;

  /**
   * @param {import("../page.js").Page} page
   * @param {import("../../ui/dialog.js").Dialog} dialog
   * @param {ToolName} tool The one that a bare grid is for.
   */
  constructor(page, { close, signal }, tool) {
    super();
    this.#page = page;
    this.#close = close;
    this.#nextSignal = latestOnly(signal);
    this.tool = tool;
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    this.#isFile = false;
    this.#startOver();
  }

  /** @param {ToolName} tool */
  readAs(tool) {
    this.tool = tool;
    this.#startOver();
  }

  /** @param {import("./anywhere.js").Arrival} arrival */
  async take({ text, files }) {
    const signal = this.#startOver();
    try {
      const taken = files.length > 0 ? await textOf(files) : text;
      if (signal.aborted) return;
      this.text = taken;
      this.#isFile = files.length > 0;
      await this.submit();
    } catch (error) {
      if (!signal.aborted) this.#meet({ error });
    }
  }

  /** @param {Partial<Expected>} [answers] What the reader has said of the text's signs. */
  async submit(answers) {
    const signal = this.#startOver();
    try {
      const contents = await this.read(answers);
      if (signal.aborted) return;
      if (contents.choices.length > 1) this.#meet({ contents });
      else await this.open(contents.choices[0], contents.notes);
    } catch (error) {
      if (signal.aborted) return;
      const { code, facts } = Object(error);
      if (code === "text-digits" && !answers) this.#meet({ hasDigits: true });
      else this.#meet(code === "text-which-cells" ? { signs: facts } : { error });
    }
  }

  /** @param {Partial<Expected>} [answers] */
  read(answers) {
    return read(this.#page, this.text, { tool: this.tool, isFile: this.#isFile, ...answers });
  }

  /**
   * @param {Choice} choice
   * @param {Notes} [notes] On the text as a whole.
   */
  async open(choice, notes = []) {
    const losses = await openChoice(this.#page, choice);
    // A screen reader hears nothing from behind a dialog.
    this.#close();
    showNotes(this.#page, this.text, [...notes, ...losses]);
  }

  /** Forgets what was said about the text as it was, and gives the signal for what comes next. */
  #startOver() {
    this.#meet({});
    return this.#nextSignal();
  }

  /** @param {Obstacle} obstacle */
  #meet(obstacle) {
    this.obstacle = obstacle;
    this.dispatchEvent(new Event("change"));
  }
}
