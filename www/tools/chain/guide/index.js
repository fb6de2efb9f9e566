// What Chains adds to Examples, Help, Open and Share.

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
    glossary: glossaryOf(
      ["chain", "pair", "trigger", "nuisance", "hiddenRow", "allClear", "notation"],
      t,
    ),
    grid: { name: t("board"), sample: ".G....\nRRG...\nRRGG.." },
    sites: [
      ["ishikawa", "ishikawapuyo"],
      ["pon2", "Pon!通"],
      ["nexus", "Puyo Nexus"],
      ["puyop", "puyop"],
    ],
  };
}
