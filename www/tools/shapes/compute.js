// The work behind `shapes()`.

import { checkType } from "../../runtime/arguments.js";
import { checkArgument } from "../../runtime/errors.js";
import { nextTurn } from "../../runtime/task.js";
import { loadModule } from "../../runtime/modules.js";
import { facetsInUse } from "./filters.js";
import { fillIndex, partsLeft } from "./indexing.js";

/** @import { ShapesOptions } from "./api.js" */

/** @type {typeof import("./api.js").shapes} */
export async function* list(n, options = {}) {
  const { signal, onProgress } = options;
  checkArgument("n", n, typeof n === "number");
  const { source, shareDone } = await openList(n, options);
  const decoder = new TextDecoder();
  try {
    for (let piece = source.piece(); piece; piece = source.piece()) {
      for (const shape of JSON.parse(decoder.decode(piece))) {
        signal?.throwIfAborted();
        yield shape;
      }
      onProgress?.(shareDone + (1 - shareDone) * source.progress());
      await nextTurn();
      signal?.throwIfAborted();
    }
    onProgress?.(1);
  } finally {
    source.free();
  }
}

/**
 * A list that takes many searches is sorted in workers first, which counts as half of the work.
 * @param {number} n
 * @param {ShapesOptions} options
 */
async function openList(n, options) {
  const { kind = "one-sided", symmetry = "", holes = "", box = "", only = "", not = "" } = options;
  const { square = false, signal, onProgress } = options;
  checkType("boolean", { square });
  const { ShapesEditor, ShapesIndex, ShapesList, listCode } = await loadModule("shapes");
  const words = /** @type {const} */ ([String(symmetry), String(holes), String(box)]);
  const editor = new ShapesEditor(listCode(n, String(kind), ...words, String(only), String(not)));
  const index = new ShapesIndex(n);
  try {
    const facets = ShapesList.needsIndex(editor) ? facetsInUse(editor.view()) : [];
    const shareDone = facets.length > 0 ? 0.5 : 0;
    const parts = partsLeft(index, facets);
    const onPart = () => onProgress?.(shareDone * (1 - partsLeft(index, facets) / parts));
    if (facets.length > 0) await fillIndex(index, n, facets, { signal, onPart });
    return { source: new ShapesList(editor, index, square), shareDone };
  } finally {
    editor.free();
    index.free();
  }
}
