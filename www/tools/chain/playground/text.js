// The board as text, in and out.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { copyButton } from "../../../ui/export.js";
import { field, foldingCard } from "../../../ui/forms.js";
import { translator } from "../../../runtime/i18n.js";
import { readInput } from "../../../runtime/input.js";
import { Notice } from "../../../ui/notice.js";
import { strings } from "./strings.js";

/** @param {import("../session.js").Session} session */
export function textCard(session) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  const notice = new Notice(host);
  const box = h("textarea", { rows: 13, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  const useText = async () => {
    const { code, text = "" } = await readInput(box.value);
    if (code === undefined) await session.redraft((draft) => draft.setBoardText(text), notice);
    else session.edit(() => editor.replace(code), notice);
  };
  const buttons = h(
    "div",
    { class: "row" },
    button(t("useText"), () => useText().catch((error) => notice.showError(error))),
    copyButton(host, t("copyBoard"), () => `${editor.text()}\n`),
    copyButton(host, t("copySteps"), () => `${editor.traceText()}\n`),
  );
  session.watch("document", host.signal, () => {
    box.value = editor.text();
    notice.clear();
  });
  const content = [field(t("boardText"), box), notice.element, buttons];
  return foldingCard(t("text"), t("textSummary"), ...content).element;
}
