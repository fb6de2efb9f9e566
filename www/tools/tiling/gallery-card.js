// The playground's card that opens on the gallery of tilings.

import { loaded } from "../../runtime/errors.js";
import { FoldingCard } from "../../ui/forms.js";
import { useLoaded } from "../../ui/hooks.js";
import { Alert } from "../../ui/notice.js";
import { h, useState } from "../../ui/preact.js";

/** @import { Props } from "./solutions.js" */

/** Nothing is loaded or worked out while it is closed. @param {Props} props */
export function GalleryCard({ session, board }) {
  const { t, status, view, work: solver } = session;
  const [open, setOpen] = useState(false);
  const hasSeveral = view.hasTiling && view.goal !== "fit" && solver.total !== 1n;
  if (status.mode !== "solutions" || !hasSeveral) return null;
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  return h(
    FoldingCard,
    { title: t("allTilings"), summary: t("allTilingsSummary"), open, onToggle },
    open && h(LoadedGallery, { session, board }),
  );
}

/** @param {Props} props */
function LoadedGallery(props) {
  const { language } = props.session.host;
  const { value, error, retry } = useLoaded(() => loaded(import("./gallery.js")), []);
  return value ? h(value.Gallery, props) : h(Alert, { language, error, retry });
}
