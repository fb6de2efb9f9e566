// Paint, Play and Puzzles. A puzzle that was made on the spot is only visited: the person's own
// board waits under the other two tabs, with its undo steps.

import { runJob } from "../../../runtime/jobs.js";
import { Work } from "../../../runtime/work.js";
import { randomSeed } from "../seeds.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Session } from "../types.js" */

export const TABS = /** @type {const} */ (["paint", "play", "puzzle"]);
/** @typedef {typeof TABS[number]} Tab */

/**
 * For each editor, the puzzle that was left for another tab, with its moves.
 * @type {WeakMap<object, string>}
 */
const leftPuzzles = new WeakMap();

/**
 * @param {number} level From 0, for easy.
 * @param {Job} job
 */
export async function makePuzzle(level, job) {
  const request = { theme: "extend", level: String(2 * level + 1), seed: randomSeed() };
  return (await runJob("search", "MakePuzzles", request, job))[0].code;
}

/** It fires `change` when the tab that is shown as chosen may be another. */
export class Tabs extends EventTarget {
  /** The search for a new puzzle. */
  making;
  /** How many puzzles have been gone to. */
  visits = 0;
  #session;
  /** The CODE that was on screen when that search began. */
  #askedAt = "";
  /** Whether Puzzles last showed the author's side, to which it then returns. */
  #wasSetting = false;
  /** A document's own puzzle is played under Play too, if that is the tab that was pressed. */
  #hasPressedPlay = false;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.making = new Work(session.host.signal);
    this.making.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    session.addEventListener("view", () => this.#follow());
    this.#follow();
  }

  #follow() {
    const { editor, status, view } = this.#session;
    if (status.mode === "puzzle") this.#wasSetting = true;
    else if (status.mode === "play" && view.puzzle) this.#wasSetting = false;
    // A puzzle that is slow to come must not interrupt what the person has gone on to do.
    if (this.making.state !== "idle" && editor.code() !== this.#askedAt) this.making.reset();
  }

  /** @returns {Tab} */
  get current() {
    const { status, view } = this.#session;
    if (this.making.state === "running" || status.isVisiting) return "puzzle";
    return status.mode === "play" && view.puzzle && !this.#hasPressedPlay ? "puzzle" : status.mode;
  }

  /** @param {Tab} tab */
  choose(tab) {
    const session = this.#session;
    if (tab !== "puzzle") {
      this.#goHome();
      this.#hasPressedPlay = tab === "play" && Boolean(session.view.puzzle);
      session.run({ mode: tab });
    } else if (this.current !== "puzzle") {
      this.#hasPressedPlay = false;
      const left = leftPuzzles.get(session.editor);
      if (this.#wasSetting) session.run({ mode: "puzzle" });
      else if (session.view.puzzle) session.run({ mode: "play" });
      else if (session.host.isPart) this.#setPuzzle();
      else if (left) this.visit(left);
      else this.visitNew(0);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} code A puzzle's. */
  visit(code) {
    this.visits += 1;
    this.#session.run({ visit: code });
    // On a phone the button may have been below the board.
    scrollTo(0, 0);
  }

  /** @param {number} level */
  visitNew(level) {
    this.#askedAt = this.#session.editor.code();
    return this.making.run(
      (job) => makePuzzle(level, job),
      (code) => this.visit(code),
    );
  }

  /** Sets a puzzle on the person's own board. Somebody else's makes way for an empty one. */
  makeOwn() {
    const session = this.#session;
    this.#goHome();
    const { puzzle, isExample } = session.view;
    if (puzzle ? !session.status.settings.isAuthor : isExample) this.#clear();
    this.#setPuzzle();
  }

  /** Leaves a puzzle for a game on an empty board. */
  playFreely() {
    this.#clear();
    this.choose("play");
  }

  /** In Paint, this also drops the queue and the goal. */
  #clear() {
    this.#session.run({ mode: "paint" });
    this.#session.run({ edit: "clear" });
  }

  /** Makes the puzzle on screen the person's own document. */
  edit() {
    const session = this.#session;
    if (session.status.isVisiting) session.run({ open: session.editor.code() });
    this.#setPuzzle();
  }

  #setPuzzle() {
    this.#session.changeSettings({ isAuthor: true });
    this.#session.run({ mode: "puzzle" });
  }

  #goHome() {
    const session = this.#session;
    this.making.reset();
    if (!session.status.isVisiting) return;
    leftPuzzles.set(session.editor, session.editor.code());
    session.run("goHome");
  }
}
