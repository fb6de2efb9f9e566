// Check: whether the pieces that the player has laid can still be completed.

import { Work } from "../../runtime/work.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { workBar } from "../../ui/work-bar.js";
import { canComplete } from "./jobs.js";

const TICK = "M5 12.5l4.5 4.5L19 7.5";

/** @param {import("./types.js").Session} session */
export function checkControls(session) {
  const { t, host } = session;
  const check = new Work(host.signal);
  const verdict = h("p", { class: "verdict", role: "status" });
  const ask = () => {
    const { position } = session.view;
    fill(verdict);
    check.run(
      (job) => canComplete(position, job),
      (isPossible) => {
        verdict.dataset.kind = isPossible ? "good" : "bad";
        verdict.textContent = t(isPossible ? "completable" : "stuck");
        verdict.scrollIntoView({ block: "nearest" });
      },
    );
  };
  const naming = { class: "last", "aria-label": t("check") };
  const trigger = h(
    "button",
    { type: "button", onclick: ask, ...naming },
    icon(TICK),
    h("span", {}, t("check")),
  );
  session.watch(() => {
    const { hints, complete, goal } = session.view;
    // A packing need not be completed.
    trigger.hidden = !hints || complete || goal === "fit";
  });
  session.watchValue(
    () => session.view.position,
    () => {
      check.reset();
      fill(verdict);
    },
  );
  check.watch(() => {
    if (check.state !== "stopped") return;
    verdict.dataset.kind = "";
    verdict.textContent = t("checkStopped");
  }, host.signal);
  return {
    button: trigger,
    element: h("div", { class: "checking" }, workBar(host, check, t("checking")), verdict),
  };
}
