// The playground: one element for each tool, of which the address says which is in view.

import { widgetOf } from "../entry/elements.js";
import { languageTag } from "../runtime/i18n.js";
import { Notice } from "../ui/notice.js";
import { loadSmall } from "../runtime/wasm.js";
import { onAddressChange, pushAddress, readAddress, replaceAddress } from "./address.js";
import { preferredLanguage, rememberLanguage } from "./language.js";

/** @import { ToolName } from "../entry/elements.js" */
/** @import { Entry } from "./address.js" */

/** It fires `change` when its tool, language or document changes. */
export class Page extends EventTarget {
  /** Where dialogs go. */
  root = document.body;
  language = preferredLanguage();
  notice = new Notice(this);
  /** @type {ToolName} */
  toolName = "chain";

  #main;
  /**
   * Each stays once made, so that a tool's undo steps outlast a visit to another.
   * @type {Map<ToolName, HTMLElement>}
   */
  #elements = new Map();
  /** Counts navigations, so that a slow one cannot finish on top of a later one. */
  #navigations = 0;
  /** Whether the address holds a link that was refused. It is kept, for the reader to mend. */
  #addressIsRefused = false;

  /** @param {HTMLElement} main */
  constructor(main) {
    super();
    this.#main = main;
    main.append(this.notice.element);
    document.documentElement.lang = languageTag(this.language);
  }

  start() {
    onAddressChange((entry) => this.#follow(entry));
    return this.#follow(readAddress());
  }

  /** The tool in view, once there is one. */
  get tool() {
    const element = this.#elements.get(this.toolName);
    return element && widgetOf(element).tool;
  }

  /** It is kept on the page, where the styles show a wait for a tool's download. */
  get #isNavigating() {
    return this.#main.getAttribute("aria-busy") === "true";
  }

  set #isNavigating(isNavigating) {
    this.#main.setAttribute("aria-busy", String(isNavigating));
  }

  /**
   * Shows another document, of any tool; Back returns to this one. If `code` is refused, this
   * rejects and nothing changes.
   * @param {string} code
   */
  async open(code) {
    if (await this.#show({ code, memory: {} })) pushAddress(this.#entry());
  }

  /**
   * Shows a variant of the current document, such as one with a new caption, in its place.
   * @param {string} code
   */
  async replace(code) {
    if (await this.#show({ code, memory: this.#entry().memory })) this.#record();
  }

  /** @param {ToolName} name */
  async switchTo(name) {
    if (await this.#show({ code: "", memory: {} }, name)) pushAddress(this.#entry());
  }

  /** @param {import("../runtime/i18n.js").Language} language */
  setLanguage(language) {
    this.language = language;
    rememberLanguage(language);
    document.documentElement.lang = languageTag(language);
    for (const element of this.#elements.values()) element.lang = language;
    this.notice.clear();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Entry} entry */
  async #follow(entry) {
    try {
      if (await this.#show(entry)) this.#record();
    } catch (error) {
      if (!this.tool) await this.#show({ code: "", memory: {} }).catch(() => {});
      this.#addressIsRefused = true;
      this.notice.showError(error);
    }
  }

  /**
   * Says whether the entry is now in view, which it is not if another has been asked for since.
   * @param {Entry} entry With no code, the tool shows what it last did, or its example.
   * @param {ToolName} [name]
   */
  async #show({ code, memory }, name = "chain") {
    const navigation = ++this.#navigations;
    const isLatest = () => navigation === this.#navigations;
    this.#isNavigating = true;
    try {
      if (code) {
        const small = await loadSmall();
        code = small.codeIn(code) ?? code;
        name = small.toolOf(code);
      }
      if (!isLatest()) return false;
      const widget = widgetOf(this.#elementFor(name));
      if (!widget.tool || (code && code !== widget.code)) widget.openLink(code, memory);
      await widget.mounted;
      if (isLatest()) this.#bringForward(name);
      return isLatest();
    } catch (error) {
      if (isLatest()) throw error;
      return false;
    } finally {
      if (isLatest()) this.#isNavigating = false;
    }
  }

  /** @param {ToolName} name */
  #bringForward(name) {
    this.toolName = name;
    this.#addressIsRefused = false;
    this.notice.clear();
    for (const [other, element] of this.#elements) element.hidden = other !== name;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {ToolName} name */
  #elementFor(name) {
    const existing = this.#elements.get(name);
    if (existing) return existing;
    const element = document.createElement(`popomino-${name}`);
    element.hidden = true;
    element.lang = this.language;
    element.toggleAttribute("editable");
    widgetOf(element).navigate = (code) => {
      // A slow search must not pull the reader back from the tool that they have gone to.
      if (name !== this.toolName) return;
      this.open(code).catch((error) => this.notice.showError(error));
    };
    element.addEventListener("change", () => {
      if (name !== this.toolName || this.#isNavigating) return;
      this.#record();
      this.dispatchEvent(new Event("change"));
    });
    this.#elements.set(name, element);
    this.#main.append(element);
    return element;
  }

  #record() {
    if (this.#addressIsRefused) pushAddress(this.#entry());
    else replaceAddress(this.#entry());
    this.#addressIsRefused = false;
  }

  /** @returns {Entry} */
  #entry() {
    const { code, memory } = widgetOf(this.#elementFor(this.toolName));
    return { code, memory };
  }
}
