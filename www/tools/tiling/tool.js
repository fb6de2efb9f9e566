// The Tiling tool: a board with its controls, and beside it the answer.

import { loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { fill, h, setText } from "../../ui/dom.js";
import { formStyles } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { modeTabs } from "../../ui/mode-tabs.js";
import { Notice } from "../../ui/notice.js";
import { sourceCard } from "../../ui/source/card.js";
import { loadWords } from "../../ui/strings.js";
import { answerCard, detailOf, headlineOf, titleOf } from "./answer.js";
import { Board } from "./board.js";
import { datePicker, nameMonths } from "./calendar.js";
import { galleryCard, solutionControls } from "./controls.js";
import { listenForKeys } from "./keys.js";
import { leftOver } from "./packing.js";
import { pieceSummary, piecesCard } from "./pieces.js";
import { playControls } from "./play.js";
import { printButton } from "./print.js";
import { editButton, puzzleCard, share } from "./puzzle.js";
import { regionControls } from "./region.js";
import { Solver } from "./solver.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/** @import { TilingModule } from "./types.js" */
/** @typedef {import("./types.js").Session} TilingSession */

const MODES = /** @type {const} */ (["set", "solutions", "play"]);
/** `ready` does not wait longer than this for a first tiling. */
const READY_MILLISECONDS = 5000;

/** @type {import("../../runtime/tool.js").Open} */
export async function open({ code, text, isFenced = false }, { attribute, isTriedOut, signal }) {
  const module = await loadModule("tiling");
  // An empty link is a damaged one. The content, read in its place, would solve a puzzle.
  const linked = code ?? (attribute("link")?.trim() === "" ? "" : undefined);
  const editor = new module.TilingEditor(
    linked ?? module.markupCode(text, attribute("pieces"), isFenced),
  );
  // A reader who asks to try it gets to play.
  if (isTriedOut) {
    editor.run({ mode: "play" });
    editor.run({ settings: { isAuthor: false } });
  }
  const solver = new Solver(signal);
  return {
    editor,
    async prepare(language) {
      const t = await loadWords(language, catalog);
      return (host) => mount(new Session(host, editor, t, solver), module);
    },
  };
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 * @returns {import("../../runtime/tool.js").Tool}
 */
function mount(session, module) {
  const { host, editor, work: solver } = session;
  solver.follow(session);
  nameMonths(session);
  // Whoever writes a lesson is the author of its puzzles.
  if (host.history) session.changeSettings({ isAuthor: true });
  const board = new Board(session, session.t("board"));
  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  host.root.className = `tiling ${host.playground ? "full" : "compact"}`;
  fill(
    host.root,
    host.editable && modeBar(session),
    stage(session, board, module),
    side(session, board, module),
  );
  if (host.editable) listenForKeys(session, board);
  return {
    session,
    result: () => (showsAnswer(session) ? editor.report() : null),
    get settled() {
      const isPlaying = session.status.mode === "play";
      return isPlaying ? undefined : solver.firstTilingWithin(READY_MILLISECONDS);
    },
    headline: () => titleOf(session),
    share: () => share(session),
    // Somebody who has stepped to a tiling means to save that one.
    savedCode: () =>
      solver.number && !session.view.isPuzzle ? editor.sharedCode(false) : editor.code(),
  };
}

/** @param {TilingSession} session */
function showsAnswer({ status, view }) {
  return view.complete || (view.goal === "fit" && view.hasTiling && status.mode === "solutions");
}

/**
 * @param {TilingSession} session
 * @param {import("../../wasm/types.js").TilingMode} mode
 * @param {HTMLElement} element
 */
function onlyIn(session, mode, element) {
  session.watch(() => (element.hidden = session.status.mode !== mode));
  return element;
}

/**
 * The board, with the controls of the mode.
 * @param {TilingSession} session
 * @param {Board} board
 * @param {TilingModule} module
 */
function stage(session, board, module) {
  const { editable } = session.host;
  const notice = new Notice(session.host);
  return h(
    "div",
    { class: "stage stack" },
    // These change the board's size, and would move under the pointer if they were below it.
    editable && onlyIn(session, "set", regionControls(session, module, notice)),
    editable && datePicker(session),
    board.element,
    editable && onlyIn(session, "set", notice.element),
    onlyIn(session, "solutions", solutionControls(session, board)),
    onlyIn(session, "play", playControls(session, board)),
    editable && help(session),
    letters(session),
    numbers(session),
  );
}

/**
 * @param {TilingSession} session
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
    // In a post, a puzzle without hints does not offer its answer either.
    if (host.editable && view.hints) host.actions.firstChild?.after(editButton(session));
    element.append(host.actions);
  }
  return element;
}

/** A puzzle's player has no use for it. @param {TilingSession} session */
function textCard(session) {
  const card = sourceCard(session, { title: session.t("text"), summary: session.t("textSummary") });
  session.watch(() => (card.hidden = !session.status.settings.isAuthor));
  return card;
}

/** @param {TilingSession} session */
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

/** @param {TilingSession} session */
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

/** The board as rows of letters, for screen readers. @param {TilingSession} session */
function letters(session) {
  const element = h("p", { class: "for-screen-readers" });
  const show = () =>
    setText(element, session.t("letters", { rows: session.editor.report().grid.join(" / ") }));
  session.watchValue(() => session.view.position, show);
  return element;
}

/** A colouring as rows of digits, for screen readers. @param {TilingSession} session */
function numbers(session) {
  const element = h("p", { class: "for-screen-readers" });
  session.watch(() => {
    const rows = session.status.mode !== "play" && session.work.coloring?.join(" / ");
    setText(element, rows ? session.t("numbers", { rows }) : "");
  });
  return element;
}
