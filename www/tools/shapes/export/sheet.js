// The pages of the black and white sheet, as PNG or on paper.

import { openDialog } from "../../../ui/dialog.js";
import { download } from "../../../ui/download.js";
import { Field } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { NoticeBox, useNotice } from "../../../ui/notice.js";
import { pngOfSvg } from "../../../ui/picture/svg.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { listName } from "../filters.js";
import { sheetTitle } from "../words.js";
import { Refusal, refuse } from "./refusal.js";

/** @import { Props, Session } from "../types.js" */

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
  if (pages === 1) return savePage(session, 0, `${listName(session.view)}.png`);
  openDialog(host, { title: t("savePng") }, () => h(PageChoice, { session, pages }));
}

/** @param {Props & { pages: number }} props */
function PageChoice({ session, pages }) {
  const { host, t } = session;
  const notice = useNotice();
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const onSubmit = (event) => {
    event.preventDefault();
    notice.clear();
    const page = Number(new FormData(event.currentTarget).get("page"));
    const name = `${listName(session.view)}-page-${page}.png`;
    savePage(session, page - 1, name).catch((error) => notice.showError(error));
  };
  const input = h("input", {
    type: "number",
    name: "page",
    min: 1,
    max: pages,
    defaultValue: "1",
    required: true,
    autofocus: true,
    onFocus: ({ currentTarget }) => currentTarget.select(),
  });
  const form = h(
    "form",
    { class: "go-to", onSubmit },
    h(Field, { label: t("whichPage", { pages }) }, input),
    h("button", { class: "primary" }, t("download")),
  );
  return h(Fragment, {}, form, h(NoticeBox, { notice, language: host.language }));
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
 * @param {Props} props
 */
export function PrintRefusal({ session }) {
  const { t, work } = session;
  // Counting the pages of a long list is slow, so it waits for a print.
  const [reason, setReason] = useState("");
  const explain = () =>
    setReason(
      work.listing.isComplete
        ? t("tooManyPages", { pages: pageCount(session), limit: MOST_PRINTED_PAGES })
        : t("notAllFound"),
    );
  useLifetime((signal) => addEventListener("beforeprint", explain, { signal }));
  if (!reason) return null;
  return h("div", { class: "stack print-refusal" }, h(Refusal, { session, format: "svg", reason }));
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
