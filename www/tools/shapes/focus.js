// Keeps the keyboard's place when the control that it is on goes away.

/**
 * Hides or shows `element`. If that would drop the focus on the page, `heir` takes it.
 * @param {HTMLElement} element
 * @param {boolean} isHidden
 * @param {HTMLElement} heir
 */
export function hideKeepingFocus(element, isHidden, heir) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  if (isHidden && element.contains(activeElement ?? null)) heir.focus({ preventScroll: true });
  element.hidden = isHidden;
}
