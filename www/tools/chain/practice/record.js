// The practice record, in the browser's storage. Each write merges with what is there at that
// moment, so that no tab undoes another's.

import { askToPersist, storage } from "../../../runtime/storage.js";
import { VERSION, merged } from "./tries.js";

/** @import { Tries } from "./tries.js" */

const KEY = "popomino.practice";

/** It fires `change`, for other tabs' tries too. */
class PracticeRecord extends EventTarget {
  /** What storage did not take. It lasts until the page is left, or goes in with a later try. @type {Tries | undefined} */
  #unsaved;

  constructor() {
    super();
    addEventListener("storage", ({ key }) => (key === null || key === KEY) && this.#changed());
  }

  get tries() {
    const stored = storage.read(KEY);
    return merged(isNewer(stored) ? {} : stored, this.#unsaved);
  }

  get isEmpty() {
    return Object.values(this.tries).every((list) => list.length === 0);
  }

  get isSaved() {
    return !this.#unsaved;
  }

  /** A record that a later release wrote is left as it is. */
  get isTooNew() {
    return isNewer(storage.read(KEY));
  }

  /** The record for an exported file, unless it is empty. */
  get exported() {
    if (this.isTooNew) return storage.read(KEY);
    return this.isEmpty ? undefined : { version: VERSION, ...this.tries };
  }

  /**
   * Records a try, and gives its `at`. If `made` has the `at` of an earlier try, it is merged into that.
   * @template {keyof Tries} List
   * @param {List} list
   * @param {Omit<Tries[List][0], "at"> & { at?: number }} made
   */
  add(list, made) {
    // A clock that was once set too far ahead must not hide what is done after it.
    const at = made.at ?? Math.max(Date.now(), (this.tries[list].at(-1)?.at ?? 0) + 1);
    this.#take({ [list]: [{ ...made, at }] });
    return at;
  }

  /**
   * @param {unknown} exported
   * @returns {"merged" | "too-new" | "damaged" | "not-saved"}
   */
  import(exported) {
    if (isNewer(exported)) return "too-new";
    if (Object(exported).version !== VERSION) return "damaged";
    this.#take(exported);
    return this.isSaved ? "merged" : "not-saved";
  }

  erase() {
    this.#unsaved = undefined;
    storage.write(KEY, undefined);
    this.#changed();
  }

  /** @param {unknown} more */
  #take(more) {
    const tries = merged(this.tries, more);
    const isWritten = !this.isTooNew && storage.write(KEY, { version: VERSION, ...tries });
    this.#unsaved = isWritten ? undefined : tries;
    askToPersist();
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {unknown} stored */
function isNewer(stored) {
  return Object(stored).version > VERSION;
}

export const record = new PracticeRecord();
