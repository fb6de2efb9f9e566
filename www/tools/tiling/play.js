// Play: the tray to drag from, the controls for the piece in hand, and hints.

import { BULB } from "../chain/puzzle/icons.js";
import { iconButton, setAvailable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { TRASH, icon } from "../../ui/icons.js";
import { trackStrokes } from "../../ui/strokes.js";
import { canComplete } from "./compute.js";
import { historyButtons } from "./controls.js";
import { Travel } from "./travel.js";
import { pieceIcon, pieceTray } from "./tray.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */

const TURN = "M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19.2 14";
const FLIP = "M12 3.5v17M8.5 7.5v9H3.5zM15.5 7.5v9h5z";

/**
 * What lies under the board.
 * @param {Session} session
 * @param {Board} board
 */
export function playControls(session, board) {
  const { t, host } = session;
  const isInView = () => session.status.mode === "play";
  if (!host.editable) return pieceTray(session, { countOf: ({ left }) => left, isInView });

  const floating = h("div", { class: "floating" });
  const tray = pieceTray(session, {
    countOf: ({ left }) => left,
    chosen: () => session.status.held,
    wire: (chip, piece) => wireChip(session, board, floating, chip, piece),
    isInView,
  });
  tray.classList.add("draggable");

  /** @type {(action: "turn" | "flip", path: string, key: string) => HTMLElement} */
  const poseButton = (action, path, key) => {
    const onclick = () => session.edit((editor) => editor[action]());
    return iconButton(path, t(action), onclick, { title: `${t(action)} (${key})` });
  };
  const turn = poseButton("turn", TURN, "R");
  const flip = poseButton("flip", FLIP, "F");
  const remove = iconButton(TRASH, t("putAway"), () => session.edit((editor) => editor.putAway()));
  const hint = hintControls(session);
  session.watch((status) => {
    for (const each of [turn, flip, remove]) setAvailable(each, status.held !== null);
    flip.hidden = !status.flip;
  });
  const buttons = [turn, flip, remove, ...historyButtons(session), hint.button];
  const row = h("div", { class: "toolbar" }, ...buttons);
  return h("div", { class: "stack play" }, row, hint.element, tray, floating);
}

/**
 * A tap picks a piece up, another tap turns it, and a drag carries it to the board.
 * @param {Session} session
 * @param {Board} board
 * @param {HTMLElement} floating Shows the piece on its way.
 * @param {HTMLElement} chip
 * @param {number} piece
 */
function wireChip(session, board, floating, chip, piece) {
  const travel = new Travel();
  let wasHeld = false;
  trackStrokes(chip, {
    start(event) {
      travel.start(event);
      wasHeld = session.status.held === piece;
      return session.preview((editor) => {
        editor.pointAt(-1, -1, 1, 1);
        return editor.take(piece);
      });
    },
    move(event) {
      travel.note(event);
      board.follow(event);
      const box = floating.parentElement?.getBoundingClientRect();
      const { held, cursor } = session.status;
      if (!box || !travel.isDrag || cursor || held === null) return fill(floating);
      floating.style.translate = `${event.clientX - box.x}px ${event.clientY - box.y}px`;
      fill(floating, pieceIcon(session, held));
    },
    end() {
      fill(floating);
      session.edit((editor) => {
        if (wasHeld && !travel.isDrag) editor.turn();
        editor.release(travel.isDrag);
      });
    },
    cancel() {
      fill(floating);
      session.edit((editor) => editor.putAway());
    },
  });
  chip.addEventListener("click", (event) => {
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    if (event.detail > 0) return;
    session.edit((editor) => editor.take(piece) && editor.release(false));
    if (session.status.held !== null) board.takeKeys();
  });
}

/** @param {Session} session */
function hintControls(session) {
  const { t, editor } = session;
  const check = session.newSearch(t("checking"));
  const verdict = h("p", { class: "verdict", role: "status" });
  let askedOf = "";
  const ask = () => {
    askedOf = editor.code();
    fill(verdict);
    check.run(
      (options) => canComplete(askedOf, options),
      (isPossible) => {
        verdict.dataset.kind = isPossible ? "good" : "bad";
        verdict.textContent = t(isPossible ? "completable" : "stuck");
      },
    );
  };
  const naming = { class: "last", "aria-label": t("hint") };
  const trigger = h(
    "button",
    { type: "button", onclick: ask, ...naming },
    icon(BULB),
    h("span", {}, t("hint")),
  );
  session.watch(({ hints }) => {
    trigger.hidden = !hints;
    if (askedOf && askedOf !== editor.code()) {
      askedOf = "";
      check.reset();
      fill(verdict);
    } else if (check.wasCutShort) {
      verdict.dataset.kind = "";
      verdict.textContent = t("hintStopped");
    }
  });
  return { button: trigger, element: h("div", { class: "hint" }, check.element, verdict) };
}
