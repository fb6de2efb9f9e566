// Print a handout, and for tiling puzzles how large.

import { Button } from "../../ui/controls.js";
import { Select } from "../../ui/forms.js";
import { useRedraw } from "../../ui/hooks.js";
import { Fragment, h } from "../../ui/preact.js";

const COUNTS = [6, 4];
const USUAL_MILLIMETRES = 20;

/** @param {{ session: import("./types.js").Session, handout: import("./handout.js").Handout }} props */
export function PrintControls({ session: { t }, handout }) {
  const redraw = useRedraw();
  const { size } = handout;
  const print = h(Button, { onClick: () => handout.print() }, t("print"));
  if (!handout.hasCards) return print;

  const counts = COUNTS.map(
    (count) => /** @type {const} */ ([String(count), t("perPage", { count })]),
  );
  const layout = h(Select, {
    "aria-label": t("layout"),
    options: [...counts, ["1", t("trueSize")]],
    value: "perPage" in size ? String(size.perPage) : "1",
    onChoose(count) {
      handout.size =
        count === "1" ? { millimetres: USUAL_MILLIMETRES } : { perPage: Number(count) };
      redraw();
    },
  });
  if ("perPage" in size) return h(Fragment, {}, print, layout);

  const millimetres = h("input", {
    type: "number",
    step: "any",
    defaultValue: size.millimetres,
    onInput: ({ currentTarget }) => (handout.size = { millimetres: Number(currentTarget.value) }),
  });
  return h(
    Fragment,
    {},
    print,
    layout,
    h("label", { class: "row cell-size" }, t("cellSize"), millimetres),
    h("span", { class: "quiet" }, t("actualSize")),
  );
}
