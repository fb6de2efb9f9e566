// The types that the screens of Practice share.

/** @import { KeyOf } from "../../../ui/strings.js" */

/**
 * @typedef {import("../../../runtime/i18n.js").Translate<
 *   | KeyOf<typeof import("./strings/index.js").catalog>
 *   | KeyOf<typeof import("../../../course/strings/index.js").catalog>
 * >} Words
 */

/**
 * What each screen is given. `t` has the words of Practice, and `session.t` the playground's.
 * @template [Some=import("./trainer.js").Task]
 * @typedef {import("../playground/bench.js").Desk & {
 *   t: Words, trainer: import("./trainer.js").Trainer, task: Some }} Drill
 */

export {};
