// The lesson on paper, with the answers last. A print cannot wait, so what it needs is got ready.

import { loadModule } from "../../runtime/modules.js";
import { Part } from "../../runtime/part.js";
import { printInPlace } from "../../ui/picture/print.js";

export class Handout {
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
    await this.goals();
  }

  async print() {
    try {
      await this.prepare();
      if (!this.#session.host.signal.aborted) print();
    } catch (error) {
      this.#session.host.notice.showError(error, () => this.print());
    }
  }

  /** Each puzzle's goal by page, as its own tool words it. Pictures have the English already. */
  async goals() {
    const { host } = this.#session;
    if (host.language === "en") return [];
    for (const code of this.#puzzles()) {
      if (!this.#goals.has(code)) this.#goals.set(code, await this.#askForGoal(code));
    }
    return this.#knownGoals();
  }

  #puzzles() {
    const { pages, puzzles } = this.#session.view;
    return pages.filter((_, page) => puzzles[page]);
  }

  #knownGoals() {
    const { pages } = this.#session.view;
    const areKnown = this.#puzzles().every((code) => this.#goals.has(code));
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
    const { editor, status, t } = this.#session;
    if (!this.#pictures) return [];
    const { sheets, answers, unanswered } = this.#pictures.handout(
      editor.address(),
      this.#knownGoals(),
    );
    const note = unanswered.length > 0 ? t("noAnswer", { pages: unanswered.join(", ") }) : "";
    return [
      ...sheets.map((svg, index) => ({ svg, heading: index === 0 ? status.caption : "" })),
      ...answers.map((svg) => ({ svg, heading: t("answers") })),
      ...(note ? [{ heading: answers.length > 0 ? "" : t("answers"), note }] : []),
    ];
  }
}
