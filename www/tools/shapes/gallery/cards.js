// The grid of shapes. Only the rows near the screen exist.

import { formatNumber } from "../../../runtime/i18n.js";
import { classes } from "../../../ui/controls.js";
import { h, useMemo } from "../../../ui/preact.js";
import { Figure, Mark } from "../figure.js";
import { spoken } from "../words.js";

/** @import { Card } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */
/** @import { CardGrid } from "./card-grid.js" */

/**
 * The cards from number `start` up to `end`, counted from 0.
 * @typedef {{ grid: CardGrid, start: number, end: number }} Stretch
 */
/** @typedef {Props & { onInspect?: () => void }} GalleryProps It hears that a pointer has put a shape in the inspector. */

/** A card that is narrower than this gets smaller labels. */
const SMALL_CARD_WIDTH = 56;

/**
 * @param {GalleryProps & Stretch & { originRow: number, top: number }} props The cards are placed
 *   from `originRow`, which stands `top` pixels down.
 */
export function Cards({ session, onInspect, grid, start, end, originRow, top }) {
  const { columns, across, pitch, gap } = grid;
  const tiles = useCards(session, start, end).map((card, offset) => {
    const number = start + offset;
    const x = (number % columns) * across;
    const y = (Math.floor(number / columns) - originRow) * pitch;
    return h(Tile, { key: number, session, onInspect, card, number, x, y });
  });
  const style = {
    top: `${top}px`,
    "--card-width": `${across - gap}px`,
    "--card-height": `${pitch - gap}px`,
  };
  const isSmall = across - gap < SMALL_CARD_WIDTH;
  return h("div", { class: classes("cards", isSmall && "small-cards"), style }, tiles);
}

/**
 * Asks the index only for the cards that were not there the last time.
 * @param {Session} session
 * @param {number} start
 * @param {number} end
 */
function useCards({ view, work: { listing } }, start, end) {
  const picks = view.picked.map(({ rows }) => rows).join();
  /** @type {{ start: number, cards: Card[] }} */
  const known = useMemo(() => ({ start, cards: [] }), [listing.key, view.plain, picks]);
  const from = Math.max(start, known.start);
  const to = Math.min(end, known.start + known.cards.length);
  const kept = from < to ? known.cards.slice(from - known.start, to - known.start) : undefined;
  known.start = start;
  known.cards = kept
    ? [...listing.cards(start, from), ...kept, ...listing.cards(to, end)]
    : listing.cards(start, end);
  return known.cards;
}

/** @param {GalleryProps & { card: Card, number: number, x: number, y: number }} props */
function Tile({ session, onInspect, card, number, x, y }) {
  const { host, status, view } = session;
  const { listing } = session.work;
  const { count, selected, active } = listing;
  const isPicked = card.pick !== null;
  const isCurrent = number === selected;
  const isActive = number === active.number;
  const isPicking = status.mode === "pick";
  const onClick = () => {
    listing.choose(number);
    if (!isPicking) onInspect?.();
  };
  const draw = () => {
    const label = formatNumber(number + 1);
    const option = host.editable && { "aria-selected": isPicking ? isPicked : isCurrent, onClick };
    return h(
      "div",
      {
        id: `shape-${number}`,
        class: classes("tile", isPicked && "picked", isCurrent && "current", isActive && "active"),
        style: { left: `${x}px`, top: `${y}px` },
        role: host.editable ? "option" : "listitem",
        "aria-posinset": number + 1,
        "aria-setsize": count,
        ...option,
      },
      h("span", { class: "for-screen-readers" }, `${label}: ${spoken(session, card)}`),
      corner("number", label),
      h(Figure, { card }),
      card.familiar && corner("name", card.name),
      !view.plain &&
        card.symmetry !== "none" &&
        h(Mark, { symmetry: card.symmetry, color: card.color }),
      isPicked && corner("order", String(card.pick)),
    );
  };
  // Scrolling then draws only the row that comes in.
  return useMemo(draw, [card, x, y, count, isCurrent, isActive, isPicking]);
}

/**
 * @param {string} kind
 * @param {string} text
 */
function corner(kind, text) {
  return h("span", { class: kind, "aria-hidden": true }, text);
}
