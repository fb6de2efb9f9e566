// A lesson's pages as it is read, and the steps through them.

import { toolFor } from "../../runtime/code.js";
import { Part } from "../../runtime/part.js";
import { keepProgress, progressIn } from "./progress.js";

/**
 * Each page is loaded when it is near, and stays, so that a puzzle keeps its moves. It fires `change`
 * when the steps within a page may be others.
 */
export class Pages extends EventTarget {
  #session;
  /** By page. @type {Map<number, Part>} */
  #parts = new Map();

  /** @param {import("./types.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  get inView() {
    return this.#partFor(this.#session.view.page);
  }

  get loaded() {
    return Array.from(this.#parts.values());
  }

  /** A page that fails says so in its own place. */
  ready() {
    return this.inView.ready.catch(() => {});
  }

  loadNeighbours() {
    const { pages, page } = this.#session.view;
    for (const near of [page + 1, page - 1]) if (near in pages) this.#partFor(near);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    const { pages, page } = this.#session.view;
    return Boolean(this.inView.steps?.can(direction)) || page + direction in pages;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.#onceLoaded(({ steps }) => {
      const { pages, page } = this.#session.view;
      if (steps?.can(direction)) return steps.take(direction);
      if (!(page + direction in pages)) return;
      this.#session.run({ look: { goTo: page + direction } });
      if (direction < 0) this.#onceLoaded((earlier) => earlier.steps?.toEnd());
    });
  }

  /**
   * Until the page in view is there, nobody knows which moves it has.
   * @param {(part: Part) => void} action Is dropped if the reader has gone elsewhere by then.
   */
  async #onceLoaded(action) {
    const part = this.inView;
    if (part.isLoading) await this.ready();
    if (part === this.inView) action(part);
  }

  /** @param {number} page */
  #partFor(page) {
    const part = this.#parts.get(page) ?? this.#newPart(page);
    this.#parts.set(page, part);
    return part;
  }

  /** @param {number} page */
  #newPart(page) {
    const { host, view } = this.#session;
    const [code, isPuzzle] = [view.pages[page], view.puzzles[page]];
    // A post's storage is its owner's.
    const keepsMoves = host.playground && isPuzzle;
    const part = new Part(code, host.language, {
      // A chain puzzle can be played as it is.
      editable: isPuzzle && toolFor(code) === "tiling",
      visit: keepsMoves ? progressIn(code) : undefined,
    });
    if (keepsMoves) keepProgress(code, part);
    part.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    part.element.addEventListener("solved", () => host.solved({ page: page + 1 }));
    return part;
  }
}
