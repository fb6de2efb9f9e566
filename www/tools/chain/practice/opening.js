// The drill of openings: a form, from a chosen start.

import { Button } from "../../../ui/controls.js";
import { Select } from "../../../ui/forms.js";
import { useLifetime, useLoaded } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { FORMS } from "../forms.js";
import { useGlance } from "../glance.js";
import { useCoaching } from "../playground/coaching.js";
import { coachLine } from "./compute.js";
import { CellsSwitch, useForm } from "./form.js";
import { record } from "./record.js";
import { NO_TAKE_BACKS, Screen } from "./screen.js";
import { STARTS } from "./trainer.js";

/** @typedef {import("./types.js").Drill<import("./trainer.js").OpeningTask>} Drill */

/** @param {Drill} drill */
export function Opening(drill) {
  const { session, t, trainer, task, isNarrow } = drill;
  const { form, start, dealt } = task;
  const { isHalted: isOver, isCoached } = session.status.settings;
  const coaching = useCoaching(drill, true, { form });
  const verdict = useForm(drill, form, session.editor.code());
  useLifetime(() => isCoached && trainer.note({ isUncounted: true }), [isCoached]);
  useLifetime(() => {
    const isStuck =
      session.view.game.endsDead || session.view.game.moves === session.view.queue.pairs;
    if (!verdict || isOver || (verdict.state === "building" && !isStuck)) return;
    const result = { moves: verdict.move, isStanding: verdict.state === "stands" };
    if (!task.isUncounted) record.add("openings", { form, start, ...result });
    trainer.note({}, true);
  }, [verdict]);

  const { value: line } = useLoaded(
    (signal) => (isOver ? coachLine(dealt, form, { signal }) : undefined),
    [isOver, dealt],
  );
  const isWatched = useGlance(session, () => session.glance.help === "solution");
  const watch = {
    isAvailable: Boolean(line),
    "aria-pressed": isWatched,
    onClick() {
      if (isWatched) session.run({ look: { goTo: session.view.game.moves - 1 } });
      else session.run({ look: { solution: line?.moves.join(" ") ?? "" } });
    },
  };
  const again = h(
    Button,
    { isAvailable: session.view.game.moves > 0, onClick: () => trainer.opening(task) },
    t("sameQueue"),
  );
  const goal = t("buildForm", { form: t(`form-${form}`) });

  /** @returns {import("../edit/banner.js").Standing} */
  const standing = () => {
    if (!isOver || !verdict) return { text: t("aboutForm") };
    const coach = line
      ? t(line.stoodAt ? "coachStood" : "coachFailed", { count: line.stoodAt ?? 0 })
      : "";
    if (isWatched) return { text: `${t("coachsGame")} ${coach}` };
    const own = t(`form-${verdict.state}`, { count: verdict.move });
    return { text: `${own} ${coach}`, tone: verdict.state === "stands" ? "good" : "bad" };
  };
  return h(Screen, {
    ...drill,
    choices: h(Choices, drill),
    goal,
    caption: goal,
    standing: standing(),
    buttons: [again, isOver ? h(Button, watch, t("coachsWay")) : isNarrow && coaching.toggle],
    aside: coaching.gist || h(CellsSwitch, drill),
    next: isOver && (() => trainer.opening()),
    input: NO_TAKE_BACKS,
    cards: !isOver && [coaching.card, !isNarrow && h(CellsSwitch, drill)],
  });
}

/** @param {Drill} drill */
function Choices({ t, trainer, task }) {
  /** @param {Partial<Drill["trainer"]["choices"]>} change */
  const choose = (change) => {
    trainer.choose(change);
    trainer.opening();
  };
  const starts = STARTS.map((start) => /** @type {const} */ ([start, start]));
  return [
    h(Select, {
      "aria-label": t("openingForm"),
      options: FORMS.map((form) => /** @type {const} */ ([form, t(`theme-${form}`)])),
      value: task.form,
      onChoose: (form) => choose({ form }),
    }),
    h(Select, {
      "aria-label": t("openingStart"),
      options: [["", t("anyStart")], ...starts],
      value: task.start,
      onChoose: (start) => choose({ start: start || undefined }),
    }),
  ];
}
