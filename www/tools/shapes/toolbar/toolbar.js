// The controls above the gallery.

import { IconButton } from "../../../ui/controls.js";
import { Segmented, Select } from "../../../ui/forms.js";
import { MINUS, PLUS } from "../../../ui/icons.js";
import { h } from "../../../ui/preact.js";
import { FilterMenu } from "./filter.js";
import { GoToMenu } from "./go-to.js";

/** @import { Props } from "../types.js" */

const KINDS = /** @type {const} */ (["one-sided", "free", "fixed"]);

/** @param {Props & { children?: import("../../../ui/preact.js").Children }} props With further controls, for its far end. */
export function Toolbar({ session, children }) {
  return h(
    "div",
    { class: "row toolbar" },
    h(SizeStepper, { session }),
    h(KindSwitch, { session, label: session.t("kind") }),
    h(FilterMenu, { session }),
    h("div", { class: "row uses" }, h(GoToMenu, { session }), children),
  );
}

/** @param {Props} props */
function SizeStepper({ session }) {
  const { t } = session;
  const { n, largestN } = session.view;
  /** @param {number} size */
  const resize = (size) => session.run({ edit: { resize: size } });
  return h(
    "div",
    { class: "stepper" },
    h(IconButton, {
      icon: MINUS,
      label: t("fewerCells"),
      isAvailable: n > 1,
      onClick: () => resize(n - 1),
    }),
    h(Select, {
      "aria-label": t("cellsInEach"),
      options: sizeOptions(1, largestN),
      value: String(n),
      onChoose: (size) => resize(Number(size)),
    }),
    h(IconButton, {
      icon: PLUS,
      label: t("moreCells"),
      isAvailable: n < largestN,
      onClick: () => resize(n + 1),
    }),
  );
}

/**
 * @param {number} first
 * @param {number} last
 * @returns {[string, string][]}
 */
export function sizeOptions(first, last) {
  const sizes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return sizes.map((n) => [String(n), `n = ${n}`]);
}

/** @param {Props & { label: string }} props */
export function KindSwitch({ session, label }) {
  return h(Segmented, {
    label,
    options: KINDS.map((kind) => /** @type {const} */ ([kind, session.t(kind)])),
    value: session.view.kind,
    onChoose: (kind) => session.run({ edit: { kind } }),
  });
}
