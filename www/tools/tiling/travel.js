/** A press that travels fewer pixels than this is a tap. */
const TAP_RADIUS = 6;

/** Tells a drag from a tap. */
export class Travel {
  isDrag = false;
  #start = { x: 0, y: 0 };

  /** @param {PointerEvent} event */
  start({ clientX, clientY }) {
    this.isDrag = false;
    this.#start = { x: clientX, y: clientY };
  }

  /** @param {PointerEvent} event */
  note({ clientX, clientY }) {
    this.isDrag ||= Math.hypot(clientX - this.#start.x, clientY - this.#start.y) > TAP_RADIUS;
  }
}
