// Steering and dropping the pair in hand, in a game or a puzzle.

import { button, iconButton, setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { followPointer, undoKeys } from "../../../ui/editing.js";
import { ARROW_LEFT, ARROW_RIGHT } from "../../../ui/icons.js";
import { bindKeys } from "../../../ui/keys.js";
import { pieceName, spokenResult } from "../words.js";
import { lineButtons, padStyles } from "./pad.js";

/** @import { ChainCommand } from "../../../wasm/types.js" */
/** @import { EditKey, EditSession, Stage } from "../types.js" */

/**
 * In the order of the pad. One with no icon shows its name.
 * @type {{ name: EditKey, command: ChainCommand, keys: string[], path?: string }[]}
 */
const CONTROLS = [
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

/**
 * Gives the pad, and the buttons that the caller puts in a rail.
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 */
export function startPlaying(stage, signal) {
  const { session, board } = stage;
  const { t, host } = session;
  host.adopt(padStyles);
  /** @param {ChainCommand} command */
  const act = (command) =>
    session.run(command) && board.announce(describeMove(session, "edit" in Object(command)));
  const { takeBack, ...steps } = lineButtons(stage, signal, act);

  board.takeInput("play");
  followPointer(session, board.pad, board.surface, signal, (phase) => {
    if (phase === "release") board.announce(describeMove(session, true));
  });
  const bindings = CONTROLS.map(({ name, command, keys }) => ({
    keys,
    label: t(name),
    /** A key that is held down must not drop the whole queue. @type {(key: string, event: KeyboardEvent) => unknown} */
    run: (_, { repeat }) => (repeat && name === "drop") || act(command),
  }));
  bindings.push({ keys: ["u", "Backspace"], label: t("takeBack"), run: takeBack });
  bindKeys(session, signal, bindings);
  undoKeys(session, signal);

  const buttons = CONTROLS.map(({ name, command, path }) =>
    path
      ? iconButton(path, t(name), () => act(command))
      : button(t(name), () => act(command), { class: "square primary" }),
  );
  session.watchGlance(() => {
    const hasPair = Boolean(session.glance.hand);
    for (const each of buttons) setAvailable(each, hasPair);
    board.takeTouch(hasPair);
    board.showToast(obstacle(stage));
  }, signal);
  const group = { class: "thumb-pad", role: "group", "aria-label": t("controls") };
  return { pad: h("div", group, ...buttons), ...steps };
}

/**
 * Why no move can be made, if none can. A puzzle gives its own verdict.
 * @param {Stage<EditSession>} stage
 */
function obstacle({ session: { t, view, glance }, clock }) {
  if (glance.hand) return glance.hand.isBlocked ? t("unreachable") : "";
  if (!clock.isAtEnd || view.puzzle) return "";
  return t(view.game.endsDead ? "dead" : "finished");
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
