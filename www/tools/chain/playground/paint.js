// The Paint tab.

import { CopyButton } from "../../../ui/export.js";
import { h } from "../../../ui/preact.js";
import { SourceCard } from "../../../ui/source/card.js";
import { PAINTING } from "../edit/painting.js";
import { Palette } from "../edit/palette.js";
import { Transport } from "../transport.js";
import { useDrawer } from "./more.js";
import { Brief, ResultCard } from "./result.js";
import { RulesCard } from "./rules.js";
import { SpeedButton } from "./speed.js";
import { TriggersCard, useTriggers } from "./triggers.js";

/** @import { Desk, Mode } from "./bench.js" */

/**
 * @param {Desk} desk
 * @param {boolean} isShown
 * @returns {Mode | undefined}
 */
export function usePaint(desk, isShown) {
  const { session, isNarrow } = desk;
  const triggers = useTriggers(session, isShown);
  const { best } = triggers;
  const preview = () => {
    session.run({ look: { suggest: best?.pieces ?? [] } });
    session.run({ look: "fire" });
  };
  const cards = [h(ResultCard, desk), h(TriggersCard, { ...desk, triggers })];
  const parts = usePainting(desk, cards, best && preview);
  if (!isShown) return undefined;
  const facts = best && best.chains > 1 && { count: best.pieces.length, chains: best.chains };
  const prospect = facts ? session.t("prospect", facts) : "";
  const remark = session.view.game.moves > 0 ? session.t("startOfGame") : prospect;
  return { ...parts, kind: "", besideTabs: isNarrow && h(Brief, { session, remark }) };
}

/**
 * What the modes that paint have in common.
 * @param {Desk} desk
 * @param {import("../../../ui/preact.js").Children[]} cards The mode's own.
 * @param {() => void} [fire]
 */
export function usePainting({ session, clock, board }, cards, fire) {
  const { opener, drawer } = useDrawer(session);
  return {
    input: PAINTING,
    tools: h(Palette, { session }, opener),
    under: h(Transport, { session, clock, board, fire }, h(SpeedButton, { session })),
    cards: [drawer, ...cards, h(RulesCard, { session }), h(TextCard, { session })],
  };
}

/**
 * It also takes a bare board, which leaves the rules as they are, and gives the chain's steps.
 * @param {{ session: Desk["session"] }} props
 */
function TextCard({ session }) {
  const { host: place, editor, t } = session;
  return h(
    SourceCard,
    { session, summary: t("textSummary"), editForGrid: (board) => ({ board }) },
    h(CopyButton, { place, getText: () => `${session.view.text}\n` }, t("copyBoard")),
    h(CopyButton, { place, getText: () => `${editor.traceText()}\n` }, t("copySteps")),
  );
}
