// The choice of a calendar's date.

import { LEAP_YEAR, monthNames } from "../../runtime/months.js";
import { Button } from "../../ui/controls.js";
import { Select } from "../../ui/forms.js";
import { useLifetime } from "../../ui/hooks.js";
import { h, useMemo } from "../../ui/preact.js";
import { DialogButton } from "./dialogs/button.js";

/** @import { Session } from "./types.js" */

/** What Date shows while the board leaves no one date open. */
const NO_DATE = /** @type {const} */ (["", "–"]);

/** @param {number} month From 1. */
function daysIn(month) {
  return new Date(LEAP_YEAR, month, 0).getDate();
}

/** @param {{ session: Session }} props */
export function DatePicker({ session }) {
  const { t, view } = session;
  // A tab that is come back to may have been left yesterday.
  useLifetime((signal) => {
    document.addEventListener("visibilitychange", () => session.refresh(), { signal });
  });
  const [month, day] = view.date ?? [1, 1];
  const months = useMemo(() => monthNames(session.host.language), []);
  const days = Array.from({ length: daysIn(month) }, (_, index) => String(index + 1));
  /** @type {(month: number, day: number) => unknown} */
  const goTo = (month, day) =>
    session.run({ edit: { date: [month, Math.min(day, daysIn(month))] } });
  /** @type {(label: string, names: string[], chosen: number, choose: (number: number) => unknown) => import("../../ui/preact.js").VNode} */
  const choice = (label, names, chosen, choose) =>
    h(Select, {
      "aria-label": label,
      options: [
        ...(view.date ? [] : [NO_DATE]),
        ...names.map((name, index) => /** @type {const} */ ([String(index + 1), name])),
      ],
      value: view.date ? String(chosen) : "",
      onChoose: (value) => choose(Number(value)),
    });
  const today = { "aria-pressed": view.followsToday, title: t("todayHelp") };
  return h(
    "div",
    { class: "row date", role: "group", "aria-label": t("date") },
    h("span", { class: "quiet" }, t("date")),
    choice(t("month"), months, month, (other) => goTo(other, day)),
    choice(t("day"), days, day, (other) => goTo(month, other)),
    h(Button, { ...today, onClick: () => session.run({ edit: "today" }) }, t("today")),
    view.hasDoubtfulDates &&
      session.status.settings.isAuthor &&
      h(DialogButton, { session, dialog: "checkDates" }),
  );
}
