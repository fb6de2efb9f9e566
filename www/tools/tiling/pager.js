// Goes to a tiling by its number: through the catalog once they are counted, and else by a search.

import { Work } from "../../runtime/work.js";
import { makeCatalog } from "./catalog.js";

/** @import { Catalog } from "./catalog.js" */

const BATCH = 32;
/** A search goes through all the tilings before the one that it wants. */
const FURTHEST_SEARCHED = 1_000_000n;

export class Pager {
  /** Null if the tilings are too many for one. @type {Catalog | null | undefined} */
  catalog;

  #solver;
  /** The CODEs that have been on screen, which keep their numbers. @type {Map<bigint, string>} */
  #seen = new Map();
  /** The number to go to when the catalog is made. @type {bigint | undefined} */
  #awaited;
  /** The CODE of a link's own tiling, which has no number and comes before the first. */
  #unnumbered = "";

  /**
   * @param {import("./solver.js").Solver} solver
   * @param {AbortSignal} signal
   */
  constructor(solver, signal) {
    this.#solver = solver;
    this.indexing = new Work(signal);
    signal.addEventListener("abort", () => this.forget());
  }

  /**
   * That of the tiling on screen, from 0, if it has one.
   * @returns {bigint | undefined}
   */
  get number() {
    const index = this.#solver.session?.view.index;
    return index ? BigInt(index) : undefined;
  }

  /**
   * @param {string} code The first tiling.
   * @param {boolean} isAnyShown If so, that one stays.
   */
  begin(code, isAnyShown) {
    this.#seen.set(0n, code);
    if (isAnyShown) this.#recognize(code, 0n);
    else this.#show(code, 0n);
  }

  forget() {
    this.indexing.reset();
    this.catalog?.free();
    this.catalog = undefined;
    this.#seen.clear();
    this.#awaited = undefined;
    this.#unnumbered = "";
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    return this.#leadsToUnnumbered(direction) || this.#canGoTo(this.#numberAfter(direction));
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { session } = this.#solver;
    if (this.#leadsToUnnumbered(direction)) return this.#solver.show(this.#unnumbered);
    if (session && this.number === undefined) this.#unnumbered = session.editor.sharedCode(false);
    this.goTo(this.#numberAfter(direction));
  }

  /**
   * As `step`, but it waits for the tiling, and says whether there was one.
   * @param {1 | -1} direction
   */
  async advance(direction) {
    await this.#atRest();
    const before = this.number;
    if (this.canStep(direction)) this.step(direction);
    await this.#atRest();
    return this.number !== before;
  }

  /** @param {bigint} number */
  goTo(number) {
    if (!this.#canGoTo(number)) return;
    const solver = this.#solver;
    solver.isAsked = true;
    this.#awaited = undefined;
    const code = this.catalog?.codeAt(number) ?? solver.found[Number(number)];
    if (code) {
      solver.search.reset();
      this.#show(code, number);
    } else if (this.#canBrowse) {
      this.#awaited = number;
      this.browse();
    } else if (solver.search.state !== "running") {
      this.#searchFor(Number(number));
    }
  }

  /** Makes the catalog, if the count has finished and that has not been done. */
  browse() {
    if (!this.#canBrowse || this.catalog || this.indexing.state === "running") return;
    const { problem } = this.#solver;
    this.indexing.run(
      (job) => makeCatalog(problem, job),
      (catalog) => this.#take(catalog),
    );
  }

  async #atRest() {
    for (const work of [this.indexing, this.#solver.search]) {
      while (work.state === "running") {
        await new Promise((resolve) => work.addEventListener("change", resolve, { once: true }));
      }
    }
  }

  /** @param {1 | -1} direction */
  #leadsToUnnumbered(direction) {
    return direction < 0 && this.number === 0n && this.#unnumbered !== "";
  }

  get #canBrowse() {
    return Boolean(this.#solver.count) && this.catalog !== null;
  }

  /** @param {bigint} number */
  #canGoTo(number) {
    const { isStarted, session, total = Infinity } = this.#solver;
    const isInReach = this.#canBrowse || number < FURTHEST_SEARCHED;
    const exists = number >= 0n && number < total;
    // There is just the one packing.
    const hasTilings = Boolean(session?.view.hasTiling) && session?.view.goal !== "fit";
    return isStarted && hasTilings && exists && isInReach;
  }

  /** @param {1 | -1} direction */
  #numberAfter(direction) {
    return (this.number ?? -1n) + BigInt(direction);
  }

  /** @param {Catalog | null} catalog */
  #take(catalog) {
    const { session, search } = this.#solver;
    this.catalog = catalog;
    if (catalog && session) {
      search.reset();
      const onScreen = session.editor.sharedCode(false);
      for (const [number, code] of this.#seen) catalog.keep(code, number);
      if (this.number !== undefined) catalog.keep(onScreen, this.number);
      this.#recognize(onScreen, catalog.numberOf(onScreen));
    }
    if (this.#awaited !== undefined) this.goTo(this.#awaited);
  }

  /** @param {number} index */
  #searchFor(index) {
    const solver = this.#solver;
    const show = () => solver.found[index] && this.#show(solver.found[index], BigInt(index));
    const isBack = index < (this.number ?? 0n);
    solver.find(isBack ? Math.max(0, index - BATCH + 1) : index, BATCH, () => {
      if (solver.found[index]) show();
      // A batch ends early where tilings are slow to find.
      else if (index < (solver.total ?? Infinity)) solver.find(index, 1, show);
    });
  }

  /**
   * @param {string} code
   * @param {bigint} number
   */
  #show(code, number) {
    if (!this.catalog) this.#seen.set(number, code);
    this.#solver.show(code, number);
  }

  /**
   * Gives the tiling on screen its number, if it is the one in `code`.
   * @param {string} code
   * @param {bigint | undefined} number
   */
  #recognize(code, number) {
    if (number === undefined) return;
    this.#solver.session?.run({ look: { recognize: [code, String(number)] } });
  }
}
