// What the Chains tool says of what is on screen.

/** @import { WatchKey, WatchSession } from "./types.js" */

/**
 * @param {WatchSession["t"]} t
 * @param {string} letter
 */
export function pieceName(t, letter) {
  return t(/** @type {WatchKey} */ (letter));
}

/**
 * The chain in view, or else how far a game has got.
 * @param {WatchSession} session
 */
export function headlineOf({ t, view, glance }) {
  const { outcome, moves } = glance.progress;
  if (outcome.chains > 0) return t("chain", { count: outcome.chains });
  if (moves > 0) return t("move", { count: moves });
  if (view.playback.moves > 0) return t("game", { count: view.playback.moves });
  return t(Object(glance).hand ? "yourMove" : "noChain");
}

/**
 * The score and the nuisance sent, or nothing if there is no chain.
 * @param {WatchSession} session
 */
export function chainFigures({ t, glance }) {
  const { chains, score, nuisance } = glance.progress.outcome;
  return chains ? [t("points", { count: score }), t("sends", { count: nuisance })] : [];
}

/**
 * The whole result, for a screen reader.
 * @param {WatchSession} session
 */
export function spokenResult(session) {
  const parts = [headlineOf(session), ...chainFigures(session)];
  if (session.glance.progress.outcome.allClear) parts.push(session.t("allClear"));
  return parts.join(", ");
}
