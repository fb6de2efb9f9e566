// What an author does to a puzzle.

import { Button } from "../../ui/controls.js";
import { Checkbox, FoldingCard } from "../../ui/forms.js";
import { h } from "../../ui/preact.js";
import { DialogButton } from "./dialogs/button.js";

/** @import { Session } from "./types.js" */

/**
 * New puzzles, clues, and whether players have Check and Hint.
 * @param {{ session: Session }} props
 */
export function PuzzleCard({ session }) {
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
  // In Play, Share sends a puzzle all the same.
  const otherwise = status.mode === "play" ? "" : t("notAPuzzle");
  return h(
    FoldingCard,
    { title: t("puzzleCard"), summary: view.isPuzzle ? facts.join(" · ") : otherwise },
    mayMake && h("div", {}, h(DialogButton, { session, dialog: "makePuzzles" })),
    h("p", { class: "quiet" }, t("puzzleHelp")),
    h("div", {}, isPuzzle, offersCheck),
    h("div", { class: "row" }, fix, button("clearClues", view.clues > 0)),
  );
}
