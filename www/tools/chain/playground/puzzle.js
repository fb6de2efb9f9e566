// A puzzle from a link, as it is played, and the ways on to Practice and to the author's side.

import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";
import { MoveList } from "../edit/move-list.js";
import { BackAndForward, Gesture, Pad, RetryButton } from "../edit/pad.js";
import { PLAYING } from "../edit/playing.js";
import { HelpButtons, PuzzleBanner, useHelp } from "../edit/solving.js";
import { useGlance } from "../glance.js";
import { ReplayButton } from "./game.js";

/** @import { Desk, Mode } from "./bench.js" */

/**
 * @param {Desk} desk
 * @param {boolean} isShown
 * @returns {Mode | undefined}
 */
export function useSolving(desk, isShown) {
  const { session, tabs, isNarrow } = desk;
  const { t, view } = session;
  const search = useHelp(session);
  if (!isShown) return undefined;

  const help = h(HelpButtons, { ...desk, search });
  const [line, retry] = [h(BackAndForward, desk), h(RetryButton, desk)];
  // Next has a place of its own, where no other button ever stands.
  const rail = isNarrow
    ? [help, h(NextButton, desk, h(Gesture, desk)), retry, line]
    : [line, retry];
  const edit = h(Button, { onClick: () => tabs.edit() }, t("editPuzzle"));
  const actions = h(ReplayButton, desk);
  return {
    kind: "played with-pad with-banner",
    input: PLAYING,
    besideTabs: h("div", { class: "beside-tabs" }, h(WayOutButton, desk)),
    banner: h(PuzzleBanner, { ...desk, search }, !isNarrow && [help, h(NextButton, desk)]),
    tools: h("div", { class: "rail" }, rail),
    under: h(Pad, desk),
    cards: [
      h("div", { class: "how-to row" }, edit, h("span", { class: "quiet" }, t("editingSpoils"))),
      view.playback.moves > 0 && h(MoveList, { session, class: "card", actions }),
    ],
  };
}

/**
 * Shows once the puzzle is solved, or its solution has been watched, and leads to more of them.
 * @param {Desk & { children?: import("../../../ui/preact.js").Children }} props The children stand
 *   in its place until then.
 */
function NextButton({ session, clock, tabs, children }) {
  const { host, t } = session;
  const isSolved = () => clock.isAtEnd && session.view.puzzle?.verdict.state === "solved";
  if (!useGlance(session, isSolved) || host.isPart) return children;
  const look = { class: "primary next", "aria-label": t("nextPuzzle") };
  return h(Button, { ...look, onClick: () => tabs.practise("puzzles") }, `${t("nextWord")} ›`);
}

/**
 * An author goes back to setting the puzzle, and a player on to a game.
 * @param {Desk} desk
 */
function WayOutButton({ session: { t, status }, tabs }) {
  if (status.settings.isAuthor) return h(Button, { onClick: () => tabs.edit() }, t("goOnEditing"));
  return status.isVisiting ? null : h(Button, { onClick: () => tabs.playFreely() }, t("newGame"));
}
