// The Tiling tool: a board with its controls, and beside it the answer.

import { fill, h, setText } from "../../ui/dom.js";
import { formStyles, segmented } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { loadFull, loadSmall } from "../../runtime/wasm.js";
import { answerCard, detailOf, headlineOf, titleOf } from "./answer.js";
import { Board } from "./board.js";
import { solveControls } from "./controls.js";
import { listenForKeys } from "./keys.js";
import { pieceSummary, piecesCard } from "./pieces.js";
import { playControls } from "./play.js";
import { printButton } from "./print.js";
import { editButton, puzzleCard } from "./puzzle.js";
import { regionControls } from "./region.js";
import { Session } from "./session.js";
import { Solver } from "./solver.js";
import { styles } from "./styles.js";

/** @import { Full } from "../../runtime/wasm.js" */
/** @import { Host } from "../../runtime/widget.js" */
/** @import { Mode } from "./session.js" */

const MODES = /** @type {const} */ (["set", "solve", "play"]);
const HELP = /** @type {const} */ ({ set: "setHelp", solve: "solveHelp", play: "playHelp" });
/** `ready` does not wait longer than this for a first tiling. */
const READY_MILLISECONDS = 5000;

/** @type {import("../../runtime/widget.js").Mount} */
export async function mount(host, source) {
  const [small, full] = await Promise.all([loadSmall(), loadFull()]);
  host.signal.throwIfAborted();
  const code = source.code ?? full.tilingFromMarkup(source.text, host.attribute("pieces"));
  const editor = host.editor(() => new full.TilingEditor(code));
  const session = new Session(host, editor);
  const isPuzzle = session.status.mode === "play";
  if (!isPuzzle) session.preview(() => editor.setMode(openingMode(host)));
  const solver = new Solver(session);
  const board = new Board(session, session.t("board"));

  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  host.root.className = `tiling ${host.playground ? "full" : "compact"}`;
  fill(
    host.root,
    host.editable && modeBar(session, solver),
    stage(session, solver, board, full),
    side(session, solver, full, small),
  );
  const isPlaying = session.status.mode === "play";
  return {
    code: () => editor.code(),
    sharedCode: () => editor.sharedCode(),
    result: () => (session.status.complete ? editor.report() : null),
    headline: () => titleOf(session, solver),
    text: () => editor.regionText(),
    settled: isPlaying ? undefined : solver.firstTilingWithin(READY_MILLISECONDS),
    shortcuts: host.editable ? listenForKeys(session, solver, board) : [],
  };
}

/**
 * For a link that is not a puzzle. A reader who asks to try it gets to play.
 * @param {Host} host
 * @returns {Mode}
 */
function openingMode({ editable, memory, attribute }) {
  if (!editable) return "solve";
  if (memory.mode) return memory.mode === "set" ? "set" : "solve";
  const isTriedOut = attribute("editable") === null;
  return isTriedOut ? "play" : "solve";
}

/**
 * @param {Session} session
 * @param {Mode} mode
 * @param {HTMLElement} element
 */
function onlyIn(session, mode, element) {
  session.watch((status) => (element.hidden = status.mode !== mode));
  return element;
}

/**
 * The board, and under it the controls of the mode.
 * @param {Session} session
 * @param {Solver} solver
 * @param {Board} board
 * @param {Full} full
 */
function stage(session, solver, board, full) {
  const { editable } = session.host;
  return h(
    "div",
    { class: "stage stack" },
    board.element,
    editable && onlyIn(session, "set", regionControls(session, full)),
    onlyIn(session, "solve", solveControls(session, solver)),
    onlyIn(session, "play", playControls(session, board)),
    editable && help(session),
    letters(session),
  );
}

/**
 * @param {Session} session
 * @param {Solver} solver
 * @param {Full} full
 * @param {import("../../runtime/wasm.js").Small} small
 */
function side(session, solver, full, small) {
  const { host, status } = session;
  const element = h("div", { class: "side stack" }, answerCard(session, solver));
  if (host.editable) element.append(onlyIn(session, "set", piecesCard(session, full)));
  if (host.playground) {
    const print = printButton(session, solver, small.captionOf);
    element.append(
      onlyIn(session, "solve", pieceSummary(session)),
      puzzleCard(session),
      h("div", { class: "row" }, print, editButton(session)),
    );
  } else {
    // In a post, a puzzle without hints does not offer its answer either.
    if (host.editable && status.hints) host.actions.firstChild?.after(editButton(session));
    element.append(host.actions);
  }
  return element;
}

/**
 * @param {Session} session
 * @param {Solver} solver
 */
function modeBar(session, solver) {
  const { t } = session;
  const options = MODES.map((mode) => /** @type {[Mode, string]} */ ([mode, t(mode)]));
  const modes = segmented(t("mode"), options, (mode) => session.setMode(mode));
  // On a phone the answer is below the fold, so it is repeated here.
  const brief = h("strong", { class: "brief", "aria-hidden": true });
  const element = h("div", { class: "modes" }, modes.element, brief);
  session.watch(({ mode, complete }) => {
    modes.show(mode);
    // To a player, "Solve" looks like the way to begin, and it shows the answer.
    element.classList.toggle("for-player", session.isForPlayer);
    const isUnderWay = session.isForPlayer && !complete;
    setText(brief, isUnderWay ? detailOf(session, solver) : headlineOf(session, solver));
  });
  return element;
}

/** @param {Session} session */
function help(session) {
  const element = h("p", { class: "quiet help" });
  session.watch(({ mode }) => setText(element, session.t(HELP[mode])));
  return element;
}

/** The board as rows of letters, for screen readers. @param {Session} session */
function letters(session) {
  const element = h("p", { class: "for-screen-readers" });
  session.watch(() => {
    setText(element, session.t("letters", { rows: session.editor.report().grid.join(" / ") }));
  });
  return element;
}
