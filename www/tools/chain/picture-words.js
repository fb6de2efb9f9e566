// What a chain's picture says, in the reader's language. Its English comes with the picture.

import { loadModule } from "../../runtime/modules.js";
import { describeBoard, describeSpark } from "./words.js";

/**
 * @param {import("./types.js").WatchSession["t"]} t
 * @param {string} code
 */
export async function pictureWords(t, code) {
  const subject = (await loadModule("picture")).chainSubject(code);
  return { headline: headlineOf(t, subject), alt: describeBoard(t, subject.rows) };
}

/**
 * @param {import("./types.js").WatchSession["t"]} t
 * @param {import("../../wasm/types.js").ChainSubject} subject
 */
function headlineOf(t, { spark, chains, moves }) {
  if (spark) return describeSpark(t, spark);
  if (chains > 0) return t("chain", { count: chains });
  return moves > 0 ? t("game", { count: moves }) : "";
}
