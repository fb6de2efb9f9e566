// The types that the parts of the Chains tool share. The plain data's are generated from Rust.

/** @import { Tool } from "../../runtime/tool.js" */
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
 * What every part of the screen is given.
 * @template [Some=Session]
 * @typedef {{ session: Some, board: import("./board.js").Board, clock: import("./clock.js").Clock }} Stage
 */

/**
 * How a widget or the playground shows a document.
 * @typedef {object} Layout
 * @property {import("../../runtime/i18n.js").Catalog<never>[]} [catalogs] Beyond the words for watching.
 * @property {(stage: Stage<any>) => Partial<Tool> & Pick<Tool, "draw">} build
 */

export {};
