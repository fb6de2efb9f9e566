// What loader.js asks of a build. Loaders of earlier builds ask too, so nothing here may go.

export * from "../../../www/popomino.js";
export { createWidget } from "../../../www/lib/element.js";
export { offerWasmFile } from "../../../www/lib/wasm-file.js";
