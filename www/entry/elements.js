// Gives each custom element its Widget.

import { defineTags } from "../runtime/tags.js";
import { loadFull } from "../runtime/wasm.js";
import { Widget } from "../runtime/widget.js";

export { TOOL_NAMES } from "../runtime/tags.js";

/** @typedef {import("../runtime/tags.js").ToolName} ToolName */

/** @type {Record<ToolName, import("../runtime/widget.js").ToolLoader>} */
const TOOLS = {
  chain: () => import("../tools/chain/tool.js"),
  shapes: () => besideFull(import("../tools/shapes/tool.js")),
  tiling: () => besideFull(import("../tools/tiling/tool.js")),
};

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/**
 * The full module is most of such a tool's download, so it does not wait for the tool to ask.
 * @param {ReturnType<import("../runtime/widget.js").ToolLoader>} tool
 */
async function besideFull(tool) {
  const [module] = await Promise.all([tool, loadFull()]);
  return module;
}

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
