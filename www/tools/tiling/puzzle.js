// What an author does to a puzzle, and the way there for somebody who was sent one.

import { button, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { checkbox, foldingCard } from "../../ui/forms.js";
import { titleOf } from "./answer.js";

/** @import { Session } from "./types.js" */

/** Clues, and whether players have Check. @param {Session} session */
export function puzzleCard(session) {
  const { t } = session;
  const isPuzzle = checkbox(t("opensAsPuzzle"), (puzzle) => session.run({ edit: { puzzle } }));
  const hints = checkbox(t("offerCheck"), (offerHints) => session.run({ edit: { offerHints } }));
  const fix = button(t("fixPlaced"), () => session.run({ edit: "fixPlaced" }));
  const clear = button(t("clearClues"), () => session.run({ edit: "clearClues" }));
  const help = h("p", { class: "quiet" }, t("puzzleHelp"));
  const row = h("div", { class: "row" }, fix, clear);
  const card = foldingCard(
    t("puzzleCard"),
    "",
    help,
    h("div", {}, isPuzzle.element, hints.element),
    row,
  );
  session.watch(() => {
    const { status, view } = session;
    card.element.hidden = !status.settings.isAuthor;
    isPuzzle.input.checked = view.isPuzzle;
    hints.input.checked = view.hints;
    fix.hidden = status.mode !== "play";
    setAvailable(fix, view.placed > 0);
    setAvailable(clear, view.clues > 0);
    const facts = [t("clues", { count: view.clues }), t(view.hints ? "checkOn" : "checkOff")];
    setText(card.summary, view.isPuzzle ? facts.join(" · ") : t("notAPuzzle"));
  });
  return card.element;
}

/**
 * Brings out the modes, and leaves the player's pieces where they are.
 * @param {Session} session
 */
export function editButton(session) {
  const edit = () => {
    session.changeSettings({ isAuthor: true });
    const chosenMode = session.host.root.querySelector(".modes [aria-pressed=true]");
    /** @type {HTMLElement | null} */ (chosenMode)?.focus();
  };
  // An author who has switched Check off does not want the answer pointed out either.
  const element = button("", edit);
  session.watch(() => {
    setText(element, session.t(session.view.hints ? "editOrSeeAnswers" : "editPuzzle"));
    element.hidden = session.status.settings.isAuthor;
  });
  return element;
}

/**
 * A link either opens as a puzzle or shows the answer, and its author is told which.
 * @param {Session} session
 * @returns {import("../../runtime/tool.js").Sharing}
 */
export function share(session) {
  const { t, editor, status, view } = session;
  let showsAnswer = status.mode !== "play" && !view.isPuzzle;
  const choice = {
    label: t("sendAnswer"),
    checked: showsAnswer,
    set: (/** @type {boolean} */ checked) => (showsAnswer = checked),
  };
  return {
    current: () => ({
      code: editor.sharedCode(!showsAnswer),
      headline: titleOf(session, !showsAnswer),
    }),
    choices: status.settings.isAuthor ? [choice] : [],
  };
}
