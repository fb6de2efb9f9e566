// The playground's gallery: a scrolling window on the list.

import { classes } from "../../../ui/controls.js";
import { h, useLayoutEffect, useRef, useState } from "../../../ui/preact.js";
import { cardGrid } from "./card-grid.js";
import { Cards } from "./cards.js";
import { useListbox } from "./listbox.js";
import { LONGEST, LongScroll } from "./long-scroll.js";
import { useRoom } from "./room.js";

/** A phone shows such a list whole, and not in a window of its own. */
const LONGEST_SHORT_LIST = 24;
/** Cards are placed from a multiple of this, so that the numbers stay small and scrolling moves none. */
const ROWS_TO_AN_ORIGIN = 1000;

/** @param {import("./cards.js").GalleryProps} props */
export function Scroller({ session, onInspect }) {
  const { count, key, active } = session.work.listing;
  const { ref, room } = useRoom();
  const grid = cardGrid(room.width, count, true);
  // As plain numbers, they have nothing drawn in the frames between one row and the next.
  const [firstRow, setFirstRow] = useState(0);
  const [endRow, setEndRow] = useState(0);
  const [shift, setShift] = useState(0);

  const scroll = useRef(/** @type {LongScroll | undefined} */ (undefined));
  const revealed = useRef({ key: "", active: {} });
  useLayoutEffect(() => {
    if (!room.width || !ref.current?.offsetParent) return;
    scroll.current ??= new LongScroll(ref.current, (first, end, down) => {
      setFirstRow(first);
      setEndRow(end);
      setShift(down);
    });
    scroll.current.fit(grid, count);
    if (key !== revealed.current.key) scroll.current.moveTo(0);
    if (active !== revealed.current.active) scroll.current.reveal(active.number);
    revealed.current = { key, active };
  }, [room, count, active]);

  const [start, end] = [firstRow, endRow].map((row) => Math.min(count, row * grid.columns));
  const stretch = { grid, start, end };
  const listbox = useListbox(session, stretch, room.height);
  const originRow = firstRow - (firstRow % ROWS_TO_AN_ORIGIN);
  const top = shift + originRow * grid.pitch;
  const length = Math.min(Math.ceil(count / grid.columns) * grid.pitch, LONGEST);
  const look = classes(
    "gallery scrolling",
    count <= LONGEST_SHORT_LIST && "short",
    !room.width && "unmeasured",
  );
  return h(
    "div",
    { ...listbox, ref, class: look },
    h(
      "div",
      { class: "track", style: { height: `${room.width && length}px` } },
      h(Cards, { session, onInspect, ...stretch, originRow, top }),
    ),
  );
}
