// Keeps the tilings and their count in step with the editor.

import { countTilings, findTilings } from "./compute.js";

/** A count that nobody asked for is given up after this long. */
const UNASKED_COUNT_MILLISECONDS = 3000;
const BATCH = 32;

export class Solver {
  /** The place in the order of the tiling on screen, unless it came from a link or a clue. */
  index = /** @type {number | undefined} */ (undefined);
  /** @type {import("./api.js").TileCount | undefined} */
  count;
  /** @type {import("../../runtime/errors.js").Message | undefined} */
  obstacle;

  #session;
  /** Settles when the first search has ended, in whatever way. */
  #firstSearch = Promise.resolve();
  #problem = "";
  #isStarted = false;
  /** By place in the order. @type {string[]} */
  #codes = [];
  #end = Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #countTimer;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.search = session.newSearch(session.t("searching"));
    this.counting = session.newSearch(session.t("counting"));
    session.watch(({ mode }) => {
      const problem = session.editor.problemCode();
      if (problem !== this.#problem) this.#forget(problem);
      if (mode !== "play") this.#start();
    });
  }

  /** The number of tilings, as far as it is known. */
  get total() {
    return this.count ? Number(this.count.tilings) : this.#end;
  }

  /**
   * Resolves once there is a tiling, or the search for one has ended or taken too long.
   * @param {number} milliseconds
   */
  async firstTilingWithin(milliseconds) {
    if (this.#session.editor.hasTiling()) return;
    this.#start();
    const patience = new Promise((resolve) => setTimeout(resolve, milliseconds));
    await Promise.race([this.#firstSearch, patience]);
  }

  /** Looks for the first tiling, unless that has been done. */
  #start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    const { editor, host } = this.#session;
    if (editor.hasTiling()) this.#countUnasked();
    // After a reload, the tiling in the link finds its number again.
    const index = (editor.hasTiling() && Number(host.memory.index)) || 0;
    this.#firstSearch = this.#fetch(index, 1, () => {
      const first = this.#codes[index];
      if (first && !editor.hasTiling()) {
        editor.show(first, false);
        this.#countUnasked();
      }
      if (first && editor.shows(first)) this.index = index;
    });
  }

  searchAgain() {
    this.#isStarted = false;
    this.#session.preview(() => this.#start());
  }

  countAll() {
    clearTimeout(this.#countTimer);
    const problem = this.#problem;
    this.counting.run(
      (options) => countTilings(problem, options),
      (count) => (this.count = count),
    );
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    const next = (this.index ?? -1) + direction;
    return this.#session.editor.hasTiling() && next >= 0 && next < this.total;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    if (!this.canStep(direction)) return;
    const next = (this.index ?? -1) + direction;
    const show = () => {
      const code = this.#codes[next];
      if (!code) return;
      this.index = next;
      this.#session.host.memory.index = next;
      this.#session.edit((editor) => editor.show(code, true));
    };
    if (this.#codes[next]) {
      this.search.reset();
      show();
    } else if (!this.search.isRunning) {
      this.#fetch(next, BATCH, show);
    }
  }

  /**
   * @param {number} first
   * @param {number} most
   * @param {() => void} then
   */
  #fetch(first, most, then) {
    return this.search.run(
      (options) => findTilings(this.#problem, first, most, options),
      ({ codes, exhausted, obstacle }) => {
        codes.forEach((code, offset) => (this.#codes[first + offset] = code));
        if (exhausted) this.#end = first + codes.length;
        this.obstacle = obstacle;
        then();
      },
    );
  }

  #countUnasked() {
    this.countAll();
    const giveUp = () => this.counting.isRunning && this.counting.stop();
    this.#countTimer = setTimeout(giveUp, UNASKED_COUNT_MILLISECONDS);
  }

  /** @param {string} problem */
  #forget(problem) {
    this.search.reset();
    this.counting.reset();
    clearTimeout(this.#countTimer);
    if (this.#problem) delete this.#session.host.memory.index;
    this.#problem = problem;
    this.#isStarted = false;
    this.#codes = [];
    this.#end = Infinity;
    this.index = this.count = this.obstacle = undefined;
  }
}
