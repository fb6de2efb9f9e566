// Keeps the index of the size in view, and has workers fill it in.

import { isAbort } from "../../runtime/errors.js";
import { runParts } from "../../runtime/jobs.js";
import { latestOnly } from "../../runtime/latest.js";

/** A list this small is indexed sooner than a worker could start. */
const LARGEST_AT_ONCE = 9;
/** The first parts are the thinnest boxes: little work, and enough for a first screen. */
const PARTS_AT_ONCE = 4;

export class Indexer {
  /** @type {import("./types.js").Index} */
  index;
  /** @type {"complete" | "running" | "stopped"} */
  status = "complete";
  /** Settles when the latest run has ended, for whatever reason. @type {Promise<void>} */
  finished = Promise.resolve();
  /** The share of the parts that are done. */
  progress = 0;

  #full;
  #host;
  #onChange;
  #nextSignal;
  #n = 0;
  #parts = 0;

  /**
   * @param {import("../../runtime/wasm.js").Full} full
   * @param {import("../../runtime/widget.js").Host} host
   * @param {number} n
   * @param {() => void} onChange Hears of each part and each change of status, but not of `use`.
   */
  constructor(full, host, n, onChange) {
    this.#full = full;
    this.#host = host;
    this.#onChange = onChange;
    this.#nextSignal = latestOnly(host.signal);
    this.index = this.#begin(n);
    this.#run();
  }

  /** @param {number} n */
  use(n) {
    if (n === this.#n) return;
    this.index.free();
    this.index = this.#begin(n);
    this.#run();
  }

  /** What has been indexed is kept. */
  stop() {
    this.#nextSignal();
    this.status = "stopped";
    this.#onChange();
  }

  resume() {
    if (this.status !== "stopped") return;
    this.#run();
    this.#onChange();
  }

  /** @param {number} n */
  #begin(n) {
    const index = new this.#full.ShapesIndex(n);
    const parts = Array.from(index.missing());
    this.#n = n;
    this.#parts = parts.length;
    const atOnce = n <= LARGEST_AT_ONCE ? parts : parts.slice(0, PARTS_AT_ONCE);
    for (const part of atOnce) index.takeCensus(part);
    return index;
  }

  #run() {
    const signal = this.#nextSignal();
    const missing = this.#measure();
    if (missing.length === 0) return;
    /** @type {(tally: Uint16Array, which: number) => void} */
    const onPart = (tally, which) => {
      this.index.add(missing[which], tally);
      this.#measure();
      this.#onChange();
    };
    const parts = missing.map((part) => [this.#n, part]);
    this.finished = runParts("ShapesCensus", parts, { signal, onPart }).then(
      () => {},
      (error) => {
        if (isAbort(error) || signal.aborted) return;
        this.stop();
        this.#host.notice.showError(error, () => this.resume());
      },
    );
  }

  /** Brings the status up to date, and gives the parts that are missing. */
  #measure() {
    const missing = Array.from(this.index.missing());
    this.progress = 1 - missing.length / this.#parts;
    this.status = missing.length > 0 ? "running" : "complete";
    return missing;
  }
}
