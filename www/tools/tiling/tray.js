// The pieces, as a row of buttons or of pictures.

import { formatNumber } from "../../runtime/i18n.js";
import { Button, classes } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { Bitmap } from "./bitmap.js";

/** @import { BareSession } from "./types.js" */

const ICON_PIXELS = 52;

/**
 * @typedef {object} TrayProps
 * @property {BareSession} session
 * @property {"count" | "left"} number Which to show on a piece: all its copies, or those not laid.
 * @property {number | null} [chosen] Without it, the pieces are not toggles.
 * @property {number} [hinted] The piece that a hint calls by its name.
 * @property {(piece: number, event: MouseEvent) => void} [onPress] Without it, they are only pictures.
 */

/** @param {import("../../wasm/types.js").PieceView} piece */
export function isItem({ isNamed, value }) {
  return isNamed || value !== null;
}

/** @param {TrayProps & { class?: string, label?: string, hidesClues?: boolean }} props */
export function Tray({ class: kind, label, hidesClues, ...props }) {
  const { t, view } = props.session;
  // A piece's colour depends on the others.
  const company = view.pieces.map(({ name }) => name).join();
  const chips = view.pieces.map(
    ({ isFixed }, piece) =>
      !(hidesClues && isFixed) && h(Chip, { key: piece, piece, company, ...props }),
  );
  const naming = { role: /** @type {const} */ ("group"), "aria-label": label ?? t("pieces") };
  return h(
    "div",
    { class: classes("tray", kind, view.pieces.some(isItem) && "items"), ...naming },
    chips,
  );
}

/** @param {TrayProps & { piece: number, company: string }} props */
function Chip({ session, number, chosen, hinted, onPress, piece, company }) {
  const { t, view } = session;
  const { name, isNamed, value, isTooLarge, [number]: count } = view.pieces[piece];
  const copies = count === 1 ? name : `${name} × ${count ?? t("anyNumber")}`;
  const worth = value !== null && t("worth", { value });
  const label = [copies, worth, isTooLarge && t("tooBig")].filter(Boolean).join(" · ");
  const look = {
    class: classes(
      "chip",
      count === 0 && "used",
      isTooLarge && "too-large",
      hinted === piece && "hinted",
    ),
    title: label,
    "aria-label": label,
  };
  const content = [
    h(PieceIcon, { session, piece, company }),
    isNamed && h("bdi", {}, name),
    value !== null && h("b", {}, formatNumber(value)),
    count !== 1 && count !== 0 && h("small", {}, `×${count ?? "∞"}`),
    isTooLarge && h("small", { class: "tag" }, t("tooBig")),
    hinted === piece && !isNamed && h("small", { class: "tag" }, name),
  ];
  if (!onPress) return h("span", { ...look, role: "img" }, ...content);
  const pressing = {
    "data-piece": piece,
    "aria-pressed": chosen === undefined ? undefined : chosen === piece,
    isAvailable: count !== 0 || chosen === piece,
    onClick: (/** @type {MouseEvent} */ event) => onPress(piece, event),
  };
  return h(Button, { ...look, ...pressing }, ...content);
}

/**
 * A piece as it is turned now.
 * @param {{ session: BareSession, piece: number, company?: string }} props
 */
export function PieceIcon({ session: { editor, view }, piece, company = "" }) {
  const size = Math.ceil(ICON_PIXELS * devicePixelRatio);
  return h(Bitmap, {
    width: size,
    height: size,
    paint: (context) => editor.drawPiece(context, piece, size),
    subject: `${view.pieces[piece].rows} ${view.freedom} ${company}`,
  });
}
