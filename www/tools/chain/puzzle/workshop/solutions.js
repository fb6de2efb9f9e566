// The solver's answer, kept up to date while the author edits.

import { button } from "../../../../ui/controls.js";
import { fill, h } from "../../../../ui/dom.js";
import { checkbox } from "../../../../ui/forms.js";
import { translator } from "../../../../runtime/i18n.js";
import { PLAY, icon } from "../../../../ui/icons.js";
import { Search } from "../../../../ui/search.js";
import { playSolution } from "../help.js";
import { findSolutions } from "../solver.js";
import { strings as puzzleStrings } from "../strings.js";
import { strings } from "./strings.js";

/** @import { Session } from "../../session.js" */

/** An author wants one solution, so it is enough to know that there are more than this. */
const MOST_SHOWN = 24;
/** A stroke changes the board many times, and only its last board matters. */
const PAUSE_MILLISECONDS = 120;

export class LiveSolutions {
  #session;
  #full;
  #banner;
  #t;
  #search;
  #list;
  #answerBox;
  #staleAnswer;
  /** The puzzle that was last searched, without its answer and switches. */
  #puzzle = "";
  /** The solution that the link would carry: the one played last, or else the first. */
  #chosen = "";

  /**
   * @param {Session} session
   * @param {import("../../../../runtime/wasm.js").Full} full
   * @param {import("../banner.js").Banner} banner Where the count goes.
   * @param {AbortSignal} signal
   */
  constructor(session, full, banner, signal) {
    const { host, editor } = session;
    const t = translator({ ...puzzleStrings, ...strings }, host.language);
    this.#session = session;
    this.#full = full;
    this.#banner = banner;
    this.#t = t;
    this.#search = new Search(host, signal, t("searching"));
    this.#search.onChange = () => {
      if (!this.#search.wasCutShort) return;
      const again = button(t("searchAgain"), () => this.#solve());
      banner.say(t("stopped"));
      fill(this.#list, again);
    };
    this.#list = h("div", { class: "row solutions", role: "group", "aria-label": t("solutions") });
    this.#answerBox = checkbox(t("sendAnswer"), (sends) =>
      this.#setAnswer(sends ? this.#chosen : ""),
    );
    this.#staleAnswer = h("p", { class: "stale-answer" }, t("staleAnswer"));
    const hints = checkbox(t("offerHints"), (offers) => {
      session.edit(() => editor.replace(full.withHints(editor.code(), offers)));
    });
    const options = h("div", {}, hints.element, this.#answerBox.element, this.#staleAnswer);
    this.element = h("div", { class: "stack" }, this.#search.element, this.#list, options);

    session.watch("document", signal, () => {
      this.element.hidden = !session.summary.isPuzzle;
      hints.input.checked = !session.summary.noHints;
      const puzzle = full.withHints(full.withAnswer(editor.code(), ""), true);
      if (puzzle !== this.#puzzle) {
        this.#puzzle = puzzle;
        this.#solve();
      }
      this.#showAnswer();
    });
  }

  #solve() {
    const { isPuzzle, pairs } = this.#session.summary;
    this.#chosen = "";
    fill(this.#list);
    if (!isPuzzle || pairs === 0) {
      this.#search.reset();
      return this.#banner.say(this.#t(isPuzzle ? "needsPairs" : "howToSet"));
    }
    this.#search.run(
      async (job) => {
        this.#banner.say(this.#t("searching"));
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
        return findSolutions(this.#puzzle, MOST_SHOWN + 1, job);
      },
      ({ moves }) => this.#show(moves),
    );
  }

  /** @param {string[]} solutions */
  #show(solutions) {
    const t = this.#t;
    const count = solutions.length;
    if (count === 0) this.#banner.say(t("noSolution"), "bad");
    else if (count > MOST_SHOWN) this.#banner.say(t("manySolutions", { count: MOST_SHOWN }));
    else this.#banner.say(t("solutionCount", { count }), count === 1 ? "good" : "plain");
    fill(this.#list, ...solutions.slice(0, MOST_SHOWN).map((moves) => this.#playButton(moves)));
    this.#chosen = solutions[0] ?? "";
    this.#showAnswer();
  }

  /** @param {string} moves */
  #playButton(moves) {
    const naming = { "aria-label": this.#t("playSolution", { moves }) };
    const element = button(moves, () => this.#play(moves), naming);
    element.prepend(icon(PLAY));
    return element;
  }

  /** @param {string} moves */
  #play(moves) {
    const { editor, summary, board } = this.#session;
    this.#chosen = moves;
    if (summary.hasAnswer) this.#setAnswer(moves);
    playSolution(this.#session, this.#full.withMoves(editor.code(), moves));
    board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} moves */
  #setAnswer(moves) {
    this.#session.edit((editor) => editor.replace(this.#full.withAnswer(editor.code(), moves)));
  }

  #showAnswer() {
    const { editor, summary } = this.#session;
    this.#answerBox.input.checked = summary.hasAnswer;
    this.#answerBox.input.disabled = !summary.hasAnswer && !this.#chosen;
    this.#staleAnswer.hidden =
      !summary.hasAnswer || Boolean(this.#full.workingAnswer(editor.code()));
  }
}
