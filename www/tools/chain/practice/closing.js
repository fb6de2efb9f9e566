// The end of a lesson: its idea, built on a real queue with the coach at hand.

import { COURSE } from "../../../course/index.js";
import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { useGlance } from "../glance.js";
import { useCoaching } from "../playground/coaching.js";
import { CellsSwitch, useForm } from "./form.js";
import { PagePicker } from "./lesson.js";
import { record } from "./record.js";
import { Screen, TakeBackButton, useIsAtRest } from "./screen.js";
import { useKeptGame } from "./unfinished.js";

/** @typedef {import("./types.js").Drill<import("./trainer.js").ClosingTask>} Drill */

/** @param {Drill} drill */
export function Closing(drill) {
  const { session, tabs, trainer, t, task, isNarrow } = drill;
  const { name, pages, isPassed } = task;
  const { form, target } = (COURSE.find((lesson) => lesson.name === name) ?? COURSE[0]).build;
  const coaching = useCoaching(drill, true, { form, target });
  useForm(drill, form, session.view.position);
  useKeptGame(drill);
  const chains = useGlance(session, () => session.glance.progress.outcome.chains);
  useLifetime(() => {
    if (chains < target || isPassed) return;
    record.add("lessons", { name, page: pages, pages, isDone: true });
    trainer.note({ isPassed: true }, true);
  }, [chains]);
  const hasPlayed = useGlance(session, () => session.glance.progress.hasPlayed);
  const isAtRest = useIsAtRest(drill);
  const isDone = isAtRest && isPassed;

  /** @returns {import("../edit/banner.js").Standing} */
  const standing = () => {
    const isLast = name === COURSE.at(-1)?.name;
    if (isDone) return { text: t(isLast ? "courseDone" : "lessonDone"), tone: "good" };
    if (isAtRest && session.view.game.endsDead) return { text: t("gameLost"), tone: "bad" };
    const isShort = chains > 0 && hasPlayed && !isPassed;
    return { text: isShort ? t("tooShort", { count: chains }) : t(`${name}-task`) };
  };
  const again = h(
    Button,
    { onClick: () => trainer.lesson(name, pages, true) },
    session.t("newGame"),
  );
  return h(Screen, {
    ...drill,
    choices: h(PagePicker, drill),
    goal: target > 1 ? t("fireAtLeast", { count: target }) : t("popSomething"),
    standing: standing(),
    buttons: [
      isNarrow && !isPassed && coaching.toggle,
      !isPassed && h(TakeBackButton, drill),
      again,
    ],
    aside: coaching.gist || (form && h(CellsSwitch, drill)),
    next: Boolean(isDone) && (() => trainer.lessonAfter(name) || tabs.practise()),
    cards: !isPassed && [coaching.card, !isNarrow && form && h(CellsSwitch, drill)],
  });
}
