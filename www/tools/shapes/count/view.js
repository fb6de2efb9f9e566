// The inside of the "Counts" card: what to count, how far it has got, and the results.

import { button, setAvailable } from "../../../ui/controls.js";
import { css, fill, h, setText } from "../../../ui/dom.js";
import { download } from "../../../ui/export.js";
import { segmented, select } from "../../../ui/forms.js";
import { EXTERNAL, icon } from "../../../ui/icons.js";
import { Notice } from "../../../ui/notice.js";
import { countInRounds } from "./compute.js";
import { growthPlot, plotStyles } from "./plot.js";
import { Progress, progressStyles } from "./progress.js";
import { CountsTable, tableStyles } from "./table.js";

/** @import { Kind } from "../../../wasm/types.js" */
/** @import { Counts } from "./compute.js" */

/** Each kind's sequence in the On-Line Encyclopedia of Integer Sequences. */
const SEQUENCES = { "one-sided": "A000988", free: "A000105", fixed: "A001168" };
const KINDS = /** @type {Kind[]} */ (Object.keys(SEQUENCES));

/** Counted unasked: a moment's work, even on a phone. */
const FIRST_TARGET = 24;
/** What is offered next: a few seconds' work. */
const NEXT_TARGET = 30;

const styles = css`
  .counts-kinds button {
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

export class CountsView {
  /** @type {HTMLElement[]} */
  elements;

  #shown = counts;
  #session;
  #t;
  #counting;
  #notice;
  #progress;
  #table;
  #kinds;
  #target;
  #toggle;
  #download;
  #plot = h("div");
  #source = h("a", { target: "_blank", rel: "noopener" });

  /**
   * @param {import("../types.js").Session} session
   * @param {number} limit The most cells that can be counted.
   */
  constructor(session, limit) {
    const { host, t, work } = session;
    for (const sheet of [styles, plotStyles, progressStyles, tableStyles]) host.adopt(sheet);
    this.#session = session;
    this.#t = t;
    this.#counting = work.counting;
    this.#notice = new Notice(host);
    this.#progress = new Progress(t);
    this.#table = new CountsTable(t);

    const kinds = KINDS.map((kind) => /** @type {[Kind, string]} */ ([kind, t(kind)]));
    this.#kinds = segmented(t("countedKind"), kinds, (kind) => session.run({ edit: { kind } }));
    this.#kinds.element.classList.add("counts-kinds");
    this.#target = select(sizesUpTo(limit), (n) => this.#aimAt(Number(n)));
    const { countTarget } = session.status.settings;
    this.#target.value = String(countTarget ?? Math.max(NEXT_TARGET, counts.largest));
    this.#toggle = button("", () => this.#startOrCancel());
    this.#download = button(t("saveCsv"), () => this.#save());

    const target = h("label", {}, t("upTo"), this.#target);
    this.elements = [
      this.#kinds.element,
      h("div", {}, this.#plot, h("p", { class: "counts-legend quiet" }, t("legend"))),
      this.#table.element,
      h("div", { class: "row counts-target" }, target, this.#toggle),
      this.#progress.element,
      this.#notice.element,
      h("div", { class: "row counts-footer" }, this.#download, this.#source),
    ];
    this.#counting.watch(() => this.#showWork(), host.signal);
    this.#counting.addEventListener("progress", () => this.#showWork(), { signal: host.signal });
    session.watchValue(
      () => session.view.kind,
      () => this.#show(),
    );
    if (counts.largest < FIRST_TARGET && !this.#isCounting) this.#count(FIRST_TARGET);
  }

  get #isCounting() {
    return this.#counting.state === "running";
  }

  /** @param {number} countTarget */
  #aimAt(countTarget) {
    this.#session.changeSettings({ countTarget });
    this.#showControls();
  }

  #startOrCancel() {
    const target = Number(this.#target.value);
    if (this.#isCounting) this.#counting.stop();
    else if (target > counts.largest) this.#count(target);
  }

  /** @param {number} target */
  #count(target) {
    this.#counting.run(async ({ signal, onProgress }) => {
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

  #showWork() {
    const { error, retry } = this.#counting;
    if (this.#shown !== counts) this.#show();
    if (error) this.#notice.showError(error, retry);
    else this.#notice.clear();
    if (this.#isCounting) this.#progress.show(this.#counting, roundSize);
    else this.#progress.stop(counts.largest);
    this.#showControls();
  }

  #save() {
    if (counts.largest === 0) return;
    const file = new Blob([counts.csv], { type: "text/csv" });
    download(`polyomino-counts-${counts.largest}.csv`, file);
  }

  #show() {
    this.#shown = counts;
    const { kind } = this.#session.view;
    this.#kinds.show(kind);
    this.#table.show(this.#t(kind), counts.byKind[kind]);
    fill(this.#plot, growthPlot(counts, kind, this.#t));
    this.#source.href = `https://oeis.org/${SEQUENCES[kind]}`;
    fill(this.#source, `OEIS ${SEQUENCES[kind]}`, icon(EXTERNAL));
    this.#showControls();
  }

  #showControls() {
    const canStart = Number(this.#target.value) > counts.largest;
    setText(this.#toggle, this.#t(this.#isCounting ? "cancel" : "count"));
    this.#toggle.classList.toggle("primary", !this.#isCounting);
    setAvailable(this.#toggle, this.#isCounting || canStart);
    setAvailable(this.#download, counts.largest > 0);
  }
}

/**
 * The sizes that are worth asking for, as options.
 * @param {number} limit
 * @returns {[string, string][]}
 */
function sizesUpTo(limit) {
  const sizes = Array.from({ length: limit - FIRST_TARGET + 1 }, (_, i) => FIRST_TARGET + i);
  return sizes.map((n) => [String(n), `n = ${n}`]);
}
