// What can be told of source text before any WebAssembly has arrived. It only decides which element
// and which module get the text: they check all of it. docs/source-text.md describes the format.

import { plainCodeIn, toolFor } from "./code.js";

/** Those of crates/core/src/source/keys.rs, by the tool that has them alone. */
const KEYS = {
  any: `tool title caption size hints`,
  chain: `hidden rules pop target powers clear-hidden queue moves at goal answer waits crop rulers
    numbers marks show-marks`,
  shapes: `n kind symmetry holes box only not picked plain`,
  tiling: `pieces flip turn gaps use-all fit puzzle labels calendar clues placed`,
};

/** @param {string} keys */
const field = (keys) => `(?:${keys.split(/\s+/).join("|")})\\s*[:：]`;

/** @param {string} text */
export function startsWithKey(text) {
  return new RegExp(`^\\s*${field(Object.values(KEYS).join(" "))}`, "i").test(text);
}

/**
 * @param {string} text
 * @param {string} keys Any of them will do.
 */
export function hasKey(text, keys) {
  return hasLine(text, field(keys));
}

/**
 * The tool for source text, a board or a link.
 * @param {string} text
 * @returns {import("./tags.js").ToolName}
 */
export function toolForText(text) {
  const code = plainCodeIn(text.trim());
  if (code) return toolFor(code);
  if (hasKey(text, "title") || hasLine(text, "(?:---|—)\\s*\\n\\s*\\S")) return "lesson";
  const tools = /** @type {const} */ (["shapes", "tiling"]);
  const named = tools.find((tool) => hasLine(text, `${field("tool")}\\s*${tool}`));
  return named ?? tools.find((tool) => hasKey(text, KEYS[tool])) ?? "chain";
}

/**
 * A line that is indented further than the first belongs to a value.
 * @param {string} text
 * @param {string} start A pattern.
 */
function hasLine(text, start) {
  const indent = /^[^\S\n]*(?=\S)/m.exec(text)?.[0] ?? "";
  return new RegExp(`^${indent}${start}`, "im").test(text);
}
