// Times every workload natively and in Chromium, and a peer's command if one is given, in one run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../../e2e/support/browser.js";
import { PROJECT, serve } from "../../e2e/support/server.js";
import { MATCH, playMatch } from "./match.js";

const { ONLY = "", PEER } = process.env;

/** A time is the best of this many. A worker's first round also compiles the code. */
const ROUNDS = 3;

/** The tables of what each method of tiling and packing is worth. */
const METHODS = "tiling/methods";

function timeNatively() {
  const program = join(PROJECT, "target/fast/examples/native");
  const rounds = Array.from({ length: ROUNDS }, () => {
    const lines = execFileSync(program, [ONLY], { encoding: "utf8" }).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  });
  return rounds[0].map((workload, index) => ({
    ...workload,
    seconds: Math.min(...rounds.map((round) => round[index].seconds)),
    speedup: rounds.map((round) => round[index].speedup).sort((a, b) => a - b)[ROUNDS >> 1],
  }));
}

/** The CPU time of a shell command and its children, in seconds. */
function timePeer(command) {
  const script = `(${command}) >/dev/null && times`;
  const [, children] = execFileSync("bash", ["-c", script], { encoding: "utf8" }).split("\n");
  const spans = children.matchAll(/(\d+)m([\d.]+)s/g);
  return [...spans].reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0);
}

/** Runs in the page: shares a workload's parts between `count` workers. */
async function timeInWorkers([name, count, rounds]) {
  const ask = (worker, question) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
      worker.postMessage(question);
    });
  const workers = Array.from({ length: count }, () => new Worker("worker.js", { type: "module" }));
  const [{ parts }] = await Promise.all(workers.map((worker) => ask(worker, { name })));
  let [next, answer] = [0, 0n];
  const work = async (worker) => {
    while (next < parts) {
      const reply = await ask(worker, { part: next++ });
      answer = BigInt.asUintN(64, answer + reply.answer);
    }
  };
  let seconds = Infinity;
  for (let round = 0; round < rounds; round++) {
    [next, answer] = [0, 0n];
    const start = performance.now();
    await Promise.all(workers.map(work));
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
  }
  for (const worker of workers) worker.terminate();
  return { seconds, answer: String(answer) };
}

function duration(seconds) {
  if (seconds < 1e-6) return `${(seconds * 1e9).toFixed(0)} ns`;
  if (seconds < 1e-3) return `${(seconds * 1e6).toFixed(1)} µs`;
  return seconds < 1 ? `${(seconds * 1e3).toFixed(1)} ms` : `${seconds.toFixed(2)} s`;
}

const times = (ratio) => (ratio ? `${ratio.toFixed(2)}×` : "");

async function compare(native, page, peerSeconds) {
  const wasm = await page.evaluate(timeInWorkers, [native.name, 1, ROUNDS]);
  if (wasm.answer !== native.answer) {
    throw new Error(`${native.name} gave ${native.answer} natively and ${wasm.answer} as wasm`);
  }
  const shared = native.speedup && (await page.evaluate(timeInWorkers, [native.name, 2, ROUNDS]));
  return {
    "native, each": duration(native.seconds / native.items),
    "wasm, each": duration(wasm.seconds / native.items),
    "wasm ÷ native": times(wasm.seconds / native.seconds),
    "2 threads": times(native.speedup),
    "2 workers": times(shared && wasm.seconds / shared.seconds),
    ...(peerSeconds && {
      "peer ÷ native": times(peerSeconds / native.seconds),
      "peer ÷ wasm": times(peerSeconds / wasm.seconds),
    }),
  };
}

const pages = new Map([
  ["index.html", { body: "<!doctype html><title>Benchmarks</title>" }],
  ["worker.js", { body: readFileSync(join(import.meta.dirname, "worker.js")) }],
]);
const natives = timeNatively();
const peerSeconds = PEER && Math.min(...Array.from({ length: ROUNDS }, () => timePeer(PEER)));
const server = await serve({ folder: join(PROJECT, "target/bench"), pages });
// Unless told, Chromium would time its quick first compile and not its optimised one.
const browser = await launchChromium(["--js-flags=--no-liftoff"]);
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  const rows = {};
  for (const native of natives) rows[native.name] = await compare(native, page, peerSeconds);
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
  if (PEER) console.log(`The peer took ${duration(peerSeconds)} of CPU time.`);
  if (natives.length > 0) console.table(rows);
  if (MATCH.includes(ONLY)) await playMatch(page);
  if (METHODS.includes(ONLY)) {
    execFileSync(join(PROJECT, "target/fast/examples/methods"), { stdio: "inherit" });
  }
} finally {
  await browser.close();
  server.close();
}
