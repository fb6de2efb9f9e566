// A board without moves, for a reader. It shows only the words and controls that would do something.

import { Button } from "../../ui/controls.js";
import { Icon, PLAY } from "../../ui/icons.js";
import { h } from "../../ui/preact.js";
import { BoardView } from "./board.js";
import { Compact } from "./compact.js";
import { useGlance } from "./glance.js";
import { Outcome } from "./outcome.js";
import { Transport } from "./transport.js";
import { describeSpark } from "./words.js";

/** @typedef {import("./types.js").Stage<import("./types.js").ReadSession>} Stage */

/** @param {Stage} stage */
export function build(stage) {
  const { clock } = stage;
  /** A lesson's Next plays the chain, before it goes on. @type {import("../../runtime/tool.js").Steps} */
  const steps = {
    can: (direction) => direction > 0 && clock.duration > 0 && clock.time === 0,
    take: () => fire(clock),
    toEnd() {},
  };
  return { steps, draw: () => h(Diagram, stage) };
}

/** @param {Stage} stage */
function Diagram(stage) {
  const { session, clock } = stage;
  const { spark } = session.view;
  const board = h(BoardView, stage);
  if (spark || clock.duration === 0) {
    const words = spark && h(SparkButton, { ...stage, label: describeSpark(session.t, spark) });
    return h(Compact, { session, board, kind: "diagram", words });
  }
  const words = session.glance.progress.outcome.chains > 0 && h(Outcome, { session });
  return h(Compact, { session, board, words, controls: h(Transport, stage) });
}

/** @param {Stage["clock"]} clock */
function fire(clock) {
  // The piece is there from the first instant, even where motion is reduced.
  clock.jumpTo(1);
  clock.toggle();
}

/**
 * Plays the chain, and then puts the board back. Both labels take room, so that it keeps its size.
 * @param {Stage & { label: string }} props
 */
function SparkButton({ session, clock, label }) {
  const isFired = useGlance(session, () => clock.time > 0);
  /** @param {MouseEvent} event */
  const onClick = ({ detail }) => {
    if (detail > 1) return;
    if (isFired) clock.jumpTo(0);
    else fire(clock);
  };
  return h(
    Button,
    { class: "spark", onClick },
    h("span", { "aria-hidden": isFired }, h(Icon, { path: PLAY }), label),
    h("span", { "aria-hidden": !isFired }, session.t("reset")),
  );
}
