// How a component has background work, and follows it.

import { Work } from "../runtime/work.js";
import { useFollow, useHasLasted, useLifetime } from "./hooks.js";
import { useState } from "./preact.js";

/** Work that ends sooner shows no progress. */
const QUIET_MILLISECONDS = 300;

/** Background work that the component follows, and that ends with it. */
export function useWork() {
  const [life] = useState(() => new AbortController());
  const [work] = useState(() => new Work(life.signal));
  useLifetime((signal) => signal.addEventListener("abort", () => life.abort()));
  useFollow(work);
  return work;
}

/**
 * Follows `work` and its progress, and says whether it has run for long enough to show that.
 * @param {Work} work
 */
export function useIsSlow(work) {
  useFollow(work);
  useFollow(work, "progress");
  return useHasLasted(work.state === "running", QUIET_MILLISECONDS, work.startedAt);
}
