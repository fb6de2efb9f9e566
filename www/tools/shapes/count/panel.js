// The folded "Counts" card. What is inside loads when it is first opened.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { FoldingCard } from "../../../ui/forms.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { h } from "../../../ui/preact.js";

/** @import { Props } from "../types.js" */

/** @param {Props} props */
export function CountsPanel({ session }) {
  const { t, status } = session;
  const open = status.settings.showsCounts;
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) =>
    session.changeSettings({ showsCounts: currentTarget.open });
  const card = { class: "card counts", title: t("counts"), summary: t("countsSummary") };
  return h(FoldingCard, { ...card, open, onToggle }, open && h(LoadedCounts, { session }));
}

/** @param {Props} props */
function LoadedCounts({ session }) {
  const load = () => Promise.all([loaded(import("./view.js")), loadModule("survey")]);
  const { value, error, retry } = useLoaded(load, []);
  if (!value) return h(Alert, { language: session.host.language, error, retry });
  const [{ CountsView }, { countLimit }] = value;
  return h(CountsView, { session, limit: countLimit() });
}
