// How far the form of a game has come, with the cells that it lacks on the board.

import { Checkbox } from "../../../ui/forms.js";
import { useLifetime, useLoaded } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { judgeOpening } from "./compute.js";

/** @import { Drill } from "./types.js" */

/**
 * Marks the cells that `form` lacks, and gives the verdict on the game once it has been judged.
 * @param {Drill} drill
 * @param {import("../../../wasm/types.js").ChainForm | undefined} form
 * @param {string} code Of that game.
 */
export function useForm({ session, trainer }, form, code) {
  const { value: verdict, error } = useLoaded(
    (signal) => form && judgeOpening(code, form, { signal }),
    [form, code],
  );
  useLifetime(() => error && session.host.notice.showError(error), [error]);
  // The coach has ghosts of its own.
  const isShown = !trainer.choices.hidesCells && !session.status.settings.isCoached;
  useLifetime(() => {
    const missing = isShown && verdict ? verdict.missing : [];
    session.run({ look: { suggest: missing.map(({ at: [x, y], color }) => [x, y, color]) } });
  }, [session.view, verdict]);
  return verdict;
}

/** @param {Drill} drill */
export function CellsSwitch({ t, trainer }) {
  return h(Checkbox, {
    label: t("showCells"),
    checked: !trainer.choices.hidesCells,
    onChange: (checked) => trainer.choose({ hidesCells: !checked }),
  });
}
