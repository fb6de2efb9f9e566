// What stands around the gallery: the count, the legend, and how far the index has got.

import { Button, classes } from "../../../ui/controls.js";
import { useFollow } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h } from "../../../ui/preact.js";
import { Mark } from "../figure.js";
import { focusToGallery } from "../focus.js";
import { WalkthroughButton } from "../walkthrough/button.js";
import { filterWords, headline, title } from "../words.js";

/** @import { Props } from "../types.js" */

/** @param {Props & { children?: import("../../../ui/preact.js").Children }} props The child is the gallery. */
export function Headed({ session, children }) {
  const { host, t, view } = session;
  const { count, isComplete, isWhole } = session.work.listing;
  const walkthrough = host.editable && view.hasWalkthrough && h(WalkthroughButton, { session });
  return h(
    Fragment,
    {},
    h(Heading, { session }),
    h("div", { class: "key" }, h(Legend, { session }), walkthrough),
    isWhole && count === 0 && h("p", { class: "card quiet" }, t("noneMatch")),
    children,
    !isComplete && h(IndexProgress, { session }),
  );
}

/** @param {Props} props */
function Heading({ session }) {
  const { host, t, view, work } = session;
  const count = host.editable ? headline(session) : title(session);
  const filter = filterWords(session);
  // On screen the filter takes the sentence's line, so the gallery stays put as one is chosen.
  const sentence = classes("quiet", host.editable && filter && "on-paper");
  const announcement = host.editable && work.listing.isComplete && title(session);
  return h(
    "div",
    { class: "heading" },
    h(host.playground ? "h2" : "strong", { class: "headline" }, count),
    h("p", { class: sentence }, t(`about-${view.kind}`)),
    filter && h("p", { class: "filter-words" }, filter),
    h("p", { class: "for-screen-readers", role: "status" }, announcement),
  );
}

/** @param {Props} props */
function Legend({ session: { t, view, work } }) {
  const listed = work.listing.choices.symmetries.filter(
    ({ choice }) => choice.count > 0 && (choice.chosen || view.symmetries.length === 0),
  );
  if (view.plain || listed.length === 0) return null;
  const items = listed.map(({ symmetry, color }) =>
    h("li", { key: symmetry }, h(Mark, { symmetry, color }), t(symmetry)),
  );
  return h("ul", { class: "legend", "aria-label": t("symmetry") }, items);
}

/** @param {Props} props */
function IndexProgress({ session: { host, t, work } }) {
  const { listing } = work;
  const { indexing } = listing;
  useFollow(indexing);
  const isRunning = indexing.state === "running";
  const resume = () => listing.resume();
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "row indexing", ref: focusToGallery },
      h("span", { class: "quiet" }, t(isRunning ? "indexing" : "indexStopped")),
      h("progress", { max: 1, value: listing.progress, "aria-label": t("indexing") }),
      h(
        Button,
        { onClick: isRunning ? () => indexing.stop() : resume },
        t(isRunning ? "cancel" : "resume"),
      ),
    ),
    h(Alert, { language: host.language, error: indexing.error, retry: resume }),
  );
}
