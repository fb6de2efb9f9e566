// The card that shows the rules and, opened, changes them.

import { h } from "../../../ui/dom.js";
import { checkbox, field, foldingCard, select } from "../../../ui/forms.js";
import { translator } from "../../../runtime/i18n.js";
import { Notice } from "../../../ui/notice.js";
import { strings } from "./strings.js";

/** @import { Draft } from "../session.js" */

const SCORINGS = /** @type {const} */ (["tsu", "classic", "fever"]);
/** Too large for any rule, so the editor refuses it in its own words. */
const NOT_A_NUMBER = 2 ** 31;

/** @param {import("../session.js").Session} session */
export function rulesCard(session) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  const notice = new Notice(host);
  /** @param {(draft: Draft) => void} change */
  const apply = (change) => session.redraft(change, notice);
  /** @param {(draft: Draft) => void} change */
  const numberBox = (change) =>
    h("input", { type: "number", min: 0, onchange: () => apply(change) });

  /** @param {Draft} draft */
  const resize = (draft) => draft.setSize(valueOf(width), valueOf(visible), valueOf(hidden));
  const [width, visible, hidden] = [numberBox(resize), numberBox(resize), numberBox(resize)];
  /** @type {HTMLInputElement} */
  const pop = numberBox((draft) => draft.setPop(valueOf(pop)));
  /** @type {HTMLInputElement} */
  const target = numberBox((draft) => draft.setTarget(valueOf(target)));
  const scoring = select(
    SCORINGS.map((name) => [name, t(name)]),
    (name) => apply((draft) => draft.setScoring(name)),
  );
  const powers = h("input", { type: "text", spellcheck: "false" });
  powers.addEventListener("change", () =>
    apply((draft) => draft.setPowers(numbersIn(powers.value))),
  );
  const clearsHidden = checkbox(t("clearsHidden"), (clears) => {
    apply((draft) => draft.setClearsHiddenNuisance(clears));
  });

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
  session.watch("document", host.signal, () => {
    /** @type {import("../types.js").Rules} */
    const rules = editor.rules();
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
  });
  return card.element;
}

/** What is empty, negative or a fraction counts as 0. @param {HTMLInputElement} box */
function valueOf(box) {
  return /^\d+$/.test(box.value) ? Math.min(Number(box.value), NOT_A_NUMBER) : 0;
}

/** @param {string} text */
function numbersIn(text) {
  const words = text.normalize("NFKC").match(/[^\s,、]+/g) ?? [];
  return Uint32Array.from(words, (word) => (/^\d{1,9}$/.test(word) ? Number(word) : NOT_A_NUMBER));
}
