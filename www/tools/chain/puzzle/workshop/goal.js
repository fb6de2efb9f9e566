// The fields of a goal.

import { h } from "../../../../ui/dom.js";
import { field, select } from "../../../../ui/forms.js";
import { translator } from "../../../../runtime/i18n.js";
import { pieceName } from "../../words.js";
import { strings } from "./strings.js";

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
 * @param {import("../../session.js").Session} session
 * @param {import("../../../../runtime/wasm.js").Full} full
 * @param {AbortSignal} signal
 */
export function goalFields(session, full, signal) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  /** @type {(names: readonly (keyof typeof strings)[]) => [string, string][]} */
  const labelled = (names) => names.map((name) => [name, t(name)]);
  /** @type {[string, string][]} */
  const colors = Array.from("RGBYP", (letter) => [letter, pieceName(letter, host.language)]);
  const pieceOptions = [...labelled(["all", "colored", "nuisance"]), ...colors];

  const apply = () => {
    if (!kind.value && !n.checkValidity()) n.valueAsNumber = FIRST_NUMBER;
    if (!n.reportValidity()) return;
    const goal = /** @type {const} */ ([
      kind.value,
      op.value,
      n.valueAsNumber,
      pieces.value,
      clear.value,
    ]);
    session.edit(() => editor.replace(full.withGoal(editor.code(), ...goal)));
  };
  const kind = select([["", t("none")], ...labelled(KINDS)], apply);
  const op = select(labelled(["exact", "at_least"]), apply);
  const limits = { min: 0, max: LARGEST_NUMBER, required: true };
  const n = h("input", { type: "number", value: FIRST_NUMBER, ...limits, onchange: apply });
  const pieces = select(pieceOptions, apply);
  const clear = select([["", t("none")], ...pieceOptions], apply);
  const [opField, nField] = [field(t("op"), op), field(t("n"), n)];
  const piecesField = field(t("pieces"), pieces);

  session.watch("document", signal, () => {
    /** @type {import("../../types.js").Report} */
    const { goal = {} } = editor.report();
    kind.value = goal.kind ?? "";
    clear.value = goal.clear ?? "";
    // What the goal leaves out stays as it was, for the next kind that is tried.
    op.value = goal.op ?? op.value;
    n.value = String(goal.n ?? n.value);
    pieces.value = goal.color ?? pieces.value;
    opField.hidden = nField.hidden = !goal.kind;
    piecesField.hidden = !goal.color;
  });
  const fields = [field(t("kind"), kind), field(t("clear"), clear), opField, nField, piecesField];
  return h("div", { class: "goal-fields" }, ...fields);
}
