// The three forms in which a reader gets the real thing: a link, an iframe and a script.

import { loadModule } from "../../runtime/modules.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { copyButton } from "../../ui/export.js";
import { measure } from "./measure.js";
import { hint, output } from "./output.js";
import { livePreview } from "./preview.js";
import * as snippets from "./snippets.js";

/** @import { BuildForm } from "./dialog.js" */

/** Chat programs refuse a message of about this length. */
const LONG_LINK = 2000;

/** @type {BuildForm} */
export function linkForm(page, notice) {
  const { t } = page;
  /** @type {ShareData} */
  let message = {};
  const send = () => navigator.share(message).catch((error) => notice.showError(error));
  const sheet = "share" in navigator && button(t("shareSheet"), send);
  const result = output(page, { label: t("link"), action: t("copyLink"), rows: 3 }, sheet);
  const advice = hint("");
  const preview = livePreview(page);
  return {
    controls: [result.element, advice],
    preview: preview.element,
    update(subject) {
      const url = snippets.link(subject);
      message = { title: snippets.title(subject), url };
      result.show(url);
      const isLong = url.length > LONG_LINK;
      advice.textContent = isLong
        ? t("longLink", { length: url.length, limit: LONG_LINK })
        : t("linkHint");
      advice.classList.toggle("warning", isLong);
      preview.show(subject);
    },
  };
}

/** @type {BuildForm} */
export function iframeForm(page) {
  const { t } = page;
  const result = output(page, { label: "HTML", action: t("copyHtml"), rows: 7 });
  const caveat = hint("");
  const preview = livePreview(page);
  return {
    controls: [
      result.element,
      hint(t("iframeHint")),
      caveat,
      policyAdvice(page, snippets.POLICIES.iframe),
    ],
    preview: preview.element,
    hasTheme: true,
    async update(subject, signal) {
      result.show("");
      preview.show(subject);
      const { heights, triedOut } = await measure(page, subject, signal);
      result.show(snippets.iframe(subject, heights));
      const scrolls = triedOut > heights.tallest;
      caveat.textContent = scrolls ? t("frameScrolls", { height: String(triedOut) }) : "";
    },
  };
}

/** @type {BuildForm} */
export function scriptForm(page) {
  const { t } = page;
  const result = output(
    page,
    { label: "HTML", action: t("copyHtml"), rows: 7 },
    copyButton(page, t("copyFence"), () => fence),
  );
  const preview = livePreview(page);
  const caveat = hint("");
  let fence = "";
  return {
    controls: [
      result.element,
      caveat,
      hint(t("scriptHint")),
      policyAdvice(page, snippets.POLICIES.script),
    ],
    preview: preview.element,
    hasTheme: true,
    async update(subject) {
      preview.show(subject);
      caveat.textContent = subject.theme === "auto" ? "" : t("fenceHasNoTheme");
      const source = (await loadModule("formats")).writeSource(subject.code);
      result.show(snippets.script(subject, source));
      fence = snippets.fence(source);
    },
  };
}

/**
 * @param {import("../page.js").Page} page
 * @param {string} policy
 */
function policyAdvice(page, policy) {
  const { t } = page;
  const question = h("summary", {}, t("hasPolicy"));
  return h("details", { class: "policy" }, question, hint(t("addToPolicy")), h("pre", {}, policy));
}
