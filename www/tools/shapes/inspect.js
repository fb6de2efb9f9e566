// The way into the inspector from the other tools.

import { loadFull } from "../../runtime/wasm.js";

/**
 * Opens the Shapes tool on one shape.
 * @param {Pick<import("../../runtime/widget.js").Host, "open" | "notice" | "signal">} host
 * @param {string} rows Such as "011_110".
 */
export async function inspectShape(host, rows) {
  try {
    const code = (await loadFull()).shapesInspectorCode(rows);
    if (!host.signal.aborted) host.open(code);
  } catch (error) {
    host.notice.showError(error, () => inspectShape(host, rows));
  }
}
