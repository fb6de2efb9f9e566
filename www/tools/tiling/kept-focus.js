import { useLifetime } from "../../ui/hooks.js";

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
