// Prepares one workload, then runs whichever of its parts it is asked for. Or it plays one game
// of the coach's match.

import init, { MatchGame, prepare } from "./popomino_bench.js";

let prepared;

async function play({ seed, form = "", target }) {
  await init();
  const start = performance.now();
  const game = new MatchGame(seed, form, target);
  const seconds = (performance.now() - start) / 1000;
  const { score, moves, steps, splits, opening, formed, formSteps } = game;
  const forecasts = [...game.forecasts()];
  return { score, moves, steps, splits, opening, formed, formSteps, forecasts, seconds };
}

async function reply({ name, part, game }) {
  if (game) return play(game);
  if (name === undefined) return { answer: prepared.run(part) };
  await init();
  prepared = prepare(name);
  return { parts: prepared.parts };
}

addEventListener("message", async ({ data }) => {
  postMessage(await reply(data).catch((error) => ({ error: String(error) })));
});
