// Picking several shapes, in order, to pop in a chain or to tile with.

import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h, useRef, useState } from "../../../ui/preact.js";
import { PickedMenu } from "../export/menus.js";
import { Figure } from "../figure.js";
import { focusToGallery } from "../focus.js";
import { spoken } from "../words.js";
import { OnwardButtons } from "./onward.js";

/** @import { Props } from "../types.js" */

/** @param {Props} props */
export function PickToggle({ session }) {
  const isPicking = session.status.mode === "pick";
  const onClick = () => session.run({ mode: isPicking ? "inspect" : "pick" });
  return h(
    Button,
    { title: session.t("pickHint"), "aria-pressed": isPicking, onClick },
    session.t("pick"),
  );
}

/**
 * The tray is above Undo, which would move as it takes picks back. So from a press there until one
 * on the list, the tray's room does not shrink.
 * @param {Props} props
 */
export function TrayRoom({ session }) {
  const { host, view, status } = session;
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [held, setHeld] = useState(0);
  useLifetime((signal) => {
    /** @param {Event} event */
    const onPress = ({ target }) => {
      if (!(target instanceof Element)) return;
      if (target.closest(".pad-tools")) setHeld(ref.current?.offsetHeight ?? 0);
      else if (target.closest(".list")) setHeld(0);
    };
    host.root.addEventListener("pointerdown", onPress, { signal });
  });
  const hasTray = view.picked.length > 0 || status.mode === "pick";
  if (!hasTray && !held) return null;
  return h("div", { ref, style: { minHeight: `${held}px` } }, hasTray && h(PickTray, { session }));
}

/**
 * The picked shapes, and what can be done with them.
 * @param {Props} props
 */
function PickTray({ session }) {
  const { t } = session;
  const { listing } = session.work;
  const { picked, mostPicked } = session.view;
  const status = useRef(/** @type {HTMLElement | null} */ (null));
  const canPickAll = listing.isWhole && listing.count > 0 && listing.count <= mostPicked;
  const pickAll = () =>
    session.run({ edit: { pick: listing.cards(0, listing.count).map(({ rows }) => rows) } });
  const clear = {
    isAvailable: picked.length > 0,
    onClick: () => session.run({ edit: "clearPicks" }),
  };
  const top = h(
    "div",
    { class: "row" },
    h(
      "strong",
      { ref: status, role: "status", tabIndex: -1 },
      t("pickedCount", { count: picked.length }),
    ),
    h("span", { class: "spring" }),
    canPickAll && h(Button, { ref: focusToGallery, onClick: pickAll }, t("pickAll")),
    h(Button, clear, t("clear")),
  );
  const items = picked.map((card) => {
    const label = t("unpick", { shape: spoken(session, card) });
    const onClick = () => {
      status.current?.focus();
      session.run({ edit: { unpick: card.rows } });
    };
    const figure = h(Figure, { card, isTight: true });
    return h(
      "li",
      { key: card.rows },
      h(Button, { "aria-label": label, title: label, onClick }, figure),
    );
  });
  const onward = h(OnwardButtons, {
    session,
    names: picked.map(({ name }) => name),
    object: "Them",
  });
  return h(
    "section",
    { class: "card stack tray", "aria-label": t("pick"), ref: focusToGallery },
    top,
    items.length > 0
      ? h("ol", { class: "picks" }, items)
      : h("p", { class: "quiet" }, t("pickHint")),
    h("div", { class: "row" }, onward, h(PickedMenu, { session })),
  );
}
