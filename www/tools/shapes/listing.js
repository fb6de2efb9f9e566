// The list in view: it keeps the index for the document's size, and has workers fill it in.

import { runParts } from "../../runtime/jobs.js";
import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";

/** @import { ShapesEditor } from "../../wasm/shapes.js" */
/** @import { Session } from "./types.js" */

/** A list this small is indexed sooner than a worker could start. */
const LARGEST_AT_ONCE = 9;
/** The first parts are the thinnest boxes: little work, and enough for a first screen. */
const PARTS_AT_ONCE = 4;

export class Listing {
  /** The length of the list, as far as it is indexed. */
  count = 0;
  /** The number of the inspector's shape in the list, from 0. @type {number | undefined} */
  selected;
  isComplete = false;
  /** The share of the parts that are done. */
  progress = 0;

  #module;
  #editor;
  #n = 0;
  #parts = 0;
  #unasked = new Unasked();
  #finished = Promise.resolve();
  /** Whether the element has had an edit since it opened, which `result` must catch up with. */
  #isEdited = false;
  /** @type {Session | undefined} */
  #session;

  /**
   * @param {import("../../runtime/modules.js").Modules["shapes"]} module
   * @param {ShapesEditor} editor
   * @param {AbortSignal} signal
   */
  constructor(module, editor, signal) {
    this.#module = module;
    this.#editor = editor;
    this.indexing = new Work(signal);
    this.index = this.#begin(editor.view().n);
    this.facets = this.#survey();
    this.resume();
    signal.addEventListener("abort", () => this.index.free());
  }

  /**
   * Keeps up with a mount's edits. It must be the first to watch them.
   * @param {Session} session
   */
  follow(session) {
    this.#session = session;
    this.#unasked.follow(session.host);
    session.watch(() => {
      const isNewSize = session.view.n !== this.#n;
      if (isNewSize) {
        this.index.free();
        this.index = this.#begin(session.view.n);
        this.#isEdited = true;
      }
      this.facets = this.#survey();
      if (isNewSize) this.resume();
    });
    this.indexing.watch(() => {
      const { error } = this.indexing;
      if (error) session.host.notice.showError(error, () => this.resume());
    }, session.host.signal);
  }

  /**
   * The shapes from number `start` up to `end`, counted from 0.
   * @param {number} start
   * @param {number} end
   */
  cards(start, end) {
    return start < end ? this.index.cards(this.#editor, start, end) : [];
  }

  /** Indexes what is missing, while the list can be seen. What has been indexed outlasts a stop. */
  resume() {
    if (this.index.missing().length === 0) return this.indexing.reset();
    this.#finished = this.indexing.run(
      this.#unasked.limit(({ signal }) => this.#indexMissing(signal)),
      () => this.#isEdited && this.#session?.host.changed(true),
    );
  }

  /** Settles when the latest run has ended, for whatever reason. It goes on unseen until then. */
  finished() {
    return this.#unasked.waitFor(this.#finished);
  }

  /**
   * The longest list is about a second's work, so this needs no allowance.
   * @param {AbortSignal} signal
   */
  #indexMissing(signal) {
    const missing = Array.from(this.index.missing());
    /** @type {(counts: Uint16Array, which: number) => void} */
    const onPart = (counts, which) => {
      this.index.add(missing[which], counts);
      this.facets = this.#survey();
      this.#session?.refresh();
    };
    const requests = missing.map((part) => ({ n: this.#n, part }));
    return runParts("shapes", "TakeCensus", requests, { signal, onPart });
  }

  /**
   * Finishes the index. If the list is still the one that was meant, gives the session that shows
   * it, which a change of language may have replaced meanwhile.
   */
  async whenComplete() {
    const meant = this.#session && listKey(this.#session);
    if (this.indexing.state === "stopped") this.resume();
    await this.finished();
    const session = this.#session;
    if (!session || session.host.signal.aborted || !this.isComplete) return undefined;
    return listKey(session) === meant ? session : undefined;
  }

  /** @param {number} n */
  #begin(n) {
    const index = new this.#module.ShapesIndex(n);
    const parts = Array.from(index.missing());
    this.#n = n;
    this.#parts = parts.length;
    const atOnce = n <= LARGEST_AT_ONCE ? parts : parts.slice(0, PARTS_AT_ONCE);
    for (const part of atOnce) index.takeCensus(part);
    return index;
  }

  #survey() {
    const missing = this.index.missing().length;
    this.isComplete = missing === 0;
    this.progress = 1 - missing / this.#parts;
    this.count = this.index.count(this.#editor);
    this.selected = this.index.numberOfDrawing(this.#editor);
    return this.index.facets(this.#editor);
  }
}

/**
 * The same for as long as the list has the same shapes.
 * @param {Session} session
 */
export function listKey({ view }) {
  return JSON.stringify([view.n, view.kind, view.symmetries, view.holes, view.bounds]);
}

/**
 * How many of the three filters are in use.
 * @param {Session} session
 */
export function filtersInUse({ view }) {
  return [view.symmetries.length > 0, view.holes, view.bounds].filter(Boolean).length;
}
