// The page that is being written, in its tool's whole editor. Every edit goes on to the lesson, whose
// history is the only one that Undo goes through.

import { toolFor } from "../../runtime/code.js";
import { widgetOf } from "../../runtime/widget.js";
import { fill, h } from "../../ui/dom.js";
import { pageElement } from "./page-element.js";

/** It fires `change` when the page's tool has something new to show. */
export class Desk extends EventTarget {
  element = h("div", { class: "desk" });
  #session;
  #signal;
  /** @type {HTMLElement | undefined} */
  #page;
  /** Which page that is, and its CODE in the lesson. */
  #shown = { index: -1, count: 0, code: "" };
  /** Its CODE in its editor, which may spell it otherwise. Unknown while it loads. @type {string | undefined} */
  #edited;

  /**
   * @param {import("./types.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    super();
    this.#session = session;
    this.#signal = signal;
    session.watch(() => this.#follow(), signal);
  }

  /** The page's tool, once it is there. */
  get tool() {
    return this.#page && this.#edited !== undefined ? widgetOf(this.#page).tool : undefined;
  }

  #follow() {
    const { pages, page } = this.#session.view;
    const before = this.#shown;
    this.#shown = { index: page, count: pages.length, code: pages[page] };
    if (pages[page] === before.code) return;
    const isSamePage = before.index === page && before.count === pages.length;
    if (!isSamePage || !this.#retrace(pages[page])) this.#open(pages[page]);
  }

  /**
   * Has the page's own editor take the step that the lesson's Undo or Redo took, which keeps the
   * mode and the move in view. Says whether it could.
   * @param {string} code
   */
  #retrace(code) {
    const session = this.tool?.session;
    if (!session) return false;
    for (const [way, back] of [
      ["undo", "redo"],
      ["redo", "undo"],
    ]) {
      if (session.editor.run(way).change !== "document") continue;
      if (session.editor.code() === code) {
        this.#edited = code;
        session.refresh();
        return true;
      }
      session.editor.run(back);
    }
    return false;
  }

  /** @param {string} code */
  #open(code) {
    const { host } = this.#session;
    const page = pageElement(host, code, {
      history: this.#session,
      navigate: (other) => this.#take(other),
      changed: () => page === this.#page && this.#hear(page),
    });
    page.toggleAttribute("editable");
    page.addEventListener("error", ({ error }) => {
      if (page === this.#page) host.notice.showError(error, () => this.#open(code));
    });
    // The window would otherwise scroll up while there is no page.
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    this.#page = page;
    this.#edited = undefined;
    fill(this.element, page);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {HTMLElement} page */
  #hear(page) {
    if (this.#signal.aborted) return;
    const widget = widgetOf(page);
    // A tiling that the writer has stepped to is the one for readers to see.
    const code = widget.tool?.savedCode?.() ?? widget.code;
    const isEdit = this.#edited !== undefined && code !== this.#edited;
    this.#edited = code;
    // A tool would drop its caption with the board, but a page's words are written first.
    this.tool?.session.editor.run("keepCaption");
    this.element.style.minHeight = "";
    if (isEdit) this.#keep(code);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} code */
  #keep(code) {
    const kept = this.#shown.code;
    this.#shown.code = code;
    const edit = { replace: code };
    const command = Object(this.tool?.session.lastCommand);
    const isAmendment = "amend" in command || "amendCaption" in command;
    if (this.#session.run(isAmendment ? { amend: edit } : { edit })) return;
    // The lesson has no room for the edit, and has said so.
    this.#shown.code = kept;
    if (this.#session.view.pages[this.#shown.index] !== code) this.#open(kept);
  }

  /** What a page leads to, such as a tiling with its shapes, becomes the next page. @param {string} code */
  #take(code) {
    if (toolFor(code) === "lesson") this.#session.host.open(code);
    else this.#session.run({ edit: { add: code } });
  }
}
