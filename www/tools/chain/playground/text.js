// The board as text, in and out.

import { loadModule } from "../../../runtime/modules.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { copyButton } from "../../../ui/export.js";
import { field, foldingCard } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";

/** @param {import("../types.js").Session} session */
export function textCard(session) {
  const { host, editor, t } = session;
  const notice = new Notice(host);
  const box = h("textarea", { rows: 13, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  const useText = async () => {
    const input = box.value;
    const [reader, formats] = await Promise.all([loadModule("reader"), loadModule("formats")]);
    if (host.signal.aborted) return;
    const { code, isSiteLink } = reader.classify(input);
    if (code !== null) return session.run({ open: code }, notice);
    const { codes, notes } = isSiteLink
      ? formats.readSiteLink(input)
      : formats.readBoardLike(input, editor.code());
    const command = isSiteLink ? { open: codes[0] } : { edit: { board: codes[0] } };
    if (session.run(command, notice)) notice.showNotes(notes);
  };
  const buttons = h(
    "div",
    { class: "row" },
    button(t("useText"), () => useText().catch((error) => notice.showError(error))),
    copyButton(host, t("copyBoard"), () => `${session.view.text}\n`),
    copyButton(host, t("copySteps"), () => `${editor.traceText()}\n`),
  );
  session.watchValue(
    () => session.view.text,
    (text) => {
      box.value = text;
      notice.clear();
    },
  );
  const content = [field(t("boardText"), box), notice.element, buttons];
  return foldingCard(t("text"), t("textSummary"), ...content).element;
}
