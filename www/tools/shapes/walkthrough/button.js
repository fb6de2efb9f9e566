// The button for "How they are found". Its dialog loads when it is pressed.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";
import { useSlowPresses } from "../../../ui/slow-presses.js";
import { focusToGallery } from "../focus.js";

/** @param {import("../types.js").Props} props */
export function WalkthroughButton({ session }) {
  const press = useSlowPresses(session.host);
  /** @param {AbortSignal} signal */
  async function open(signal) {
    const [{ openWalkthrough }, { ShapesWalkthrough }] = await Promise.all([
      loaded(import("./dialog.js")),
      loadModule("shapes"),
    ]);
    if (signal.aborted || !session.view.hasWalkthrough) return;
    openWalkthrough(session, new ShapesWalkthrough(session.editor));
  }
  const link = { class: "link", ref: focusToGallery, onClick: () => press(open) };
  return h(Button, link, session.t("walkthrough"));
}
