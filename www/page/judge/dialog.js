// For students of Baekjoon problem 11559: where their program parts from ours, and boards to test it on.

import { loadModule } from "../../runtime/modules.js";
import { openDialog } from "../../ui/dialog.js";
import { adopt, h } from "../../ui/dom.js";
import { segmented } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";
import { loadWords } from "../../ui/strings.js";
import { casesPanel } from "./cases.js";
import { comparePanel } from "./compare.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/**
 * What the dialog's parts share.
 * @typedef {object} Context
 * @property {import("../page.js").Page} page
 * @property {import("../../runtime/i18n.js").Translate<import("../../ui/strings.js").KeyOf<typeof catalog>>} t
 * @property {import("../../runtime/modules.js").Modules["formats"]} judge
 * @property {Notice} notice
 * @property {(code: string) => unknown} watch Closes the dialog, and opens a board in the playground.
 */

/** @typedef {"compare" | "cases"} Part */

/**
 * @param {import("../page.js").Page} page
 * @param {Part} [firstPart]
 */
export async function show(page, firstPart = "compare") {
  const [t, judge] = await Promise.all([loadWords(page.language, catalog), loadModule("formats")]);
  adopt(document, styles);
  const notice = new Notice(page);
  /** @param {string} code */
  const watch = (code) =>
    page.open(code).then(
      () => dialog.close(),
      (error) => notice.showError(error),
    );
  /** @type {Context} */
  const context = { page, t, judge, notice, watch };

  const compare = comparePanel(context);
  const cases = casesPanel(context, (input) => {
    choose("compare");
    compare.startWith(input);
  });
  /** @param {Part} part */
  const choose = (part) => {
    parts.show(part);
    compare.element.hidden = part !== "compare";
    cases.hidden = part !== "cases";
    notice.clear();
  };
  const parts = segmented(
    page.t("judge"),
    [
      ["compare", t("compareTab")],
      ["cases", t("casesTab")],
    ],
    choose,
  );
  choose(firstPart);

  const content = [h("div", {}, parts.element), compare.element, cases, notice.element];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(page, page.t("judge"), ...content).element;
  dialog.classList.add("judge");
}
