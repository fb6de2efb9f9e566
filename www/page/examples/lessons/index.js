// The lessons under Examples. Each is source text, with its words from the catalog.

import { loadModule } from "../../../runtime/modules.js";
import { loadWords } from "../../../ui/strings.js";
import { chains } from "./chains.js";
import { forms } from "./forms.js";
import { polyominoes } from "./polyominoes.js";
import { catalog } from "./strings/index.js";

/** @typedef {import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>} Words */

const SOURCES = { chains, forms, polyominoes };

/**
 * The lessons to offer beside a tool's examples, the one to start with first.
 * @param {import("../../../runtime/tags.js").ToolName} tool
 * @param {import("../../../runtime/i18n.js").Language} language
 */
export async function lessonsFor(tool, language) {
  const [t, { readOne }] = await Promise.all([loadWords(language, catalog), loadModule("formats")]);
  const isAboutShapes = tool === "shapes" || tool === "tiling";
  const names = /** @type {(keyof typeof SOURCES)[]} */ (
    isAboutShapes ? ["polyominoes"] : Object.keys(SOURCES)
  );
  return names.map((name) => ({
    title: t(`${name}Title`),
    details: t(`${name}Summary`),
    code: readOne(SOURCES[name](t), { tool: "lesson" }).code,
  }));
}
