// What the playground adds to painting. A widget in a post does without, and never downloads it.

export { moreTools } from "./more.js";
export { triggersCard } from "./triggers.js";
