// What the Chains tool says of what is on screen.

/** @import { WatchKey, WatchSession } from "./types.js" */

/** Nobody would listen to a longer list. */
const MOST_PIECES_NAMED = 100;

/**
 * @param {WatchSession["t"]} t
 * @param {string} letter
 */
export function pieceName(t, letter) {
  return t(/** @type {WatchKey} */ (letter));
}

/**
 * @param {WatchSession["t"]} t
 * @param {import("../../wasm/types.js").Spark} spark
 */
export function describeSpark(t, { chains, color }) {
  return t("spark", { count: chains, piece: pieceName(t, color).toLowerCase() });
}

/**
 * The whole board, for those who cannot see it.
 * @param {WatchSession["t"]} t
 * @param {string[]} rows Its letters, from the top.
 */
export function describeBoard(t, rows) {
  const count = rows.join("").replaceAll(".", "").length;
  if (count === 0) return t("emptyBoard");
  if (count > MOST_PIECES_NAMED) return t("largeBoard", { count });
  return t("boardRows", { rows: describeRows(t, rows).reverse().join(". ") });
}

/**
 * Each row that has a piece, as far as its last one.
 * @param {WatchSession["t"]} t
 * @param {string[]} rows
 */
export function describeRows(t, rows) {
  return rows.flatMap((letters, index) => {
    const names = Array.from(letters.replace(/\.+$/, ""), (letter) => pieceName(t, letter));
    return names.length > 0 ? t("row", { row: rows.length - index, cells: names.join(", ") }) : [];
  });
}

/**
 * The whole of the chain in view, or else how far a game has got.
 * @param {WatchSession} session
 */
export function resultOf({ t, view, glance }) {
  const { outcome, moves } = glance.progress;
  if (outcome.chains > 0) return t("chain", { count: outcome.chains });
  if (moves > 0) return t("move", { count: moves });
  if (view.playback.moves > 0) return t("game", { count: view.playback.moves });
  return t(Object(glance).hand ? "yourMove" : "noChain");
}

/**
 * Whether a chain has been set off, and is not over. A painted board at rest gives its answer.
 * @param {WatchSession} session
 */
export function isUnderWay({ glance: { progress } }) {
  return !progress.hasPlayed && (progress.moves > 0 || progress.steps > 0);
}

/**
 * As `resultOf`, but a chain is counted as it pops, and its total comes last.
 * @param {WatchSession} session
 */
export function headlineOf(session) {
  if (!isUnderWay(session)) return resultOf(session);
  const { t, glance } = session;
  const { steps, moves } = glance.progress;
  return steps > 0 ? `${t("chain", { count: steps })}…` : t("move", { count: moves });
}

/**
 * The score and the nuisance sent, or nothing if there is no chain.
 * @param {WatchSession} session
 */
export function chainFigures({ t, glance }) {
  const { chains, score, nuisance } = glance.progress.outcome;
  return chains ? [t("points", { count: score }), t("sends", { count: nuisance })] : [];
}
