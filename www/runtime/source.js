// An element's link or content, on its way to the reader.

import { TOOLS } from "../tools/table.js";
import { plainCodeIn, toolFor } from "./code.js";
import { readOne } from "./read.js";
import { OTHER_TOOL } from "./tags.js";
import { textInside } from "./text-inside.js";

/** @import { Expected, Note } from "../wasm/types.js" */
/** @import { Source } from "./tool.js" */

/** @implements {Source} */
export class ElementSource {
  /** What the reader had to say. @type {Note[]} */
  notes = [];

  #element;
  #tool;
  /** Only an element that was given nothing at all shows the example. */
  #isGiven;
  #isLinkLost;

  /**
   * @param {HTMLElement} element
   * @param {import("./tags.js").ToolName} tool
   * @param {string | undefined} link
   */
  constructor(element, tool, link) {
    this.#element = element;
    this.#tool = tool;
    this.isContent = link === undefined || (!TOOLS[tool].contentMaySpoil && !link.trim());
    this.input = this.isContent ? textInside(element) : String(link);
    this.#isLinkLost = link !== undefined && !this.input.trim();
    this.#isGiven =
      link !== undefined || element.childElementCount > 0 || Boolean(this.input.trim());
  }

  /** @param {Partial<Expected>} [more] */
  async read(more) {
    if (!this.#isGiven) return undefined;
    const plain = plainCodeIn(this.input);
    // The module that opens a CODE checks it, and the player has no reader.
    if (plain && toolFor(plain) === this.#tool) return plain;
    const isBlock = this.isContent && this.#element.hasAttribute("data-fenced");
    const entrance = this.#isLinkLost ? "address" : "content";
    /** @type {Expected} A lesson takes a document of any tool, as a block does. */
    const expected = isBlock
      ? { tool: "lesson", entrance: "source" }
      : { tool: this.#tool, entrance, ...more };
    const { code, notes } = await readOne(this.input, expected, TOOLS[this.#tool].module);
    if (isBlock && toolFor(code) !== this.#tool) {
      this.#element.dispatchEvent(new CustomEvent(OTHER_TOOL, { detail: toolFor(code) }));
    }
    this.notes = notes;
    return code;
  }
}
