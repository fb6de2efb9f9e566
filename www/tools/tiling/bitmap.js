import { h, useLayoutEffect, useRef } from "../../ui/preact.js";

/**
 * A small picture of a fixed size, in device pixels. There may be hundreds, so it watches nothing.
 * @param {object} props
 * @param {number} props.width
 * @param {number} props.height
 * @param {(context: CanvasRenderingContext2D) => void} props.paint
 * @param {string} props.subject It is painted again when this differs.
 */
export function Bitmap({ width, height, paint, subject }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    paint(context);
  }, [width, height, subject]);
  return h("canvas", { ref, width, height, "aria-hidden": true });
}
