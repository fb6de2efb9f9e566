// Prepares one workload, then runs whichever of its parts it is asked for. Or it plays one game
// of the coach's match.

import init, { MatchGame, Prepared } from "./popomino_bench.js";

let prepared;

async function play(seed) {
  await init();
  const start = performance.now();
  const { score, moves } = new MatchGame(seed);
  return { score, moves, seconds: (performance.now() - start) / 1000 };
}

async function reply({ name, part, seed }) {
  if (seed !== undefined) return play(seed);
  if (name === undefined) return { answer: prepared.run(part) };
  await init();
  prepared = Prepared.named(name);
  return { parts: prepared.parts() };
}

addEventListener("message", async ({ data }) => {
  postMessage(await reply(data).catch((error) => ({ error: String(error) })));
});
