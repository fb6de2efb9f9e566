// A page of a lesson: a board or a game that Next steps through, or an exercise.

import { COURSE } from "../../../course/index.js";
import { Button } from "../../../ui/controls.js";
import { Select } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { useKeys } from "../../../ui/keys.js";
import { h, useMemo } from "../../../ui/preact.js";
import { describeGoal } from "../edit/goal-words.js";
import { Gesture } from "../edit/pad.js";
import { useHelp } from "../edit/solving.js";
import { useGlance } from "../glance.js";
import { headlineOf } from "../words.js";
import { Screen, WATCHING } from "./screen.js";
import { SolvingButtons, useNews } from "./solving.js";

/** @import { ClosingTask, LessonTask } from "./trainer.js" */
/** @typedef {import("./types.js").Drill<LessonTask>} Drill */

/** @param {Drill} drill */
export function LessonPage(drill) {
  const { session, trainer, task } = drill;
  useLifetime(() => {
    if (task.language !== session.host.language) trainer.lesson(task.name, task.page);
  }, [task.language]);
  return h(session.view.puzzle ? Exercise : Explanation, drill);
}

/** @param {import("./types.js").Drill<LessonTask | ClosingTask>} drill */
export function PagePicker({ t, trainer, task }) {
  const { name, pages } = task;
  const lesson = t(`${name}-label`);
  const options = Array.from({ length: pages + 1 }, (_, page) => {
    const label = t("pageOfLesson", { lesson, number: page + 1, total: pages + 1 });
    return /** @type {const} */ ([String(page), label]);
  });
  return h(Select, {
    "aria-label": t("lessonPage"),
    options,
    value: String(task.kind === "lesson" ? task.page : pages),
    onChoose: (page) => trainer.lesson(name, Number(page)),
  });
}

/** @param {Drill} drill */
function Exercise(drill) {
  const { session, trainer, task } = drill;
  const { status, view } = session;
  const search = useHelp(session);
  const { news, isSolved } = useNews(drill);
  return h(Screen, {
    ...drill,
    choices: h(PagePicker, drill),
    goal: view.puzzle ? describeGoal(session.t, view.puzzle.goal) : "",
    standing: news ?? { text: status.caption },
    buttons: h(SolvingButtons, { ...drill, search }),
    // The first lesson teaches the buttons.
    aside: task.name !== COURSE[0].name && h(Gesture, drill),
    next: isSolved && (() => trainer.lesson(task.name, task.page + 1)),
  });
}

/** @param {Drill} drill */
function Explanation(drill) {
  const { session, t, trainer, task } = drill;
  const [game, diagram] = [useGameSteps(drill), useDiagramSteps(drill)];
  const { words, forward, back } = session.view.game.moves > 0 ? game : diagram;
  const next = forward ?? (() => trainer.lesson(task.name, task.page + 1));
  const previous = back ?? (task.page > 0 && (() => trainer.lesson(task.name, task.page - 1)));
  useKeys(session, [
    { keys: ["ArrowLeft"], run: () => previous && previous() },
    { keys: ["ArrowRight"], run: next },
  ]);
  const chain = useGlance(session, () => {
    const { steps } = session.glance.progress;
    return steps > 0 ? headlineOf(session) : "";
  });
  const look = { isAvailable: Boolean(previous), onClick: () => previous && previous() };
  return h(Screen, {
    ...drill,
    choices: h(PagePicker, drill),
    goal: t(`${task.name}-title`),
    standing: { text: words || session.status.caption },
    buttons: h(Button, look, session.t("backWord")),
    next,
    input: WATCHING,
    under: h("p", { class: "chain-count", role: "status" }, chain),
  });
}

/** @typedef {{ words?: string, forward?: () => void, back?: () => void }} Steps */

/**
 * The moves in the order of the move list, so each variation comes just after the move that it replaces.
 * @param {Drill} drill
 * @returns {Steps}
 */
function useGameSteps({ session, t }) {
  const { editor, view } = session;
  const moves = useMemo(() => {
    const rows = editor.moveList();
    return rows.flatMap(({ moves }) => moves);
  }, [view.game.revision]);
  const index = moves.findIndex(({ id }) => id === view.game.current);
  const [earlier, shown, later] = [-1, 0, 1].map((offset) => moves[index + offset]);
  const play = () => {
    session.run({ look: { goTo: later.id } });
    session.run({ look: "back" });
    session.run({ look: "forward" });
  };
  const isInstead = earlier && shown.number <= earlier.number;
  const note = moves.slice(0, index + 1).findLast(({ note }) => note)?.note ?? "";
  return {
    words: isInstead ? t("insteadOfThat", { note: shown.note }) : note,
    forward: later && play,
    back: shown && (() => session.run({ look: { goTo: earlier?.id ?? null } })),
  };
}

/**
 * Its one step plays the chain, with the piece that fires it if it needs one.
 * @param {Drill} drill
 * @returns {Steps}
 */
function useDiagramSteps({ session, clock }) {
  const { status, view } = session;
  const isFired = useGlance(session, () => clock.time > 0 || clock.isPlaying);
  const isDiagram = status.mode === "paint";
  const hasSpark = useMemo(() => isDiagram && session.run({ look: "suggestSpark" }), [view]);
  const fire = () => (hasSpark ? session.run({ look: "fire" }) : clock.toggle());
  const finish = () => clock.jumpTo(clock.duration);
  if (useGlance(session, () => isFired && !clock.isAtEnd)) {
    return { forward: finish, back: () => clock.jumpTo(0) };
  }
  if (isFired) return { back: () => clock.jumpTo(0) };
  return hasSpark || clock.duration > 0 ? { forward: fire } : {};
}
