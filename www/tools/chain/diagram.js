// A board without moves, for a reader. It shows only the words and controls that would do something.

import { h } from "../../ui/dom.js";
import { PLAY, icon } from "../../ui/icons.js";
import { buildCompact } from "./compact.js";
import { describeSpark } from "./words.js";

/** @typedef {import("./types.js").Stage<import("./types.js").ReadSession>} Stage */

/** @param {Stage} stage */
export function build(stage) {
  const { session, clock } = stage;
  const { spark } = session.view;
  if (clock.duration > 0 && !spark) {
    buildCompact(stage, { hidesOutcome: session.glance.progress.outcome.chains === 0 });
  } else {
    const banner = spark ? sparkButton(stage, describeSpark(session.t, spark)) : undefined;
    buildCompact(stage, { kind: "diagram", banner, hidesOutcome: true, controls: false });
  }
  /** A lesson's Next plays the chain, before it goes on. @type {import("../../runtime/tool.js").Steps} */
  const steps = {
    can: (direction) => direction > 0 && clock.duration > 0 && clock.time === 0,
    take: () => fire(clock),
    toEnd() {},
  };
  return { steps };
}

/** @param {Stage["clock"]} clock */
function fire(clock) {
  // The piece is there from the first instant, even where motion is reduced.
  clock.jumpTo(1);
  clock.toggle();
}

/**
 * Plays the chain, and then puts the board back. Both labels take room, so that it keeps its size.
 * @param {Stage} stage
 * @param {string} label
 */
function sparkButton({ session, clock }, label) {
  const [play, reset] = [h("span", {}, icon(PLAY), label), h("span", {}, session.t("reset"))];
  session.watch(() => {
    play.ariaHidden = String(clock.time > 0);
    reset.ariaHidden = String(clock.time === 0);
  });
  /** @param {MouseEvent} event */
  const onclick = ({ detail }) => {
    if (detail > 1) return;
    if (clock.time > 0) return clock.jumpTo(0);
    fire(clock);
  };
  return h("button", { type: "button", class: "spark", onclick }, play, reset);
}
