// The life of one element: it loads its tool, mounts it, and mounts it again when it must.

import { widgetActions } from "../ui/actions.js";
import { adopt, h } from "../ui/dom.js";
import { loaded } from "./errors.js";
import { languageTag, pickLanguage } from "./i18n.js";
import { readInput, textInside } from "./input.js";
import { Keeper } from "./keeper.js";
import { Notice } from "../ui/notice.js";
import { playgroundLink } from "./site.js";
import { baseStyles, widgetStyles } from "../ui/styles.js";
import { loadSmall } from "./wasm.js";

/** @import { Source } from "./input.js" */

/**
 * What a tool is given. It lasts for one mount: a new link, language or `editable` is a new mount.
 * @typedef {object} Host
 * @property {HTMLElement} root Where the tool builds. It joins the page once `mount` has resolved.
 * @property {import("./i18n.js").Language} language
 * @property {boolean} playground Whether to use the full layout, and not a blog's compact one.
 * @property {boolean} editable
 * @property {HTMLElement} actions Edit, Reset and Open, for an embedded tool to place.
 * @property {Notice} notice For errors and notes that have no input to stand beside.
 * @property {Record<string, unknown>} memory Plain data that is no part of the link, such as the
 *   tab in view. It survives a new language and, in the playground, a reload.
 * @property {AbortSignal} signal Ends with the mount: stop work and free other wasm objects.
 * @property {<Editor extends { free: () => void }>(create: () => Editor) => Editor} editor Makes the
 *   tool's editor, and frees it in time. After a new language it gives the one from before.
 * @property {(name: string) => string | null} attribute
 * @property {(styles: string) => void} adopt
 * @property {() => boolean} isDark
 * @property {(listener: () => void) => void} onThemeChange
 * @property {() => void} changed To be called after each whole edit, and when `memory` changes.
 * @property {(code: string) => void} open Goes to another link, of any tool.
 */

/**
 * A mounted tool.
 * @typedef {object} Tool
 * @property {() => string} code
 * @property {() => unknown} result
 * @property {Promise<unknown>} [settled] What `ready` also waits for, such as a first count.
 * @property {() => string} [sharedCode] The link to pass on, if not all of `code` is for others.
 * @property {() => string} [headline] The answer in a few words, for pictures and titles.
 * @property {() => string} [text] The document as plain text, for an embed's content.
 * @property {[string, string][]} [shortcuts] Keys, each with what it does.
 */

/** @typedef {(host: Host, source: Source) => Promise<Tool>} Mount Throws if it cannot read `source`. */
/** @typedef {() => Promise<{ mount: Mount }>} ToolLoader */

export class Widget {
  /**
   * Set by the playground, which handles links to other documents itself.
   * @type {((code: string) => void) | undefined}
   */
  navigate;
  /** @type {Host["memory"]} */
  memory = {};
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
    this.#notice.element,
    this.#caption,
    this.#content,
  );
  #keeper = new Keeper();
  #themes = new EventTarget();
  #systemTheme = matchMedia("(prefers-color-scheme: dark)");
  #applyTheme = () => this.applyTheme();

  /**
   * The link that Reset goes back to. Without one, it goes back to the element's content.
   * @type {string | undefined}
   */
  #link;
  #code = "";
  /** Whether the next mount starts from the link, and not from the reader's edits. */
  #startsOver = true;
  #isTriedOut = false;
  /** @type {AbortController | undefined} */
  #mounted;
  /** @type {AbortController | undefined} */
  #mounting;
  /** @type {{ resolve: () => void, reject: (error: unknown) => void } | undefined} */
  #waiting;

  /**
   * @param {HTMLElement} element
   * @param {ToolLoader} load
   */
  constructor(element, load) {
    this.#element = element;
    this.#load = load;
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(this.#frame);
    this.#expectMount();
  }

  get code() {
    return this.tool?.code() ?? this.#code;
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

  connect() {
    for (const styles of [baseStyles, widgetStyles]) adopt(this.#shadow, styles);
    this.#frame.classList.toggle("embedded", !this.navigate);
    this.#systemTheme.addEventListener("change", this.#applyTheme);
    this.applyTheme();
    this.rebuild();
  }

  disconnect() {
    this.#systemTheme.removeEventListener("change", this.#applyTheme);
    this.#mounting?.abort();
    this.#unmount();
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

  /**
   * @param {string | undefined} link
   * @param {Host["memory"]} [memory]
   */
  openLink(link, memory = {}) {
    this.#link = link;
    this.#startsOver = true;
    this.memory = memory;
    this.rebuild();
  }

  /** Mounts the tool anew. What is on screen stays until that has worked. */
  async rebuild(takesFocus = false) {
    this.#mounting?.abort();
    this.#expectMount();
    if (!this.#element.isConnected) return;
    const attempt = new AbortController();
    this.#mounting = attempt;
    try {
      await this.#mount(attempt, takesFocus);
    } catch (error) {
      if (attempt.signal.aborted) return;
      attempt.abort();
      this.#fail(error);
    }
  }

  /**
   * @param {AbortController} attempt
   * @param {boolean} takesFocus
   */
  async #mount(attempt, takesFocus) {
    const { signal } = attempt;
    const [{ mount }, small] = await Promise.all([loaded(this.#load()), loadSmall(), pageParsed()]);
    const source = await this.#source();
    signal.throwIfAborted();
    this.#notice.clear();
    const editable = this.#isTriedOut || this.#element.hasAttribute("editable");
    const actions = widgetActions(this.language, editable, {
      edit: () => this.#tryOut(true),
      reset: () => this.#tryOut(false),
    });
    const showCode = () => {
      this.#code = this.code;
      actions.pointAt(this.#code);
      this.#caption.textContent = small.captionOf(this.#code);
      this.#caption.hidden = !this.#caption.textContent;
    };
    const changed = () => {
      if (this.#mounted !== attempt) return;
      showCode();
      this.#element.dispatchEvent(new Event("change"));
    };
    const host = this.#host(signal, editable, actions.element, changed);
    const tool = await mount(host, source);
    signal.throwIfAborted();

    const before = this.code;
    this.#unmount();
    [this.tool, this.#mounted, this.#mounting] = [tool, attempt, undefined];
    this.#startsOver = false;
    this.#frame.lang = languageTag(host.language);
    this.#content.replaceWith(host.root);
    this.#content = host.root;
    if (takesFocus) {
      actions.focus();
      // The button is at the bottom, and the tools that it has brought out are at the top.
      if (this.#frame.getBoundingClientRect().top < 0) this.#frame.scrollIntoView();
    }
    this.#waiting?.resolve();
    this.#waiting = undefined;
    if (before && before !== this.code) changed();
    else showCode();
  }

  /** @returns {Promise<Source> | Source} */
  #source() {
    if (!this.#startsOver) return { code: this.code };
    const input = this.#link || textInside(this.#element);
    return input.trim() ? readInput(input) : {};
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} editable
   * @param {HTMLElement} actions
   * @param {() => void} changed
   */
  #host(signal, editable, actions, changed) {
    const isNewLanguage = !this.#startsOver && this.#frame.lang !== languageTag(this.language);
    /** @satisfies {Host} */
    const host = {
      root: h("div"),
      language: this.language,
      playground: Boolean(this.navigate),
      editable,
      actions,
      notice: this.#notice,
      memory: this.memory,
      signal,
      changed,
      editor: (create) => this.#keeper.editorFor(create, isNewLanguage, signal),
      attribute: (name) => this.#element.getAttribute(name),
      adopt: (styles) => adopt(this.#shadow, styles),
      isDark: () => this.#frame.dataset.theme === "dark",
      onThemeChange: (listener) => this.#themes.addEventListener("change", listener, { signal }),
      open: this.navigate ?? ((code) => open(playgroundLink(code), "_blank", "noopener")),
    };
    return host;
  }

  /** @param {boolean} isTriedOut `false` also takes the reader's edits back. */
  #tryOut(isTriedOut) {
    this.#isTriedOut = isTriedOut;
    if (!isTriedOut) [this.#startsOver, this.memory] = [true, {}];
    this.rebuild(true);
  }

  #unmount() {
    this.#code = this.code;
    // What it built stays in view until the next mount, with nothing behind its buttons.
    if (this.tool) this.#content.inert = true;
    this.tool = undefined;
    this.#mounted?.abort();
    this.#mounted = undefined;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#startsOver = !this.code;
    this.#waiting?.reject(error);
    this.#waiting = undefined;
    const retry = Object(error).code === "load-failed" ? () => this.rebuild() : undefined;
    // The playground has a notice of its own.
    if (!this.navigate) this.#notice.showError(error, retry);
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
function pageParsed() {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve));
}
