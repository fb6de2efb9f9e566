// Setting a puzzle.

import { button } from "../../../ui/controls.js";
import { css, h } from "../../../ui/dom.js";
import { typedQueue } from "./queue.js";
import { Banner } from "../edit/banner.js";
import { describeGoal } from "../edit/goal-words.js";
import { goalFields } from "./goal.js";
import { pairPicker } from "./pair-picker.js";
import { LiveSolutions } from "./solutions.js";

const styles = css`
  .goal-fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
  }
  .solutions:empty {
    display: none;
  }
  .solutions button {
    gap: 2px;
    padding: 0 10px 0 6px;
    font-variant-numeric: tabular-nums;
  }
  .solutions .icon {
    width: 16px;
    color: var(--accent);
    fill: currentColor;
  }
  .to-pairs {
    max-width: 6.2em;
    padding: 0 6px;
    font-size: 13px;
    line-height: 1.15;
    white-space: normal;
  }
  /* Only on a phone is the card out of sight. */
  @media (min-width: 821px) {
    .to-pairs {
      display: none;
    }
  }
  .stale-answer {
    color: var(--bad);
    font-size: 14px;
  }
`;

/**
 * @param {import("../types.js").Stage} stage
 * @param {AbortSignal} signal
 */
export function setPuzzle(stage, signal) {
  const { session } = stage;
  const { host, t } = session;
  host.adopt(styles);
  const banner = new Banner(host);
  const tryOut = () => {
    scrollTo(0, 0);
    session.run({ look: { goTo: null } });
    session.run({ mode: "play" });
    stage.board.pad.focus({ preventScroll: true });
  };
  const tryButton = button(t("tryPuzzle"), tryOut, { class: "primary" });
  session.watch(() => {
    const { puzzle } = session.view;
    banner.showGoal(puzzle ? describeGoal(t, puzzle.goal) : t("noGoal"));
    tryButton.hidden = !puzzle;
  }, signal);
  const card = h(
    "section",
    { class: "card stack", "aria-label": t("setPuzzle") },
    h("h2", {}, t("setPuzzle")),
    pairPicker(session, signal),
    goalFields(session, signal),
    typedQueue(session, signal),
    new LiveSolutions(stage, banner, signal).element,
    tryButton,
  );
  const goToCard = () => card.scrollIntoView({ block: "start" });
  banner.element.append(button(t("toPairs"), goToCard, { class: "to-pairs" }));
  return { banner: banner.element, card };
}
