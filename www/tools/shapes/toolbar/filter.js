// The menu that narrows the list, with what each choice would leave.

import { button, setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { checkbox, field, select } from "../../../ui/forms.js";
import { DOWN, icon } from "../../../ui/icons.js";
import { menu } from "../../../ui/menu.js";
import { facetChoices } from "./facet-choices.js";
import { filtersInUse } from "../listing.js";
import { mark } from "../figure.js";
import { boxLabel, countSoFar } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { Choice, ShapesView } from "../../../wasm/types.js" */

/** @param {Session} session */
export function filterMenu(session) {
  const { t } = session;
  const inUse = h("span", { class: "order" });
  const opener = h("button", { type: "button" }, t("filter"), inUse, icon(DOWN));
  const classes = session.work.listing.choices.symmetries.map((_, index) =>
    classChoice(session, index),
  );
  const holes = choiceList(session, "holes", (word) => holesLabel(session, word));
  const boxes = choiceList(session, "boxes", boxLabel);
  const colours = checkbox(t("colourByClass"), (isOn) => session.run({ edit: { plain: !isOn } }));
  const clear = button(t("showAll"), () => session.run({ edit: "clearFilter" }));
  session.watch(() => {
    inUse.textContent = String(filtersInUse(session));
    inUse.hidden = filtersInUse(session) === 0;
    colours.input.checked = !session.view.plain;
    setAvailable(clear, filtersInUse(session) > 0);
  });
  const panel = h(
    "div",
    { class: "filters" },
    facetChoices(session),
    h("fieldset", { class: "classes" }, h("legend", {}, t("symmetry")), ...classes),
    field(t("holes"), holes),
    field(t("box"), boxes),
    colours.element,
  );
  return menu(opener, panel, h("hr"), clear);
}

/**
 * @param {Session} session
 * @param {Partial<Pick<ShapesView, "symmetries" | "holes" | "bounds">>} change
 */
function setFilter(session, change) {
  const { symmetries, holes, bounds } = { ...session.view, ...change };
  session.run({ edit: { filter: [symmetries.join(), holes, bounds] } });
}

/**
 * @param {Session} session
 * @param {number} index
 */
function classChoice(session, index) {
  const word = session.work.listing.choices.symmetries[index].symmetry;
  const { element, input } = checkbox(session.t(word), (isOn) => {
    const others = session.view.symmetries.filter((other) => other !== word);
    setFilter(session, { symmetries: isOn ? [...others, word] : others });
  });
  const swatch = h("span");
  const count = h("span", { class: "quiet" });
  input.after(swatch);
  element.append(count);
  session.watch(() => {
    const { choice, color } = session.work.listing.choices.symmetries[index];
    input.checked = choice.chosen;
    swatch.replaceChildren(mark(word, color));
    count.textContent = countSoFar(session, choice.count);
  });
  return element;
}

/**
 * @param {Session} session
 * @param {"holes" | "boxes"} list
 * @param {(word: string) => string} label
 */
function choiceList(session, list, label) {
  const element = select([], (word) =>
    setFilter(session, list === "holes" ? { holes: word } : { bounds: word }),
  );
  /** @param {Choice} choice */
  const isWorthOffering = ({ word, count, chosen }) =>
    !word || chosen || count > 0 || !session.work.listing.isComplete;
  session.watch(() => {
    const options = session.work.listing.choices[list]
      .filter(isWorthOffering)
      .map(({ word, count, chosen }) => {
        const text = `${word ? label(word) : session.t("any")} (${countSoFar(session, count)})`;
        return new Option(text, word, chosen, chosen);
      });
    element.replaceChildren(...options);
  });
  return element;
}

/**
 * @param {Session} session
 * @param {string} word
 */
function holesLabel({ t }, word) {
  if (word === "some") return t("someHoles");
  return word === "0" ? t("noHoles") : t("holeCount", { count: Number(word) });
}
