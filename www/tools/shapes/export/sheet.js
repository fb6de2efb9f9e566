// The pages of the black and white sheet, as PNG or on paper.

import { openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { download } from "../../../ui/export.js";
import { field } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";
import { pngOfSvg } from "../../../ui/picture/svg.js";
import { commandFor, fileStem, refuse } from "./files.js";
import { sheetTitle } from "../words.js";

/** @import { Session } from "../types.js" */

/** 288 dots to the inch. */
const PNG_SCALE = 3;
const MOST_PRINTED_PAGES = 60;

/**
 * A PNG is one page, so of a longer sheet this asks which.
 * @param {Session} session
 */
export async function savePng(session) {
  const { host, t } = session;
  const pages = pageCount(session);
  if (pages === 1) return savePage(session, 0, `${fileStem(session)}.png`);
  const notice = new Notice(host);
  const input = h("input", { type: "number", min: 1, max: pages, value: 1, required: true });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const page = input.valueAsNumber;
    const name = `${fileStem(session)}-page-${page}.png`;
    savePage(session, page - 1, name).catch((error) => notice.showError(error));
  };
  const submit = h("button", { class: "primary" }, t("download"));
  const form = h(
    "form",
    { class: "go-to", onsubmit },
    field(t("whichPage", { pages }), input),
    submit,
  );
  openDialog(host, t("savePng"), form, notice.element);
  input.select();
}

/** @param {Session} session */
export function printSheet(session) {
  const pages = pageCount(session);
  if (pages <= MOST_PRINTED_PAGES) print();
  else refuse(session, "svg", session.t("tooManyPages", { pages, limit: MOST_PRINTED_PAGES }));
}

/**
 * What goes on paper: nothing, of a list that is too long or not all there yet.
 * @param {Session} session
 */
export function printedPages(session) {
  const length = session.work.listing.isComplete ? pageCount(session) : 0;
  if (length > MOST_PRINTED_PAGES) return [];
  return Array.from({ length }, (_, page) => ({ svg: pageSvg(session, page) }));
}

/**
 * What the browser's own Print shows in place of the gallery, when there is no sheet to print.
 * @param {Session} session
 */
export function printRefusal(session) {
  const { host, t, work } = session;
  const element = h("div", { class: "stack print-refusal" });
  const explain = () => {
    const reason = work.listing.isComplete
      ? t("tooManyPages", { pages: pageCount(session), limit: MOST_PRINTED_PAGES })
      : t("notAllFound");
    const command = h("code", { class: "command" }, commandFor(session, "svg"));
    fill(element, h("p", {}, reason), h("p", {}, t("useCommand")), command);
  };
  addEventListener("beforeprint", explain, { signal: host.signal });
  return element;
}

/** @param {Session} session */
function pageCount({ work, editor }) {
  return work.listing.index.pages(editor);
}

/**
 * @param {Session} session
 * @param {number} page Counted from 0.
 */
function pageSvg(session, page) {
  const bytes = session.work.listing.index.page(session.editor, sheetTitle(session), page);
  return new TextDecoder().decode(bytes);
}

/**
 * @param {Session} session
 * @param {number} page
 * @param {string} name
 */
async function savePage(session, page, name) {
  download(name, await pngOfSvg(pageSvg(session, page), PNG_SCALE));
}
