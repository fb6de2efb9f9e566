// The solver's answer, kept up to date while the author edits.

import { Work } from "../../../runtime/work.js";
import { button } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { checkbox } from "../../../ui/forms.js";
import { PLAY, icon } from "../../../ui/icons.js";
import { workBar } from "../../../ui/work-bar.js";
import { findSolutions } from "../compute.js";

/** An author wants one solution, so it is enough to know that there are more than this. */
const MOST_SHOWN = 24;
/** Typing changes the puzzle many times, and only the last matters. */
const PAUSE_MILLISECONDS = 120;

export class LiveSolutions {
  #stage;
  #banner;
  #search;
  #list;
  #answerBox;
  /** The solution that the link would carry: the one played last, or else the first. */
  #chosen = "";

  /**
   * @param {import("../types.js").Stage} stage
   * @param {import("../edit/banner.js").Banner} banner Where the count goes.
   * @param {AbortSignal} signal
   */
  constructor(stage, banner, signal) {
    const { session } = stage;
    const { host, t } = session;
    this.#stage = stage;
    this.#banner = banner;
    this.#search = new Work(signal);
    this.#list = h("div", { class: "row solutions", role: "group", "aria-label": t("solutions") });
    this.#answerBox = checkbox(t("sendAnswer"), (sends) =>
      session.run({ edit: { answer: sends ? this.#chosen : "" } }),
    );
    const staleAnswer = h("p", { class: "stale-answer" }, t("staleAnswer"));
    const hints = checkbox(t("offerHints"), (offerHints) => session.run({ edit: { offerHints } }));
    const options = h("div", {}, hints.element, this.#answerBox.element, staleAnswer);
    this.element = h(
      "div",
      { class: "stack" },
      workBar(host, this.#search, t("searching"), signal),
      this.#list,
      options,
    );

    this.#search.watch(() => {
      if (this.#search.state === "running") banner.say(t("searching"));
      if (this.#search.state !== "stopped") return;
      banner.say(t("stopped"));
      fill(
        this.#list,
        button(t("searchAgain"), () => this.#solve()),
      );
    }, signal);
    session.watchValue(
      () => [session.view.position, session.status.settings.isAuthor],
      () => this.#solve(),
      signal,
    );
    session.watch(() => {
      const { puzzle } = session.view;
      this.element.hidden = !puzzle;
      hints.input.checked = Boolean(puzzle?.offersHints);
      staleAnswer.hidden = !puzzle?.hasAnswer || puzzle.answer !== null;
      this.#showAnswerBox();
    }, signal);
  }

  #solve() {
    const { session } = this.#stage;
    const { t, view, status } = session;
    this.#chosen = "";
    this.#search.reset();
    fill(this.#list);
    if (!view.puzzle) return this.#banner.say(t("howToSet"));
    if (view.queue.pairs === 0) return this.#banner.say(t("needsPairs"));
    if (!status.settings.isAuthor) {
      // A puzzle that somebody sent must not give itself away on one stray press of its tab.
      fill(
        this.#list,
        button(t("showSolutions"), () => session.changeSettings({ isAuthor: true })),
      );
      return this.#banner.say("");
    }
    this.#search.run(
      async (job) => {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
        return findSolutions(view.position, { first: MOST_SHOWN + 1 }, job);
      },
      ({ moves }) => this.#show(moves),
    );
  }

  /** @param {string[]} solutions */
  #show(solutions) {
    const { t } = this.#stage.session;
    const count = solutions.length;
    if (count === 0) this.#banner.say(t("noSolution"), "bad");
    else if (count > MOST_SHOWN) this.#banner.say(t("manySolutions", { count: MOST_SHOWN }));
    else this.#banner.say(t("solutionCount", { count }), count === 1 ? "good" : "plain");
    fill(this.#list, ...solutions.slice(0, MOST_SHOWN).map((moves) => this.#playButton(moves)));
    this.#chosen = solutions[0] ?? "";
    this.#showAnswerBox();
  }

  /** @param {string} moves */
  #playButton(moves) {
    const naming = { "aria-label": this.#stage.session.t("playSolution", { moves }) };
    const element = button(moves, () => this.#play(moves), naming);
    element.prepend(icon(PLAY));
    return element;
  }

  /** @param {string} moves */
  #play(moves) {
    const { session, board } = this.#stage;
    const { puzzle } = session.view;
    this.#chosen = moves;
    // Watching changes nothing, unless the answer in the link is one that no longer works.
    if (puzzle?.hasAnswer && puzzle.answer === null) session.run({ edit: { answer: moves } });
    session.run({ look: { solution: moves } });
    board.element.scrollIntoView({ block: "nearest" });
  }

  #showAnswerBox() {
    const hasAnswer = Boolean(this.#stage.session.view.puzzle?.hasAnswer);
    this.#answerBox.input.checked = hasAnswer;
    this.#answerBox.input.disabled = !hasAnswer && !this.#chosen;
  }
}
