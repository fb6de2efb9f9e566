// The menu of ways to take a list away.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { copyText } from "../../../ui/export.js";
import { DOWN, icon } from "../../../ui/icons.js";
import { bindKeys } from "../../../ui/keys.js";
import { menu } from "../../../ui/menu.js";
import { printInPlace } from "../../../ui/picture/print.js";
import { exportProgress } from "./progress.js";
import { listText, saveList, savePicked } from "./files.js";
import { printSheet, printedPages, savePng } from "./sheet.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Session } from "../types.js" */
/** @typedef {(session: Session, job: Job) => unknown} Action */

/** @param {Session} session */
export function downloadMenu(session) {
  const { host, t } = session;
  const { exporting } = session.work;
  /** @param {Action} action */
  const start = (action) => exporting.run(async (job) => action(await indexed(session, job), job));
  /** @type {(label: string, action: Action) => HTMLElement} */
  const item = (label, action) => button(label, () => start(action));
  /** @type {(label: string, format: import("./files.js").Format) => HTMLElement} */
  const fileItem = (label, format) => item(label, (current, job) => saveList(current, format, job));

  const worksheetPages = () => session.work.worksheet.pages?.().map((svg) => ({ svg }));
  printInPlace(host, () => worksheetPages() ?? printedPages(session));
  // The browser would not wait for the index.
  bindKeys(session, host.signal, [
    { keys: ["Ctrl+p"], label: t("print"), run: () => start(printSheet) },
  ]);

  const opener = h("button", { type: "button" }, t("saveOrPrint"), icon(DOWN));
  const element = menu(
    opener,
    item(t("print"), printSheet),
    item(t("worksheetItem"), (current, job) => showWorksheet(current, "list", job)),
    h("hr"),
    button(t("copyList"), () => exporting.run((job) => copyList(session, job))),
    h("hr"),
    fileItem(t("saveText"), "text"),
    fileItem(t("saveJson"), "json"),
    fileItem(t("saveSquare"), "square"),
    fileItem(t("saveSvg"), "svg"),
    item(t("savePng"), savePng),
  );
  element.append(exportProgress(session, opener));
  return element;
}

/**
 * The same for the picked shapes alone.
 * @param {Session} session
 */
export function pickedMenu(session) {
  const { t } = session;
  /** @type {(label: string, format: Parameters<typeof savePicked>[1]) => HTMLElement} */
  const fileItem = (label, format) => button(label, () => savePicked(session, format));
  const worksheet = () =>
    session.work.exporting.run(async (job) =>
      showWorksheet(await indexed(session, job), "picked", job),
    );
  return menu(
    t("saveThem"),
    button(t("worksheetItem"), worksheet),
    h("hr"),
    fileItem(t("saveText"), "text"),
    fileItem(t("saveJson"), "json"),
    fileItem(t("saveSquare"), "square"),
  );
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
