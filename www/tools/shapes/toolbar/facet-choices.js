// The filter's rows for the facets, each with what "only" and "not" would leave.

import { Button } from "../../../ui/controls.js";
import { Alert } from "../../../ui/notice.js";
import { h } from "../../../ui/preact.js";
import { useQuestion } from "../question.js";
import { countSoFar } from "../words.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { FacetChoice } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */

/** A longer list is sorted by a costly facet only once that facet is chosen. */
const LARGEST_SEARCHED_UNASKED = 8;

/**
 * Works out the missing counts while it is on screen, once the list itself is whole.
 * @param {Props} props
 */
export function FacetChoices({ session }) {
  const { host, t } = session;
  const { listing } = session.work;
  const { choices, isComplete, index } = listing;
  const counted = choices.facets.filter((choice) => isCountedUnasked(session, choice));
  /** @param {Job} job */
  const count = ({ signal }) =>
    listing.fill(
      counted.map(({ facet }) => facet),
      signal,
    );
  const { question } = useQuestion(isComplete ? count : undefined, [isComplete, index]);
  return h(
    "fieldset",
    {},
    h("legend", {}, t("facets")),
    choices.facets.map((choice) => h(FacetRow, { key: choice.facet, session, choice })),
    h(Alert, { language: host.language, error: question.error, retry: question.retry }),
  );
}

/** @param {Props & { choice: FacetChoice }} props */
function FacetRow({ session, choice }) {
  const { t } = session;
  const { facet, limit, onlySize, wanted, counts, applies } = choice;
  // A count that is not known is either on its way, or waits for the facet to be chosen.
  const unknown = typeof wanted === "boolean" || isCountedUnasked(session, choice) ? "…" : "?";
  /** @param {boolean} answer True for "Only", and false for "Not". */
  const toggle = (answer) => {
    const isOn = wanted === answer;
    const onClick = () => session.run({ edit: { facet: [facet, isOn ? null : answer] } });
    const count = h("small", {}, counts ? countSoFar(session, counts[answer ? 0 : 1]) : unknown);
    return h(Button, { "aria-pressed": isOn, onClick }, t(answer ? "only" : "not"), " ", count);
  };
  const name = t(`facet-${facet}`);
  const sizes = onlySize ? t("facetSize", { n: onlySize }) : t("facetLimit", { limit });
  return h(
    "div",
    { class: "facet", role: "group", "aria-label": name },
    h("span", {}, name, h("small", { class: "quiet" }, t(`about-${facet}`))),
    applies ? [toggle(true), toggle(false)] : h("small", { class: "quiet inapplicable" }, sizes),
  );
}

/**
 * @param {Session} session
 * @param {FacetChoice} choice
 */
function isCountedUnasked({ view }, { applies, isCostly }) {
  return applies && (!isCostly || view.n <= LARGEST_SEARCHED_UNASKED);
}
