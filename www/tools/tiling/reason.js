// Why there is no tiling, in the terms of what the board shows.

import { useWorded } from "../../ui/notice.js";
import { h } from "../../ui/preact.js";

/** @import { Note } from "../../wasm/types.js" */
/** @import { Key, Session } from "./types.js" */

/**
 * A colouring of just 0 and 1 is drawn as grey and yellow cells, with no digits to add up.
 * @type {Record<string, Key>}
 */
const IN_TWO_COLORS = {
  "tiling-checkerboard": "yellowCheckerboard",
  "tiling-checkerboard-odd": "yellowCheckerboardOdd",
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

/** @param {{ session: Session, obstacle: Note }} props */
export function Reason({ session, obstacle }) {
  const { host, work: solver } = session;
  const [message] = useWorded([obstacle], host.language);
  const digits = solver.coloring?.join("") ?? "";
  const words = isTwoColored(digits) ? inTwoColors(session, obstacle, digits) : message;
  return h("p", { class: "quiet reason" }, words);
}

/**
 * @param {Session} session
 * @param {Note} obstacle
 * @param {string} digits
 */
function inTwoColors({ t }, { code, facts }, digits) {
  /** @param {string} digit */
  const cellsOf = (digit) => digits.split(digit).length - 1;
  const counts = { count: facts.each, yellow: cellsOf("1"), grey: cellsOf("0") };
  return t(IN_TWO_COLORS[code], { ...facts, ...counts });
}

/**
 * The colouring as rows of digits, for screen readers.
 * @param {{ session: Session }} props
 */
export function ColoringRows({ session }) {
  const rows = obstacleInView(session) && session.work.coloring?.join(" / ");
  if (!rows) return null;
  const words = session.t(isTwoColored(rows) ? "yellowRows" : "numbers", { rows });
  return h("p", { class: "for-screen-readers" }, words);
}

/** @param {string} digits */
function isTwoColored(digits) {
  return digits !== "" && !/[2-9]/.test(digits);
}
