// What Tiling adds to Examples, Help and Open.

import { captioned, glossaryOf } from "../../../runtime/guide.js";
import { loadWords } from "../../../ui/strings.js";
import { EXAMPLES } from "./examples.js";
import { catalog } from "./strings/index.js";

/**
 * @param {import("../../../runtime/i18n.js").Language} language
 * @returns {Promise<import("../../../runtime/guide.js").Guide>}
 */
export async function guide(language) {
  const t = await loadWords(language, catalog);
  return {
    examples: captioned(EXAMPLES, t),
    glossary: glossaryOf(["tiling"], t),
    grid: { name: t("region"), sample: "######\n##..##\n######", goesOnto: true },
  };
}
