// On a phone and in a post, the pad is below the list, whose length changes with every cell painted.

import { classes } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { useRef, useState } from "../../ui/preact.js";

/** @typedef {{ width: number, height: number, listHeight: number }} Held */

/**
 * Keeps what follows the list in its place on the screen while it is in use. The list keeps its
 * height, and the tool grows no shorter, since that would scroll a page that is at its end. Both are
 * let go when another list is chosen from elsewhere. Gives the props of the tool and of its list.
 * @param {import("./types.js").Session} session
 */
export function useSteady({ host, work }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isInUse = useRef(false);
  const [held, setHeld] = useState(/** @type {Held | undefined} */ (undefined));
  useLifetime(() => isInUse.current || setHeld(undefined), [work.listing.key]);
  useLifetime(
    (signal) => {
      const onResize = () => host.root.offsetWidth !== held?.width && setHeld(undefined);
      addEventListener("resize", onResize, { signal });
    },
    [held],
  );

  /** @param {Event & { currentTarget: Element }} event */
  const onUse = (event) => {
    const below = list.current?.nextElementSibling;
    if (!host.editable || !list.current || !below) return;
    isInUse.current = event.composedPath().includes(below);
    const above = list.current.getBoundingClientRect();
    if (!isInUse.current || below.getBoundingClientRect().top < above.bottom) return;
    const { height } = event.currentTarget.getBoundingClientRect();
    if (height === held?.height) return;
    setHeld({ width: host.root.offsetWidth, height, listHeight: above.height });
  };
  return {
    whole: {
      style: { minHeight: held && `${held.height}px` },
      onPointerDownCapture: onUse,
      onKeyDownCapture: onUse,
    },
    list: {
      ref: list,
      class: classes("list", held && "held"),
      style: { height: held && `${held.listHeight}px` },
    },
  };
}
