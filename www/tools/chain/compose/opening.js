/** The chain that the playground opens on: each step pops a different pentomino. */
export const OPENING = "1caE007808O0N93eINFWNQJOOJ9Nb8BeHCTGOao2qDpeU";
