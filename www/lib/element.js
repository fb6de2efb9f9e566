// Gives each custom element its Widget.

import { defineTags } from "./tags.js";
import { Widget } from "./widget.js";

export { TOOL_NAMES } from "./tags.js";

/** @typedef {import("./tags.js").ToolName} ToolName */

/** @type {Record<ToolName, import("./widget.js").ToolLoader>} */
const TOOLS = {
  chain: () => import("../chain/tool.js"),
  shapes: () => import("../shape/tool.js"),
  tiling: () => import("../tiling/tool.js"),
};

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/**
 * The inside of an element, for the playground. It is no part of the public interface.
 * @param {Element} element
 */
export function widgetOf(element) {
  return /** @type {Widget} */ (widgets.get(element));
}

/**
 * @param {ToolName} name
 * @param {HTMLElement} element
 */
export function createWidget(name, element) {
  const widget = new Widget(element, TOOLS[name]);
  widgets.set(element, widget);
  return widget;
}

export function defineElements() {
  defineTags(createWidget);
}
