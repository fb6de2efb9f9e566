//! The chain that the tool opens on. Each of its steps pops a different pentomino.

use popomino_core::chain::{Board, Document};

pub const CODE: &str = "1caE007808O0N93eINFWNQJOOJ9Nb8BeHCTGOao2qDpeU";

pub(super) fn is_example(board: &Board) -> bool {
    Document::from_code(CODE).is_ok_and(|example| example.board == *board)
}
