// The controls above the gallery.

import { button, iconButton, setAvailable } from "../../../ui/controls.js";
import { h, setText } from "../../../ui/dom.js";
import { segmented, select } from "../../../ui/forms.js";
import { MINUS, PLUS } from "../../../ui/icons.js";
import { menu } from "../../../ui/menu.js";
import { Notice } from "../../../ui/notice.js";
import { filterMenu } from "./filter.js";
import { blankKeepingFocus } from "../focus.js";
import { filtersInUse } from "../listing.js";

/** @import { Gallery } from "../gallery/gallery.js" */
/** @import { Session } from "../types.js" */

/** @type {import("../../../wasm/types.js").Kind[]} */
const KINDS = ["one-sided", "free", "fixed"];
/** So many shapes are seen at a glance, and need no way to jump among them. */
const SHORT_LIST = 20;

/**
 * @param {Session} session
 * @param {Gallery} gallery
 * @param {...HTMLElement} extras Further controls, for its far end.
 */
export function toolbar(session, gallery, ...extras) {
  const uses = h("div", { class: "row uses" }, goToMenu(session, gallery), ...extras);
  const choices = [sizeStepper(session), kindSwitch(session), filterMenu(session)];
  return h("div", { class: "row toolbar" }, ...choices, uses);
}

/** @param {Session} session */
function sizeStepper(session) {
  const { t, view } = session;
  /** @param {number} n */
  const resize = (n) => {
    if (n >= 1 && n <= view.largestN) session.run({ edit: { resize: n } });
  };
  const sizes = Array.from({ length: view.largestN }, (_, index) => String(index + 1));
  const size = select(
    sizes.map((n) => [n, `n = ${n}`]),
    (n) => resize(Number(n)),
  );
  size.setAttribute("aria-label", t("cellsInEach"));
  const fewer = iconButton(MINUS, t("fewerCells"), () => resize(session.view.n - 1));
  const more = iconButton(PLUS, t("moreCells"), () => resize(session.view.n + 1));
  session.watch(() => {
    const { n, largestN } = session.view;
    size.value = String(n);
    setAvailable(fewer, n > 1);
    setAvailable(more, n < largestN);
  });
  return h("div", { class: "stepper" }, fewer, size, more);
}

/** @param {Session} session */
function kindSwitch(session) {
  const { element, show } = segmented(
    session.t("kind"),
    KINDS.map((kind) => [kind, session.t(kind)]),
    (kind) => session.run({ edit: { kind } }),
  );
  session.watch(() => show(session.view.kind));
  return element;
}

/**
 * @param {Session} session
 * @param {Gallery} gallery
 */
function goToMenu(session, gallery) {
  const { t } = session;
  const { listing } = session.work;
  const notice = new Notice(session.host);
  const input = h("input", { inputmode: "numeric", enterkeyhint: "go", size: 11 });
  const opener = h("button", { type: "button" }, t("goTo"));

  /** @param {SubmitEvent} event */
  const go = async (event) => {
    event.preventDefault();
    // Digits may be full-width, and grouped as the cards have them.
    const digits = input.value.normalize("NFKC").replace(/[\s,#]/g, "");
    const number = /^\d+$/.test(digits) ? Number(digits) : 0;
    const isKnown = number >= 1 && number <= listing.count;
    if (!isKnown && !(await listing.whenComplete())) return;
    if (number < 1 || number > listing.count) {
      return notice.showError(
        listing.count ? t("goToRange", { last: listing.count }) : t("noneMatch"),
      );
    }
    notice.clear();
    opener.focus();
    if (opener.ariaExpanded === "true") opener.click();
    gallery.goTo(number - 1);
  };
  const random = async () => {
    if (!(await listing.whenComplete()) || listing.count === 0) return;
    gallery.goTo(Math.floor(Math.random() * listing.count));
  };

  const submit = h("button", { class: "primary" }, t("go"));
  const label = h("span");
  const numberField = h("label", { class: "field" }, label, input);
  const form = h("form", { class: "go-to", onsubmit: go }, numberField, submit);
  const element = menu(opener, form, notice.element, h("hr"), button(t("random"), random));
  opener.addEventListener("click", () => input.select());
  session.watch(() => {
    setText(label, t(filtersInUse(session) > 0 ? "filteredNumber" : "shapeNumber"));
    const isShort = listing.isComplete && listing.count <= SHORT_LIST;
    blankKeepingFocus(element, isShort, gallery.window);
  });
  return element;
}
