// The Shapes tool in a post: the list above the inspector.

import { h } from "../../ui/dom.js";
import { Gallery } from "./gallery/gallery.js";
import { withHeading } from "./gallery/heading.js";
import { Pager } from "./gallery/pager.js";
import { bringIntoView, inspector } from "./inspector/inspector.js";
import { holdSteady } from "./steady.js";
import { toolbar } from "./toolbar/toolbar.js";

/** @param {import("./types.js").Session} session */
export function layOutPost(session) {
  const { root, editable, actions } = session.host;
  const gallery = new Gallery(session, Pager);
  const details = inspector(session);
  gallery.onInspect = () => bringIntoView(details);
  const tools = editable && toolbar(session, gallery);
  const list = h("div", { class: "list" }, tools, ...withHeading(session, gallery));
  root.className = "shapes stack compact";
  root.append(list, details, actions);
  if (editable) holdSteady(session, list, details);
}
