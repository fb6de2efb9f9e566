/** What the coach can build on, and so what the drill of openings offers. */
export const FORMS = /** @type {const} */ (["gtr", "stairs", "sandwich"]);
