// Painting the board, for the modes that do.

import { iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { loaded } from "../../../runtime/errors.js";
import { translator } from "../../../runtime/i18n.js";
import * as icons from "../../../ui/icons.js";
import { loadSmall } from "../../../runtime/wasm.js";
import { undoControls } from "../undo.js";
import { COMMON_PIECES, ERASER, paintByKeys, paintByPointer } from "./input.js";
import { Palette } from "./palette.js";
import { strings } from "./strings.js";

/** @param {import("../../../runtime/widget.js").Host} host */
export function loadExtras(host) {
  return host.playground ? loaded(import("./extras/index.js")) : undefined;
}

/**
 * @param {import("../session.js").Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<import("../types.js").Mode>} Its tools, drawer and shortcuts.
 */
export async function startPainting(session, signal) {
  const { host, board } = session;
  const t = translator(strings, host.language);
  const [small, extras] = await Promise.all([loadSmall(), loadExtras(host)]);
  if (signal.aborted) return {};
  const palette = new Palette(host, small);
  session.setInput("paint");
  board.pad.toggleAttribute("data-takes-touch", true);
  paintByPointer(session, palette, signal);
  paintByKeys(session, palette, signal);

  const undo = undoControls(session, signal);
  const more = extras?.moreTools(session, palette, signal);
  const tools = h(
    "div",
    { class: "tools", role: "group", "aria-label": t("palette") },
    ...COMMON_PIECES.map((letter) => palette.pieceButton(letter)),
    palette.toolButton(ERASER, t("erase"), icons.ERASER),
    iconButton(icons.TRASH, t("clear"), () => session.edit((editor) => editor.clear())),
    ...undo.buttons,
    more?.opener,
  );
  return {
    tools,
    drawer: more?.card,
    shortcuts: [
      ["← ↑ → ↓", t("moveCursor")],
      ["Space", t("paintHere")],
      [COMMON_PIECES.join(" "), t("paintLetter")],
      ["Delete", t("erase")],
      ["1–6, 0", t("pickNumber")],
      ["Shift", t("holdShift")],
      ...undo.shortcuts,
    ],
  };
}
