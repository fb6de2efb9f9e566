// The cards beside a puzzle in the playground.

import { runJob } from "../../../runtime/jobs.js";
import { Work } from "../../../runtime/work.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { workBar } from "../../../ui/work-bar.js";

/** @import { Session } from "../types.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function newPuzzleCard({ host, t }, signal) {
  const search = new Work(signal);
  /** @param {number} level */
  const make = (level) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return search.run((job) => runJob("search", "NewPuzzle", { level, seed }, job), open);
  };
  /** @param {string} code */
  const open = (code) => {
    host.open(code);
    // On a phone this card is below the board.
    scrollTo(0, 0);
  };
  const buttons = LEVELS.map((name, level) => button(t(name), () => make(level)));
  return h(
    "section",
    { class: "card stack", "aria-label": t("newPuzzle") },
    h("div", {}, h("h2", {}, t("newPuzzle")), h("p", { class: "quiet" }, t("aboutNew"))),
    h("div", { class: "fields" }, ...buttons),
    workBar(host, search, t("searching"), signal),
  );
}

/** @param {Session} session */
export function editPuzzleRow(session) {
  const { t } = session;
  const edit = () => {
    session.changeSettings({ isAuthor: true });
    session.run({ mode: "puzzle" });
  };
  const warning = h("span", { class: "quiet" }, t("editingSpoils"));
  return h("div", { class: "how-to row" }, button(t("editPuzzle"), edit), warning);
}
