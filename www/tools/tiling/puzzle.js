// What an author does to a puzzle, and how it is shared.

import { Button } from "../../ui/controls.js";
import { Checkbox, FoldingCard } from "../../ui/forms.js";
import { h } from "../../ui/preact.js";
import { DialogButton } from "./dialogs.js";
import { titleOf } from "./headline.js";

/** @import { Session } from "./types.js" */

/**
 * New puzzles, clues, and whether players have Check and Hint.
 * @param {{ session: Session, module: import("./types.js").TilingModule }} props
 */
export function PuzzleCard({ session, module }) {
  const { t, host, status, view } = session;
  const mayMake = !host.isPart && view.goal !== "fit";
  const facts = [t("clues", { count: view.clues }), t(view.hints ? "checkOn" : "checkOff")];
  const isPuzzle = h(Checkbox, {
    label: t("opensAsPuzzle"),
    checked: view.isPuzzle,
    onChange: (puzzle) => session.run({ edit: { puzzle } }),
  });
  const offersCheck = h(Checkbox, {
    label: t("offerCheck"),
    checked: view.hints,
    onChange: (offerHints) => session.run({ edit: { offerHints } }),
  });
  /** @type {(edit: "fixPlaced" | "clearClues", isAvailable: boolean) => import("../../ui/preact.js").VNode} */
  const button = (edit, isAvailable) =>
    h(Button, { isAvailable, onClick: () => session.run({ edit }) }, t(edit));
  const fix = status.mode === "play" && button("fixPlaced", view.placed > 0);
  return h(
    FoldingCard,
    { title: t("puzzleCard"), summary: view.isPuzzle ? facts.join(" · ") : t("notAPuzzle") },
    mayMake && h("div", {}, h(DialogButton, { session, module, dialog: "makePuzzles" })),
    h("p", { class: "quiet" }, t("puzzleHelp")),
    h("div", {}, isPuzzle, offersCheck),
    h("div", { class: "row" }, fix, button("clearClues", view.clues > 0)),
  );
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
