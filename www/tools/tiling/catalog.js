// Every tiling by its number, with no search.

import { runJob } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/**
 * Resolves to null if the problem's states are too many to keep.
 * @param {string} problem
 * @param {import("../../runtime/work.js").Job} job
 */
export async function makeCatalog(problem, job) {
  const [chart, { TilingCatalog }] = await Promise.all([
    runJob("tiler", "ChartTilings", problem, job),
    loadModule("tiler"),
  ]);
  return chart && new Catalog(new TilingCatalog(problem, chart));
}

/**
 * A tiling's rank is its place in the module's own order. That is its number too, except that
 * those which a search has shown already trade places to keep the numbers that they had.
 */
export class Catalog {
  #ranked;
  /** @type {Map<bigint, bigint>} */
  #rankByNumber = new Map();
  /** @type {Map<bigint, bigint>} */
  #numberByRank = new Map();

  /** @param {import("../../wasm/tiler.js").TilingCatalog} ranked */
  constructor(ranked) {
    this.#ranked = ranked;
  }

  /** @param {bigint} number */
  codeAt(number) {
    return this.#ranked.tiling(String(this.#rankAt(number)));
  }

  /** @param {string} code */
  numberOf(code) {
    const rank = this.#ranked.numberOf(code);
    if (rank === undefined) return undefined;
    return this.#numberByRank.get(BigInt(rank)) ?? BigInt(rank);
  }

  /**
   * Gives the tiling in `code` that `number`.
   * @param {string} code
   * @param {bigint} number
   */
  keep(code, number) {
    const other = this.numberOf(code);
    if (other === undefined) return;
    const [rank, displaced] = [this.#rankAt(other), this.#rankAt(number)];
    this.#rankByNumber.set(number, rank).set(other, displaced);
    this.#numberByRank.set(rank, number).set(displaced, other);
  }

  free() {
    this.#ranked.free();
  }

  /** @param {bigint} number */
  #rankAt(number) {
    return this.#rankByNumber.get(number) ?? number;
  }
}
