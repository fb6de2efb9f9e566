// Starts the playground.

import { adopt } from "../lib/dom.js";
import { defineElements } from "../lib/element.js";
import { menuStyles } from "../lib/menu.js";
import { baseStyles } from "../lib/styles.js";
import { runHeader } from "./header.js";
import { acceptPasteAndDrop } from "./open/anywhere.js";
import { Page } from "./page.js";

adopt(document, baseStyles);
adopt(document, menuStyles);
followSystemTheme();
defineElements();

const page = new Page(/** @type {HTMLElement} */ (document.querySelector("main")));
runHeader(/** @type {HTMLElement} */ (document.querySelector("header")), page);
acceptPasteAndDrop(page);
page.start();

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => (document.body.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", apply);
  apply();
}
