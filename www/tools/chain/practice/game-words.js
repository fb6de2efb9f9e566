// A game of the drill of building, in words.

/**
 * @param {import("./types.js").Drill} drill
 * @param {import("./tries.js").GameTry} game
 */
export function describeChain({ session }, { chains }) {
  return chains > 0 ? session.t("chain", { count: chains }) : session.t("noChain");
}

/**
 * @param {import("./types.js").Drill} drill
 * @param {import("./tries.js").GameTry} game
 */
export function describeFigures({ session, t }, { score, splits, seconds }) {
  const minutes = Math.floor(seconds / 60);
  const time = t(minutes > 0 ? "time" : "seconds", { minutes, seconds: seconds % 60 });
  return [session.t("points", { count: score }), t("splits", { count: splits }), time].join(" · ");
}
