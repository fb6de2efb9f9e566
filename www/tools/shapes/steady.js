// On a phone and in a post, the pad is below the list, whose length changes with every cell painted.

import { listKey } from "./listing.js";

/**
 * Keeps `below` in its place on the screen while it is in use. The list above it keeps its height,
 * and the tool grows no shorter, since that would scroll a page that is at its end. Both are let go
 * when another list is chosen from elsewhere.
 * @param {import("./types.js").Session} session
 * @param {HTMLElement} list
 * @param {HTMLElement} below
 */
export function holdSteady(session, list, below) {
  const { root, signal } = session.host;
  let isInUse = false;
  let heldWidth = 0;

  const hold = () => {
    const [whole, above] = [root, list].map((element) => element.getBoundingClientRect());
    if (below.getBoundingClientRect().top < above.bottom) return;
    heldWidth = root.offsetWidth;
    root.style.minHeight = `${whole.height}px`;
    list.style.height = `${above.height}px`;
    list.classList.add("held");
  };
  const letGo = () => {
    root.style.minHeight = list.style.height = "";
    list.classList.remove("held");
  };
  /** @param {Event} event */
  const onUse = (event) => {
    isInUse = event.composedPath().includes(below);
    if (isInUse) hold();
  };

  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(type, onUse, { capture: true, signal });
  }
  addEventListener("resize", () => root.offsetWidth !== heldWidth && letGo(), { signal });
  session.watchValue(
    () => listKey(session),
    () => isInUse || letGo(),
  );
}
