// Where the build finds its inputs, and where the site will be published.

import { join, resolve } from "node:path";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const WWW = join(PROJECT, "www");
/** What Trunk has built. The source imports these as if they were in www/wasm. */
export const MODULES = join(PROJECT, "target/site/wasm");
export const DECLARATIONS = join(PROJECT, "target/declarations/wasm/types.d.ts");

/** The first with fixed-width SIMD, adopted style sheets, module workers and `:has()`. */
export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** POPOMINO_BASE_URL as the address of a folder, or "" if it is not set. */
export function baseUrl() {
  const given = process.env.POPOMINO_BASE_URL;
  if (!given) return "";
  if (!/^https?:\/\//.test(given) || !URL.canParse(given)) {
    throw new Error(`POPOMINO_BASE_URL must be an http or https address, and is “${given}”.`);
  }
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(index\.html)?$/, "") + "/";
}
