// One editor, with the parts of the page that follow it.

import { translator } from "../../runtime/i18n.js";
import { Search } from "../../ui/search.js";
import { strings as commonStrings } from "../../ui/strings.js";
import { strings } from "./strings.js";

/** @import { Host } from "../../runtime/widget.js" */
/** @import { TilingEditor } from "../../wasm/popomino-wasm-full.js" */

/** @typedef {"set" | "solve" | "play"} Mode */

/**
 * `count` and `left` are null for a piece that comes in any number.
 * @typedef {{ name: string, rows: string, count: number | null, left: number | null }} PieceStatus
 */

/**
 * As crates/view/src/tiling/status.rs gives it.
 * @typedef {object} Status
 * @property {Mode} mode
 * @property {number} width
 * @property {number} height
 * @property {number} area
 * @property {number | null} pieceArea
 * @property {PieceStatus[]} pieces
 * @property {boolean} flip
 * @property {boolean} gaps
 * @property {boolean} hints
 * @property {number} clues
 * @property {number} placed
 * @property {number} cellsToCover
 * @property {boolean} complete
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number | null} held
 * @property {boolean} heldFits
 * @property {{ row: number, column: number, inside: boolean, piece: number | null, clue: boolean } | null} cursor
 */

export class Session {
  /** @type {((status: Status) => void)[]} */
  #watchers = [];
  #code;

  /**
   * @param {Host} host
   * @param {TilingEditor} editor
   */
  constructor(host, editor) {
    this.host = host;
    this.editor = editor;
    this.t = translator({ ...commonStrings, ...strings }, host.language);
    /** @type {Status} */
    this.status = editor.status();
    this.#code = editor.code();
  }

  /** @param {(status: Status) => void} watcher Is called now, and after every change. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.status);
  }

  /**
   * Does part of a gesture, which is shown but is not yet an edit.
   * @template Result
   * @param {(editor: TilingEditor) => Result} [action]
   * @returns {Result | undefined}
   */
  preview(action) {
    if (this.host.signal.aborted) return undefined;
    try {
      return action?.(this.editor);
    } finally {
      this.status = this.editor.status();
      for (const watcher of this.#watchers) watcher(this.status);
    }
  }

  /**
   * Does a whole edit. If it is refused, nothing changes and the notice says why.
   * @param {(editor: TilingEditor) => unknown} action
   * @param {import("../../ui/notice.js").Notice} [notice]
   * @returns {boolean} Whether it was done.
   */
  edit(action, notice = this.host.notice) {
    if (this.host.signal.aborted) return false;
    notice.clear();
    try {
      this.preview(action);
    } catch (error) {
      notice.showError(error);
      return false;
    }
    const before = this.#code;
    this.#code = this.editor.code();
    if (this.#code !== before) this.host.changed();
    return true;
  }

  /**
   * A place for background work, whose ends the watchers hear of.
   * @param {string} label
   */
  newSearch(label) {
    const search = new Search(this.host, this.host.signal, label);
    search.onChange = () => this.preview();
    return search;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const before = this.#code;
    this.host.memory.mode = mode;
    this.edit((editor) => editor.setMode(mode));
    // The memory has changed, even where the link has not.
    if (this.#code === before) this.host.changed();
  }

  /** Whether this is somebody's puzzle, and the reader has not asked for the author's tools. */
  get isForPlayer() {
    return this.status.mode === "play" && !this.host.memory.mode;
  }
}
