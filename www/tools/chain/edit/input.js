// The board of an editor, which takes the pointer and the keys.

import { point, undoKeys } from "../../../ui/editing.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { trackStrokes } from "../../../ui/strokes.js";
import { BoardView } from "../board.js";
import { useGlance } from "../glance.js";
import { chainFigures, resultOf } from "../words.js";
import { editStyles } from "./styles.js";

/** @import { EditSession } from "../types.js" */
/** @typedef {import("../types.js").Stage<EditSession>} Stage */

/**
 * Painting or playing.
 * @typedef {object} Input
 * @property {"paint" | "play"} name
 * @property {(stage: Stage, pad: HTMLElement, signal: AbortSignal) => void} bindKeys
 * @property {(session: EditSession) => string} describeStroke For a screen reader.
 * @property {(stage: Stage) => string} [obstacle] A few words to show over the board.
 * @property {boolean} [hasNoUndo]
 */

/** @param {Stage & { input: Input }} props */
export function EditBoard({ input, ...stage }) {
  const { session, board } = stage;
  session.host.adopt(editStyles);
  useFollow(board);
  const scrolls = useGlance(session, () => swipeScrolls(session));
  const obstacle = useGlance(session, () => input.obstacle?.(stage));
  useLifetime(
    (signal) => {
      const pad = board.pad.current;
      if (!pad) return;
      const announce = () => board.announce(input.describeStroke(session));
      trackStrokes(pad, strokeHandlers(stage, announce), signal);
      input.bindKeys(stage, pad, signal);
      if (!input.hasNoUndo) undoKeys(session, signal);
    },
    [input],
  );
  const pad = {
    role: /** @type {const} */ ("application"),
    tabIndex: 0,
    "aria-label": session.t("board"),
    "data-input": input.name,
    "data-scrolls": scrolls ? "" : undefined,
  };
  return h(
    BoardView,
    { ...stage, pad },
    h("p", { class: "toast", role: "status" }, obstacle || null),
    h("p", { class: "for-screen-readers", role: "status" }, board.said),
  );
}

/** A puzzle in a post can be played at once, so it always lets the page scroll. @param {EditSession} session */
function swipeScrolls({ host, glance }) {
  return glance.swipeScrolls || !host.editable;
}

/**
 * Where a finger may mean to scroll, its press is held back until it lifts or moves sideways.
 * @param {Stage} stage
 * @param {() => void} onRelease
 * @returns {import("../../../ui/strokes.js").StrokeHandlers}
 */
function strokeHandlers({ session, board }, onRelease) {
  /** @type {PointerEvent | undefined} */
  let held;
  /** @type {(phase: import("../../../wasm/types.js").Phase, event: PointerEvent, isDrag?: boolean) => boolean} */
  const send = (phase, event, isDrag) => point(session, board.surface, phase, event, isDrag);
  const letThrough = () => {
    if (held) send("press", held);
    held = undefined;
  };
  return {
    start(event) {
      held = event.pointerType === "touch" && swipeScrolls(session) ? event : undefined;
      return Boolean(held) || send("press", event);
    },
    move(event, isDrag) {
      if (held && isDrag && isSideways(held, event)) letThrough();
      if (!held) send("drag", event, isDrag);
    },
    end(event, isDrag) {
      if (!isDrag) letThrough();
      if (!held && send("release", event, isDrag)) onRelease();
    },
    cancel: (event) => held || send("cancel", event),
    hover: (event) => send("hover", event),
  };
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function isSideways(from, to) {
  return Math.abs(to.clientX - from.clientX) > Math.abs(to.clientY - from.clientY);
}

/**
 * The whole result, for a screen reader.
 * @param {EditSession} session
 */
export function spokenResult(session) {
  const parts = [resultOf(session), ...chainFigures(session)];
  if (session.glance.progress.outcome.allClear) parts.push(session.t("allClear"));
  return parts.join(", ");
}
