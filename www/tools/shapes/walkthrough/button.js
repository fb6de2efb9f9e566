// The button for "How they are found". Its dialog loads when it is pressed.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { button } from "../../../ui/controls.js";
import { slowPresses } from "../../../ui/slow-presses.js";

/** @param {import("../types.js").Session} session */
export function walkthroughButton(session) {
  const press = slowPresses(session.host);
  /** @param {AbortSignal} signal */
  async function open(signal) {
    const [{ Walkthrough }, { ShapesWalkthrough }] = await Promise.all([
      loaded(import("./dialog.js")),
      loadModule("shapes"),
    ]);
    if (signal.aborted || !session.view.hasWalkthrough) return;
    new Walkthrough(session, new ShapesWalkthrough(session.editor));
  }
  const element = button(session.t("walkthrough"), () => press(open), { class: "link" });
  session.watch(() => (element.hidden = !session.view.hasWalkthrough));
  return element;
}
