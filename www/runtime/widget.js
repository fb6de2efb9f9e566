// The life of one element: it has its tool open a document, and mounts that in the reader's language.

import { widgetActions } from "../ui/actions.js";
import { adopt, h, setText } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { Notice } from "../ui/notice.js";
import { baseStyles, widgetStyles } from "../ui/styles.js";
import { isLoadFailure, loaded } from "./errors.js";
import { languageTag, pickLanguage } from "./i18n.js";
import { readInput } from "./input.js";
import { playgroundLink } from "./site.js";
import { textInside } from "./text-inside.js";

/** @import { Source } from "./input.js" */
/** @import { Host, OpenDocument, Tool, ToolLoader } from "./tool.js" */

/**
 * A document, and where its reader was in it.
 * @typedef {{ code: string, bookmark?: unknown }} Visit
 */

/**
 * How a lesson holds one of its pages.
 * @typedef {object} Nest
 * @property {() => void} changed Hears of each mount, and of each new view.
 * @property {Widget["playground"]} [playground] For a page that is being written, and not read.
 * @property {Host["history"]} [history]
 */

/** @type {WeakMap<Element, Nest>} */
const nests = new WeakMap();

/**
 * Makes `element` a page of a lesson, before it is connected. Its widget may not be there yet.
 * @param {Element} element
 * @param {Nest} setting
 */
export function nest(element, setting) {
  nests.set(element, setting);
}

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
  /**
   * Set by the playground, which handles links to other documents and keeps the address.
   * @type {{ navigate: (code: string) => void, changed: () => void } | undefined}
   */
  playground;
  /** @type {Tool | undefined} */
  tool;
  /** Settles when the latest mount has worked or failed. @type {Promise<void>} */
  mounted = Promise.resolve();

  #element;
  #load;
  #shadow;
  #notice = new Notice(this);
  #caption = h("p", { class: "caption", dir: "auto", hidden: true });
  /** The element's own content stays in view until a tool has been mounted. */
  #content = h("div", { class: "fallback" }, h("slot"));
  #frame = h(
    "div",
    { class: "popomino", part: "frame" },
    this.#caption,
    this.#content,
    this.#notice.element,
  );
  #themes = new EventTarget();
  #systemTheme = matchMedia("(prefers-color-scheme: dark)");
  #applyTheme = () => this.applyTheme();

  /**
   * The link that Reset goes back to. Without one, it goes back to the element's content.
   * @type {string | Visit | undefined}
   */
  #link;
  /** Whether the next mount starts from the link, and not from the reader's edits. */
  #startsOver = true;
  #isTriedOut = false;
  /** @type {{ document: OpenDocument, editable: boolean, life: AbortController } | undefined} */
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
   * @param {ToolLoader} load
   */
  constructor(element, load) {
    widgets.set(element, this);
    this.#element = element;
    this.#load = load;
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(this.#frame);
    guardDoubleClicks(this.#frame);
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

  get #nest() {
    return nests.get(this.#element);
  }

  get #isPage() {
    return Boolean(this.#nest) && !this.playground;
  }

  connect() {
    this.playground ??= this.#nest?.playground;
    for (const styles of [baseStyles, widgetStyles]) adopt(this.#shadow, styles);
    this.#frame.classList.toggle("embedded", !this.playground && !this.#isPage);
    this.#frame.classList.toggle("lesson-page", this.#isPage);
    this.#notice.element.classList.toggle("floating", Boolean(this.playground));
    this.#systemTheme.addEventListener("change", this.#applyTheme);
    this.applyTheme();
    this.rebuild();
  }

  disconnect() {
    this.#systemTheme.removeEventListener("change", this.#applyTheme);
    this.#attempt?.abort();
    this.#lastVisit = this.visit;
    // What the tool built stays in view until the next mount, with nothing behind its buttons.
    if (this.tool) this.#content.inert = true;
    this.#mount?.abort();
    this.#open?.life.abort();
    this.tool = this.#open = undefined;
  }

  /** @type {import("./tags.js").Inside["attributeChanged"]} */
  attributeChanged(name, before, after) {
    if (name === "link") this.openLink(after ?? undefined);
    else if (before === after) return;
    else if (name === "theme") this.applyTheme();
    else if (name === "lang" || name === "editable") this.rebuild();
    // A link beside the attribute wins at first, in whichever order the two are written.
    else this.openLink(this.code ? undefined : this.#link);
  }

  applyTheme() {
    const asked = this.#element.getAttribute("theme");
    const isDark = asked === "dark" || (asked !== "light" && this.#systemTheme.matches);
    this.#frame.dataset.theme = isDark ? "dark" : "light";
    this.#themes.dispatchEvent(new Event("change"));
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
    const document = kept?.document ?? (await this.#openDocument(editable, attempt.signal));
    const mount = await document.prepare(language);
    attempt.signal.throwIfAborted();

    const before = this.code;
    this.#mount?.abort();
    if (!kept) this.#open?.life.abort();
    this.#open = kept ?? { document, editable, life: attempt };
    [this.#attempt, this.#startsOver] = [undefined, false];
    this.#show(mount, editable, takesFocus);
    this.#waiting?.resolve();
    this.#waiting = undefined;
    if (before && before !== this.code) this.#element.dispatchEvent(new Event("change"));
    this.#tellOwner();
  }

  #tellOwner() {
    (this.#nest ?? this.playground)?.changed();
  }

  /**
   * @param {boolean} editable
   * @param {AbortSignal} signal Ends with the document.
   */
  async #openDocument(editable, signal) {
    const loading = loaded(this.#load());
    /** @type {[Awaited<typeof loading>, Source & Partial<Visit>]} */
    const [{ open }, source] = await Promise.all([
      loading,
      pageParsed().then(() => this.#source()),
    ]);
    const document = await open(source, {
      playground: Boolean(this.playground),
      editable,
      isTriedOut: this.#isTriedOut,
      attribute: (name) => this.#element.getAttribute(name),
      signal,
    });
    signal.addEventListener("abort", () => document.editor.free());
    if (signal.aborted) document.editor.free();
    signal.throwIfAborted();
    if (source.bookmark) document.editor.resume?.(source.bookmark);
    return document;
  }

  /** @returns {Promise<Source> | Source} */
  #source() {
    // With or without its editing tools, a widget opens in another mode.
    if (!this.#startsOver) return this.#open ? { code: this.code } : this.#lastVisit;
    if (typeof this.#link === "object") return this.#link;
    const input = this.#link || textInside(this.#element);
    const isFenced = this.#element.hasAttribute("data-fenced");
    return input.trim() ? readInput(input).then((source) => ({ ...source, isFenced })) : {};
  }

  /**
   * @param {(host: Host) => Tool} mount
   * @param {boolean} editable
   * @param {boolean} takesFocus
   */
  #show(mount, editable, takesFocus) {
    const { language } = this;
    const { signal } = (this.#mount = new AbortController());
    const actions = widgetActions(language, editable, {
      edit: () => this.#tryOut(true),
      reset: () => this.#tryOut(false),
    });
    const showDocument = () => {
      actions.pointAt(this.code);
      setText(this.#caption, this.tool?.session.status.caption ?? "");
      const isShownElsewhere = this.tool?.showsCaption || this.#nest?.playground;
      this.#caption.hidden = !this.#caption.textContent || Boolean(isShownElsewhere);
    };
    const root = h("div");
    this.#notice.clear();
    this.tool = undefined;
    this.tool = mount({
      root,
      language,
      playground: Boolean(this.playground),
      editable,
      isPage: this.#isPage,
      history: this.#nest?.history,
      actions: actions.element,
      notice: this.#notice,
      signal,
      adopt: (styles) => adopt(this.#shadow, styles),
      isDark: () => this.#frame.dataset.theme === "dark",
      onThemeChange: (listener) => this.#themes.addEventListener("change", listener, { signal }),
      open:
        this.playground?.navigate ?? ((code) => open(playgroundLink(code), "_blank", "noopener")),
      changed: (isPublic) => {
        if (!this.tool || signal.aborted) return;
        this.#tellOwner();
        if (!isPublic) return;
        showDocument();
        this.#element.dispatchEvent(new Event("change"));
      },
    });
    showDocument();
    this.#frame.lang = languageTag(language);
    this.#content.replaceWith(root);
    this.#content = root;
    if (!takesFocus) return;
    actions.focus();
    // The button is at the bottom, and the tools that it has brought out are at the top.
    if (this.#frame.getBoundingClientRect().top < 0) this.#frame.scrollIntoView();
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
    if (!this.playground) {
      this.#notice.showError(error, isLoadFailure(error) ? retry : undefined);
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

/** While the page is still arriving, so may an element's content be. */
async function pageParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
}
