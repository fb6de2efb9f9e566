// The lessons under Examples: two of the course, and one with its words in the catalog.

import { loadLesson } from "../../../course/index.js";
import { catalog as courseCatalog } from "../../../course/strings/index.js";
import { loadWords } from "../../../ui/strings.js";
import { polyominoes } from "./polyominoes.js";
import { catalog } from "./strings/index.js";

/** @import { Example, Guide } from "../../../runtime/guide.js" */
/** @typedef {import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>} Words */

/**
 * @param {import("../../../runtime/i18n.js").Language} language
 * @returns {Promise<Guide>}
 */
export async function guide(language) {
  const t = await loadWords(language, catalog, courseCatalog);
  /** @type {(name: "pop" | "stairs") => Example} */
  const fromCourse = (name) => ({
    title: t(`${name}-title`),
    details: t(`${name}Summary`),
    text: () => loadLesson(name, language),
    alsoFor: ["chain"],
  });
  return {
    examples: [
      fromCourse("pop"),
      fromCourse("stairs"),
      {
        title: t("polyominoesTitle"),
        details: t("polyominoesSummary"),
        text: polyominoes(t),
        alsoFor: ["chain", "shapes", "tiling"],
      },
    ],
    captionName: t("captionName"),
  };
}
