// The ways from shapes to the other two tools.

import { button } from "../lib/controls.js";
import { failure } from "../lib/errors.js";

/**
 * @param {import("./session.js").Session} session
 * @param {"It" | "Them"} object
 * @param {() => string[]} getNames
 */
export function onwardButtons({ host, t }, object, getNames) {
  /** @param {Error} error */
  const explain = (error) => {
    throw failure("load-failed", { reason: error.message });
  };
  const compose = async () => {
    const names = getNames();
    const { openComposer } = await import("../chain/compose/dialog.js").catch(explain);
    if (!host.signal.aborted) await openComposer(host, names);
  };
  const tile = async () => {
    const names = getNames();
    const { openTilingWith } = await import("../tiling/open-with.js").catch(explain);
    if (!host.signal.aborted) await openTilingWith(host, names);
  };
  /** @type {(action: () => Promise<void>) => () => void} */
  const reporting = (action) => () => {
    if (getNames().length > 0) action().catch((error) => host.notice.showError(error));
  };
  return [
    button(t(`pop${object}`), reporting(compose)),
    button(t(`tile${object}`), reporting(tile)),
  ];
}
