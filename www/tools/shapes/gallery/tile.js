// One card of the gallery.

import { h, setIfDifferent } from "../../../ui/dom.js";
import { formatNumber } from "../../../runtime/i18n.js";
import { figure, mark } from "../figure.js";
import { spoken } from "../words.js";

/** @import { Session } from "../types.js" */

/**
 * @param {Session} session
 * @param {number} number Counted from 0.
 * @param {import("../../../wasm/types.js").Card} card
 */
export function makeTile(session, number, card) {
  const label = formatNumber(number + 1);
  const properties = {
    id: `shape-${number}`,
    class: card.pick ? "tile picked" : "tile",
    role: session.host.editable ? "option" : "listitem",
    "aria-posinset": number + 1,
  };
  /** @type {(name: string, text: string) => HTMLElement} */
  const corner = (name, text) => h("span", { class: name, "aria-hidden": true }, text);
  return h(
    "div",
    properties,
    h("span", { class: "for-screen-readers" }, `${label}: ${spoken(session, card)}`),
    corner("number", label),
    figure(card),
    card.familiar && corner("name", card.name),
    !session.view.plain && card.symmetry !== "none" && mark(card.symmetry, card.color),
    card.pick !== null && corner("order", String(card.pick)),
  );
}

/**
 * Brings up to date what can change while a card exists.
 * @param {Session} session
 * @param {number} number
 * @param {HTMLElement} tile
 * @param {number} active The number of the card that the keyboard is on.
 */
export function showTile({ host, status, work }, number, tile, active) {
  const { count, selected } = work.listing;
  tile.classList.toggle("active", number === active);
  tile.classList.toggle("current", number === selected);
  setIfDifferent(tile, "aria-setsize", count);
  const isSelected =
    status.mode === "pick" ? tile.classList.contains("picked") : number === selected;
  if (host.editable) setIfDifferent(tile, "aria-selected", isSelected);
}
