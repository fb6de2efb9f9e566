// Links to choose from by their pictures: the boards of a text, the examples and the saved ones.

import { Button, classes } from "../ui/controls.js";
import { adopt, css } from "../ui/dom.js";
import { useLifetime } from "../ui/hooks.js";
import { Thumbnail } from "../ui/picture/thumbnail.js";
import { h, useRef, useState } from "../ui/preact.js";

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
 * Draws its entries a batch at a time, so that thousands cost little more than a few.
 * @param {object} props
 * @param {Page} props.page
 * @param {import("../ui/preact.js").VNode[]} props.entries Each with a key.
 * @param {string} [props.heading]
 * @param {string} [props.class]
 */
export function Gallery({ page, entries, heading, class: kind }) {
  adopt(document, styles);
  const [limit, setLimit] = useState(BATCH);
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  useLifetime(() => {
    if (limit > BATCH) list.current?.children[limit - BATCH]?.querySelector("button")?.focus();
  }, [limit]);
  const items = entries.slice(0, limit).map((entry) => h("li", { key: entry.key }, entry));
  const showMore = () => setLimit(limit + BATCH);
  return h(
    "div",
    { class: classes("gallery stack", kind) },
    heading && h("h3", {}, heading),
    h("ul", { ref: list }, items),
    entries.length > limit && h(Button, { onClick: showMore }, page.t("showMore")),
  );
}

/**
 * A button with the picture of `code`. A link that has no picture says why when it is opened.
 * @param {object} props
 * @param {Page} props.page
 * @param {string} props.code
 * @param {string} props.title
 * @param {string} [props.details] For a gallery with the class `with-details`.
 * @param {() => unknown} props.onClick
 */
export function Card({ page, code, title, details, onClick }) {
  const words = [h("strong", {}, title), details && h("small", {}, details)];
  return h(
    Button,
    { class: "gallery-card", onClick },
    h("span", { class: "gallery-picture" }, h(Thumbnail, { code, place: page, isCloseUp: true })),
    h("span", { class: "gallery-words" }, words),
  );
}
