// Tiling's dialogs, which are loaded when one is first asked for.

import { loaded } from "../../runtime/errors.js";
import { button } from "../../ui/controls.js";
import { slowPresses } from "../../ui/slow-presses.js";

export const textDialogs = () => import("./text-dialogs.js");
export const pieceDialogs = () => import("./piece-dialogs.js");

/**
 * @template Dialogs
 * @param {import("./types.js").Session} session
 * @param {import("./types.js").Key} label
 * @param {() => Promise<Dialogs>} load
 * @param {(dialogs: Dialogs) => void} open
 */
export function dialogButton({ host, t }, label, load, open) {
  const press = slowPresses(host);
  /** @param {AbortSignal} signal */
  async function loadAndOpen(signal) {
    const dialogs = await loaded(load());
    signal.throwIfAborted();
    open(dialogs);
  }
  return button(t(label), () => press(loadAndOpen));
}
