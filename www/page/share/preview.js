// The widget as readers will get it.

import { h } from "../../lib/dom.js";
import { widgetOf } from "../../lib/element.js";

/** @import { Page } from "../page.js" */
/** @import { Subject } from "./snippets.js" */

/** The text columns of a blog on a desktop, and on large and small phones. */
const COLUMNS = [720, 380, 320];
/** An answer takes room, and is worth waiting this long for. */
const PATIENCE_MILLISECONDS = 1500;
/** A reader's fonts and language may take more room, as does a tiling while it is counted. */
const SLACK = { chain: 8, shapes: 8, tiling: 64 };

/**
 * @param {Page} page
 * @param {Subject} subject
 */
export function widget(page, { toolName, code, theme }) {
  const element = document.createElement(`popomino-${toolName}`);
  element.lang = page.language;
  element.setAttribute("theme", theme);
  element.setAttribute("link", code);
  return element;
}

/** A place for the widget, which follows the subject. @param {Page} page */
export function livePreview(page) {
  const element = h("div");
  return {
    element,
    /** @param {Subject} subject */
    show(subject) {
      const shown = element.firstElementChild;
      if (!shown) return element.append(widget(page, subject));
      shown.setAttribute("theme", subject.theme);
      shown.setAttribute("link", subject.code);
    },
  };
}

/**
 * The size of a frame that holds the widget at its full width, and still does on a phone.
 * @param {Page} page
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export async function measure(page, subject, signal) {
  const element = widget(page, subject);
  const room = h("div", { class: "measuring", inert: true }, element);
  /** @param {number} width */
  const sizeWithin = async (width) => {
    room.style.width = `${width}px`;
    // A tool may lay itself out again on hearing of its new size.
    for (let frames = 2; frames > 0; frames--) await new Promise(requestAnimationFrame);
    return widgetOf(element).size;
  };
  const remove = () => room.remove();
  signal.addEventListener("abort", remove);
  page.root.append(room);
  try {
    await widgetOf(element).mounted;
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    await Promise.race([widgetOf(element).ready, patience]);
    const sizes = [];
    for (const width of COLUMNS) sizes.push(await sizeWithin(width));
    signal.throwIfAborted();
    const tallest = Math.max(...sizes.map((size) => size.height));
    return { width: sizes[0].width, height: tallest + SLACK[subject.toolName] };
  } finally {
    remove();
  }
}
