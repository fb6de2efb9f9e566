// Runs the command, as `cargo test` has built it.

import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "./server.js";

export const PROGRAM = join(PROJECT, "target/debug/popomino");

export function popomino(input, ...args) {
  return String(execFileSync(PROGRAM, args, { input, stdio: "pipe" })).trim();
}

export const json = (input, ...args) => JSON.parse(popomino(input, ...args, "--json"));

/** What the command makes of `input`: its CODE and notes, or its refusal. */
export function linkByCommand(input) {
  const { stdout, stderr } = spawnSync(PROGRAM, ["link"], { input, encoding: "utf8" });
  const lines = stderr.split("\n").slice(0, -1);
  return { code: stdout.trim(), said: lines.map((line) => line.replace(/^\w+: /, "")) };
}

export function flagsOf(options) {
  const flag = ([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`);
  return Object.entries(options).map(flag);
}

/** The colours that pop in a report, a word for each step. */
export function popsOf({ steps }) {
  return steps.map(({ groups }) => groups.map(({ color }) => color).join("")).join(" ");
}
