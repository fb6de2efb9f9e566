// Picking several shapes, in order, to pop in a chain or to tile with.

import { button, setAvailable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { smallFigure } from "./figure.js";
import { onwardButtons } from "./onward.js";
import { spoken } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Card } from "./types.js" */

/**
 * @param {Session} session
 * @param {Card[]} cards
 */
function setPicked(session, cards) {
  session.edit((editor) => editor.setPicked(cards.map(({ rows }) => rows)));
}

/**
 * Adds a shape to the end of the picked ones, or takes it out if it is there.
 * @param {Session} session
 * @param {Card} card
 */
export function togglePick(session, card) {
  const { picked } = session.state;
  const others = picked.filter(({ rows }) => rows !== card.rows);
  setPicked(session, others.length < picked.length ? others : [...picked, card]);
}

/** @param {Session} session */
export function pickToggle(session) {
  const { memory } = session.host;
  const toggle = () => session.edit(() => (memory.picking = !memory.picking));
  const element = button(session.t("pick"), toggle, { title: session.t("pickHint") });
  session.watch(() => element.setAttribute("aria-pressed", String(session.isPicking)));
  return element;
}

/**
 * The picked shapes, and what can be done with them.
 * @param {Session} session
 */
export function pickTray(session) {
  const { t } = session;
  const status = h("strong", { role: "status", tabindex: -1 });
  const hint = h("p", { class: "quiet" }, t("pickHint"));
  const list = h("ol", { class: "picks" });
  const all = button(t("pickAll"), () => setPicked(session, session.cards(0, session.count)));
  const clear = button(t("clear"), () => setPicked(session, []));
  const onward = onwardButtons(session, "Them", () => session.state.picked.map(({ name }) => name));
  onward[0].classList.add("primary");
  const top = h("div", { class: "row" }, status, h("span", { class: "spring" }), all, clear);
  const properties = { class: "card stack tray", "aria-label": t("pick") };
  const element = h("section", properties, top, hint, list, h("div", { class: "row" }, ...onward));

  /** @param {Card} card */
  const item = (card) => {
    const remove = () => {
      status.focus();
      togglePick(session, card);
    };
    const label = t("unpick", { shape: spoken(session, card) });
    const naming = { "aria-label": label, title: label };
    const press = h("button", { type: "button", onclick: remove, ...naming }, smallFigure(card));
    return h("li", {}, press);
  };
  /** @type {Card[] | undefined} */
  let shown;
  session.watch(() => {
    const { picked, mostPicked } = session.state;
    const isEmpty = picked.length === 0;
    all.hidden = !session.isComplete || session.count === 0 || session.count > mostPicked;
    if (picked === shown) return;
    shown = picked;
    element.hidden = isEmpty && !session.isPicking;
    status.textContent = t("pickedCount", { count: picked.length });
    hint.hidden = !isEmpty;
    list.hidden = isEmpty;
    fill(list, ...picked.map(item));
    for (const each of [clear, ...onward]) setAvailable(each, !isEmpty);
  });
  return element;
}
