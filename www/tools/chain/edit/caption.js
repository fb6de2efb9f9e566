// The caption above a document that is being edited.

import { useLifetime, useRedraw } from "../../../ui/hooks.js";
import { h, useRef } from "../../../ui/preact.js";

/**
 * Clear takes a caption away and Undo brings it back. Its room stays, so that those buttons do.
 * @param {{ session: import("../types.js").EditSession }} props
 */
export function Caption({ session: { host, status } }) {
  const redraw = useRedraw();
  const room = useRef("");
  room.current = status.caption || room.current;
  useLifetime((signal) => {
    // The playground's header is above the room, and is the way to another document.
    /** @param {Event} event */
    const giveUpRoom = (event) => {
      if (event.composedPath().includes(host.root)) return;
      room.current = "";
      redraw();
    };
    if (host.playground) document.addEventListener("click", giveUpRoom, { signal, capture: true });
  });
  if (!room.current || host.isPage || host.isPart) return null;
  if (!status.caption) return h("p", { class: "caption", "data-room": room.current });
  return h("p", { class: "caption", dir: "auto" }, status.caption);
}
