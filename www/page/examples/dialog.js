// Documents to learn from, for the tool in view.

import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { loaded } from "../../runtime/errors.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { Gallery, card } from "../gallery.js";
import { EXAMPLES, SHAPE_EXAMPLES, TILING_EXAMPLES } from "./examples.js";
import { lessonsFor } from "./lessons/index.js";

/** @typedef {keyof (typeof EXAMPLES & typeof SHAPE_EXAMPLES & typeof TILING_EXAMPLES)} Name */

/** @type {Record<string, Record<string, string> | undefined>} */
const BY_TOOL = { shapes: SHAPE_EXAMPLES, tiling: TILING_EXAMPLES };

/** @param {import("../page.js").Page} page */
export async function show(page) {
  const { t } = page;
  const { readAny, withCaption } = await loadModule("formats");
  const notice = new Notice(page);
  const examples = BY_TOOL[page.toolName] ?? EXAMPLES;
  const names = /** @type {Name[]} */ (Object.keys(examples));
  const lessons = await lessonsFor(page.toolName, page.language);
  const codes = Object.values(examples).map((text) => readAny(text, { tool: "chain" }).code);
  const singles = names.map((name, index) => {
    const details = t(`${name}Caption`);
    return { title: t(name), details, code: withCaption(codes[index], details) };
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

  /** @type {(question: string, label: string, action: () => Promise<unknown>) => void} */
  const invite = (question, label, action) => {
    const accept = () => {
      dialog.close();
      page.attempt(action);
    };
    cards.element.after(h("p", { class: "row" }, question, button(label, accept)));
  };
  const showCases = async () => (await loaded(import("../judge/dialog.js"))).show(page, "cases");
  const startLesson = async () => (await loaded(import("../add-page.js"))).startLesson(page);
  if (page.toolName === "chain") invite(t("judgeInvitation"), t("judge"), showCases);
  if (!page.hasLesson) invite(t("lessonInvitation"), t("startLesson"), startLesson);
}
