// Playback. The board's own frames drive it, so it rests whenever the board is off screen.

import { prefersReducedMotion } from "../../ui/dom.js";

/** After a longer gap, playback goes on from where it was and does not leap ahead. */
const LONGEST_FRAME_MILLISECONDS = 100;

export class Player {
  speed = 1;
  #session;
  /** Where playback is heading. @type {number | undefined} */
  #target;
  #clock = 0;
  #lastFrame = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get isPlaying() {
    return this.#target !== undefined;
  }

  /** Plays from the current time. @param {number} [target] */
  play(target = this.#session.duration) {
    this.#target = target;
    this.#clock = this.#session.progress.time;
    this.#lastFrame = performance.now();
    this.#session.refreshTime();
  }

  stop() {
    this.#target = undefined;
  }

  /** @param {number} time */
  jumpTo(time) {
    this.stop();
    this.#session.seek(time);
  }

  toggle() {
    const session = this.#session;
    if (this.isPlaying) return this.jumpTo(session.progress.time);
    if (session.trigger) return session.trigger.fire();
    if (session.isAtEnd) session.seek(0);
    this.play();
  }

  /** A second press before a step has ended finishes it at once, and starts the next. */
  stepForward() {
    const session = this.#session;
    const isStepping = this.isPlaying && this.#target === this.#nextStop();
    if (isStepping) session.seek(this.#nextStop());
    if (prefersReducedMotion()) this.jumpTo(this.#nextStop());
    else this.play(this.#nextStop());
  }

  stepBack() {
    this.jumpTo(this.#stopBy(this.#session.progress.time - 1));
  }

  /** Moves on by the time since the last frame. */
  tick() {
    if (this.#target === undefined) return;
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME_MILLISECONDS);
    this.#lastFrame = now;
    this.#clock += elapsed * this.speed;
    if (this.#clock >= this.#target) this.jumpTo(this.#target);
    else this.#session.seek(prefersReducedMotion() ? this.#stopBy(this.#clock) : this.#clock);
  }

  #nextStop() {
    const { summary, progress, duration } = this.#session;
    return summary.stops.find((stop) => stop > progress.time) ?? duration;
  }

  /** @param {number} time */
  #stopBy(time) {
    return this.#session.summary.stops.findLast((stop) => stop <= time) ?? 0;
  }
}
