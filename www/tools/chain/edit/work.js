import { Work } from "../../../runtime/work.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { useState } from "../../../ui/preact.js";

/** Background work that the component follows, and that ends with it. */
export function useWork() {
  const [life] = useState(() => new AbortController());
  const [work] = useState(() => new Work(life.signal));
  useLifetime((signal) => signal.addEventListener("abort", () => life.abort()));
  useFollow(work);
  return work;
}
