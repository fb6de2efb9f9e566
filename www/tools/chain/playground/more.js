// What sits behind "more": special pieces, marks, and edits of the whole board.

import { button, iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { checkbox, select } from "../../../ui/forms.js";
import { ARROW_LEFT, ARROW_RIGHT, MORE, icon } from "../../../ui/icons.js";
import { pieceName } from "../words.js";
import { COLORS, pieceButton, toolButton } from "../edit/palette.js";

/** @import { Session } from "../types.js" */

const SPECIAL_PIECES = ["H", "Q", "S", "I", "#"];
const RING = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z";
const DIM = "M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7";

/** Each with its label, its icon, and how far it goes right and down. */
const SHIFTS = /** @type {const} */ ([
  ["shiftLeft", ARROW_LEFT, -1, 0],
  ["shiftRight", ARROW_RIGHT, 1, 0],
  ["shiftUp", "M12 19V5M6 11l6-6 6 6", 0, -1],
  ["shiftDown", "M12 5v14M6 13l6 6 6-6", 0, 1],
]);

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function moreTools(session, signal) {
  const { t } = session;
  const card = h("section", {
    class: "card stack more",
    hidden: true,
    "aria-label": t("moreTools"),
  });
  const toggle = () => {
    // Most readers never open it, so the page does not wait for it to be built.
    if (!card.firstChild) card.append(...content(session, signal));
    card.hidden = !card.hidden;
    opener.setAttribute("aria-expanded", String(!card.hidden));
    if (!card.hidden) card.querySelector(".row")?.scrollIntoView({ block: "nearest" });
  };
  const opener = iconButton(MORE, t("moreTools"), toggle, { "aria-expanded": false });
  return { opener, drawer: card };
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function content(session, signal) {
  const { t } = session;
  const brushes = [
    ...SPECIAL_PIECES.map((letter) => pieceButton(session, signal, letter, true)),
    toolButton(session, signal, "ring", t("ring"), icon(RING), true),
    toolButton(session, signal, "dim", t("dim"), icon(DIM), true),
  ];
  const edits = [
    ...SHIFTS.map(([label, path, right, down]) =>
      iconButton(path, t(label), () => session.run({ edit: { shift: [right, down] } })),
    ),
    button(t("mirror"), () => session.run({ edit: "mirror" })),
    button(t("settle"), () => session.run({ edit: "settle" })),
  ];
  return [
    h("h2", {}, t("specialPieces")),
    h("div", { class: "row" }, ...brushes),
    h("h2", {}, t("wholeBoard")),
    h("div", { class: "row" }, ...edits),
    colorSwap(session),
    h("div", {}, ...switches(session, signal)),
  ];
}

/** @param {Session} session */
function colorSwap(session) {
  const { t } = session;
  /** @type {[string, string][]} */
  const colors = COLORS.map((letter) => [letter, pieceName(t, letter)]);
  const first = select(colors, () => {});
  const second = select(colors, () => {});
  first.setAttribute("aria-label", t("firstColor"));
  second.setAttribute("aria-label", t("secondColor"));
  second.selectedIndex = 1;
  const swap = () => {
    session.run({ edit: { swapColors: [first.value, second.value] } });
  };
  return h("div", { class: "row" }, first, second, button(t("swap"), swap));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function switches(session, signal) {
  const { t } = session;
  const inserts = checkbox(t("inserts"), (inserts) => session.changeSettings({ inserts }));
  const numbers = checkbox(t("showNumbers"), (showNumbers) =>
    session.run({ edit: { showNumbers } }),
  );
  const marks = checkbox(t("showMarks"), (showMarks) => session.run({ edit: { showMarks } }));
  session.watch(() => {
    inserts.input.checked = session.status.settings.inserts;
    numbers.input.checked = session.view.showsNumbers;
    marks.input.checked = session.view.showsMarks;
  }, signal);
  return [inserts.element, numbers.element, marks.element];
}
