/** Puyo Puyo eSports deals from this many seeds. */
export const DEALS = 65_536;

/** The seed of one of the game's deals. */
export function randomDeal() {
  return Math.floor(Math.random() * DEALS);
}
