// What a reader can do with any embedded widget.

import { SITE } from "../runtime/addresses.js";
import { playgroundLink } from "../runtime/site.js";
import { Button } from "./controls.js";
import { useLifetime } from "./hooks.js";
import { EXTERNAL, Icon } from "./icons.js";
import { h, useRef } from "./preact.js";

/**
 * @param {object} props
 * @param {import("../runtime/session.js").Session<any, any, any>} props.session
 * @param {boolean} [props.canTry] Whether to offer "Try it yourself", and then Reset.
 * @param {import("./preact.js").Children} [props.children] The tool's own buttons.
 */
export function WidgetActions({ session: { host, t, editor }, canTry = true, children }) {
  const toggle = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLifetime(() => host.trial.wasToggled && toggle.current?.focus({ preventScroll: true }));
  const label = t(host.editable ? "reset" : "edit");
  const link = { href: playgroundLink(editor.code()), target: "_blank", rel: "noopener" };
  return h(
    "div",
    { class: "actions row" },
    canTry && h(Button, { ref: toggle, onClick: host.trial.toggle }, label),
    children,
    SITE && h("a", link, t("openPlayground"), h(Icon, { path: EXTERNAL })),
  );
}
