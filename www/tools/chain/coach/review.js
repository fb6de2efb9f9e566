// The review of a game: its plot, the moves that lost most, and the coach's lines.

import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Fragment, h, useRef } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { ReachPlot } from "./plot.js";
import { StyleFields } from "./style.js";
import { describeMove } from "./words.js";

/** @import { CoachStage } from "./index.js" */
/** @import { Findings } from "./reviewer.js" */

/** @param {CoachStage & { work: import("../../../runtime/work.js").Work, findings?: Findings }} props */
export function ReviewCard({ work, findings, ...stage }) {
  const { session, t } = stage;
  const isRunning = work.state === "running";
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const wasRunning = useRef(false);
  useLifetime(() => {
    // The findings are scrolled to as well, unless the reader has gone elsewhere.
    const top = ref.current?.getBoundingClientRect().top ?? 0;
    const isAwaited = wasRunning.current && top > 0 && top < innerHeight;
    if (isRunning || isAwaited) ref.current?.scrollIntoView({ block: "nearest" });
    wasRunning.current = isRunning;
  }, [isRunning, Boolean(findings)]);
  if (!findings && !isRunning && !work.error) return null;
  return h(
    "section",
    { class: "card stack review", "aria-label": t("review"), ref },
    h("h2", {}, t("review")),
    // The coach's own card has them while it is on.
    !session.status.settings.isCoached && h(StyleFields, stage),
    findings && h(Verdict, { ...stage, findings }),
    h(WorkBar, { host: session.host, work, label: t("reviewing") }),
  );
}

/** @param {CoachStage & { findings: Findings }} props */
function Verdict(props) {
  const { session, board, t, findings } = props;
  const { review, path, isComplete } = findings;
  /** @param {number} number */
  const goTo = (number) => {
    session.run({ look: { goTo: path.slice(0, number).at(-1) ?? null } });
    board.reveal();
  };
  const number = path.indexOf(session.view.game.current ?? -1) + 1;
  const inView = number > 0 || session.glance.progress.moves === 0 ? number : undefined;
  const items = review.mistakes.map((mistake) =>
    h(MistakeItem, { ...props, key: mistake.number, mistake, goTo }),
  );
  const count = items.length;
  const summary = t(count > 0 ? "mistakes" : "noMistakes", { count });
  return h(
    Fragment,
    {},
    h(ReachPlot, { ...props, review, inView, goTo }),
    h("p", { role: "status" }, isComplete ? summary : t("reviewing")),
    count > 0 && h("ul", {}, items),
  );
}

/**
 * @param {CoachStage & { findings: Findings, mistake: import("../../../wasm/types.js").Mistake,
 *   goTo: (number: number) => void }} props
 */
function MistakeItem({ findings: { pairs, played, find }, mistake, goTo, ...stage }) {
  const { session, t } = stage;
  const { number, reason, lost, line: better } = mistake;
  const line = [...played.slice(0, number - 1), ...better];
  const isKept = find(line).length === line.length;
  const cost = reason === "fatal" || lost === 0 ? "" : t("lost", { count: lost });
  const instead = t("coachMove", { move: describeMove(stage, pairs[number - 1], better[0]) });
  const aimAsCoach = () => {
    goTo(number - 1);
    session.run({ look: { hint: better[0] } });
  };
  const note = t("keptNote", { reason: t(reason) });
  const keep = () => session.run({ edit: { keepLine: [line.join(" "), note] } });
  const name = session.t("move", { count: number });
  return h(
    "li",
    {},
    h("p", {}, `${name}: ${t(reason)} ${cost}`),
    h(Button, { class: "instead", onClick: aimAsCoach }, instead),
    h(Button, { class: "mistake", onClick: () => goTo(number) }, name),
    h(Button, { isAvailable: !isKept, onClick: keep }, t(isKept ? "kept" : "keep")),
  );
}
