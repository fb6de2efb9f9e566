// A game, for a reader: Back and Next, the note of the move in view, and the variations.

import { Button } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { Icon, LEFT, RIGHT } from "../../ui/icons.js";
import { useKeys } from "../../ui/keys.js";
import { h, useRef } from "../../ui/preact.js";
import { BoardView } from "./board.js";
import { Compact } from "./compact.js";
import { gameStyles } from "./game-styles.js";
import { useGlance } from "./glance.js";
import { Outcome } from "./outcome.js";
import { SmallPair, describePlace, pairStyles } from "./pair.js";
import { Counter, Transport } from "./transport.js";

/** @import { Steps } from "../../runtime/tool.js" */
/** @typedef {import("./types.js").Stage<import("./types.js").ReadSession>} Stage */

/** @param {Stage} stage */
export function build(stage) {
  const { session } = stage;
  const { host, view } = session;
  for (const sheet of [pairStyles, gameStyles]) host.adopt(sheet);
  const steps = stepsOf(stage);
  const isAnnotated = view.longestNote || view.hasVariations || host.isPage;
  const draw = () =>
    h(Compact, {
      session,
      kind: isAnnotated ? "game annotated" : "game",
      // It takes the focus, so that the arrow keys work after a press on it.
      board: h(BoardView, { ...stage, pad: { tabIndex: 0 } }),
      words: h(Commentary, stage),
      controls: !host.isPage && h(Stepper, { ...stage, steps }),
    });
  /** @param {1 | -1} direction */
  const advance = (direction) => {
    const hasStep = steps.can(direction);
    if (hasStep) steps.take(direction);
    return hasStep;
  };
  return { steps, advance, draw };
}

/**
 * @param {Stage} stage
 * @returns {Steps}
 */
function stepsOf({ session, clock }) {
  return {
    can(direction) {
      const { view, glance } = session;
      if (direction < 0) return clock.time > 0;
      return glance.progress.moves < view.playback.moves || view.mainMove !== null;
    },
    take: (direction) => void session.run({ look: direction < 0 ? "back" : "next" }),
    toEnd: () => void session.run({ look: "end" }),
  };
}

/**
 * Notes are read at the reader's own pace. A game without any can also be played straight through.
 * @param {Stage & { steps: Steps }} props
 */
function Stepper({ steps, ...stage }) {
  const { session } = stage;
  const { t, view } = session;
  const back = {
    isAvailable: useGlance(session, () => steps.can(-1)),
    onClick: () => steps.take(-1),
  };
  const next = { isAvailable: steps.can(1), onClick: () => steps.take(1), class: "primary" };
  useKeys(session, [
    { keys: ["ArrowLeft", "j"], run: back.onClick },
    { keys: ["ArrowRight", "l"], run: next.onClick },
  ]);
  return h(
    "div",
    { class: "stepper" },
    h(Button, back, h(Icon, { path: LEFT }), t("previous")),
    view.longestNote ? h(Counter, stage) : h(Transport, { ...stage, hasSteps: false }),
    h(Button, next, t("next"), h(Icon, { path: RIGHT })),
  );
}

/**
 * An unseen copy of the longest note keeps the room, and what is said lies over it.
 * @param {Stage} stage
 */
function Commentary(stage) {
  const { session } = stage;
  const { note, longestNote, hasVariations } = session.view;
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLifetime(() => ref.current?.scrollTo(0, 0), [note]);
  const room = { "data-note": longestNote, "data-branches": hasVariations ? "" : undefined };
  const tabIndex = note ? 0 : undefined;
  const said = h(
    "div",
    { class: "said" },
    h(Outcome, { session }),
    h("p", { class: "note scrolls", dir: "auto", role: "status", tabIndex, ref }, note),
    h(OtherLines, stage),
  );
  return h("div", { class: "commentary" }, h("p", { class: "note room", ...room }), said);
}

/** @param {Stage} stage */
function OtherLines({ session, board }) {
  const { t } = session;
  const { alternatives, mainMove } = session.view;
  /** @param {number} id */
  const choose = (id) => {
    session.run({ look: { choose: id } });
    // The button that had the focus is gone.
    board.focus();
  };
  const variations = alternatives.map((move) =>
    h(
      Button,
      { key: move.id, title: describePlace(t, move), onClick: () => choose(move.id) },
      h(SmallPair, move),
      h("span", { dir: "auto" }, move.note || describeColumns(t, move)),
    ),
  );
  return h(
    "div",
    { class: "choices scrolls" },
    variations.length > 0 && h("p", { class: "quiet" }, t("instead")),
    variations,
    mainMove !== null && h(Button, { onClick: () => choose(mainMove) }, t("toMainLine")),
  );
}

/**
 * @param {Stage["session"]["t"]} t
 * @param {import("../../wasm/types.js").ListedMove} move
 */
function describeColumns(t, { columns: [left, right] }) {
  return left === right ? t("inColumn", { left }) : t("inColumns", { left, right });
}
