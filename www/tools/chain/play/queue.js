// The queue: typed, or dealt as Puyo Puyo eSports deals it.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { field, foldingCard, select } from "../../../ui/forms.js";
import { translator } from "../../../runtime/i18n.js";
import { Notice } from "../../../ui/notice.js";
import { strings } from "./card-strings.js";

/** @import { Session } from "../session.js" */

/** The game itself only uses this many. */
const SEEDS = 65_536;
const USUAL_COLORS = 4;

/**
 * @param {Session} session
 * @param {number} [seed]
 * @param {number} [colors]
 */
export function dealQueue(
  session,
  seed = Math.floor(Math.random() * SEEDS),
  colors = USUAL_COLORS,
) {
  // The link holds the pairs. The seed is only remembered so that the card can show it.
  Object.assign(session.host.memory, { seed, colors });
  return session.redraft((draft) => draft.dealQueue(seed, colors));
}

/**
 * A box for typing the queue, which takes effect as soon as it can be read.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function typedQueue(session, signal) {
  const { host, editor } = session;
  const notice = new Notice(host);
  const box = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "characters" });
  /** Whether the next change of document is the box's own, which must not move its caret. */
  let isOwnEdit = false;
  const apply = () => {
    delete host.memory.seed;
    session.redraft((draft) => {
      draft.setQueue(box.value);
      isOwnEdit = true;
    }, notice);
  };
  // Half a pair is no mistake yet, so it is only reported on leaving the box.
  box.addEventListener("input", () => isWhole(box.value) && apply());
  box.addEventListener("change", apply);
  session.watch("document", signal, () => {
    if (!isOwnEdit) box.value = editor.queueText();
    isOwnEdit = false;
    notice.clear();
  });
  const label = translator(strings, host.language)("typedQueue");
  return h("div", { class: "stack" }, field(label, box), notice.element);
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
  const { host } = session;
  const t = translator(strings, host.language);
  const dealFromSeed = () => {
    const chosen = seed.value ? seed.valueAsNumber : undefined;
    if (seed.reportValidity()) dealQueue(session, chosen, Number(colors.value));
  };
  const seed = h("input", { type: "number", min: 0, max: SEEDS - 1, onchange: dealFromSeed });
  const colors = select(
    ["3", "4", "5"].map((count) => [count, count]),
    dealFromSeed,
  );
  const dealAnother = () => dealQueue(session, undefined, Number(colors.value));
  const dealing = h(
    "div",
    { class: "fields" },
    field(t("colors"), colors),
    field(t("seed"), seed),
    button(t("newQueue"), dealAnother),
  );
  const card = foldingCard(t("queue"), "", dealing, typedQueue(session, signal));
  session.watch("document", signal, () => {
    card.summary.textContent = t("pairCount", { count: session.summary.pairs });
    seed.value = String(host.memory.seed ?? "");
    colors.value = String(host.memory.colors ?? USUAL_COLORS);
  });
  return card;
}
