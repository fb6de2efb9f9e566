// The card that shows the rules and, opened, changes them.

import { h } from "../../../ui/dom.js";
import { checkbox, field, foldingCard, select } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";

/** @import { Rule } from "../../../wasm/types.js" */

const SCORINGS = /** @type {const} */ (["tsu", "classic", "fever"]);
/** Too large for any rule, so the editor refuses it in its own words. */
const NOT_A_NUMBER = 2 ** 31;

/** @param {import("../types.js").Session} session */
export function rulesCard(session) {
  const { t } = session;
  const notice = new Notice(session.host);
  /** @param {Rule} rule */
  const apply = (rule) => session.run({ edit: { rule } }, notice);
  /** @type {(ruleFor: (value: number) => Rule) => HTMLInputElement} */
  const numberBox = (ruleFor) => {
    const onchange = () => box.reportValidity() && apply(ruleFor(valueOf(box)));
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "number", min: 0, required: true, onchange });
    return box;
  };

  /** @returns {Rule} */
  const size = () => ({ size: [valueOf(width), valueOf(visible), valueOf(hidden)] });
  const [width, visible, hidden] = [numberBox(size), numberBox(size), numberBox(size)];
  const pop = numberBox((value) => ({ pop: value }));
  const target = numberBox((value) => ({ target: value }));
  const scoring = select(
    SCORINGS.map((name) => [name, t(name)]),
    (name) => apply({ scoring: name }),
  );
  const powers = h("input", { type: "text", spellcheck: "false" });
  powers.addEventListener("change", () => apply({ powers: numbersIn(powers.value) }));
  const clearsHidden = checkbox(t("clearsHidden"), (clears) =>
    apply({ clearsHiddenNuisance: clears }),
  );

  const fields = h(
    "div",
    { class: "fields" },
    field(t("columns"), width),
    field(t("rows"), visible),
    field(t("hiddenRows"), hidden),
    field(t("scoring"), scoring),
    field(t("pop"), pop),
    field(t("target"), target),
  );
  const content = [fields, field(t("powers"), powers), notice.element, clearsHidden.element];
  const card = foldingCard(t("rules"), "", ...content);
  session.watchValue(
    () => session.view.rules,
    (rules) => {
      const numbers = { width, visible, hidden, pop, target };
      const facts = { scoring: t(rules.powers.length > 0 ? "typed" : rules.scoring) };
      for (const [name, box] of Object.entries(numbers)) {
        box.value = String(rules[/** @type {keyof typeof numbers} */ (name)]);
        Object.assign(facts, { [name]: box.value });
      }
      scoring.value = rules.scoring;
      powers.value = rules.powers.join(" ");
      clearsHidden.input.checked = rules.clearsHiddenNuisance;
      card.summary.textContent = t("rulesSummary", facts);
      notice.clear();
    },
  );
  return card.element;
}

/** @param {HTMLInputElement} box */
function valueOf(box) {
  return box.checkValidity() ? Math.min(box.valueAsNumber, NOT_A_NUMBER) : NOT_A_NUMBER;
}

/** @param {string} text */
function numbersIn(text) {
  const words = text.normalize("NFKC").match(/[^\s,、]+/g) ?? [];
  return words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : NOT_A_NUMBER));
}
