// The coach's match, natively and in Chromium. crates/bench/src/coach.rs has its rules.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "../../e2e/support/server.js";

export const MATCH = "coach/match";

const { GAMES = "10", SEED = "0", REVIEWED = "10", WASM_GAMES = "10" } = process.env;

function playNatively() {
  const program = join(PROJECT, "target/fast/examples/match");
  const lines = execFileSync(program, [SEED, GAMES, REVIEWED], { encoding: "utf8" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Runs in the page. */
function playInWorker(seed) {
  globalThis.player ??= new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    const { player } = globalThis;
    player.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    player.postMessage({ seed });
  });
}

const total = (games, field) => games.reduce((sum, game) => sum + game[field], 0);

function summary(games) {
  const scores = games.map(({ score }) => score).sort((a, b) => a - b);
  const { length } = scores;
  const mean = total(games, "score") / length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (length - 1 || 1);
  return {
    games: length,
    mean: Math.round(mean),
    median: (scores[(length - 1) >> 1] + scores[length >> 1]) / 2,
    deviation: Math.round(Math.sqrt(variance)),
    "≥ 80,000": scores.filter((score) => score >= 80_000).length,
    "≥ 100,000": scores.filter((score) => score >= 100_000).length,
    "ms a move": Math.round((1000 * total(games, "seconds")) / total(games, "moves")),
  };
}

/** The first games are played again as wasm, and must go the same way. */
export async function playMatch(page) {
  const native = playNatively();
  const wasm = [];
  for (const { seed, score, moves } of native.slice(0, Number(WASM_GAMES))) {
    const game = await page.evaluate(playInWorker, seed);
    if (game.score !== score || game.moves !== moves) {
      throw new Error(`Seed ${seed} scored ${score} natively and ${game.score} as wasm`);
    }
    wasm.push(game);
  }
  console.log(`The coach's match, from seed ${SEED}:`);
  console.table({ native: summary(native), ...(wasm.length > 0 && { wasm: summary(wasm) }) });
  const reviewed = native.filter(({ marked }) => marked !== null);
  const [marked, moves] = [total(reviewed, "marked"), total(reviewed, "moves")];
  console.log(`The review finds fault with ${marked} of ${moves} of the coach's own moves.`);
}
