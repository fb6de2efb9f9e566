/** For a random board or a new puzzle. */
export function randomSeed() {
  return Math.floor(Math.random() * 2 ** 32);
}
