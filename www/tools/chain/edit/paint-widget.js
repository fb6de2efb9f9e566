// A widget whose board is being painted.

import { h } from "../../../ui/preact.js";
import { Compact } from "../compact.js";
import { Outcome } from "../outcome.js";
import { Transport } from "../transport.js";
import { Caption } from "./caption.js";
import { EditBoard } from "./input.js";
import { PAINTING } from "./painting.js";
import { Palette } from "./palette.js";
import { catalog } from "./strings/index.js";

export const catalogs = [catalog];

/** @param {import("../types.js").Stage<import("../types.js").EditSession>} stage */
export function build(stage) {
  const { session } = stage;
  const draw = () => [
    h(Caption, { session }),
    h(Compact, {
      session,
      kind: "edited",
      board: h(EditBoard, { ...stage, input: PAINTING }),
      words: h(Outcome, { session }),
      tools: h(Palette, { session }),
      controls: h(Transport, stage),
    }),
  ];
  return { draw, showsCaption: true };
}
