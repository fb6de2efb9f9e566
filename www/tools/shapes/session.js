// What all the parts of one mounted Shapes tool share: the document, its list and the words.

import { translator } from "../../runtime/i18n.js";
import { strings as common } from "../../ui/strings.js";
import { Indexer } from "./indexer.js";
import { strings } from "./strings.js";

/** @import { Card, Editor, Facets, State } from "./types.js" */

export class Session {
  /** @type {State} */
  state;
  /** @type {Facets} */
  facets;
  /** The length of the list, as far as it is indexed. */
  count = 0;
  /** The number of the inspector's shape in the list, from 0. @type {number | undefined} */
  selected;

  /** @type {(() => void)[]} */
  #listeners = [];
  #isEdited = false;

  /**
   * @param {import("../../runtime/widget.js").Host} host
   * @param {import("../../runtime/wasm.js").Full} full
   * @param {Editor} editor
   */
  constructor(host, full, editor) {
    this.host = host;
    this.full = full;
    this.editor = editor;
    this.t = translator({ ...common, ...strings }, host.language);
    this.state = editor.state();
    this.indexer = new Indexer(full, host, this.state.n, () => this.#onIndexed());
    this.facets = this.#survey();
    host.signal.addEventListener("abort", () => this.indexer.index.free());
  }

  get isComplete() {
    return this.indexer.status === "complete";
  }

  /** Whether a press on a shape picks it, and does not inspect it. */
  get isPicking() {
    return this.host.editable && Boolean(this.host.memory.picking);
  }

  /** How many of the three filters are in use. */
  get filters() {
    const { symmetries, holes, bounds } = this.state;
    return [symmetries.length > 0, holes, bounds].filter(Boolean).length;
  }

  /**
   * Calls `show` now, and again whenever anything has changed.
   * @param {() => void} show
   */
  watch(show) {
    this.#listeners.push(show);
    show();
  }

  /**
   * Makes one whole edit. A refused one changes nothing, and is reported.
   * @param {(editor: Editor) => unknown} change
   */
  edit(change) {
    if (this.host.signal.aborted) return;
    this.host.notice.clear();
    try {
      change(this.editor);
    } catch (error) {
      this.host.notice.showError(error);
      return;
    }
    this.showEdit();
  }

  /** Brings everything up to date with an edit that the caller has made itself. */
  showEdit() {
    this.#isEdited = true;
    this.state = this.editor.state();
    this.indexer.use(this.state.n);
    this.#refresh();
    this.host.changed();
  }

  /**
   * The shapes from number `start` up to `end`, counted from 0.
   * @param {number} start
   * @param {number} end
   * @returns {Card[]}
   */
  cards(start, end) {
    return start < end ? this.indexer.index.cards(this.editor, start, end) : [];
  }

  /** Finishes the index, and says whether the document is still the one that was meant. */
  async whenComplete() {
    const { state } = this;
    this.indexer.resume();
    await this.indexer.finished;
    return !this.host.signal.aborted && this.isComplete && this.state === state;
  }

  #onIndexed() {
    this.#refresh();
    // The count in `result` has only now caught up with the edit.
    if (this.isComplete && this.#isEdited) this.host.changed();
  }

  #refresh() {
    this.facets = this.#survey();
    for (const show of this.#listeners) show();
  }

  /** @returns {Facets} */
  #survey() {
    const { index } = this.indexer;
    this.count = index.count(this.editor);
    this.selected = index.numberOfDrawing(this.editor);
    return index.facets(this.editor);
  }
}
