// The menu of ways to take a list away.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { Button } from "../../../ui/controls.js";
import { copyText } from "../../../ui/export.js";
import { useLifetime } from "../../../ui/hooks.js";
import { useKeys } from "../../../ui/keys.js";
import { Menu } from "../../../ui/menu.js";
import { printInPlace } from "../../../ui/picture/print.js";
import { h } from "../../../ui/preact.js";
import { listText, saveList, savePicked } from "./files.js";
import { printSheet, printedPages, savePng } from "./sheet.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Props, Session } from "../types.js" */
/** @typedef {(session: Session, job: Job) => unknown} Action */

/** @param {Props} props */
export function DownloadMenu({ session }) {
  const { host, t, work } = session;
  /** @type {(label: string, action: Action) => import("../../../ui/preact.js").VNode} */
  const item = (label, action) => h(Button, { onClick: () => start(session, action) }, label);
  /** @type {(format: import("./formats.js").Format) => Action} */
  const saveAs = (format) => (current, job) => saveList(current, format, job);
  const copy = () => work.exporting.run((job) => copyList(session, job));

  const worksheetPages = () => work.worksheet.pages?.().map((svg) => ({ svg }));
  useLifetime(() => printInPlace(host, () => worksheetPages() ?? printedPages(session)));
  // The browser would not wait for the index.
  useKeys(session, [
    { keys: ["Ctrl+p"], label: t("print"), run: () => start(session, printSheet) },
  ]);

  return h(
    Menu,
    { label: t("saveOrPrint"), class: "save-menu" },
    item(t("print"), printSheet),
    item(t("worksheetItem"), (current, job) => showWorksheet(current, "list", job)),
    h("hr", {}),
    h(Button, { onClick: copy }, t("copyList")),
    h("hr", {}),
    item(t("saveText"), saveAs("text")),
    item(t("saveJson"), saveAs("json")),
    item(t("saveSquare"), saveAs("square")),
    item(t("saveSvg"), saveAs("svg")),
    item(t("savePng"), savePng),
  );
}

/**
 * The same for the picked shapes alone.
 * @param {Props} props
 */
export function PickedMenu({ session }) {
  const { t, view } = session;
  const worksheet = () => start(session, (current, job) => showWorksheet(current, "picked", job));
  return h(
    Menu,
    { label: t("saveThem"), inert: view.picked.length === 0 },
    h(Button, { onClick: worksheet }, t("worksheetItem")),
    h("hr", {}),
    h(Button, { onClick: () => savePicked(session, "text") }, t("saveText")),
    h(Button, { onClick: () => savePicked(session, "json") }, t("saveJson")),
    h(Button, { onClick: () => savePicked(session, "square") }, t("saveSquare")),
  );
}

/**
 * @param {Session} session
 * @param {Action} action Is run once the list is whole.
 */
function start(session, action) {
  session.work.exporting.run(async (job) => action(await indexed(session, job), job));
}

/**
 * @param {Session} session
 * @param {import("../worksheet/form.js").Scope} scope
 * @param {Job} job
 */
async function showWorksheet(session, scope, { signal }) {
  const [{ openWorksheet }, module] = await Promise.all([
    loaded(import("../worksheet/dialog.js")),
    loadModule("survey"),
  ]);
  signal.throwIfAborted();
  if (!session.host.signal.aborted) openWorksheet(session, module, scope);
}

/**
 * Waits for the whole list, and gives the session that then shows it.
 * @param {Session} session
 * @param {Job} job
 */
async function indexed({ work }, { signal }) {
  const current = await work.listing.whenComplete();
  signal.throwIfAborted();
  if (!current) throw new DOMException("The list is no longer wanted.", "AbortError");
  return current;
}

/**
 * It waits for nothing before it asks for the clipboard, which must happen within the click.
 * @param {Session} session
 * @param {Job} job
 */
async function copyList(session, job) {
  const { host, t, work } = session;
  const text = indexed(session, job).then((current) => listText(current, job));
  if (await copyText(host, text)) {
    host.notice.showNotes([t("copiedList", { count: work.listing.count })]);
  }
}
