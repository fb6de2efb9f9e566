// What the playground adds to Tiling, which no widget downloads.

import { Menu } from "../../ui/menu.js";
import { Fragment, h } from "../../ui/preact.js";
import { SourceCard } from "../../ui/source/card.js";
import { AuthorButton } from "./author.js";
import { DialogButton } from "./dialogs/button.js";
import { GalleryCard } from "./gallery.js";
import { titleOf } from "./headline.js";
import { PieceSummary } from "./piece-summary.js";
import { PrintButton } from "./print.js";
import { PuzzleCard } from "./puzzle.js";

/** @param {import("./types.js").BoardProps} props */
export function Cards({ session, board }) {
  const { t, status } = session;
  const { isAuthor } = status.settings;
  const printOrCut = h(
    Menu,
    { label: t("printOrCut") },
    h(PrintButton, { session }),
    h(DialogButton, { session, dialog: "cut" }),
  );
  return h(
    Fragment,
    {},
    h(GalleryCard, { session, board }),
    status.mode === "solutions" && h(PieceSummary, { session, board }),
    isAuthor && h(PuzzleCard, { session }),
    h("div", { class: "row" }, printOrCut, !isAuthor && h(AuthorButton, { session })),
    isAuthor && h(SourceCard, { session }),
  );
}

/**
 * A link either opens as a puzzle or shows the answer, and its author is told which.
 * @param {import("./types.js").Session} session
 * @returns {import("../../runtime/tool.js").Sharing}
 */
export function share(session) {
  const { t, editor, status, view, work: solver } = session;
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
    remark: status.settings.isAuthor && solver.obstacle ? t("impossible") : undefined,
  };
}
