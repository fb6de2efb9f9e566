// What keeps a message or the focus from outlasting what it belonged to.

import { useLifetime } from "../../ui/hooks.js";
import { useNotice } from "../../ui/notice.js";

/**
 * A notice for the edits of one panel. It is cleared when the mode changes, or the document by any
 * other way, since its words and its Undo would then be about another step.
 * @param {import("./types.js").Session} session
 */
export function useEditNotice(session) {
  const notice = useNotice();
  useLifetime((signal) => {
    const current = () => `${session.status.mode} ${session.editor.code()}`;
    let subject = current();
    const clearIfPast = () => {
      const before = subject;
      subject = current();
      if (subject !== before) notice.clear();
    };
    session.addEventListener("view", clearIfPast, { signal });
  });
  return notice;
}

/**
 * When whatever has the focus in `root` goes away, `heir` gets it.
 * @param {HTMLElement} root
 * @param {{ current: HTMLElement | null }} heir
 */
export function useKeptFocus(root, heir) {
  useLifetime((signal) => {
    /** @type {Node | undefined} */
    let focused;
    /** @param {Event} event */
    const remember = ({ target }) => (focused = target instanceof Node ? target : undefined);
    // Some browsers also say this of an element that is about to be removed.
    const forget = () => {
      const left = focused;
      queueMicrotask(() => left === focused && left?.isConnected && (focused = undefined));
    };
    const removals = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = undefined;
      if (document.activeElement === document.body) heir.current?.focus({ preventScroll: true });
    });
    root.addEventListener("focusin", remember, { signal });
    root.addEventListener("focusout", forget, { signal });
    removals.observe(root, { childList: true, subtree: true });
    signal.addEventListener("abort", () => removals.disconnect());
  });
}
