// The inside of the "Counts" card: what to count, how far it has got, and the results.

import { Button, classes } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { download } from "../../../ui/download.js";
import { Select } from "../../../ui/forms.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { EXTERNAL, Icon } from "../../../ui/icons.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useMemo } from "../../../ui/preact.js";
import { KindSwitch, sizeOptions } from "../toolbar/toolbar.js";
import { countInRounds } from "./compute.js";
import { GrowthPlot, plotStyles } from "./plot.js";
import { Progress, progressStyles } from "./progress.js";
import { CountsTable, tableStyles } from "./table.js";

/** @import { Props } from "../types.js" */
/** @import { Counts } from "./compute.js" */

/** Each kind's sequence in the On-Line Encyclopedia of Integer Sequences. */
const SEQUENCES = { "one-sided": "A000988", free: "A000105", fixed: "A001168" };

/** Counted unasked: a moment's work, even on a phone. */
const FIRST_TARGET = 24;
/** What is offered next: a few seconds' work. */
const NEXT_TARGET = 30;

const styles = css`
  .counts .segmented button {
    flex: auto;
    padding: 0 4px;
  }
  .counts-legend {
    margin-top: 4px;
    font-size: 12px;
    text-align: center;
  }
  .counts-target label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  .counts-footer {
    justify-content: space-between;
  }
  .counts-footer a {
    display: inline-flex;
    align-items: center;
    min-height: var(--target);
    font-size: 14px;
  }
  .counts-footer .icon {
    width: 16px;
  }
`;

/**
 * The furthest that this page has counted. It outlives a card, which a new language or link ends.
 * @type {Counts}
 */
let counts = { largest: 0, byKind: { "one-sided": [], free: [], fixed: [] }, csv: "" };
/** The size that the round under way counts to. */
let roundSize = 0;

/** @param {Props & { limit: number }} props With the most cells that can be counted. */
export function CountsView({ session, limit }) {
  const { host, t, view } = session;
  const { counting } = session.work;
  for (const sheet of [styles, plotStyles, progressStyles, tableStyles]) host.adopt(sheet);
  useFollow(counting);
  useFollow(counting, "progress");
  useLifetime(() => {
    const isDue = counts.largest < FIRST_TARGET && counting.state !== "running";
    if (isDue) count(counting, FIRST_TARGET);
  });
  const results = useMemo(() => h(Results, { session }), [counts, view.kind]);
  return h(
    Fragment,
    {},
    h(KindSwitch, { session, label: t("countedKind") }),
    results,
    h(Target, { session, limit }),
    h(Progress, { session, roundSize, largest: counts.largest }),
    h(Alert, { language: host.language, error: counting.error, retry: counting.retry }),
    h(Footer, { session }),
  );
}

/** @param {Props} props */
function Results({ session: { t, view } }) {
  const { kind } = view;
  const legend = h("p", { class: "counts-legend quiet" }, t("legend"));
  return h(
    Fragment,
    {},
    h("div", {}, h(GrowthPlot, { counts, kind, t }), legend),
    h(CountsTable, { heading: t(kind), counts: counts.byKind[kind], t }),
  );
}

/** @param {Props & { limit: number }} props */
function Target({ session, limit }) {
  const { t, status } = session;
  const { counting } = session.work;
  const target = status.settings.countTarget ?? Math.max(NEXT_TARGET, counts.largest);
  const isCounting = counting.state === "running";
  const size = h(Select, {
    options: sizeOptions(FIRST_TARGET, limit),
    value: String(target),
    onChoose: (n) => session.changeSettings({ countTarget: Number(n) }),
  });
  const toggle = {
    class: classes(!isCounting && "primary"),
    isAvailable: isCounting || target > counts.largest,
    onClick: () => (isCounting ? counting.stop() : count(counting, target)),
  };
  return h(
    "div",
    { class: "row counts-target" },
    h("label", {}, t("upTo"), size),
    h(Button, toggle, t(isCounting ? "cancel" : "count")),
  );
}

/** @param {Props} props */
function Footer({ session: { t, view } }) {
  const sequence = SEQUENCES[view.kind];
  const source = { href: `https://oeis.org/${sequence}`, target: "_blank", rel: "noopener" };
  const save = () =>
    download(
      `polyomino-counts-${counts.largest}.csv`,
      new Blob([counts.csv], { type: "text/csv" }),
    );
  return h(
    "div",
    { class: "row counts-footer" },
    h(Button, { isAvailable: counts.largest > 0, onClick: save }, t("saveCsv")),
    h("a", source, `OEIS ${sequence}`, h(Icon, { path: EXTERNAL })),
  );
}

/**
 * @param {import("../../../runtime/work.js").Work} counting
 * @param {number} target
 */
function count(counting, target) {
  roundSize = target;
  counting.run(async ({ signal, onProgress }) => {
    /** @type {(share: number, n: number) => void} */
    const report = (share, n) => {
      roundSize = n;
      onProgress(share);
    };
    for await (const round of countInRounds(counts.largest, target, signal, report)) {
      if (round.largest > counts.largest) counts = round;
    }
  });
}
