// Keeps the keyboard's place when the control that it is on goes away.

/**
 * Hides or shows `element`. If that would drop the focus on the page, `heir` takes it.
 * @param {HTMLElement} element
 * @param {boolean} isHidden
 * @param {HTMLElement} heir
 */
export function hideKeepingFocus(element, isHidden, heir) {
  if (isHidden) handFocusOn(element, heir);
  element.hidden = isHidden;
}

/** The same, but its room stays, so that its neighbours do not move. @type {typeof hideKeepingFocus} */
export function blankKeepingFocus(element, isBlank, heir) {
  if (isBlank) handFocusOn(element, heir);
  element.style.visibility = isBlank ? "hidden" : "";
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} heir
 */
function handFocusOn(element, heir) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  if (element.contains(activeElement ?? null)) heir.focus({ preventScroll: true });
}
