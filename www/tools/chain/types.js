// The plain data that the chain editor gives.

/**
 * The JSON of `popomino chain --json`. Cells are `[x, y]` from the top left.
 * @typedef {object} Report
 * @property {string[]} board The board as read, hidden rows included.
 * @property {number} chains
 * @property {number} score
 * @property {number} nuisance
 * @property {boolean} allClear
 * @property {string[]} final
 * @property {{ score: number, groups: ReportedGroup[] }[]} steps
 * @property {string[]} [pairs]
 * @property {string[]} [queue] Pairs and nuisance drops, in order.
 * @property {(string | null)[]} [moves]
 * @property {Goal} [goal]
 */

/** @typedef {{ color: string, shape: string, cells: [number, number][] }} ReportedGroup */

/**
 * @typedef {object} Goal
 * @property {"chain" | "color" | "count" | "place" | "connection" | "accum_color" | "accum_count"} [kind]
 * @property {"exact" | "at_least"} [op]
 * @property {number} [n]
 * @property {string} [color]
 * @property {string} [clear]
 */

/**
 * The figures of the last chain that fired.
 * @typedef {{ chains: number, score: number, nuisance: number, allClear: boolean }} Outcome
 */

/**
 * All else that changes with an edit.
 * @typedef {object} Summary
 * @property {number[]} tray What each icon of the nuisance tray stands for.
 * @property {Step[]} steps
 * @property {string[]} rows The board as painted.
 * @property {number[]} stops The times at which stepping stops. The last is the end.
 * @property {number} moves How many pairs have been placed.
 * @property {number} pairs
 * @property {boolean} isDead
 * @property {boolean} isFloating Whether pieces fall before the chain starts.
 * @property {boolean} isPuzzle
 * @property {boolean} noHints
 * @property {boolean} hasAnswer
 * @property {boolean} showsNumbers
 * @property {boolean} showsMarks
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * @typedef {object} Step
 * @property {Record<"cells" | "chainPower" | "colorBonus" | "groupBonus" | "multiplier" | "extra" | "total", number>} score
 * @property {number} nuisance
 * @property {Group[]} groups
 * @property {number} start In milliseconds on the timeline.
 * @property {number} end
 */

/** @typedef {{ color: string, name: string, size: number, drawing: string }} Group */

/**
 * What changes with the time.
 * @typedef {object} Progress
 * @property {number} time
 * @property {number} moves How many have been begun.
 * @property {number} steps How many of the current chain have been begun.
 * @property {string | null} pair The pair in hand, if a move can be made.
 * @property {string[]} upNext The two pairs after it.
 * @property {number} column The pivot's, from 0.
 * @property {number} direction Where the child is: 0 above, then clockwise.
 */

/**
 * @typedef {object} Rules
 * @property {number} width
 * @property {number} visible
 * @property {number} hidden
 * @property {"tsu" | "classic" | "fever"} scoring
 * @property {number} pop
 * @property {number} target
 * @property {number[]} powers
 * @property {boolean} clearsHiddenNuisance
 */

/** @typedef {"watch" | "paint" | "play" | "set" | "solve"} ModeName `set` and `solve` are a puzzle's. */

/**
 * What a mode puts around the board.
 * @typedef {object} Mode
 * @property {HTMLElement} [tools] The buttons beside the board.
 * @property {HTMLElement} [banner] Always in view, even on a phone, so about two lines.
 * @property {HTMLElement[]} [panels] Cards for the playground's side column.
 * @property {HTMLElement} [drawer] A card that goes before all others.
 * @property {() => string} [headline] What titles and pictures say, in place of the usual.
 * @property {boolean} [hidesOutcome] Whether to leave out the chain's length and steps.
 * @property {[string, string][]} [shortcuts]
 */

/**
 * Starts a mode, which lasts until `signal` ends.
 * @typedef {(session: import("./session.js").Session, signal: AbortSignal) => Mode | Promise<Mode>} Enter
 */

export {};
