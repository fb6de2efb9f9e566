import type { Advice, Report, Review, Tiling } from "./wasm/types.js";

export * from "./popomino.js";
export type { Advice, Report, Review, Tiling };

/** It fires `change` after each edit and `error` when a link is refused. Neither bubbles. */
export interface PopominoElement<Result> extends HTMLElement {
  /** The current CODE. Setting it opens any link that Popomino reads. */
  link: string;
  readonly result: Result | null;
  /** Resolves once the latest link is shown, and rejects if it cannot be. */
  readonly ready: Promise<void>;
}

export interface ShapeCount {
  n: number;
  kind: "one-sided" | "free" | "fixed";
  /** `null` until the shapes have been counted. */
  count: number | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "popomino-chain": PopominoElement<Report>;
    "popomino-shapes": PopominoElement<ShapeCount>;
    "popomino-tiling": PopominoElement<Tiling>;
    "popomino-lesson": PopominoElement<never>;
  }
}
