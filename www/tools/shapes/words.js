// What a list and its shapes are called.

import { formatNumber } from "../../runtime/i18n.js";
import { filtersInUse } from "./filters.js";

/** @import { Session } from "./types.js" */

/** Shapes of up to this many cells have a word of their own. */
const LARGEST_NAMED = 12;

/**
 * The word for `count` shapes of `n` cells, such as "pentominoes".
 * @param {Session} session
 * @param {number} n
 * @param {number} count
 */
function noun({ t }, n, count) {
  const key = /** @type {import("./types.js").Key} */ (n <= LARGEST_NAMED ? `noun${n}` : "nounN");
  return t(key, { n: String(n), count });
}

/**
 * Such as "Pentomino".
 * @param {Session} session
 * @param {number} n
 */
export function capitalNoun(session, n) {
  const word = noun(session, n, 1);
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * A count, with a plus while the index may add to it.
 * @param {Session} session
 * @param {number} count
 */
export function countSoFar({ work }, count) {
  return formatNumber(count) + (work.listing.isComplete ? "" : "+");
}

/**
 * The length of the list, with a plus while more of it may be found.
 * @param {Session} session
 */
export function lengthSoFar(session) {
  const { count, isWhole } = session.work.listing;
  return isWhole ? formatNumber(count) : countSoFar(session, count);
}

/**
 * Such as "60 hexominoes", "6 of 60 hexominoes" or "1,200+ shapes of 16 cells".
 * @param {Session} session
 */
export function headline(session) {
  const { t, view } = session;
  const { count, choices, isComplete, isWhole } = session.work.listing;
  if (!isComplete) {
    const plural = isWhole ? count : 2;
    return t("headline", { number: lengthSoFar(session), noun: noun(session, view.n, plural) });
  }
  const total = choices.unfiltered;
  const facts = { number: count, total, noun: noun(session, view.n, total) };
  return t(filtersInUse(session) > 0 ? "headlineFiltered" : "headline", facts);
}

/**
 * @param {Session} session
 * @param {string} words
 */
function withKind({ t, view }, words) {
  return t("title", { headline: words, kind: t(view.kind).toLowerCase() });
}

/**
 * The headline with the kind, for where the switch between kinds is not in view.
 * @param {Session} session
 */
export function title(session) {
  return withKind(session, headline(session));
}

/**
 * The title of the list without its filter.
 * @param {Session} session
 */
export function wholeTitle(session) {
  const { t, view } = session;
  const number = session.work.listing.choices.unfiltered;
  return withKind(session, t("headline", { number, noun: noun(session, view.n, number) }));
}

/**
 * Such as "Mirror / Half turn · Holes: Some · Box: 4 × 3", or nothing if no filter is in use.
 * @param {Session} session
 */
export function filterWords(session) {
  const { t, view } = session;
  /** @type {(name: "holes" | "box", value: string) => string} */
  const condition = (name, value) => t("condition", { name: t(name), value });
  const conditions = [
    view.symmetries.map((symmetry) => t(symmetry)).join(" / "),
    view.holes && condition("holes", view.holes === "some" ? t("someHoles") : view.holes),
    view.bounds && condition("box", boxLabel(view.bounds)),
    ...view.only.map((facet) => facetWords(session, facet, true)),
    ...view.not.map((facet) => facetWords(session, facet, false)),
  ];
  return conditions.filter(Boolean).join(" · ");
}

/**
 * @param {Session} session
 * @param {import("../../wasm/types.js").Facet} facet
 * @param {boolean} wanted
 */
export function facetWords({ t }, facet, wanted) {
  const name = t(`facet-${facet}`);
  return wanted ? name : t("condition", { name, value: t("no") });
}

/** @param {string} bounds Such as "4x3". */
export function boxLabel(bounds) {
  return bounds.replace("x", " × ");
}

/**
 * The title, with any filter on a second line.
 * @param {Session} session
 */
export function sheetTitle(session) {
  return `${title(session)}\n${filterWords(session)}`;
}

/**
 * What a picture of the link shows: the drawing, or else the list.
 * @param {Session} session
 */
export function subject(session) {
  const { cells, shape, pictured } = session.view.inspection;
  if (!pictured) return lastingTitle(session);
  if (!shape) return session.t("notConnected");
  const called = capitalNoun(session, cells);
  return shape.card.familiar ? `${called} ${shape.card.name}` : called;
}

/**
 * The title and any filter. A picture or a snippet lasts, so it gets no count that is still growing.
 * @param {Session} session
 */
function lastingTitle(session) {
  const uncounted = withKind(session, noun(session, session.view.n, 2));
  const list = session.work.listing.isComplete ? title(session) : uncounted;
  return [list, filterWords(session)].filter(Boolean).join(" · ");
}

/**
 * What a screen reader says of a shape.
 * @param {Session} session
 * @param {import("../../wasm/types.js").Card} card
 */
export function spoken({ t }, { familiar, name, rows, width, height, symmetry, holes }) {
  const identity = familiar ? name : rows.replaceAll("_", " ");
  const facts = [identity, `${width} × ${height}`, t(symmetry)];
  if (holes > 0) facts.push(t("holeCount", { count: holes }));
  return facts.join(", ");
}
