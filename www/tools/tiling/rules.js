// The two choices that make the rules: what the pieces may do, and what is asked of them.

import { Field, Select } from "../../ui/forms.js";
import { h } from "../../ui/preact.js";

/** @import { Notice, Session } from "./types.js" */

const FREEDOMS = /** @type {const} */ (["turnAndFlip", "turnOnly", "asGiven"]);
const GOALS = /** @type {const} */ (["cover", "useAll", "leaveGaps", "fit"]);

/** @param {{ session: Session, notice?: Notice }} props */
export function FreedomField({ session, notice }) {
  const { t, view } = session;
  const select = h(Select, {
    options: FREEDOMS.map((freedom) => /** @type {const} */ ([freedom, t(freedom)])),
    value: view.freedom,
    onChoose: (freedom) => session.run({ edit: { freedom } }, notice),
  });
  return h(Field, { label: t("freedom") }, select);
}

/** @param {{ session: Session }} props */
export function GoalField({ session }) {
  const { t, view } = session;
  const select = h(Select, {
    options: GOALS.map((goal) => /** @type {const} */ ([goal, t(goal)])),
    value: view.goal,
    onChoose: (goal) => session.run({ edit: { goal } }),
  });
  return h(Field, { label: t("goal") }, select);
}
