// The page that is being written. Each of its edits becomes an edit of the lesson, which has the history.

import { Part } from "../../runtime/part.js";
import { addPages } from "./add-pages.js";

/** It fires `change` when the page has something new to show. */
export class Desk extends EventTarget {
  #session;
  /** Which page is on it, and that page's CODE in the lesson. */
  #shown;

  /** @param {import("./types.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.#shown = this.#inView();
    this.part = this.#newPart();
  }

  /** Goes to the page in view, or to the version of it that Undo has led to. */
  followLesson() {
    const [before, now] = [this.#shown, this.#inView()];
    this.#shown = now;
    if (now.code === before.code) return;
    const isSamePage = now.index === before.index && now.count === before.count;
    if (!isSamePage || !this.part.showVersion(now.code)) this.#reopen();
  }

  #inView() {
    const { pages, page } = this.#session.view;
    return { index: page, count: pages.length, code: pages[page] };
  }

  #reopen() {
    this.part = this.#newPart();
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Part} */
  #newPart() {
    const { host } = this.#session;
    const part = new Part(this.#shown.code, host.language, {
      editable: true,
      history: this.#session,
      // What a page leads to, such as a tiling with its shapes, becomes the next page.
      navigate: (code) => addPages(this.#session, code),
    });
    part.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    part.addEventListener("edit", () => part === this.part && this.#keepEdit());
    part.element.addEventListener("error", ({ error }) => {
      if (part === this.part) host.notice.showError(error, () => this.#reopen());
    });
    return part;
  }

  #keepEdit() {
    const { code, amends } = this.part;
    this.#shown.code = code;
    const edit = { replace: code };
    const isKept = this.#session.run(amends ? { amend: edit } : { edit });
    // The lesson has no room for the edit, and has said so.
    if (!isKept) this.followLesson();
  }
}
