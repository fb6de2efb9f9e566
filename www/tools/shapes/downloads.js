// The menu of ways to take a list away.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { menu } from "../../ui/menu.js";
import { printInPlace } from "../../ui/picture/print.js";
import { copyList, saveList } from "./files.js";
import { printSheet, printedPages, savePng } from "./sheet.js";

/** @param {import("./session.js").Session} session */
export function downloadMenu(session) {
  const { host, t } = session;
  /** @param {() => unknown} action */
  const run = async (action) => {
    try {
      if (await session.whenComplete()) await action();
    } catch (error) {
      host.notice.showError(error, () => run(action));
    }
  };
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const item = (label, action) => button(label, () => run(action));

  printInPlace(host, () => printedPages(session));
  // The browser would not wait for the index, nor say that a list is too long.
  /** @param {KeyboardEvent} event */
  const printOnShortcut = (event) => {
    const isShortcut = event.key === "p" && (event.ctrlKey || event.metaKey);
    if (!isShortcut || !host.root.offsetParent) return;
    event.preventDefault();
    run(() => printSheet(session));
  };
  document.addEventListener("keydown", printOnShortcut, { signal: host.signal });

  return menu(
    t("saveOrPrint"),
    item(t("copyList"), () => copyList(session)),
    h("hr"),
    item(t("saveText"), () => saveList(session, "text")),
    item(t("saveJson"), () => saveList(session, "json")),
    item(t("saveSvg"), () => saveList(session, "svg")),
    item(t("savePng"), () => savePng(session)),
    h("hr"),
    item(t("print"), () => printSheet(session)),
  );
}
