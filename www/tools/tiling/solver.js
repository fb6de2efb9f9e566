// Keeps the tilings and their count in step with the editor. It outlasts a change of language.

import { runJob } from "../../runtime/jobs.js";
import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";
import { countTilings, moduleFor } from "./compute.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

const BATCH = 32;

export class Solver {
  /** @type {import("../../wasm/types.js").TileCount | undefined} */
  count;
  /** @type {import("../../wasm/types.js").Note | undefined} */
  obstacle;

  /** @type {Session | undefined} */
  #session;
  /** Settles when the first search has ended, in whatever way. */
  #firstSearch = Promise.resolve();
  #problem = "";
  #isStarted = false;
  /** By place in the order. @type {string[]} */
  #codes = [];
  #end = Infinity;
  #unasked = new Unasked();
  /** Whether the reader has asked for this problem's search to go on, however long it takes. */
  #isAsked = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.search = new Work(signal);
    this.counting = new Work(signal);
    for (const work of [this.search, this.counting]) {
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
    if (!this.#session || this.#session.view.hasTiling) return;
    this.#start(this.#session);
    const patience = new Promise((resolve) => setTimeout(resolve, milliseconds));
    await this.#unasked.waitFor(Promise.race([this.#firstSearch, patience]));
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
    const next = this.#indexAfter(direction);
    return Boolean(this.#session?.view.hasTiling) && next >= 0 && next < this.total;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    if (!this.canStep(direction)) return;
    this.#isAsked = true;
    const next = this.#indexAfter(direction);
    if (this.#codes[next]) {
      this.search.reset();
      this.#show(next);
    } else if (this.search.state !== "running") {
      const first = direction > 0 ? next : Math.max(0, next - BATCH + 1);
      this.#fetch(first, BATCH, () => this.#showOrFetch(next));
    }
  }

  /** @param {1 | -1} direction */
  #indexAfter(direction) {
    return (this.#session?.view.index ?? -1) + direction;
  }

  /**
   * Looks for the tiling to show, unless that has been done.
   * @param {Session} session
   */
  #start({ view: { hasTiling, index } }) {
    if (this.#isStarted) return;
    this.#isStarted = true;
    if (hasTiling) this.#countUnasked();
    if (hasTiling && index !== null) return;
    // After a reload, the tiling that was on screen is found again by its number.
    const wanted = index ?? 0;
    this.#firstSearch = this.#fetch(wanted, 1, () => {
      const code = this.#codes[wanted];
      if (!code) return;
      if (hasTiling) return this.#session?.run({ look: { recognize: [code, wanted] } });
      this.#show(wanted);
      return this.#countUnasked();
    });
  }

  /** A batch ends early where tilings are slow to find. @param {number} index */
  #showOrFetch(index) {
    if (this.#codes[index]) this.#show(index);
    else if (index < this.#end) this.#fetch(index, 1, () => this.#show(index));
  }

  /** @param {number} index */
  #show(index) {
    const code = this.#codes[index];
    if (code && this.#session?.run({ look: { show: [code, index] } })) {
      this.#session.host.changed(true);
    }
  }

  /**
   * @param {number} first
   * @param {number} most
   * @param {() => unknown} then
   */
  #fetch(first, most, then) {
    const request = { code: this.#problem, first, most };
    /** @param {Job} job */
    const find = (job) => runJob(moduleFor(job), "FindTilings", request, job);
    return this.search.run(
      this.#isAsked ? find : this.#unasked.limit(find),
      ({ codes, exhausted, obstacle }) => {
        codes.forEach((code, offset) => (this.#codes[first + offset] = code));
        if (exhausted) this.#end = first + codes.length;
        this.obstacle = obstacle ?? undefined;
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
    this.#problem = problem;
    this.#isStarted = this.#isAsked = false;
    this.#codes = [];
    this.#end = Infinity;
    this.count = this.obstacle = undefined;
  }
}
