// The work behind `shapes()`.

import { checkArgument } from "../../runtime/errors.js";
import { nextTurn } from "../../runtime/task.js";
import { loadModule } from "../../runtime/modules.js";

/** @type {typeof import("./api.js").shapes} */
export async function* list(n, options = {}) {
  const { kind = "one-sided", symmetry = "", holes = "", box = "", signal, onProgress } = options;
  checkArgument("n", n, typeof n === "number");
  const { ShapesList, listCode } = await loadModule("shapes");
  const words = /** @type {const} */ ([String(symmetry), String(holes), String(box)]);
  const source = new ShapesList(listCode(n, String(kind), ...words));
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
