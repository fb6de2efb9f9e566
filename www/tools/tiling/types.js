// The types that the parts of the Tiling tool share. The plain data's are generated from Rust.

/** @typedef {import("../../ui/strings.js").KeyOf<typeof import("./strings/index.js").catalog>} Key */

/**
 * An editor with no solver behind it, as in a dialog.
 * @template [Work=unknown]
 * @typedef {import("../../runtime/session.js").Session<import("../../wasm/tiling.js").TilingEditor, Key, Work>} BareSession
 */

/** @typedef {BareSession<import("./solver.js").Solver>} Session */
/** @typedef {{ session: Session, board: import("./board.js").BoardHandle }} BoardProps */
/** @typedef {import("../../runtime/modules.js").Modules["tiling"]} TilingModule */
/** @typedef {import("../../ui/notice.js").Notice} Notice */

export {};
