// Tiling's dialogs, which are loaded when one is first asked for.

import { loaded } from "../../runtime/errors.js";
import { latestOnly } from "../../runtime/latest.js";

export const textDialogs = () => import("./text-dialogs.js");
export const pieceDialogs = () => import("./piece-dialogs.js");

const nextPress = latestOnly();

/**
 * Of several presses during the download, only the last opens a dialog.
 * @template Dialogs
 * @param {import("./types.js").Session} session
 * @param {() => Promise<Dialogs>} load
 * @param {(dialogs: Dialogs) => void} open
 */
export async function withDialogs({ host }, load, open) {
  const press = nextPress();
  try {
    const dialogs = await loaded(load());
    if (!press.aborted && !host.signal.aborted) open(dialogs);
  } catch (error) {
    host.notice.showError(error);
  }
}
