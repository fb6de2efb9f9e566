// The two choices that make the rules: what the pieces may do, and what is asked of them.

import { Field, Select } from "../../ui/forms.js";
import { h } from "../../ui/preact.js";

/** @import { Notice, Session } from "./types.js" */

const CHOICES = /** @type {const} */ ({
  freedom: ["turnAndFlip", "turnOnly", "asGiven"],
  goal: ["cover", "useAll", "leaveGaps", "fit"],
});

/** @param {{ session: Session, rule: keyof typeof CHOICES, notice?: Notice }} props */
export function RuleField({ session, rule, notice }) {
  const { t, view } = session;
  const select = h(Select, {
    options: CHOICES[rule].map((choice) => /** @type {const} */ ([choice, t(choice)])),
    value: view[rule],
    onChoose: (choice) =>
      session.run({ edit: rule === "goal" ? { goal: choice } : { freedom: choice } }, notice),
  });
  return h(Field, { label: t(rule) }, select);
}
