// The fields of a goal.

import { Field, Input, Select } from "../../../ui/forms.js";
import { h, useRef } from "../../../ui/preact.js";
import { COLORS } from "../edit/palette.js";
import { pieceName } from "../words.js";

/** @import { Goal } from "../../../wasm/types.js" */
/** @import { PlaygroundKey } from "../types.js" */
/** @typedef {(readonly [string, string])[]} Options */

const KINDS = /** @type {const} */ ([
  "chain",
  "color",
  "count",
  "place",
  "connection",
  "accum_color",
  "accum_count",
]);
const LARGEST_NUMBER = 2048;

/** @param {{ session: import("../types.js").Session }} props */
export function GoalFields({ session }) {
  const { t } = session;
  const goal = session.view.puzzle?.goal ?? {};
  // What the goal leaves out stays as it was, for the next kind that is tried.
  const kept = useRef({ op: "exact", n: 3, color: "all" });
  const { kind = "", clear = "", ...parts } = goal;
  const fields = { ...Object.assign(kept.current, parts), kind, clear };
  /** @param {object} change */
  const apply = (change) =>
    session.run({ edit: { goal: /** @type {Goal} */ ({ ...fields, ...change }) } });

  /** @type {(names: PlaygroundKey[]) => Options} */
  const labelled = (names) => names.map((name) => [name, t(name)]);
  /** @type {Options} */
  const kinds = KINDS.map((name) => [name, t(`kind-${name}`)]);
  /** @type {Options} */
  const colors = COLORS.map((letter) => [letter, pieceName(t, letter)]);
  const pieces = [...labelled(["all", "colored", "nuisance"]), ...colors];
  /** @type {(label: PlaygroundKey, name: "kind" | "clear" | "op" | "color", options: Options) => import("../../../ui/preact.js").VNode} */
  const choice = (label, name, options) => {
    // Most kinds take no 0, and the number may be out of sight.
    const n = name === "kind" ? fields.n || 1 : fields.n;
    const onChoose = (/** @type {string} */ value) => apply({ n, [name]: value });
    return h(Field, { label: t(label) }, h(Select, { options, value: fields[name], onChoose }));
  };
  const number = h(Input, {
    type: "number",
    min: 0,
    max: LARGEST_NUMBER,
    required: true,
    value: fields.n,
    onCommit: (box) => box.checkValidity() && apply({ n: box.valueAsNumber }),
  });
  return h(
    "div",
    { class: "goal-fields" },
    choice("kind", "kind", [["", t("none")], ...kinds]),
    choice("clearAway", "clear", [["", t("none")], ...pieces]),
    kind && choice("op", "op", labelled(["exact", "at_least"])),
    kind && h(Field, { label: t("n") }, number),
    goal.color && choice("counted", "color", pieces),
  );
}
