// For the headline of a game: the longest chain that one more pair could fire.

import { loadModule } from "../../../runtime/modules.js";

/** @import { Session } from "../types.js" */

/** Any three pieces of a colour can be made to pop, which is no news. */
const SHORTEST_NAMED = 2;

/** @type {((position: string) => number) | undefined} */
let findReach;
/** It is asked for in every frame. */
let known = { position: "", chains: 0 };

/**
 * Loads the search once a game has pieces, and has the headline catch up.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function followReach(session, signal) {
  const load = async () => {
    const hasPieces = session.view.game.moves > 0 || /[RGBYP]/.test(session.view.text);
    if (findReach || !hasPieces) return;
    // Without it the headline only counts the moves, and the next move tries again.
    findReach = (await loadModule("search").catch(() => undefined))?.findReach;
    session.refresh("glance");
  };
  session.watchValue(() => session.view.position, load, signal);
}

/**
 * Nothing, unless a pair is in hand and the chain is worth naming.
 * @param {Session} session
 */
export function describeReach({ t, view, glance }) {
  const { position, puzzle } = view;
  if (!findReach || puzzle || !glance.hand || glance.progress.outcome.chains > 0) return "";
  if (known.position !== position) known = { position, chains: findReach(position) };
  return known.chains >= SHORTEST_NAMED ? t("inReach", { count: known.chains }) : "";
}
