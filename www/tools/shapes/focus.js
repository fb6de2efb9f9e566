// Keeps the keyboard's place when the control that it is on goes away. Each of these is a `ref`.

export const focusToDialog = handingFocusTo("dialog .primary");
export const focusToGallery = handingFocusTo(".gallery");
export const focusToPad = handingFocusTo(".pad");
export const focusToPlane = handingFocusTo(".plane > summary");
export const focusToSaveMenu = handingFocusTo(".save-menu > button");

/** @param {string} selector Of what takes the focus. */
function handingFocusTo(selector) {
  return (/** @type {HTMLElement | null} */ element) => () => {
    const root = element?.getRootNode();
    if (!(root instanceof ShadowRoot) || !element?.contains(root.activeElement)) return;
    const heir = root.querySelector(selector);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  };
}
