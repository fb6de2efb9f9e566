// The drill of building: one chain on a real queue, with no take-backs.

import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { Gesture } from "../edit/pad.js";
import { describeChain, describeFigures } from "./game-words.js";
import { record } from "./record.js";
import { NO_TAKE_BACKS, Screen, useIsAtRest } from "./screen.js";
import { bestGame } from "./tries.js";
import { useKeptGame } from "./unfinished.js";

/** @typedef {import("./types.js").Drill<import("./trainer.js").BuildTask>} Drill */

/** The shortest chain that ends a game. After a single pop it goes on. */
const SHORTEST_ENDING = 2;
/** Whoever takes longer over a move has gone away meanwhile. */
const LONGEST_MOVE_SECONDS = 60;

/** @param {Drill} drill */
export function Build(drill) {
  const { session, tabs, t, trainer, task } = drill;
  const { moves, endsDead } = session.view.game;
  useLifetime(() => moves > task.moves && countMove(drill), [moves]);
  useKeptGame(drill);
  const game = useIsAtRest(drill) ? task.game : undefined;
  const best = bestGame(record.tries.games.filter(({ at }) => at !== task.game?.at));
  const isBest = game && best && bestGame([best, game]) === game;

  const figures = game && [
    game.chains === 0 && session.t(endsDead ? "dead" : "finished"),
    describeFigures(drill, game),
    isBest && t("newBest"),
  ];
  const ending = game && [
    h(Button, { onClick: () => tabs.review(game.code) }, t("reviewIt")),
    h(Button, { onClick: () => trainer.build(task.dealt) }, t("sameQueue")),
  ];
  const giveUp = { isAvailable: moves > 0, onClick: () => trainer.build() };
  const title = moves > 0 ? `${t("build")} · ${session.t("move", { count: moves })}` : t("build");
  return h(Screen, {
    ...drill,
    choices: h("strong", {}, title),
    goal: game ? describeChain(drill, game) : t("buildGoal"),
    standing: figures
      ? { text: figures.filter(Boolean).join(" · "), tone: game.chains > 0 ? "good" : "bad" }
      : { text: t("buildRules") },
    buttons: task.game ? ending : h(Button, giveUp, session.t("newGame")),
    aside: h(Gesture, drill),
    next: Boolean(game) && (() => trainer.build()),
    input: NO_TAKE_BACKS,
  });
}

/**
 * Adds a move's time to the task. The last move records the game at once, before its chain has played.
 * @param {Drill} drill
 */
function countMove({ session: { editor, view, glance }, trainer, task }) {
  const [{ moves, endsDead }, movedAt] = [view.game, Date.now()];
  const taken = (movedAt - (task.movedAt ?? movedAt)) / 1000;
  const seconds = task.seconds + Math.min(Math.max(taken, 0), LONGEST_MOVE_SECONDS);
  const { outcome } = glance.progress;
  const isFired = outcome.chains >= SHORTEST_ENDING;
  if (!isFired && !endsDead && moves < view.queue.pairs) {
    return trainer.note({ moves, seconds, movedAt });
  }
  const { chains, score } = isFired ? outcome : { chains: 0, score: 0 };
  const splits = editor.splits();
  const game = { code: editor.code(), chains, score, splits, seconds: Math.round(seconds) };
  trainer.note({ moves, game: { ...game, at: record.add("games", game) } }, true);
}
