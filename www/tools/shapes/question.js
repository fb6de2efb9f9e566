// Background work that lasts as long as its question is on screen.

import { Work } from "../../runtime/work.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { useMemo, useRef } from "../../ui/preact.js";

/** @import { Job } from "../../runtime/work.js" */

/** @template Answer */
class Question extends Work {
  /** @type {Answer | undefined} */
  answer;
  #asked = Promise.resolve();

  /** @param {(job: Job) => Promise<Answer>} find */
  ask(find) {
    this.#asked = this.run(find, (answer) => (this.answer = answer));
    this.retry = () => this.ask(find);
  }

  /** Gives nothing if the work stops, or the question is dropped meanwhile. */
  async answered() {
    if (this.state === "stopped") this.retry();
    await this.#asked;
    return this.answer;
  }
}

/**
 * Asks anew when one of `inputs` differs. `latest` is the answer, or the one before while that is sought.
 * @template Answer
 * @param {((job: Job) => Promise<Answer>) | undefined} find
 * @param {unknown[]} inputs
 */
export function useQuestion(find, inputs) {
  const life = useMemo(() => new AbortController(), inputs);
  /** @type {Question<Answer>} */
  const question = useMemo(() => new Question(life.signal), [life]);
  useFollow(question);
  useLifetime(
    (signal) => {
      signal.addEventListener("abort", () => life.abort());
      if (find) question.ask(find);
    },
    [question],
  );
  const latest = useRef(question.answer);
  const isSought = Boolean(find) && !question.answer && question.state !== "stopped";
  if (!isSought) latest.current = question.answer;
  return { question, isSought, latest: latest.current };
}
