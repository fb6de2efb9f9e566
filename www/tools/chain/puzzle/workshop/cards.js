// The cards beside a puzzle in the playground.

import { button } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { translator } from "../../../../runtime/i18n.js";
import { runParts } from "../../../../runtime/jobs.js";
import { Search } from "../../../../ui/search.js";
import { strings as playStrings } from "../../play/card-strings.js";
import { strings as puzzleStrings } from "../strings.js";
import { strings } from "./strings.js";

/** @import { Session } from "../../session.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function newPuzzleCard({ host }, signal) {
  const t = translator({ ...puzzleStrings, ...strings }, host.language);
  const search = new Search(host, signal, t("searching"));
  /** @param {number} level */
  const make = (level) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return search.run((job) => runParts("NewPuzzleJob", [[level, seed]], job), open);
  };
  /** @param {string[]} outputs */
  const open = ([code]) => {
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
    search.element,
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function cardsForPlayer(session, signal) {
  const { host } = session;
  const t = translator({ ...playStrings, ...strings }, host.language);
  const edit = () => {
    host.memory.isAuthor = true;
    session.setMode("set").catch((error) => host.notice.showError(error));
  };
  const warning = h("span", { class: "quiet" }, t("editingSpoils"));
  return [
    h("p", { class: "how-to quiet" }, t("howTo")),
    newPuzzleCard(session, signal),
    h("div", { class: "how-to row" }, button(t("editPuzzle"), edit), warning),
  ];
}
