// What sits behind "more": special pieces, marks, and edits of the whole board.

import { button, iconButton } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { checkbox, select } from "../../../../ui/forms.js";
import { translator } from "../../../../runtime/i18n.js";
import { MORE } from "../../../../ui/icons.js";
import { pieceName } from "../../words.js";
import { COMMON_PIECES } from "../input.js";
import { strings } from "./strings.js";

/** @import { Session } from "../../session.js" */

const SPECIAL_PIECES = ["H", "Q", "S", "I", "#"];
const RING = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z";
const DIM = "M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7";

/** Each with its label, its icon, and how far it goes right and down. */
const SHIFTS = /** @type {const} */ ([
  ["shiftLeft", "M19 12H5M11 6l-6 6 6 6", -1, 0],
  ["shiftRight", "M5 12h14M13 6l6 6-6 6", 1, 0],
  ["shiftUp", "M12 19V5M6 11l6-6 6 6", 0, -1],
  ["shiftDown", "M12 5v14M6 13l6 6 6-6", 0, 1],
]);

/**
 * @param {Session} session
 * @param {import("../palette.js").Palette} palette
 * @param {AbortSignal} signal
 */
export function moreTools(session, palette, signal) {
  const t = translator(strings, session.host.language);
  const card = h("section", {
    class: "card stack more",
    hidden: true,
    "aria-label": t("moreTools"),
  });
  const toggle = () => {
    // Most readers never open it, so the page does not wait for it to be built.
    if (!card.firstChild) card.append(...content(session, palette, signal));
    card.hidden = !card.hidden;
    opener.setAttribute("aria-expanded", String(!card.hidden));
    if (!card.hidden) card.querySelector(".row")?.scrollIntoView({ block: "nearest" });
  };
  const opener = iconButton(MORE, t("moreTools"), toggle, { "aria-expanded": false });
  return { opener, card };
}

/**
 * @param {Session} session
 * @param {import("../palette.js").Palette} palette
 * @param {AbortSignal} signal
 */
function content(session, palette, signal) {
  const t = translator(strings, session.host.language);
  const brushes = [
    ...SPECIAL_PIECES.map((letter) => palette.pieceButton(letter, true)),
    palette.toolButton("ring", t("ring"), RING, true),
    palette.toolButton("dim", t("dim"), DIM, true),
  ];
  const edits = [
    ...SHIFTS.map(([label, path, right, down]) =>
      iconButton(path, t(label), () => session.redraft((draft) => draft.shift(right, down))),
    ),
    button(t("mirror"), () => session.redraft((draft) => draft.mirror())),
    button(t("settle"), () => session.redraft((draft) => draft.settle())),
  ];
  const inserts = checkbox(t("inserts"), (checked) => (palette.inserts = checked));
  return [
    h("h2", {}, t("pieces")),
    h("div", { class: "row" }, ...brushes),
    h("h2", {}, t("wholeBoard")),
    h("div", { class: "row" }, ...edits),
    colorSwap(session),
    h("div", {}, inserts.element, ...overlaySwitches(session, signal)),
  ];
}

/** @param {Session} session */
function colorSwap(session) {
  const { language } = session.host;
  const t = translator(strings, language);
  /** @type {[string, string][]} */
  const colors = COMMON_PIECES.slice(0, -1).map((letter) => [letter, pieceName(letter, language)]);
  const [first, second] = [select(colors, () => {}), select(colors, () => {})];
  first.setAttribute("aria-label", t("firstColor"));
  second.setAttribute("aria-label", t("secondColor"));
  second.selectedIndex = 1;
  const swap = () => {
    session.redraft((draft) => draft.swapColors(first.value, second.value));
  };
  return h("div", { class: "row" }, first, second, button(t("swap"), swap));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function overlaySwitches(session, signal) {
  const { host } = session;
  const t = translator(strings, host.language);
  const numbers = checkbox(t("showNumbers"), (show) =>
    session.redraft((draft) => draft.showNumbers(show)),
  );
  const marks = checkbox(t("showMarks"), (show) =>
    session.redraft((draft) => draft.showMarks(show)),
  );
  session.watch("document", signal, () => {
    numbers.input.checked = session.summary.showsNumbers;
    marks.input.checked = session.summary.showsMarks;
  });
  return [numbers.element, marks.element];
}
