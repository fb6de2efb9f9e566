// Boards to learn from.

import { openDialog } from "../../ui/dialog.js";
import { translator } from "../../runtime/i18n.js";
import { Notice } from "../../ui/notice.js";
import { loadSmall } from "../../runtime/wasm.js";
import { card, gallery } from "../open/gallery.js";
import { read } from "../open/read.js";
import { strings as pageStrings } from "../strings.js";
import { EXAMPLES } from "./examples.js";
import { strings } from "./strings.js";

/** @param {import("../page.js").Page} page */
export async function show(page) {
  const t = translator(strings, page.language);
  const { withCaption } = await loadSmall();
  const notice = new Notice(page);
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  const readings = await Promise.all(names.map((name) => read(EXAMPLES[name], "chain")));

  /** @param {string} code */
  const open = (code) =>
    page.open(code).then(
      () => dialog.close(),
      (error) => notice.showError(error),
    );
  const cards = gallery(page, names, (name, index) => {
    const caption = t(`${name}Caption`);
    const code = withCaption(readings[index].codes[0], caption);
    return card(page, code, t(name), () => open(code), caption);
  });
  cards.classList.add("with-details");

  const title = translator(pageStrings, page.language)("examples");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(page, title, notice.element, cards).element;
  dialog.style.setProperty("--dialog-width", "1040px");
}
