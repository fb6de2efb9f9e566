// Why there is no tiling, in the terms of what the board shows.

import { describe } from "../../runtime/errors.js";
import { h, setText } from "../../ui/dom.js";

/** @import { Key, Session } from "./types.js" */

/**
 * A colouring of just 0 and 1 is drawn as grey and yellow cells, with no digits to add up.
 * @type {Record<string, Key>}
 */
const IN_TWO_COLORS = {
  "tiling-checkerboard": "yellowCheckerboard",
  "tiling-colors-exactly": "yellowExactly",
  "tiling-colors-at-least": "yellowAtLeast",
  "tiling-colors-together": "yellowTogether",
  "tiling-colors-multiple": "yellowMultiple",
  "tiling-colors-odd": "yellowOdd",
  "tiling-colors-remainders": "yellowRemainders",
};

/**
 * In Play only an author has it, and only with its colouring, on which pieces can be tried.
 * @param {Session} session
 */
export function obstacleInView({ status, work: solver }) {
  const isInView = status.mode !== "play" || (status.settings.isAuthor && solver.coloring);
  return isInView ? solver.obstacle : undefined;
}

/**
 * @param {Session} session
 * @param {import("../../wasm/types.js").Note} obstacle
 */
export async function reasonFor({ t, host, view, work: solver }, obstacle) {
  const digits = solver.coloring?.join("") ?? "";
  const isCrowded = view.goal === "leaveGaps" && view.hasSurplus;
  const opening = isCrowded ? `${t("tooMuchArea")} ` : "";
  if (!isTwoColored(digits)) return opening + (await describe(obstacle, host.language));
  /** @param {string} digit */
  const cellsOf = (digit) => digits.split(digit).length - 1;
  const { facts } = obstacle;
  const counts = { count: facts.each, yellow: cellsOf("1"), grey: cellsOf("0") };
  return opening + t(IN_TWO_COLORS[obstacle.code], { ...facts, ...counts });
}

/**
 * The colouring as rows of digits, for screen readers.
 * @param {Session} session
 */
export function coloringRows(session) {
  const element = h("p", { class: "for-screen-readers" });
  session.watch(() => {
    const rows = obstacleInView(session) && session.work.coloring?.join(" / ");
    if (!rows) return setText(element, "");
    setText(element, session.t(isTwoColored(rows) ? "yellowRows" : "numbers", { rows }));
  });
  return element;
}

/** @param {string} digits */
function isTwoColored(digits) {
  return digits !== "" && !/[2-9]/.test(digits);
}
