// Makes puzzles from the document on screen. Each maker resolves to a function that opens them, to be
// called if they are still wanted.

import { callInWorker, runJob } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";
import { randomSeed } from "../../runtime/seed.js";

/** @import { Job } from "../../runtime/work.js" */
/** @import { Session } from "./types.js" */

/**
 * What each lone puzzle was made from, by its problem. The puzzle itself has lost the spare pieces,
 * and cannot tell its author's clues from the others.
 * @type {Map<string, string | undefined>}
 */
const sources = new Map();

/**
 * @param {Session} session
 * @param {number} count
 * @param {string} level
 * @param {Job} job
 */
export async function makeSet(session, count, level, job) {
  const code = sources.get(session.view.problem) ?? session.editor.code();
  const request = { code, count, level, seed: randomSeed() };
  return toOpener(session, await runJob("tiler", "MakePuzzles", request, job), code, job);
}

/**
 * @param {Session} session
 * @param {Job} job
 */
export async function makeAnother(session, job) {
  const source = sources.get(session.view.problem);
  const request = { code: session.editor.code(), source, seed: randomSeed() };
  return toOpener(session, await runJob("tiler", "Another", request, job), source, job);
}

/**
 * Several puzzles open as a lesson, and one as itself.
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
  const { problemOf } = await loadModule("tiling");
  if (puzzles.length === 1) sources.set(problemOf(code), source);
  return () => host.open(code);
}
