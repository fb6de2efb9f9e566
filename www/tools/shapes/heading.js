// What stands above the gallery: the count, the legend, and how far the index has got.

import { button } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { mark } from "./figure.js";
import { headline, title } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function heading(session) {
  const { host, t } = session;
  const count = h(host.playground ? "h2" : "strong", { class: "headline" });
  const sentence = h("p", { class: "quiet" });
  const announcement = h("p", { class: "for-screen-readers", role: "status" });
  session.watch(() => {
    count.textContent = host.editable ? headline(session) : title(session);
    sentence.textContent = t(`about-${session.state.kind}`);
    const said = session.isComplete && host.editable ? title(session) : "";
    setText(announcement, said);
  });
  return h("div", { class: "heading" }, count, sentence, announcement);
}

/** @param {Session} session */
export function legend(session) {
  const element = h("ul", { class: "legend", "aria-label": session.t("symmetry") });
  session.watch(() => {
    const { facets, state, t } = session;
    const isListed = (/** @type {import("./types.js").Choice} */ { count, chosen }) =>
      count > 0 && (chosen || state.symmetries.length === 0);
    const classes = facets.symmetries.filter(({ choice }) => isListed(choice));
    const items = classes.map(({ choice: { word }, color }) =>
      h("li", {}, mark(word, color), t(word)),
    );
    fill(element, ...items);
    element.hidden = state.plain || items.length === 0;
  });
  return element;
}

/** @param {Session} session */
export function indexProgress(session) {
  const { indexer, t } = session;
  const label = h("span", { class: "quiet" });
  const bar = h("progress", { max: 1, "aria-label": t("indexing") });
  const toggle = button("", () =>
    indexer.status === "running" ? indexer.stop() : indexer.resume(),
  );
  const element = h("div", { class: "row indexing" }, label, bar, toggle);
  session.watch(() => {
    const isRunning = indexer.status === "running";
    element.hidden = session.isComplete;
    label.textContent = t(isRunning ? "indexing" : "indexStopped");
    toggle.textContent = t(isRunning ? "cancel" : "resume");
    bar.value = indexer.progress;
  });
  return element;
}

/** @param {Session} session */
export function emptyList(session) {
  const element = h("p", { class: "card quiet" }, session.t("noneMatch"));
  session.watch(() => (element.hidden = session.count > 0 || !session.isComplete));
  return element;
}
