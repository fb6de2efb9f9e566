// What a screen needs of the DOM beyond drawing it: styles, focus and visibility.

/** Marks a template as CSS, for editors and the minifier. */
export const css = String.raw;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Applies `styles` to `root`, once. However many widgets use a sheet, it is parsed once.
 * @param {DocumentOrShadowRoot} root
 * @param {string} styles
 */
export function adopt(root, styles) {
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/**
 * Whether `event` comes from a place where keys and pastes are typing.
 * @param {Event} event
 */
export function isTyping(event) {
  const [target] = event.composedPath();
  const fields = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof Element && target.matches(fields);
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Tells `listener` whether `element` is on screen, soon and whenever that changes.
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {(isInView: boolean) => void} listener
 * @param {IntersectionObserverInit} [options]
 */
export function watchInView(element, signal, listener, options) {
  const observer = new IntersectionObserver(
    (entries) => listener(entries[entries.length - 1].isIntersecting),
    options,
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
