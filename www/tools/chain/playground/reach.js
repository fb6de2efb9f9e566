// For the headline of a game: the longest chain that one more pair could fire.

import { loadModule } from "../../../runtime/modules.js";
import { useLifetime } from "../../../ui/hooks.js";
import { useMemo, useState } from "../../../ui/preact.js";

/** @typedef {import("../../../runtime/modules.js").Modules["search"]} Search */

/** Any three pieces of a colour can be made to pop, which is no news. */
const SHORTEST_NAMED = 2;

/**
 * Nothing, unless a pair is in hand and the chain is worth naming. The search loads once a game has pieces.
 * @param {import("../types.js").Session} session
 * @param {boolean} isGame
 */
export function useReach({ t, view, glance }, isGame) {
  const [search, setSearch] = useState(/** @type {Search | undefined} */ (undefined));
  const hasPieces = view.game.moves > 0 || /[RGBYP]/.test(view.text);
  const isAsked = isGame && hasPieces && glance.hand && glance.progress.outcome.chains === 0;
  const position = isAsked ? view.position : "";
  useLifetime(() => {
    // Without it the headline only counts the moves, and the next move tries again.
    if (position && !search) loadModule("search").then(setSearch, () => {});
  }, [position]);
  const count = useMemo(() => (position && search?.findReach(position)) || 0, [position, search]);
  return count >= SHORTEST_NAMED ? t("inReach", { count }) : "";
}
