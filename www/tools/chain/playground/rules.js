// The card that shows the rules and, opened, changes them.

import { Checkbox, Field, FoldingCard, Input, Select } from "../../../ui/forms.js";
import { Alert } from "../../../ui/notice.js";
import { h, useState } from "../../../ui/preact.js";

/** @import { Rule } from "../../../wasm/types.js" */
/** @import { PlaygroundKey, Session } from "../types.js" */

const SCORINGS = /** @type {const} */ (["tsu", "classic", "fever"]);
/** Too large for any rule, so the editor refuses it in its own words. */
const NOT_A_NUMBER = 2 ** 31;

/** @param {{ session: Session }} props */
export function RulesCard({ session }) {
  const { host, t, view } = session;
  const { width, visible, hidden, pop, target, powers, scoring } = view.rules;
  // A refusal is shown only until the view changes.
  const [refusal, setRefusal] = useState(/** @type {{ view?: unknown, error?: unknown }} */ ({}));
  /** @param {Rule} rule */
  const apply = (rule) => {
    try {
      const { notes } = session.apply({ edit: { rule } });
      host.notice.showNotes(notes, session.offerFor(notes));
      setRefusal({});
    } catch (error) {
      setRefusal({ view, error });
    }
  };
  /** @type {(label: PlaygroundKey, value: number, ruleFor: (value: number) => Rule) => import("../../../ui/preact.js").VNode} */
  const numberField = (label, value, ruleFor) => {
    /** @param {HTMLInputElement} box */
    const onCommit = (box) =>
      box.reportValidity() && apply(ruleFor(Math.min(box.valueAsNumber, NOT_A_NUMBER)));
    const box = h(Input, { type: "number", min: 0, required: true, value, onCommit });
    return h(Field, { label: t(label) }, box);
  };

  const scorings = h(Select, {
    options: SCORINGS.map((name) => /** @type {const} */ ([name, t(name)])),
    value: scoring,
    onChoose: (name) => apply({ scoring: name }),
  });
  const fields = h(
    "div",
    { class: "fields" },
    numberField("columns", width, (value) => ({ size: [value, visible, hidden] })),
    numberField("rows", visible, (value) => ({ size: [width, value, hidden] })),
    numberField("hiddenRows", hidden, (value) => ({ size: [width, visible, value] })),
    h(Field, { label: t("scoring") }, scorings),
    numberField("pop", pop, (value) => ({ pop: value })),
    numberField("target", target, (value) => ({ target: value })),
  );
  const powersBox = h(Input, {
    type: "text",
    spellcheck: false,
    value: powers.join(" "),
    onCommit: (box) => apply({ powers: numbersIn(box.value) }),
  });
  const facts = { scoring: t(powers.length > 0 ? "typed" : scoring), width, visible, hidden, pop };
  return h(
    FoldingCard,
    { title: t("rules"), summary: t("rulesSummary", facts) },
    fields,
    h(Field, { label: t("powers") }, powersBox),
    h(Checkbox, {
      label: t("clearsHidden"),
      checked: view.rules.clearsHiddenNuisance,
      onChange: (clears) => apply({ clearsHiddenNuisance: clears }),
    }),
    h(Alert, { language: host.language, error: refusal.view === view ? refusal.error : undefined }),
  );
}

/** @param {string} text */
function numbersIn(text) {
  const words = text.normalize("NFKC").match(/[^\s,、]+/g) ?? [];
  return words.map((word) => (/^\d{1,9}$/.test(word) ? Number(word) : NOT_A_NUMBER));
}
