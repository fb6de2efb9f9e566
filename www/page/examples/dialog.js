// Documents to learn from, for the tool in view.

import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { loaded } from "../../runtime/errors.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { Gallery, card } from "../open/gallery.js";
import { read } from "../open/read.js";
import { EXAMPLES, SHAPE_EXAMPLES, TILING_EXAMPLES } from "./examples.js";
import { lessonsFor } from "./lessons/index.js";

/** @typedef {keyof (typeof EXAMPLES & typeof SHAPE_EXAMPLES & typeof TILING_EXAMPLES)} Name */

/** @type {Record<string, Record<string, string> | undefined>} */
const BY_TOOL = { shapes: SHAPE_EXAMPLES, tiling: TILING_EXAMPLES };

/** @param {import("../page.js").Page} page */
export async function show(page) {
  const { t } = page;
  const { withCaption } = await loadModule("formats");
  const notice = new Notice(page);
  const examples = BY_TOOL[page.toolName] ?? EXAMPLES;
  const names = /** @type {Name[]} */ (Object.keys(examples));
  const [lessons, ...readings] = await Promise.all([
    lessonsFor(page.toolName, page.language),
    ...Object.values(examples).map((text) => read(text, "chain")),
  ]);
  const singles = names.map((name, index) => {
    const details = t(`${name}Caption`);
    return { title: t(name), details, code: withCaption(readings[index].choices[0].code, details) };
  });

  /** @param {string} code */
  const open = (code) =>
    page.open(code).then(
      () => dialog.close(),
      (error) => notice.showError(error),
    );
  /** @type {Gallery<(typeof singles)[number]>} */
  const cards = new Gallery(page, ({ code, title, details }) =>
    card(page, code, title, () => open(code), details),
  );
  cards.show([...lessons, ...singles]);
  cards.element.classList.add("with-details");

  const title = page.t("examples");
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(page, title, cards.element, notice.element).element;
  dialog.style.setProperty("--dialog-width", "1040px");
  if (page.toolName === "chain") cards.element.after(wayForStudents(page, dialog));
  if (!page.hasLesson) cards.element.after(wayForWriters(page, dialog));
}

/**
 * @param {import("../page.js").Page} page
 * @param {HTMLDialogElement} dialog
 */
function wayForWriters(page, dialog) {
  const go = () => {
    dialog.close();
    page.attempt(async () => (await loaded(import("../add-page.js"))).startLesson(page));
  };
  return h("p", { class: "row" }, page.t("lessonInvitation"), button(page.t("startLesson"), go));
}

/**
 * @param {import("../page.js").Page} page
 * @param {HTMLDialogElement} dialog
 */
function wayForStudents(page, dialog) {
  const go = () => {
    dialog.close();
    page.attempt(async () => (await loaded(import("../judge/dialog.js"))).show(page, "cases"));
  };
  return h("p", { class: "row" }, page.t("judgeInvitation"), button(page.t("judge"), go));
}
