// Hint: a piece that is forced and why, or the piece that lies wrong.

import { runJob } from "../../runtime/jobs.js";
import { Button } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { Fragment, h, useMemo, useRef } from "../../ui/preact.js";
import { WorkBar } from "../../ui/work-bar.js";
import { useWork } from "../../ui/work.js";

/** @import { TilingHint } from "../../wasm/types.js" */
/** @import { Session } from "./types.js" */

/**
 * A hint lasts while the pieces lie as they did, so the one that it names can be carried there.
 * @param {{ session: Session, children?: import("../../ui/preact.js").Children }} props The
 *   children stand beside its button.
 */
export function Hint({ session, children }) {
  const { t, host, view } = session;
  const work = useWork();
  /** The position that was last asked about, and its hint. @type {{ position?: string, hint?: TilingHint }} */
  const latest = useMemo(() => ({}), []);
  const hint = latest.position === view.position ? latest.hint : undefined;
  useLifetime(() => latest.position !== view.position && work.reset(), [view.position]);
  useLifetime(() => session.run({ look: { mark: markOf(hint) } }), [hint]);
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLifetime(() => hint && ref.current?.scrollIntoView({ block: "nearest" }), [hint]);

  const onClick = () => {
    session.run({ look: "putBack" });
    const { position } = session.view;
    Object.assign(latest, { position, hint: undefined });
    work.run(
      (job) => runJob("tiler", "FindHint", position, job),
      (found) => (latest.hint = found),
    );
  };
  const applies = view.hints && view.goal !== "fit";
  const button = applies && h(Button, { isAvailable: !view.complete, onClick }, t("hint"));
  return h(
    Fragment,
    {},
    (button || children) && h("div", { class: "row" }, button, children),
    h(
      "div",
      { class: "checking" },
      h(WorkBar, { host, work, label: t("hint") }),
      h("p", { class: "hint", ref, "aria-live": "polite" }, hint && wordsOf(session, hint)),
    ),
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
