// Check: whether the pieces that the player has laid can still be completed.

import { Work } from "../../runtime/work.js";
import { Button } from "../../ui/controls.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { h, useMemo, useRef } from "../../ui/preact.js";
import { WorkBar } from "../../ui/work-bar.js";
import { canComplete } from "./jobs.js";

/** @import { Session } from "./types.js" */

const TICK = "M5 12.5l4.5 4.5L19 7.5";
const VERDICTS = /** @type {const} */ ({
  good: "completable",
  bad: "stuck",
  unknown: "checkStopped",
});

/** The question about one position. */
class Check {
  life = new AbortController();
  work = new Work(this.life.signal);
  #position;
  /** @type {"good" | "bad" | undefined} */
  #answer;

  /** @param {string} position */
  constructor(position) {
    this.#position = position;
  }

  get verdict() {
    return this.work.state === "stopped" ? "unknown" : this.#answer;
  }

  ask() {
    this.#answer = undefined;
    this.work.run(
      (job) => canComplete(this.#position, job),
      (isPossible) => (this.#answer = isPossible ? "good" : "bad"),
    );
  }
}

/**
 * A check of the position on screen, which ends with that. A piece in hand may hover where it seems
 * to lie, so asking puts it back first, and taking one ends the check.
 * @param {Session} session
 */
export function useCheck(session) {
  const { position, held, complete } = session.view;
  const check = useMemo(() => new Check(position), [position, held]);
  const isPending = useRef(false);
  useLifetime(
    (signal) => {
      signal.addEventListener("abort", () => check.life.abort());
      if (isPending.current && !complete) check.ask();
      isPending.current = false;
    },
    [check],
  );
  const ask = () => {
    isPending.current = held !== null;
    if (isPending.current) session.run({ look: "putBack" });
    else check.ask();
  };
  return { check, ask };
}

/** @param {{ session: Session, onClick: () => void }} props */
export function CheckButton({ session: { t, view }, onClick }) {
  // A packing need not be completed.
  if (!view.hints || view.complete || view.goal === "fit") return null;
  const props = { class: "last", "aria-label": t("check"), onClick };
  return h(Button, props, h(Icon, { path: TICK }), h("span", {}, t("check")));
}

/** @param {{ session: Session, check: Check }} props */
export function Verdict({ session: { t, host }, check }) {
  const { work, verdict } = check;
  useFollow(work);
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
