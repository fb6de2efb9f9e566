// The review of a game, and where its moves are in the game as that now stands.

import { Work } from "../../../runtime/work.js";
import { findMistakes } from "./compute.js";

/**
 * @typedef {object} Reviewed
 * @property {string} game The CODE of the line that was reviewed.
 * @property {string[]} pairs Those of its queue.
 * @property {import("../../../wasm/types.js").Review} review
 * @property {boolean} isComplete Until then, more mistakes may be found.
 */

/** @typedef {NonNullable<ReturnType<Reviewer["findings"]>>} Findings */

/** A review outlasts a change of language. @type {WeakMap<object, Reviewed>} */
const latest = new WeakMap();

export class Reviewer {
  #stage;

  /** @param {import("./index.js").CoachStage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.work = new Work(stage.session.host.signal);
    stage.choice.addEventListener("change", () => this.findings() && this.start());
  }

  /** Reviews the line in view. */
  start() {
    const { session, module, choice } = this.#stage;
    const { editor, view } = session;
    const game = module.lineThrough(editor.code(), view.game.current);
    const pairs = view.queue.text.match(/[A-Z]{2}/g) ?? [];
    latest.delete(editor);
    /** @param {Reviewed["review"]} review */
    const onReview = (review) => {
      latest.set(editor, { game, pairs, review, isComplete: false });
      this.work.dispatchEvent(new Event("change"));
    };
    this.work.run(
      (job) => findMistakes(game, choice.style, { ...job, onReview }),
      (review) => latest.set(editor, { game, pairs, review, isComplete: true }),
    );
  }

  /** The latest review, unless it was given up, or the game has since lost all of its moves. */
  findings() {
    const { session, module } = this.#stage;
    const reviewed = latest.get(session.editor);
    if (!reviewed || (!reviewed.isComplete && this.work.state !== "running")) return undefined;
    const { game, review } = reviewed;
    const code = session.editor.code();
    /** The ids that the move list has for as many of these moves as it still has. @param {string[]} line */
    const find = (line) => module.findMoves(code, game, line);
    const played = review.moves.map(({ move }) => move);
    const path = find(played);
    if (path.length === 0) return undefined;
    const marked = review.mistakes.map(({ number }) => path[number - 1]);
    return { ...reviewed, played, path, marked, find };
  }
}
