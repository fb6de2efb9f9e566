// The list in view: it keeps the index for the document's size, and has workers fill it in.

import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";
import { facetsInUse, listName } from "./filters.js";
import { fillIndex, partsLeft } from "./indexing.js";

/** @import { ShapesEditor } from "../../wasm/shapes.js" */
/** @import { Facet, ShapesView } from "../../wasm/types.js" */
/** @import { Session } from "./types.js" */

/** A list this small is indexed sooner than a worker could start. */
const LARGEST_AT_ONCE = 9;
/** The first parts are the thinnest boxes: little work, and enough for a first screen. */
const PARTS_AT_ONCE = 4;

export class Listing {
  /** The length of the list, as far as it is known. */
  count = 0;
  /** Whether every shape of the list is known. Symmetric ones are, before the index is complete. */
  isWhole = false;
  /** The number of the inspector's shape in the list, from 0. @type {number | undefined} */
  selected;
  /** The card that the keyboard is on. Each new object is brought into view. */
  active = { number: 0 };
  /** The same for as long as the list has the same shapes. */
  key = "";
  /** Whether the index is, and with it every count that the filter's choices would leave. */
  isComplete = false;
  /** The share of the parts that are done. */
  progress = 0;

  #module;
  #editor;
  #n = 0;
  /** The facets that the filter asks about. @type {Facet[]} */
  #facets;
  /** How many parts the list lacked when it was chosen. */
  #parts = 0;
  /** What the counts were last worked out from. */
  #counted = "";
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
    const view = editor.view();
    this.#facets = facetsInUse(view);
    this.index = this.#begin(view.n);
    this.#parts = partsLeft(this.index, this.#facets);
    this.choices = this.index.choices(editor);
    this.#survey(view);
    this.resume();
    signal.addEventListener("abort", () => this.index.free());
  }

  /**
   * Keeps up with a mount's edits.
   * @param {Session} session
   */
  follow(session) {
    this.#session = session;
    this.#unasked.follow(session.host);
    session.addEventListener("view", () => this.#catchUp(session.view));
    this.#catchUp(session.view);
  }

  /**
   * The shapes from number `start` up to `end`, counted from 0.
   * @param {number} start
   * @param {number} end
   */
  cards(start, end) {
    return start < end ? this.index.cards(this.#editor, start, end) : [];
  }

  /** Inspects or picks a shape, as the mode has it. @param {number} number */
  choose(number) {
    this.#session?.run({ edit: { choose: this.#goTo(number) } });
  }

  /** Puts a shape in the inspector, in either mode. @param {number} number */
  inspect(number) {
    this.#session?.run({ edit: { draw: this.#goTo(number) } });
  }

  /** Brings a shape into view, and gives its rows. @param {number} number */
  #goTo(number) {
    this.active = { number };
    return this.cards(number, number + 1)[0].rows;
  }

  /** Indexes what is missing, while the list can be seen. What has been indexed outlasts a stop. */
  resume() {
    if (this.isComplete) return this.indexing.reset();
    this.#finished = this.indexing.run(
      this.#unasked.limit(({ signal }) => this.fill(this.#facets, signal)),
      () => this.#isEdited && this.#session?.host.changed(true),
    );
  }

  /** Settles when the latest run has ended, for whatever reason. It goes on unseen until then. */
  finished() {
    return this.#unasked.waitFor(this.#finished);
  }

  /**
   * Finishes the index, and sorts it by `facets`. `signal` must end when the size changes.
   * @param {Facet[]} facets
   * @param {AbortSignal} signal
   */
  fill(facets, signal) {
    const onPart = () => {
      // `follow` surveys on every refresh, so this is only needed between two mounts.
      if (this.#session && !this.#session.host.signal.aborted) this.#session.refresh();
      else this.#survey(this.#editor.view());
    };
    return fillIndex(this.index, this.#n, facets, { signal, onPart });
  }

  /**
   * Finishes the index. If the list is still the one that was meant, gives the session that shows
   * it, which a change of language may have replaced meanwhile.
   */
  async whenComplete() {
    const meant = this.key;
    if (this.indexing.state === "stopped") this.resume();
    await this.finished();
    const session = this.#session;
    if (!session || session.host.signal.aborted || !this.isComplete) return undefined;
    return this.key === meant ? session : undefined;
  }

  /** @param {ShapesView} view */
  #catchUp(view) {
    const isNewSize = view.n !== this.#n;
    const facets = facetsInUse(view);
    const isNewWork = isNewSize || facets.join() !== this.#facets.join();
    this.#facets = facets;
    this.#isEdited ||= isNewWork;
    if (isNewSize) {
      this.index.free();
      this.index = this.#begin(view.n);
    }
    if (isNewWork) this.#parts = partsLeft(this.index, facets);
    this.#survey(view);
    if (isNewWork) this.resume();
  }

  /**
   * A new index, with its first parts filled in.
   * @param {number} n
   */
  #begin(n) {
    const index = new this.#module.ShapesIndex(n);
    const parts = Array.from(index.missing());
    this.#n = n;
    const atOnce = n <= LARGEST_AT_ONCE ? parts : parts.slice(0, PARTS_AT_ONCE);
    for (const part of atOnce) index.takeCensus(part);
    return index;
  }

  /**
   * Reads the counts and the selection off the index as it now stands.
   * @param {ShapesView} view
   */
  #survey(view) {
    const { index } = this;
    const missing = partsLeft(index, this.#facets);
    this.isComplete = missing === 0;
    this.isWhole = index.grow(this.#editor) || this.isComplete;
    this.progress = this.isComplete ? 1 : 1 - missing / this.#parts;
    const key = listName(view);
    const selected = index.numberOfDrawing(this.#editor, true);
    const isNewlySelected = selected !== undefined && selected !== this.selected;
    if (key !== this.key || isNewlySelected) this.active = { number: selected ?? 0 };
    this.key = key;
    this.selected = selected;
    // Counting the longest lists takes several frames, and most changes leave the counts alone.
    const sorted = this.choices.facets.map(({ facet }) => index.unsorted(facet).length === 0);
    const counted = [key, view.plain, missing, sorted].join(" ");
    if (counted === this.#counted) return;
    this.#counted = counted;
    this.count = index.count(this.#editor);
    this.choices = index.choices(this.#editor);
  }
}
