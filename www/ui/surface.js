// A canvas that stays sharp, and draws only when asked and only while it is on screen.

import { h, watchInView } from "./dom.js";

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
  canvas = h("canvas", { "aria-hidden": true, width: 0, height: 0 });
  #host;
  #draw;
  #keepsPicture;
  #isBlank = true;
  #size = { width: 0, height: 0 };
  #isVisible = false;
  #isStale = true;
  #request = 0;

  /**
   * @param {Pick<import("../runtime/tool.js").Host, "signal" | "isDark" | "onThemeChange">} host
   * @param {(frame: Frame) => void} draw May call `redraw` to animate.
   * @param {{ keepsPicture?: boolean }} [options] For a `draw` that only paints what has changed.
   */
  constructor(host, draw, { keepsPicture = false } = {}) {
    this.#host = host;
    this.#draw = draw;
    this.#keepsPicture = keepsPicture;
    const resizes = new ResizeObserver((entries) => {
      this.#size = entries[entries.length - 1].contentRect;
      this.redraw();
    });
    if (host.signal.aborted) return;
    resizes.observe(this.canvas);
    watchInView(this.canvas, host.signal, (isInView) => {
      this.#isVisible = isInView;
      if (this.#isStale) this.redraw();
    });
    const startOver = () => {
      this.#isBlank = true;
      this.redraw();
    };
    host.onThemeChange(startOver);
    // A phone may take a hidden tab's bitmaps away.
    this.canvas.addEventListener("contextrestored", startOver);
    document.addEventListener("visibilitychange", startOver, { signal: host.signal });
    this.#watchRatio();
    addEventListener("beforeprint", () => this.#paint(), { signal: host.signal });
    host.signal.addEventListener("abort", () => {
      resizes.disconnect();
      cancelAnimationFrame(this.#request);
      this.#isVisible = false;
      // Safari holds on to a canvas's memory until it is shrunk.
      this.canvas.width = this.canvas.height = 0;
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
    const box = this.canvas.getBoundingClientRect();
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
    const { canvas } = this;
    const { width, height, ratio } = this.bitmap();
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    const isBlank = isResized || this.#isBlank || !this.#keepsPicture;
    context.resetTransform();
    if (isBlank) context.clearRect(0, 0, width, height);
    this.#isStale = this.#isBlank = false;
    this.#draw({ context, isBlank, width, height, ratio, dark: this.#host.isDark() });
  }

  /** Moving to another screen changes the ratio without changing the size. */
  #watchRatio() {
    const onChange = () => {
      this.redraw();
      this.#watchRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true, signal: this.#host.signal });
  }
}

/**
 * The surface on which a session's editor draws itself, again after every change.
 * @param {import("../runtime/session.js").Session<any, any, any>} session
 * @param {() => void} [beforeFrame]
 */
export function editorSurface(session, beforeFrame) {
  /** @param {Frame} frame */
  const draw = (frame) => {
    beforeFrame?.();
    session.editor.draw(frame.context, frame);
  };
  const surface = new Surface(session.host, draw, { keepsPicture: true });
  session.watchGlance(() => surface.redraw());
  return surface;
}
