// One mounted chain document: the editor, what it last reported, and who is listening.

import { isTyping } from "../lib/dom.js";
import { loadFull } from "../lib/wasm.js";
import { Board } from "./board.js";
import { Player } from "./player.js";

/** @import { ModeName, Progress, Summary } from "./types.js" */
/** @typedef {import("../wasm/popomino-wasm.js").ChainEditor} Editor */
/** @typedef {import("../wasm/popomino-wasm-full.js").ChainDraft} Draft */

export class Session {
  /** Changes the mode. The tool sets it. @type {(name: ModeName) => Promise<void>} */
  setMode = async () => {};
  /** What the play button does when there is no chain to play. @type {(() => void) | undefined} */
  fireTrigger;
  #events = new EventTarget();

  /**
   * @param {import("../lib/widget.js").Host} host
   * @param {Editor} editor
   */
  constructor(host, editor) {
    this.host = host;
    this.editor = editor;
    /** @type {Summary} */
    this.summary = editor.summary();
    /** @type {Progress} */
    this.progress = editor.progress();
    this.player = new Player(this);
    this.board = new Board(this);
  }

  get duration() {
    return this.summary.stops[this.summary.stops.length - 1];
  }

  get isAtEnd() {
    return this.progress.time === this.duration;
  }

  /**
   * Calls `listener` now, and again whenever the document, or the time and aim, change.
   * @param {"document" | "time"} subject A change of document is also one of time.
   * @param {AbortSignal} signal
   * @param {() => void} listener
   */
  watch(subject, signal, listener) {
    this.#events.addEventListener(subject, listener, { signal });
    listener();
  }

  /**
   * Hears keys pressed in the tool, and in the playground also those pressed with nothing focused.
   * @param {AbortSignal} signal
   * @param {(event: KeyboardEvent) => boolean} handle Says whether it used the key.
   */
  onKey(signal, handle) {
    const { root, playground } = this.host;
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      if (event.defaultPrevented || event.altKey || isTyping(event)) return;
      if (handle(event)) event.preventDefault();
    };
    /** @param {KeyboardEvent} event */
    const unfocused = (event) => {
      if (event.target === document.body && root.offsetParent) listener(event);
    };
    root.addEventListener("keydown", listener, { signal });
    if (playground) document.addEventListener("keydown", unfocused, { signal });
  }

  /**
   * Makes one whole edit, and says whether the editor took it.
   * @param {(editor: Editor) => unknown} change
   * @param {import("../lib/notice.js").Notice} [notice] Where a refusal is shown.
   */
  edit(change, notice = this.host.notice) {
    if (this.host.signal.aborted) return false;
    try {
      change(this.editor);
    } catch (error) {
      notice.showError(error);
      return false;
    }
    notice.clear();
    this.refresh();
    this.host.changed();
    return true;
  }

  /**
   * Makes one whole edit of the kind that needs the full module, and says whether it was taken.
   * @param {(draft: Draft) => unknown} change
   * @param {import("../lib/notice.js").Notice} [notice] Where a refusal or a note is shown.
   */
  async redraft(change, notice = this.host.notice) {
    const full = await loadFull().catch((error) => notice.showError(error));
    if (!full || this.host.signal.aborted) return false;
    const draft = new full.ChainDraft(this.editor.code());
    const isTaken = this.edit((editor) => {
      change(draft);
      editor.replace(draft.outcome().code);
    }, notice);
    if (isTaken) notice.showNotes(draft.outcome().notes);
    draft.free();
    return isTaken;
  }

  /** Catches up with the editor after a change that is no whole edit, such as part of a stroke. */
  refresh() {
    this.player.stop();
    this.summary = this.editor.summary();
    this.progress = this.editor.progress();
    this.#events.dispatchEvent(new Event("document"));
    this.refreshTime();
  }

  /** Catches up with the editor after the time, the aim or the cursor has moved. */
  refreshTime() {
    this.progress = this.editor.progress();
    this.#events.dispatchEvent(new Event("time"));
  }

  /** @param {number} time */
  seek(time) {
    this.editor.seek(time);
    this.refreshTime();
  }

  /** @param {"watch" | "paint" | "play"} input What the pointer and keys do to the board. */
  setInput(input) {
    this.editor.setMode(input);
    this.board.setInput(input);
    this.refresh();
  }
}
