// The Tiling tool: a board with its controls, and beside it the answer.

import { segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formStyles } from "../lib/forms.js";
import { menuStyles } from "../lib/menu.js";
import { loadFull } from "../lib/wasm.js";
import { answerCard, headlineOf } from "./answer.js";
import { Board } from "./board.js";
import { listenForKeys, setText, solveControls } from "./controls.js";
import { playControls } from "./play.js";
import { puzzleCard } from "./puzzle.js";
import { Session } from "./session.js";
import { pieceSummary, piecesCard, regionControls } from "./set.js";
import { Solver } from "./solver.js";
import { styles } from "./styles.js";

/** @import { Full } from "../lib/wasm.js" */
/** @import { Host } from "../lib/widget.js" */
/** @import { Mode } from "./session.js" */

const MODES = /** @type {const} */ (["set", "solve", "play"]);
const HELP = /** @type {const} */ ({ set: "setHelp", solve: "solveHelp", play: "playHelp" });
/** `ready` does not wait longer than this for a first tiling. */
const READY_MILLISECONDS = 5000;

/** @type {import("../lib/widget.js").Mount} */
export async function mount(host, { code, text }) {
  const full = await loadFull();
  const editor = new full.TilingEditor(
    code ?? full.tilingFromMarkup(text, host.attribute("pieces")),
  );
  if (editor.status().mode !== "play") editor.setMode(openingMode(host));
  const session = new Session(host, editor);
  const solver = new Solver(session);
  const board = new Board(session, session.t("board"));

  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  host.root.className = `tiling ${host.playground ? "full" : "compact"}`;
  host.root.append(...layout(session, solver, board, full));
  const patience = new Promise((resolve) => setTimeout(resolve, READY_MILLISECONDS));
  return {
    code: () => editor.code(),
    sharedCode: () => editor.sharedCode(),
    result: () => (session.status.complete ? editor.report() : null),
    headline: () =>
      session.status.mode === "play" ? session.t("puzzle") : headlineOf(session, solver),
    text: () => editor.regionText(),
    settled: editor.hasTiling() ? undefined : Promise.race([solver.settled, patience]),
    shortcuts: host.editable ? listenForKeys(session, solver, board) : [],
  };
}

/**
 * For a link that is not a puzzle. A reader who asks to try it gets to play.
 * @param {Host} host
 * @returns {Mode}
 */
function openingMode({ editable, memory, attribute }) {
  if (editable && memory.mode === "set") return "set";
  return editable && !memory.mode && attribute("editable") === null ? "play" : "solve";
}

/**
 * @param {Session} session
 * @param {Solver} solver
 * @param {Board} board
 * @param {Full} full
 */
function layout(session, solver, board, full) {
  const { host } = session;
  /**
   * @param {Mode} mode
   * @param {HTMLElement} element
   */
  const only = (mode, element) => {
    session.watch((status) => (element.hidden = status.mode !== mode));
    return element;
  };
  const stage = h(
    "div",
    { class: "stage stack" },
    board.element,
    host.editable && only("set", regionControls(session, full)),
    only("solve", solveControls(session, solver)),
    only("play", playControls(session, board)),
    host.editable && help(session),
    letters(session),
  );
  const side = h(
    "div",
    { class: "side stack" },
    answerCard(session, solver),
    host.editable && only("set", piecesCard(session, full)),
    host.playground && only("solve", pieceSummary(session)),
    host.playground ? puzzleCard(session, solver) : host.actions,
  );
  // In a post, a puzzle without hints does not offer its answer either.
  const { hints, mode } = session.status;
  const hasModes = host.playground || (host.editable && (hints || mode !== "play"));
  return hasModes ? [modeBar(session, solver), stage, side] : [stage, side];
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
  session.watch(({ mode }) => {
    modes.show(mode);
    setText(brief, headlineOf(session, solver));
  });
  return h("div", { class: "modes" }, modes.element, brief);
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
