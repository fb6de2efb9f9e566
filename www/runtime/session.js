// One editor on screen. Commands go in here, and the screen is drawn from what comes out.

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

/**
 * An `edit` goes on from the document, `discard` leaves some or all of it behind, and `retrace` is
 * Undo or Redo.
 * @typedef {"edit" | "discard" | "retrace"} Turn
 */

/**
 * @param {unknown} command
 * @param {Reply} reply
 * @returns {Turn | undefined}
 */
function turnOf(command, { change, notes }) {
  if (["nothing", "glance", "view"].includes(change)) return undefined;
  if (command === "undo" || command === "redo") return "retrace";
  const hasRemoved = notes.some(({ code }) => code.startsWith("removed"));
  return hasRemoved || Object(command).open ? "discard" : "edit";
}

/** While a stroke keeps moving, the words and controls wait for it to pause this long. */
const STROKE_PAUSE_MILLISECONDS = 400;
/** The view and the address wait for typing to pause this long, as a long game's link is slow to write. */
const TYPING_PAUSE_MILLISECONDS = 300;

/**
 * It lasts for one mount. Its editor and its work outlast it, as when the language changes.
 * It fires `view` when `status` and `view` are new, on which the whole tool is drawn again, and
 * `glance` after any change at all: for each cell of a stroke and each frame of playback.
 * @template {Driven} Editor
 * @template {string} Key Of its words.
 * @template Work What the tool has running in the background.
 */
export class Session extends EventTarget {
  /** The keys that work at the moment, each with what it does. @type {Set<[string, string]>} */
  shortcuts = new Set();
  /** Whether the last command joined the step of undo before it. */
  amends = false;
  /** How the last command changed the document, if it did. @type {Turn | undefined} */
  turn;
  /** How the document last changed, for the playground's drafts. @type {Turn} */
  lastTurn = "edit";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typing;

  /**
   * @param {Host} host
   * @param {Editor} editor
   * @param {Translate<Key>} t
   * @param {Work} work
   */
  constructor(host, editor, t, work) {
    super();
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
    const { root, signal } = host;
    root.addEventListener("focusout", () => this.#endTyping(), { signal });
    // Capturing, it comes before the playground, which then records what has been typed.
    for (const type of ["beforeunload", "pagehide", "popstate", "visibilitychange"]) {
      addEventListener(type, () => this.#endTyping(), { signal, capture: true });
    }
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
      if (isEdit || notes.length > 0) notice.showNotes(notes, this.offerFor(notes));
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
    if (this.host.signal.aborted) return { change: "nothing", notes: [], amends: false };
    if (!Object(command).amend) this.#endTyping();
    const reply = this.editor.run(command);
    this.turn = turnOf(command, reply);
    this.lastTurn = this.turn ?? this.lastTurn;
    this.amends = reply.amends;
    // The notice, and any Undo that it offers, are about the step before.
    if (reply.change === "document") this.host.notice.clear();
    if (reply.change === "typing") this.#awaitTyping();
    else this.refresh(reply.change);
    return reply;
  }

  #awaitTyping() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#endTyping(), TYPING_PAUSE_MILLISECONDS);
  }

  #endTyping() {
    if (this.#typing === undefined) return;
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.refresh("document");
  }

  /**
   * Undo, if one of `notes` says that something of the user's has gone.
   * @param {Reply["notes"]} notes
   */
  offerFor(notes) {
    if (!notes.some(({ code }) => code.startsWith("removed"))) return undefined;
    return { label: this.t("undo"), run: () => this.history.run("undo") };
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
      this.dispatchEvent(new Event("view"));
      this.host.changed(change === "document");
    }
    this.dispatchEvent(new Event("glance"));
  }
}
