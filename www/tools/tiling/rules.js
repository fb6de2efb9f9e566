// The two choices that make the rules: what the pieces may do, and what is asked of them.

import { field, select } from "../../ui/forms.js";

/** @import { Notice } from "../../ui/notice.js" */
/** @import { Session } from "./types.js" */

const FREEDOMS = /** @type {const} */ (["turnAndFlip", "turnOnly", "asGiven"]);
const GOALS = /** @type {const} */ (["cover", "useAll", "leaveGaps", "fit"]);

/**
 * @param {Session} session
 * @param {Notice} notice
 */
export function freedomField(session, notice) {
  const { t } = session;
  const choice = select(
    FREEDOMS.map((freedom) => [freedom, t(freedom)]),
    (freedom) => {
      session.run({ edit: { freedom } }, notice);
      // A refusal leaves the choice to be put right.
      show();
    },
  );
  const show = () => (choice.value = session.view.freedom);
  show();
  return { element: field(t("freedom"), choice), show };
}

/** @param {Session} session */
export function goalField(session) {
  const { t } = session;
  const choice = select(
    GOALS.map((goal) => [goal, t(goal)]),
    (goal) => session.run({ edit: { goal } }),
  );
  session.watch(() => (choice.value = session.view.goal));
  return field(t("goal"), choice);
}
