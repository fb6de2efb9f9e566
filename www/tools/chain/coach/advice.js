// The best moves for the pair in hand, in a card and as ghosts on the board.

import { mayPass } from "../../../runtime/errors.js";
import { Work } from "../../../runtime/work.js";
import { button, setAvailable } from "../../../ui/controls.js";
import { fill, h, setIfDifferent, setText } from "../../../ui/dom.js";
import { Notice } from "../../../ui/notice.js";
import { Autoplay, playMove } from "./autoplay.js";
import { followAdvice } from "./compute.js";
import { describeMove, describeProspect } from "./words.js";

/** @import { Suggestion } from "../../../wasm/types.js" */
/** @import { CoachStage } from "./index.js" */

const MOST_LISTED = 3;
/** These are no faults, and the board itself says so. */
const GAME_ENDS = ["coach-game-over", "coach-no-pair"];

/**
 * @param {CoachStage} stage
 * @param {HTMLElement} gist Gets the best move too, for a phone, where the card is below the fold.
 * @param {AbortSignal} signal
 */
export function adviceCard(stage, gist, signal) {
  const { session, board, t } = stage;
  const work = new Work(signal);
  const autoplay = new Autoplay(stage, signal);
  /** For the position in view, the best first. @type {Suggestion[]} */
  let moves = [];
  /** The row that is pointed at, whose ghost then shows alone. @type {number | undefined} */
  let singled;

  const showGhosts = () => {
    const shown = singled === undefined ? moves : moves.slice(singled, singled + 1);
    session.run({ look: { advise: shown.map(({ move }) => move).join(" ") } });
  };
  const rows = Array.from({ length: MOST_LISTED }, (_, rank) =>
    suggestionRow(stage, rank, {
      play: () => {
        if (moves[rank]) playMove(session, moves[rank].move);
        // On a phone the board is above the card.
        board.element.scrollIntoView({ block: "nearest" });
      },
      single: (isSingled) => {
        singled = isSingled ? rank : undefined;
        showGhosts();
      },
    }),
  );
  const list = h("div", { class: "suggestions" }, ...rows.map(({ element }) => element));
  /** @param {import("../../../wasm/types.js").Advice} advice */
  const show = (advice) => {
    moves = advice.moves.slice(0, MOST_LISTED);
    rows.forEach((row, rank) => row.show(moves[rank], moves[0]));
    fill(gist, ...rows[0].words().map((words) => h("span", {}, words)));
    showGhosts();
  };
  /** @param {string} position */
  const search = (position) => {
    // The last words stay, greyed, so that the card does not flicker.
    moves = [];
    for (const { element } of rows) setAvailable(element, false);
    autoplay.leavePosition();
    work.run(
      (job) => followAdvice(position, job.signal, show),
      ({ moves: [best] }) => {
        autoplay.offer(best);
        if (!autoplay.isOn) board.announce(`${t("advice")}: ${rows[0].words().join(". ")}`);
      },
    );
  };

  const notice = new Notice(session.host);
  work.watch(() => {
    setIfDifferent(list, "aria-busy", work.state === "running");
    list.hidden = Boolean(work.error);
    setAvailable(autoplay.button, !work.error);
    if (!work.error) return notice.clear();
    autoplay.stop();
    fill(gist);
    const refusal = Object(work.error);
    if (GAME_ENDS.includes(refusal.code)) return notice.showNotes([refusal]);
    fill(gist, h("span", {}, t("noAdvice")));
    return notice.showError(work.error, mayPass(refusal) ? work.retry : undefined);
  }, signal);
  session.watchValue(() => session.view.position, search, signal);
  // The editor forgets its ghosts whenever it lays the game out again.
  session.watch(showGhosts, signal);
  signal.addEventListener("abort", () => {
    fill(gist);
    session.run({ look: { advise: "" } });
  });

  const heading = h("h2", {}, t("advice"), h("small", { class: "quiet" }, t("sees")));
  const properties = { class: "card stack coach", "aria-label": t("advice") };
  return { element: h("section", properties, heading, notice.element, list), autoplay };
}

/**
 * A button that plays one of the moves. It stays from move to move, and so keeps the focus.
 * @param {CoachStage} stage
 * @param {number} rank From 0.
 * @param {{ play: () => unknown, single: (isSingled: boolean) => void }} actions
 */
function suggestionRow(stage, rank, { play, single }) {
  const [place, prospect] = [h("span", { class: "place" }), h("span", { class: "quiet" })];
  const bar = h("span", { class: "bar" });
  const element = button("", (event) => event.detail < 2 && play(), {
    /** A finger never leaves. @param {PointerEvent} event */
    onpointerenter: (event) => single(event.pointerType === "mouse"),
    onpointerleave: () => single(false),
    onfocus: () => element.matches(":focus-visible") && single(true),
    onblur: () => single(false),
    class: "vacant",
  });
  element.append(h("span", { class: "rank" }, String(rank + 1)), place, prospect, bar);
  /**
   * @param {Suggestion | undefined} suggestion
   * @param {Suggestion} best
   */
  const show = (suggestion, best) => {
    const pair = stage.session.glance.hand?.pairs[0];
    element.classList.toggle("vacant", !suggestion || !pair);
    if (!suggestion || !pair) return;
    setAvailable(element, true);
    setText(place, describeMove(stage, pair, suggestion.move));
    setText(prospect, describeProspect(stage, suggestion));
    bar.style.setProperty("--share", String(suggestion.expected / (best.expected || 1)));
  };
  return { element, show, words: () => [place.textContent, prospect.textContent] };
}
