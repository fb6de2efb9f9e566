// Shows that a copy, a file or a print is on its way, in the place of the menu that asked for it.

import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { useIsSlow } from "../../../ui/work.js";
import { focusToSaveMenu } from "../focus.js";

/** @param {import("../types.js").Props} props */
export function ExportProgress({ session: { host, t, work } }) {
  const { exporting } = work;
  const isSlow = useIsSlow(exporting);
  useLifetime((signal) => {
    const tell = () => exporting.error && host.notice.showError(exporting.error, exporting.retry);
    exporting.addEventListener("change", tell, { signal });
  });
  if (!isSlow) return null;
  return h(
    "div",
    { class: "card exporting", role: "status", ref: focusToSaveMenu },
    h("span", {}, t("preparing")),
    h("progress", { "aria-label": t("preparing"), value: exporting.share || undefined }),
    h(Button, { onClick: () => exporting.reset() }, t("cancel")),
  );
}
