// Dropping pairs, for the modes that do.

import { iconButton, setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { translator } from "../../../runtime/i18n.js";
import { undoControls } from "../undo.js";
import { playActions, playByKeys, playByPointer } from "./input.js";
import { strings } from "./strings.js";

/** Each action's icon and keys. */
const CONTROLS = {
  anticlockwise: ["M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.8 14M12 12h.1", "Z"],
  clockwise: ["M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19.2 14M12 12h.1", "X ↑"],
  left: ["M19 12H5M11 6l-6 6 6 6", "←"],
  right: ["M5 12h14M13 6l6 6-6 6", "→"],
  drop: ["M12 4v12M7 11l5 5 5-5M6 20h12", "↓ Space"],
  takeBack: ["M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5", "U Backspace"],
  retry: ["M6 5v14M18 6v12l-9-6z", ""],
};

/**
 * @param {import("../session.js").Session} session
 * @param {AbortSignal} signal
 * @returns {import("../types.js").Mode} Its tools and shortcuts.
 */
export function startPlaying(session, signal) {
  const { host, board } = session;
  const t = translator(strings, host.language);
  session.setInput("play");
  board.pad.toggleAttribute("data-takes-touch", host.editable);
  const actions = playActions(session);
  playByPointer(session, actions, signal);
  playByKeys(session, actions, signal);

  const names = /** @type {(keyof typeof CONTROLS)[]} */ (Object.keys(CONTROLS));
  const buttons = names.map((name) => iconButton(CONTROLS[name][0], t(name), actions[name]));
  session.watch("time", signal, () => {
    const { summary, progress } = session;
    names.forEach((name, index) => {
      const goesBack = name === "takeBack" || name === "retry";
      setAvailable(buttons[index], goesBack ? summary.moves > 0 : Boolean(progress.pair));
    });
    board.showToast(ending(session));
  });
  const undo = undoControls(session, signal);
  const group = { class: "tools", role: "group", "aria-label": t("controls") };
  const keyed = names.filter((name) => CONTROLS[name][1]);
  /** @type {[string, string][]} */
  const shortcuts = keyed.map((name) => [CONTROLS[name][1], t(name)]);
  return {
    tools: h("div", group, ...buttons, ...(host.playground ? undo.buttons : [])),
    shortcuts: [...shortcuts, ...undo.shortcuts],
  };
}

/**
 * Why no move can be made, if none can. A puzzle gives its own verdict.
 * @param {import("../session.js").Session} session
 */
function ending({ summary, progress, isAtEnd, host }) {
  if (!isAtEnd || progress.pair || summary.isPuzzle) return "";
  return translator(strings, host.language)(summary.isDead ? "dead" : "finished");
}
