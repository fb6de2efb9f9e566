// The fields of a goal.

import { h } from "../../../ui/dom.js";
import { field, select } from "../../../ui/forms.js";
import { COLORS } from "../edit/palette.js";
import { pieceName } from "../words.js";

/** @import { Goal } from "../../../wasm/types.js" */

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
const FIRST_NUMBER = 3;

/**
 * @param {import("../types.js").Session} session
 * @param {AbortSignal} signal
 */
export function goalFields(session, signal) {
  const { t } = session;
  /** @type {(names: readonly import("../types.js").PlaygroundKey[]) => [string, string][]} */
  const labelled = (names) => names.map((name) => [name, t(name)]);
  /** @type {[string, string][]} */
  const colors = COLORS.map((letter) => [letter, pieceName(t, letter)]);
  /** @type {[string, string][]} */
  const kinds = KINDS.map((name) => [name, t(`kind-${name}`)]);
  const pieceOptions = [...labelled(["all", "colored", "nuisance"]), ...colors];

  const apply = () => {
    if (!kind.value && !n.checkValidity()) n.valueAsNumber = FIRST_NUMBER;
    if (!n.reportValidity()) return;
    const fields = {
      kind: kind.value,
      op: op.value,
      n: n.valueAsNumber,
      color: pieces.value,
      clear: clear.value,
    };
    session.run({ edit: { goal: /** @type {Goal} */ (fields) } });
  };
  const kind = select([["", t("none")], ...kinds], apply);
  const op = select(labelled(["exact", "at_least"]), apply);
  const limits = { min: 0, max: LARGEST_NUMBER, required: true };
  const n = h("input", { type: "number", value: FIRST_NUMBER, ...limits, onchange: apply });
  const pieces = select(pieceOptions, apply);
  const clear = select([["", t("none")], ...pieceOptions], apply);
  const [opField, nField] = [field(t("op"), op), field(t("n"), n)];
  const piecesField = field(t("counted"), pieces);

  /** @param {Goal} goal */
  const show = (goal) => {
    kind.value = goal.kind ?? "";
    clear.value = goal.clear ?? "";
    // What the goal leaves out stays as it was, for the next kind that is tried.
    op.value = goal.op ?? op.value;
    n.value = String(goal.n ?? n.value);
    pieces.value = goal.color ?? pieces.value;
    opField.hidden = nField.hidden = !goal.kind;
    piecesField.hidden = !goal.color;
  };
  session.watchValue(() => session.view.puzzle?.goal ?? {}, show, signal);
  const fields = [
    field(t("kind"), kind),
    field(t("clearAway"), clear),
    opField,
    nField,
    piecesField,
  ];
  return h("div", { class: "goal-fields" }, ...fields);
}
