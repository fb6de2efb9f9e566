// What `cut()` does.

import { checkArgument } from "../../../runtime/errors.js";
import { callInWorker, runJob } from "../../../runtime/jobs.js";
import { logNote } from "../../../runtime/read.js";
import { codeFor } from "../compute.js";

/** @type {typeof import("../api.js").cut} */
export async function cutFile(input, options = {}) {
  const { cell, kerf, clearance, solid, onProgress } = options;
  for (const [name, length] of Object.entries({ cell, kerf, clearance })) {
    checkArgument(name, length, length === undefined || typeof length === "number");
  }
  checkArgument("solid", solid, solid === undefined || typeof solid === "boolean");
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
