// What the playground loads when the coach is first asked for.

import { loadModule } from "../../../runtime/modules.js";
import { h } from "../../../ui/preact.js";
import { loadWords } from "../../../ui/strings.js";
import { Advice, AutoplayButton, Gist } from "./advice.js";
import { Adviser } from "./adviser.js";
import { ReviewCard } from "./review.js";
import { Reviewer } from "./reviewer.js";
import { catalog } from "./strings/index.js";
import { StyleChoice } from "./style.js";
import { styles } from "./styles.js";

/**
 * A stage, with the coach's own words, its module and what it is asked to build.
 * @typedef {import("../types.js").Stage & {
 *   t: import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>,
 *   module: import("../../../runtime/modules.js").Modules["search"],
 *   choice: StyleChoice,
 * }} CoachStage
 */

/**
 * @param {import("../types.js").Stage} stage
 * @param {import("../../../wasm/types.js").CoachStyle} [style] Without it, the player chooses.
 */
export async function prepare(stage, style) {
  const { host } = stage.session;
  const [t, module] = await Promise.all([loadWords(host.language, catalog), loadModule("search")]);
  host.adopt(styles);
  /** @type {CoachStage} */
  const coachStage = { ...stage, t, module, choice: new StyleChoice(style) };
  const advising = { ...coachStage, adviser: new Adviser(coachStage) };
  const reviewer = new Reviewer(coachStage);
  return {
    reviewer,
    advice: () => h(Advice, advising),
    gist: () => h(Gist, advising),
    autoplay: () => h(AutoplayButton, advising),
    /** @param {import("./reviewer.js").Findings} [findings] */
    review: (findings) => h(ReviewCard, { ...coachStage, work: reviewer.work, findings }),
  };
}
