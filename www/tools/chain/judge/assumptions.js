// Shows how a program's output was read, and lets the student say otherwise.

import { Field, Select } from "../../../ui/forms.js";
import { Fragment, h } from "../../../ui/preact.js";

/** @import { JudgeComparison, JudgePhase, JudgeSaid } from "../../../wasm/types.js" */

/**
 * @typedef {object} Props
 * @property {import("./dialog.js").Context["t"]} t
 * @property {JudgeComparison} comparison
 * @property {JudgeSaid} said
 * @property {(said: Partial<JudgeSaid>) => void} onSay
 */

const HABITS = /** @type {const} */ ([
  "pop",
  "fall",
  "pop-fall",
  "start",
  "start-pop",
  "start-fall",
  "start-pop-fall",
]);

/** @param {Props} props */
export function Assumptions(props) {
  const { t, comparison, said } = props;
  const { verdict, assumptions, answer } = comparison;
  const isAskedWhen = verdict.kind === "askWhen" || verdict.kind === "outOfTurn";
  // Where nothing pops and nothing changes, every reading is the same.
  const mattersWhen = assumptions && (answer > 0 || verdict.kind !== "agree");
  const choosesDigits = verdict.kind === "askDigits" || said.digits.length > 0;
  const legend = spelled(assumptions?.digits ?? []);
  const remarks = [
    mattersWhen && assumptions.hasInput && t("inputRead"),
    legend && !choosesDigits && t("digitsRead", { legend }),
  ].filter(Boolean);
  return h(
    Fragment,
    {},
    (isAskedWhen || mattersWhen || said.prints.length > 0) && h(HabitField, props),
    choosesDigits && h(DigitsField, props),
    remarks.length > 0 && h("p", { class: "quiet" }, remarks.join(" ")),
  );
}

/** @param {Props} props */
function HabitField({ t, comparison: { assumptions }, said, onSay }) {
  const select = h(Answer, {
    t,
    options: HABITS.map((habit) => /** @type {const} */ ([habit, t(`habit-${habit}`)])),
    value: (assumptions ?? said).prints.join("-"),
    onChoose: (habit) => onSay({ prints: /** @type {JudgePhase[]} */ (habit.split("-")) }),
  });
  return h(Field, { label: t(`${assumptions?.basis ?? "said"}Prints`) }, select);
}

/** @param {Props} props */
function DigitsField({ t, comparison: { legends }, said, onSay }) {
  const select = h(Answer, {
    t,
    options: legends.map(spelled).map((legend) => /** @type {const} */ ([legend, legend])),
    value: spelled(said.digits),
    onChoose: (chosen) => onSay({ digits: legends.find((legend) => spelled(legend) === chosen) }),
  });
  return h(Field, { label: t("digitsMean") }, select);
}

/**
 * A choice that starts with nothing chosen, if `value` is empty.
 * @param {import("../../../ui/forms.js").Choosing<string> & Pick<Props, "t">} props
 */
function Answer({ t, options, value, onChoose }) {
  const prompt = value ? [] : [/** @type {const} */ (["", t("chooseOne")])];
  return h(Select, { options: [...prompt, ...options], value, onChoose });
}

/** @param {JudgeSaid["digits"]} legend */
function spelled(legend) {
  return legend.map(([digit, letter]) => `${digit} = ${letter}`).join(", ");
}
