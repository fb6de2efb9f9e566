// The way from the Shapes gallery into the Tiling tool.

import { callInWorker } from "../lib/jobs.js";

/**
 * Opens the Tiling tool with the named shapes and a region that they fill. A lone shape comes in
 * any number. Too many shapes give an error in the host's notice.
 * @param {Pick<import("../lib/widget.js").Host, "open" | "notice" | "signal">} host
 * @param {string[]} names
 */
export async function openTilingWith(host, names) {
  try {
    host.open(await callInWorker("suggestTiling", [names.join(",")], host.signal));
  } catch (error) {
    await host.notice.showError(error);
  }
}
