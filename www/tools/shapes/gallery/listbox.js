// The gallery as a screen reader and the keyboard have it.

import { useRedraw } from "../../../ui/hooks.js";
import { title } from "../words.js";

/**
 * The props of the element that shows the cards.
 * @param {import("../types.js").Session} session
 * @param {import("./cards.js").Stretch} stretch What is drawn.
 * @param {number} height How far Page Down goes, in pixels.
 * @returns {import("../../../ui/preact.js").PropsOf<"div">}
 */
export function useListbox(session, { grid: { columns, pitch }, start, end }, height) {
  const { listing } = session.work;
  const redraw = useRedraw();
  if (!session.host.editable) return { role: "list", "aria-label": title(session) };

  const { count } = listing;
  const active = listing.active.number;
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (count === 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const screen = Math.max(1, Math.floor(height / pitch)) * columns;
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -screen,
      PageDown: screen,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const number = Math.max(0, Math.min(active + (step ?? 0), count - 1));
    if (step === undefined) return listing.choose(number);
    listing.active = { number };
    redraw();
  };
  return {
    role: "listbox",
    tabIndex: 0,
    "aria-label": title(session),
    "aria-multiselectable": session.status.mode === "pick",
    "aria-activedescendant": active >= start && active < end ? `shape-${active}` : undefined,
    onKeyDown,
  };
}
