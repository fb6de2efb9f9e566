// A chain as a link to another simulator, with what that cannot hold.

import { h } from "../../ui/dom.js";
import { field, select } from "../../ui/forms.js";
import { EXTERNAL, icon } from "../../ui/icons.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { output } from "./output.js";
import { livePreview } from "./preview.js";

/** @type {[string, string][]} */
const SITES = [
  ["ishikawa", "ishikawapuyo"],
  ["pon2", "Pon!通"],
  ["nexus", "Puyo Nexus"],
  ["puyop", "puyop"],
];

/** @type {import("./dialog.js").BuildForm} */
export function sitesForm(page, _notice, refresh) {
  const { t } = page;
  const site = select(SITES, refresh);
  const visit = h("a", { target: "_blank", rel: "noopener" }, t("openThere"), icon(EXTERNAL));
  const result = output(page, { label: t("link"), action: t("copyLink"), rows: 3 }, visit);
  const losses = new Notice(page);
  const preview = livePreview(page);
  return {
    controls: [field(t("site"), site), losses.element, result.element],
    preview: preview.element,
    isElsewhere: true,
    async update(subject, signal) {
      result.show("");
      losses.clear();
      visit.hidden = true;
      preview.show(subject);
      const { exportLink } = await loadModule("formats");
      signal.throwIfAborted();
      try {
        const exported = exportLink(subject.code, site.value);
        result.show(exported.url);
        Object.assign(visit, { href: exported.url, hidden: false });
        losses.showNotes(exported.losses);
      } catch (error) {
        losses.showError(error);
      }
    },
  };
}
