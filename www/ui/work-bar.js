// A piece of background work on screen: its progress, a way to cancel it, and its errors.

import { mayPass } from "../runtime/errors.js";
import { button } from "./controls.js";
import { css, h } from "./dom.js";
import { Notice } from "./notice.js";
import { commonWords } from "./strings.js";

/** Work that ends sooner shows no bar. */
const QUIET_MILLISECONDS = 300;

const styles = css`
  .search {
    display: contents;
  }
  .search > .row {
    width: 100%;
  }
  .search progress {
    flex: 1;
    width: 60px;
  }
`;

/**
 * @param {import("../runtime/tool.js").Host} host
 * @param {import("../runtime/work.js").Work} work
 * @param {string} label What the bar is called.
 * @param {AbortSignal} [signal]
 */
export function workBar(host, work, label, signal = host.signal) {
  host.adopt(styles);
  const notice = new Notice(host);
  const bar = h("progress", { "aria-label": label });
  const cancel = button(commonWords(host.language)("cancel"), () => work.stop());
  const busy = h("div", { class: "row", hidden: true }, bar, cancel);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let quiet;
  work.watch(() => {
    clearTimeout(quiet);
    busy.hidden = true;
    bar.removeAttribute("value");
    if (work.state === "running") {
      quiet = setTimeout(() => (busy.hidden = false), QUIET_MILLISECONDS);
    }
    if (work.error) notice.showError(work.error, mayPass(work.error) ? work.retry : undefined);
    else notice.clear();
  }, signal);
  work.addEventListener("progress", () => work.share > 0 && (bar.value = work.share), { signal });
  return h("div", { class: "search" }, busy, notice.element);
}
