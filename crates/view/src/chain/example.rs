//! The chain that the tool opens on. Each of its steps pops a different pentomino.

use popomino_core::chain::{Board, Document};

pub const CODE: &str = "1caE007808O0N93eINFWNQJOOJ9Nb8BeHCTGOao2qDpeU";

/// The small chain of the playground's first screen, which has this CODE too.
const WELCOME: &str = "1cBP00AS0AS1AS3eZgwS";

/// Nobody means to begin a game on one of these.
pub(super) fn is_example(board: &Board) -> bool {
    let has_board = |code| Document::from_code(code).is_ok_and(|example| example.board == *board);
    [CODE, WELCOME].into_iter().any(has_board)
}
