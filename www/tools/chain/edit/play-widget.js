// A widget whose game or puzzle is being played.

import { loaded } from "../../../runtime/errors.js";
import { fill, h } from "../../../ui/dom.js";
import { buildCompact } from "../compact.js";
import { describeGoal } from "./goal-words.js";
import { rail } from "./pad.js";
import { startPlaying } from "./playing.js";
import { puzzleBanner } from "./solving.js";
import { catalog } from "./strings/index.js";

/** @typedef {import("../types.js").Stage<import("../types.js").EditSession>} Stage */

export const catalogs = [catalog];

/** @param {Stage} stage */
export function build(stage) {
  const { host, view } = stage.session;
  const { pad, back, forward, retry } = startPlaying(stage, host.signal);
  if (host.isPage) {
    // The lesson's own Back and Next stand just below, and mean something else.
    back.textContent = back.title;
    forward.hidden = true;
  }
  const tools = rail(stage.session, retry, forward, back);
  if (!view.puzzle) return buildCompact(stage, { tools, pad, panels: [linesToChoose(stage)] });
  buildCompact(stage, { tools, pad, banner: puzzleBanner(stage, host.signal), hidesOutcome: true });
  const { goal } = view.puzzle;
  // A puzzle can be played as it is.
  return { headline: () => describeGoal(stage.session.t, goal), hasNothingToTry: !host.editable };
}

/**
 * The slider reaches every move of one line, so the list comes only once there is another.
 * @param {Stage} stage
 */
function linesToChoose(stage) {
  const { session } = stage;
  const element = h("div", { class: "below" });
  /** @param {boolean} hasVariations */
  const show = async (hasVariations) => {
    element.hidden = !hasVariations;
    if (!hasVariations || element.firstChild) return;
    try {
      const { moveList } = await loaded(import("./move-list.js"));
      if (!session.host.signal.aborted) fill(element, moveList(stage, session.host.signal));
    } catch (error) {
      session.host.notice.showError(error, () => show(true));
    }
  };
  session.watchValue(() => session.view.game.hasVariations, show);
  return element;
}
