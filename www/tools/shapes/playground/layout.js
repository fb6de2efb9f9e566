// The Shapes tool in the playground: the list, and a column of cards beside it or below it.

import { h } from "../../../ui/preact.js";
import { SourceCard } from "../../../ui/source/card.js";
import { CountsPanel } from "../count/panel.js";
import { DownloadMenu } from "../export/menus.js";
import { ExportProgress } from "../export/progress.js";
import { PrintRefusal } from "../export/sheet.js";
import { focusToPad } from "../focus.js";
import { Headed } from "../gallery/heading.js";
import { Scroller } from "../gallery/scroller.js";
import { Inspector, revealInspector } from "../inspector/inspector.js";
import { useSteady } from "../steady.js";
import { Toolbar } from "../toolbar/toolbar.js";
import { OnwardButtons } from "./onward.js";
import { PickToggle, TrayRoom } from "./picks.js";
import { playgroundStyles } from "./styles.js";

/** @param {import("../types.js").Props} props */
export function Playground({ session }) {
  const { host, view } = session;
  host.adopt(playgroundStyles);
  const steady = useSteady(session);
  const uses = [PickToggle, DownloadMenu, ExportProgress].map((part) => h(part, { session }));
  const list = h(
    "div",
    steady.list,
    h(Toolbar, { session }, uses),
    h(Headed, { session }, h(Scroller, { session, onInspect: () => revealInspector(session) })),
    h(PrintRefusal, { session }),
  );
  const name = view.inspection.shape?.card.name;
  const onward = name && h(OnwardButtons, { session, names: [name], object: "It" });
  const side = h(
    "div",
    { class: "stack side" },
    h(TrayRoom, { session }),
    h(Inspector, { session }, onward && h("div", { class: "row onward", ref: focusToPad }, onward)),
    h(CountsPanel, { session }),
    h(SourceCard, { session }),
  );
  return h("div", { class: "shapes playground", ...steady.whole }, list, side);
}
