// The review of a game: its plot, the moves that lost most, and the coach's lines.

import { Work } from "../../../runtime/work.js";
import { button, setAvailable } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { workBar } from "../../../ui/work-bar.js";
import { findMistakes } from "./compute.js";
import { reachPlot } from "./plot.js";
import { describeMove } from "./words.js";

/** @import { Mistake, Review } from "../../../wasm/types.js" */
/** @import { CoachStage } from "./index.js" */

/**
 * @typedef {object} Reviewed
 * @property {string} game The CODE of the line that was reviewed.
 * @property {string[]} pairs Those of its queue.
 * @property {Review} review
 */

/** A review outlasts a change of tab or of language. @type {WeakMap<object, Reviewed>} */
const latest = new WeakMap();

/**
 * @param {CoachStage} stage
 * @param {HTMLElement} moveList Whose moves are marked.
 * @param {AbortSignal} signal
 */
export function reviewCard(stage, moveList, signal) {
  const { session, module, t } = stage;
  const { editor, host } = session;
  const work = new Work(signal);
  const findings = h("div", { class: "stack" });
  const element = h(
    "section",
    { class: "card stack review", "aria-label": t("review") },
    h("h2", {}, t("review")),
    workBar(host, work, t("reviewing"), signal),
    findings,
  );
  /** @type {ReturnType<typeof showFindings> | undefined} */
  let shown;
  const update = () => {
    const { isCurrent, marked } = shown?.follow() ?? { isCurrent: false, marked: [] };
    findings.hidden = !isCurrent;
    element.hidden = !isCurrent && work.state !== "running" && !work.error;
    for (const move of moveList.querySelectorAll("button[value]")) {
      move.classList.toggle("mistake", marked.includes(Number(move.getAttribute("value"))));
    }
  };
  /** @param {Reviewed | undefined} reviewed */
  const show = (reviewed) => {
    if (reviewed) latest.set(editor, reviewed);
    else latest.delete(editor);
    shown = reviewed && showFindings(stage, findings, reviewed);
  };
  const start = () => {
    const game = module.lineThrough(editor.code(), session.view.game.current);
    const pairs = session.view.queue.text.match(/[A-Z]{2}/g) ?? [];
    show(undefined);
    work.run(
      (job) => findMistakes(game, job),
      (review) => {
        show({ game, pairs, review });
        requestAnimationFrame(() => revealRest(element));
      },
    );
  };
  show(latest.get(editor));
  work.watch(update, signal);
  session.watch(update, signal);
  return { element, start };
}

/** Scrolls to the whole card, unless the reader has gone elsewhere. @param {HTMLElement} card */
function revealRest(card) {
  const { top } = card.getBoundingClientRect();
  if (top > 0 && top < innerHeight) card.scrollIntoView({ block: "nearest" });
}

/**
 * @param {CoachStage} stage
 * @param {HTMLElement} parent
 * @param {Reviewed} reviewed
 */
function showFindings(stage, parent, reviewed) {
  const { session, module, t } = stage;
  const { game, review } = reviewed;
  const played = review.moves.map(({ move }) => move);
  /** Where the move list now has the first of these moves. @param {string[]} line */
  const find = (line) => module.findMoves(session.editor.code(), game, line);
  /** @param {number} number */
  const goTo = (number) => {
    const path = find(played.slice(0, number));
    session.run({ look: { goTo: path.at(-1) ?? null } });
    // On a phone the board is far above.
    stage.board.element.scrollIntoView({ block: "nearest" });
  };
  const plot = reachPlot(stage, review, goTo);
  const items = review.mistakes.map((mistake) => mistakeItem(stage, reviewed, mistake, goTo));
  const verdict = t(items.length > 0 ? "mistakes" : "noMistakes", { count: items.length });
  const list = items.length > 0 && h("ul", {}, ...items.map(({ element }) => element));
  fill(parent, plot.element, h("p", { role: "status" }, verdict), list);

  /** Catches up with the game, which may since have lost some of these moves or all. */
  const follow = () => {
    const path = find(played);
    const inView = path.indexOf(session.view.game.current ?? -1) + 1;
    plot.showCursor(inView || (session.glance.progress.moves === 0 ? 0 : undefined));
    for (const { line, showKept } of items) showKept(find(line).length === line.length);
    return { isCurrent: path.length > 0, marked: review.mistakes.map((it) => path[it.number - 1]) };
  };
  return { follow };
}

/**
 * @param {CoachStage} stage
 * @param {Reviewed} reviewed
 * @param {Mistake} mistake
 * @param {(number: number) => void} goTo
 */
function mistakeItem(stage, { pairs, review }, { number, reason, lost, line: better }, goTo) {
  const { session, t } = stage;
  const line = [...review.moves.slice(0, number - 1).map(({ move }) => move), ...better];
  const cost = reason === "fatal" ? "" : t("lost", { count: lost });
  const instead = t("coachMove", { move: describeMove(stage, pairs[number - 1], better[0]) });
  const aimAsCoach = () => {
    goTo(number - 1);
    session.run({ look: { hint: better[0] } });
  };
  const note = t("keptNote", { reason: t(reason) });
  const keep = button(t("keep"), () => session.run({ edit: { keepLine: [line.join(" "), note] } }));
  const element = h(
    "li",
    {},
    h("p", {}, `${t(reason)} ${cost}`),
    button(instead, aimAsCoach, { class: "instead" }),
    button(session.t("move", { count: number }), () => goTo(number), { class: "mistake" }),
    keep,
  );
  /** @param {boolean} isKept */
  const showKept = (isKept) => {
    setText(keep, t(isKept ? "kept" : "keep"));
    setAvailable(keep, !isKept);
  };
  return { element, line, showKept };
}
