// Print a handout, and for tiling puzzles how large.

import { Button } from "../../ui/controls.js";
import { Select } from "../../ui/forms.js";
import { useRedraw } from "../../ui/hooks.js";
import { LengthInput } from "../../ui/length.js";
import { Fragment, h } from "../../ui/preact.js";

const COUNTS = [6, 4];

/** @param {{ session: import("./types.js").Session, handout: import("./handout.js").Handout }} props */
export function PrintControls({ session: { t }, handout }) {
  const redraw = useRedraw();
  const print = h(Button, { onClick: () => handout.print() }, t("print"));
  if (!handout.hasCards) return print;

  const counts = COUNTS.map(
    (count) => /** @type {const} */ ([String(count), t("perPage", { count })]),
  );
  const layout = h(Select, {
    "aria-label": t("layout"),
    options: [...counts, ["1", t("trueSize")]],
    value: String(handout.perPage),
    onChoose(count) {
      handout.perPage = Number(count);
      redraw();
    },
  });
  if (handout.perPage > 1) return h(Fragment, {}, print, layout);

  const millimetres = h(LengthInput, {
    value: handout.cellSize,
    onType: (typed) => (handout.cellSize = typed),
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
