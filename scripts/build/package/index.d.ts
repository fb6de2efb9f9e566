import "./react.js";
import type { Advice, Report, Review, Tiling } from "./wasm/types.js";

export * from "./popomino.js";
export type { Advice, Report, Review, Tiling };

/** A reader's own move has solved a puzzle. In a lesson, `page` says which, from 1. */
export type SolvedEvent = CustomEvent<{ page?: number }>;

/** It fires `change` after each edit, `error` when a link is refused, and `solved`, which alone bubbles. */
export interface PopominoElement<Result> extends HTMLElement {
  /** The current CODE. Setting it opens any link that Popomino reads. */
  link: string;
  readonly result: Result | null;
  /** Resolves once the latest link is shown, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  /** Takes a step, as its own button does. Gives `false` if there is none. */
  next(): Promise<boolean>;
  back(): Promise<boolean>;
  /** Starts playing the chain or the game in view. Gives `false` if there is none. */
  play(): Promise<boolean>;
}

export interface ShapeCount {
  n: number;
  kind: "one-sided" | "free" | "fixed";
  /** `null` until the shapes have been counted. */
  count: number | null;
}

declare global {
  interface GlobalEventHandlersEventMap {
    solved: SolvedEvent;
  }

  interface HTMLElementTagNameMap {
    "popomino-chain": PopominoElement<Report>;
    "popomino-shapes": PopominoElement<ShapeCount>;
    "popomino-tiling": PopominoElement<Tiling>;
    "popomino-lesson": PopominoElement<never>;
  }
}
