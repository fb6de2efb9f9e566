// Keeps the best packing in step with the editor. It outlasts a change of language.

import { runJob } from "../../runtime/jobs.js";
import { Unasked } from "../../runtime/unasked.js";
import { Work } from "../../runtime/work.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

/** Each round ends with a better packing to show. Unasked, there are only so many. */
const UNASKED_ROUNDS = 4;

export class Packer {
  /** Whether the packing in Solutions is proved to be the best. */
  isBest = false;

  /** @type {Session | undefined} */
  #session;
  #unasked = new Unasked();
  #problem = "";
  #hadPacking = false;
  /** Settles when the first round has ended, in whatever way. @type {Promise<void> | undefined} */
  #firstRound;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.work = new Work(signal);
    this.work.addEventListener("change", () => queueMicrotask(() => this.#session?.refresh()));
  }

  /** @param {Session} session */
  follow(session) {
    this.#session = session;
    this.#unasked.follow(session.host);
  }

  /** @param {Session} session */
  keepUp({ status, view: { problem, hasTiling } }) {
    if (problem !== this.#problem || (this.#hadPacking && !hasTiling)) {
      this.work.reset();
      this.#problem = problem;
      this.#firstRound = undefined;
      this.isBest = false;
    }
    this.#hadPacking = hasTiling;
    if (status.mode !== "play") this.#start();
  }

  /** Resolves once there is a packing, or the search for one was stopped. */
  async firstPacking() {
    this.#start();
    await this.#unasked.waitFor(Promise.resolve(this.#firstRound));
  }

  goOn() {
    this.#round(Infinity);
  }

  #start() {
    if (this.#session?.view.goal === "fit") this.#firstRound ??= this.#round(UNASKED_ROUNDS);
  }

  /** @param {number} roundsLeft */
  #round(roundsLeft) {
    const toBeat = this.#session?.editor.sharedCode(false) ?? "";
    /** @param {Job} job */
    const pack = (job) => runJob("tiler", "Pack", toBeat, job);
    const work = roundsLeft === Infinity ? pack : this.#unasked.limit(pack);
    return this.work.run(work, ({ code, answer }) => {
      this.isBest = answer.best;
      if (this.#session?.run({ look: { show: [code, "0"] } })) this.#session.host.changed(true);
      if (answer.best) return;
      if (roundsLeft > 1) this.#round(roundsLeft - 1);
      else this.work.stop();
    });
  }
}
