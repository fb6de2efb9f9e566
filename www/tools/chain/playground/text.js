// The Text card of Chains, which also takes a bare board and gives the chain's steps.

import { copyButton } from "../../../ui/export.js";
import { sourceCard } from "../../../ui/source/card.js";

/** @param {import("../types.js").Session} session */
export function textCard(session) {
  const { host, editor, t } = session;
  /** A bare board leaves the game and the rules as they are. @param {string} board */
  const editForGrid = (board) => ({ board });
  const buttons = [
    copyButton(host, t("copyBoard"), () => `${session.view.text}\n`),
    copyButton(host, t("copySteps"), () => `${editor.traceText()}\n`),
  ];
  return sourceCard(session, { title: t("text"), summary: t("textSummary"), buttons, editForGrid });
}
