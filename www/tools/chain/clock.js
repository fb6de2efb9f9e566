// Playback. The board's own frames drive it, so it rests whenever the board is off screen.

import { prefersReducedMotion } from "../../ui/dom.js";

/** After a longer gap, playback goes on from where it was and does not leap ahead. */
const LONGEST_FRAME_MILLISECONDS = 100;

export class Clock {
  #session;
  /** Where playback is heading. @type {number | undefined} */
  #target;
  #time = 0;
  /** The time that was last asked for. */
  #sought = 0;
  #lastFrame = 0;

  /** @param {import("./types.js").WatchSession} session */
  constructor(session) {
    this.#session = session;
    session.addEventListener("glance", () => {
      const { time, playsTo } = session.glance.progress;
      if (playsTo !== null) this.#start(playsTo);
      // Some other command has moved the time.
      else if (time !== this.#sought || session.isStroking) this.#target = undefined;
    });
  }

  get isPlaying() {
    return this.#target !== undefined;
  }

  get time() {
    return this.#session.glance.progress.time;
  }

  get duration() {
    return this.#stops[this.#stops.length - 1];
  }

  get isAtEnd() {
    return this.time === this.duration;
  }

  /** @param {number} time */
  jumpTo(time) {
    this.#target = undefined;
    this.#seek(time);
  }

  /** @param {() => void} [fire] Starts the chain of a board that has none by itself. */
  toggle(fire) {
    if (this.isPlaying) return this.jumpTo(this.time);
    if (this.isAtEnd) this.#seek(0);
    if (fire && this.time === 0) return fire();
    this.#play(this.duration);
  }

  /** Plays to the end, from the start if it is there. Says whether there is anything to play. */
  play() {
    if (this.isAtEnd) this.#seek(0);
    if (this.duration > 0) this.#play(this.duration);
    return this.duration > 0;
  }

  /** Takes a step, and says whether there was one. @param {1 | -1} direction */
  advance(direction) {
    const isAtStart = this.time === 0 && !this.isPlaying;
    // A step that is under way counts as taken.
    if (direction > 0 && this.#target === this.#nextStop()) this.jumpTo(this.#nextStop());
    if (direction > 0 ? this.isAtEnd : isAtStart) return false;
    if (direction > 0) this.stepForward();
    else this.stepBack();
    return true;
  }

  /** A second press before a step has ended finishes it at once, and starts the next. */
  stepForward() {
    if (this.#target === this.#nextStop()) this.#seek(this.#nextStop());
    if (prefersReducedMotion()) this.jumpTo(this.#nextStop());
    else this.#play(this.#nextStop());
  }

  stepBack() {
    this.jumpTo(this.#stopBy(this.time - 1));
  }

  /** Moves on by the time since the last frame. */
  tick() {
    if (this.#target === undefined) return;
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME_MILLISECONDS);
    this.#lastFrame = now;
    this.#time += elapsed * this.#speed;
    if (this.#time >= this.#target) this.jumpTo(this.#target);
    else if (!prefersReducedMotion()) this.#seek(this.#time);
    // The stop before a move that is landing would show that move taken back.
    else this.#seek(Math.max(this.time, this.#stopBy(this.#time)));
  }

  /** A read-only player has no settings. @returns {number} */
  get #speed() {
    return Object(this.#session.status).settings?.speed ?? 1;
  }

  get #stops() {
    return this.#session.view.playback.stops;
  }

  /** @param {number} target */
  #play(target) {
    this.#start(target);
    this.#seek(this.time);
  }

  /** @param {number} target */
  #start(target) {
    this.#target = target;
    this.#time = this.#sought = this.time;
    this.#lastFrame = performance.now();
  }

  /** @param {number} time */
  #seek(time) {
    this.#sought = Math.min(Math.floor(time), this.duration);
    this.#session.run({ look: { seek: this.#sought } });
  }

  #nextStop() {
    return this.#stops.find((stop) => stop > this.time) ?? this.duration;
  }

  /** @param {number} time */
  #stopBy(time) {
    return this.#stops.findLast((stop) => stop <= time) ?? 0;
  }
}
