// The Text card of Chains, which also takes a bare board and gives the chain's steps.

import { loadModule } from "../../../runtime/modules.js";
import { copyButton } from "../../../ui/export.js";
import { sourceCard } from "../../../ui/source/card.js";

/** @param {import("../types.js").Session} session */
export function textCard(session) {
  const { host, editor, t } = session;
  /** A bare board leaves the game and the rules as they are. @param {string} text */
  const readOther = async (text) => {
    const [reader, formats] = await Promise.all([loadModule("reader"), loadModule("formats")]);
    const { code, isSiteLink } = reader.classify(text);
    if (code !== null) return { code };
    if (isSiteLink) {
      const { codes, notes } = formats.readSiteLink(text);
      return { code: codes[0], notes };
    }
    const { codes, notes } = formats.readBoardLike(text, editor.code());
    return { edit: { board: codes[0] }, notes };
  };
  const buttons = [
    copyButton(host, t("copyBoard"), () => `${session.view.text}\n`),
    copyButton(host, t("copySteps"), () => `${editor.traceText()}\n`),
  ];
  return sourceCard(session, { title: t("text"), summary: t("textSummary"), buttons, readOther });
}
