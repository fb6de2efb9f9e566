// Gives each custom element its Widget, and each widget its tool.

import { defineTags } from "../runtime/tags.js";
import { Widget } from "../runtime/widget.js";
import { TOOLS } from "../tools/table.js";

/**
 * @param {import("../tools/table.js").ToolName} name
 * @param {HTMLElement} element
 */
export function createWidget(name, element) {
  return new Widget(element, name, TOOLS[name].load);
}

export function defineElements() {
  defineTags(createWidget);
}
