// What can be told of a CODE before any WebAssembly has arrived. It only decides what to download:
// the module that opens the CODE checks all of it. docs/link-format.md describes the envelope.

import { TOOL_NAMES } from "./tags.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** A number below this is one digit. A greater digit says how many digits follow. */
const SMALL_NUMBERS = 52;
const CHECK_LENGTH = 6;

/**
 * The CODE in `input`, if that is just a CODE or one of our addresses, with nothing around it.
 * @param {string} input
 */
export function plainCodeIn(input) {
  return /^(?:https?:[^\s#]+#)?(1[a-z][0-9A-Za-z]{7,})$/.exec(input)?.[1];
}

/**
 * A CODE that names no tool is for the first one to refuse.
 * @param {string} code
 */
export function toolFor(code) {
  return TOOL_NAMES.find((name) => name[0] === code[1]) ?? TOOL_NAMES[0];
}

/**
 * @param {string} code
 * @param {string} tag
 */
export function hasPart(code, tag) {
  let at = endOfBody(code, 2);
  while (at < code.length - CHECK_LENGTH && code[at] !== tag) at = endOfBody(code, at + 1);
  return at < code.length - CHECK_LENGTH;
}

/**
 * @param {string} code
 * @param {number} start Where the body's length is written.
 */
function endOfBody(code, start) {
  const valueAt = (/** @type {number} */ at) => Math.max(0, DIGITS.indexOf(code[at]));
  const digits = Math.max(0, valueAt(start) - SMALL_NUMBERS + 1);
  let length = digits > 0 ? 0 : valueAt(start);
  for (let place = 1; place <= digits; place++) {
    length = length * DIGITS.length + valueAt(start + place);
  }
  return start + 1 + digits + length;
}
