// Solving a puzzle.

import { setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { loaded } from "../../../runtime/errors.js";
import { translator } from "../../../runtime/i18n.js";
import { icon } from "../../../ui/icons.js";
import { Search } from "../../../ui/search.js";
import { startPlaying } from "../play/playing.js";
import { Banner } from "./banner.js";
import { BULB, EYE } from "./icons.js";
import { strings } from "./strings.js";
import { describeFailure, describeGoal } from "./words.js";

/** @import { Session } from "../session.js" */
/** @typedef {[text: string, tone?: "good" | "bad"]} Line */

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const { host, editor } = session;
  const t = translator(strings, host.language);
  const cards = host.playground ? await loaded(import("./workshop/cards.js")) : undefined;
  if (signal.aborted) return {};
  const mode = startPlaying(session, signal);
  const banner = new Banner(host);
  const search = new Search(host, signal, t("searching"));

  /** What the hint or the solution has said, until the next move. @type {Line | undefined} */
  let help;
  /** @type {Line} */
  let ending = [""];
  /** @param {"giveHint" | "showSolution"} name */
  const ask = (name) =>
    search.run(
      // Most players never ask, so a widget does not download the solver until they do.
      async (job) => (await loaded(import("./help.js")))[name](session, job),
      (line) => {
        help = line;
        session.refreshTime();
      },
    );
  const hint = helpButton(BULB, t("hint"), () => session.progress.pair && ask("giveHint"));
  const solution = helpButton(EYE, t("solution"), () => ask("showSolution"));
  banner.element.append(hint, solution, search.element);

  session.watch("document", signal, () => {
    const { goal = {} } = editor.report();
    const { isPuzzle, noHints, hasAnswer } = session.summary;
    // An author's Undo can take the goal itself away.
    if (!isPuzzle) session.setMode("set").catch((error) => host.notice.showError(error));
    help = undefined;
    ending = endingOf(session, goal);
    banner.goal.textContent = describeGoal(goal, host.language);
    [hint.hidden, solution.hidden] = [noHints, noHints && !hasAnswer];
  });
  // Help for an earlier position is of no use.
  let code = editor.code();
  session.watch("document", signal, () => {
    if (code !== editor.code()) search.reset();
    code = editor.code();
  });
  session.watch("time", signal, () => {
    const { summary, progress, isAtEnd } = session;
    setAvailable(hint, Boolean(progress.pair));
    /** @type {Line} */
    const open = [t("pairsLeft", { count: summary.pairs - progress.moves })];
    banner.say(...(help ?? (isAtEnd && ending[0] ? ending : open)));
  });
  const panels = cards?.cardsForPlayer(session, signal);
  const headline = () => banner.goal.textContent ?? "";
  return { ...mode, banner: banner.element, panels, headline, hidesOutcome: true };
}

/**
 * @param {string} path
 * @param {string} label A phone has room for the icon alone.
 * @param {() => unknown} onclick
 */
function helpButton(path, label, onclick) {
  const properties = { type: "button", "aria-label": label, title: label, onclick };
  return h("button", properties, icon(path), h("span", {}, label));
}

/**
 * What to say once the last move has played out: nothing, if the game is still open.
 * @param {Session} session
 * @param {import("../types.js").Goal} goal
 * @returns {Line}
 */
function endingOf({ editor, host }, goal) {
  /** @type {import("./words.js").Verdict} */
  const verdict = editor.verdict();
  if (verdict.state === "open") return [""];
  if (verdict.state === "solved") return [translator(strings, host.language)("solved"), "good"];
  return [describeFailure(verdict, goal, host.language), "bad"];
}
