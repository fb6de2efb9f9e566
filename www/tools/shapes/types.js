// The plain data that crates/wasm-full/src/shape gives.

/** @typedef {"one-sided" | "free" | "fixed"} Kind */
/**
 * @typedef {"none" | "mirror" | "diagonal" | "half-turn" | "two-mirrors" | "two-diagonals"
 *   | "quarter-turn" | "full"} Symmetry
 */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {boolean} familiar Whether the name is a letter and a size.
 * @property {string} rows The shape as it lies, such as "011_110".
 * @property {number} width
 * @property {number} height
 * @property {number} span How many cells fit across its card.
 * @property {Symmetry} symmetry
 * @property {number} holes
 * @property {string} color
 * @property {number | null} pick Its place among the picked shapes, from 1.
 */

/**
 * @typedef {object} Description
 * @property {Card} card
 * @property {boolean} chiral
 * @property {number} perimeter
 * @property {boolean} listable
 * @property {Card[]} turns
 * @property {Card[]} flips
 */

/**
 * @typedef {object} State
 * @property {number} n
 * @property {number} largestN
 * @property {Kind} kind
 * @property {Symmetry[]} symmetries
 * @property {string} holes
 * @property {string} bounds
 * @property {boolean} plain
 * @property {Card[]} picked
 * @property {number} mostPicked
 * @property {boolean} hasLesson
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {{ cells: number, parts: number, shape: Description | null, pictured: boolean }} inspection
 */

/** @typedef {{ word: string, count: number, chosen: boolean }} Choice */

/**
 * @typedef {object} Facets
 * @property {number} unfiltered
 * @property {{ choice: Choice & { word: Symmetry }, color: string }[]} symmetries
 * @property {Choice[]} holes
 * @property {Choice[]} boxes
 */

/** @typedef {"kept" | "shifted" | "turned" | "flipped" | "apart" | "lonely"} Verdict */

/**
 * @typedef {object} Moment
 * @property {Verdict} verdict
 * @property {[number, number][]} cells
 * @property {number | null} shape
 * @property {Card[]} kept
 * @property {{ verdict: Verdict, soFar: number, next: number }[]} tallies
 */

/** @typedef {import("../../wasm/popomino-wasm-full.js").ShapesEditor} Editor */
/** @typedef {import("../../wasm/popomino-wasm-full.js").ShapesIndex} Index */

// oxlint-disable-next-line unicorn/require-module-specifiers -- types need a module to live in
export {};
