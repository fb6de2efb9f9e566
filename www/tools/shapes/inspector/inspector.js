// The card that says all there is to say of one drawing.

import { Button, classes } from "../../../ui/controls.js";
import { prefersReducedMotion } from "../../../ui/dom.js";
import { Alert } from "../../../ui/notice.js";
import { h, useMemo } from "../../../ui/preact.js";
import { facetsInUse, filtersInUse } from "../filters.js";
import { focusToPad } from "../focus.js";
import { capitalNoun, lengthSoFar } from "../words.js";
import { useDrawingText } from "./drawing-text.js";
import { Facts } from "./facts.js";
import { EditablePad, Pad } from "./pad.js";
import { PlanePanel } from "./plane/panel.js";

/** @import { Props, Session } from "../types.js" */

/** With fewer pixels of it on screen than this, the inspector counts as out of sight. */
const LEAST_IN_VIEW = 200;

/** @param {Props & { children?: import("../../../ui/preact.js").Children }} props */
export function Inspector({ session, children }) {
  const { host, t, view } = session;
  const { cells, shape } = view.inspection;
  const text = useDrawingText(session);
  // During a stroke the editor is ahead of the view and the list.
  const [title, remark] = useMemo(() => standing(session), [view]);
  if (cells === 0 && !host.editable) return null;

  const net = shape?.facets.find(({ facet }) => facet === "cube-net");
  const isElsewhere = host.editable && shape?.listable && cells !== view.n;
  const find = () => session.run({ edit: { draw: view.text } });
  const findings = h(
    "div",
    { class: "stack findings" },
    h(Alert, { language: host.language, ...text.said }),
    net && h("p", { class: "quiet remark" }, t(net.answer ? "cubeNumbers" : "cubeOverlaps")),
    remark && h("p", { class: "quiet remark" }, remark),
    isElsewhere && h(Button, { ref: focusToPad, onClick: find }, t("findInList")),
    shape && h(Facts, { session, shape }),
  );
  const isAboutPlane = facetsInUse(view).some((facet) => facet.startsWith("tiles-"));
  return h(
    "section",
    {
      class: classes("card inspector", isAboutPlane && "plane-first"),
      "aria-label": t("inspector"),
      onPaste: host.editable ? text.paste : undefined,
    },
    h("strong", { "aria-live": "polite" }, title),
    host.editable ? h(EditablePad, { session, onText: text.edit }) : h(Pad, { session }),
    findings,
    h(PlanePanel, { session }),
    children,
  );
}

/**
 * On a phone or in a post the inspector is below the gallery, where a press on a shape would seem to
 * have done nothing.
 * @param {Session} session
 */
export function revealInspector({ host }) {
  const element = host.root.querySelector(".inspector");
  if (!element || element.getBoundingClientRect().top < innerHeight - LEAST_IN_VIEW) return;
  element.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

/**
 * The drawing's title, and any remark on its place in the list.
 * @param {Session} session
 * @returns {[string, string]}
 */
function standing(session) {
  const { t, view } = session;
  const { selected } = session.work.listing;
  const { cells, parts, shape } = view.inspection;
  if (cells === 0) return [t("inspector"), t("inspectorHint")];
  if (!shape) return [t("notConnected"), t("parts", { cells, parts })];
  const called = capitalNoun(session, cells);
  if (selected !== undefined) {
    const total = lengthSoFar(session);
    const [listed] = session.work.listing.cards(selected, selected + 1);
    const mirrored = listed.name === shape.card.name ? "" : t("listedAs", { name: listed.name });
    const remark = `${renumbering(session)} ${mirrored}`.trim();
    return [t("place", { noun: called, number: selected + 1, total }), remark];
  }
  if (!shape.listable) return [called, t("tooLargeToList", { limit: view.largestN })];
  if (cells !== view.n) return [called, ""];
  return [called, t(session.work.listing.isWhole ? "filteredOut" : "notIndexedYet")];
}

/**
 * A filter numbers its shapes afresh, so this gives the drawing's number without it too.
 * @param {Session} session
 */
function renumbering(session) {
  const { index, choices, isComplete } = session.work.listing;
  if (filtersInUse(session) === 0 || !isComplete) return "";
  const number = index.numberOfDrawing(session.editor, false) ?? 0;
  return session.t("renumbered", { number: number + 1, total: choices.unfiltered });
}
