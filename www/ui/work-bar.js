// A piece of background work on screen: its progress, a way to cancel it, and its errors.

import { mayPass } from "../runtime/errors.js";
import { Button, classes } from "./controls.js";
import { css } from "./dom.js";
import { Alert } from "./notice.js";
import { h, useState } from "./preact.js";
import { commonWords } from "./strings.js";
import { useIsSlow } from "./work.js";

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
 * @param {object} props
 * @param {import("../runtime/tool.js").Host} props.host
 * @param {import("../runtime/work.js").Work} props.work
 * @param {string} props.label What the bar is called.
 * @param {string} [props.class]
 * @param {import("./preact.js").PropsOf<"button">["ref"]} [props.cancelRef] For keeping the focus when Cancel goes.
 */
export function WorkBar({ host, work, label, class: kind, cancelRef }) {
  host.adopt(styles);
  const [dismissed, dismiss] = useState(/** @type {unknown} */ (undefined));
  const isSlow = useIsSlow(work);
  const { language } = host;
  // A bar with a value cannot go back to having none, so that one is another element.
  const share = work.share > 0 ? { key: "known", value: work.share } : { key: "unknown" };
  const cancel = h(
    Button,
    { ref: cancelRef, onClick: () => work.stop() },
    commonWords(language)("cancel"),
  );
  return h(
    "div",
    { class: classes("search", kind) },
    isSlow && h("div", { class: "row" }, h("progress", { "aria-label": label, ...share }), cancel),
    h(Alert, {
      language,
      error: work.error === dismissed ? undefined : work.error,
      retry: mayPass(work.error) ? work.retry : undefined,
      onClose: () => dismiss(work.error),
    }),
  );
}
