// The menu that narrows the list, with what each choice would leave.

import { Button } from "../../../ui/controls.js";
import { Checkbox, Field, Select } from "../../../ui/forms.js";
import { DOWN, Icon } from "../../../ui/icons.js";
import { Menu } from "../../../ui/menu.js";
import { h } from "../../../ui/preact.js";
import { Mark } from "../figure.js";
import { filtersInUse } from "../filters.js";
import { boxLabel, countSoFar } from "../words.js";
import { FacetChoices } from "./facet-choices.js";

/** @import { Choice, Class, ShapesView } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */

/** @param {Props} props */
export function FilterMenu({ session }) {
  const label = session.t("filter");
  const inUse = filtersInUse(session);
  const face = [label, inUse > 0 && h("span", { class: "order" }, inUse), h(Icon, { path: DOWN })];
  const clear = { isAvailable: inUse > 0, onClick: () => session.run({ edit: "clearFilter" }) };
  return h(
    Menu,
    { label, face, form: ({ isOpen }) => isOpen && h(Filters, { session }) },
    h("hr", {}),
    h(Button, clear, session.t("showAll")),
  );
}

/** @param {Props} props */
function Filters({ session }) {
  const { t, view } = session;
  const { choices } = session.work.listing;
  const classes = choices.symmetries.map((each) =>
    h(ClassChoice, { key: each.symmetry, session, ...each }),
  );
  const holes = h(Select, {
    options: options(session, choices.holes, (word) => holesLabel(session, word)),
    value: view.holes,
    onChoose: (word) => setFilter(session, { holes: word }),
  });
  const boxes = h(Select, {
    options: options(session, choices.boxes, boxLabel),
    value: choices.boxes.find(({ chosen }) => chosen)?.word,
    onChoose: (word) => setFilter(session, { bounds: word }),
  });
  return h(
    "div",
    { class: "filters" },
    h(FacetChoices, { session }),
    h("fieldset", { class: "classes" }, h("legend", {}, t("symmetry")), classes),
    h(Field, { label: t("holes") }, holes),
    h(Field, { label: t("box") }, boxes),
    h(Checkbox, {
      label: t("colourByClass"),
      checked: !view.plain,
      onChange: (isOn) => session.run({ edit: { plain: !isOn } }),
    }),
  );
}

/**
 * @param {Session} session
 * @param {Partial<Pick<ShapesView, "symmetries" | "holes" | "bounds">>} change
 */
function setFilter(session, change) {
  const { symmetries, holes, bounds } = { ...session.view, ...change };
  session.run({ edit: { filter: [symmetries.join(), holes, bounds] } });
}

/** @param {Props & Class} props */
function ClassChoice({ session, symmetry, choice, color }) {
  const others = session.view.symmetries.filter((other) => other !== symmetry);
  const onChange = () =>
    setFilter(session, { symmetries: choice.chosen ? others : [...others, symmetry] });
  const count = h("span", { class: "quiet" }, countSoFar(session, choice.count));
  const label = [h(Mark, { symmetry, color }), session.t(symmetry), count];
  return h(Checkbox, { label, checked: choice.chosen, onChange });
}

/**
 * Those of `choices` that may leave a shape.
 * @param {Session} session
 * @param {Choice[]} choices
 * @param {(word: string) => string} label
 * @returns {[string, string][]}
 */
function options(session, choices, label) {
  const { isComplete } = session.work.listing;
  return choices
    .filter(({ word, count, chosen }) => !word || chosen || count > 0 || !isComplete)
    .map(({ word, count }) => [
      word,
      `${word ? label(word) : session.t("any")} (${countSoFar(session, count)})`,
    ]);
}

/**
 * @param {Session} session
 * @param {string} word
 */
function holesLabel({ t }, word) {
  if (word === "some") return t("someHoles");
  return word === "0" ? t("noHoles") : t("holeCount", { count: Number(word) });
}
