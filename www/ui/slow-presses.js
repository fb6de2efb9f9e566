// Buttons that must wait for a download or a search before they can act.

import { latestOnly } from "../runtime/latest.js";
import { useMemo } from "./preact.js";

/**
 * Gives a function that runs what a press asks for. A later press aborts the signal of an earlier
 * one, and a failure is shown with a way to try again.
 * @param {import("../runtime/tool.js").Host} host
 */
export function useSlowPresses(host) {
  const nextSignal = useMemo(() => latestOnly(host.signal), []);
  /** @param {(signal: AbortSignal) => Promise<unknown>} action */
  async function press(action) {
    try {
      await action(nextSignal());
    } catch (error) {
      host.notice.showError(error, () => press(action));
    }
  }
  return press;
}
