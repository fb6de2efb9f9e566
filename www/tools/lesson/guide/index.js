// The lessons under Examples. Each is source text, with its words from the catalog.

import { loadWords } from "../../../ui/strings.js";
import { chains } from "./chains.js";
import { forms } from "./forms.js";
import { polyominoes } from "./polyominoes.js";
import { catalog } from "./strings/index.js";

/** @import { Example, Guide } from "../../../runtime/guide.js" */
/** @typedef {import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>} Words */

const SOURCES = { chains, forms, polyominoes };

/**
 * @param {import("../../../runtime/i18n.js").Language} language
 * @returns {Promise<Guide>}
 */
export async function guide(language) {
  const t = await loadWords(language, catalog);
  /** @type {(name: keyof typeof SOURCES, alsoFor: Example["alsoFor"]) => Example} */
  const lesson = (name, alsoFor) => ({
    title: t(`${name}Title`),
    details: t(`${name}Summary`),
    text: SOURCES[name](t),
    alsoFor,
  });
  return {
    examples: [
      lesson("chains", ["chain"]),
      lesson("forms", ["chain"]),
      lesson("polyominoes", ["chain", "shapes", "tiling"]),
    ],
    captionName: t("captionName"),
  };
}
