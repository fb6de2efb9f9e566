// Starts embed.html: one widget for the link in the address, filling the frame.

import { toolFor } from "../runtime/code.js";
import { defineElements } from "./elements.js";
import { languageTag, pickLanguage } from "../runtime/i18n.js";
import { h, render } from "../ui/preact.js";
import { strings } from "./strings.js";

/** What the query may set, as in embed.html?theme=dark&lang=ja&editable#CODE. */
const ATTRIBUTES = ["theme", "lang", "editable"];

const query = new URLSearchParams(location.search);
const language = pickLanguage([query.get("lang"), ...navigator.languages]);

const main = /** @type {Element} */ (document.querySelector("main"));

main.replaceChildren();
document.documentElement.lang = languageTag(language);
document.documentElement.dataset.theme = query.get("theme") ?? "";
defineElements();
addEventListener("hashchange", show);
show();

function show() {
  const link = location.hash.slice(1);
  // With no link an element shows its example, which a reader would take for the writer's board.
  const content = link ? widgetFor(link) : h("p", { role: "alert" }, strings.noLink[language]);
  render([h("h1", {}, "Popomino"), content], main);
}

/** @param {string} link */
function widgetFor(link) {
  const asked = [...query].filter(([name]) => ATTRIBUTES.includes(name));
  return h(`popomino-${toolFor(link)}`, { key: link, ...Object.fromEntries(asked), link });
}
