// The types that the parts of the Chains tool share. The plain data's are generated from Rust.

/** @import { KeyOf } from "../../ui/strings.js" */
/** @import { ChainEditor } from "../../wasm/chain.js" */
/** @import { ChainPlayer } from "../../wasm/player.js" */
/** @import { Playback, Reply } from "../../wasm/types.js" */

/** @typedef {KeyOf<typeof import("./strings/index.js").catalog>} WatchKey */
/** @typedef {WatchKey | KeyOf<typeof import("./edit/strings/index.js").catalog>} EditKey */
/** @typedef {EditKey | KeyOf<typeof import("./playground/strings/index.js").catalog>} PlaygroundKey */

/**
 * What the read-only player and the editor both offer.
 * @typedef {Omit<ChainPlayer, "run" | "view"> & {
 *   onward?: () => string,
 *   run: (command: { look: { seek: number } }) => Reply,
 *   view: () => { playback: Playback },
 * }} Watched
 */
/** @typedef {import("../../runtime/session.js").Session<Watched, WatchKey, undefined>} WatchSession */
/** @typedef {import("../../runtime/session.js").Session<ChainPlayer, WatchKey, undefined>} ReadSession */
/** @typedef {import("../../runtime/session.js").Session<ChainEditor, EditKey, undefined>} EditSession */
/** @typedef {import("../../runtime/session.js").Session<ChainEditor, PlaygroundKey, undefined>} Session */

/**
 * What stays from mode to mode.
 * @template [Some=Session]
 * @typedef {{ session: Some, board: import("./board.js").Board, clock: import("./clock.js").Clock }} Stage
 */

/**
 * What a mode puts around the board.
 * @typedef {object} Mode
 * @property {HTMLElement} [tools] The buttons beside the board.
 * @property {HTMLElement} [pad] The buttons under the board, where the thumb is.
 * @property {HTMLElement} [besideTabs] In the playground, in the place of the outcome.
 * @property {HTMLElement} [banner] Always in view, even on a phone, so about two lines.
 * @property {HTMLElement[]} [panels] Cards for the playground's side column, or under a widget.
 * @property {boolean} [hidesOutcome] Whether to leave out the chain's length.
 */

/**
 * How a widget or the playground shows a document.
 * @typedef {object} Layout
 * @property {import("../../runtime/i18n.js").Catalog<never>[]} [catalogs] Beyond the words for watching.
 * @property {(stage: Stage<any>) => Partial<import("../../runtime/tool.js").Tool> | void} build
 */

export {};
