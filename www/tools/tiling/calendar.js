// A calendar's months in the reader's language, and the choice of its date.

import { languageTag } from "../../runtime/i18n.js";
import { h } from "../../ui/dom.js";
import { select } from "../../ui/forms.js";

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

/** @param {Session} session */
export function datePicker(session) {
  const { t } = session;
  const choose = () => {
    const month = months.selectedIndex + 1;
    const day = Math.min(days.selectedIndex + 1, daysIn(month));
    session.run({ edit: { date: [month, day] } });
  };
  /** @type {(label: string, names: string[]) => HTMLSelectElement} */
  const choice = (label, names) => {
    const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
    return Object.assign(select(options, choose), { ariaLabel: label });
  };
  const dayNames = Array.from({ length: daysIn(1) }, (_, index) => String(index + 1));
  const months = choice(t("month"), monthNames(session));
  const days = choice(t("day"), dayNames);
  const properties = { class: "date", role: "group", "aria-label": t("date") };
  const element = h("div", properties, h("span", { class: "quiet" }, t("date")), months, days);
  session.watch(() => {
    const { isCalendar, date } = session.view;
    element.hidden = !isCalendar;
    const [month, day] = date ?? [1, 1];
    months.selectedIndex = month - 1;
    days.selectedIndex = day - 1;
    for (const option of days.options) option.disabled = option.index >= daysIn(month);
  });
  return element;
}
