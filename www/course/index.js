// The course: its lessons in order. Each is source text, in LANGUAGE/NAME.txt.

import { loaded } from "../runtime/errors.js";
import { addressOf } from "./address.js";

/**
 * @typedef {"pop" | "two-chain" | "stairs" | "spare-colours" | "sandwich" | "five-chain" | "gtr"
 *   | "tails" | "second-floor" | "ten-chain"} LessonName
 */
/**
 * @typedef {object} Lesson
 * @property {LessonName} name Its words in strings/ are NAME-label, NAME-title and NAME-task.
 * @property {{ form?: import("../wasm/types.js").ChainForm, target: number }} build The closing task,
 *   on a real queue: what the coach builds, and the length of chain that passes.
 */

/** @type {Lesson[]} */
export const COURSE = [
  { name: "pop", build: { target: 1 } },
  { name: "two-chain", build: { target: 2 } },
  { name: "stairs", build: { form: "stairs", target: 3 } },
  { name: "spare-colours", build: { form: "stairs", target: 4 } },
  { name: "sandwich", build: { form: "sandwich", target: 3 } },
  { name: "five-chain", build: { form: "stairs", target: 5 } },
  { name: "gtr", build: { form: "gtr", target: 4 } },
  { name: "tails", build: { form: "gtr", target: 6 } },
  { name: "second-floor", build: { form: "gtr", target: 8 } },
  { name: "ten-chain", build: { form: "gtr", target: 10 } },
];

/**
 * Gives a lesson's source text, or fails with `load-failed`.
 * @param {LessonName} name
 * @param {import("../runtime/i18n.js").Language} language
 */
export function loadLesson(name, language) {
  return loaded(fetchLesson(addressOf(name, language)));
}

/** @param {string} address */
async function fetchLesson(address) {
  const response = await fetch(address);
  const text = await response.text();
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || !text.startsWith("title:")) throw new Error(`${address} is missing`);
  return text;
}
