// The cards with the answer: headline, nuisance tray and steps.

import { randomSeed } from "../../../runtime/seed.js";
import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";
import { useGlance } from "../glance.js";
import { Outcome } from "../outcome.js";
import { headlineOf } from "../words.js";
import { StepTable } from "./steps.js";
import { Tray } from "./tray.js";

/** @import { Session, Stage } from "../types.js" */

/** Beside the tabs, a longer headline is set smaller. */
const LONG_BRIEF = 9;

/**
 * For the painted board. What varies in height stands below the buttons.
 * @param {import("./bench.js").Desk} desk
 */
export function ResultCard(desk) {
  const { session, isNarrow } = desk;
  const { t } = session;
  const { isFloating, steps, rules } = session.view;
  // These are where a reader's own count most often differs from ours.
  const remarks = [
    isFloating && t("floating"),
    steps.length === 0 && t("nothingPops", { pop: rules.pop }),
    steps.some((step) => step.groups.length > 1) && t("together"),
  ].filter(Boolean);
  const deal = () => session.run({ edit: { random: randomSeed() } });
  // Below a phone's fold, it can wait for the stroke to end.
  const outcome = h(Outcome, { session, isLive: !isNarrow });
  return h(
    "section",
    { class: "card stack result", "aria-label": t("result") },
    h("div", { class: "result-top" }, outcome, h(Tray, { session })),
    h("div", { class: "row" }, h(Button, { onClick: deal }, t("random")), h(ContinueButton, desk)),
    h(Sequel, desk),
    remarks.length > 0 && h("p", { class: "quiet" }, remarks.join(" ")),
    steps.length > 0 && h(StepTable, desk),
  );
}

/** @param {Stage} stage */
function ContinueButton({ session, clock, board }) {
  const hasMoved = useGlance(session, () => clock.time > 0);
  const onClick = () => {
    session.run({ edit: "continueHere" });
    board.focus();
  };
  return hasMoved ? h(Button, { onClick }, session.t("continueHere")) : null;
}

/**
 * Paint answers for the board alone, so it says when the link holds more.
 * @param {Stage} stage
 */
function Sequel({ session, board }) {
  const { t } = session;
  const { puzzle, game, queue } = session.view;
  if (!puzzle && !queue.text) return null;
  const describe = () => {
    if (puzzle) return t("puzzleFollows");
    if (game.moves > 0) return t("gameFollows", { count: game.moves });
    return t("queueFollows", { count: queue.pairs });
  };
  const onClick = () => {
    session.run({ edit: "boardAlone" });
    board.focus();
  };
  const drop = h(Button, { onClick }, t("boardAlone"));
  return h("p", { class: "sequel" }, h("span", {}, describe()), drop);
}

/**
 * For the move in view. It keeps its height, so that the move list below it stays put.
 * @param {{ session: Session, news: string }} props
 */
export function MoveCard({ session, news }) {
  return h(
    "section",
    { class: "card result of-move", "aria-label": session.t("result") },
    h("div", { class: "result-top" }, h(Outcome, { session, news }), h(Tray, { session })),
  );
}

/**
 * On a phone the cards are below the fold, so their gist is also beside the tabs.
 * @param {{ session: Session, news?: string, remark?: string }} props
 */
export function Brief({ session, news, remark }) {
  const text = useGlance(session, () => news || headlineOf(session), true);
  return h(
    "p",
    { class: "brief", "aria-hidden": true },
    h("strong", { class: news || text.length > LONG_BRIEF ? "long" : undefined }, text),
    h("span", { class: "quiet" }, remark),
  );
}
