// What a lesson's exercises and the drill of puzzles share.

import { Button } from "../../../ui/controls.js";
import { Fragment, h } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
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
  const said = standing(drill);
  if (help === "solution") said.text = t("thisIsTheSolution");
  else if (help === "hint") said.text = t("pressDrop", { hint: said.text });
  else if (!help && state !== "solved") said.text += ` ${t("pressRetry")}`;
  const news = help || hasEnded ? said : undefined;
  return { news, help, hasEnded, isSolved: hasEnded && state === "solved" };
}

/** @param {Drill & { search: import("../../../runtime/work.js").Work }} props */
export function SolvingButtons(props) {
  const { session, search } = props;
  // Unlike `run`, `apply` shows no notice that the failed moves were removed.
  const retry = {
    isAvailable: session.view.game.moves > 0,
    onClick: () => session.apply({ edit: "retry" }),
  };
  const bar = { host: session.host, work: search, label: session.t("searching") };
  return h(
    Fragment,
    {},
    h(HelpButtons, props),
    h(TakeBackButton, props),
    h(Button, retry, session.t("retryWord")),
    h(WorkBar, bar),
  );
}
