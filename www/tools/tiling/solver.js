// Keeps the tilings and their count, or the best packing, in step with the editor. It outlasts a
// change of language.

import { runJob } from "../../runtime/jobs.js";
import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";
import { countTilings, findTilings } from "./jobs.js";
import { Pager } from "./pager.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

/** Each round of packing ends with a better one to show. Unasked, there are only so many. */
const UNASKED_ROUNDS = 4;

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
  /** Whether the packing in Solutions is proved to be the best. */
  isBest = false;

  /** Settles when the first search has ended, in whatever way. */
  #firstSearch = Promise.resolve();
  /** How many there are, if a search has come to their end. @type {bigint | undefined} */
  #end;
  #hadTiling = false;
  #unasked = new Unasked();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.search = new Work(signal);
    this.counting = new Work(signal);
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
    await this.#unasked.waitFor(Promise.race([this.#firstSearch, patience]));
  }

  searchAgain() {
    this.isStarted = false;
    this.isAsked = true;
    this.session?.refresh();
  }

  /** @param {boolean} isAsked If not, it stops after an allowance of work. */
  countAll(isAsked) {
    const work = this.#within(isAsked, (job) => countTilings(this.problem, job));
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
    const work = this.#within(this.isAsked, (job) => findTilings(request, job));
    return this.search.run(work, ({ codes, exhausted, obstacle, coloring }) => {
      codes.forEach((code, offset) => (this.found[first + offset] = code));
      if (exhausted) this.#end = BigInt(first + codes.length);
      this.obstacle = obstacle ?? undefined;
      this.coloring = coloring ?? undefined;
      if (coloring) this.session?.run({ look: { explain: [request.code, coloring] } });
      then();
    });
  }

  /**
   * Puts the tiling or packing in `code` on screen.
   * @param {string} code
   * @param {bigint} [number]
   */
  show(code, number) {
    const index = number?.toString() ?? null;
    if (this.session?.run({ look: { show: [code, index] } })) this.session.host.changed(true);
  }

  /** @param {number} roundsLeft */
  #pack(roundsLeft) {
    const toBeat = this.session?.editor.sharedCode(false) ?? "";
    const work = this.#within(this.isAsked, (job) => runJob("tiler", "Pack", toBeat, job));
    return this.search.run(work, ({ code, answer }) => {
      this.isBest = answer.best;
      this.show(code, 0n);
      if (answer.best) return;
      if (this.isAsked || roundsLeft > 1) this.#pack(roundsLeft - 1);
      else this.search.stop();
    });
  }

  /**
   * @template Result
   * @param {boolean} isAsked
   * @param {(job: Job) => Promise<Result>} work
   */
  #within(isAsked, work) {
    return isAsked ? work : this.#unasked.limit(work);
  }

  /** @param {Session} session */
  #keepUp(session) {
    const { problem, hasTiling } = session.view;
    // Undo may go back to a place from before the problem's first tiling was found.
    if (problem !== this.problem || (this.#hadTiling && !hasTiling)) this.#forget(problem);
    this.#hadTiling = hasTiling;
    if (session.status.mode !== "play") this.#start(session);
  }

  /**
   * Looks for the first tiling or packing, unless that has been done.
   * @param {Session} session
   */
  #start({ view: { hasTiling, goal } }) {
    if (this.isStarted) return;
    this.isStarted = true;
    this.#firstSearch = goal === "fit" ? this.#pack(UNASKED_ROUNDS) : this.#findFirst(hasTiling);
  }

  /** @param {boolean} hasTiling If one is on screen, it stays. */
  #findFirst(hasTiling) {
    if (hasTiling) this.countAll(false);
    return this.find(0, 1, () => {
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
    this.isStarted = this.isAsked = this.isBest = false;
    this.found = [];
    this.count = this.obstacle = this.coloring = this.#end = undefined;
  }
}
