import { segmented } from "./forms.js";

/**
 * The tabs that switch between an editor's modes.
 * @template {string} Mode
 * @param {import("../runtime/session.js").AnySession} session
 * @param {string} label
 * @param {[Mode, string][]} modes Each with its label.
 */
export function modeTabs(session, label, modes) {
  const { element, show } = segmented(label, modes, (mode) => session.run({ mode }));
  session.watch(() => show(session.status.mode));
  return element;
}
