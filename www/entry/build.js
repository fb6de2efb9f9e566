// What loader.js asks of a build. Loaders of earlier builds ask too, so nothing here may go.

export { createWidget } from "./elements.js";
export { offerWasmFile } from "../runtime/wasm-file.js";

/** A post that only shows widgets never needs the functions. */
export const loadFunctions = () => import("../popomino.js");
