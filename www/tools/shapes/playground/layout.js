// The Shapes tool in the playground: the list, and a column of cards beside it or below it.

import { h } from "../../../ui/dom.js";
import { sourceCard } from "../../../ui/source/card.js";
import { countsPanel } from "../count/panel.js";
import { downloadMenu } from "../export/menus.js";
import { printRefusal } from "../export/sheet.js";
import { Gallery } from "../gallery/gallery.js";
import { withHeading } from "../gallery/heading.js";
import { Scroller } from "../gallery/scroller.js";
import { bringIntoView, inspector } from "../inspector/inspector.js";
import { holdSteady } from "../steady.js";
import { toolbar } from "../toolbar/toolbar.js";
import { onwardRow } from "./onward.js";
import { pickToggle, pickTray } from "./picks.js";
import { playgroundStyles } from "./styles.js";

/** @param {import("../types.js").Session} session */
export function layOut(session) {
  const { host, t } = session;
  host.adopt(playgroundStyles);
  const gallery = new Gallery(session, Scroller);
  const list = h(
    "div",
    { class: "list" },
    toolbar(session, gallery, pickToggle(session), downloadMenu(session)),
    ...withHeading(session, gallery),
    printRefusal(session),
  );
  const details = inspector(session);
  details.append(onwardRow(session));
  gallery.onInspect = () => bringIntoView(details);
  const side = h(
    "div",
    { class: "stack side" },
    pickTray(session, gallery),
    details,
    countsPanel(session),
    sourceCard(session, { title: t("text"), summary: t("textSummary") }),
  );
  host.root.className = "shapes playground";
  host.root.append(list, side);
  holdSteady(session, list, side);
}
