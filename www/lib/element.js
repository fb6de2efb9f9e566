// The custom elements: the public face of a Widget.

import { Widget } from "./widget.js";

/** @typedef {"chain" | "shapes" | "tiling"} ToolName */

/** @type {Record<ToolName, import("./widget.js").ToolDefinition>} */
const TOOLS = {
  chain: { load: () => import("../chain/tool.js"), attributes: [] },
  shapes: { load: () => import("../shape/tool.js"), attributes: ["n", "kind"] },
  tiling: { load: () => import("../tiling/tool.js"), attributes: ["pieces"] },
};

export const TOOL_NAMES = /** @type {ToolName[]} */ (Object.keys(TOOLS));

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/**
 * The inside of an element, for the playground. It is no part of the public interface.
 * @param {Element} element
 */
export function widgetOf(element) {
  return /** @type {Widget} */ (widgets.get(element));
}

/** Does nothing the second time, since a post may load the script once for each widget. */
export function defineElements() {
  for (const name of TOOL_NAMES) {
    const tag = `popomino-${name}`;
    if (!customElements.get(tag)) customElements.define(tag, elementClass(TOOLS[name]));
  }
}

/** @param {import("./widget.js").ToolDefinition} tool */
function elementClass(tool) {
  return class extends HTMLElement {
    static observedAttributes = ["link", "editable", "theme", "lang", ...tool.attributes];

    constructor() {
      super();
      widgets.set(this, new Widget(this, tool));
    }

    /** The current CODE. Setting it opens any link that Popomino reads. */
    get link() {
      return widgetOf(this).code;
    }

    set link(link) {
      widgetOf(this).openLink(String(link));
    }

    get result() {
      return widgetOf(this).result;
    }

    /** Resolves once the latest link is shown, and rejects if it cannot be. */
    get ready() {
      return widgetOf(this).ready;
    }

    connectedCallback() {
      // A script may have set `link` before the element was defined, hiding the setter.
      if (Object.hasOwn(this, "link")) {
        const { link } = this;
        Reflect.deleteProperty(this, "link");
        this.link = link;
      }
      widgetOf(this).connect();
    }

    disconnectedCallback() {
      widgetOf(this).disconnect();
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      const widget = widgetOf(this);
      if (name === "link") widget.openLink(after ?? undefined);
      else if (before === after) return;
      else if (name === "theme") widget.applyTheme();
      else if (name === "lang" || name === "editable") widget.rebuild();
      else widget.openLink(undefined);
    }
  };
}
