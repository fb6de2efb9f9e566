// The public module: it defines the elements and exports the functions. Each loads its code when
// it is first used.

import { defineElements } from "./lib/element.js";

export { simulate } from "./chain/api.js";
export { solve } from "./chain/puzzle/api.js";
export { compose } from "./chain/compose/api.js";
export { shapes } from "./shape/api.js";
export { count } from "./count/api.js";
export { tile } from "./tiling/api.js";

// In Node there are no elements, and the functions still work.
if (globalThis.customElements) defineElements();
