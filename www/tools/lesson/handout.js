// The lesson on paper, with the answers last. The browser's Print does not wait for a
// download, so `prepare` loads all that it needs beforehand.

import { toolFor } from "../../runtime/code.js";
import { monthNames } from "../../runtime/months.js";
import { loadModule } from "../../runtime/modules.js";
import { Part } from "../../runtime/part.js";
import { millimetresOf } from "../../ui/length.js";
import { printInPlace } from "../../ui/picture/print.js";

/** @import { CardWords } from "../../wasm/types.js" */

const isTiling = (/** @type {string} */ code) => toolFor(code) === "tiling";

const TASKS = /** @type {const} */ ([
  "cover",
  "useAll",
  "leaveGaps",
  "fit",
  "turnAndFlip",
  "turnOnly",
  "asGiven",
]);

export class Handout {
  /** How many tiling puzzles go on a page. One is printed with cells of `cellSize`, as that was typed. */
  perPage = 6;
  cellSize = "20";
  #session;
  /** @type {import("../../runtime/modules.js").Modules["picture"] | undefined} */
  #pictures;
  /** By a puzzle's CODE. @type {Map<string, string>} */
  #goals = new Map();

  /** @param {import("./types.js").Session} session */
  constructor(session) {
    this.#session = session;
    printInPlace(session.host, () => this.#sheets());
  }

  async prepare() {
    this.#pictures = await loadModule("picture");
    await this.#learnGoals(this.#chainPuzzles());
  }

  /** Its tiling puzzles are printed as cards, which have words of their own. */
  get hasCards() {
    return this.#puzzles().some(isTiling);
  }

  async print() {
    try {
      await this.prepare();
      if (this.#session.host.signal.aborted) return;
      // Trying the sheets first keeps the browser's dialog shut if they are refused.
      this.#sheets();
      this.#session.host.notice.clear();
      print();
    } catch (error) {
      this.#session.host.notice.showError(error, () => this.print());
    }
  }

  /** Each puzzle's goal by page, as its own tool words it. Pictures have the English already. */
  async goals() {
    await this.#learnGoals(this.#puzzles());
    return this.#knownGoals(this.#puzzles());
  }

  /** @param {string[]} puzzles */
  async #learnGoals(puzzles) {
    if (this.#session.host.language === "en") return;
    for (const code of puzzles) {
      if (!this.#goals.has(code)) this.#goals.set(code, await this.#askForGoal(code));
    }
  }

  #puzzles() {
    const { pages, puzzles } = this.#session.view;
    return pages.filter((_, page) => puzzles[page]);
  }

  #chainPuzzles() {
    return this.#puzzles().filter((code) => !isTiling(code));
  }

  /** @param {string[]} puzzles Without the goals of all these, the English ones are used. */
  #knownGoals(puzzles) {
    const { pages } = this.#session.view;
    const areKnown = puzzles.every((code) => this.#goals.has(code));
    return areKnown ? pages.map((code) => this.#goals.get(code) ?? "") : [];
  }

  /** @param {string} code */
  async #askForGoal(code) {
    const { host } = this.#session;
    const part = new Part(code, host.language);
    part.element.hidden = true;
    host.root.after(part.element);
    try {
      await part.mounted;
      return part.headline;
    } finally {
      part.element.remove();
    }
  }

  #sheets() {
    const { host, editor, status, view, t } = this.#session;
    if (!this.#pictures) return [];
    const words = /** @type {CardWords} */ (Object.fromEntries(TASKS.map((key) => [key, t(key)])));
    const goals = this.#knownGoals(this.#chainPuzzles());
    // Printed in grey, a piece shows its colour only by its mark, so chains need a key.
    const hasKey = view.pages.some((code) => toolFor(code) === "chain");
    const { perPage, cellSize } = this;
    const size = perPage > 1 ? { perPage } : { millimetres: millimetresOf(cellSize) };
    const { sheets, hasRoomForTitle, pieces, answers, unanswered } = this.#pictures.handout(
      this.#pictures.localized(editor.address(), monthNames(host.language)),
      { goals, hasKey, words, size },
    );
    const title = hasRoomForTitle && { heading: status.caption, note: hasKey ? t("colorKey") : "" };
    const note = unanswered.length > 0 ? t("noAnswer", { pages: unanswered.join(", ") }) : "";
    return [
      ...sheets.map((svg, index) => ({ svg, ...(index === 0 && title) })),
      ...pieces.map((svg) => ({ svg, heading: t("cutOut") })),
      ...answers.map((svg) => ({ svg, heading: t("answers") })),
      ...(note ? [{ heading: answers.length > 0 ? "" : t("answers"), note }] : []),
    ];
  }
}
