// Makes puzzles from the document on screen. Each maker resolves to a function that opens them, to be
// called if they are still wanted.

import { callInWorker, runJob } from "../../runtime/jobs.js";
import { randomSeed } from "../../runtime/seed.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

/**
 * What the latest lone puzzle was made from. The puzzle itself has lost the spare pieces, and
 * cannot tell its author's clues from the others.
 * @type {{ problem?: string, source?: string }}
 */
let origin = {};

/**
 * @param {Session} session
 * @param {{ count: number, level: string }} wanted
 * @param {Job} job
 */
export async function makeSet(session, wanted, job) {
  const code = session.editor.code();
  const puzzles = await runJob(
    "tiler",
    "MakePuzzles",
    { code, ...wanted, seed: randomSeed() },
    job,
  );
  return toOpener(session, puzzles, code, job);
}

/**
 * @param {Session} session
 * @param {Job} job
 */
export async function makeAnother(session, job) {
  const source = origin.problem === session.view.problem ? origin.source : undefined;
  const request = { code: session.editor.code(), source, seed: randomSeed() };
  return toOpener(session, await runJob("tiler", "Another", request, job), source, job);
}

/**
 * Several puzzles open as a lesson, and one takes the place of the document.
 * @param {Session} session
 * @param {import("../../wasm/types.js").TilingPuzzle[]} puzzles
 * @param {string | undefined} source
 * @param {Job} job
 */
async function toOpener(session, puzzles, source, { signal }) {
  const { t, host, status, view } = session;
  // A puzzle's caption speaks of that one alone.
  const title = (!view.isPuzzle && status.caption) || t("puzzles");
  const codes = puzzles.map(({ code }) => code);
  const captions = puzzles.map(({ level }) => t("level", { level }));
  const code = await callInWorker("tiler", "bindPuzzles", [title, codes, captions], signal);
  return () => {
    if (puzzles.length > 1) return host.open(code);
    session.run({ open: code });
    origin = { problem: session.view.problem, source };
  };
}
