// The life of one element: it has its tool open a document, and mounts that in the reader's language.

import { isLoadFailure, loaded } from "./errors.js";
import { Frame } from "./frame.js";
import { pickLanguage } from "./i18n.js";
import { ownerOf } from "./owner.js";
import { logNote } from "./read.js";
import { playgroundLink } from "./site.js";
import { ElementSource } from "./source.js";

/** @import { Note } from "../wasm/types.js" */
/** @import { Host, OpenDocument, Tool, ToolLoader } from "./tool.js" */

/**
 * A document, and where its reader was in it.
 * @typedef {{ code: string, bookmark?: unknown }} Visit
 */

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/**
 * The inside of an element, for our own pages. It is no part of the public interface.
 * @param {Element} element
 */
export function widgetOf(element) {
  return /** @type {Widget} */ (widgets.get(element));
}

export class Widget {
  /** @type {Tool | undefined} */
  tool;
  /** Settles when the latest mount has worked or failed. @type {Promise<void>} */
  mounted = Promise.resolve();

  #element;
  #name;
  #load;
  #frame;

  /**
   * The link that Reset goes back to. Without one, it goes back to the element's content.
   * @type {string | Visit | undefined}
   */
  #link;
  /** Whether the next mount starts from the link, and not from the reader's edits. */
  #startsOver = true;
  #isTriedOut = false;
  /** @type {{ document: OpenDocument, notes: Note[], editable: boolean, life: AbortController } | undefined} */
  #open;
  /** What was open when the element left the page. @type {Visit} */
  #lastVisit = { code: "" };
  /** @type {AbortController | undefined} */
  #mount;
  /** @type {AbortController | undefined} */
  #attempt;
  /** @type {{ resolve: () => void, reject: (error: unknown) => void } | undefined} */
  #waiting;

  /**
   * @param {HTMLElement} element
   * @param {import("./tags.js").ToolName} name
   * @param {ToolLoader} load
   */
  constructor(element, name, load) {
    widgets.set(element, this);
    this.#element = element;
    this.#name = name;
    this.#load = load;
    this.#frame = new Frame(element);
    this.#expectMount();
  }

  get code() {
    return this.#open?.document.editor.code() ?? this.#lastVisit.code;
  }

  /** @returns {Visit} */
  get visit() {
    const editor = this.#open?.document.editor;
    return editor ? { code: editor.code(), bookmark: editor.bookmark?.() } : this.#lastVisit;
  }

  get result() {
    return this.tool?.result() ?? null;
  }

  get ready() {
    return this.mounted.then(() => this.tool?.settled).then(() => {});
  }

  get language() {
    return pickLanguage([this.#element.getAttribute("lang"), ...navigator.languages]);
  }

  get #owner() {
    return ownerOf(this.#element);
  }

  get #setting() {
    if (!this.#owner) return "embedded";
    return this.#owner.navigate ? "in-playground" : "lesson-page";
  }

  /** @param {1 | -1} direction */
  advance(direction) {
    return this.tool?.advance?.(direction);
  }

  play() {
    return this.tool?.play?.();
  }

  connect() {
    this.#frame.connect(this.#setting);
    this.rebuild();
  }

  disconnect() {
    this.#attempt?.abort();
    this.#lastVisit = this.visit;
    this.#mount?.abort();
    this.#frame.disconnect();
    this.#open?.life.abort();
    this.tool = undefined;
    this.#open = undefined;
  }

  /** @type {import("./tags.js").Inside["attributeChanged"]} */
  attributeChanged(name, before, after) {
    if (name === "link") this.openLink(after ?? undefined);
    else if (before === after) return;
    else if (name === "theme") this.#frame.applyTheme();
    else if (name === "lang" || name === "editable") this.rebuild();
    // A link beside the attribute wins at first, in whichever order the two are written.
    else this.openLink(this.code ? undefined : this.#link);
  }

  /** Starts afresh, with nothing to undo. @param {string | Visit | undefined} link */
  openLink(link) {
    this.#link = link;
    this.#startsOver = true;
    this.rebuild();
  }

  /** Mounts the tool anew. What is on screen stays until that has worked. */
  async rebuild(takesFocus = false) {
    this.#attempt?.abort();
    this.#expectMount();
    if (!this.#element.isConnected) return;
    if (!this.tool) this.#frame.draw(this.language);
    const attempt = new AbortController();
    this.#attempt = attempt;
    try {
      await this.#prepare(attempt, takesFocus);
    } catch (error) {
      if (attempt.signal.aborted) return;
      attempt.abort();
      this.#fail(error);
    }
  }

  /**
   * Loads all that the mount needs, and only then takes down what is on screen.
   * @param {AbortController} attempt
   * @param {boolean} takesFocus
   */
  async #prepare(attempt, takesFocus) {
    const { language } = this;
    const editable = this.#isTriedOut || this.#element.hasAttribute("editable");
    // A new language keeps the editor, with its undo steps and its work.
    const kept = !this.#startsOver && this.#open?.editable === editable ? this.#open : undefined;
    const { document, notes } = kept ?? (await this.#openDocument(editable, attempt.signal));
    const mount = await document.prepare(language);
    attempt.signal.throwIfAborted();

    const before = this.code;
    this.#mount?.abort();
    if (!kept) this.#open?.life.abort();
    this.#open = kept ?? { document, notes, editable, life: attempt };
    if (!kept) notes.filter((note) => !isAboutSkipping(note)).forEach(logNote);
    this.#attempt = undefined;
    this.#startsOver = false;
    this.#frame.notice.clear();
    this.tool = undefined;
    this.tool = mount(this.#newHost(editable, takesFocus));
    this.#frame.draw(language, { tool: this.tool, notes: notes.filter(isAboutSkipping) });
    // The button is at the bottom, and the tools that it has brought out are at the top.
    if (takesFocus) this.#frame.revealTop();
    this.#waiting?.resolve();
    this.#waiting = undefined;
    if (before && before !== this.code) this.#element.dispatchEvent(new Event("change"));
    this.#owner?.changed();
  }

  /**
   * @param {boolean} editable
   * @param {AbortSignal} signal Ends with the document.
   */
  async #openDocument(editable, signal) {
    const [{ open }] = await Promise.all([loaded(this.#load()), pageParsed()]);
    const start = this.#start();
    const isVisit = typeof start === "object";
    const source = new ElementSource(
      this.#element,
      this.#name,
      isVisit ? start.code || undefined : start,
    );
    const document = await open(source, {
      playground: this.#setting === "in-playground",
      editable,
      isTriedOut: this.#isTriedOut,
      attribute: (name) => this.#element.getAttribute(name),
      signal,
    });
    signal.addEventListener("abort", () => document.editor.free());
    if (signal.aborted) document.editor.free();
    signal.throwIfAborted();
    if (isVisit && start.bookmark) document.editor.resume?.(start.bookmark);
    if (this.#owner?.history) document.editor.run("becomePart");
    return { document, notes: source.notes };
  }

  /** @returns {string | Visit | undefined} */
  #start() {
    if (this.#startsOver) return this.#link;
    // With or without its editing tools, a widget opens in another mode.
    return this.#open ? { code: this.code } : this.#lastVisit;
  }

  /**
   * @param {boolean} editable
   * @param {boolean} wasToggled
   * @returns {Host}
   */
  #newHost(editable, wasToggled) {
    const frame = this.#frame;
    this.#mount = new AbortController();
    const { signal } = this.#mount;
    return {
      root: frame.box,
      language: this.language,
      playground: this.#setting === "in-playground",
      editable,
      isPage: this.#setting === "lesson-page",
      history: this.#owner?.history,
      isPart: Boolean(this.#owner?.history),
      trial: { toggle: () => this.#tryOut(!editable), wasToggled },
      notice: frame.notice,
      signal,
      adopt: frame.adopt,
      isDark: () => frame.isDark,
      onThemeChange: (listener, until = signal) =>
        frame.addEventListener("theme", listener, { signal: until }),
      open: this.#owner?.navigate ?? ((code) => open(playgroundLink(code), "_blank", "noopener")),
      solved: (detail) =>
        this.#element.dispatchEvent(new CustomEvent("solved", { bubbles: true, detail })),
      changed: (isPublic) => {
        if (!this.tool || signal.aborted) return;
        this.#owner?.changed();
        if (isPublic) this.#element.dispatchEvent(new Event("change"));
      },
    };
  }

  /** @param {boolean} isTriedOut `false` also takes the reader's edits back. */
  #tryOut(isTriedOut) {
    this.#isTriedOut = isTriedOut;
    this.#startsOver ||= !isTriedOut;
    this.rebuild(true);
  }

  /** @param {unknown} error */
  #fail(error) {
    const wasStartingOver = this.#startsOver;
    this.#startsOver = !this.code;
    this.#waiting?.reject(error);
    this.#waiting = undefined;
    const retry = () => {
      this.#startsOver = wasStartingOver;
      this.rebuild();
    };
    // The playground has a notice of its own.
    if (this.#setting !== "in-playground") {
      this.#frame.notice.showError(error, isLoadFailure(error) ? retry : undefined);
    }
    const message = error instanceof Error ? error.message : String(error);
    this.#element.dispatchEvent(new ErrorEvent("error", { error, message }));
  }

  #expectMount() {
    if (this.#waiting) return;
    this.mounted = new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
    // A page that never looks at `ready` has not left a rejection unhandled.
    this.mounted.catch(() => {});
  }
}

/** A reader is told only that something is missing. @param {Note} note */
function isAboutSkipping({ code }) {
  return code.startsWith("text-skipped");
}

/** While the page is still arriving, so may an element's content be. */
async function pageParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
}
