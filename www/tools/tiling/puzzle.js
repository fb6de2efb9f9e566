// What an author does to a puzzle, and the way there for somebody who was sent one.

import { button, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { checkbox, foldingCard } from "../../ui/forms.js";

/** @import { Session } from "./session.js" */

/** Clues and hints. @param {Session} session */
export function puzzleCard(session) {
  const { t } = session;
  const hints = checkbox(t("allowHints"), (on) => session.edit((editor) => editor.setHints(on)));
  const fix = button(t("fixPlaced"), () => session.edit((editor) => editor.fixPlaced()));
  const clear = button(t("clearClues"), () => session.edit((editor) => editor.clearClues()));
  const help = h("p", { class: "quiet" }, t("puzzleHelp"));
  const row = h("div", { class: "row" }, fix, clear);
  const card = foldingCard(t("puzzleCard"), "", help, hints.element, row);
  session.watch((status) => {
    card.element.hidden = session.isForPlayer;
    hints.input.checked = status.hints;
    fix.hidden = status.mode !== "play";
    setAvailable(fix, status.placed > 0);
    setAvailable(clear, status.clues > 0);
    const facts = [t("clues", { count: status.clues }), t(status.hints ? "hintsOn" : "hintsOff")];
    setText(card.summary, facts.join(" · "));
  });
  return card.element;
}

/**
 * Brings out the modes, and leaves the player's pieces where they are.
 * @param {Session} session
 */
export function editButton(session) {
  const edit = () => {
    session.setMode("play");
    const chosenMode = session.host.root.querySelector(".modes [aria-pressed=true]");
    /** @type {HTMLElement | null} */ (chosenMode)?.focus();
  };
  // An author who has switched hints off does not want the answer pointed out either.
  const element = button(session.t(session.status.hints ? "editOrSeeAnswers" : "editPuzzle"), edit);
  session.watch(() => (element.hidden = !session.isForPlayer));
  return element;
}
