// The types that the parts of the Shapes tool share. The plain data's are generated from Rust.

/**
 * What goes on in the background, through a change of language too.
 * @typedef {object} ShapesWork
 * @property {import("./listing.js").Listing} listing
 * @property {import("../../runtime/work.js").Work} counting For the Counts card.
 * @property {import("../../runtime/work.js").Work} exporting A copy, a file or a print of the list.
 * @property {(direction: 1 | -1) => boolean} [leaf] Turns the page of a widget's list, if there is another.
 * @property {{ choices?: import("./worksheet/form.js").Choices, pages?: () => string[] }} worksheet
 *   What was chosen for the last worksheet, and its pages while its dialog is open.
 */

/** @typedef {import("../../ui/strings.js").KeyOf<typeof import("./strings/index.js").catalog>} Key */
/** @typedef {import("../../runtime/session.js").Session<import("../../wasm/shapes.js").ShapesEditor, Key, ShapesWork>} Session */
/** @typedef {{ session: Session }} Props What most components are given. */

export {};
