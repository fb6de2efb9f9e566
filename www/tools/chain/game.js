// A game, for a reader: Back and Next, the note of the move in view, and the variations.

import { button, setAvailable } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { LEFT, RIGHT, icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";
import { buildCompact } from "./compact.js";
import { gameStyles } from "./game-styles.js";
import { outcome } from "./outcome.js";
import { describePlace, pairStyles, smallPair } from "./pair.js";
import { transport } from "./transport.js";

/** @import { Steps } from "../../runtime/tool.js" */
/** @typedef {import("./types.js").Stage<import("./types.js").ReadSession>} Stage */

/** @param {Stage} stage */
export function build(stage) {
  const { session, board } = stage;
  const { host, view } = session;
  for (const sheet of [pairStyles, gameStyles]) host.adopt(sheet);
  // It takes the focus, so that the arrow keys work after a press on it.
  board.pad.tabIndex = 0;
  const steps = stepsOf(stage);
  const isAnnotated = view.longestNote || view.hasVariations || host.isPage;
  buildCompact(stage, {
    kind: isAnnotated ? "game annotated" : "game",
    banner: commentary(stage),
    hidesOutcome: true,
    controls: !host.isPage && stepButtons(stage, steps),
  });
  return { steps };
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
 * @param {Stage} stage
 * @param {Steps} steps
 */
function stepButtons(stage, steps) {
  const { session } = stage;
  const { t, host } = session;
  const [back, next] = [
    button(t("previous"), () => steps.take(-1)),
    button(t("next"), () => steps.take(1), { class: "primary" }),
  ];
  back.prepend(icon(LEFT));
  next.append(icon(RIGHT));
  bindKeys(session, host.signal, [
    { keys: ["ArrowLeft", "j"], run: () => steps.take(-1) },
    { keys: ["ArrowRight", "l"], run: () => steps.take(1) },
  ]);
  const counter = h("span", { class: "counter quiet", "aria-hidden": true });
  session.watch(() => {
    setAvailable(back, steps.can(-1));
    setAvailable(next, steps.can(1));
    setText(counter, `${session.glance.progress.moves} / ${session.view.playback.moves}`);
  });
  const between = session.view.longestNote ? counter : transport(stage, { hasSteps: false });
  return h("div", { class: "stepper" }, back, between, next);
}

/**
 * An unseen copy of the longest note keeps the room, and what is said lies over it.
 * @param {Stage} stage
 */
function commentary(stage) {
  const { session } = stage;
  const { longestNote, hasVariations } = session.view;
  const note = h("p", { class: "note", dir: "auto", role: "status" });
  const choices = h("div", { class: "choices" });
  const said = h("div", { class: "said" }, outcome(session), note, choices);
  session.watchValue(
    () => [session.view.note, session.view.alternatives, session.view.mainMove],
    () => {
      setText(note, session.view.note);
      fill(choices, ...otherLines(stage));
      said.scrollTop = 0;
    },
  );
  const room = h("p", {
    class: "note room",
    "data-note": longestNote,
    "data-branches": hasVariations,
  });
  return h("div", { class: "commentary" }, room, said);
}

/** @param {Stage} stage */
function otherLines({ session, board }) {
  const { t } = session;
  const { alternatives, mainMove } = session.view;
  /** @param {number} id */
  const choose = (id) => {
    session.run({ look: { choose: id } });
    // The button that had the focus is gone.
    board.pad.focus({ preventScroll: true });
  };
  const variations = alternatives.map((move) => {
    const words = h("span", { dir: "auto" }, move.note || describeColumns(t, move));
    const properties = {
      type: "button",
      title: describePlace(t, move),
      onclick: () => choose(move.id),
    };
    return h("button", properties, smallPair(move), words);
  });
  return [
    variations.length > 0 && h("p", { class: "quiet" }, t("instead")),
    ...variations,
    mainMove !== null && button(t("toMainLine"), () => choose(mainMove)),
  ];
}

/**
 * @param {Stage["session"]["t"]} t
 * @param {import("../../wasm/types.js").ListedMove} move
 */
function describeColumns(t, { columns: [left, right] }) {
  return left === right ? t("inColumn", { left }) : t("inColumns", { left, right });
}
