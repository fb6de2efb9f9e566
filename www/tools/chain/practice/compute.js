// The work behind the drills. The same seed always gives the same.

import { callInWorker, runJob } from "../../../runtime/jobs.js";

/** @import { JobOptions } from "../../../runtime/jobs.js" */
/** @import { ChainForm, PuzzleTheme } from "../../../wasm/types.js" */

/**
 * The puzzle that `popomino make chain` gives for this level and seed.
 * @param {{ theme: PuzzleTheme, level: number, seed: number }} request The level is from 1 to 5.
 * @param {JobOptions} [job]
 */
export async function makePuzzle({ theme, level, seed }, job) {
  const request = { theme, level: String(level), seed };
  const [puzzle] = await runJob("practice", "MakePuzzles", request, job);
  return puzzle;
}

/**
 * A board and a trigger, whose chain has from 1 to `steps` steps.
 * @param {{ steps: number, seed: number }} request `steps` is from 2 to 12.
 * @param {JobOptions} [job]
 */
export function makeReading({ steps, seed }, job) {
  return runJob("practice", "MakeReading", { steps, seed }, job);
}

/**
 * The CODE of an empty board with a real queue of four colours.
 * @param {{ start?: string, seed: number }} request `start` is such as "AABB".
 * @param {{ signal: AbortSignal }} job
 */
export function dealGame({ start, seed }, { signal }) {
  return callInWorker("practice", "dealGame", [{ colors: 4, start, seed }], signal);
}

/**
 * Whether the main line of a game has built `form`, has spoilt it, or what it still lacks.
 * @param {string} code
 * @param {ChainForm} form
 * @param {{ signal: AbortSignal }} job
 */
export function judgeOpening(code, form, { signal }) {
  return callInWorker("practice", "judgeOpening", [{ code, form }], signal);
}

/**
 * The queue of a game, as the coach plays it from the start until `form` stands.
 * @param {string} code
 * @param {ChainForm} form
 * @param {JobOptions} [job]
 */
export function coachLine(code, form, job) {
  return runJob("practice", "PlayOpening", { code, form }, job);
}
