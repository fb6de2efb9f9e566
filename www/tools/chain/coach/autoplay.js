// The coach playing on by itself, until it fires a long chain or its target, or somebody steps in.

/** @import { Suggestion } from "../../../wasm/types.js" */

/** Long enough to see the ghosts before the pair drops. */
const PAUSE_MILLISECONDS = 300;
/** A shorter chain only tidies the board. */
const LONG_CHAIN = 4;

/**
 * @param {import("../types.js").Session} session
 * @param {string} move
 */
export function playMove(session, move) {
  session.run({ look: { hint: move } });
  session.run({ edit: "drop" });
}

/** It fires `change`. */
export class Autoplay extends EventTarget {
  isOn = false;
  #stage;
  /** The final answer for the position in view. @type {Suggestion | undefined} */
  #best;
  #isMoving = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /** @param {import("./index.js").CoachStage} stage */
  constructor(stage) {
    super();
    this.#stage = stage;
    stage.session.addEventListener("glance", () => this.#moveWhenReady());
    stage.session.host.signal.addEventListener("abort", () => this.stop());
  }

  /** Hears that another position is in view. If that is not its own doing, it stops. */
  leavePosition() {
    this.#best = undefined;
    if (!this.#isMoving) this.stop();
  }

  /** @param {Suggestion} best */
  offer(best) {
    this.#best = best;
    this.#moveWhenReady();
  }

  stop() {
    clearTimeout(this.#pause);
    this.isOn = false;
    this.#pause = undefined;
    this.dispatchEvent(new Event("change"));
  }

  start() {
    this.isOn = true;
    this.dispatchEvent(new Event("change"));
    this.#moveWhenReady();
  }

  #moveWhenReady() {
    const best = this.#best;
    if (!this.isOn || !best || this.#stage.clock.isPlaying) return;
    this.#pause ??= setTimeout(() => this.#move(best), PAUSE_MILLISECONDS);
  }

  /** @param {Suggestion} best */
  #move({ move, fires }) {
    // Nobody is watching a tool that has been left, or that a dialog covers.
    const { session, choice } = this.#stage;
    if (!session.host.root.offsetParent || document.querySelector("dialog")) return this.stop();
    this.#isMoving = true;
    playMove(session, move);
    this.#isMoving = false;
    this.#pause = undefined;
    // An answer that is still there means that the move was refused.
    if (fires >= Math.min(choice.style.target ?? LONG_CHAIN, LONG_CHAIN) || this.#best) this.stop();
  }
}
