// Links to choose from by their pictures: the boards of a text, the examples and the saved ones.

import { button } from "../ui/controls.js";
import { adopt, css, h } from "../ui/dom.js";
import { thumbnail } from "../ui/picture/thumbnail.js";

/** @import { Page } from "./page.js" */

const BATCH = 24;

const styles = css`
  .gallery ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--card-width, 90px), 1fr));
    gap: 10px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .gallery li {
    display: grid;
    min-width: 0;
  }
  button.gallery-card {
    flex-direction: column;
    justify-content: start;
    min-width: 0;
    padding: 10px;
    border-color: var(--line);
    overflow-wrap: anywhere;
  }
  .gallery-picture {
    flex: none;
    width: 100%;
    height: 120px;
  }
  .gallery-picture canvas {
    width: 100%;
    height: 100%;
  }
  .gallery-words {
    display: grid;
    gap: 4px;
  }
  .gallery-words small {
    color: var(--quiet);
    font: 13px/1.35 var(--font);
  }
  .gallery.with-details {
    --card-width: 270px;
  }
  .with-details button.gallery-card {
    flex-direction: row;
    gap: 12px;
    text-align: start;
  }
  .with-details .gallery-picture {
    width: var(--picture-width, 84px);
    height: var(--picture-height, 110px);
  }
`;

/**
 * Shows items a batch at a time, so that thousands cost no more than a few.
 * @template Item
 */
export class Gallery {
  #list = h("ul");
  #more;
  #render;
  #keyOf;
  /** @type {Item[]} */
  #items = [];
  #limit = BATCH;
  /** @type {Map<unknown, HTMLElement>} */
  #entries = new Map();

  /**
   * @param {Page} page
   * @param {(item: Item, index: number) => HTMLElement} render
   * @param {(item: Item) => unknown} [keyOf] An item keeps its entry for as long as it has this key.
   */
  constructor(page, render, keyOf = (item) => item) {
    adopt(document, styles);
    this.#render = render;
    this.#keyOf = keyOf;
    this.#more = button(page.t("showMore"), () => this.#extend());
    this.element = h("div", { class: "gallery stack" }, this.#list, this.#more);
  }

  /** Touches only the entries that differ, as each has a picture to draw. @param {Item[]} items */
  show(items) {
    const before = this.#entries;
    this.#items = items;
    this.#entries = new Map();
    for (const [index, item] of items.slice(0, this.#limit).entries()) {
      const key = this.#keyOf(item);
      this.#entries.set(key, before.get(key) ?? h("li", {}, this.#render(item, index)));
      before.delete(key);
    }
    for (const gone of before.values()) gone.remove();
    let next = this.#list.firstElementChild;
    for (const entry of this.#entries.values()) {
      if (entry === next) next = entry.nextElementSibling;
      else this.#list.insertBefore(entry, next);
    }
    this.#more.hidden = items.length <= this.#limit;
  }

  #extend() {
    const firstNew = this.#limit;
    this.#limit += BATCH;
    this.show(this.#items);
    this.#list.children[firstNew].querySelector("button")?.focus();
  }
}

/**
 * A button with the picture of `code`.
 * @param {Page} page
 * @param {string} code
 * @param {string} title
 * @param {() => unknown} onclick
 * @param {string} [detail] For a gallery with the class `with-details`.
 */
export function card(page, code, title, onclick, detail) {
  const picture = h("span", { class: "gallery-picture" });
  // A link that has no picture says why when it is opened.
  thumbnail(code, page, true).then(
    (canvas) => picture.append(canvas),
    () => {},
  );
  const words = h(
    "span",
    { class: "gallery-words" },
    h("strong", {}, title),
    detail && h("small", {}, detail),
  );
  return h("button", { type: "button", class: "gallery-card", onclick }, picture, words);
}
