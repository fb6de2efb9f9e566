// For a board on which nothing pops: where one or two more pieces would fire the longest chain.

import { button } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { callInWorker } from "../../../runtime/jobs.js";
import { latestOnly } from "../../../runtime/latest.js";
import { Notice } from "../../../ui/notice.js";
import { pieceName } from "../words.js";

/** @import { Trigger } from "../../../wasm/types.js" */
/** @import { Session, Stage } from "../types.js" */

const MOST_LISTED = 3;

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function triggersCard(stage, signal) {
  const { session, clock } = stage;
  const list = h("ul");
  const notice = new Notice(session.host);
  const heading = h("h2", {}, session.t("triggers"));
  const card = h(
    "section",
    { class: "card triggers", hidden: true },
    heading,
    notice.element,
    list,
  );
  const nextSearch = latestOnly(signal);
  /** The best first. @type {Trigger[]} */
  let triggers = [];
  // Any two or three pieces of a colour can be made to pop; that is not worth a ghost.
  const showBest = () =>
    triggers.length > 0 && suggest(session, triggers[0].chains > 1 ? triggers[0] : undefined);

  /** @param {Trigger[]} found */
  const show = (found) => {
    const [best] = (triggers = found);
    card.hidden = !best;
    list.inert = false;
    notice.clear();
    clock.trigger = best && {
      pieces: best.pieces.length,
      chains: best.chains,
      fire: () => fire(stage, best),
    };
    fill(list, ...triggers.slice(0, MOST_LISTED).map((each) => listItem(stage, each, showBest)));
    showBest();
  };
  const forget = () => {
    triggers = [];
    clock.trigger = undefined;
    return nextSearch();
  };
  const search = async () => {
    const latest = forget();
    const { steps, text, position } = session.view;
    if (steps.length > 0 || !/[RGBYP]/.test(text)) return show([]);
    // The last answer stays in view, so that the card does not flicker, but it no longer fires.
    list.inert = true;
    try {
      const found = await callInWorker("search", "findTriggers", [position], latest);
      if (!latest.aborted) show(found);
    } catch (error) {
      if (latest.aborted) return;
      show([]);
      card.hidden = false;
      notice.showError(error, search);
    }
  };
  let searched = "";
  session.watchGlance(() => {
    if (!session.isStroking) return;
    forget();
    searched = "";
  }, signal);
  session.watch(() => {
    if (searched === session.view.position) return showBest();
    searched = session.view.position;
    return search();
  }, signal);
  signal.addEventListener("abort", forget);
  return card;
}

/**
 * @param {Stage} stage
 * @param {Trigger} trigger
 * @param {() => void} onLeave
 */
function listItem(stage, trigger, onLeave) {
  const { t } = stage.session;
  const places = trigger.pieces.map(([x, , color]) =>
    t("triggerPiece", { piece: pieceName(t, color), column: x + 1 }),
  );
  const showThis = () => suggest(stage.session, trigger);
  return h(
    "li",
    { onpointerenter: showThis, onfocusin: showThis, onpointerleave: onLeave },
    h("strong", {}, t("chain", { count: trigger.chains })),
    h("span", {}, places.join(" + "), !trigger.reachable && h("em", {}, t("outOfReach"))),
    button(t("fire"), () => fire(stage, trigger)),
  );
}

/**
 * @param {Session} session
 * @param {Trigger | undefined} trigger
 */
function suggest(session, trigger) {
  session.run({ look: { suggest: trigger?.pieces ?? [] } });
}

/**
 * @param {Stage} stage
 * @param {Trigger} trigger
 */
function fire({ session, board }, trigger) {
  suggest(session, trigger);
  session.run({ edit: "fire" });
  board.pad.focus();
}
