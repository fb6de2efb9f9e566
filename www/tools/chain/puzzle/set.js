// Setting a puzzle.

import { button } from "../../../ui/controls.js";
import { css, h } from "../../../ui/dom.js";
import { translator } from "../../../runtime/i18n.js";
import { loadFull } from "../../../runtime/wasm.js";
import { startPainting } from "../paint/painting.js";
import { typedQueue } from "../play/queue.js";
import { Banner } from "./banner.js";
import { describeGoal } from "./words.js";
import { newPuzzleCard } from "./workshop/cards.js";
import { goalFields } from "./workshop/goal.js";
import { LiveSolutions } from "./workshop/solutions.js";
import { strings } from "./workshop/strings.js";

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
  .stale-answer {
    color: var(--bad);
    font-size: 14px;
  }
`;

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  const full = await loadFull();
  if (signal.aborted) return {};
  const mode = await startPainting(session, signal);
  host.adopt(styles);
  // The author's own tries are no part of the puzzle.
  if (session.summary.isPuzzle && session.summary.moves > 0) {
    session.edit(() => editor.keepMoves(0));
  }

  const banner = new Banner(host);
  const tryOut = () => {
    scrollTo(0, 0);
    session.setMode("solve").catch((error) => host.notice.showError(error));
  };
  const tryButton = button(t("tryPuzzle"), tryOut, { class: "primary" });
  session.watch("document", signal, () => {
    const { goal } = editor.report();
    banner.goal.textContent = goal ? describeGoal(goal, host.language) : t("noGoal");
    tryButton.hidden = !goal;
  });
  const card = h(
    "section",
    { class: "card stack", "aria-label": t("setPuzzle") },
    h("h2", {}, t("setPuzzle")),
    goalFields(session, full, signal),
    typedQueue(session, signal),
    new LiveSolutions(session, full, banner, signal).element,
    tryButton,
  );
  const panels = [card, newPuzzleCard(session, signal)];
  return { ...mode, banner: banner.element, panels, hidesOutcome: true };
}
