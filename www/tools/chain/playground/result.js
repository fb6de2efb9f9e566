// The card with the answer: headline, nuisance tray and steps.

import { button, setAvailable } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { translator } from "../../../runtime/i18n.js";
import { outcome } from "../outcome.js";
import { stepTable } from "./steps.js";
import { strings } from "./strings.js";
import { trayIcon } from "./tray.js";

/** @param {import("../session.js").Session} session */
export function resultCard(session) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  // The figures beside it say the same in words.
  const tray = h("div", { class: "tray", "aria-hidden": true });
  const remark = h("p", { class: "quiet" });
  session.watch("document", host.signal, () => {
    const { summary } = session;
    fill(tray, ...summary.tray.map(trayIcon));
    // These are where a reader's own count most often differs from ours.
    const remarks = [
      summary.isFloating && t("floating"),
      summary.steps.length === 0 && t("nothingPops", { pop: editor.rules().pop }),
      summary.steps.some((step) => step.groups.length > 1) && t("together"),
    ];
    setText(remark, remarks.filter(Boolean).join(" "));
    remark.hidden = !remark.textContent;
  });

  const deal = () => session.redraft((draft) => draft.deal(Math.random() * 2 ** 32));
  const goOn = button(t("continueHere"), () => session.edit(() => editor.continueFromHere()));
  session.watch("time", host.signal, () => setAvailable(goOn, session.progress.time > 0));
  return h(
    "section",
    { class: "card stack result", "aria-label": t("result") },
    h("div", { class: "result-top" }, outcome(session), tray),
    remark,
    stepTable(session),
    h("div", { class: "row" }, button(t("random"), deal), goOn),
  );
}
