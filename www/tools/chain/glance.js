// Following what changes from frame to frame, without being drawn for every frame.

import { useLatest, useLifetime, useRedraw } from "../../ui/hooks.js";

/**
 * Gives what `select` does, and draws the component again when a glance has changed that.
 * @template {string | number | boolean | undefined} Value
 * @param {import("./types.js").WatchSession} session
 * @param {() => Value} select
 * @param {boolean} [isLive] Whether to follow each cell of a stroke, and not wait for it to pause.
 */
export function useGlance(session, select, isLive = false) {
  const redraw = useRedraw();
  const latest = useLatest({ select, isLive, value: select() });
  useLifetime((signal) => {
    const check = () => {
      const { select, isLive, value } = latest.current;
      if ((isLive || !session.isStroking) && select() !== value) redraw();
    };
    session.addEventListener("glance", check, { signal });
    check();
  });
  return latest.current.value;
}
