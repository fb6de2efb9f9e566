// The saved list while its dialog is open: what is in it, and what can be done to it.

import { Notice } from "../../ui/notice.js";
import { isLackOfRoom } from "../../runtime/storage.js";
import { record } from "../../tools/chain/practice/record.js";
import { storedDrafts } from "./drafts.js";
import { merge, readFile } from "./file.js";
import * as store from "./store.js";

/** Another tab's import changes many keys in a row. */
const SETTLE_MILLISECONDS = 100;

/** It fires `change`. */
export class SavedList extends EventTarget {
  notice = new Notice();
  /** @type {store.Saved[]} */
  saved = [];
  /** Only those that would otherwise be lost: not the one on screen, nor any that is saved. @type {store.Item[]} */
  drafts = [];
  /** The latest last. @type {store.Saved[]} */
  deleted = [];
  /** What Undo has just brought back. @type {store.Saved | undefined} */
  restored;
  #page;

  /**
   * @param {import("../page.js").Page} page
   * @param {AbortSignal} signal
   */
  constructor(page, signal) {
    super();
    this.#page = page;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let pause;
    store.watch(() => {
      clearTimeout(pause);
      pause = setTimeout(() => this.#read(), SETTLE_MILLISECONDS);
    }, signal);
    this.#read();
  }

  /** Saves what is on screen. @param {string} name */
  save(name) {
    const { t, tool } = this.#page;
    const code = tool?.savedCode?.() ?? tool?.session.editor.code();
    if (!code) return;
    this.#change(() => {
      merge([{ name, code, savedAt: new Date().toISOString() }]);
      return [t("savedAs", { name })];
    });
  }

  /**
   * @param {store.Saved} saved
   * @param {string} name
   */
  rename(saved, name) {
    this.#change(() => store.put({ ...saved, name }));
  }

  /** @param {store.Saved} saved */
  delete(saved) {
    this.#change(() => {
      store.remove(saved.id);
      this.deleted.push(saved);
      return [this.#page.t("deleted", { name: saved.name })];
    });
  }

  undoDelete() {
    const saved = this.deleted.at(-1);
    if (!saved) return;
    this.#change(() => {
      store.put(saved);
      this.restored = this.deleted.pop();
    });
  }

  /** @param {File} file */
  async import(file) {
    const { t } = this.#page;
    const content = await readFile(file);
    if (!content) return this.notice.showError(t("notAnExport"));
    this.#change(() => {
      const { items, damaged, practice } = content;
      const said = practice ? [t(`record-${record.import(practice)}`)] : [];
      if (items.length > 0 || !practice) said.push(t("imported", { count: merge(items) }));
      return damaged ? [...said, t("damaged", { count: damaged })] : said;
    });
  }

  /** @param {() => string[] | void} write Gives what to say once it has worked. */
  #change(write) {
    this.restored = undefined;
    this.#withStorage(() => this.notice.showNotes(write() ?? []));
    this.#read();
  }

  #read() {
    this.#withStorage(() => (this.saved = store.list()));
    const shown = this.#page.tool?.session.editor.code();
    const safe = new Set([shown, ...this.saved.map(({ code }) => code)]);
    const drafts = storedDrafts().flatMap((draft) => store.toItem(draft) ?? []);
    this.drafts = drafts.filter(({ code }) => !safe.has(code));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {() => unknown} use */
  #withStorage(use) {
    try {
      use();
    } catch (error) {
      this.notice.showError(this.#page.t(isLackOfRoom(error) ? "full" : "blocked"));
    }
  }
}
