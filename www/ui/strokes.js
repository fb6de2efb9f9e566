// One path for mouse, touch and pen: a press, the moves after it, and a release.

/**
 * @typedef {object} StrokeHandlers
 * @property {(event: PointerEvent) => boolean | void} start Gives `false` to let the press go by.
 * @property {(event: PointerEvent, isDrag: boolean) => void} move `isDrag` is whether it has left
 *   the place of the press, and so is no tap.
 * @property {(event: PointerEvent, isDrag: boolean) => void} end
 * @property {(event: PointerEvent) => void} cancel The browser took the gesture, as for a pinch.
 * @property {(event: PointerEvent) => void} [hover] A move with nothing pressed.
 */

const PEN_ERASER = 5;
const RIGHT_BUTTON = 2;
/** A press that moves fewer pixels than this is a tap. */
const TAP_RADIUS = 6;

/**
 * Follows one pointer at a time. For touch, CSS must give `element` a `touch-action` beforehand.
 * @param {HTMLElement} element
 * @param {StrokeHandlers} handlers
 * @param {AbortSignal} [signal] Ends the tracking, if `element` outlives it.
 */
export function trackStrokes(element, handlers, signal) {
  /**
   * @param {string} type
   * @param {(event: PointerEvent) => void} listener
   */
  const on = (type, listener) => {
    element.addEventListener(type, /** @type {EventListener} */ (listener), { signal });
  };
  /** @type {number | undefined} */
  let pointer;
  let tookLastPress = false;
  let start = { x: 0, y: 0 };
  let isDrag = false;
  on("pointerdown", (event) => {
    if (pointer !== undefined || (event.button !== 0 && !isErasing(event))) return;
    tookLastPress = handlers.start(event) !== false;
    if (!tookLastPress) return;
    pointer = event.pointerId;
    start = { x: event.clientX, y: event.clientY };
    isDrag = false;
    element.setPointerCapture(pointer);
  });
  on("pointermove", (event) => {
    if (pointer === undefined) handlers.hover?.(event);
    if (event.pointerId !== pointer) return;
    isDrag ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > TAP_RADIUS;
    handlers.move(event, isDrag);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    if (event.type === "pointercancel") handlers.cancel(event);
    else handlers.end(event, isDrag);
  };
  on("pointerup", release);
  on("pointercancel", release);
  on("lostpointercapture", release);
  on("contextmenu", (event) => {
    if (tookLastPress) event.preventDefault();
  });
}

/**
 * Whether a press is with the right button or the back of a pen.
 * @param {PointerEvent} event
 */
export function isErasing(event) {
  return event.button === RIGHT_BUTTON || event.button === PEN_ERASER;
}
