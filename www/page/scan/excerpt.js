import { useLifetime } from "../../ui/hooks.js";
import { h, useRef } from "../../ui/preact.js";

/** @import { Box } from "../../tools/chain/scan.js" */

/**
 * The part of `source` that is in `box`, at `width` × `height` pixels.
 * @param {{ source: OffscreenCanvas, box: Box, width: number, height: number, label: string }} props
 */
export function Excerpt({ source, box, width, height, label }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLifetime(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, ...box, 0, 0, width, height);
  }, [source, ...box]);
  return h("canvas", { ref, width, height, role: "img", "aria-label": label });
}
