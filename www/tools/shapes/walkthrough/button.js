// The button for "How they are found". Its dialog loads when it is pressed.

import { loaded } from "../../../runtime/errors.js";
import { latestOnly } from "../../../runtime/latest.js";
import { loadModule } from "../../../runtime/modules.js";
import { button } from "../../../ui/controls.js";

/** @param {import("../types.js").Session} session */
export function walkthroughButton(session) {
  const { host, t } = session;
  const nextSignal = latestOnly(host.signal);
  async function open() {
    const signal = nextSignal();
    try {
      const [{ Walkthrough }, { ShapesWalkthrough }] = await Promise.all([
        loaded(import("./dialog.js")),
        loadModule("shapes"),
      ]);
      if (signal.aborted || !session.view.hasWalkthrough) return;
      new Walkthrough(session, new ShapesWalkthrough(session.editor));
    } catch (error) {
      host.notice.showError(error, open);
    }
  }
  const element = button(t("walkthrough"), open, { class: "link" });
  session.watch(() => (element.hidden = !session.view.hasWalkthrough));
  return element;
}
