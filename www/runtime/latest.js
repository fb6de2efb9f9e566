/**
 * For work of which only the newest matters. Each call of the result aborts the signal that it gave
 * before, and gives a new one. All end with `lifetime`.
 * @param {AbortSignal} [lifetime]
 * @returns {() => AbortSignal}
 */
export function latestOnly(lifetime) {
  let current = new AbortController();
  lifetime?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!lifetime?.aborted) current = new AbortController();
    return current.signal;
  };
}
