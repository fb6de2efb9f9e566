// An element that shows one part of a larger document. This is all that the whole may ask of it.

import { toolFor } from "./code.js";
import { setOwner } from "./owner.js";
import { widgetOf } from "./widget.js";

/** @import { Owner } from "./owner.js" */
/** @import { Visit } from "./widget.js" */

/**
 * It loads once its element is on the page. It fires `change` when it has something new to show or
 * has failed, and `edit` when the user has changed its document.
 */
export class Part extends EventTarget {
  isLoading = true;
  /** The CODE that the whole has heard of. */
  #known = "";
  #isFollowingWhole = false;

  /**
   * @param {string} code
   * @param {import("./i18n.js").Language} language
   * @param {Omit<Owner, "changed"> & { editable?: boolean, visit?: Visit }} [options] With a
   *   `visit`, a reader carries on from there.
   */
  constructor(code, language, { editable = false, visit, ...owner } = {}) {
    super();
    const element = document.createElement(`popomino-${toolFor(code)}`);
    this.element = element;
    setOwner(element, { ...owner, changed: () => this.#showNews() });
    element.lang = language;
    element.ariaBusy = "true";
    element.toggleAttribute("editable", editable);
    element.setAttribute("link", code);
    if (visit) widgetOf(element).openLink(visit);
    element.addEventListener("error", () => this.#showNews());
    element.addEventListener("change", () => this.#tellOfEdit());
  }

  /** Settles when it can be asked about, and fails if it cannot be shown. */
  get mounted() {
    return widgetOf(this.element).mounted;
  }

  /** Settles when its first answer is there too. */
  get ready() {
    return /** @type {HTMLElement & { ready: Promise<void> }} */ (this.element).ready;
  }

  /** With what was chosen for others to see, such as a tiling that was stepped to. */
  get code() {
    return this.#tool?.savedCode?.() ?? widgetOf(this.element)?.code;
  }

  get visit() {
    return widgetOf(this.element).visit;
  }

  /** Whether the latest edit belongs to the step of undo before it. */
  get amends() {
    return Boolean(this.#tool?.session.amends);
  }

  /** Unknown until it is there. @returns {string | undefined} */
  get caption() {
    return this.#tool?.session.status.caption;
  }

  get headline() {
    return this.#tool?.headline?.() ?? "";
  }

  get steps() {
    return this.#tool?.steps;
  }

  get onward() {
    return this.#tool?.onward;
  }

  /** How it is shown to others, such as cropped. */
  get switches() {
    return this.#tool?.share?.().choices?.filter(({ isEdit }) => isEdit) ?? [];
  }

  play() {
    return this.#tool?.play?.() ?? false;
  }

  /**
   * Throws if the caption is refused.
   * @param {{ caption: string } | { amendCaption: string }} command
   */
  writeCaption(command) {
    this.#tool?.session.apply(command);
  }

  /**
   * Goes to where the whole's Undo or Redo has led, in the same mode and place. Says whether it could.
   * @param {string} code
   */
  showVersion(code) {
    if (!this.#tool || toolFor(code) !== toolFor(this.#known)) return false;
    this.#isFollowingWhole = true;
    this.#tool.session.run({ showVersion: code });
    this.#isFollowingWhole = false;
    return this.code === code;
  }

  /** In a post, the widget itself has to load first. */
  get #tool() {
    return widgetOf(this.element)?.tool;
  }

  #showNews() {
    if (this.isLoading) this.#known = this.code;
    this.isLoading = false;
    this.element.ariaBusy = null;
    this.dispatchEvent(new Event("change"));
  }

  #tellOfEdit() {
    const before = this.#known;
    this.#known = this.code;
    if (this.#known !== before && !this.#isFollowingWhole) this.dispatchEvent(new Event("edit"));
  }
}
