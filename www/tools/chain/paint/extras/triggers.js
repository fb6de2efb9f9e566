// For a board on which nothing pops: where one or two more pieces would fire the longest chain.

import { button } from "../../../../ui/controls.js";
import { fill, h } from "../../../../ui/dom.js";
import { translator } from "../../../../runtime/i18n.js";
import { callInWorker } from "../../../../runtime/jobs.js";
import { latestOnly } from "../../../../runtime/latest.js";
import { Notice } from "../../../../ui/notice.js";
import { strings as common } from "../../strings.js";
import { pieceName } from "../../words.js";
import { COMMON_PIECES } from "../input.js";
import { strings } from "./strings.js";

/** @import { Session } from "../../session.js" */

/**
 * @typedef {object} Trigger
 * @property {{ x: number, y: number, color: string }[]} pieces
 * @property {number} chains
 * @property {boolean} reachable
 */

const MOST_LISTED = 3;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function triggersCard(session, signal) {
  const { host, editor } = session;
  const title = translator(strings, host.language)("triggers");
  const list = h("ul");
  const notice = new Notice(host);
  const card = h("section", { class: "card triggers" }, h("h2", {}, title), notice.element, list);
  const nextSearch = latestOnly(signal);

  /** @param {Trigger[]} triggers The best first. */
  const show = (triggers) => {
    const [best] = triggers;
    card.hidden = !best;
    list.inert = false;
    notice.clear();
    session.trigger = best && {
      pieces: best.pieces.length,
      chains: best.chains,
      fire: () => fire(session, best),
    };
    // Any two or three pieces of a colour can be made to pop; that is not worth a ghost.
    const showBest = () => suggest(session, best?.chains > 1 ? best : undefined);
    fill(list, ...triggers.slice(0, MOST_LISTED).map((each) => listItem(session, each, showBest)));
    showBest();
  };
  const search = async () => {
    const latest = nextSearch();
    const { steps, rows, moves } = session.summary;
    if (steps.length > 0 || moves > 0 || !rows.some((row) => /[RGBYP]/.test(row))) return show([]);
    // The last answer stays in view, so that the card does not flicker, but it no longer fires.
    list.inert = true;
    try {
      const triggers = await callInWorker("findTriggers", [editor.code()], latest);
      // In mid-stroke the board has moved on, and is searched again when the stroke pauses.
      if (!latest.aborted && !session.isStroking) show(triggers);
    } catch (error) {
      if (latest.aborted) return;
      show([]);
      card.hidden = false;
      notice.showError(error, search);
    }
  };
  card.hidden = true;
  session.watch("outcome", signal, () => (session.trigger = undefined));
  session.watch("document", signal, search);
  signal.addEventListener("abort", () => (session.trigger = undefined));
  return card;
}

/**
 * @param {Session} session
 * @param {Trigger} trigger
 * @param {() => void} onLeave
 */
function listItem(session, trigger, onLeave) {
  const { language } = session.host;
  const t = translator({ ...common, ...strings }, language);
  const places = trigger.pieces.map(({ x, color }) =>
    t("triggerPiece", { piece: pieceName(color, language), column: x + 1 }),
  );
  const length = t("chain", { count: trigger.chains });
  const showThis = () => suggest(session, trigger);
  return h(
    "li",
    { onpointerenter: showThis, onfocusin: showThis, onpointerleave: onLeave },
    h("strong", {}, length),
    h("span", {}, places.join(" + "), !trigger.reachable && h("em", {}, t("outOfReach"))),
    button(t("fire"), () => fire(session, trigger)),
  );
}

/**
 * @param {Session} session
 * @param {Trigger | undefined} trigger
 */
function suggest(session, trigger) {
  const pieces = trigger?.pieces.flatMap(({ x, y, color }) => [x, y, COMMON_PIECES.indexOf(color)]);
  session.editor.suggest(Uint8Array.from(pieces ?? []));
  session.refreshTime();
}

/**
 * @param {Session} session
 * @param {Trigger} trigger
 */
function fire(session, trigger) {
  suggest(session, trigger);
  session.edit((editor) => editor.addSuggested());
  session.board.pad.focus();
  session.player.play();
}
