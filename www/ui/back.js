/**
 * Has the browser's Back only close what lies over the page. Where the browser goes back all the
 * same, it closes too, since what it speaks of is gone.
 * @param {() => void} close
 * @param {AbortSignal} signal Ends once it has closed.
 */
export function closeOnBack(close, signal) {
  /** @param {Event & { navigationType: string }} event */
  const onNavigate = (event) => {
    if (event.navigationType !== "traverse") return;
    event.preventDefault();
    close();
  };
  Reflect.get(globalThis, "navigation")?.addEventListener("navigate", onNavigate, { signal });
  addEventListener("popstate", close, { signal });
}
