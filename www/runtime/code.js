// What can be told of a link or a text before any WebAssembly has arrived. It only decides what to
// download: the module that opens it checks all of it.

import { CHECK_LENGTH, DIGITS, GOAL_TAG, SMALL_NUMBERS, TOOL_SIGNS } from "../generated/formats.js";
import { FIRST_TOOL, TOOLS, TOOL_NAMES } from "../tools/table.js";

/** @import { ToolName } from "./tags.js" */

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
  return TOOL_NAMES.find((name) => name[0] === code[1]) ?? FIRST_TOOL;
}

/** @param {string} text */
export function likelyTool(text) {
  const [name = FIRST_TOOL] = Object.entries(TOOL_SIGNS).find(([, sign]) => sign.test(text)) ?? [];
  return /** @type {ToolName} */ (name);
}

/**
 * The module that an element starts with. What is only watched needs no editor, and with a CODE no
 * reader either.
 * @param {ToolName} tool
 * @param {string} input Its link or its content, which is empty for the example.
 * @param {boolean} editable
 */
export function moduleFor(tool, input, editable) {
  const { module, player } = TOOLS[tool];
  if (!player || editable) return module;
  const code = plainCodeIn(input);
  const needsMore = code ? hasGoal(code) : input.trim() && !isSiteLink(input);
  return needsMore ? module : player;
}

/** Only `formats` reads other sites' links. @param {string} input */
export function isSiteLink(input) {
  return /^https?:[^\s#]+$/.test(input.trim());
}

/** Steps over the parts of the envelope, which docs/link-format.md describes. @param {string} code */
export function hasGoal(code) {
  const valueAt = (/** @type {number} */ at) => Math.max(0, DIGITS.indexOf(code[at]));
  let at = 1;
  while (at < code.length - CHECK_LENGTH) {
    if (code[at] === GOAL_TAG) return true;
    const digits = Math.max(0, valueAt(at + 1) - SMALL_NUMBERS + 1);
    let length = digits > 0 ? 0 : valueAt(at + 1);
    for (let place = 0; place < digits; place++) {
      length = length * DIGITS.length + valueAt(at + 2 + place);
    }
    at += 2 + digits + length;
  }
  return false;
}
