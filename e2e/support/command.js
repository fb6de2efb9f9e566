// Runs the command, as `cargo test` has built it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "./server.js";

export const PROGRAM = join(PROJECT, "target/debug/popomino");

export function popomino(input, ...args) {
  return String(execFileSync(PROGRAM, args, { input, stdio: "pipe" })).trim();
}

export const json = (input, ...args) => JSON.parse(popomino(input, ...args, "--json"));
