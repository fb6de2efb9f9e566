// The card that says all there is to say of one drawing.

import { button, iconButton } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formatNumber } from "../../../runtime/i18n.js";
import { TRASH } from "../../../ui/icons.js";
import { undoButtons } from "../../../ui/editing.js";
import { Notice } from "../../../ui/notice.js";
import { editAsText, paste } from "./drawing-text.js";
import { mark, smallFigure } from "../figure.js";
import { blankKeepingFocus, hideKeepingFocus } from "../focus.js";
import { onwardButtons } from "../playground/onward.js";
import { pad } from "./pad.js";
import { planePanel } from "./plane/panel.js";
import { capitalNoun, countSoFar } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { Card, Description } from "../../../wasm/types.js" */

const TEXT_ICON = "M5 7V5h14v2M12 5v14M9 19h6";

/** @param {Session} session */
export function inspector(session) {
  const { host, t } = session;
  const notice = new Notice(host);
  const title = h("strong", { "aria-live": "polite" });
  const remark = h("p", { class: "quiet remark" });
  const facts = h("dl", { class: "facts" });
  const folding = h("p", { class: "quiet remark" });
  const find = button(t("findInList"), () => session.run({ edit: { draw: session.view.text } }));
  const names = () => {
    const { shape } = session.view.inspection;
    return shape ? [shape.card.name] : [];
  };
  const onward = h("div", { class: "row onward" }, ...onwardButtons(session, "It", names));
  const plane = planePanel(session);
  const grid = pad(session);
  const drawing = h("div", { class: "stack" }, grid, host.editable && tools(session, notice, grid));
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
  const element = h("section", properties, title, drawing, findings, plane.element, onward);
  if (host.editable) element.addEventListener("paste", (event) => paste(session, notice, event));

  session.watchValue(
    () => session.view.inspection,
    ({ shape }) => {
      notice.clear();
      fill(facts, ...(shape ? describe(session, shape, plane.facts) : []));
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
    onward.hidden = !shape || !host.playground;
    facts.hidden = !shape;
    const asked = [...view.only, ...view.not];
    element.classList.toggle(
      "plane-first",
      asked.some((facet) => facet.startsWith("tiles-")),
    );
  });
  return element;
}

/**
 * The drawing's title, and a remark if the list does not show it under its own name.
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
    const remark = listed.name === shape.card.name ? "" : t("listedAs", { name: listed.name });
    return [t("place", { noun: called, number: selected + 1, total }), remark];
  }
  if (!shape.listable) return [called, t("tooLargeToList", { limit: view.largestN })];
  if (cells !== view.n) return [called, ""];
  return [called, t(session.work.listing.isComplete ? "filteredOut" : "notIndexedYet")];
}

/**
 * @param {Session} session
 * @param {Description} shape
 * @param {HTMLElement[]} planeFacts Their answers come from a search.
 */
function describe({ t }, { card, chiral, perimeter, turns, flips, facets }, planeFacts) {
  /** @type {(label: string, ...value: import("../../../ui/dom.js").Child[]) => HTMLElement} */
  const fact = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, ...value));
  /** @type {(label: string, cards: Card[]) => HTMLElement} */
  const poses = (label, cards) => {
    const naming = { role: "img", "aria-label": String(cards.length) };
    return fact(label, h("span", { class: "poses", ...naming }, ...cards.map(smallFigure)));
  };
  /** @param {import("../../../wasm/types.js").FacetAnswer} row */
  const facetFact = ({ facet, answer }) =>
    typeof answer === "boolean" ? [fact(t(`facet-${facet}`), t(answer ? "yes" : "no"))] : [];
  return [
    fact(t("name"), h("span", { class: "shape-name" }, ...breakable(card.name))),
    fact(t("symmetry"), mark(card.symmetry, card.color), t(card.symmetry)),
    fact(t("chirality"), t(chiral ? "chiral" : "achiral")),
    fact(t("box"), `${card.width} × ${card.height}`),
    fact(t("perimeter"), formatNumber(perimeter)),
    fact(t("holes"), formatNumber(card.holes)),
    ...facets.flatMap(facetFact),
    ...planeFacts,
    poses(t("turns"), turns),
    flips.length > 0 && poses(t("flips"), flips),
  ];
}

/**
 * A name that may be broken between its rows.
 * @param {string} name
 */
function breakable(name) {
  return name.split("_").flatMap((row, index) => (index === 0 ? [row] : ["_", h("wbr"), row]));
}

/**
 * @param {Session} session
 * @param {Notice} notice
 * @param {HTMLElement} grid
 */
function tools(session, notice, grid) {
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
