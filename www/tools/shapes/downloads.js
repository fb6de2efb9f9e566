// The menu of ways to take a list away.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { bindKeys } from "../../ui/keys.js";
import { menu } from "../../ui/menu.js";
import { printInPlace } from "../../ui/picture/print.js";
import { copyList, saveList } from "./files.js";
import { printSheet, printedPages, savePng } from "./sheet.js";

/** @param {import("./types.js").Session} session */
export function downloadMenu(session) {
  const { host, t } = session;
  /** @param {() => unknown} action */
  const run = async (action) => {
    try {
      if (await session.work.listing.whenComplete()) await action();
    } catch (error) {
      host.notice.showError(error, () => run(action));
    }
  };
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const item = (label, action) => button(label, () => run(action));

  printInPlace(host, () => printedPages(session));
  // The browser would not wait for the index, nor say that a list is too long.
  bindKeys(session, host.signal, [
    { keys: ["Ctrl+p"], label: t("print"), run: () => run(() => printSheet(session)) },
  ]);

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
