// The fields of the worksheet dialog.

import { h } from "../../../ui/dom.js";
import { checkbox, field, select } from "../../../ui/forms.js";
import { filtersInUse } from "../listing.js";

/** @import { Notice } from "../../../ui/notice.js" */
/** @import { Facet } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */

/** @typedef {"list" | "whole" | "picked"} Scope The list as filtered, the same without its filter, or the picks. */
/**
 * @typedef {object} Choices
 * @property {boolean} hasBoxes
 * @property {string} millimetres As typed. Empty for cells that fit the page.
 * @property {Facet | ""} key
 */

/**
 * @param {Session} session
 * @param {Scope} firstScope
 * @param {Notice} notice Hears of a question that is refused.
 * @param {() => void} onChange
 */
export function worksheetForm(session, firstScope, notice, onChange) {
  const { t, work } = session;
  /** @type {Choices} */
  const choices = (work.worksheet.choices ??= { hasBoxes: true, millimetres: "", key: "" });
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
  const size = h("input", {
    inputmode: "decimal",
    placeholder: t("fitPage"),
    value: choices.millimetres,
  });
  size.addEventListener("input", () => choose({ millimetres: size.value }));
  /** @type {[Facet | "", string][]} */
  const facets = work.listing.choices.facets.map(({ facet }) => [facet, t(`facet-${facet}`)]);
  const key = select([["", t("noKey")], ...facets], (facet) => choose({ key: facet }));
  key.value = choices.key;
  const boxes = checkbox(t("tickBoxes"), (hasBoxes) => choose({ hasBoxes }), choices.hasBoxes);

  const element = h(
    "div",
    { class: "stack" },
    field(t("question"), question),
    scopes.length > 1 && field(t("whichShapes"), scope),
    h("div", { class: "pair" }, field(t("answerKey"), key), field(t("cellSize"), size)),
    boxes.element,
  );
  const read = () => ({
    ...choices,
    question: isTyped ? question.value : session.status.caption,
    scope: /** @type {Scope} */ (scope.value),
  });
  return { element, read, keepQuestion, question };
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
