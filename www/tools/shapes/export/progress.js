// Shows that a copy, a file or a print is on its way, in the place of the menu that asked for it.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { hideKeepingFocus } from "../focus.js";

/** Work that ends sooner shows nothing. */
const QUIET_MILLISECONDS = 300;

/**
 * @param {import("../types.js").Session} session
 * @param {HTMLElement} opener The menu's button.
 */
export function exportProgress({ host, t, work }, opener) {
  const { exporting } = work;
  const bar = h("progress", { "aria-label": t("preparing") });
  const cancel = button(t("cancel"), () => exporting.reset());
  const words = h("span", {}, t("preparing"));
  const element = h(
    "div",
    { class: "card exporting", role: "status", hidden: true },
    words,
    bar,
    cancel,
  );
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let quiet;
  exporting.watch(() => {
    clearTimeout(quiet);
    hideKeepingFocus(element, true, opener);
    bar.removeAttribute("value");
    if (exporting.state === "running") {
      quiet = setTimeout(() => (element.hidden = false), QUIET_MILLISECONDS);
    }
    if (exporting.error) host.notice.showError(exporting.error, exporting.retry);
  }, host.signal);
  const showShare = () => (bar.value = exporting.share);
  exporting.addEventListener("progress", showShare, { signal: host.signal });
  return element;
}
