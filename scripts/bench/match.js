// The coach's match, natively and in Chromium. crates/bench/src/coach.rs has its rules.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "../../e2e/support/server.js";

export const MATCH = "coach/match";

const { GAMES = "10", SEED = "0", REVIEWED = "10", WASM_GAMES = "10" } = process.env;

/** The ways in which the coach is asked to play. STYLES picks among them. */
const STYLES = {
  strongest: {},
  gtr: { form: "gtr" },
  stairs: { form: "stairs" },
  sandwich: { form: "sandwich" },
  "stairs-5": { form: "stairs", target: 5 },
  "sandwich-5": { form: "sandwich", target: 5 },
};
const CHOSEN = (process.env.STYLES ?? "strongest,gtr,stairs-5").split(",");
const FORMED_BY = 12;
const FIRED_BY = 20;

function playNatively({ form, target }) {
  const program = join(PROJECT, "target/fast/examples/match");
  const words = [SEED, GAMES, REVIEWED, form, target].filter(Boolean).map(String);
  const lines = execFileSync(program, words, { encoding: "utf8" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Runs in the page. */
function playInWorker(game) {
  globalThis.player ??= new Worker("worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    const { player } = globalThis;
    player.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    player.postMessage({ game });
  });
}

const total = (games, field) => games.reduce((sum, game) => sum + game[field], 0);

const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;
const share = (games, holds) => percent(games.filter(holds).length, games.length);

function scoring(games) {
  const scores = games.map(({ score }) => score).sort((a, b) => a - b);
  const { length } = scores;
  const mean = total(games, "score") / length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (length - 1 || 1);
  return {
    mean: Math.round(mean),
    median: (scores[(length - 1) >> 1] + scores[length >> 1]) / 2,
    deviation: Math.round(Math.sqrt(variance)),
    "% ≥ 80,000": share(games, ({ score }) => score >= 80_000),
    "% ≥ 100,000": share(games, ({ score }) => score >= 100_000),
  };
}

function summary(games, { form, target }) {
  const isInTime = ({ steps, moves }) => steps >= target && moves <= FIRED_BY;
  const inTimeWith = (least) => share(games, (game) => isInTime(game) && game.formSteps >= least);
  const firing = () => ({
    [`% fired by ${FIRED_BY}`]: inTimeWith(0),
    "% all but a step in form": inTimeWith(target - 1),
    "% all in form": inTimeWith(target),
  });
  const hasFormed = ({ formed }) => Boolean(formed) && formed <= FORMED_BY;
  const forecasts = games.flatMap(({ forecasts, score }) =>
    forecasts.map((expected) => ({ expected, score })),
  );
  return {
    games: games.length,
    ...(target ? firing() : scoring(games)),
    ...(form && !target && { [`% formed by ${FORMED_BY}`]: share(games, hasFormed) }),
    "% split": percent(total(games, "splits"), total(games, "opening")),
    "% of expected": percent(total(forecasts, "score"), total(forecasts, "expected")),
    "ms a move": Math.round((1000 * total(games, "seconds")) / total(games, "moves")),
  };
}

/** The first games are played again as wasm, and must go the same way. */
async function playStyle(page, name) {
  const style = STYLES[name];
  if (!style) throw new Error(`STYLES takes ${Object.keys(STYLES).join(", ")}, and not ${name}`);
  const native = playNatively(style);
  const wasm = [];
  for (const { seed, score, moves } of native.slice(0, Number(WASM_GAMES))) {
    const game = await page.evaluate(playInWorker, { seed, ...style });
    if (game.score !== score || game.moves !== moves) {
      throw new Error(`Seed ${seed} scored ${score} natively and ${game.score} as wasm`);
    }
    wasm.push(game);
  }
  console.log(`The coach's match, as ${name}, from seed ${SEED}:`);
  const asWasm = wasm.length > 0 && { wasm: summary(wasm, style) };
  console.table({ native: summary(native, style), ...asWasm });
  const reviewed = native.filter(({ marked }) => marked !== null);
  const [marked, moves] = [total(reviewed, "marked"), total(reviewed, "moves")];
  console.log(`The review finds fault with ${marked} of ${moves} of the coach's own moves.`);
}

export async function playMatch(page) {
  for (const name of CHOSEN) await playStyle(page, name);
}
