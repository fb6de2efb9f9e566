// The work behind `cut()`.

import { checkType } from "../../../runtime/arguments.js";
import { callInWorker, runJob } from "../../../runtime/jobs.js";
import { logNote } from "../../../runtime/read.js";
import { codeFor } from "../compute.js";

/** @type {typeof import("../api.js").cut} */
export async function cutFile(input, options = {}) {
  const { cell, kerf, clearance, solid, onProgress } = options;
  checkType("number", { cell, kerf, clearance });
  checkType("boolean", { solid });
  const signal = options.signal ?? new AbortController().signal;
  const code = await codeFor(input, options);
  const sizes = { cell, kerf, clearance, solid };
  const { file, notes, hasDoubtfulDates } = await callInWorker(
    "tiler",
    "cut",
    [code, sizes, []],
    signal,
  );
  notes.forEach(logNote);
  const job = { signal, onProgress };
  const failingDates = hasDoubtfulDates ? await runJob("tiler", "CheckDates", code, job) : [];
  onProgress?.(1);
  return { ...file, failingDates };
}
