// The drill of puzzles.

import { Select } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { describeGoal } from "../edit/goal-words.js";
import { Gesture } from "../edit/pad.js";
import { useHelp } from "../edit/solving.js";
import { pieceName } from "../words.js";
import { PUZZLE_LADDER, ratingAfter } from "./progress.js";
import { record } from "./record.js";
import { Screen } from "./screen.js";
import { SolvingButtons, useNews } from "./solving.js";
import { THEMES } from "./trainer.js";

/** @typedef {import("./types.js").Drill<import("./trainer.js").PuzzleTask>} Drill */

/** @param {Drill} drill */
export function Puzzle(drill) {
  const { session, t, trainer, task } = drill;
  const { puzzle } = session.view;
  const search = useHelp(session);
  const { news, help, hasEnded, isSolved } = useNews(drill);
  useLifetime(() => recordTry(drill), [help, puzzle?.verdict.state, task.code]);

  const asked = [task.isRepeat && t("missedBefore"), t(`task-${task.theme}`)];
  const said = news ?? { text: sentences(asked) };
  const idea = isSolved && describeIdea(drill);
  return h(Screen, {
    ...drill,
    choices: task.day ? h("strong", {}, t("dailyPuzzle")) : h(Choices, drill),
    goal: puzzle ? describeGoal(session.t, puzzle.goal) : "",
    standing: {
      ...said,
      text: sentences([said.text, idea, isSolved && task.day && t("dailyTomorrow")]),
    },
    caption: task.day && `${t("dailyPuzzle")} · ${task.day}`,
    buttons: h(SolvingButtons, { ...drill, search }),
    aside: h(Gesture, drill),
    next: hasEnded && (() => trainer.puzzle()),
  });
}

/** @param {Drill} drill */
function describeIdea({ session, t, task: { theme, idea } }) {
  const { chains, color, column, added } = idea;
  const piece = pieceName(session.t, color).toLowerCase();
  return t(`idea-${theme}`, { chains, piece, column: column + 1, count: added });
}

/** @param {(string | false | undefined)[]} parts */
function sentences(parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * The first verdict or help decides the try. A later solve of one's own only marks it as solved.
 * @param {Drill} drill
 */
function recordTry({ session: { view, glance }, trainer, task }) {
  const { code, theme, level, idea, day, at } = task;
  const state = view.puzzle?.verdict.state;
  const isSolved = state === "solved" && glance.help !== "solution";
  const isNews = at ? isSolved && !task.isSolved : glance.help || state !== "open";
  if (!isNews) return;
  const isClean = task.isClean ?? isSolved;
  // Only a puzzle that was made for the player's level says anything about it.
  const isRated = !day && !task.isRepeat;
  const rating = isRated ? ratingAfter(PUZZLE_LADDER, task.rating, isClean) : task.rating;
  const result = { isClean, ...(isSolved && { isSolved }) };
  const made = { at, code, theme, level, idea, day, rating, ...result };
  trainer.note({ ...result, at: record.add("puzzles", made) });
}

/** @param {Drill} drill */
function Choices({ t, trainer, task }) {
  const themes = THEMES.map((theme) => /** @type {const} */ ([theme, t(`theme-${theme}`)]));
  const levels = Array.from({ length: PUZZLE_LADDER.highest }, (_, index) => {
    return /** @type {const} */ ([String(index + 1), t("level", { level: index + 1 })]);
  });
  /** @param {Drill["task"]["theme"] | ""} theme */
  const chooseTheme = (theme) => {
    trainer.choose({ theme: theme || undefined });
    trainer.puzzle(task.at ? undefined : task.rating);
  };
  return [
    h(Select, {
      "aria-label": t("puzzleTheme"),
      options: [["", t("anyTheme")], ...themes],
      value: trainer.choices.theme ?? "",
      onChoose: chooseTheme,
    }),
    h(Select, {
      "aria-label": t("puzzleLevel"),
      options: levels,
      value: String(task.level),
      onChoose: (level) => trainer.puzzle(Number(level)),
    }),
  ];
}
