// The public module: it defines the elements, brings fenced blocks to life and exports the functions.
// Each loads its code when it is first used.

import { defineElements } from "./entry/elements.js";
import { watchFences } from "./entry/fences.js";

export { link, render } from "./entry/api.js";
export { coach, compose, deal, makeChain, scan, simulate, solve } from "./tools/chain/api.js";
export { shapes } from "./tools/shapes/api.js";
export { count } from "./tools/shapes/count/api.js";
export { cut, makeTiling, tile, tilings } from "./tools/tiling/api.js";

// In Node there are no elements, and the functions still work.
if (globalThis.customElements) {
  defineElements();
  watchFences();
}
