// The pieces, as a row of buttons.

import { fill, h } from "../../ui/dom.js";

/** @import { PieceView } from "../../wasm/types.js" */
/** @import { BareSession } from "./types.js" */

const ICON_PIXELS = 52;

/**
 * A canvas that shows a piece as it is turned now.
 * @param {BareSession} session
 * @param {number} piece
 */
export function pieceIcon({ editor }, piece) {
  const size = Math.ceil(ICON_PIXELS * devicePixelRatio);
  const canvas = h("canvas", { width: size, height: size, "aria-hidden": true });
  const context = canvas.getContext("2d");
  if (context) editor.drawPiece(context, piece, size);
  return canvas;
}

/**
 * @typedef {object} TrayOptions
 * @property {(piece: PieceView) => number | null} countOf The number to show on a piece.
 * @property {() => number | null} [chosen] Without it, the pieces are not toggles.
 * @property {(chip: HTMLElement, piece: number) => void} [wire] Without it, they are only pictures.
 * @property {() => boolean} [isInView]
 */

/**
 * @param {BareSession} session
 * @param {TrayOptions} options
 */
export function pieceTray(session, { countOf, chosen, wire, isInView }) {
  const { t } = session;
  const element = h("div", { class: "tray", role: "group", "aria-label": t("pieces") });
  /** Each with what it was last drawn from. @type {{ chip: HTMLElement, look: string }[]} */
  let chips = [];

  /** @param {number} index */
  const makeChip = (index) => {
    const chip = wire ? h("button", { type: "button" }) : h("span", { role: "img" });
    chip.classList.add("chip");
    wire?.(chip, index);
    return { chip, look: "" };
  };

  /** @type {(chip: HTMLElement, index: number, count: number | null) => void} */
  const drawChip = (chip, index, count) => {
    const { name, isTooLarge } = session.view.pieces[index];
    const label = count === 1 ? name : `${name} × ${count ?? t("anyNumber")}`;
    chip.title = chip.ariaLabel = isTooLarge ? `${label} · ${t("tooBig")}` : label;
    chip.classList.toggle("used", count === 0);
    chip.classList.toggle("too-large", isTooLarge);
    if (wire) chip.setAttribute("aria-disabled", String(count === 0 && chosen?.() !== index));
    const badge = count !== 1 && count !== 0 && h("small", {}, `×${count ?? "∞"}`);
    const warning = isTooLarge && h("small", { class: "misfit" }, t("tooBig"));
    fill(chip, pieceIcon(session, index), badge, warning);
  };

  session.watch(() => {
    const { pieces } = session.view;
    if (isInView?.() === false) return;
    if (chips.length !== pieces.length) {
      chips = pieces.map((_, index) => makeChip(index));
      fill(element, ...chips.map(({ chip }) => chip));
    }
    // A piece's colour depends on the others.
    const names = pieces.map(({ name }) => name).join();
    const isNewSet = element.dataset.names !== names;
    element.dataset.names = names;
    pieces.forEach((piece, index) => {
      const { chip, look } = chips[index];
      if (chosen) chip.setAttribute("aria-pressed", String(chosen() === index));
      const count = countOf(piece);
      chips[index].look = `${piece.rows} ${count} ${piece.isTooLarge}`;
      if (look !== chips[index].look || isNewSet) drawChip(chip, index, count);
    });
  });
  return element;
}
