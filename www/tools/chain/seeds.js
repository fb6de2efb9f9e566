/** Puyo Puyo eSports deals from this many seeds. */
export const SEEDS = 65_536;

export function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}
