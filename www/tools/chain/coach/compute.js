// The coach's searches, spread over workers.

import { checkType } from "../../../runtime/arguments.js";
import { checkArgument } from "../../../runtime/errors.js";
import { runParts } from "../../../runtime/jobs.js";
import { loadModule } from "../../../runtime/modules.js";
import { runTask } from "../../../runtime/task.js";
import { codeOfGame } from "../compute.js";
import { FORMS } from "../forms.js";

/** @import { JobOptions } from "../../../runtime/jobs.js" */
/** @import { Advice, CoachStyle, CoachTally, MoveFinding, Review } from "../../../wasm/types.js" */

/** Enough for every worker, and for the first part to come soon. */
const PARTS = 8;
/** A review does not know how many rounds it will take, so each counts for this much of the rest. */
const ROUND_SHARE = 0.6;

/**
 * @param {string} code
 * @param {CoachStyle} style
 */
function requestsFor(code, style) {
  return Array.from({ length: PARTS }, (_, index) => ({ code, style, part: { index, of: PARTS } }));
}

/**
 * @param {string} code
 * @param {CoachStyle} style
 * @param {JobOptions} options
 */
async function findAdvice(code, style, { signal, onProgress }) {
  const { mergeAdvice } = await loadModule("search");
  const parts = await runParts("search", "Advise", requestsFor(code, style), {
    signal,
    onProgress,
  });
  return mergeAdvice(code, style, parts);
}

/**
 * As `findAdvice`, but `onAdvice` hears the answer so far, each time that it improves.
 * @param {string} code
 * @param {CoachStyle} style
 * @param {AbortSignal} signal
 * @param {(advice: Advice) => void} onAdvice
 */
export async function followAdvice(code, style, signal, onAdvice) {
  const { mergeAdvice } = await loadModule("search");
  /** @type {CoachTally[]} */
  const tallies = [];
  /** @param {unknown} tally */
  const onPart = (tally) => {
    signal.throwIfAborted();
    tallies.push(/** @type {CoachTally} */ (tally));
    onAdvice(mergeAdvice(code, style, tallies));
  };
  // Workers take longer to start than a part takes, and slow it as they do. So the first part runs
  // here, in slices, before they are called.
  const [request, ...others] = requestsFor(code, style);
  onPart(
    await runTask({ kind: "job", module: "search", name: "Advise", request }, signal, () => {}),
  );
  await runParts("search", "Advise", others, { signal, onPart });
  return mergeAdvice(code, style, tallies);
}

/**
 * @param {string} code
 * @param {CoachStyle} style
 * @param {JobOptions & { onReview?: (review: Review) => void }} options `onReview` hears the review
 *   so far: at once with its moves, and again for each mistake.
 */
export async function findMistakes(code, style, { signal, onProgress, onReview }) {
  const { ReviewRounds } = await loadModule("search");
  signal?.throwIfAborted();
  const rounds = new ReviewRounds(code, style);
  /** @param {MoveFinding} finding */
  const onPart = (finding) => {
    rounds.record(finding);
    if (finding !== "sound" && "mistake" in finding) onReview?.(rounds.review());
  };
  try {
    onReview?.(rounds.review());
    let left = 1;
    for (let checks = rounds.checks(); checks.length > 0; checks = rounds.checks()) {
      const requests = checks.map((check) => ({ code, check }));
      /** @param {number} share */
      const report = (share) => onProgress?.(1 - left * (1 - share * ROUND_SHARE));
      await runParts("search", "Examine", requests, { signal, onProgress: report, onPart });
      left *= 1 - ROUND_SHARE;
    }
    onProgress?.(1);
    return rounds.review();
  } finally {
    rounds.free();
  }
}

/**
 * @param {string} input
 * @param {import("../api.js").CoachOptions} options
 */
export async function coach(input, { review = false, form, target, signal, onProgress }) {
  checkType("boolean", { review });
  checkArgument("form", form, form === undefined || FORMS.includes(form));
  checkArgument("target", target, target === undefined || /^\d{1,4}$/.test(String(target)));
  const style = { form, target: target && Number(target) };
  const search = review ? findMistakes : findAdvice;
  return search(await codeOfGame(input), style, { signal, onProgress });
}
