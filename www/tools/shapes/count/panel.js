// The folded "Counts" card. What is inside loads when it is first opened.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { fill } from "../../../ui/dom.js";
import { foldingCard } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";

/** @param {import("../types.js").Session} session */
export function countsPanel(session) {
  const { host, t } = session;
  const notice = new Notice(host);
  const { element, body } = foldingCard(t("counts"), t("countsSummary"), notice.element);

  async function load() {
    try {
      const [{ CountsView }, { countLimit }] = await Promise.all([
        loaded(import("./view.js")),
        loadModule("survey"),
      ]);
      if (!host.signal.aborted) fill(body, ...new CountsView(session, countLimit()).elements);
    } catch (error) {
      notice.showError(error, load);
    }
  }

  element.addEventListener("toggle", load, { once: true });
  element.addEventListener("toggle", () => session.changeSettings({ showsCounts: element.open }));
  element.open = session.status.settings.showsCounts;
  return element;
}
