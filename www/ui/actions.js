// The three things that a reader can do with any embedded widget.

import { SITE } from "../runtime/addresses.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { EXTERNAL, icon } from "./icons.js";
import { playgroundLink } from "../runtime/site.js";
import { commonWords } from "./strings.js";

/**
 * @param {import("../runtime/i18n.js").Language} language
 * @param {boolean} editable
 * @param {{ edit: () => void, reset: () => void }} handlers
 */
export function widgetActions(language, editable, { edit, reset }) {
  const t = commonWords(language);
  const toggle = editable ? button(t("reset"), reset) : button(t("edit"), edit);
  const link = h("a", { target: "_blank", rel: "noopener" }, t("openPlayground"), icon(EXTERNAL));
  return {
    element: h("div", { class: "actions row" }, toggle, SITE && link),
    /** @param {boolean} isOffered */
    offerToggle: (isOffered) => (toggle.hidden = !isOffered),
    focus: () => toggle.focus({ preventScroll: true }),
    /** @param {string} code */
    pointAt: (code) => (link.href = playgroundLink(code)),
  };
}
