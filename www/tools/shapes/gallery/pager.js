// Shows a long list a page at a time, so that a widget never traps the scrolling of a post.

import { IconButton } from "../../../ui/controls.js";
import { LEFT, RIGHT } from "../../../ui/icons.js";
import { h, useLayoutEffect, useState } from "../../../ui/preact.js";
import { focusToGallery } from "../focus.js";
import { countSoFar } from "../words.js";
import { cardGrid, fittedCardGrid } from "./card-grid.js";
import { Cards } from "./cards.js";
import { useListbox } from "./listbox.js";
import { useRoom } from "./room.js";

/** A list of at most this many is shown whole: all the hexominoes, or the fixed pentominoes. */
const MOST_ON_ONE_PAGE = 72;
const ROWS_ON_A_PAGE = 5;
/** The room that the buttons take below a page, in pixels. */
const CONTROLS_HEIGHT = 48;

/** @param {import("./cards.js").GalleryProps} props */
export function Pager({ session, onInspect }) {
  const { host, t } = session;
  const { count, active } = session.work.listing;
  const { ref, room } = useRoom();
  // The page is the active card's, until the reader leafs away from it.
  const [leafed, setLeafed] = useState({ from: active, to: active.number });
  const wanted = leafed.from === active ? leafed.to : active.number;

  const grid = host.isPage
    ? fittedCardGrid(room.width, room.height, count)
    : cardGrid(room.width, count, false);
  const allRows = room.width && Math.ceil(count / grid.columns);
  const rows = host.isPage
    ? rowsInRoom(allRows, grid.pitch, room.height)
    : rowsInPost(allRows, grid.columns);
  const onAPage = rows * grid.columns;
  const start = onAPage && wanted - (wanted % onAPage);
  const end = Math.min(start + onAPage, count);
  const stretch = { grid, start, end };
  const height = rows * grid.pitch;
  const listbox = useListbox(session, stretch, height);

  /** @param {1 | -1} direction */
  const canLeaf = (direction) => onAPage > 0 && (direction < 0 ? start > 0 : end < count);
  /** @param {1 | -1} direction */
  const leaf = (direction) => {
    if (canLeaf(direction)) setLeafed({ from: active, to: start + direction * onAPage });
    return canLeaf(direction);
  };
  useLayoutEffect(() => void (session.work.leaf = leaf));
  /** @param {string} icon @param {string} label @param {1 | -1} direction */
  const button = (icon, label, direction) =>
    h(IconButton, { icon, label, isAvailable: canLeaf(direction), onClick: () => leaf(direction) });
  const shown = t("shapesShown", {
    first: start + 1,
    last: end,
    total: countSoFar(session, count),
  });
  const controls = h(
    "div",
    { class: "row pager", ref: focusToGallery },
    button(LEFT, t("previousPage"), -1),
    h("span", { class: "quiet", role: "status" }, shown),
    button(RIGHT, t("nextPage"), 1),
  );
  const cards = h(Cards, {
    session,
    onInspect,
    ...stretch,
    originRow: start / grid.columns,
    top: 0,
  });
  return h(
    "div",
    { class: "stack pages", ref },
    h("div", { ...listbox, class: "gallery", style: { height: `${height}px` } }, cards),
    rows < allRows && controls,
  );
}

/**
 * @param {number} rows
 * @param {number} columns
 */
function rowsInPost(rows, columns) {
  return rows * columns <= MOST_ON_ONE_PAGE ? rows : Math.min(rows, ROWS_ON_A_PAGE);
}

/**
 * A lesson's page has one height, of which the gallery is given what is left.
 * @param {number} rows
 * @param {number} pitch
 * @param {number} height
 */
function rowsInRoom(rows, pitch, height) {
  return rows * pitch <= height
    ? rows
    : Math.max(1, Math.floor((height - CONTROLS_HEIGHT) / pitch));
}
