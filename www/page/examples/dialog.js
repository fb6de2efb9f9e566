// Boards to learn from.

import { openDialog } from "../../ui/dialog.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { Gallery, card } from "../open/gallery.js";
import { read } from "../open/read.js";
import { EXAMPLES } from "./examples.js";

/** @param {import("../page.js").Page} page */
export async function show(page) {
  const { t } = page;
  const { withCaption } = await loadModule("formats");
  const notice = new Notice(page);
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  const readings = await Promise.all(names.map((name) => read(EXAMPLES[name], "chain")));

  /** @param {string} code */
  const open = (code) =>
    page.open(code).then(
      () => dialog.close(),
      (error) => notice.showError(error),
    );
  /** @type {Gallery<keyof typeof EXAMPLES>} */
  const cards = new Gallery(page, (name, index) => {
    const caption = t(`${name}Caption`);
    const code = withCaption(readings[index].choices[0].code, caption);
    return card(page, code, t(name), () => open(code), caption);
  });
  cards.show(names);
  cards.element.classList.add("with-details");

  const title = page.t("examples");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(page, title, cards.element, notice.element).element;
  dialog.style.setProperty("--dialog-width", "1040px");
}
