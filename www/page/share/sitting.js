// What a writer has chosen in the Share dialog. The caption and the tool's own choices go into the link.

import { writeWhatFits } from "../../ui/fitting.js";

/** @import { Subject } from "./snippets.js" */

/** It fires `change`. */
export class Sitting extends EventTarget {
  /** Why a link cannot hold all of `typedCaption`. @type {unknown} */
  captionError;
  #page;
  #sharing;
  #withCaption;
  /** Back may take the playground to another document while the dialog is open. */
  #ownCode;

  /**
   * @param {import("../page.js").Page} page
   * @param {import("../../runtime/tool.js").Sharing} sharing
   * @param {(code: string, caption: string) => string} withCaption
   */
  constructor(page, sharing, withCaption) {
    super();
    this.#page = page;
    this.#sharing = sharing;
    this.#withCaption = withCaption;
    this.#ownCode = page.tool?.session.editor.code();
    this.remark = sharing.remark;
    this.choices = (sharing.choices ?? []).map((choice) => ({ ...choice }));
    /** @type {string} */
    this.typedCaption = page.tool?.session.status.caption ?? "";
    /** It is another object whenever it differs. */
    this.subject = this.#subjectWith(this.typedCaption, "auto");
  }

  /** @param {string} caption */
  setCaption(caption) {
    this.typedCaption = caption;
    this.captionError = writeWhatFits(caption, (fitting) => {
      this.subject = this.#subjectWith(fitting, this.subject.theme);
    });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Subject["theme"]} theme */
  setTheme(theme) {
    this.subject = { ...this.subject, theme };
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {import("../../runtime/tool.js").Choice} choice One of `choices`.
   * @param {boolean} checked
   */
  choose(choice, checked) {
    choice.set(checked);
    choice.checked = checked;
    this.#ownCode = this.#page.tool?.session.editor.code();
    this.subject = this.#subjectWith(this.subject.caption, this.subject.theme);
    this.dispatchEvent(new Event("change"));
  }

  /** Keeps the caption in the playground, as one step of undo. */
  keepCaption() {
    const { caption } = this.subject;
    const session = this.#page.tool?.session;
    const isNew = caption !== session?.status.caption;
    if (isNew && session?.editor.code() === this.#ownCode) session?.run({ caption });
  }

  /**
   * @param {string} caption
   * @param {Subject["theme"]} theme
   * @returns {Subject}
   */
  #subjectWith(caption, theme) {
    const shared = this.#sharing.current();
    const code = this.#withCaption(shared.code, caption);
    return { ...shared, toolName: this.#page.toolName, code, caption, theme };
  }
}
