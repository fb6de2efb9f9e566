// Keeps the tilings and their count in step with the editor. It outlasts a change of language.

import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";
import { countTilings, findTilings } from "./jobs.js";
import { Packer } from "./packer.js";
import { Pager } from "./pager.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

export class Solver {
  /** @type {Session | undefined} */
  session;
  /** The CODE of all that the tilings depend on. */
  problem = "";
  /** Whether the search for this problem's first tiling has begun. */
  isStarted = false;
  /** Whether the reader has asked for this problem's search to go on, however long it takes. */
  isAsked = false;
  /** The CODEs of the tilings that searches have found, by number. @type {string[]} */
  found = [];
  /** @type {import("../../wasm/types.js").TileCount | undefined} */
  count;
  /** Why there is no tiling. @type {import("../../wasm/types.js").Note | undefined} */
  obstacle;
  /** The rows of the digits that the obstacle speaks of. @type {string[] | undefined} */
  coloring;

  /** Settles when the first search has ended, in whatever way. */
  #firstSearch = Promise.resolve();
  /** How many there are, if a search has come to their end. @type {bigint | undefined} */
  #end;
  #unasked = new Unasked();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.search = new Work(signal);
    this.counting = new Work(signal);
    this.packer = new Packer(signal);
    /** @type {Pager} */
    this.pager = new Pager(this, signal);
    for (const work of [this.search, this.counting, this.pager.indexing]) {
      // Work starts and is dropped while the session tells of a view, and must not interrupt that.
      work.addEventListener("change", () => queueMicrotask(() => this.session?.refresh()));
    }
  }

  /**
   * Keeps up with a mount's edits.
   * @param {Session} session
   */
  follow(session) {
    const { host } = session;
    this.session = session;
    this.#unasked.follow(host);
    this.packer.follow(session);
    session.addEventListener("view", () => this.#keepUp(session), { signal: host.signal });
    this.#keepUp(session);
  }

  /** The number of tilings, if that is known. */
  get total() {
    return this.count ? BigInt(this.count.tilings) : this.#end;
  }

  /**
   * Resolves once there is a tiling, or the search for one has ended or taken too long.
   * @param {number} milliseconds
   */
  async firstTilingWithin(milliseconds) {
    const { session } = this;
    if (!session || session.view.hasTiling) return;
    this.#start(session);
    const patience = new Promise((resolve) => setTimeout(resolve, milliseconds));
    const first = session.view.goal === "fit" ? this.packer.firstPacking() : this.#firstSearch;
    await this.#unasked.waitFor(Promise.race([first, patience]));
  }

  searchAgain() {
    this.isStarted = false;
    this.isAsked = true;
    this.session?.refresh();
  }

  /** @param {boolean} isAsked If not, it stops after an allowance of work. */
  countAll(isAsked) {
    /** @param {Job} job */
    const countThem = (job) => countTilings(this.problem, job);
    const work = isAsked ? countThem : this.#unasked.limit(countThem);
    this.counting.run(work, (count) => (this.count = count));
  }

  /**
   * Adds to `found` up to `most` tilings, from the number `first` on.
   * @param {number} first
   * @param {number} most
   * @param {() => unknown} then
   */
  find(first, most, then) {
    const request = { code: this.problem, first, most };
    /** @param {Job} job */
    const findThem = (job) => findTilings(request, job);
    const work = this.isAsked ? findThem : this.#unasked.limit(findThem);
    return this.search.run(work, ({ codes, exhausted, obstacle, coloring }) => {
      codes.forEach((code, offset) => (this.found[first + offset] = code));
      if (exhausted) this.#end = BigInt(first + codes.length);
      this.obstacle = obstacle ?? undefined;
      this.coloring = coloring ?? undefined;
      if (coloring) this.session?.run({ look: { explain: [request.code, coloring] } });
      then();
    });
  }

  /** @param {Session} session */
  #keepUp(session) {
    const { problem, hasTiling } = session.view;
    // Undo may go back to a place from before the problem's first tiling was found.
    const hasLostTiling = !hasTiling && this.found.length > 0 && this.search.state === "idle";
    if (problem !== this.problem || hasLostTiling) this.#forget(problem);
    if (session.status.mode !== "play") this.#start(session);
    this.packer.keepUp(session);
  }

  /**
   * Looks for the first tiling, unless that has been done, and shows it if none is shown.
   * @param {Session} session
   */
  #start({ view: { hasTiling, goal } }) {
    if (this.isStarted || goal === "fit") return;
    this.isStarted = true;
    if (hasTiling) this.countAll(false);
    this.#firstSearch = this.find(0, 1, () => {
      const [code] = this.found;
      if (!code) return;
      this.pager.begin(code, hasTiling);
      if (!hasTiling) this.countAll(false);
    });
  }

  /** @param {string} problem */
  #forget(problem) {
    this.search.reset();
    this.counting.reset();
    this.pager.forget();
    this.problem = problem;
    this.isStarted = this.isAsked = false;
    this.found = [];
    this.count = this.obstacle = this.coloring = this.#end = undefined;
  }
}
