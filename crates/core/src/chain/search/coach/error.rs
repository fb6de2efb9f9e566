//! The coach's refusals.

crate::messages! {
    /// Why the coach has nothing to say.
    pub enum CoachError {
        Size = "coach-size": "The coach only takes the standard board: 6 columns, 12 rows and 1 hidden row.",
        Rules = "coach-rules": "The coach only takes rules by which groups of 4 pop, and nuisance in the hidden row stays.",
        Pieces = "coach-pieces": "The coach only takes colours, nuisance and hard pieces. This board has other pieces.",
        Puzzle = "coach-puzzle": "This is a puzzle. The coach builds long chains, and does not play for a goal.",
        Restless = "coach-restless": "The coach needs a board at rest. This one has pieces that are about to fall or pop.",
        GameOver = "coach-game-over": "The game is over, so there is no move to suggest.",
        NoPair = "coach-no-pair": "There is no pair left to place. Add one to the queue.",
        Target { limit: usize } = "coach-target": "The target must be a chain of 1 to {limit} steps.",
        NoMoves = "coach-no-moves": "There is nothing to review: no pair has been placed.",
    }
}
