// Starts the playground.

import { adopt } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { defineElements } from "../entry/elements.js";
import { menuStyles } from "../ui/menu.js";
import { baseStyles } from "../ui/styles.js";
import { loadWords } from "../ui/strings.js";
import { arrive } from "./arrival.js";
import { runHeader } from "./header.js";
import { introduceTools } from "./introduction.js";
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
  const page = new Page(main, language, t);
  runHeader(/** @type {HTMLElement} */ (document.querySelector("header")), page);
  keepDrafts(page);
  keepForOffline(page);
  acceptPasteAndDrop(page);
  introduceTools(main, page);
  page.start(() => arrive(page));
}

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => (document.body.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", apply);
  apply();
}
