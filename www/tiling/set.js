// Set: the controls for the region and for the pieces.

import { button, iconButton, setAvailable } from "../lib/controls.js";
import { h, setText } from "../lib/dom.js";
import { checkbox, field } from "../lib/forms.js";
import { formatNumber } from "../lib/i18n.js";
import { TRASH } from "../lib/icons.js";
import { menu } from "../lib/menu.js";
import { Notice } from "../lib/notice.js";
import { historyButtons } from "./controls.js";
import { paintPiece, pasteRegion, pickFromGallery } from "./dialogs.js";
import { pieceTray } from "./tray.js";

/** @import { Full } from "../lib/wasm.js" */
/** @import { Session } from "./session.js" */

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

const NAMED_REGIONS = /** @type {const} */ (["holed", "rounded", "slanted", "twins", "diamond"]);

/**
 * What lies under the board.
 * @param {Session} session
 * @param {Full} full
 */
export function regionControls(session, full) {
  const { t } = session;
  const notice = new Notice(session.host);
  const presets = full.tilingPresets().map(([name, width, height], index) => {
    const key = NAMED_REGIONS.find((known) => known === name);
    const pick = () => session.edit((editor) => editor.pickRegion(index), notice);
    return button(key ? t(key) : `${width} × ${height}`, pick);
  });
  const paste = button(t("paste"), () => pasteRegion(session));
  /** @param {boolean} inside */
  const fillWith = (inside) => () => session.edit((editor) => editor.fill(inside), notice);

  const resize = () => {
    const [columns, rows] = [width, height].map((input) => wholeNumber(input.valueAsNumber));
    session.edit((editor) => editor.resize(columns, rows), notice);
  };
  const [width, height] = [t("width"), t("height")].map((label) =>
    h("input", { type: "number", min: 1, "aria-label": label, title: label, onchange: resize }),
  );
  session.watch((status) => {
    showNumber(width, status.width);
    showNumber(height, status.height);
  });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    menu(t("region"), ...presets, h("hr"), paste),
    h("span", { class: "size" }, width, "×", height),
    button(t("fill"), fillWith(true)),
    button(t("clear"), fillWith(false)),
    ...historyButtons(session),
  );
  return h("div", { class: "stack" }, toolbar, notice.element);
}

/** Whatever was typed, as a number that Rust can take and judge. @param {number} number */
function wholeNumber(number) {
  return Math.min(Math.max(Math.round(number) || 0, 0), 1e9);
}

/**
 * Leaves a field alone while it is being typed in.
 * @param {HTMLInputElement} input
 * @param {number | string} value
 */
function showNumber(input, value) {
  if (input.matches(":focus") && input.dataset.shown === String(value)) return;
  input.value = input.dataset.shown = String(value);
}

/**
 * @param {Session} session
 * @param {Full} full
 */
export function piecesCard(session, full) {
  const { t } = session;
  const notice = new Notice(session.host);
  /** The piece that the count applies to, or with `null` them all. */
  const choice = { piece: /** @type {number | null} */ (null) };
  /** @param {number | null} piece */
  const choose = (piece) => session.preview(() => (choice.piece = piece));
  session.watch(({ pieces }) => {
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
      session.edit((editor) => editor.setPieces(list, flips), notice);
    }),
  );
  const sources = h(
    "div",
    { class: "row" },
    menu(t("sets"), ...sets),
    button(t("gallery"), () => pickFromGallery(session, full)),
    button(t("paintPiece"), () => paintPiece(session, full)),
  );
  const flip = checkbox(t("allowFlip"), (on) => session.edit((editor) => editor.setFlip(on)));
  const gaps = checkbox(t("offerGaps"), (on) => session.edit((editor) => editor.setGaps(on)));
  session.watch((status) => {
    flip.input.checked = status.flip;
    gaps.input.checked = status.gaps;
    gaps.element.hidden = !status.gaps;
  });
  const switches = h("div", {}, flip.element, gaps.element);
  const supply = supplyControls(session, choice, notice);
  const parts = [areas(session), sources, tray, supply, notice.element, switches];
  return h("div", { class: "card stack" }, ...parts);
}

/**
 * The pieces as they are set, to look at beside a tiling.
 * @param {Session} session
 */
export function pieceSummary(session) {
  const isInView = () => session.status.mode === "solve";
  const tray = pieceTray(session, { countOf: ({ count }) => count, isInView });
  const change = button(session.t("change"), () => session.setMode("set"));
  return h("div", { class: "card stack" }, areas(session), tray, h("div", {}, change));
}

/** @param {Session} session */
function areas(session) {
  const { t } = session;
  const [region, sign, pieces] = [h("strong"), h("span", { class: "sign" }), h("strong")];
  const note = h("p", { class: "quiet" }, t("surplus"));
  session.watch(({ area, pieceArea }) => {
    const offered = pieceArea ?? Infinity;
    setText(region, formatNumber(area));
    setText(pieces, pieceArea === null ? "∞" : formatNumber(pieceArea));
    setText(sign, ["<", "=", ">"][Math.sign(area - offered) + 1]);
    note.hidden = pieceArea === null || pieceArea <= area;
  });
  const left = h("span", {}, h("small", {}, t("regionArea")), region);
  const right = h("span", {}, h("small", {}, t("pieceArea")), pieces);
  return h("div", {}, h("p", { class: "areas" }, left, sign, right), note);
}

/**
 * @param {Session} session
 * @param {{ piece: number | null }} choice
 * @param {Notice} notice
 */
function supplyControls(session, choice, notice) {
  const { t } = session;
  /** @param {string} count */
  const setSupply = (count) =>
    session.edit((editor) => editor.setSupply(choice.piece, count), notice);
  const number = h("input", { type: "number", min: 1, onchange: () => setSupply(number.value) });
  const count = field("", number);
  const any = checkbox(t("anyNumber"), (isAny) => setSupply(isAny ? "any" : "1"));
  const remove = iconButton(TRASH, t("remove"), () => {
    const { piece } = choice;
    choice.piece = null;
    session.edit((editor) => editor.removePiece(piece), notice);
  });
  session.watch(({ pieces }) => {
    const chosen = choice.piece === null ? pieces : [pieces[choice.piece]];
    const counts = [...new Set(chosen.map((piece) => piece.count))];
    showNumber(number, counts.length === 1 ? (counts[0] ?? "") : "");
    any.input.checked = counts.length === 1 && counts[0] === null;
    const label =
      choice.piece === null ? t("copiesOfEach") : t("copiesOf", { name: chosen[0].name });
    count.firstChild?.replaceWith(h("span", {}, label));
    remove.title = remove.ariaLabel = t(choice.piece === null ? "removeAll" : "remove");
    setAvailable(remove, pieces.length > 0);
  });
  remove.classList.add("last");
  return h("div", { class: "toolbar supply" }, count, any.element, remove);
}
