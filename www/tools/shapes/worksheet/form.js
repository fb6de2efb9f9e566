// The fields of the worksheet dialog.

import { Checkbox, Field, Select } from "../../../ui/forms.js";
import { LengthInput } from "../../../ui/length.js";
import { h } from "../../../ui/preact.js";
import { facetsInUse, filtersInUse } from "../filters.js";
import { facetWords } from "../words.js";

/** @import { Facet } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */

/**
 * Which shapes are printed: the list as filtered, the same without its filter, or the picks.
 * @typedef {"list" | "whole" | "picked"} Scope
 */

/**
 * @typedef {object} Choices
 * @property {string} [question] Until one is typed, the link's caption is offered.
 * @property {Scope} scope
 * @property {boolean} hasBoxes
 * @property {string} millimetres As typed. Empty for cells that fit the page.
 * @property {Facet | ""} key
 * @property {boolean} ticksNo Whether the key ticks the shapes that lack its facet.
 */

/** @typedef {Pick<Choices, "key" | "ticksNo">} AnswerKey */

/** @type {Omit<Choices, "scope">} */
const FIRST_CHOICES = { hasBoxes: true, millimetres: "", key: "", ticksNo: false };

/**
 * The last worksheet's choices, as far as they apply to this list.
 * @param {Session} session
 * @param {Scope} scope
 * @returns {Choices}
 */
export function firstChoices(session, scope) {
  const last = { ...FIRST_CHOICES, ...session.work.worksheet.choices, scope };
  const keys = keysOffered(session);
  return withKey(session, last, keys.find((key) => isSameKey(key, last)) ?? keys[0]);
}

/** @param {Props & { choices: Choices, onChange: (choices: Choices) => void }} props */
export function WorksheetForm({ session, choices, onChange }) {
  const { t, status } = session;
  /** @param {Partial<Choices>} change */
  const choose = (change) => onChange({ ...choices, ...change });
  const question = h("input", {
    value: choices.question ?? status.caption,
    placeholder: t("questionExample"),
    maxLength: 500,
    autofocus: true,
    onInput: ({ currentTarget }) => choose({ question: currentTarget.value }),
  });
  const scopes = scopeOptions(session);
  const scope = h(Select, {
    options: scopes,
    value: choices.scope,
    onChoose: (scope) => choose({ scope }),
  });
  const keys = keysOffered(session);
  const answerKey = h(Select, {
    options: keys.map(
      ({ key, ticksNo }, index) =>
        /** @type {const} */ ([
          String(index),
          key ? facetWords(session, key, !ticksNo) : t("noKey"),
        ]),
    ),
    value: String(keys.findIndex((key) => isSameKey(key, choices))),
    onChoose: (index) => onChange(withKey(session, choices, keys[Number(index)])),
  });
  const size = h(LengthInput, {
    placeholder: t("fitPage"),
    value: choices.millimetres,
    onType: (millimetres) => choose({ millimetres }),
  });
  const boxes = h(Checkbox, {
    label: t("tickBoxes"),
    checked: choices.hasBoxes,
    onChange: (hasBoxes) => choose({ hasBoxes }),
  });
  return h(
    "div",
    { class: "stack" },
    h(Field, { label: t("question") }, question),
    scopes.length > 1 && h(Field, { label: t("whichShapes") }, scope),
    h(Field, { label: t("answerKey") }, answerKey),
    h("div", { class: "pair" }, h(Field, { label: t("cellSize") }, size), boxes),
  );
}

/**
 * None, each facet that applies, and then the lack of each.
 * @param {Session} session
 * @returns {AnswerKey[]}
 */
function keysOffered({ view, work }) {
  // The picks may be of any size.
  const facets = work.listing.choices.facets.filter(
    ({ applies }) => applies || view.picked.length > 0,
  );
  const keys = [false, true].flatMap((ticksNo) =>
    facets.map(({ facet }) => ({ key: facet, ticksNo })),
  );
  return [{ key: "", ticksNo: false }, ...keys];
}

/** @type {(one: AnswerKey, other: AnswerKey) => boolean} */
const isSameKey = (one, other) => one.key === other.key && one.ticksNo === other.ticksNo;

/**
 * In a list that is filtered by the key's facet every answer is the same, so this takes the whole list.
 * @param {Session} session
 * @param {Choices} choices
 * @param {AnswerKey} answerKey
 * @returns {Choices}
 */
function withKey({ view }, choices, answerKey) {
  const isGivenAway =
    choices.scope === "list" && facetsInUse(view).some((facet) => facet === answerKey.key);
  return { ...choices, ...answerKey, scope: isGivenAway ? "whole" : choices.scope };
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
