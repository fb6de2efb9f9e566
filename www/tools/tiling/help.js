// Check and Hint: what a player may ask about the pieces as they lie.

import { runJob } from "../../runtime/jobs.js";
import { useLifetime } from "../../ui/hooks.js";
import { h, useMemo, useRef } from "../../ui/preact.js";
import { WorkBar } from "../../ui/work-bar.js";
import { useWork } from "../../ui/work.js";
import { canComplete } from "./jobs.js";

/** @import { TilingHint } from "../../wasm/types.js" */
/** @import { Session } from "./types.js" */

const VERDICTS = /** @type {const} */ ({
  good: "completable",
  bad: "stuck",
  unknown: "checkStopped",
});

/**
 * A question whose answer lasts while the pieces lie as they did. A piece in hand may hover where
 * it seems to lie, so asking puts it back first.
 * @template Answer
 * @param {Session} session
 * @param {(position: string, job: import("../../runtime/work.js").Job) => Promise<Answer>} find
 */
function useQuestion(session, find) {
  const work = useWork();
  /** The position that was last asked about. @type {{ position?: string, answer?: Answer }} */
  const latest = useMemo(() => ({}), []);
  const { position } = session.view;
  useLifetime(() => latest.position !== position && work.reset(), [position]);
  const forget = () => {
    latest.answer = undefined;
    work.reset();
  };
  const ask = () => {
    session.run({ look: "putBack" });
    forget();
    const asked = (latest.position = session.view.position);
    if (session.view.complete) return;
    work.run(
      (job) => find(asked, job),
      (answer) => (latest.answer = answer),
    );
  };
  return { work, ask, forget, answer: latest.position === position ? latest.answer : undefined };
}

/** Whether the pieces can still be completed. Taking a piece ends it. @param {Session} session */
export function useCheck(session) {
  const check = useQuestion(session, canComplete);
  const isHolding = session.view.held !== null;
  useLifetime(() => isHolding && check.forget(), [isHolding]);
  return isHolding ? { ...check, answer: undefined } : check;
}

/**
 * A piece that is forced and why, or the piece that lies wrong. It lasts while that is carried there.
 * @param {Session} session
 */
export function useHint(session) {
  const hint = useQuestion(session, (position, job) => runJob("tiler", "FindHint", position, job));
  useLifetime(() => session.run({ look: { mark: markOf(hint.answer) } }), [hint.answer]);
  return hint;
}

/** @param {{ session: Session, check: ReturnType<typeof useCheck> }} props */
export function Verdict({ session: { t, host }, check: { work, answer } }) {
  const found = answer ? "good" : "bad";
  const unfound = work.state === "stopped" ? "unknown" : undefined;
  const verdict = answer === undefined ? unfound : found;
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLifetime(() => verdict && ref.current?.scrollIntoView({ block: "nearest" }), [verdict]);
  const words = verdict && t(VERDICTS[verdict]);
  return h(
    "div",
    { class: "checking" },
    h(WorkBar, { host, work, label: t("checking") }),
    h("p", { class: "verdict", ref, role: "status", "data-kind": verdict }, words),
  );
}

/** @param {import("./types.js").BoardProps & { hint: ReturnType<typeof useHint> }} props */
export function HintWords({ session, board, hint: { work, answer } }) {
  const { t, host } = session;
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLifetime(() => {
    // Where there is no room for them all, the outline on the board matters most.
    const parts = [host.root.querySelector(".chip.hinted"), ref.current, board.ref.current];
    if (answer) parts.forEach((part) => part?.scrollIntoView({ block: "nearest" }));
  }, [answer]);
  return h(
    "div",
    { class: "checking" },
    h(WorkBar, { host, work, label: t("hint") }),
    h("p", { class: "hint", ref, "aria-live": "polite" }, answer && wordsOf(session, answer)),
  );
}

/** @param {TilingHint} [hint] */
function markOf(hint) {
  if (hint?.kind === "forced") return { cells: hint.cells, cell: hint.cell };
  return hint?.kind === "wrong" ? { cells: hint.cells, cell: null } : null;
}

/**
 * @param {Session} session
 * @param {TilingHint} hint
 */
function wordsOf({ t, view }, hint) {
  if (hint.kind === "open") return t("nothingForced");
  if (hint.kind === "impossible") return t("impossible");
  const { name } = view.pieces[hint.piece];
  const [x, y] = (hint.kind === "forced" && hint.cell) || hint.cells[0];
  const facts = { name, row: y + 1, column: x + 1 };
  if (hint.kind === "wrong") return t("wrongPiece", facts);
  if (hint.depth === 0) return t(hint.cell ? "forcedCell" : "forcedPiece", facts);
  const choice = t(hint.cell ? "triedCell" : "triedPiece", { ...facts, ways: hint.ways });
  return `${choice} ${t("deadEnds", { count: hint.depth })}`;
}
