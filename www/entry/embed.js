// Starts embed.html: one widget for the link in the address, filling the frame.

import { adopt, css, fill, h } from "../ui/dom.js";
import { toolFor } from "../runtime/code.js";
import { widgetOf } from "../runtime/widget.js";
import { defineElements } from "./elements.js";
import { languageTag } from "../runtime/i18n.js";

/** What the query may set, as in embed.html?theme=dark&lang=ja&editable#CODE. */
const ATTRIBUTES = ["theme", "lang", "editable"];

const styles = css`
  body {
    margin: 0;
  }
  h1 {
    position: absolute;
    margin: 0;
    font-size: 1px;
    clip-path: inset(50%);
  }
  main > :not(h1) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100vh;
  }
  ::part(frame) {
    max-width: none;
  }
`;

adopt(document, styles);
defineElements();
addEventListener("hashchange", show);
show();

function show() {
  const link = location.hash.slice(1);
  const element = document.createElement(`popomino-${toolFor(link)}`);
  const query = new URLSearchParams(location.search);
  for (const [name, value] of query) {
    if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  }
  element.setAttribute("link", link);
  document.documentElement.lang = languageTag(widgetOf(element).language);
  fill(/** @type {Element} */ (document.querySelector("main")), h("h1", {}, "Popomino"), element);
}
