// The queue: typed, or dealt as Puyo Puyo eSports deals it.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { field, foldingCard, select } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";
import { DEALS, randomDeal } from "../seeds.js";

/** @import { Session } from "../types.js" */

/** Players number the game's deals from 1, and its seeds start at 0. */
const FIRST_PATTERN = 1;

/**
 * A box for typing the queue, which takes effect as soon as it can be read.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function typedQueue(session, signal) {
  const notice = new Notice(session.host);
  const box = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "characters" });
  /** Whether the change of queue is the box's own, which must not move its caret. */
  let isOwnEdit = false;
  const apply = () => {
    isOwnEdit = true;
    session.run({ edit: { queue: box.value } }, notice);
    isOwnEdit = false;
  };
  // Half a pair is no mistake yet, so it is only reported on leaving the box.
  box.addEventListener("input", () => isWhole(box.value) && apply());
  box.addEventListener("change", () => isWhole(box.value) || apply());
  /** @param {string} text */
  const show = (text) => {
    if (!isOwnEdit) box.value = text;
    notice.clear();
  };
  session.watchValue(() => session.view.queue.text, show, signal);
  return h("div", { class: "stack" }, field(session.t("typedQueue"), box), notice.element);
}

/** @param {string} text */
function isWhole(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.length % 2 === 0 && !/[([（][^)\]）]*$/.test(text);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function queueCard(session, signal) {
  const { t } = session;
  /** @param {number} from */
  const deal = (from) => session.run({ edit: { deal: [from, Number(colors.value)] } });
  const dealPattern = () =>
    pattern.reportValidity() &&
    deal(pattern.value ? pattern.valueAsNumber - FIRST_PATTERN : randomDeal());
  /** @type {HTMLInputElement} */
  const pattern = h("input", {
    type: "number",
    min: FIRST_PATTERN,
    max: DEALS,
    onchange: dealPattern,
  });
  /** @type {HTMLSelectElement} */
  const colors = select(
    ["3", "4", "5"].map((count) => [count, count]),
    dealPattern,
  );
  const dealing = h(
    "div",
    { class: "fields" },
    field(t("colors"), colors),
    field(t("pattern"), pattern),
    button(t("newQueue"), () => deal(randomDeal())),
  );
  const card = foldingCard(t("queue"), "", dealing, typedQueue(session, signal));
  /** @param {import("../../../wasm/types.js").QueueView} queue */
  const show = (queue) => {
    card.summary.textContent = t("pairCount", { count: queue.pairs });
    pattern.value = queue.seed === null ? "" : String(queue.seed + FIRST_PATTERN);
    colors.value = String(queue.colors);
  };
  session.watchValue(() => session.view.queue, show, signal);
  return card.element;
}
