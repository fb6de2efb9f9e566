// A calendar's months in the reader's language, and the choice of its date.

import { languageTag } from "../../runtime/i18n.js";
import { Select } from "../../ui/forms.js";
import { h, useMemo } from "../../ui/preact.js";

/** @import { Session } from "./types.js" */

const LEAP_YEAR = 2028;

/** @param {Session} session */
function monthNames({ host }) {
  const format = new Intl.DateTimeFormat(languageTag(host.language), { month: "short" });
  return Array.from({ length: 12 }, (_, month) => format.format(new Date(LEAP_YEAR, month)));
}

/** @param {Session} session */
export function nameMonths(session) {
  session.run({ look: { months: monthNames(session) } });
}

/** @param {number} month From 1. */
function daysIn(month) {
  return new Date(LEAP_YEAR, month, 0).getDate();
}

/** @param {{ session: Session }} props */
export function DatePicker({ session }) {
  const { t, view } = session;
  const [month, day] = view.date ?? [1, 1];
  const months = useMemo(() => monthNames(session), []);
  const days = Array.from({ length: daysIn(month) }, (_, index) => String(index + 1));
  /** @type {(month: number, day: number) => unknown} */
  const goTo = (month, day) =>
    session.run({ edit: { date: [month, Math.min(day, daysIn(month))] } });
  /** @type {(label: string, names: string[], chosen: number, choose: (number: number) => unknown) => import("../../ui/preact.js").VNode} */
  const choice = (label, names, chosen, choose) =>
    h(Select, {
      "aria-label": label,
      options: names.map((name, index) => /** @type {const} */ ([String(index + 1), name])),
      value: String(chosen),
      onChoose: (value) => choose(Number(value)),
    });
  return h(
    "div",
    { class: "date", role: "group", "aria-label": t("date") },
    h("span", { class: "quiet" }, t("date")),
    choice(t("month"), months, month, (other) => goTo(other, day)),
    choice(t("day"), days, day, (other) => goTo(month, other)),
  );
}
