// What the playground adds to Tiling, which no widget downloads.

import { Menu } from "../../ui/menu.js";
import { Fragment, h } from "../../ui/preact.js";
import { SourceCard } from "../../ui/source/card.js";
import { AuthorButton } from "./author.js";
import { DialogButton } from "./dialogs.js";
import { GalleryCard } from "./gallery-card.js";
import { PieceSummary } from "./piece-summary.js";
import { PrintButton } from "./print.js";
import { PuzzleCard } from "./puzzle.js";

export { share } from "./sharing.js";

/**
 * @param {object} props
 * @param {import("./types.js").Session} props.session
 * @param {import("./board.js").BoardHandle} props.board
 */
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
    isAuthor && h(SourceCard, { session, title: t("text"), summary: t("textSummary") }),
  );
}
