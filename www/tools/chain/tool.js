// The Chains tool: it opens a document, lays it out, and goes from mode to mode.

import { loaded } from "../../runtime/errors.js";
import { translator } from "../../runtime/i18n.js";
import { latestOnly } from "../../runtime/latest.js";
import { loadSmall } from "../../runtime/wasm.js";
import * as compact from "./compact.js";
import { OPENING } from "./compose/opening.js";
import { Session } from "./session.js";
import { strings } from "./strings.js";
import { styles } from "./styles.js";
import { chainLength } from "./words.js";

/** @import { Enter, Mode, ModeName } from "./types.js" */

/**
 * Builds what stays from mode to mode, and gives a function that puts a mode in place.
 * @typedef {(session: Session) => (name: ModeName, mode: Mode) => void} BuildLayout
 */

/** @type {Record<ModeName, () => Promise<{ enter: Enter }>>} */
const MODES = {
  watch: async () => ({ enter: () => ({}) }),
  paint: () => import("./paint/mode.js"),
  play: () => import("./play/mode.js"),
  set: () => import("./puzzle/set.js"),
  solve: () => import("./puzzle/solve.js"),
};

/** @type {import("../../runtime/widget.js").Mount} */
export async function mount(host, source) {
  const [small, layout] = await Promise.all([
    loadSmall(),
    host.playground ? loaded(import("./playground/layout.js")) : compact,
  ]);
  host.signal.throwIfAborted();
  const code = source.code ?? (source.text ? small.readBoard(source.text) : OPENING);
  const editor = host.editor(() => new small.ChainEditor(code, host.playground));

  host.adopt(styles);
  const session = new Session(host, editor);
  session.board.start();
  const showMode = layout.buildLayout(session);
  const nextSignal = latestOnly(host.signal);
  /** @type {Mode} */
  let mode = {};
  session.setMode = async (name) => {
    const { enter } = await loaded(MODES[name]());
    const signal = nextSignal();
    if (signal.aborted) return;
    const entered = await enter(session, signal);
    if (signal.aborted) return;
    showMode(name, (mode = entered));
    if (host.playground) host.memory.mode = name;
    // The first mode starts before the tool is on the page, and so is not reported.
    host.changed();
  };
  const isReturning = "mode" in host.memory;
  await session.setMode(firstMode(session));
  host.signal.throwIfAborted();
  // A player who reloads goes on playing, while a game that somebody sent starts from its top.
  if (!isReturning && !session.summary.isPuzzle && session.summary.moves > 0) session.seek(0);

  return {
    code: () => editor.code(),
    result: () => editor.report(),
    text: () => editor.text(),
    sharedCode: () =>
      session.summary.isPuzzle ? small.withoutMoves(editor.code()) : editor.code(),
    headline: () => {
      if (mode.headline) return mode.headline();
      if (session.summary.isPuzzle) return translator(strings, host.language)("puzzle");
      return chainLength(session.outcome, host.language);
    },
    get shortcuts() {
      return mode.shortcuts;
    },
  };
}

/**
 * @param {Session} session
 * @returns {ModeName}
 */
function firstMode({ host, summary }) {
  const remembered = /** @type {ModeName} */ (host.memory.mode);
  if (Object.hasOwn(MODES, remembered)) return remembered;
  if (summary.isPuzzle) return "solve";
  if (!host.editable) return "watch";
  return summary.pairs > 0 ? "play" : "paint";
}
