// The fields of the worksheet dialog.

import { h } from "../../../ui/dom.js";
import { checkbox, field, select } from "../../../ui/forms.js";
import { filtersInUse } from "../listing.js";
import { facetWords } from "../words.js";

/** @import { Notice } from "../../../ui/notice.js" */
/** @import { Facet } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */

/** @typedef {"list" | "whole" | "picked"} Scope The list as filtered, the same without its filter, or the picks. */
/**
 * @typedef {object} Choices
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
 * @param {Notice} notice Hears of a question that is refused.
 * @param {() => void} onChange
 */
export function worksheetForm(session, firstScope, notice, onChange) {
  const { t, work } = session;
  /** @type {Choices} */
  const choices = (work.worksheet.choices ??= { ...FIRST_CHOICES });
  /** @param {Partial<Choices>} change */
  const choose = (change) => {
    Object.assign(choices, change);
    onChange();
  };

  // The question is the link's caption, and all of its typing is one step of undo.
  const question = h("input", { value: session.status.caption, maxlength: 500 });
  question.placeholder = t("questionExample");
  let isTyped = false;
  question.addEventListener("input", () => {
    isTyped = true;
    onChange();
  });
  const keepQuestion = () => {
    if (isTyped) session.run({ caption: question.value }, notice);
    isTyped = false;
  };
  question.addEventListener("change", keepQuestion);

  const scopes = scopeOptions(session);
  const scope = select(scopes, onChange);
  scope.value = firstScope;
  // In a list that is filtered by the key's facet, every answer is the same.
  const widenForKey = () => {
    const { only, not } = session.view;
    const isGivenAway = [...only, ...not].some((facet) => facet === choices.key);
    if (isGivenAway && scope.value === "list") scope.value = "whole";
  };
  widenForKey();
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
    question: isTyped ? question.value : session.status.caption,
    scope: /** @type {Scope} */ (scope.value),
  });
  return { element, read, keepQuestion, question };
}

/**
 * Offers each facet, and then the lack of each.
 * @param {Session} session
 * @param {Choices} choices Gets what is chosen.
 * @param {() => void} onChange
 */
function keySelect(session, choices, onChange) {
  const { facets } = session.work.listing.choices;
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
  element.selectedIndex = keys.findIndex(
    ({ key, ticksNo }) => key === choices.key && ticksNo === choices.ticksNo,
  );
  return element;
}

/**
 * @param {Session} session
 * @param {Scope} scope
 */
export function countOf({ view, work: { listing } }, scope) {
  return { list: listing.count, whole: listing.choices.unfiltered, picked: view.picked.length }[
    scope
  ];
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
