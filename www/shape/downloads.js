// The menu of ways to take a list away.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { menu } from "../lib/menu.js";
import { copyList, saveList } from "./files.js";
import { printSheet, savePng } from "./sheet.js";

/** @param {import("./session.js").Session} session */
export function downloadMenu(session) {
  const { host, t } = session;
  /** @type {(label: string, action: () => Promise<unknown>) => HTMLElement} */
  const item = (label, action) => {
    const run = async () => {
      try {
        if (await session.whenComplete()) await action();
      } catch (error) {
        host.notice.showError(error, run);
      }
    };
    return button(label, run);
  };
  return menu(
    t("download"),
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
