// The buttons that call the coach, whose code and module load only when one is pressed.

import { loaded } from "../../../runtime/errors.js";
import { latestOnly } from "../../../runtime/latest.js";
import { loadModule } from "../../../runtime/modules.js";
import { button } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";

/** @import { Stage } from "../types.js" */

/** The editors whose review outlasts a change of tab or of language. @type {WeakSet<object>} */
const reviewed = new WeakSet();

/** @param {Stage} stage */
async function loadCoach(stage) {
  const [{ prepare }] = await Promise.all([
    loaded(import("../coach/index.js")),
    loadModule("search"),
  ]);
  return prepare(stage);
}

/**
 * The switch, and the places of the card that it opens and of that card's gist.
 * @param {Stage} stage
 * @param {HTMLElement} replay Gives its place beside the board to Autoplay while the coach is on.
 * @param {AbortSignal} signal
 */
export function coachSwitch(stage, replay, signal) {
  const { session } = stage;
  const card = h("div", { hidden: true });
  const gist = h("p", { class: "coach-gist", hidden: true, "aria-hidden": true });
  const nextSignal = latestOnly(signal);
  /** @param {boolean} isOn */
  const turn = async (isOn) => {
    const whileOn = nextSignal();
    toggle.setAttribute("aria-pressed", String(isOn));
    card.hidden = gist.hidden = true;
    if (!isOn) return;
    try {
      const coach = await loadCoach(stage);
      if (whileOn.aborted) return;
      const { element, autoplay } = coach.advice(gist, whileOn);
      fill(card, element);
      replay.replaceWith(autoplay.button);
      whileOn.addEventListener("abort", () => autoplay.button.replaceWith(replay));
      card.hidden = gist.hidden = false;
    } catch (error) {
      if (whileOn.aborted) return;
      session.changeSettings({ isCoached: false });
      session.host.notice.showError(error);
    }
  };
  const isCoached = () => session.status.settings.isCoached;
  const toggle = button(session.t("coach"), () =>
    session.changeSettings({ isCoached: !isCoached() }),
  );
  session.watchValue(isCoached, turn, signal);
  return { toggle, card, gist };
}

/**
 * The button that reviews the line in view, with the review under it, and a `shortcut` to that for
 * the game's end.
 * @param {Stage} stage
 * @param {HTMLElement} moveList
 * @param {AbortSignal} signal
 */
export function reviewPanel(stage, moveList, signal) {
  const { session } = stage;
  /** @type {ReturnType<Awaited<ReturnType<typeof loadCoach>>["review"]> | undefined} */
  let card;
  /** @param {boolean} afresh Or else the last review is shown again. */
  const open = async (afresh) => {
    try {
      const coach = await loadCoach(stage);
      if (signal.aborted) return;
      if (!card) {
        card = coach.review(moveList, signal);
        element.append(card.element);
      }
      reviewed.add(session.editor);
      if (afresh) card.start();
    } catch (error) {
      if (!signal.aborted) session.host.notice.showError(error);
    }
  };
  const element = h(
    "div",
    { class: "stack" },
    button(session.t("reviewGame"), () => open(true)),
  );
  session.watch(() => (element.hidden = session.view.game.moves === 0), signal);
  const shortcut = button(session.t("reviewShort"), async () => {
    await open(true);
    element.scrollIntoView({ block: "center" });
  });
  if (reviewed.has(session.editor)) open(false);
  return { element, shortcut };
}
