// What a lesson's exercises and the drill of puzzles share.

import { Fragment, h } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { RetryButton } from "../edit/pad.js";
import { HelpButtons, standing } from "../edit/solving.js";
import { useGlance } from "../glance.js";
import { TakeBackButton, useIsAtRest } from "./screen.js";

/** @import { Drill } from "./types.js" */

/**
 * A hint or a verdict, if there is one, and whether the puzzle on screen has ended.
 * @param {Drill} drill
 */
export function useNews(drill) {
  const { session, t } = drill;
  const isAtRest = useIsAtRest(drill);
  const help = useGlance(session, () => session.glance.help ?? undefined);
  const state = session.view.puzzle?.verdict.state;
  const hasEnded = isAtRest && state !== "open";
  const said = help === "solution" ? { text: t("thisIsTheSolution") } : standing(drill);
  const news = help || hasEnded ? said : undefined;
  return { news, help, hasEnded, isSolved: hasEnded && state === "solved" };
}

/** @param {Drill & { search: import("../../../runtime/work.js").Work }} props */
export function SolvingButtons(props) {
  const { session, search } = props;
  const bar = { host: session.host, work: search, label: session.t("searching") };
  return h(
    Fragment,
    {},
    h(HelpButtons, props),
    h(TakeBackButton, props),
    h(RetryButton, props),
    h(WorkBar, bar),
  );
}
