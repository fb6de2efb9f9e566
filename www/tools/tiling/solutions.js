// Solutions: stepping through the tilings, and the way to their gallery.

import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { foldingCard } from "../../ui/forms.js";
import { loaded } from "../../runtime/errors.js";
import { formatNumber } from "../../runtime/i18n.js";
import { LEFT, RIGHT } from "../../ui/icons.js";
import { LARGEST_TOTAL_SHOWN, shortNumber } from "./numbers.js";

/** @import { Session } from "./types.js" */

/**
 * What lies under the board in Solutions.
 * @param {Session} session
 * @param {import("./board.js").Board} board
 */
export function solutionControls(session, board) {
  const { t, host, work: solver } = session;
  const { pager } = solver;
  const previous = iconButton(LEFT, t("previous"), () => pager.step(-1));
  const next = iconButton(RIGHT, t("next"), () => pager.step(1), { class: "primary" });
  const place = h("span", { class: "quiet place", role: "status" });
  session.watch(() => {
    setAvailable(previous, pager.canStep(-1));
    setAvailable(next, pager.canStep(1));
    // There is just the one packing.
    const hasNoOthers = session.view.goal === "fit" || Boolean(solver.obstacle);
    for (const each of [previous, next, place]) each.hidden = hasNoOthers;
    const { number } = pager;
    const { total } = solver;
    const outOf = total && total < LARGEST_TOTAL_SHOWN ? ` / ${formatNumber(total)}` : "";
    setText(place, number === undefined ? "" : shortNumber(number + 1n) + outOf);
  });
  const playIt = () => {
    session.run({ edit: { puzzle: true } });
    session.run({ mode: "play" });
    board.element.focus({ preventScroll: true });
  };
  const play = button(t("playIt"), playIt, { class: "last" });
  return h("div", { class: "toolbar" }, previous, next, place, host.playground && play);
}

/**
 * The gallery's code is loaded when its card is first opened.
 * @param {Session} session
 * @param {import("./board.js").Board} board
 */
export function galleryCard(session, board) {
  const { t, host } = session;
  const { element, body } = foldingCard(t("allTilings"), t("allTilingsSummary"));
  const fillIn = async () => {
    const { gallery } = await loaded(import("./gallery.js"));
    if (!body.hasChildNodes() && !host.signal.aborted) {
      body.append(...gallery(session, board, element));
    }
    session.refresh();
  };
  element.addEventListener("toggle", () => {
    if (element.open) fillIn().catch((error) => host.notice.showError(error));
  });
  session.watch(() => {
    const { hasTiling, goal } = session.view;
    const hasSeveral = hasTiling && goal !== "fit" && session.work.total !== 1n;
    element.hidden = session.status.mode !== "solutions" || !hasSeveral;
  });
  return element;
}
