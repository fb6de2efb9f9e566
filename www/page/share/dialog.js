// The Share dialog: the settings, one form at a time, and its preview.

import { openDialog } from "../../ui/dialog.js";
import { adopt, fill, h } from "../../ui/dom.js";
import { segmented } from "../../ui/forms.js";
import { latestOnly } from "../../runtime/latest.js";
import { Notice } from "../../ui/notice.js";
import { loadModule } from "../../runtime/modules.js";
import { iframeForm, linkForm, scriptForm } from "./live.js";
import { pictureForm } from "./picture.js";
import { shareSettings } from "./settings.js";
import { sitesForm } from "./sites.js";
import { isPrivate } from "./snippets.js";
import { styles } from "./styles.js";

/** @import { Page } from "../page.js" */

/**
 * One way to share.
 * @typedef {object} Form
 * @property {HTMLElement[]} controls
 * @property {HTMLElement} preview
 * @property {boolean} [hasTheme]
 * @property {boolean} [isElsewhere] Whether it works wherever this site is.
 * @property {(subject: import("./snippets.js").Subject, signal: AbortSignal) => unknown} update
 *   The signal ends with the next update.
 */

/** @typedef {(page: Page, notice: Notice, refresh: () => void) => Form} BuildForm */

const FORMS = {
  link: linkForm,
  iframe: iframeForm,
  script: scriptForm,
  picture: pictureForm,
  sites: sitesForm,
};

/** @param {Page} page */
export async function show(page) {
  const { withCaption } = await loadModule("formats");
  const sharing = page.tool?.share?.();
  if (!sharing) return;
  const { t } = page;
  const settings = shareSettings(page, sharing, withCaption, refresh);
  const notice = new Notice(page);
  const warning = h("p", { class: "warning" }, t("privateAddress"));
  const controls = h("div", { class: "stack" });
  const preview = h("div", { class: "preview", role: "group", "aria-label": t("preview") });
  const tabs = segmented(
    t("forms"),
    formNames(page).map((name) => [name, t(name)]),
    choose,
  );
  const side = h(
    "div",
    { class: "stack" },
    sharing.remark && h("p", { class: "warning" }, sharing.remark),
    ...settings.elements,
    controls,
    notice.element,
    warning,
  );

  adopt(document, styles);
  const columns = h("div", { class: "columns" }, side, preview);
  const { element, signal } = openDialog(page, t("share"), tabs.element, columns);
  element.classList.add("share");
  signal.addEventListener("abort", settings.keep);
  const nextSignal = latestOnly(signal);
  /** @type {Form} */
  let form;
  choose("link");

  /** @param {keyof typeof FORMS} name */
  function choose(name) {
    form = FORMS[name](page, notice, refresh);
    tabs.show(name);
    settings.themeField.hidden = !form.hasTheme;
    warning.hidden = Boolean(form.isElsewhere) || !isPrivate();
    fill(controls, ...form.controls);
    fill(preview, form.preview);
    refresh();
  }

  async function refresh() {
    const current = nextSignal();
    notice.clear();
    try {
      await form.update(settings.subject(), current);
    } catch (error) {
      if (!current.aborted) notice.showError(error, refresh);
    }
  }
}

/** @param {Page} page */
function formNames({ toolName }) {
  const names = /** @type {(keyof typeof FORMS)[]} */ (Object.keys(FORMS));
  return names.filter((name) => name !== "sites" || toolName === "chain");
}
