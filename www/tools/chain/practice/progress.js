// What the record says of where the player stands: the course, the levels, and what is due.

import { COURSE } from "../../../course/index.js";
import { missedPuzzles } from "./tries.js";

/** @import { Tries } from "./tries.js" */

/**
 * A rating's whole part is the level. A success adds `gain` to it, and a miss takes `loss`.
 * @typedef {{ lowest: number, highest: number, first: number, gain: number, loss: number }} Ladder
 */

/** Four clean solves lead a level up, and two misses a level down. @type {Ladder} */
export const PUZZLE_LADDER = { lowest: 1, highest: 5, first: 1, gain: 0.25, loss: 0.5 };
/** Its level is the longest chain that is asked. @type {Ladder} */
export const READING_LADDER = { lowest: 2, highest: 12, first: 3, gain: 0.25, loss: 0.75 };

/**
 * @param {Ladder} ladder
 * @param {{ rating: number }[]} tries
 */
export function ratingOf(ladder, tries) {
  return within(ladder, tries.at(-1)?.rating ?? ladder.first);
}

/**
 * @param {Ladder} ladder
 * @param {number} rating
 * @param {boolean} isSuccess
 */
export function ratingAfter(ladder, rating, isSuccess) {
  return within(ladder, rating + (isSuccess ? ladder.gain : -ladder.loss));
}

/**
 * @param {Ladder} ladder
 * @param {number} rating
 */
function within({ lowest, highest, loss }, rating) {
  // At the top too, one miss need not cost a level.
  return Math.min(Math.max(rating, lowest), highest + loss);
}

/** By the player's own calendar, such as 2027-01-31. @param {number} [time] */
export function dayOf(time = Date.now()) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 10) ?? "";
}

/** Missed puzzles come back on any other day. @param {Tries} tries */
export function duePuzzles({ puzzles }) {
  return missedPuzzles(puzzles).filter(({ at }) => dayOf(at) !== dayOf());
}

/** @param {Tries} tries */
export function hasSolvedToday({ puzzles }) {
  return puzzles.some(({ day, isSolved }) => isSolved && day === dayOf());
}

/**
 * Each lesson with the page to go on from, and how much of it is done, from 0 to 1.
 * @param {Tries} tries
 */
export function lessonsOf({ lessons }) {
  return COURSE.map((lesson) => {
    const own = lessons.filter(({ name }) => name === lesson.name);
    const latest = own.at(-1);
    const isDone = own.some((it) => it.isDone);
    const page = !latest || latest.isDone ? 0 : latest.page;
    return { ...lesson, isDone, page, share: isDone ? 1 : page / (1 + (latest?.pages ?? 0)) };
  });
}

/**
 * The lesson that was left part-way, or else the next that is not done. At the end there is none.
 * @param {Tries} tries
 */
export function placeInCourse(tries) {
  const [lessons, latest] = [lessonsOf(tries), tries.lessons.at(-1)];
  const index = lessons.findIndex(({ name }) => name === latest?.name);
  if (lessons[index] && !lessons[index].isDone) return lessons[index];
  return [...lessons.slice(index + 1), ...lessons].find(({ isDone }) => !isDone);
}
