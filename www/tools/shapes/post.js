// The Shapes tool in a post: the list above the inspector.

import { WidgetActions } from "../../ui/actions.js";
import { h } from "../../ui/preact.js";
import { Headed } from "./gallery/heading.js";
import { Pager } from "./gallery/pager.js";
import { Inspector, revealInspector } from "./inspector/inspector.js";
import { useSteady } from "./steady.js";
import { Toolbar } from "./toolbar/toolbar.js";

/** @param {import("./types.js").Props} props */
export function Post({ session }) {
  const steady = useSteady(session);
  const gallery = h(Pager, { session, onInspect: () => revealInspector(session) });
  return h(
    "div",
    { class: "shapes stack compact", ...steady.whole },
    h(
      "div",
      steady.list,
      session.host.editable && h(Toolbar, { session }),
      h(Headed, { session }, gallery),
    ),
    h(Inspector, { session }),
    h(WidgetActions, { session }),
  );
}
