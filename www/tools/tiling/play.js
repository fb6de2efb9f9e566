// Play: the tray to drag from, and the controls for the piece in hand.

import { Button, IconButton, classes } from "../../ui/controls.js";
import { UndoButtons, point } from "../../ui/editing.js";
import { useLifetime } from "../../ui/hooks.js";
import { Icon, REDO, TRASH, UNDO } from "../../ui/icons.js";
import { Fragment, h, useRef, useState } from "../../ui/preact.js";
import { trackStrokes } from "../../ui/strokes.js";
import { WorkBar } from "../../ui/work-bar.js";
import { useWork } from "../../ui/work.js";
import { takeKeys } from "./board.js";
import { HintWords, Verdict, useCheck, useHint } from "./help.js";
import { makeAnother } from "./making.js";
import { PieceIcon, Tray } from "./tray.js";

/** @import { BoardProps, Session } from "./types.js" */

const TURN = "M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19.2 14";
const FLIP = "M12 3.5v17M8.5 7.5v9H3.5zM15.5 7.5v9h5z";
const TICK = "M5 12.5l4.5 4.5L19 7.5";
/** A tray of more pieces scrolls on a touch screen, so that the board stays in reach. */
const ROOMY_TRAY = 12;

/** What lies under the board. @param {BoardProps} props */
export function PlayControls({ session, board }) {
  const { t, host, view } = session;
  const [check, hint] = [useCheck(session), useHint(session)];

  /** @type {(piece: number, event: MouseEvent) => void} */
  const onPress = (piece, { detail }) => {
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    if (detail > 0) return;
    session.run({ look: { take: piece } });
    session.run({ edit: { letGo: false } });
    if (session.view.held !== null) takeKeys(session, board);
  };
  const kind = classes("draggable", view.pieces.length > ROOMY_TRAY && "crowded");
  // While a lesson's page is written, Undo is the lesson's, which cannot tell a move from another step.
  const history = h(host.isPart ? UndoButtons : MoveButtons, { session });
  const tray = h(Tray, {
    session,
    class: kind,
    number: "left",
    chosen: view.held,
    hinted: hint.answer && "piece" in hint.answer ? hint.answer.piece : undefined,
    hidesClues: !session.status.settings.isAuthor,
    onPress,
  });
  // A packing need not be completed.
  const offersHelp = view.hints && view.goal !== "fit";
  const checking = { class: "last", "aria-label": t("check"), onClick: check.ask };
  const checkButton = h(Button, checking, h(Icon, { path: TICK }), h("span", {}, t("check")));
  const hintButton = h(Button, { isAvailable: !view.complete, onClick: hint.ask }, t("hint"));
  // A widget in a post has no height to spare for the row of Hint.
  const hasHint = offersHelp && (host.playground || host.isPage);
  const hasAnother = host.playground && !host.isPart && view.isPuzzle && view.goal !== "fit";
  const helpRow = h(
    "div",
    { class: "row asking" },
    hasHint && hintButton,
    hasAnother && h(Another, { session }),
    h(HintWords, { session, board, hint }),
  );
  return h(
    Carrier,
    { session, board },
    h(
      "div",
      { class: "row toolbar" },
      h(HandButtons, { session }),
      history,
      offersHelp && !view.complete && checkButton,
    ),
    tray,
    (hasHint || hasAnother) && helpRow,
    // The check's words come and go, so they stand below all that is pressed.
    h(Verdict, { session, check }),
  );
}

/** A new puzzle of the same level, for somebody who plays alone. @param {{ session: Session }} props */
function Another({ session }) {
  const { t, host, view } = session;
  const work = useWork();
  // What was asked of one puzzle must not replace the next.
  useLifetime(() => work.reset(), [view.problem]);
  const onClick = () =>
    work.run(
      (job) => makeAnother(session, job),
      (open) => open(),
    );
  const button = h(Button, { class: view.complete ? "primary" : "", onClick }, t("another"));
  return h(Fragment, {}, button, h(WorkBar, { host, work, label: t("making") }));
}

/** @param {{ session: Session }} props */
function HandButtons({ session }) {
  const { t, view } = session;
  const isAvailable = view.held !== null;
  /** @type {(look: "turn" | "flip", icon: string, key: string) => import("../../ui/preact.js").VNode} */
  const pose = (look, icon, key) => {
    const naming = { icon, label: t(look), title: `${t(look)} (${key})` };
    return h(IconButton, { ...naming, isAvailable, onClick: () => session.run({ look }) });
  };
  const putAway = () => session.run({ edit: "putAway" });
  return h(
    Fragment,
    {},
    view.freedom !== "asGiven" && pose("turn", TURN, "R"),
    view.freedom === "turnAndFlip" && pose("flip", FLIP, "F"),
    h(IconButton, { icon: TRASH, label: t("putAway"), isAvailable, onClick: putAway }),
  );
}

/**
 * Undo and Redo for the player's moves alone, so that one press too many leaves the set-up as it is.
 * @param {{ session: Session }} props
 */
function MoveButtons({ session: { t, view, history } }) {
  const back = { isAvailable: view.canUndoMove, onClick: () => history.run("undo") };
  const again = { isAvailable: view.canRedoMove, onClick: () => history.run("redo") };
  return h(
    Fragment,
    {},
    h(IconButton, { icon: UNDO, label: t("takeBack"), ...back }),
    h(IconButton, { icon: REDO, label: t("redoMove"), ...again }),
  );
}

/**
 * Holds the tray, and shows a piece on its way from there to the board.
 * @param {BoardProps & { children?: import("../../ui/preact.js").Children }} props
 */
function Carrier({ session, board, children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [translate, setTranslate] = useState("");
  /** @param {PointerEvent} [event] */
  const carryTo = (event) => {
    const box = ref.current?.getBoundingClientRect();
    setTranslate(event && box ? `${event.clientX - box.x}px ${event.clientY - box.y}px` : "");
  };
  useLifetime((signal) => {
    if (ref.current) trackStrokes(ref.current, trayStrokes({ session, board }, carryTo), signal);
  });
  const piece = session.view.held;
  const icon = translate && piece !== null && h(PieceIcon, { session, piece });
  const carried = icon && h("div", { class: "carried", style: { translate } }, icon);
  return h("div", { class: "stack play", ref }, children, carried);
}

/**
 * A tap picks a piece up, another tap turns it, and a drag carries it to the board.
 * @param {BoardProps} props
 * @param {(event?: PointerEvent) => void} carryTo Hears where the piece is, while it is off the board.
 * @returns {import("../../ui/strokes.js").StrokeHandlers}
 */
function trayStrokes({ session, board }, carryTo) {
  let wasHeld = false;
  return {
    start({ target }) {
      const chip = target instanceof Element && target.closest(".chip");
      if (!chip) return false;
      const piece = Number(chip.getAttribute("data-piece"));
      wasHeld = session.view.held === piece;
      session.run({ look: { take: piece } });
      return session.view.held !== null;
    },
    move(event, isDrag) {
      if (!isDrag) return;
      point(session, board.surface, "hover", event);
      carryTo(session.glance.cursor ? undefined : event);
    },
    end(_, isDrag) {
      carryTo();
      if (wasHeld && !isDrag) session.run({ look: "turn" });
      session.run({ edit: { letGo: isDrag } });
    },
    cancel() {
      carryTo();
      session.run({ look: "putBack" });
    },
  };
}
