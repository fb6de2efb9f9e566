// Set: the controls for the pieces, and their summary in Solutions.

import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { checkbox, field } from "../../ui/forms.js";
import { formatNumber } from "../../runtime/i18n.js";
import { TRASH } from "../../ui/icons.js";
import { menu } from "../../ui/menu.js";
import { Notice } from "../../ui/notice.js";
import { dialogButton, pieceDialogs, textDialogs } from "./dialogs.js";
import { showNumber } from "./numbers.js";
import { isLeftOverShown } from "./packing.js";
import { freedomField, goalField } from "./rules.js";
import { pieceTray } from "./tray.js";

/** @import { Session, TilingModule } from "./types.js" */

/**
 * The piece that the count applies to, or with `null` them all.
 * @typedef {{ piece: number | null }} Choice
 */

/** Each with its list, and whether its pieces may be flipped. */
const SETS = /** @type {const} */ ([
  ["pentominoes", "free5", true],
  ["oneSidedPentominoes", "one-sided5", false],
  ["tetrominoes", "free4:any", true],
  ["oneSidedTetrominoes", "one-sided4:any", false],
  ["trominoes", "free3:any", true],
  ["dominoes", "I2:any", true],
  ["hexominoes", "free6", true],
]);

/**
 * @param {Session} session
 * @param {TilingModule} module
 */
export function piecesCard(session, module) {
  const { t } = session;
  const notice = new Notice(session.host);
  /** @type {Choice} */
  const choice = { piece: null };
  /** @param {number | null} piece */
  const choose = (piece) => {
    choice.piece = piece;
    session.refresh();
  };
  session.watch(() => {
    const { pieces } = session.view;
    if (choice.piece !== null && choice.piece >= pieces.length) choice.piece = null;
  });
  const tray = pieceTray(session, {
    countOf: ({ count }) => count,
    chosen: () => choice.piece,
    wire: (chip, piece) => (chip.onclick = () => choose(choice.piece === piece ? null : piece)),
    isInView: () => session.status.mode === "set",
  });

  const sets = SETS.map(([key, list, flips]) =>
    button(t(key), () => {
      choice.piece = null;
      session.run({ edit: { pieces: [list, flips] } }, notice);
    }),
  );
  const paste = dialogButton(session, "pastePieces", textDialogs, ({ pastePieces }) => {
    choose(null);
    pastePieces(session);
  });
  const pick = dialogButton(session, "gallery", pieceDialogs, ({ pickFromGallery }) =>
    pickFromGallery(session, module),
  );
  const paint = dialogButton(session, "paintPiece", pieceDialogs, ({ paintPiece }) =>
    paintPiece(session, module),
  );
  const removeAll = button(t("removeAll"), () =>
    session.run({ edit: { removePiece: null } }, notice),
  );
  const setsMenu = menu(t("sets"), ...sets, h("hr"), paste, removeAll);
  const sources = h("div", { class: "row" }, setsMenu, pick, paint);
  const freedom = freedomField(session, notice);
  const turn = button(t("turn"), () => turnChosen(session, choice, notice));
  session.watch(() => {
    freedom.show();
    turn.hidden = session.view.freedom !== "asGiven";
    setAvailable(turn, choice.piece !== null);
  });
  const switches = h(
    "div",
    { class: "rules" },
    h("div", {}, freedom.element, turn),
    goalField(session),
  );
  const supply = supplyControls(session, choice, notice);
  const parts = [areas(session), sources, tray, supply, switches, surplus(session), notice.element];
  return h("div", { class: "card stack choosing" }, ...parts);
}

/**
 * The pieces as they are set, to look at beside a tiling.
 * @param {Session} session
 * @param {import("./board.js").Board} board
 */
export function pieceSummary(session, board) {
  const isInView = () => session.status.mode === "solutions";
  const tray = pieceTray(session, { countOf: ({ count }) => count, isInView });
  const change = button(session.t("change"), () => {
    session.run({ mode: "set" });
    board.element.focus({ preventScroll: true });
  });
  const parts = [areas(session), tray, h("div", {}, change), surplus(session)];
  return h("div", { class: "card stack" }, ...parts);
}

/**
 * Says that pieces will be left over. It comes and goes as counts are changed, and a page that is
 * scrolled to its end would move with it, so in Set it keeps its room.
 * @param {Session} session
 */
function surplus(session) {
  const element = h("p", { class: "quiet" }, session.t("surplus"));
  session.watch(() => {
    const { hasTiling, hasSurplus } = session.view;
    const applies = hasTiling && hasSurplus && !isLeftOverShown(session);
    element.hidden = !applies && session.status.mode !== "set";
    element.style.visibility = applies ? "" : "hidden";
  });
  return element;
}

/** @param {Session} session */
function areas(session) {
  const { t } = session;
  const [region, sign, pieces] = [h("strong"), h("span", { class: "sign" }), h("strong")];
  session.watch(() => {
    const { area, pieceArea } = session.view;
    const offered = pieceArea ?? Infinity;
    setText(region, formatNumber(area));
    setText(pieces, pieceArea === null ? "∞" : formatNumber(pieceArea));
    setText(sign, comparison(area, offered));
  });
  const left = h("span", {}, h("small", {}, t("regionArea")), region);
  const right = h("span", {}, h("small", {}, t("pieceArea")), pieces);
  return h("p", { class: "areas" }, left, sign, right);
}

/**
 * @param {number} left
 * @param {number} right
 */
function comparison(left, right) {
  if (left === right) return "=";
  return left < right ? "<" : ">";
}

/**
 * @param {Session} session
 * @param {Choice} choice
 * @param {Notice} notice
 */
function supplyControls(session, choice, notice) {
  const { t } = session;
  /** @param {string} count */
  const setSupply = (count) => session.run({ edit: { supply: [choice.piece, count] } }, notice);
  const number = h("input", { type: "number", min: 1, onchange: () => setSupply(number.value) });
  const count = field("", number);
  let countBeforeAny = "";
  const any = checkbox(t("anyNumber"), (isAny) => {
    if (isAny) countBeforeAny = number.value;
    setSupply(isAny ? "any" : countBeforeAny || "1");
  });
  const remove = iconButton(TRASH, t("remove"), () => {
    const { piece } = choice;
    choice.piece = null;
    if (piece !== null) session.run({ edit: { removePiece: piece } }, notice);
  });
  session.watch(() => {
    const { pieces } = session.view;
    const chosen = choice.piece === null ? pieces : [pieces[choice.piece]];
    const counts = [...new Set(chosen.map((piece) => piece.count))];
    showNumber(number, counts.length === 1 ? (counts[0] ?? "") : "");
    any.input.checked = counts.length === 1 && counts[0] === null;
    const label =
      choice.piece === null ? t("copiesOfEach") : t("copiesOf", { name: chosen[0].name });
    count.firstChild?.replaceWith(h("span", {}, label));
    setAvailable(remove, choice.piece !== null);
  });
  remove.classList.add("last");
  return h("div", { class: "toolbar supply" }, count, any.element, remove);
}

/**
 * @param {Session} session
 * @param {Choice} choice
 * @param {Notice} notice
 */
function turnChosen(session, choice, notice) {
  const before = session.view.pieces.length;
  if (choice.piece !== null) session.run({ edit: { turnPiece: choice.piece } }, notice);
  // It has joined a piece that lay that way already.
  if (session.view.pieces.length < before) choice.piece = null;
  session.refresh();
}
