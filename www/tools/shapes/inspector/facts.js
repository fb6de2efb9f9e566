// The inspector's list of facts about a shape.

import { formatNumber } from "../../../runtime/i18n.js";
import { h } from "../../../ui/dom.js";
import { mark, smallFigure } from "../figure.js";

/** @import { Card, Description } from "../../../wasm/types.js" */

/**
 * @param {import("../types.js").Session} session
 * @param {Description} shape
 */
export function factsOf({ t }, { card, chiral, perimeter, turns, flips, facets }) {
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
