// The inspector's list of facts about a shape.

import { formatNumber } from "../../../runtime/i18n.js";
import { h } from "../../../ui/preact.js";
import { Figure, Mark } from "../figure.js";

/** @import { Card, Description } from "../../../wasm/types.js" */

/** @param {import("../types.js").Props & { shape: Description }} props */
export function Facts({ session: { t }, shape }) {
  const { card, chiral, perimeter, turns, flips, facets } = shape;
  const known = facets.filter(({ answer }) => typeof answer === "boolean");
  return h(
    "dl",
    { class: "facts" },
    fact(t("name"), h("span", { class: "shape-name" }, breakable(card.name))),
    fact(t("symmetry"), h(Mark, { symmetry: card.symmetry, color: card.color }), t(card.symmetry)),
    fact(t("chirality"), t(chiral ? "chiral" : "achiral")),
    fact(t("box"), `${card.width} × ${card.height}`),
    fact(t("perimeter"), formatNumber(perimeter)),
    fact(t("holes"), formatNumber(card.holes)),
    known.map(({ facet, answer }) => fact(t(`facet-${facet}`), t(answer ? "yes" : "no"))),
    fact(t("turns"), h(Poses, { cards: turns })),
    flips.length > 0 && fact(t("flips"), h(Poses, { cards: flips })),
  );
}

/**
 * @param {string} label
 * @param {...import("../../../ui/preact.js").Children} value
 */
function fact(label, ...value) {
  return h("div", { key: label }, h("dt", {}, label), h("dd", {}, ...value));
}

/** @param {{ cards: Card[] }} props */
function Poses({ cards }) {
  const figures = cards.map((card) => h(Figure, { card, isTight: true }));
  return h("span", { class: "poses", role: "img", "aria-label": String(cards.length) }, figures);
}

/**
 * A name that may be broken between its rows.
 * @param {string} name
 */
function breakable(name) {
  return name.split("_").flatMap((row, index) => (index === 0 ? [row] : ["_", h("wbr", {}), row]));
}
