// A puzzle's pairs, picked by pressing colours.

import { Button } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { h, useRef, useState } from "../../../ui/preact.js";
import { COLORS, Swatch } from "../edit/palette.js";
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
 * @param {{ session: Session }} props
 */
export function PairPicker({ session }) {
  const { host, t } = session;
  const { pairs, text } = session.view.queue;
  host.adopt(styles);
  /** The first half of the pair that is being picked, and the queue that it is for. */
  const [half, setHalf] = useState({ letter: "", text });
  const pivot = half.text === text ? half.letter : "";
  const firstColor = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // A game's long queue is no start for a puzzle, and makes way.
  const entries = text && pairs <= MOST_PAIRS ? text.split(" ") : [];
  const hasRoom = pairs !== MOST_PAIRS;
  /** @param {string[]} queue */
  const setQueue = (queue) => session.run({ edit: { queue: queue.join(" ") } });

  const colors = COLORS.map((letter, index) => {
    const onClick = () => {
      setHalf({ letter: pivot ? "" : letter, text });
      if (pivot) setQueue([...entries, pivot + letter]);
    };
    const label = t("addColor", { color: pieceName(t, letter) });
    const ref = index === 0 ? firstColor : undefined;
    return h(PictureButton, { label, letters: letter, isAvailable: hasRoom, onClick, ref });
  });
  const picked = entries.map((letters, index) => {
    if (!COLORS.includes(letters[0])) return null;
    const [first, second] = Array.from(letters, (letter) => pieceName(t, letter));
    const onClick = () => {
      setQueue(entries.toSpliced(index, 1));
      firstColor.current?.focus({ preventScroll: true });
    };
    const label = t("removePair", { first, second });
    return h(PictureButton, { key: index + letters, label, letters, onClick });
  });
  const next = h("span", { class: "unfinished" }, pivot && h(Swatch, { letter: pivot }));
  return h(
    "div",
    { class: "stack pair-picker", role: "group", "aria-label": t("queue") },
    h("div", { class: "row" }, colors),
    h("div", { class: "row picked" }, picked, hasRoom && next),
    h("p", { class: "quiet advice", role: "status" }, t(pivot ? "pickSecond" : "pickFirst")),
  );
}

/** @param {import("../../../ui/controls.js").ButtonProps & { label: string, letters: string }} props */
function PictureButton({ label, letters, ...props }) {
  const swatches = Array.from(letters, (letter) => h(Swatch, { letter }));
  return h(Button, { class: "square", title: label, "aria-label": label, ...props }, swatches);
}
