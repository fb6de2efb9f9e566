// A reader's moves in a lesson's puzzles, kept in the browser's tab so that they outlast a reload.

/** @import { Visit } from "../../runtime/widget.js" */

/** @param {string} puzzle The page's CODE. */
const keyFor = (puzzle) => `popomino.progress.${puzzle}`;

/**
 * @param {string} puzzle
 * @returns {Visit | undefined}
 */
export function progressIn(puzzle) {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(puzzle)) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} puzzle
 * @param {Visit} visit
 */
export function keepProgress(puzzle, visit) {
  try {
    sessionStorage.setItem(keyFor(puzzle), JSON.stringify(visit));
  } catch {
    // Storage is full or blocked, so the moves last until the page is left.
  }
}
