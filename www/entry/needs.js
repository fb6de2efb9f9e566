// Which source files an element will go on to load, so that they can all be asked for at once. A
// wrong guess costs only time: each tool still imports what it needs.

import { hasPart, plainCodeIn } from "../runtime/code.js";
import { hasKey, startsWithKey } from "../runtime/source.js";

/** @typedef {"example" | "board" | "game" | "puzzle" | "text" | "address"} Content */

/**
 * @typedef {object} Situation
 * @property {import("../runtime/tags.js").ToolName} tool
 * @property {Content} content
 * @property {boolean} [isSource] Whether the content is source text.
 * @property {boolean} editable
 * @property {import("../runtime/i18n.js").Language} language
 * @property {boolean} [playground]
 */

/**
 * @param {string} text An element's own.
 * @returns {Pick<Situation, "content" | "isSource">}
 */
export function contentOfText(text) {
  if (!startsWithKey(text)) return { content: text.trim() ? "text" : "example" };
  if (hasKey(text, "goal")) return { content: "puzzle", isSource: true };
  return { content: hasKey(text, "moves") ? "game" : "board", isSource: true };
}

/**
 * @param {string} link
 * @returns {Content}
 */
export function contentOf(link) {
  if (!link) return "example";
  const code = plainCodeIn(link);
  if (!code) return "address";
  if (hasPart(code, "G")) return "puzzle";
  return hasPart(code, "Q") ? "game" : "board";
}

/**
 * Paths in www.
 * @param {Situation} situation
 */
export function needsOf(situation) {
  const { tool, content, isSource, language, playground } = situation;
  const needs = [`tools/${tool}/tool.js`, `tools/${tool}/strings/${language}.js`];
  if (playground) needs.push(`page/strings/${language}.js`);
  if (playground && tool === "shapes") needs.push("tools/shapes/playground/layout.js");
  const isRead = content === "address" || (content === "text" && tool === "chain");
  if (isRead) needs.push("wasm/reader.js");
  if (isSource && (tool === "chain" || tool === "lesson")) needs.push("wasm/source.js");
  return [...needs, ...(tool === "chain" ? needsOfChain(situation) : [`wasm/${tool}.js`])];
}

/** @param {Situation} situation */
function needsOfChain({ content, editable, language, playground }) {
  if (!editable && content === "game") return ["wasm/player.js", "tools/chain/game.js"];
  // Another site's link may be a puzzle, and then the player would be no use.
  if (!editable && content !== "puzzle") return content === "address" ? [] : ["wasm/player.js"];
  const editor = ["wasm/chain.js", `tools/chain/edit/strings/${language}.js`];
  if (playground) {
    return [
      ...editor,
      "tools/chain/playground/layout.js",
      `tools/chain/playground/strings/${language}.js`,
    ];
  }
  const mode = content === "puzzle" || content === "game" ? "play" : "paint";
  return [...editor, `tools/chain/edit/${mode}-widget.js`];
}
