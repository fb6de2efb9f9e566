// What the playground loads when the coach is first asked for.

import { loadModule } from "../../../runtime/modules.js";
import { loadWords } from "../../../ui/strings.js";
import { adviceCard } from "./advice.js";
import { reviewCard } from "./review.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/**
 * A stage, with the coach's own words and its module.
 * @typedef {import("../types.js").Stage & {
 *   t: import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>,
 *   module: import("../../../runtime/modules.js").Modules["search"],
 * }} CoachStage
 */

/** @param {import("../types.js").Stage} stage */
export async function prepare(stage) {
  const { host } = stage.session;
  const [t, module] = await Promise.all([loadWords(host.language, catalog), loadModule("search")]);
  host.adopt(styles);
  /** @type {CoachStage} */
  const coachStage = { ...stage, t, module };
  return {
    /** @type {(gist: HTMLElement, signal: AbortSignal) => ReturnType<typeof adviceCard>} */
    advice: (gist, signal) => adviceCard(coachStage, gist, signal),
    /** @type {(moveList: HTMLElement, signal: AbortSignal) => ReturnType<typeof reviewCard>} */
    review: (moveList, signal) => reviewCard(coachStage, moveList, signal),
  };
}
