// Paint, Play and Practice. A drill's position is only visited: the person's own board waits under
// the other two tabs, with its undo steps.

/** @import { Session } from "../types.js" */

/** @typedef {"paint" | "play" | "practice"} Tab */

/** @type {Tab[]} */
export const TABS = ["paint", "play", "practice"];
const PRACTICE_HOME = JSON.stringify({ kind: "home" });

export class Tabs {
  /** What Practice is to begin with, once it has loaded. @type {"course" | "puzzles" | undefined} */
  wanted;
  /** Whether the game that has just been opened is to be reviewed. */
  wantsReview = false;
  /** Whether a tab has been pressed, after which their row keeps the focus. */
  wereUsed = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** A puzzle is set under the third tab, and played under Play. @returns {Tab} */
  get current() {
    const { mode, settings, isVisiting } = this.#session.status;
    return settings.practice || isVisiting || mode === "puzzle" ? "practice" : mode;
  }

  /** @param {Tab} tab */
  choose(tab) {
    const session = this.#session;
    this.wereUsed = true;
    // A lesson's page has no Practice, and its third tab only sets a puzzle.
    if (tab === "practice") return session.host.isPart ? this.#setPuzzle() : this.practise();
    this.#leavePractice();
    session.run({ mode: tab });
  }

  /** @param {Tabs["wanted"]} [wanted] */
  practise(wanted) {
    this.wanted = wanted;
    this.#session.run("goHome");
    this.#session.changeSettings({ practice: PRACTICE_HOME });
    // On a phone the button may have been below the board.
    scrollTo(0, 0);
  }

  /** Sets a puzzle on the person's own board. Somebody else's makes way for an empty one. */
  makeOwn() {
    const session = this.#session;
    this.#leavePractice();
    const { puzzle, isExample } = session.view;
    if (puzzle ? !session.status.settings.isAuthor : isExample) this.#clear();
    this.#setPuzzle();
  }

  /** Leaves a puzzle for a game on an empty board. */
  playFreely() {
    this.#clear();
    this.choose("play");
  }

  /** Makes the puzzle on screen the person's own document. */
  async edit() {
    const { status, editor } = this.#session;
    if (status.isVisiting) await this.#replaceOwn(editor.code());
    this.#setPuzzle();
  }

  /** Opens a game as the person's own document, and has the coach review it. @param {string} code */
  review(code) {
    this.wantsReview = true;
    this.#replaceOwn(code);
  }

  /** The board that makes way is out of sight, so the page says that it has. @param {string} code */
  async #replaceOwn(code) {
    const session = this.#session;
    const { host, editor, t } = session;
    const isInView = code === editor.code();
    session.run("goHome");
    const { isExample, game, text } = session.view;
    const isBlank = game.moves === 0 && (isExample || !/[^.\s]/.test(text));
    const isLoss = !isBlank && code !== editor.code();
    if (isInView) session.run({ open: code });
    else await host.open(code);
    if (!isLoss || code !== editor.code()) return;
    host.notice.showNotes([t("replacedBoard")], {
      label: t("undo"),
      run: () => session.run("undo"),
    });
  }

  /** In Paint, this also drops the queue and the goal. */
  #clear() {
    this.#session.run({ mode: "paint" });
    this.#session.run({ edit: "clear" });
  }

  #setPuzzle() {
    this.#session.changeSettings({ isAuthor: true });
    this.#session.run({ mode: "puzzle" });
  }

  #leavePractice() {
    this.#session.run("goHome");
    this.#session.changeSettings({ practice: null });
  }
}
