// A widget whose game or puzzle is being played.

import { loaded } from "../../../runtime/errors.js";
import { tellOfSolves } from "../../../runtime/solved.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { h } from "../../../ui/preact.js";
import { Compact } from "../compact.js";
import { Outcome } from "../outcome.js";
import { Transport } from "../transport.js";
import { describeGoal } from "./goal-words.js";
import { EditBoard } from "./input.js";
import { BackAndForward, Gesture, Pad, RetryButton, padStyles } from "./pad.js";
import { PLAYING } from "./playing.js";
import { HelpButtons, PuzzleBanner, useHelp } from "./solving.js";
import { catalog } from "./strings/index.js";

/** @typedef {import("../types.js").Stage<import("../types.js").EditSession>} Stage */

export const catalogs = [catalog];

/** @param {Stage} stage */
export function build(stage) {
  const { session } = stage;
  const { host, t, view } = session;
  const { puzzle } = view;
  host.adopt(padStyles);
  /** @param {1 | -1} direction */
  const advance = (direction) => session.run({ look: direction < 0 ? "back" : "forward" });
  if (!puzzle) return { advance, draw: () => h(Game, stage) };
  tellOfSolves(session, () => isSolvedByReader(session));
  return { advance, draw: () => h(Puzzle, stage), headline: () => describeGoal(t, puzzle.goal) };
}

/**
 * It does not wait for the last chain to play, which it will not do out of sight.
 * @param {Stage["session"]} session
 */
function isSolvedByReader({ view, glance }) {
  return view.puzzle?.verdict.state === "solved" && !glance.hand && glance.help !== "solution";
}

/** @param {Stage} stage */
function partsOf(stage) {
  const rail = [h(Gesture, stage), h(BackAndForward, stage), h(RetryButton, stage)];
  return {
    session: stage.session,
    kind: "edited",
    board: h(EditBoard, { ...stage, input: PLAYING }),
    tools: h("div", { class: "tools rail" }, rail),
    pad: h(Pad, stage),
  };
}

/** @param {Stage} stage */
function Puzzle(stage) {
  const helped = { ...stage, search: useHelp(stage.session) };
  const words = h(PuzzleBanner, helped, h(HelpButtons, helped));
  // A puzzle can be played as it is.
  return h(Compact, { ...partsOf(stage), words, canTry: stage.session.host.editable });
}

/** @param {Stage} stage */
function Game(stage) {
  const { session } = stage;
  return h(Compact, {
    ...partsOf(stage),
    words: h(Outcome, { session }),
    controls: h(Transport, { ...stage, hasSteps: false }),
    // The slider reaches every move of one line, so the list comes only once there is another.
    below: session.view.game.hasVariations && h("div", { class: "below" }, h(Lines, stage)),
  });
}

/** @param {Stage} stage */
function Lines(stage) {
  const { session } = stage;
  const { value, error, retry } = useLoaded(() => loaded(import("./move-list.js")), []);
  if (!value) return h(Alert, { language: session.host.language, error, retry });
  return h(value.MoveList, { session }, h(value.LineEdits, stage));
}
