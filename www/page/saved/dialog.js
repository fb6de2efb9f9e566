// The list of saved links, of any tool.

import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { adopt, h } from "../../ui/dom.js";
import { languageTag } from "../../runtime/i18n.js";
import { TRASH } from "../../ui/icons.js";
import { Notice } from "../../ui/notice.js";
import { fileButton } from "../file-button.js";
import { Gallery, card } from "../gallery.js";
import { storedDrafts } from "./drafts.js";
import { exportFile, merge, readFile } from "./file.js";
import { suggestedName } from "./name.js";
import { nameForm } from "./name-form.js";
import * as store from "./store.js";
import { styles } from "./styles.js";

/** @import { Page } from "../page.js" */

const PENCIL = "M5 19l1-4L16.5 4.5l3 3L9 18zM14.5 6.5l3 3";
/** Another tab's import changes many keys in a row. */
const SETTLE_MILLISECONDS = 100;

/** @param {Page} page */
export function show(page) {
  new SavedDialog(page, store.shortened(suggestedName(page))).refresh();
}

/** An entry is made anew only when its name changes. @param {store.Saved} saved */
function keyOf({ id, name }) {
  return `${id} ${name}`;
}

class SavedDialog {
  #page;
  #t;
  #notice;
  /** @type {Gallery<store.Saved>} */
  #list;
  /** @type {Gallery<store.Item>} */
  #drafts;
  #emptyNote;
  #undoButton;
  #exportButton;
  #dialog;
  /** @type {store.Saved[]} */
  #saved = [];
  /** @type {store.Saved[]} */
  #deleted = [];

  /**
   * @param {Page} page
   * @param {string} offeredName
   */
  constructor(page, offeredName) {
    const { t } = page;
    this.#page = page;
    this.#t = t;
    this.#notice = new Notice(page);
    this.#list = new Gallery(page, (saved) => this.#entry(saved), keyOf);
    this.#list.element.classList.add("saved-list", "with-details");
    this.#drafts = new Gallery(
      page,
      (draft) => this.#card(draft),
      ({ code }) => code,
    );
    this.#drafts.element.classList.add("saved-list", "with-details");
    this.#drafts.element.prepend(h("h3", {}, t("drafts")));
    this.#emptyNote = h("p", {}, t("empty"));
    this.#undoButton = button(t("undoDelete"), () => this.#undoDelete(), { hidden: true });
    this.#exportButton = button(t("export"), () => {
      if (this.#saved.length > 0) exportFile(this.#saved);
    });
    const form = nameForm(t("name"), offeredName, t("save"), (name) => this.#save(name));
    const importButton = fileButton(t("import"), ([file]) => this.#import(file));
    adopt(document, styles);
    const { element, signal } = openDialog(
      page,
      t("savedTitle"),
      form.element,
      this.#list.element,
      this.#emptyNote,
      this.#drafts.element,
      h("div", { class: "row" }, this.#exportButton, importButton),
      h("p", { class: "quiet" }, t("where")),
      h("div", { class: "saved-status" }, this.#notice.element, this.#undoButton),
    );
    this.#dialog = element;
    form.focus();
    this.#followOtherTabs(signal);
  }

  /** @param {AbortSignal} signal */
  #followOtherTabs(signal) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let pause;
    store.watch(() => {
      clearTimeout(pause);
      pause = setTimeout(() => this.refresh(), SETTLE_MILLISECONDS);
    }, signal);
  }

  refresh() {
    this.#withStorage(() => (this.#saved = store.list()));
    this.#list.show(this.#saved);
    this.#list.element.hidden = this.#saved.length === 0;
    this.#emptyNote.hidden = this.#saved.length > 0;
    setAvailable(this.#exportButton, this.#saved.length > 0);
    this.#undoButton.hidden = this.#deleted.length === 0;
    this.#showDrafts();
  }

  /** Only those that would otherwise be lost: not the one on screen, nor any that is saved. */
  #showDrafts() {
    const safe = [this.#page.tool?.session.editor.code(), ...this.#saved.map(({ code }) => code)];
    const drafts = storedDrafts()
      .flatMap((draft) => store.toItem(draft) ?? [])
      .filter(({ code }) => !safe.includes(code));
    this.#drafts.show(drafts);
    this.#drafts.element.hidden = drafts.length === 0;
  }

  /** @param {store.Item} item */
  #card({ name, code, savedAt }) {
    const language = languageTag(this.#page.language);
    const date = new Date(savedAt).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return card(this.#page, code, name, () => this.#open(code), date);
  }

  /** @param {store.Saved} saved */
  #entry(saved) {
    const { name, id } = saved;
    /** @type {HTMLElement} */
    const entry = h(
      "div",
      { class: "saved-entry", "data-id": id },
      this.#card(saved),
      iconButton(PENCIL, this.#t("rename", { name }), () => this.#startRenaming(entry, saved)),
      iconButton(TRASH, this.#t("delete", { name }), () => this.#delete(saved)),
    );
    return entry;
  }

  /** @param {string} code */
  async #open(code) {
    try {
      await this.#page.open(code);
      this.#dialog.close();
    } catch (error) {
      this.#notice.showError(error);
    }
  }

  /** @param {string} name */
  #save(name) {
    const { tool } = this.#page;
    const code = tool?.savedCode?.() ?? tool?.session.editor.code();
    if (!code) return;
    this.#change(() => {
      merge([{ name, code, savedAt: new Date().toISOString() }]);
      return [this.#t("savedAs", { name })];
    });
  }

  /**
   * @param {HTMLElement} entry
   * @param {store.Saved} saved
   */
  #startRenaming(entry, saved) {
    const stop = () => {
      form.element.replaceWith(entry);
      this.#focusOn(saved);
    };
    const form = nameForm(this.#t("newName"), saved.name, this.#t("done"), (name) => {
      this.#change(() => store.put({ ...saved, name }));
      stop();
    });
    form.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.preventDefault();
      stop();
    });
    entry.replaceWith(form.element);
    form.focus();
  }

  /** @param {store.Saved} saved */
  #delete(saved) {
    this.#change(() => {
      store.remove(saved.id);
      this.#deleted.push(saved);
      return [this.#t("deleted", { name: saved.name })];
    });
    this.#undoButton.focus({ preventScroll: true });
  }

  #undoDelete() {
    const saved = this.#deleted.at(-1);
    if (!saved) return;
    this.#change(() => {
      store.put(saved);
      this.#deleted.pop();
    });
    this.#focusOn(saved);
  }

  /** @param {File} file */
  async #import(file) {
    const content = await readFile(file);
    if (!content) return this.#notice.showError(this.#t("notAnExport"));
    this.#change(() => {
      const imported = this.#t("imported", { count: merge(content.items) });
      return content.damaged
        ? [imported, this.#t("damaged", { count: content.damaged })]
        : [imported];
    });
  }

  /** @param {store.Saved} saved */
  #focusOn({ id }) {
    const selector = `[data-id="${CSS.escape(id)}"] button`;
    /** @type {HTMLElement | null} */ (this.#list.element.querySelector(selector))?.focus();
  }

  /** @param {() => string[] | void} write Gives what to say once it has worked. */
  #change(write) {
    this.#withStorage(() => this.#notice.showNotes(write() ?? []));
    this.refresh();
  }

  /** @param {() => unknown} use */
  #withStorage(use) {
    try {
      use();
    } catch (error) {
      this.#notice.showError(this.#t(store.isFull(error) ? "full" : "blocked"));
    }
  }
}
