// Gives each custom element its Widget, and each widget its tool.

import { defineTags } from "../runtime/tags.js";
import { Widget } from "../runtime/widget.js";

/** @import { ToolName } from "../runtime/tags.js" */

/** @type {Record<ToolName, import("../runtime/tool.js").ToolLoader>} */
const TOOLS = {
  chain: () => import("../tools/chain/tool.js"),
  shapes: () => import("../tools/shapes/tool.js"),
  tiling: () => import("../tools/tiling/tool.js"),
  lesson: () => import("../tools/lesson/tool.js"),
};

/**
 * @param {ToolName} name
 * @param {HTMLElement} element
 */
export function createWidget(name, element) {
  return new Widget(element, name, TOOLS[name]);
}

export function defineElements() {
  defineTags(createWidget);
}
