// Solutions: stepping through the tilings.

import { formatNumber } from "../../runtime/i18n.js";
import { Button, IconButton } from "../../ui/controls.js";
import { LEFT, RIGHT } from "../../ui/icons.js";
import { Fragment, h } from "../../ui/preact.js";

/** @import { BoardProps, Session } from "./types.js" */

/** A larger total would crowd the row, and the headline has it. */
const LARGEST_TOTAL_SHOWN = 1_000_000_000n;

/** What lies under the board in Solutions. @param {BoardProps} props */
export function SolutionControls({ session, board }) {
  const { t, host, view, work: solver } = session;
  // There is just the one packing.
  const mayHaveOthers = view.goal !== "fit" && !solver.obstacle;
  const playIt = () => {
    session.run({ edit: { puzzle: true } });
    session.run({ mode: "play" });
    board.ref.current?.focus({ preventScroll: true });
  };
  return h(
    "div",
    { class: "row toolbar" },
    mayHaveOthers && h(Stepper, { session }),
    host.playground && h(Button, { class: "last", onClick: playIt }, t("playIt")),
  );
}

/** @param {{ session: Session }} props */
function Stepper({ session: { t, work: solver } }) {
  const { pager, total } = solver;
  /** @param {1 | -1} direction */
  const stepping = (direction) => ({
    isAvailable: pager.canStep(direction),
    onClick: () => pager.step(direction),
  });
  const outOf = total && total < LARGEST_TOTAL_SHOWN ? ` / ${formatNumber(total)}` : "";
  const place = pager.number === undefined ? "" : shortNumber(pager.number + 1n) + outOf;
  return h(
    Fragment,
    {},
    h(IconButton, { icon: LEFT, label: t("previous"), ...stepping(-1) }),
    h(IconButton, { icon: RIGHT, label: t("next"), class: "primary", ...stepping(1) }),
    h("span", { class: "quiet place", role: "status" }, place),
  );
}

/**
 * Of a long number, the last digits, which tell it from its neighbours.
 * @param {bigint} number
 */
export function shortNumber(number) {
  const text = formatNumber(number);
  return number < LARGEST_TOTAL_SHOWN ? text : `…${text.slice(-"000,000".length)}`;
}
