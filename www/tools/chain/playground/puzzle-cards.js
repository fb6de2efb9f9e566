// What the playground adds to a puzzle: the way to another one, and to the author's side.

import { Work } from "../../../runtime/work.js";
import { button } from "../../../ui/controls.js";
import { h, setText } from "../../../ui/dom.js";
import { workBar } from "../../../ui/work-bar.js";
import { makePuzzle } from "./tabs.js";

/** @import { Session, Stage } from "../types.js" */
/** @import { Tabs } from "./tabs.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
/** Each further level has one more. */
const PAIRS_WHEN_EASY = 2;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Tabs} tabs
 */
export function newPuzzleCard({ host, t }, signal, tabs) {
  const search = new Work(signal);
  /** @param {number} level */
  const make = (level) =>
    search.run(
      (job) => makePuzzle(level, job),
      (code) => tabs.visit(code),
    );
  const buttons = LEVELS.map((name, level) => button(t(name), () => make(level)));
  return h(
    "section",
    { class: "card stack", "aria-label": t("newPuzzle") },
    h("div", {}, h("h2", {}, t("newPuzzle")), h("p", { class: "quiet" }, t("aboutNew"))),
    h("div", { class: "fields" }, ...buttons),
    workBar(host, search, t("searching"), signal),
  );
}

/**
 * Shows once the puzzle is solved, or its solution has been watched, and makes one as hard.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {Tabs} tabs
 */
export function nextButton({ session, clock, board }, signal, tabs) {
  const { t } = session;
  const goOn = () => {
    const level = session.view.queue.pairs - PAIRS_WHEN_EASY;
    board.pad.focus({ preventScroll: true });
    tabs.visitNew(Math.min(Math.max(level, 0), LEVELS.length - 1));
  };
  const properties = { class: "primary next", "aria-label": t("nextPuzzle") };
  const element = button(`${t("nextWord")} ›`, goOn, properties);
  session.watchGlance(() => {
    element.hidden = !clock.isAtEnd || session.view.puzzle?.verdict.state !== "solved";
  }, signal);
  return element;
}

/**
 * The way out of a puzzle: under Play to a game, and under Puzzles to the author's side.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Tabs} tabs
 */
export function wayOutButton(session, signal, tabs) {
  const leadsToGame = () => tabs.current === "play" && !session.host.history;
  const element = button("", () => (leadsToGame() ? tabs.playFreely() : tabs.makeOwn()));
  session.watch(() => {
    const toAuthor = session.status.settings.isAuthor ? "goOnEditing" : "makeOwn";
    setText(element, session.t(leadsToGame() ? "newGame" : toAuthor));
  }, signal);
  return element;
}

/**
 * @param {Session} session
 * @param {Tabs} tabs
 */
export function editPuzzleRow({ t }, tabs) {
  const edit = button(t("editPuzzle"), () => tabs.edit());
  return h("div", { class: "how-to row" }, edit, h("span", { class: "quiet" }, t("editingSpoils")));
}
