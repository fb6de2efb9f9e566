/** The chain that the playground opens on: each step pops a different pentomino. */
export const OPENING = "";
