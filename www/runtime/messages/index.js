// The errors and notes of the Rust crates, by code. Their English is in the Rust source.

import { core } from "./core.js";
import { count } from "./count.js";
import { formats } from "./formats.js";
import { picture } from "./picture.js";
import { search } from "./search.js";
import { shape } from "./shape.js";
import { tiling } from "./tiling.js";

/** @typedef {Record<string, { ja: string, ko: string, zh: string }>} Messages */

/** @type {Messages} */
export const messages = {
  ...core,
  ...count,
  ...formats,
  ...picture,
  ...search,
  ...shape,
  ...tiling,
};
