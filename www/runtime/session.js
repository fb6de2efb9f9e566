// One editor on screen. Commands go in here, and whatever they changed is told to the watchers.

/** @import { Notice } from "../ui/notice.js" */
/** @import { Change, Command, Frame, Reply, Status } from "../wasm/types.js" */
/** @import { Translate } from "./i18n.js" */
/** @import { Host } from "./tool.js" */

/**
 * What a session drives: `export_editor!` in crates/wasm writes it.
 * @typedef {object} Driven
 * @property {(command: any) => Reply} run
 * @property {() => { caption: string }} status
 * @property {() => unknown} view
 * @property {() => unknown} glance
 * @property {() => string} code
 * @property {(context: CanvasRenderingContext2D, frame: Frame) => void} draw
 * @property {() => void} free
 * @property {() => string} [address] A read-only player has none of these three.
 * @property {() => unknown} [bookmark]
 * @property {(bookmark: unknown) => void} [resume]
 */

/**
 * The session of any tool's editor, for the controls that they all share.
 * @typedef {Session<Omit<Driven, "run" | "status"> & {
 *   run: (command: Command<any, never, never, any>) => Reply,
 *   status: () => Status<any, any>,
 * }, never, unknown>} AnySession
 */

/** While a stroke keeps moving, the words and controls wait for it to pause this long. */
const STROKE_PAUSE_MILLISECONDS = 400;

/**
 * It lasts for one mount. Its editor and its work outlast it, as when the language changes.
 * @template {Driven} Editor
 * @template {string} Key Of its words.
 * @template Work What the tool has running in the background.
 */
export class Session {
  /** The keys that work at the moment, each with what it does. @type {Set<[string, string]>} */
  shortcuts = new Set();
  /** For a lesson, which repeats a page's edits. @type {unknown} */
  lastCommand;
  #events = new EventTarget();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {Host} host
   * @param {Editor} editor
   * @param {Translate<Key>} t
   * @param {Work} work
   */
  constructor(host, editor, t, work) {
    this.host = host;
    this.editor = editor;
    this.t = t;
    this.work = work;
    /** The mode, the settings, the caption and undo. */
    this.status = /** @type {ReturnType<Editor["status"]>} */ (editor.status());
    /** What the words and controls show. */
    this.view = /** @type {ReturnType<Editor["view"]>} */ (editor.view());
    /** What may differ from one frame to the next. */
    this.glance = /** @type {ReturnType<Editor["glance"]>} */ (editor.glance());
  }

  /** The session whose steps Undo and Redo take. @returns {Session<any, any, any>} */
  get history() {
    return this.host.history ?? this;
  }

  /** Whether `status` and `view` are waiting for a stroke to pause. */
  get isStroking() {
    return this.#pause !== undefined;
  }

  /**
   * Runs a command, and says whether it did anything. If it is refused, the notice says why.
   * @param {Parameters<Editor["run"]>[0]} command
   * @param {Notice} [notice] Also gets an edit's notes.
   */
  run(command, notice = this.host.notice) {
    try {
      const { change, notes } = this.apply(command);
      const isEdit = change === "document" || Object(command).edit;
      if (isEdit || notes.length > 0) notice.showNotes(notes);
      return change !== "nothing";
    } catch (error) {
      notice.showError(error);
      return false;
    }
  }

  /**
   * As `run`, for a caller that has its own say on a refusal: this throws it.
   * @param {Parameters<Editor["run"]>[0]} command
   * @returns {Reply}
   */
  apply(command) {
    if (this.host.signal.aborted) return { change: "nothing", notes: [] };
    const reply = this.editor.run(command);
    this.lastCommand = command;
    this.refresh(reply.change);
    return reply;
  }

  /** @param {Partial<ReturnType<Editor["status"]> extends { settings: infer Settings } ? Settings : never>} change */
  changeSettings(change) {
    this.run({ settings: { ...Object(this.status).settings, ...change } });
  }

  /**
   * Catches up with the editor, or with the tool's work.
   * @param {Change} [change]
   */
  refresh(change = "view") {
    if (change === "nothing" || this.host.signal.aborted) return;
    const { editor } = this;
    this.glance = /** @type {typeof this.glance} */ (editor.glance());
    if (change !== "glance") clearTimeout(this.#pause);
    if (change === "stroke") {
      this.#pause = setTimeout(() => this.refresh(), STROKE_PAUSE_MILLISECONDS);
    } else if (change !== "glance") {
      this.#pause = undefined;
      this.status = /** @type {typeof this.status} */ (editor.status());
      this.view = /** @type {typeof this.view} */ (editor.view());
      this.#events.dispatchEvent(new Event("view"));
      this.host.changed(change === "document");
    }
    this.#events.dispatchEvent(new Event("glance"));
  }

  /**
   * Calls `show` now, and whenever `status` and `view` are new.
   * @param {() => unknown} show
   * @param {AbortSignal} [signal]
   */
  watch(show, signal = this.host.signal) {
    this.#events.addEventListener("view", () => show(), { signal });
    show();
  }

  /**
   * As `watch`, but only when the value that `select` gives differs. A field that is being typed in
   * is thus left alone by changes to anything else.
   * @template Value
   * @param {() => Value} select Gives plain data.
   * @param {(value: Value) => unknown} show
   * @param {AbortSignal} [signal]
   */
  watchValue(select, show, signal) {
    /** @type {string | undefined} */
    let shown;
    this.watch(() => {
      const value = select();
      const json = JSON.stringify([value]);
      if (json === shown) return;
      shown = json;
      show(value);
    }, signal);
  }

  /**
   * Calls `show` now, and after every change at all: for each cell of a stroke and each frame of
   * playback. It must be quick.
   * @param {() => unknown} show
   * @param {AbortSignal} [signal]
   */
  watchGlance(show, signal = this.host.signal) {
    this.#events.addEventListener("glance", () => show(), { signal });
    show();
  }
}
