// The work behind `shapes()`.

import { checkArgument } from "../../runtime/errors.js";
import { nextTurn } from "../../runtime/task.js";
import { loadFull } from "../../runtime/wasm.js";

/** @type {typeof import("./api.js").shapes} */
export async function* list(n, options = {}) {
  const { kind = "one-sided", symmetry = "", holes = "", box = "", signal, onProgress } = options;
  checkArgument("n", n, typeof n === "number");
  const full = await loadFull();
  const words = /** @type {const} */ ([String(symmetry), String(holes), String(box)]);
  const source = new full.ShapesList(full.shapesListCode(n, String(kind), ...words));
  const decoder = new TextDecoder();
  try {
    for (let piece = source.piece(); piece; piece = source.piece()) {
      for (const shape of JSON.parse(decoder.decode(piece))) {
        signal?.throwIfAborted();
        yield shape;
      }
      onProgress?.(source.progress());
      await nextTurn();
      signal?.throwIfAborted();
    }
    onProgress?.(1);
  } finally {
    source.free();
  }
}
