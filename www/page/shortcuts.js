// The list of the current tool's keys.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @param {import("./page.js").Page} page */
export function show(page) {
  const { t } = page;
  const shortcuts = [...(page.tool?.session.shortcuts ?? []), ["Ctrl+V", t("pasteShortcut")]];
  const entries = shortcuts.flatMap(([keys, action]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, action),
  ]);
  openDialog(page, t("shortcuts"), h("dl", { class: "shortcuts" }, ...entries));
}
