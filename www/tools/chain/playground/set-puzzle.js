// Setting a puzzle.

import { Button } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { h, useRef } from "../../../ui/preact.js";
import { Banner } from "../edit/banner.js";
import { describeGoal } from "../edit/goal-words.js";
import { GoalFields } from "./goal.js";
import { NewPuzzleCard } from "./new-puzzle.js";
import { usePainting } from "./paint.js";
import { PairPicker } from "./pair-picker.js";
import { TypedQueue } from "./queue.js";
import { HelpOptions, Solutions, describeSolutions, useSolver } from "./solutions.js";

/** @import { Desk, Mode } from "./bench.js" */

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

/**
 * @param {Desk} desk
 * @param {boolean} isShown
 * @returns {Mode | undefined}
 */
export function useSetting(desk, isShown) {
  const { session, isNarrow } = desk;
  const { host, t, view } = session;
  const solver = useSolver(session, isShown);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const cards = [h(SettingCard, { ...desk, solver, ref }), host.isPart && h(NewPuzzleCard, desk)];
  const parts = usePainting(desk, cards);
  if (!isShown) return undefined;

  const goal = view.puzzle ? describeGoal(t, view.puzzle.goal) : t("noGoal");
  // Only on a phone is the card out of sight.
  const toCard = h(Button, { onClick: () => ref.current?.scrollIntoView() }, t("toPairs"));
  return {
    ...parts,
    kind: "with-banner",
    besideTabs: isNarrow && h("div", { class: "beside-tabs" }, toCard),
    banner: h(Banner, { host, goal, standing: describeSolutions(session, solver) }),
  };
}

/** @param {Desk & { solver: import("./solutions.js").Solver, ref: { current: HTMLElement | null } }} props */
function SettingCard({ session, clock, board, solver, ref }) {
  const { host, t } = session;
  const { puzzle } = session.view;
  host.adopt(styles);
  const tryOut = () => {
    scrollTo(0, 0);
    session.run({ look: { goTo: null } });
    session.run({ mode: "play" });
    board.focus();
  };
  return h(
    "section",
    { class: "card stack", "aria-label": t("setPuzzle"), ref },
    h("h2", {}, t("setPuzzle")),
    h(PairPicker, { session }),
    h(GoalFields, { session }),
    h(TypedQueue, { session }),
    puzzle && [
      h(Solutions, { session, clock, board, ...solver }),
      h(HelpOptions, { session, puzzle, first: solver.solutions?.[0] }),
      h(Button, { class: "primary", onClick: tryOut }, t("tryPuzzle")),
    ],
  );
}
