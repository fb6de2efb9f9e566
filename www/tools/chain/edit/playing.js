// Steering and dropping the pair in hand, in a game or a puzzle.

import { ARROW_LEFT, ARROW_RIGHT } from "../../../ui/icons.js";
import { bindKeys } from "../../../ui/keys.js";
import { pieceName } from "../words.js";
import { spokenResult } from "./input.js";

/** @import { ChainCommand } from "../../../wasm/types.js" */
/** @import { EditKey, EditSession, Stage } from "../types.js" */

/**
 * In the order of the pad. One with no icon shows its name.
 * @type {{ name: EditKey, command: ChainCommand, keys: string[], path?: string }[]}
 */
export const CONTROLS = [
  {
    name: "left",
    command: { look: { steer: "left" } },
    keys: ["ArrowLeft"],
    path: ARROW_LEFT,
  },
  {
    name: "right",
    command: { look: { steer: "right" } },
    keys: ["ArrowRight"],
    path: ARROW_RIGHT,
  },
  {
    name: "anticlockwise",
    command: { look: { steer: "anticlockwise" } },
    keys: ["z"],
    path: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.8 14M12 12h.1",
  },
  {
    name: "clockwise",
    command: { look: { steer: "clockwise" } },
    keys: ["x", "ArrowUp"],
    path: "M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19.2 14M12 12h.1",
  },
  { name: "drop", command: { edit: "drop" }, keys: ["ArrowDown", " ", "Enter"] },
];

/** @type {import("./input.js").Input} */
export const PLAYING = {
  name: "play",
  bindKeys: playByKeys,
  describeStroke: (session) => describeMove(session, true),
  obstacle,
};

/**
 * Runs a command, and tells a screen reader how the game then stands.
 * @param {Stage<EditSession>} stage
 * @param {ChainCommand} command
 */
export function act({ session, board }, command) {
  const isSteering = Boolean(Object(command).look?.steer);
  if (session.run(command)) board.announce(describeMove(session, !isSteering));
}

/** @type {import("./input.js").Input["bindKeys"]} */
export function steerByKeys(stage, _pad, signal) {
  const steering = CONTROLS.map(({ name, command, keys }) => ({
    keys,
    label: stage.session.t(name),
    /** A key that is held down must not drop the whole queue. @type {(key: string, event: KeyboardEvent) => unknown} */
    run: (_, { repeat }) => (repeat && name === "drop") || act(stage, command),
  }));
  bindKeys(stage.session, signal, steering);
}

/** @type {import("./input.js").Input["bindKeys"]} */
function playByKeys(stage, pad, signal) {
  const { t } = stage.session;
  steerByKeys(stage, pad, signal);
  bindKeys(stage.session, signal, [
    {
      keys: ["u", "j", "Backspace"],
      label: t("backWord"),
      run: () => act(stage, { look: "back" }),
    },
    { keys: ["l"], label: t("forwardWord"), run: () => act(stage, { look: "forward" }) },
  ]);
}

/**
 * Why no move can be made, or why painted pieces are gone. A puzzle gives its own verdict.
 * @param {Stage<EditSession>} stage
 */
function obstacle({ session: { t, status, view, glance }, clock }) {
  if (glance.hand?.isBlocked) return t("unreachable");
  const hasPlayedOut = view.game.moves === 0 && clock.duration > 0 && !view.puzzle;
  // On a board that is still high, little seems lost, and the words would cover pieces.
  if (glance.hand) return hasPlayedOut && isLow(glance.progress.rows) ? t("playedOut") : "";
  if (!clock.isAtEnd || view.puzzle || status.settings.isHalted) return "";
  return t(view.game.endsDead ? "dead" : "finished");
}

/** Whether the upper half of a board is empty. @param {string[]} rows */
function isLow(rows) {
  return rows.slice(0, rows.length / 2).every((row) => !/[^.]/.test(row));
}

/**
 * Where each half of the pair would go.
 * @param {EditSession["t"]} t
 * @param {import("../../../wasm/types.js").Hand} hand
 */
export function describeAim(t, { pairs, column, direction }) {
  const [pivot, child] = Array.from(pairs[0], (letter) => pieceName(t, letter));
  const beside = t("beside", { column: direction === 1 ? column + 2 : column });
  const place = [t("above"), beside, t("below"), beside][direction];
  return t("inHand", { pivot, column: column + 1, child, place });
}

/**
 * For a screen reader: the chain that a move has fired, the aim, and the pairs to come.
 * @param {EditSession} session
 * @param {boolean} hasMoved
 */
function describeMove(session, hasMoved) {
  const { t, glance } = session;
  const sentences = hasMoved && glance.progress.outcome.chains > 0 ? [spokenResult(session)] : [];
  if (!glance.hand) return sentences.join();
  /** @param {string} pair */
  const colors = (pair) => Array.from(pair, (letter) => pieceName(t, letter)).join(" ");
  const pairs = glance.hand.pairs.slice(1).map(colors).join(", ");
  sentences.push(describeAim(t, glance.hand));
  if (pairs) sentences.push(t("upNext", { pairs }));
  return sentences.join(". ");
}
