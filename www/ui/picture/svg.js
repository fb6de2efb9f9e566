// The SVG files that Rust writes, as part of the page, as a download, or as PNG.

import { useLifetime } from "../hooks.js";
import { h, useRef } from "../preact.js";
import { pngOf, withScratchCanvas } from "./canvas.js";

const TYPE = "image/svg+xml";

/** @param {string} svg Rust wrote it, and escaped any text in it. */
export function svgElement(svg) {
  return new DOMParser().parseFromString(svg, TYPE).documentElement;
}

/** @param {{ svg: string }} props As Rust wrote it. */
export function SvgPicture({ svg }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => ref.current?.replaceChildren(svgElement(svg)), [svg]);
  return h("div", { ref, style: { display: "contents" } });
}

/** @param {string} svg */
export function svgFile(svg) {
  return new Blob([svg], { type: TYPE });
}

/**
 * @param {string} svg
 * @param {number} scale
 */
export async function pngOfSvg(svg, scale) {
  const src = URL.createObjectURL(svgFile(svg));
  const image = Object.assign(new Image(), { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return withScratchCanvas((context) => {
    const { canvas } = context;
    canvas.width = image.width * scale;
    canvas.height = image.height * scale;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return pngOf(canvas);
  });
}
