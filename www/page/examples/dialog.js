// Boards to learn from.

import { openDialog } from "../../ui/dialog.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { card, gallery } from "../open/gallery.js";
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
  const cards = gallery(page, names, (name, index) => {
    const caption = t(`${name}Caption`);
    const code = withCaption(readings[index].codes[0], caption);
    return card(page, code, t(name), () => open(code), caption);
  });
  cards.classList.add("with-details");

  const title = page.t("examples");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(page, title, notice.element, cards).element;
  dialog.style.setProperty("--dialog-width", "1040px");
}
