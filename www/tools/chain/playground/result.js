// The cards with the answer: headline, nuisance tray and steps.

import { button } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { outcome } from "../outcome.js";
import { randomSeed } from "../seeds.js";
import { describeReach, followReach } from "./reach.js";
import { stepTable } from "./steps.js";
import { trayIcon } from "./tray.js";

/** @import { Session, Stage } from "../types.js" */

/**
 * For the painted board.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function resultCard(stage, signal) {
  const { session, clock } = stage;
  const { t } = session;
  const remark = h("p", { class: "quiet" });
  session.watch(() => {
    const { isFloating, steps, rules } = session.view;
    // These are where a reader's own count most often differs from ours.
    const remarks = [
      isFloating && t("floating"),
      steps.length === 0 && t("nothingPops", { pop: rules.pop }),
      steps.some((step) => step.groups.length > 1) && t("together"),
    ];
    setText(remark, remarks.filter(Boolean).join(" "));
    remark.hidden = !remark.textContent;
  }, signal);

  const deal = () => session.run({ edit: { random: randomSeed() } });
  const goOn = button(t("continueHere"), () => session.run({ edit: "continueHere" }));
  session.watchGlance(() => (goOn.hidden = clock.time === 0), signal);
  return h(
    "section",
    { class: "card stack result", "aria-label": t("result") },
    answer(session, signal),
    remark,
    stepTable(stage, signal),
    h("div", { class: "row" }, button(t("random"), deal), goOn),
  );
}

/**
 * For the move in view. It keeps its height, so that the move list below it stays put.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function moveCard(session, signal) {
  followReach(session, signal);
  const properties = { class: "card result of-move", "aria-label": session.t("result") };
  return h("section", properties, answer(session, signal));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function answer(session, signal) {
  // The figures beside it say the same in words.
  const tray = h("div", { class: "tray", "aria-hidden": true });
  session.watchValue(
    () => session.view.tray,
    (icons) => fill(tray, ...icons.map(trayIcon)),
    signal,
  );
  return h(
    "div",
    { class: "result-top" },
    outcome(session, signal, () => describeReach(session)),
    tray,
  );
}
