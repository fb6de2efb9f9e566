// The filter's rows for the facets, each with what "only" and "not" would leave.

import { Work } from "../../../runtime/work.js";
import { h, setIfDifferent, setText, watchInView } from "../../../ui/dom.js";
import { Notice } from "../../../ui/notice.js";
import { countSoFar } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { FacetChoice } from "../../../wasm/types.js" */

/** A longer list is sorted by a costly facet only once that facet is chosen. */
const LARGEST_SEARCHED_UNASKED = 8;

/** @param {Session} session */
export function facetChoices(session) {
  const rows = session.work.listing.choices.facets.map((_, index) => facetRow(session, index));
  const element = h("fieldset", {}, h("legend", {}, session.t("facets")), ...rows);
  element.append(countWhileInView(session, element));
  return element;
}

/**
 * @param {Session} session
 * @param {number} index
 */
function facetRow(session, index) {
  const { t } = session;
  const current = () => session.work.listing.choices.facets[index];
  const { facet, limit, onlySize } = current();
  /** @param {boolean} answer True for "Only", and false for "Not". */
  const toggle = (answer) => {
    const count = h("small");
    const onclick = () => {
      session.run({ edit: { facet: [facet, current().wanted === answer ? null : answer] } });
    };
    const element = h(
      "button",
      { type: "button", onclick },
      t(answer ? "only" : "not"),
      " ",
      count,
    );
    session.watch(() => {
      const { wanted, counts, applies } = current();
      // A count that is not known is either on its way, or waits for the facet to be chosen.
      const isAwaited = typeof wanted === "boolean" || isCountedUnasked(session, current());
      const unknown = isAwaited ? "…" : "?";
      setText(count, counts ? countSoFar(session, counts[answer ? 0 : 1]) : unknown);
      setIfDifferent(element, "aria-pressed", wanted === answer);
      element.hidden = !applies;
    });
    return element;
  };
  const sizes = onlySize ? t("facetSize", { n: onlySize }) : t("facetLimit", { limit });
  const inapplicable = h("small", { class: "quiet inapplicable" }, sizes);
  session.watch(() => (inapplicable.hidden = current().applies));
  const name = t(`facet-${facet}`);
  const label = h("span", {}, name, h("small", { class: "quiet" }, t(`about-${facet}`)));
  const properties = { class: "facet", role: "group", "aria-label": name };
  return h("div", properties, label, toggle(true), toggle(false), inapplicable);
}

/**
 * @param {Session} session
 * @param {FacetChoice} choice
 */
function isCountedUnasked({ view }, { applies, isCostly }) {
  return applies && (!isCostly || view.n <= LARGEST_SEARCHED_UNASKED);
}

/**
 * Works out the missing counts while `element` can be seen, once the list itself is whole.
 * @param {Session} session
 * @param {HTMLElement} element
 * @returns {HTMLElement} Where a failure is told.
 */
function countWhileInView(session, element) {
  const { host } = session;
  const { listing } = session.work;
  const counting = new Work(host.signal);
  const notice = new Notice(host);
  let isInView = false;
  /** The size that is being counted, or 0. */
  let counted = 0;
  const update = () => {
    const n = isInView && listing.isComplete ? session.view.n : 0;
    if (n === counted) return;
    counted = n;
    if (n === 0) return counting.reset();
    const choices = listing.choices.facets.filter((choice) => isCountedUnasked(session, choice));
    const facets = choices.map(({ facet }) => facet);
    counting.run(({ signal }) => listing.fill(facets, signal));
  };
  session.watch(update);
  watchInView(element, host.signal, (isSeen) => {
    isInView = isSeen;
    update();
  });
  counting.watch(() => {
    if (counting.error) notice.showError(counting.error, counting.retry);
    else notice.clear();
  }, host.signal);
  return notice.element;
}
