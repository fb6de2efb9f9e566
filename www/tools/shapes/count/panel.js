// The folded "Counts" card. What is inside loads when it is first opened.

import { fill } from "../../../ui/dom.js";
import { loaded } from "../../../runtime/errors.js";
import { foldingCard, formStyles } from "../../../ui/forms.js";
import { translator } from "../../../runtime/i18n.js";
import { Notice } from "../../../ui/notice.js";
import { loadFull } from "../../../runtime/wasm.js";
import { strings } from "./strings.js";

/**
 * @param {import("../../../runtime/widget.js").Host} host
 * @returns {HTMLElement}
 */
export function countsPanel(host) {
  const t = translator(strings, host.language);
  host.adopt(formStyles);
  const notice = new Notice(host);
  const { element, body } = foldingCard(t("title"), t("summary"), notice.element);

  async function load() {
    try {
      const [{ CountsView }, full] = await Promise.all([loaded(import("./view.js")), loadFull()]);
      fill(body, ...new CountsView(host, full.countLimit()).elements);
    } catch (error) {
      notice.showError(error, load);
    }
  }

  element.addEventListener("toggle", load, { once: true });
  element.addEventListener("toggle", () => {
    host.memory.countsOpen = element.open;
    host.changed();
  });
  element.open = host.memory.countsOpen === true;
  return element;
}
