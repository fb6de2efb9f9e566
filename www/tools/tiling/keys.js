// The keys of the Tiling tool, apart from those that move over the board.

import { undoKeys } from "../../ui/editing.js";
import { useLifetime } from "../../ui/hooks.js";
import { useKeys } from "../../ui/keys.js";
import { takeKeys } from "./board.js";

/** @param {import("./types.js").BoardProps} props */
export function Keys({ session, board }) {
  const { t, status, work: solver } = session;
  const takeNext = () => {
    session.run({ look: "takeNext" });
    takeKeys(session, board);
  };
  /** @type {Record<import("../../wasm/types.js").TilingMode, import("../../ui/keys.js").Binding[]>} */
  const bindings = {
    set: [],
    solutions: [
      { keys: ["n"], label: t("next"), run: () => solver.pager.step(1) },
      { keys: ["p"], label: t("previous"), run: () => solver.pager.step(-1) },
    ],
    play: [
      { keys: ["n"], label: t("keyNext"), run: takeNext },
      { keys: ["r"], label: t("turn"), run: () => session.run({ look: "turn" }) },
      { keys: ["f"], label: t("flip"), run: () => session.run({ look: "flip" }) },
      {
        keys: ["Delete", "Backspace"],
        label: t("putAway"),
        run: () => session.run({ edit: "putAway" }),
      },
      { keys: ["Escape"], label: t("keyPutBack"), run: () => session.run({ look: "putBack" }) },
    ],
  };
  useKeys(session, bindings[status.mode]);
  useLifetime((signal) => undoKeys(session, signal));
  return null;
}
