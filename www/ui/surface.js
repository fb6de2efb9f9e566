// A canvas that stays sharp, and draws only when asked and only while it is on screen.

import { watchInView } from "./dom.js";
import { useLatest, useLifetime } from "./hooks.js";
import { h, useLayoutEffect, useRef, useState } from "./preact.js";

/** @typedef {Pick<import("../runtime/tool.js").Host, "isDark" | "onThemeChange">} Themed */

/**
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} context In device pixels.
 * @property {boolean} isBlank If not, the canvas still shows the last frame.
 * @property {number} width
 * @property {number} height
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {boolean} dark
 */

/** Older iPhones refuse a canvas of more than this squared. */
const LONGEST_SIDE = 4096;

/** CSS must give the canvas its size; the bitmap follows. */
export class Surface {
  /** @type {HTMLCanvasElement | undefined} */
  #canvas;
  #host;
  #draw;
  #keepsPicture;
  #isBlank = true;
  #size = { width: 0, height: 0 };
  #isVisible = false;
  #isStale = true;
  #request = 0;

  /**
   * @param {Themed} host
   * @param {(frame: Frame) => void} draw May call `redraw` to animate.
   * @param {{ keepsPicture?: boolean }} [options] For a `draw` that only paints what has changed.
   */
  constructor(host, draw, { keepsPicture = false } = {}) {
    this.#host = host;
    this.#draw = draw;
    this.#keepsPicture = keepsPicture;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AbortSignal} signal Ends when the canvas leaves the screen.
   */
  attach(canvas, signal) {
    this.#canvas = canvas;
    const resizes = new ResizeObserver((entries) => {
      this.#size = entries[entries.length - 1].contentRect;
      this.redraw();
    });
    resizes.observe(canvas);
    watchInView(canvas, signal, (isInView) => {
      this.#isVisible = isInView;
      if (this.#isStale) this.redraw();
    });
    const startOver = () => {
      this.#isBlank = true;
      this.redraw();
    };
    this.#host.onThemeChange(startOver, signal);
    // A phone may take a hidden tab's bitmaps away.
    canvas.addEventListener("contextrestored", startOver);
    document.addEventListener("visibilitychange", startOver, { signal });
    this.#watchRatio(signal);
    addEventListener("beforeprint", () => this.#paint(), { signal });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#isVisible = false;
      // Safari holds on to a canvas's memory until it is shrunk.
      canvas.width = canvas.height = 0;
    });
  }

  /** Asks for a frame. Requests before the next one are merged. */
  redraw() {
    this.#isStale = true;
    if (!this.#isVisible || this.#request) return;
    this.#request = requestAnimationFrame(() => {
      this.#request = 0;
      this.#paint();
    });
  }

  /**
   * Where a pointer is, in device pixels. Measured afresh, since the page may have moved.
   * @param {{ clientX: number, clientY: number }} event
   */
  locate({ clientX, clientY }) {
    const box = this.#canvas?.getBoundingClientRect() ?? new DOMRect();
    const { width, height } = this.bitmap();
    return {
      x: ((clientX - box.x) / box.width) * width,
      y: ((clientY - box.y) / box.height) * height,
    };
  }

  /** The size of the next frame. */
  bitmap() {
    const { width, height } = this.#size;
    const ratio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
    return { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
  }

  #paint() {
    const canvas = this.#canvas;
    const { width, height, ratio } = this.bitmap();
    const context = canvas?.getContext("2d");
    if (!canvas || !context || !width || !height) return;
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    const isBlank = isResized || this.#isBlank || !this.#keepsPicture;
    context.resetTransform();
    if (isBlank) context.clearRect(0, 0, width, height);
    this.#isStale = this.#isBlank = false;
    this.#draw({ context, isBlank, width, height, ratio, dark: this.#host.isDark() });
  }

  /** Moving to another screen changes the ratio without changing the size. @param {AbortSignal} signal */
  #watchRatio(signal) {
    const onChange = () => {
      this.redraw();
      this.#watchRatio(signal);
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true, signal });
  }
}

/**
 * The surface on which a session's editor draws itself, again after every change.
 * @param {import("../runtime/session.js").Session<any, any, any>} session
 * @param {() => void} [beforeFrame]
 */
export function editorSurface(session, beforeFrame) {
  const { signal } = session.host;
  /** @param {Frame} frame */
  const draw = (frame) => {
    beforeFrame?.();
    session.editor.draw(frame.context, frame);
  };
  const surface = new Surface(session.host, draw, { keepsPicture: true });
  session.addEventListener("glance", () => surface.redraw(), { signal });
  return surface;
}

/**
 * Where a surface is shown. It can be in one place at a time.
 * @param {import("./preact.js").PropsOf<"canvas"> & { surface: Surface }} props
 */
export function Canvas({ surface, ...props }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLifetime((signal) => ref.current && surface.attach(ref.current, signal), [surface]);
  const blank = { "aria-hidden": true, width: 0, height: 0 };
  return h("canvas", /** @type {any} */ ({ ...blank, ...props, ref }));
}

/**
 * A canvas that is painted whenever it is drawn, or, given `inputs`, when one of them differs.
 * @param {import("./preact.js").PropsOf<"canvas"> & { host: Themed, draw: (frame: Frame) => void, inputs?: unknown[] }} props
 */
export function Drawing({ host, draw, inputs, ...props }) {
  const latest = useLatest(draw);
  const [surface] = useState(() => new Surface(host, (frame) => latest.current(frame)));
  useLayoutEffect(() => surface.redraw(), inputs);
  return h(Canvas, { surface, ...props });
}
