// The keys of the Tiling tool, apart from those that move over the board.

import { latestOnly } from "../../runtime/latest.js";
import { undoKeys } from "../../ui/editing.js";
import { bindKeys } from "../../ui/keys.js";

/**
 * @param {import("./types.js").Session} session
 * @param {import("./board.js").Board} board
 */
export function listenForKeys(session, board) {
  const { t, host, work: solver } = session;
  const takeNext = () => {
    session.run({ look: "takeNext" });
    board.takeKeys();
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
  const nextSignal = latestOnly(host.signal);
  session.watchValue(
    () => session.status.mode,
    (mode) => bindKeys(session, nextSignal(), bindings[mode]),
  );
  undoKeys(session);
}
