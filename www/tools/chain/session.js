// One mounted chain document: the editor, what it last reported, and who is listening.

import { loadFull } from "../../runtime/wasm.js";
import { Board } from "./board.js";
import { Player } from "./player.js";

/** @import { ModeName, Outcome, Progress, Summary } from "./types.js" */
/** @typedef {import("../../wasm/popomino-wasm.js").ChainEditor} Editor */
/** @typedef {import("../../wasm/popomino-wasm-full.js").ChainDraft} Draft */

/** While a stroke keeps moving, the cards at the side wait for it to pause this long. */
const STROKE_PAUSE_MILLISECONDS = 400;

export class Session {
  /** Changes the mode. The tool sets it. @type {(name: ModeName) => Promise<void>} */
  setMode = async () => {};
  /**
   * The best way to start a chain on a board that has none. The play button fires it.
   * @type {{ pieces: number, chains: number, fire: () => void } | undefined}
   */
  trigger;
  #events = new EventTarget();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {import("../../runtime/widget.js").Host} host
   * @param {Editor} editor
   */
  constructor(host, editor) {
    this.host = host;
    this.editor = editor;
    /** @type {Outcome} */
    this.outcome = editor.outcome();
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

  /** Whether `summary` and `progress` are waiting for a stroke to pause. */
  get isStroking() {
    return this.#pause !== undefined;
  }

  /**
   * Calls `listener` now, and again at each change. `time` is for the time, the aim and the cursor,
   * and a change of `document` is also one of the other two. In mid-stroke only `outcome` is told,
   * so its listeners must be quick.
   * @param {"time" | "outcome" | "document"} subject
   * @param {AbortSignal} signal
   * @param {() => void} listener
   */
  watch(subject, signal, listener) {
    this.#events.addEventListener(subject, listener, { signal });
    listener();
  }

  /**
   * Makes one whole edit, and says whether the editor took it.
   * @param {(editor: Editor) => unknown} change
   * @param {import("../../ui/notice.js").Notice} [notice] Where a refusal is shown.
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
   * @param {import("../../ui/notice.js").Notice} [notice] Where a refusal or a note is shown.
   */
  async redraft(change, notice = this.host.notice) {
    const full = await loadFull().catch((error) => notice.showError(error));
    if (!full || this.host.signal.aborted) return false;
    const draft = new full.ChainDraft(this.editor.code());
    const isTaken = this.edit((editor) => {
      change(draft);
      editor.replace(draft.code());
    }, notice);
    if (isTaken) notice.showNotes(draft.notes());
    draft.free();
    return isTaken;
  }

  /** Catches up with the editor after a change that the address need not hear of yet. */
  refresh() {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.host.signal.aborted) return;
    this.summary = this.editor.summary();
    this.progress = this.editor.progress();
    this.#refreshOutcome();
    this.#events.dispatchEvent(new Event("document"));
    this.refreshTime();
  }

  /** Catches up with the editor in mid-stroke, doing no more than the next frame needs. */
  refreshStroke() {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.refresh(), STROKE_PAUSE_MILLISECONDS);
    this.#refreshOutcome();
    this.board.surface.redraw();
  }

  #refreshOutcome() {
    this.player.stop();
    this.outcome = this.editor.outcome();
    this.#events.dispatchEvent(new Event("outcome"));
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
