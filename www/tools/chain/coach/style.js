// What the coach is asked to build. The choice is remembered from visit to visit.

import { storage } from "../../../runtime/storage.js";
import { Select } from "../../../ui/forms.js";
import { useFollow } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { FORMS } from "../forms.js";

/** @import { CoachStyle } from "../../../wasm/types.js" */

const KEY = "popomino.coach";
const TARGETS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** It fires `change`. */
export class StyleChoice extends EventTarget {
  /** @param {CoachStyle} [fixed] Leaves nothing to choose. */
  constructor(fixed) {
    super();
    this.isFixed = Boolean(fixed);
    this.style = fixed ?? checked(storage.read(KEY) ?? { form: "gtr" });
  }

  /** @param {{ form?: string, target?: string }} change */
  choose(change) {
    this.style = checked({ ...this.style, ...change });
    storage.write(KEY, this.style);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {unknown} given
 * @returns {CoachStyle}
 */
function checked(given) {
  const { form, target } = Object(given);
  return {
    form: FORMS.find((it) => it === form),
    target: TARGETS.find((it) => it === Number(target)),
  };
}

/** @param {import("./index.js").CoachStage} stage */
export function StyleFields({ session, t, choice }) {
  useFollow(choice);
  if (choice.isFixed) return null;
  const { form = "", target = "" } = choice.style;
  /** @type {[string, string][]} */
  const forms = FORMS.map((name) => [name, t(name)]);
  /** @type {[string, string][]} */
  const targets = TARGETS.map((count) => [String(count), session.t("chain", { count })]);
  return h(
    "div",
    { class: "coach-style" },
    h(Select, {
      "aria-label": t("form"),
      options: [...forms, ["", t("noForm")]],
      value: form,
      onChoose: (form) => choice.choose({ form }),
    }),
    h(Select, {
      "aria-label": t("targetLength"),
      options: [["", t("noTarget")], ...targets],
      value: String(target),
      onChoose: (target) => choice.choose({ target }),
    }),
  );
}
