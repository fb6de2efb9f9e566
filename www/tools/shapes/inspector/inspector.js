// The card that says all there is to say of one drawing.

import { button, iconButton } from "../../../ui/controls.js";
import { fill, h, prefersReducedMotion, setText } from "../../../ui/dom.js";
import { TRASH } from "../../../ui/icons.js";
import { undoButtons } from "../../../ui/editing.js";
import { Notice } from "../../../ui/notice.js";
import { editAsText, paste } from "./drawing-text.js";
import { factsOf } from "./facts.js";
import { blankKeepingFocus, hideKeepingFocus } from "../focus.js";
import { filtersInUse } from "../listing.js";
import { facetsInUse } from "../indexing.js";
import { pad } from "./pad.js";
import { planePanel } from "./plane/panel.js";
import { capitalNoun, countSoFar } from "../words.js";

/** @import { Session } from "../types.js" */

const TEXT_ICON = "M5 7V5h14v2M12 5v14M9 19h6";
/** With fewer pixels of it on screen than this, the inspector counts as out of sight. */
const LEAST_IN_VIEW = 200;

/** @param {Session} session */
export function inspector(session) {
  const { host, t } = session;
  const notice = new Notice(host);
  const title = h("strong", { "aria-live": "polite" });
  const remark = h("p", { class: "quiet remark" });
  const facts = h("dl", { class: "facts" });
  const folding = h("p", { class: "quiet remark" });
  const find = button(t("findInList"), () => session.run({ edit: { draw: session.view.text } }));
  const grid = pad(session);
  const drawing = h(
    "div",
    { class: "stack" },
    grid,
    host.editable && padTools(session, notice, grid),
  );
  const findings = h(
    "div",
    { class: "stack findings" },
    notice.element,
    folding,
    remark,
    find,
    facts,
  );
  const properties = { class: "card inspector", "aria-label": t("inspector") };
  const element = h("section", properties, title, drawing, findings, planePanel(session));
  if (host.editable) element.addEventListener("paste", (event) => paste(session, notice, event));

  session.watchValue(
    () => session.view.inspection,
    ({ shape }) => {
      notice.clear();
      fill(facts, ...(shape ? factsOf(session, shape) : []));
      const net = shape?.facets.find(({ facet }) => facet === "cube-net");
      folding.textContent = t(net?.answer ? "cubeNumbers" : "cubeOverlaps");
      folding.hidden = !net;
    },
  );
  session.watch(() => {
    const { view } = session;
    const { cells, shape } = view.inspection;
    const [titleText, remarkText] = standing(session);
    setText(title, titleText);
    remark.textContent = remarkText;
    remark.hidden = !remarkText;
    element.hidden = cells === 0 && !host.editable;
    hideKeepingFocus(find, !host.editable || !shape?.listable || cells === view.n, grid);
    facts.hidden = !shape;
    const isAboutPlane = facetsInUse(view).some((facet) => facet.startsWith("tiles-"));
    element.classList.toggle("plane-first", isAboutPlane);
  });
  return element;
}

/**
 * On a phone or in a post the inspector is below the gallery, where a press on a shape would seem to
 * have done nothing.
 * @param {HTMLElement} element
 */
export function bringIntoView(element) {
  if (element.getBoundingClientRect().top < innerHeight - LEAST_IN_VIEW) return;
  element.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

/**
 * The drawing's title, and any remark on its place in the list.
 * @param {Session} session
 * @returns {[string, string]}
 */
function standing(session) {
  const { t, view } = session;
  const { selected, count } = session.work.listing;
  const { cells, parts, shape } = view.inspection;
  if (cells === 0) return [t("inspector"), t("inspectorHint")];
  if (!shape) return [t("notConnected"), t("parts", { cells, parts })];
  const called = capitalNoun(session, cells);
  if (selected !== undefined) {
    const total = countSoFar(session, count);
    const [listed] = session.work.listing.cards(selected, selected + 1);
    const mirrored = listed.name === shape.card.name ? "" : t("listedAs", { name: listed.name });
    const remark = `${renumbering(session)} ${mirrored}`.trim();
    return [t("place", { noun: called, number: selected + 1, total }), remark];
  }
  if (!shape.listable) return [called, t("tooLargeToList", { limit: view.largestN })];
  if (cells !== view.n) return [called, ""];
  return [called, t(session.work.listing.isComplete ? "filteredOut" : "notIndexedYet")];
}

/**
 * A filter numbers its shapes afresh, so this gives the drawing's number without it too.
 * @param {Session} session
 */
function renumbering(session) {
  const { index, choices, isComplete } = session.work.listing;
  if (filtersInUse(session) === 0 || !isComplete) return "";
  const number = index.numberOfDrawing(session.editor, false) ?? 0;
  return session.t("renumbered", { number: number + 1, total: choices.unfiltered });
}

/**
 * @param {Session} session
 * @param {Notice} notice
 * @param {HTMLElement} grid
 */
function padTools(session, notice, grid) {
  const { t } = session;
  const clear = iconButton(TRASH, t("clearDrawing"), () => session.run({ edit: "clearDrawing" }));
  const text = iconButton(TEXT_ICON, t("asText"), () => editAsText(session, notice));
  const hint = h("span", { class: "quiet" }, t("paintHere"));
  const grow = button(t("moreRoom"), () => session.run({ look: "growPad" }));
  session.watch(() => {
    blankKeepingFocus(clear, session.view.inspection.cells === 0, grid);
    hint.hidden = session.glance.isCramped;
    hideKeepingFocus(grow, !session.glance.isCramped, grid);
  });
  const start = h("div", { class: "spring" }, hint, grow);
  return h("div", { class: "pad-tools" }, start, ...undoButtons(session), text, clear);
}
