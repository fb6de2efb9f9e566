// The coach's searches, spread over workers.

import { checkArgument } from "../../../runtime/errors.js";
import { runParts } from "../../../runtime/jobs.js";
import { loadModule } from "../../../runtime/modules.js";
import { runTask } from "../../../runtime/task.js";
import { codeOfGame } from "../compute.js";

/** @import { JobOptions } from "../../../runtime/jobs.js" */
/** @import { Advice, CoachTally } from "../../../wasm/types.js" */

/** Enough for every worker, and for the first part to come soon. */
const PARTS = 8;

/** @param {string} code */
function requestsFor(code) {
  return Array.from({ length: PARTS }, (_, index) => ({ code, part: { index, of: PARTS } }));
}

/**
 * @param {string} code
 * @param {JobOptions} options
 */
async function findAdvice(code, { signal, onProgress }) {
  const { mergeAdvice } = await loadModule("search");
  const parts = await runParts("search", "Advise", requestsFor(code), { signal, onProgress });
  return mergeAdvice(code, parts);
}

/**
 * As `findAdvice`, but `onAdvice` hears the answer so far, each time that it improves.
 * @param {string} code
 * @param {AbortSignal} signal
 * @param {(advice: Advice) => void} onAdvice
 */
export async function followAdvice(code, signal, onAdvice) {
  const { mergeAdvice } = await loadModule("search");
  /** @type {CoachTally[]} */
  const tallies = [];
  /** @param {unknown} tally */
  const onPart = (tally) => {
    signal.throwIfAborted();
    tallies.push(/** @type {CoachTally} */ (tally));
    onAdvice(mergeAdvice(code, tallies));
  };
  // Workers take longer to start than a part takes, and slow it as they do. So the first part runs
  // here, in slices, before they are called.
  const [request, ...others] = requestsFor(code);
  onPart(
    await runTask({ kind: "job", module: "search", name: "Advise", request }, signal, () => {}),
  );
  await runParts("search", "Advise", others, { signal, onPart });
  return mergeAdvice(code, tallies);
}

/**
 * @param {string} code
 * @param {JobOptions} options
 */
export async function findMistakes(code, { signal, onProgress }) {
  const { mergeReviews } = await loadModule("search");
  const parts = await runParts("search", "Examine", requestsFor(code), { signal, onProgress });
  return mergeReviews(parts);
}

/**
 * @param {string} input
 * @param {import("../api.js").CoachOptions} options
 */
export async function coach(input, { review = false, signal, onProgress }) {
  checkArgument("review", review, typeof review === "boolean");
  const search = review ? findMistakes : findAdvice;
  return search(await codeOfGame(input), { signal, onProgress });
}
