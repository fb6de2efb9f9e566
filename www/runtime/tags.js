// The custom elements. They only pass things on, so they can be defined before the rest has loaded.

import { TOOLS, TOOL_NAMES } from "../tools/table.js";

/** @typedef {import("../tools/table.js").ToolName} ToolName */

/**
 * What an element passes things on to. A cached popomino.js may meet that of a later build, so
 * nothing here may change its meaning.
 * @typedef {object} Inside
 * @property {string} code
 * @property {unknown} result
 * @property {Promise<void>} ready
 * @property {(direction: 1 | -1) => unknown} advance Says, or promises, whether there was a step.
 * @property {() => unknown} play Says, or promises, whether there was anything to play.
 * @property {() => void} connect
 * @property {() => void} disconnect
 * @property {(link: string) => void} openLink
 * @property {(name: string, before: string | null, after: string | null) => void} attributeChanged
 */

const COMMON_ATTRIBUTES = ["link", "editable", "theme", "lang"];

/** What the element of a fenced block fires, with a tool's name, if its text is for that one. */
export const OTHER_TOOL = "popomino-other-tool";

/**
 * Does nothing the second time, since a post may load the script once for each widget.
 * @param {(name: ToolName, element: HTMLElement) => Inside} createInside
 */
export function defineTags(createInside) {
  for (const name of TOOL_NAMES) {
    const tag = `popomino-${name}`;
    if (!customElements.get(tag)) customElements.define(tag, elementClass(name, createInside));
  }
}

/**
 * @param {ToolName} name
 * @param {Parameters<typeof defineTags>[0]} createInside
 */
function elementClass(name, createInside) {
  return class extends HTMLElement {
    static observedAttributes = [...COMMON_ATTRIBUTES, ...(TOOLS[name].attributes ?? [])];

    #inside = createInside(name, this);

    /** The current CODE. Setting it opens any link that Popomino reads. */
    get link() {
      return this.#inside.code;
    }

    set link(link) {
      this.#inside.openLink(String(link ?? ""));
    }

    get result() {
      return this.#inside.result;
    }

    /** Resolves once the latest link is shown, and rejects if it cannot be. */
    get ready() {
      return this.#inside.ready;
    }

    /** Each waits for `ready`, and says whether there was anything to do. */
    next() {
      return this.ready.then(() => this.#inside.advance(1)).then(Boolean);
    }

    back() {
      return this.ready.then(() => this.#inside.advance(-1)).then(Boolean);
    }

    play() {
      return this.ready.then(() => this.#inside.play()).then(Boolean);
    }

    connectedCallback() {
      // A script may have set `link` before the element was defined, hiding the setter.
      if (Object.hasOwn(this, "link")) {
        const { link } = this;
        Reflect.deleteProperty(this, "link");
        this.link = link;
      }
      this.#inside.connect();
    }

    disconnectedCallback() {
      this.#inside.disconnect();
    }

    /** @type {Inside["attributeChanged"]} */
    attributeChangedCallback(attribute, before, after) {
      this.#inside.attributeChanged(attribute, before, after);
    }
  };
}
