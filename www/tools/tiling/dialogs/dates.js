// The dates on which a calendar with one's own pieces has no tiling.

import { runJob } from "../../../runtime/jobs.js";
import { monthNames } from "../../../runtime/months.js";
import { openDialog } from "../../../ui/dialog.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h, useState } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { useWork } from "../../../ui/work.js";

/** @import { Session } from "../types.js" */

const DAYS_IN_YEAR = 366;

/** @param {Session} session */
export function checkDates(session) {
  openDialog(session.host, { title: session.t("datesTitle") }, () => h(FailingDates, { session }));
}

/** @param {{ session: Session }} props */
export function FailingDates({ session: { t, host, editor } }) {
  const work = useWork();
  const [failing, setFailing] = useState(/** @type {string[] | undefined} */ (undefined));
  useLifetime(() => {
    const code = editor.code();
    return work.run((job) => runJob("tiler", "CheckDates", code, job), setFailing);
  });
  const waiting = t(work.state === "stopped" ? "datesStopped" : "checkingDates");
  const count = failing?.length ?? 0;
  const verdict = t(count > 0 ? "datesFail" : "datesWork", { count, all: DAYS_IN_YEAR });
  const lines = failing && count < DAYS_IN_YEAR ? byMonth(failing, monthNames(host.language)) : [];
  return h(
    "div",
    { class: "stack" },
    h("p", { role: "status" }, failing ? verdict : waiting),
    h(WorkBar, { host, work, label: t("checkingDates") }),
    lines.length > 0 && h("ul", {}, lines),
  );
}

/**
 * @param {string[]} dates Such as `12-25`.
 * @param {string[]} months
 */
function byMonth(dates, months) {
  const numbers = dates.map((date) => date.split("-").map(Number));
  return months.flatMap((name, index) => {
    const days = numbers.filter(([month]) => month === index + 1).map(([, day]) => day);
    return days.length > 0 ? [h("li", {}, h("strong", {}, name), " ", days.join(", "))] : [];
  });
}
