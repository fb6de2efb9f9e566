/**
 * @typedef {import("../../runtime/session.js").Session<
 *   import("../../wasm/chain.js").LessonEditor,
 *   import("../../ui/strings.js").KeyOf<typeof import("./strings/index.js").catalog>,
 *   undefined
 * >} Session
 */

export {};
