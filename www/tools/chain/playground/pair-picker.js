// A puzzle's pairs, picked by pressing colours.

import { setAvailable } from "../../../ui/controls.js";
import { css, fill, h, setText } from "../../../ui/dom.js";
import { COLORS, swatch } from "../edit/palette.js";
import { pieceName } from "../words.js";

/** @import { Session } from "../types.js" */

/** As many as the solver takes. */
const MOST_PAIRS = 12;

const styles = css`
  .pair-picker {
    gap: 8px;
  }
  .pair-picker .row {
    gap: 6px;
  }
  .picked {
    min-height: 66px;
  }
  .picked > * {
    display: flex;
    /* As a pair enters: its pivot below. */
    flex-direction: column-reverse;
    align-items: center;
    justify-content: start;
    gap: 0;
    width: var(--target);
    height: 66px;
    padding: 2px 0;
  }
  .picked .unfinished {
    border: 1px dashed var(--quiet);
    border-radius: 10px;
  }
`;

/**
 * Two presses add a pair, and a press on a pair takes it out.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function pairPicker(session, signal) {
  const { host, t } = session;
  host.adopt(styles);
  /** The first half of the pair that is being picked. */
  let pivot = "";
  const advice = h("p", { class: "quiet advice", role: "status" });
  const picked = h("div", { class: "row picked" });
  /** The pairs and drops. A game's long queue is no start for a puzzle, and makes way. */
  const entries = () => {
    const { pairs, text } = session.view.queue;
    return text && pairs <= MOST_PAIRS ? text.split(" ") : [];
  };
  const isFull = () => session.view.queue.pairs === MOST_PAIRS;
  /** @param {string[]} queue */
  const setQueue = (queue) => session.run({ edit: { queue: queue.join(" ") } });

  /** @param {string} letter */
  const pick = (letter) => {
    if (isFull()) return;
    if (pivot) return setQueue([...entries(), pivot + letter]);
    pivot = letter;
    show();
  };
  /** @param {number} index */
  const remove = (index) => {
    setQueue(entries().filter((_, other) => other !== index));
    colors[0].focus({ preventScroll: true });
  };
  const colors = COLORS.map((letter) =>
    pictureButton(t("addColor", { color: pieceName(t, letter) }), letter, () => pick(letter)),
  );
  const show = () => {
    const pairs = entries().map((entry, index) => {
      if (!COLORS.includes(entry[0])) return false;
      const [first, second] = Array.from(entry, (letter) => pieceName(t, letter));
      return pictureButton(t("removePair", { first, second }), entry, () => remove(index));
    });
    fill(picked, ...pairs, !isFull() && h("span", { class: "unfinished" }, pivot && swatch(pivot)));
    setText(advice, t(pivot ? "pickSecond" : "pickFirst"));
    for (const color of colors) setAvailable(color, !isFull());
  };
  const startPair = () => {
    pivot = "";
    show();
  };
  session.watchValue(() => session.view.queue.text, startPair, signal);
  const group = { class: "stack pair-picker", role: "group", "aria-label": t("queue") };
  return h("div", group, h("div", { class: "row" }, ...colors), picked, advice);
}

/**
 * @param {string} label
 * @param {string} letters Of the pieces that it shows.
 * @param {() => unknown} onclick
 */
function pictureButton(label, letters, onclick) {
  const properties = {
    type: "button",
    class: "square",
    title: label,
    "aria-label": label,
    onclick,
  };
  return h("button", properties, ...Array.from(letters, swatch));
}
