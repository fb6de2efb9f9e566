// Starts the playground.

import { adopt } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { defineElements } from "../entry/elements.js";
import { TOOLS } from "../tools/table.js";
import { menuStyles } from "../ui/menu.js";
import { h, render } from "../ui/preact.js";
import { baseStyles } from "../ui/styles.js";
import { loadWords } from "../ui/strings.js";
import { AboveTool } from "./above-tool.js";
import { arrive } from "./arrival.js";
import { Header } from "./header.js";
import { acceptPasteAndDrop } from "./open/anywhere.js";
import { preferredLanguage } from "./language.js";
import { keepForOffline } from "./offline.js";
import { Page } from "./page.js";
import { keepDrafts } from "./saved/drafts.js";
import { catalog } from "./strings/index.js";

adopt(document, baseStyles);
adopt(document, menuStyles);
followSystemTheme();
defineElements();
guardDoubleClicks(document.body);

const language = preferredLanguage();
// entry/refresh.js hears of the error, and offers a reload.
loadWords(language, catalog).then(start, (error) => {
  dispatchEvent(new ErrorEvent("error", { error }));
});

/** @param {import("./page.js").Words} t */
function start(t) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const header = /** @type {HTMLElement} */ (document.querySelector("header"));
  // The tools' elements go beside it, where no redraw can remake or move them.
  const above = document.createElement("div");
  main.replaceChildren(above);
  const page = new Page(main, language, t);
  render(h(Header, { page }), header);
  render(h(AboveTool, { page }), above);
  page.addEventListener("change", () => {
    const subject = page.tool?.headline?.() ?? TOOLS[page.toolName].label[page.language];
    document.title = `${subject} · Popomino`;
  });
  keepDrafts(page);
  keepForOffline(page);
  acceptPasteAndDrop(page);
  page.start(() => arrive(page));
}

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => (document.body.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", apply);
  apply();
}
