// A double click on a button does what a single one does. Its first half may have changed what is
// under the pointer: a dialog has opened or closed, a list has closed up, Count has become Cancel.

/** Pointer events do not count clicks, so a second press is known by its time and place. */
const REPEAT_MILLISECONDS = 400;
const REPEAT_PIXELS = 8;

/**
 * Buttons with an icon, such as Next and Undo, still act on every click while they keep their name.
 * @param {HTMLElement} root
 */
export function guardDoubleClicks(root) {
  /** The last click that was let through. @type {{ event: MouseEvent, button: Element, name: string } | undefined} */
  let first;

  /** @param {MouseEvent} event */
  const isEcho = (event) => {
    if (!first || event.detail < 2) return false;
    const { button, name } = first;
    if (buttonOf(event) !== button || nameOf(button) !== name) return true;
    // Somebody who goes on clicking "Random" means it.
    return event.detail === 2 && !button.matches(".square, :has(*)");
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (isEcho(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    // A click that a script makes, as a download's is, is no half of a double one.
    if (event.detail === 0) return;
    const button = buttonOf(event);
    first = button && { event, button, name: nameOf(button) };
  };
  /** Boards and backdrops act on the press, and do not wait for the click. @param {PointerEvent} event */
  const onPress = (event) => {
    if (first && !buttonOf(event) && isRepeat(event, first.event)) event.stopPropagation();
  };
  /** @param {MouseEvent} event */
  const keepFocus = (event) => isEcho(event) && event.preventDefault();

  root.addEventListener("pointerdown", onPress, { capture: true });
  root.addEventListener("mousedown", keepFocus, { capture: true });
  root.addEventListener("click", onClick, { capture: true });
}

/** @param {Event} event */
function buttonOf(event) {
  return event.composedPath().find((target) => target instanceof HTMLButtonElement);
}

/** What the button would do. One that goes round its values says so with `data-cycles`. @param {Element} button */
function nameOf(button) {
  if (button.hasAttribute("data-cycles")) return "";
  const label = button.getAttribute("aria-label") ?? button.textContent;
  return `${label} ${button.getAttribute("aria-expanded")}`;
}

/**
 * @param {MouseEvent} event
 * @param {MouseEvent} earlier
 */
function isRepeat({ timeStamp, clientX, clientY }, earlier) {
  const distance = Math.hypot(clientX - earlier.clientX, clientY - earlier.clientY);
  return timeStamp - earlier.timeStamp < REPEAT_MILLISECONDS && distance < REPEAT_PIXELS;
}
