// A calendar's months in the reader's language, and the choice of its date.

import { languageTag } from "../../runtime/i18n.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";

/** @import { Session } from "./types.js" */

const LEAP_YEAR = 2028;

/** @param {Session} session */
export function nameMonths(session) {
  const format = new Intl.DateTimeFormat(languageTag(session.host.language), { month: "short" });
  const months = Array.from({ length: 12 }, (_, month) =>
    format.format(new Date(LEAP_YEAR, month)),
  );
  session.run({ look: { months } });
}

/** @param {Session} session */
export function datePicker(session) {
  const chosen = () => input.value.split("-").slice(1).map(Number);
  const choose = () => {
    const [month, day] = chosen();
    if (day) session.run({ edit: { date: [month, day] } });
  };
  const show = () => {
    const { date } = session.view;
    if (String(date) !== String(chosen())) input.value = date ? dateValue(...date) : "";
  };
  const input = h("input", { type: "date", required: true, onchange: choose, onblur: show });
  const element = field(session.t("date"), input);
  element.classList.add("date");
  session.watch(() => (element.hidden = !session.view.isCalendar));
  // A date that is half typed is left alone.
  session.watchValue(() => String(session.view.date), show);
  return element;
}

/**
 * The year plays no part, but the field must have one.
 * @param {number} month
 * @param {number} day
 */
function dateValue(month, day) {
  const year = month === 2 && day === 29 ? LEAP_YEAR : new Date().getFullYear();
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}
