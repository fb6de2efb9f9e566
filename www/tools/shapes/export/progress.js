// Shows that a copy, a file or a print is on its way, in the place of the menu that asked for it.

import { Button } from "../../../ui/controls.js";
import { useFollow, useHasLasted, useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { focusToSaveMenu } from "../focus.js";

/** Work that ends sooner shows nothing. */
const QUIET_MILLISECONDS = 300;

/** @param {import("../types.js").Props} props */
export function ExportProgress({ session: { host, t, work } }) {
  const { exporting } = work;
  useFollow(exporting);
  useFollow(exporting, "progress");
  useLifetime((signal) => {
    const tell = () => exporting.error && host.notice.showError(exporting.error, exporting.retry);
    exporting.addEventListener("change", tell, { signal });
  });
  const isSlow = useHasLasted(
    exporting.state === "running",
    QUIET_MILLISECONDS,
    exporting.startedAt,
  );
  if (!isSlow) return null;
  return h(
    "div",
    { class: "card exporting", role: "status", ref: focusToSaveMenu },
    h("span", {}, t("preparing")),
    h("progress", { "aria-label": t("preparing"), value: exporting.share || undefined }),
    h(Button, { onClick: () => exporting.reset() }, t("cancel")),
  );
}
