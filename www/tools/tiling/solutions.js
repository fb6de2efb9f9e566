// Small controls: those under the board in Solutions, and those that several modes share.

import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { foldingCard } from "../../ui/forms.js";
import { loaded } from "../../runtime/errors.js";
import { formatNumber } from "../../runtime/i18n.js";
import { LEFT, RIGHT } from "../../ui/icons.js";

/** @import { Session } from "./types.js" */

/** A larger total would crowd the row, and the headline has it. */
const LARGEST_TOTAL_SHOWN = 1_000_000_000n;

/** Of a long number, the last digits, which tell it from its neighbours. @param {bigint} number */
export function shortNumber(number) {
  const text = formatNumber(number);
  return number < LARGEST_TOTAL_SHOWN ? text : `…${text.slice(-"000,000".length)}`;
}

/**
 * What lies under the board in Solutions.
 * @param {Session} session
 * @param {import("./board.js").Board} board
 */
export function solutionControls(session, board) {
  const { t, host, work: solver } = session;
  const previous = iconButton(LEFT, t("previous"), () => solver.step(-1));
  const next = iconButton(RIGHT, t("next"), () => solver.step(1), { class: "primary" });
  const place = h("span", { class: "quiet place", role: "status" });
  session.watch(() => {
    setAvailable(previous, solver.canStep(-1));
    setAvailable(next, solver.canStep(1));
    // There is just the one packing.
    const hasNoOthers = session.view.goal === "fit" || Boolean(solver.obstacle);
    for (const each of [previous, next, place]) each.hidden = hasNoOthers;
    const { number, total } = solver;
    const shown = number === undefined ? "–" : shortNumber(number + 1n);
    const outOf = total && total < LARGEST_TOTAL_SHOWN ? ` / ${formatNumber(total)}` : "";
    setText(place, session.view.hasTiling ? shown + outOf : "");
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

/**
 * Leaves a field alone while it is being typed in.
 * @param {HTMLInputElement} input
 * @param {number | string} value
 */
export function showNumber(input, value) {
  if (input.matches(":focus") && input.dataset.shown === String(value)) return;
  input.value = input.dataset.shown = String(value);
}
