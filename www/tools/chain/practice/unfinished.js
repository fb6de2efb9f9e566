// A game that was left part-way, so that its drill or its lesson goes on from there.

import { storage } from "../../../runtime/storage.js";
import { useLifetime } from "../../../ui/hooks.js";

/** @typedef {import("./trainer.js").BuildTask | import("./trainer.js").ClosingTask} GameTask */

const KEY = "popomino.unfinished";

/** @param {{ kind: string, name?: string }} task */
const slotOf = ({ kind, name }) => name ?? kind;

/**
 * The CODE and the task of the game that was left in this drill or lesson, if one was.
 * @param {{ kind: GameTask["kind"], name?: string }} task
 * @returns {[string, GameTask] | undefined}
 */
export function unfinished(task) {
  const left = Object(storage.read(KEY))[slotOf(task)];
  return Array.isArray(left) && left[1]?.kind === task.kind ? [left[0], left[1]] : undefined;
}

export function forgetUnfinished() {
  storage.write(KEY, undefined);
}

/** Keeps the game in view until it is over. @param {import("./types.js").Drill<GameTask>} drill */
export function useKeptGame({ session: { status, view }, trainer, task }) {
  const { isHalted, practice } = status.settings;
  // The game may have gone on in another tab, and a move here would then write over that.
  const catchUp = () => {
    const latest = unfinished(task);
    if (latest && latest[0] !== view.position && !isHalted) trainer.resume(latest);
  };
  /** @param {AbortSignal} signal */
  const keep = (signal) => {
    const left = view.game.moves > 0 && !isHalted ? [view.position, task] : undefined;
    storage.write(KEY, { ...Object(storage.read(KEY)), [slotOf(task)]: left });
    for (const type of ["focus", "visibilitychange"]) addEventListener(type, catchUp, { signal });
  };
  useLifetime(keep, [view.position, practice]);
}
