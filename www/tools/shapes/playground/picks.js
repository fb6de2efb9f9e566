// Picking several shapes, in order, to pop in a chain or to tile with.

import { button, setAvailable } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { pickedMenu } from "../export/menus.js";
import { smallFigure } from "../figure.js";
import { hideKeepingFocus } from "../focus.js";
import { onwardButtons } from "./onward.js";
import { spoken } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { Card } from "../../../wasm/types.js" */

/** @param {Session} session */
export function pickToggle(session) {
  const toggle = () => session.run({ mode: session.status.mode === "pick" ? "inspect" : "pick" });
  const element = button(session.t("pick"), toggle, { title: session.t("pickHint") });
  session.watch(() => element.setAttribute("aria-pressed", String(session.status.mode === "pick")));
  return element;
}

/**
 * The picked shapes, and what can be done with them.
 * @param {Session} session
 * @param {import("../gallery/gallery.js").Gallery} gallery
 */
export function pickTray(session, gallery) {
  const { t } = session;
  const { listing } = session.work;
  const status = h("strong", { role: "status", tabindex: -1 });
  const hint = h("p", { class: "quiet" }, t("pickHint"));
  const list = h("ol", { class: "picks" });
  const everyShape = () => listing.cards(0, listing.count).map(({ rows }) => rows);
  const all = button(t("pickAll"), () => session.run({ edit: { pick: everyShape() } }));
  const clear = button(t("clear"), () => session.run({ edit: "clearPicks" }));
  const onward = onwardButtons(session, "Them", () => session.view.picked.map(({ name }) => name));
  onward[0].classList.add("primary");
  const save = pickedMenu(session);
  const top = h("div", { class: "row" }, status, h("span", { class: "spring" }), all, clear);
  const properties = { class: "card stack tray", "aria-label": t("pick") };
  const element = h(
    "section",
    properties,
    top,
    hint,
    list,
    h("div", { class: "row" }, ...onward, save),
  );

  /** @param {Card} card */
  const item = (card) => {
    const remove = () => {
      status.focus();
      session.run({ edit: { unpick: card.rows } });
    };
    const label = t("unpick", { shape: spoken(session, card) });
    const naming = { "aria-label": label, title: label };
    const press = h("button", { type: "button", onclick: remove, ...naming }, smallFigure(card));
    return h("li", {}, press);
  };
  session.watch(() => {
    const { picked, mostPicked } = session.view;
    all.hidden = !listing.isComplete || listing.count === 0 || listing.count > mostPicked;
    const isUnused = picked.length === 0 && session.status.mode !== "pick";
    hideKeepingFocus(element, isUnused, gallery.window);
  });
  session.watchValue(
    () => session.view.picked,
    (picked) => {
      const isEmpty = picked.length === 0;
      status.textContent = t("pickedCount", { count: picked.length });
      hint.hidden = !isEmpty;
      list.hidden = isEmpty;
      save.inert = isEmpty;
      fill(list, ...picked.map(item));
      for (const each of [clear, ...onward]) setAvailable(each, !isEmpty);
    },
  );
  return element;
}
