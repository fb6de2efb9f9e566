// A reader's moves in a lesson's puzzles. All outlast a reload. Those in an unfinished puzzle outlast
// the browser's tab too, while a solved one is not given away to the next who opens the link.

import { storage } from "../../runtime/storage.js";

/** @import { Visit } from "../../runtime/widget.js" */

const KEY = "popomino.progress";
const MOST_UNFINISHED = 50;

/**
 * @param {string} puzzle The page's CODE.
 * @returns {Visit | undefined}
 */
export function progressIn(puzzle) {
  try {
    return JSON.parse(sessionStorage.getItem(`${KEY}.${puzzle}`) ?? "");
  } catch {
    return unfinished().find((entry) => entry.puzzle === puzzle)?.visit;
  }
}

/**
 * @param {string} puzzle
 * @param {import("../../runtime/part.js").Part} part Shows it.
 */
export function keepProgress(puzzle, part) {
  part.addEventListener("change", () => {
    try {
      if (part.visit.code) sessionStorage.setItem(`${KEY}.${puzzle}`, JSON.stringify(part.visit));
    } catch {
      // Storage is full or blocked, so the moves last until the page is left.
    }
  });
  const others = () => unfinished().filter((entry) => entry.puzzle !== puzzle);
  part.addEventListener("edit", () => {
    storage.write(KEY, [{ puzzle, visit: part.visit }, ...others()].slice(0, MOST_UNFINISHED));
  });
  part.element.addEventListener("solved", () => storage.write(KEY, others()));
}

/** The latest first. @returns {{ puzzle: string, visit: Visit }[]} */
function unfinished() {
  const entries = storage.read(KEY);
  return Array.isArray(entries) ? entries.filter((entry) => entry?.visit?.code) : [];
}
