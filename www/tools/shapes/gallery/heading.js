// What stands around the gallery: the count, the legend, and how far the index has got.

import { button } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { mark } from "../figure.js";
import { hideKeepingFocus } from "../focus.js";
import { walkthroughButton } from "../walkthrough/button.js";
import { filterWords, headline, title } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { Gallery } from "./gallery.js" */

/**
 * The gallery's element, among those that go with it.
 * @param {Session} session
 * @param {Gallery} gallery
 */
export function withHeading(session, gallery) {
  const walkthrough = session.host.editable && walkthroughButton(session);
  const key = h("div", { class: "key" }, legend(session), walkthrough);
  const progress = indexProgress(session, gallery);
  return [heading(session), key, emptyList(session), gallery.element, progress];
}

/** @param {Session} session */
function heading(session) {
  const { host, t } = session;
  const count = h(host.playground ? "h2" : "strong", { class: "headline" });
  const sentence = h("p", { class: "quiet" });
  const filter = h("p", { class: "filter-words" });
  const announcement = h("p", { class: "for-screen-readers", role: "status" });
  session.watch(() => {
    count.textContent = host.editable ? headline(session) : title(session);
    sentence.textContent = t(`about-${session.view.kind}`);
    filter.textContent = filterWords(session);
    filter.hidden = !filter.textContent;
    // On screen the filter takes the sentence's line, so the gallery stays put as one is chosen.
    sentence.classList.toggle("on-paper", host.editable && !filter.hidden);
    const said = session.work.listing.isComplete && host.editable ? title(session) : "";
    setText(announcement, said);
  });
  return h("div", { class: "heading" }, count, sentence, filter, announcement);
}

/** @param {Session} session */
function legend(session) {
  const element = h("ul", { class: "legend", "aria-label": session.t("symmetry") });
  session.watch(() => {
    const { view, t } = session;
    const { choices } = session.work.listing;
    const isListed = (/** @type {import("../../../wasm/types.js").Choice} */ { count, chosen }) =>
      count > 0 && (chosen || view.symmetries.length === 0);
    const classes = choices.symmetries.filter(({ choice }) => isListed(choice));
    const items = classes.map(({ symmetry, color }) =>
      h("li", {}, mark(symmetry, color), t(symmetry)),
    );
    fill(element, ...items);
    element.hidden = view.plain || items.length === 0;
  });
  return element;
}

/**
 * @param {Session} session
 * @param {Gallery} gallery
 */
function indexProgress(session, gallery) {
  const { t, host } = session;
  const { listing } = session.work;
  const { indexing } = listing;
  const label = h("span", { class: "quiet" });
  const bar = h("progress", { max: 1, "aria-label": t("indexing") });
  const toggle = button("", () =>
    indexing.state === "running" ? indexing.stop() : listing.resume(),
  );
  const element = h("div", { class: "row indexing" }, label, bar, toggle);
  const show = () => {
    const isRunning = indexing.state === "running";
    hideKeepingFocus(element, listing.isComplete, gallery.window);
    label.textContent = t(isRunning ? "indexing" : "indexStopped");
    toggle.textContent = t(isRunning ? "cancel" : "resume");
    bar.value = listing.progress;
  };
  session.watch(show);
  indexing.watch(show, host.signal);
  return element;
}

/** @param {Session} session */
function emptyList(session) {
  const element = h("p", { class: "card quiet" }, session.t("noneMatch"));
  const { listing } = session.work;
  session.watch(() => (element.hidden = listing.count > 0 || !listing.isComplete));
  return element;
}
