// Keeps the tilings and their count in step with the editor. It outlasts a change of language.

import { loaded } from "../../runtime/errors.js";
import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";
import { countTilings, findTilings } from "./compute.js";
import { Packer } from "./packer.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

const BATCH = 32;
/** A search goes through all the tilings before the one that it wants. */
const FURTHEST_SEARCHED = 1_000_000n;

export class Solver {
  /** @type {import("../../wasm/types.js").TileCount | undefined} */
  count;
  /** @type {import("../../wasm/types.js").Note | undefined} */
  obstacle;
  /** The rows of the numbers that the obstacle speaks of. @type {string[] | undefined} */
  coloring;
  /** Null if the tilings are too many for one. @type {import("./catalog.js").Catalog | null | undefined} */
  catalog;

  /** @type {Session | undefined} */
  #session;
  /** Settles when the first search has ended, in whatever way. */
  #firstSearch = Promise.resolve();
  #problem = "";
  #isStarted = false;
  /** What searches have found, by number. @type {string[]} */
  #codes = [];
  /** The CODEs that have been on screen, by number. @type {Map<bigint, string>} */
  #seen = new Map();
  /** The number to go to when the catalog is made. @type {bigint | undefined} */
  #awaited;
  /** How many there are, if a search has come to their end. @type {bigint | undefined} */
  #end;
  #unasked = new Unasked();
  /** Whether the reader has asked for this problem's search to go on, however long it takes. */
  #isAsked = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.search = new Work(signal);
    this.counting = new Work(signal);
    this.indexing = new Work(signal);
    this.packer = new Packer(signal);
    signal.addEventListener("abort", () => this.#dropCatalog());
    for (const work of [this.search, this.counting, this.indexing]) {
      // Work starts and is dropped while the watchers are being told, and they need not hear twice.
      work.addEventListener("change", () => queueMicrotask(() => this.#session?.refresh()));
    }
  }

  /**
   * Keeps up with a mount's edits. It must be the first to watch them.
   * @param {Session} session
   */
  follow(session) {
    this.#session = session;
    this.#unasked.follow(session.host);
    session.watch(() => {
      const { problem, hasTiling } = session.view;
      // Undo may go back to a place from before the problem's first tiling was found.
      const hasLostTiling = !hasTiling && this.#codes.length > 0 && this.search.state === "idle";
      if (problem !== this.#problem || hasLostTiling) this.#forget(problem);
      if (session.status.mode !== "play") this.#start(session);
    });
    this.packer.follow(session);
  }

  /** The number of tilings, if that is known. */
  get total() {
    return this.count ? BigInt(this.count.tilings) : this.#end;
  }

  /** That of the tiling on screen, from 0, if it has one. */
  get number() {
    const index = this.#session?.view.index;
    return index ? BigInt(index) : undefined;
  }

  /**
   * Resolves once there is a tiling, or the search for one has ended or taken too long.
   * @param {number} milliseconds
   */
  async firstTilingWithin(milliseconds) {
    if (!this.#session || this.#session.view.hasTiling) return;
    this.#start(this.#session);
    const patience = new Promise((resolve) => setTimeout(resolve, milliseconds));
    const first =
      this.#session.view.goal === "fit" ? this.packer.firstPacking() : this.#firstSearch;
    await this.#unasked.waitFor(Promise.race([first, patience]));
  }

  searchAgain() {
    this.#isStarted = false;
    this.#isAsked = true;
    this.#session?.refresh();
  }

  countAll() {
    this.counting.run(
      (job) => countTilings(this.#problem, job),
      (count) => (this.count = count),
    );
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    return this.#canGoTo(this.#numberAfter(direction));
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.goTo(this.#numberAfter(direction));
  }

  /** @param {bigint} number */
  goTo(number) {
    if (!this.#canGoTo(number)) return;
    this.#isAsked = true;
    this.#awaited = undefined;
    const code = this.catalog?.codeAt(number) ?? this.#codes[Number(number)];
    if (code) {
      this.search.reset();
      this.#show(code, number);
    } else if (this.#canBrowse) {
      this.#awaited = number;
      this.browse();
    } else if (this.search.state !== "running") {
      this.#searchFor(Number(number));
    }
  }

  /** Makes the catalog, if the count has finished and that has not been done. */
  browse() {
    if (!this.#canBrowse || this.catalog || this.indexing.state === "running") return;
    const problem = this.#problem;
    this.indexing.run(
      async (job) => (await loaded(import("./catalog.js"))).makeCatalog(problem, job),
      (catalog) => this.#take(catalog),
    );
  }

  get #canBrowse() {
    return Boolean(this.count) && this.catalog !== null;
  }

  /** @param {bigint} number */
  #canGoTo(number) {
    const isInReach = this.#canBrowse || number < FURTHEST_SEARCHED;
    const exists = number >= 0n && number < (this.total ?? Infinity);
    return this.#isStarted && Boolean(this.#session?.view.hasTiling) && exists && isInReach;
  }

  /** @param {1 | -1} direction */
  #numberAfter(direction) {
    return (this.number ?? -1n) + BigInt(direction);
  }

  /** @param {import("./catalog.js").Catalog | null} catalog */
  #take(catalog) {
    this.catalog = catalog;
    if (catalog && this.#session) {
      this.search.reset();
      const [code, { number }] = [this.#session.editor.sharedCode(false), this];
      for (const [seenAs, seen] of this.#seen) catalog.keep(seen, seenAs);
      if (number !== undefined) catalog.keep(code, number);
      this.#recognize(code, catalog.numberOf(code));
    }
    if (this.#awaited !== undefined) this.goTo(this.#awaited);
  }

  /**
   * Looks for the first tiling, unless that has been done, and shows it if none is shown.
   * @param {Session} session
   */
  #start({ view: { hasTiling, goal } }) {
    if (this.#isStarted || goal === "fit") return;
    this.#isStarted = true;
    if (hasTiling) this.#countUnasked();
    this.#firstSearch = this.#fetch(0, 1, () => {
      const [code] = this.#codes;
      if (!code) return;
      this.#seen.set(0n, code);
      if (hasTiling) return this.#recognize(code, 0n);
      this.#show(code, 0n);
      return this.#countUnasked();
    });
  }

  /** A batch ends early where tilings are slow to find. @param {number} index */
  #searchFor(index) {
    const show = () => this.#codes[index] && this.#show(this.#codes[index], BigInt(index));
    const isBack = index < (this.number ?? 0n);
    this.#fetch(isBack ? Math.max(0, index - BATCH + 1) : index, BATCH, () => {
      if (this.#codes[index]) show();
      else if (index < (this.#end ?? Infinity)) this.#fetch(index, 1, show);
    });
  }

  /**
   * @param {string} code
   * @param {bigint} number
   */
  #show(code, number) {
    if (!this.catalog) this.#seen.set(number, code);
    if (this.#session?.run({ look: { show: [code, String(number)] } })) {
      this.#session.host.changed(true);
    }
  }

  /**
   * Gives the tiling on screen its number, if it is the one in `code`.
   * @param {string} code
   * @param {bigint | undefined} number
   */
  #recognize(code, number) {
    if (number !== undefined) this.#session?.run({ look: { recognize: [code, String(number)] } });
  }

  /**
   * @param {number} first
   * @param {number} most
   * @param {() => unknown} then
   */
  #fetch(first, most, then) {
    const request = { code: this.#problem, first, most };
    /** @param {Job} job */
    const find = (job) => findTilings(request, job);
    return this.search.run(
      this.#isAsked ? find : this.#unasked.limit(find),
      ({ codes, exhausted, obstacle, coloring }) => {
        codes.forEach((code, offset) => (this.#codes[first + offset] = code));
        if (exhausted) this.#end = BigInt(first + codes.length);
        [this.obstacle, this.coloring] = [obstacle ?? undefined, coloring ?? undefined];
        if (coloring) this.#session?.run({ look: { explain: [request.code, coloring] } });
        then();
      },
    );
  }

  #countUnasked() {
    this.counting.run(
      this.#unasked.limit((job) => countTilings(this.#problem, job)),
      (count) => (this.count = count),
    );
  }

  /** @param {string} problem */
  #forget(problem) {
    this.search.reset();
    this.counting.reset();
    this.indexing.reset();
    this.#dropCatalog();
    this.#problem = problem;
    this.#isStarted = this.#isAsked = false;
    this.#codes = [];
    this.#seen.clear();
    this.count = this.obstacle = this.coloring = this.#end = this.#awaited = undefined;
  }

  #dropCatalog() {
    this.catalog?.free();
    this.catalog = undefined;
  }
}
