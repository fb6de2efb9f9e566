// Links to choose from by their pictures: the boards of a text, the examples and the saved ones.

import { button } from "../../ui/controls.js";
import { adopt, css, h } from "../../ui/dom.js";
import { thumbnail } from "../../ui/picture/thumbnail.js";

/** @import { Page } from "../page.js" */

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
 * Shows `items` a batch at a time, so that thousands cost no more than a few.
 * @template Item
 * @param {Page} page
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} render
 * @param {number} [atLeast] How many to show from the start.
 */
export function gallery(page, items, render, atLeast = 0) {
  adopt(document, styles);
  const list = h("ul");
  /** @param {number} count */
  const extend = (count) => {
    const start = list.children.length;
    const batch = items.slice(start, start + count);
    const entries = batch.map((item, index) => h("li", {}, render(item, start + index)));
    list.append(...entries);
    more.hidden = list.children.length === items.length;
    return entries[0];
  };
  const label = page.t("showMore");
  /** @type {HTMLButtonElement} */
  const more = button(label, () => extend(BATCH).querySelector("button")?.focus());
  extend(Math.max(BATCH, atLeast));
  return h("div", { class: "gallery stack" }, list, more);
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
