// Where each part of the Tiling tool goes, and in which modes it shows.

import { fill, h, setText } from "../../ui/dom.js";
import { formStyles } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { modeTabs } from "../../ui/mode-tabs.js";
import { Notice } from "../../ui/notice.js";
import { sourceCard } from "../../ui/source/card.js";
import { answerCard, detailOf, headlineOf } from "./answer.js";
import { datePicker } from "./calendar.js";
import { leftOver } from "./packing.js";
import { pieceSummary, piecesCard } from "./pieces.js";
import { playControls } from "./play.js";
import { printButton } from "./print.js";
import { editButton, puzzleCard } from "./puzzle.js";
import { coloringRows } from "./reason.js";
import { regionControls } from "./region.js";
import { galleryCard, solutionControls } from "./solutions.js";
import { styles } from "./styles/index.js";

/** @import { Board } from "./board.js" */
/** @import { Session, TilingModule } from "./types.js" */

const MODES = /** @type {const} */ (["set", "solutions", "play"]);

/**
 * @param {Session} session
 * @param {Board} board
 * @param {TilingModule} module
 */
export function layOut(session, board, module) {
  const { host } = session;
  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  host.root.className = `tiling ${host.playground ? "full" : "compact"}`;
  fill(
    host.root,
    host.editable && modeBar(session),
    stage(session, board, module),
    side(session, board, module),
  );
}

/**
 * @param {Session} session
 * @param {import("../../wasm/types.js").TilingMode} mode
 * @param {HTMLElement} element
 */
function onlyIn(session, mode, element) {
  session.watch(() => (element.hidden = session.status.mode !== mode));
  return element;
}

/**
 * The board, with the controls of the mode.
 * @param {Session} session
 * @param {Board} board
 * @param {TilingModule} module
 */
function stage(session, board, module) {
  const { editable, isPage } = session.host;
  const notice = new Notice(session.host);
  return h(
    "div",
    { class: "stage stack" },
    // These change the board's size, and would move under the pointer if they were below it.
    editable && onlyIn(session, "set", regionControls(session, module, notice)),
    editable && !isPage && datePicker(session),
    board.element,
    editable && onlyIn(session, "set", notice.element),
    onlyIn(session, "solutions", solutionControls(session, board)),
    onlyIn(session, "play", playControls(session, board)),
    editable && help(session),
    letters(session),
    coloringRows(session),
  );
}

/**
 * @param {Session} session
 * @param {Board} board
 * @param {TilingModule} module
 */
function side(session, board, module) {
  const { host, view } = session;
  const element = h("div", { class: "side stack" }, answerCard(session), leftOver(session));
  if (host.editable) element.append(onlyIn(session, "set", piecesCard(session, module)));
  if (host.playground) {
    element.append(
      galleryCard(session, board),
      onlyIn(session, "solutions", pieceSummary(session, board)),
      puzzleCard(session),
      h("div", { class: "row" }, printButton(session), editButton(session)),
      textCard(session),
    );
  } else {
    // In a post, a puzzle without Check does not offer its answer either.
    if (host.editable && view.hints) host.actions.firstChild?.after(editButton(session));
    element.append(host.actions);
  }
  return element;
}

/**
 * A puzzle's player has no use for it.
 * @param {Session} session
 */
function textCard(session) {
  const card = sourceCard(session, { title: session.t("text"), summary: session.t("textSummary") });
  session.watch(() => (card.hidden = !session.status.settings.isAuthor));
  return card;
}

/** @param {Session} session */
function modeBar(session) {
  const { t } = session;
  const tabs = modeTabs(
    session,
    t("mode"),
    MODES.map((mode) => [mode, t(mode)]),
  );
  // On a phone the answer is below the fold, so it is repeated here.
  const brief = h("strong", { class: "brief", "aria-hidden": true });
  const element = h("div", { class: "modes" }, tabs, brief);
  session.watch(() => {
    const { isAuthor } = session.status.settings;
    element.classList.toggle("for-player", !isAuthor);
    setText(brief, isAuthor || session.view.complete ? headlineOf(session) : detailOf(session));
  });
  return element;
}

/** @param {Session} session */
function help(session) {
  const element = h("p", { class: "quiet help" });
  session.watch(() => {
    const { mode } = session.status;
    const isFixed = mode === "play" && session.view.freedom === "asGiven";
    element.hidden = mode === "solutions" && Boolean(session.work.obstacle);
    setText(element, session.t(isFixed ? "playAsGivenHelp" : `${mode}Help`));
  });
  return element;
}

/** The board as rows of letters, for screen readers. @param {Session} session */
function letters(session) {
  const element = h("p", { class: "for-screen-readers" });
  const show = () =>
    setText(element, session.t("letters", { rows: session.editor.report().grid.join(" / ") }));
  session.watchValue(() => session.view.position, show);
  return element;
}
