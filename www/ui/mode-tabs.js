import { Segmented } from "./forms.js";
import { h } from "./preact.js";

/**
 * The tabs that switch between an editor's modes.
 * @param {object} props
 * @param {import("../runtime/session.js").AnySession} props.session
 * @param {string} props.label
 * @param {[string, string][]} props.modes Each with its label.
 */
export function ModeTabs({ session, label, modes }) {
  const onChoose = (/** @type {string} */ mode) => session.run({ mode });
  return h(Segmented, { label, options: modes, value: session.status.mode, onChoose });
}
