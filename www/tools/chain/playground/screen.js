// What the layout knows of the screen.

import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { useState } from "../../../ui/preact.js";

/** Where the styles put the cards below the board, and so out of sight. */
const NARROW = "(max-width: 820px), (max-height: 480px)";

export function useScreen() {
  return {
    isNarrow: useMedia(NARROW),
    hasTouch: useMedia("(any-pointer: coarse)"),
  };
}

/** @param {string} query */
function useMedia(query) {
  const [media] = useState(() => matchMedia(query));
  useFollow(media);
  return media.matches;
}

/**
 * How far down the page an element starts, as a CSS length. With it the board makes room for a
 * caption, and the buttons under it stay in view.
 * @param {{ current: HTMLElement | null }} ref
 */
export function useTop(ref) {
  const [top, setTop] = useState(/** @type {string | undefined} */ (undefined));
  useLifetime((signal) => {
    const measure = () => {
      if (!ref.current?.offsetParent) return;
      setTop(`${Math.round(ref.current.getBoundingClientRect().top + scrollY)}px`);
    };
    // Changing a size in the observer's own callback would be reported as an error.
    const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
    // The page keeps its height when the tool fits it, so the tool's own box is watched too.
    const root = ref.current?.getRootNode();
    for (const box of [document.body, Object(root).host]) resizes.observe(box);
    signal.addEventListener("abort", () => resizes.disconnect());
  });
  return top;
}
