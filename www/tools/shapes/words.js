// What a list and its shapes are called.

import { formatNumber } from "../../runtime/i18n.js";
import { strings } from "./strings.js";

/** @import { Session } from "./session.js" */

/**
 * The word for `count` shapes of `n` cells, such as "pentominoes".
 * @param {Session} session
 * @param {number} n
 * @param {number} count
 */
function noun({ t }, n, count) {
  const key = /** @type {keyof typeof strings} */ (`noun${n}`);
  return t(Object.hasOwn(strings, key) ? key : "nounN", { n: String(n), count });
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
export function countSoFar({ isComplete }, count) {
  return formatNumber(count) + (isComplete ? "" : "+");
}

/**
 * Such as "60 hexominoes", "6 of 60 hexominoes" or "1,200+ shapes of 16 cells".
 * @param {Session} session
 */
export function headline(session) {
  const { t, state, count, facets } = session;
  if (!session.isComplete) {
    return t("headline", { number: countSoFar(session, count), noun: noun(session, state.n, 2) });
  }
  const total = facets.unfiltered;
  const facts = { number: count, total, noun: noun(session, state.n, total) };
  return t(session.filters > 0 ? "headlineFiltered" : "headline", facts);
}

/**
 * The headline with the kind, for where the switch between kinds is not in view.
 * @param {Session} session
 */
export function title(session) {
  const { t, state } = session;
  return t("title", { headline: headline(session), kind: t(state.kind).toLowerCase() });
}

/**
 * What a picture of the link shows: the drawing, or else the list.
 * @param {Session} session
 */
export function subject(session) {
  const { cells, shape, pictured } = session.state.inspection;
  if (!pictured) return title(session);
  if (!shape) return session.t("notConnected");
  const called = capitalNoun(session, cells);
  return shape.card.familiar ? `${called} ${shape.card.name}` : called;
}

/**
 * What a screen reader says of a shape.
 * @param {Session} session
 * @param {import("./types.js").Card} card
 */
export function spoken({ t }, { familiar, name, rows, width, height, symmetry, holes }) {
  const identity = familiar ? name : rows.replaceAll("_", " ");
  const facts = [identity, `${width} × ${height}`, t(symmetry)];
  if (holes > 0) facts.push(t("holeCount", { count: holes }));
  return facts.join(", ");
}
