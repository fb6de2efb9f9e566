// The fields of the worksheet dialog.

import { h } from "../../../ui/dom.js";
import { checkbox, field, select } from "../../../ui/forms.js";
import { facetsInUse } from "../indexing.js";
import { filtersInUse } from "../listing.js";
import { facetWords } from "../words.js";

/** @import { Facet } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */

/**
 * Which shapes are printed: the list as filtered, the same without its filter, or the picks.
 * @typedef {"list" | "whole" | "picked"} Scope
 */

/**
 * @typedef {object} Choices
 * @property {string} [question] Until one is typed, the link's caption is offered.
 * @property {boolean} hasBoxes
 * @property {string} millimetres As typed. Empty for cells that fit the page.
 * @property {Facet | ""} key
 * @property {boolean} ticksNo Whether the key ticks the shapes that lack its facet.
 */

/** @type {Choices} */
const FIRST_CHOICES = { hasBoxes: true, millimetres: "", key: "", ticksNo: false };

/**
 * @param {Session} session
 * @param {Scope} firstScope
 * @param {() => void} onChange
 */
export function worksheetForm(session, firstScope, onChange) {
  const { t, work } = session;
  /** @type {Choices} */
  const choices = (work.worksheet.choices ??= { ...FIRST_CHOICES });
  /** @param {Partial<Choices>} change */
  const choose = (change) => {
    Object.assign(choices, change);
    onChange();
  };

  const question = h("input", {
    value: choices.question ?? session.status.caption,
    placeholder: t("questionExample"),
    maxlength: 500,
  });
  question.addEventListener("input", () => choose({ question: question.value }));

  const scopes = scopeOptions(session);
  const scope = select(scopes, onChange);
  scope.value = firstScope;
  // In a list that is filtered by the key's facet every answer is the same, so take the whole list.
  const widenForKey = () => {
    const isGivenAway = facetsInUse(session.view).some((facet) => facet === choices.key);
    if (isGivenAway && scope.value === "list") scope.value = "whole";
  };
  const size = h("input", {
    inputmode: "decimal",
    placeholder: t("fitPage"),
    value: choices.millimetres,
  });
  size.addEventListener("input", () => choose({ millimetres: size.value }));
  const key = keySelect(session, choices, () => {
    widenForKey();
    onChange();
  });
  widenForKey();
  const boxes = checkbox(t("tickBoxes"), (hasBoxes) => choose({ hasBoxes }), choices.hasBoxes);

  const element = h(
    "div",
    { class: "stack" },
    field(t("question"), question),
    scopes.length > 1 && field(t("whichShapes"), scope),
    field(t("answerKey"), key),
    h("div", { class: "pair" }, field(t("cellSize"), size), boxes.element),
  );
  const read = () => ({
    ...choices,
    question: question.value,
    scope: /** @type {Scope} */ (scope.value),
  });
  return { element, read, question };
}

/**
 * Offers each facet that applies, and then the lack of each.
 * @param {Session} session
 * @param {Choices} choices Gets what is chosen.
 * @param {() => void} onChange
 */
function keySelect(session, choices, onChange) {
  // The picks may be of any size.
  const hasPicks = session.view.picked.length > 0;
  const facets = session.work.listing.choices.facets.filter(({ applies }) => applies || hasPicks);
  /** @type {Pick<Choices, "key" | "ticksNo">[]} */
  const keys = [false, true].flatMap((ticksNo) =>
    facets.map(({ facet }) => ({ key: facet, ticksNo })),
  );
  keys.unshift({ key: "", ticksNo: false });
  /** @type {[string, string][]} */
  const options = keys.map(({ key, ticksNo }, index) => [
    String(index),
    key ? facetWords(session, key, !ticksNo) : session.t("noKey"),
  ]);
  const element = select(options, (index) => {
    Object.assign(choices, keys[Number(index)]);
    onChange();
  });
  const last = keys.findIndex(
    ({ key, ticksNo }) => key === choices.key && ticksNo === choices.ticksNo,
  );
  element.selectedIndex = Math.max(last, 0);
  Object.assign(choices, keys[element.selectedIndex]);
  return element;
}

/**
 * @param {Session} session
 * @param {Scope} scope
 */
export function countOf({ view, work: { listing } }, scope) {
  if (scope === "picked") return view.picked.length;
  return scope === "whole" ? listing.choices.unfiltered : listing.count;
}

/**
 * @param {Session} session
 * @returns {[Scope, string][]}
 */
function scopeOptions(session) {
  const isFiltered = filtersInUse(session) > 0;
  /** @type {(scope: Scope, label: import("../types.js").Key) => [Scope, string]} */
  const option = (scope, label) => [scope, session.t(label, { count: countOf(session, scope) })];
  const options = [option("list", isFiltered ? "scopeFiltered" : "scopeWhole")];
  if (isFiltered) options.push(option("whole", "scopeWhole"));
  if (session.view.picked.length > 0) options.push(option("picked", "scopePicked"));
  return options;
}
