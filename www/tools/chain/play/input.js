// Steering and dropping the pair in hand, by pointer and by keyboard.

import { translator } from "../../../runtime/i18n.js";
import { onKey } from "../../../ui/keys.js";
import { isErasing, trackStrokes } from "../../../ui/strokes.js";
import { spokenResult } from "../words.js";
import { strings } from "./strings.js";
import { describeHand } from "./words.js";

/** @import { Editor, Session } from "../session.js" */
/** @typedef {ReturnType<typeof playActions>} Actions */

/** @type {Record<string, keyof Actions>} */
const BOARD_KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "clockwise",
  ArrowDown: "drop",
  x: "clockwise",
  z: "anticlockwise",
  u: "takeBack",
  Backspace: "takeBack",
};

/** @param {Session} session */
export function playActions(session) {
  const { editor, board, host } = session;
  const t = translator(strings, host.language);
  /** @param {(editor: Editor) => void} change */
  const steer = (change) => () => {
    change(editor);
    session.refreshTime();
    board.announce(describeHand(session));
  };
  const drop = () => {
    if (!session.progress.pair) return;
    if (!editor.dropPair()) return board.showToast(t("unreachable"));
    session.edit(() => {});
    const { summary, progress } = session;
    const fired = summary.steps[0]?.start > progress.time;
    const result = fired ? `${spokenResult(session.outcome, host.language)}. ` : "";
    board.announce(result + describeHand(session));
    session.player.play();
  };
  return {
    left: steer(() => editor.slide(false)),
    right: steer(() => editor.slide(true)),
    clockwise: steer(() => editor.turn(true)),
    anticlockwise: steer(() => editor.turn(false)),
    drop,
    takeBack: () => session.edit(() => editor.keepMoves(Math.max(0, session.summary.moves - 1))),
    retry: () => session.edit(() => editor.keepMoves(0)),
  };
}

/**
 * A whole move is one gesture: press the pivot's column, swipe toward the child, and let go.
 * @param {Session} session
 * @param {Actions} actions
 * @param {AbortSignal} signal
 */
export function playByPointer(session, actions, signal) {
  const { editor, board } = session;
  let from = { x: 0, y: 0 };
  /** @param {PointerEvent} event */
  const aim = (event) => {
    const to = board.locate(event);
    const isOnBoard = editor.aimByGesture(from.x, from.y, to.x, to.y);
    session.refreshTime();
    return isOnBoard;
  };
  /** @param {PointerEvent} event */
  const aimHere = (event) => {
    from = board.locate(event);
    return aim(event);
  };
  let turns = false;
  /** @type {import("../../../ui/strokes.js").StrokeHandlers} */
  const handlers = {
    start(event) {
      turns = isErasing(event);
      return turns || aimHere(event);
    },
    move: (event) => turns || aim(event),
    end: () => (turns ? actions.clockwise() : actions.drop()),
    cancel() {},
    hover: aimHere,
  };
  trackStrokes(board.pad, handlers, signal);
}

/**
 * @param {Session} session
 * @param {Actions} actions
 * @param {AbortSignal} signal
 */
export function playByKeys(session, actions, signal) {
  onKey(session.host, signal, (event) => {
    if (event.ctrlKey || event.metaKey) return false;
    // Elsewhere, these two keys press whatever has the focus.
    const confirms = event.target === session.board.pad && [" ", "Enter"].includes(event.key);
    const name = confirms ? "drop" : (BOARD_KEYS[event.key] ?? BOARD_KEYS[event.key.toLowerCase()]);
    if (name && !(name === "drop" && event.repeat)) actions[name]();
    return Boolean(name);
  });
}
