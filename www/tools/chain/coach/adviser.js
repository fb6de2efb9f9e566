// The search for the best moves of the pair in hand, and their ghosts on the board.

import { Work } from "../../../runtime/work.js";
import { Autoplay } from "./autoplay.js";
import { followAdvice } from "./compute.js";
import { describeMove, describeProspect, describeWhy } from "./words.js";

/** @typedef {import("../../../wasm/types.js").Suggestion & { place: string, prospect: string, reason: string }} Advised */

export const MOST_LISTED = 3;

/** It fires `change`. */
export class Adviser extends EventTarget {
  /** The best first. They stay until the next are known, so that nothing flickers. @type {Advised[]} */
  moves = [];
  /** Whether they are for the position in view. */
  isCurrent = false;
  /** How far the form has come. @type {import("../../../wasm/types.js").FormBase | undefined} */
  base;
  /** Whether the board shows the chain that the coach is heading for, in place of its moves. */
  showsHeading = false;
  /** The pieces of that chain, by the move that it begins with. @type {Map<string, [number, number, string][]>} */
  #headings = new Map();
  #stage;
  /** The rank that is pointed at, whose ghost then shows alone. @type {number | undefined} */
  #singled;

  /** @param {import("./index.js").CoachStage} stage */
  constructor(stage) {
    super();
    this.#stage = stage;
    this.work = new Work(stage.session.host.signal);
    this.autoplay = new Autoplay(stage);
    this.work.addEventListener("change", () => {
      if (this.work.error) this.autoplay.stop();
      this.dispatchEvent(new Event("change"));
    });
  }

  /** Advises on each position until `signal` ends. @param {AbortSignal} signal */
  follow(signal) {
    const { session, choice } = this.#stage;
    let position = "";
    const catchUp = () => {
      // The editor forgets its ghosts whenever it lays the game out again.
      if (position === session.view.position) return this.#showGhosts();
      position = session.view.position;
      return this.#search(position);
    };
    session.addEventListener("view", catchUp, { signal });
    choice.addEventListener("change", () => this.#search(position), { signal });
    signal.addEventListener("abort", () => {
      this.moves = [];
      this.showsHeading = false;
      this.work.reset();
      this.autoplay.stop();
      this.#showGhosts();
    });
    catchUp();
  }

  /** @param {number | undefined} rank */
  single(rank) {
    this.#singled = rank;
    this.#showGhosts();
  }

  toggleHeading() {
    this.showsHeading = !this.showsHeading;
    this.#showGhosts();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} position */
  #search(position) {
    const { session, board, choice } = this.#stage;
    this.isCurrent = false;
    this.#headings.clear();
    this.autoplay.leavePosition();
    this.work.run(
      (job) => followAdvice(position, choice.style, job.signal, (advice) => this.#show(advice)),
      () => {
        const [best] = this.moves;
        this.autoplay.offer(best);
        if (this.autoplay.isOn) return;
        board.announce(`${session.t("coach")}: ${best.place}. ${best.reason}. ${best.prospect}`);
      },
    );
  }

  /** @param {import("../../../wasm/types.js").Advice} advice */
  #show(advice) {
    const stage = this.#stage;
    const pair = stage.session.glance.hand?.pairs[0];
    if (!pair) return;
    this.moves = advice.moves.slice(0, MOST_LISTED).map((suggestion) => ({
      ...suggestion,
      place: describeMove(stage, pair, suggestion.move),
      prospect: describeProspect(stage, suggestion),
      reason: describeWhy(stage, suggestion, advice.base),
    }));
    this.base = advice.base;
    this.isCurrent = true;
    this.#showGhosts();
    this.dispatchEvent(new Event("change"));
  }

  #showGhosts() {
    const isShown = (/** @type {number} */ rank) =>
      this.isCurrent && (this.#singled ?? rank) === rank;
    const shown = this.moves.filter((_, rank) => isShown(rank));
    const moves = shown.map(({ move }) => move);
    const { session } = this.#stage;
    if (this.showsHeading && moves.length > 0) {
      session.run({ look: { foresee: this.#headingFrom(moves[0]) } });
    } else session.run({ look: { advise: moves.join(" ") } });
  }

  /** @param {string} move */
  #headingFrom(move) {
    const { session, module, choice } = this.#stage;
    const pieces =
      this.#headings.get(move) ?? module.findHeading(session.view.position, choice.style, move);
    this.#headings.set(move, pieces);
    return pieces;
  }
}
