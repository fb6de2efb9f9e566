// The way to the author's side, for somebody who was sent a puzzle.

import { Button } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";

/**
 * Brings out the modes, and leaves the player's pieces where they are.
 * @param {{ session: import("./types.js").Session }} props
 */
export function AuthorButton({ session }) {
  const { t, host, view } = session;
  const onClick = () => {
    session.changeSettings({ isAuthor: true });
    // The tabs are drawn first.
    queueMicrotask(() => {
      const tab = host.root.querySelector(".modes [aria-pressed=true]");
      if (tab instanceof HTMLElement) tab.focus();
    });
  };
  // An author who has switched Check off does not want the answer pointed out either.
  return h(Button, { onClick }, t(view.hints ? "editOrSeeAnswers" : "editPuzzle"));
}
