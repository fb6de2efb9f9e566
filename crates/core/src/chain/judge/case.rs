//! The judge's boards, and its answers.

use crate::Error;
use crate::chain::text::{self, Size};
use crate::chain::{Board, Cell, Document, Rules, Trace};

pub(super) const COLUMNS: usize = Board::STANDARD_SIZE.0;
pub(super) const ROWS: usize = Board::STANDARD_SIZE.1;

/// How many boards a program is tried on, unless the user says.
pub const DEFAULT_BOARDS: usize = 1000;

crate::messages! {
    /// Why a text is not the judge's input, or not a program's boards.
    pub(super) enum JudgeError {
        Input = "judge-input": "The judge's boards hold only . R G B Y P, and no piece floats.",
        NoBoards = "judge-no-boards": "There is no board in this output. Print twelve rows of six cells, as . R G B Y P or as 0 to 5.",
        Rows { line: usize, rows: usize } = "judge-rows": "From line {line} on there are {rows} rows of six cells, where each board needs twelve.",
    }
}

/// Reads a board that the judge could give. Empty rows at the top may be left out.
pub fn read_input(input: &str) -> Result<Board, Error> {
    let size = Size { visible: Some((COLUMNS, ROWS)), hidden: Some(0) };
    let board = text::read(input, size)?.only_board()?;
    let is_colored = board.pieces().all(|point| board[point].color().is_some());
    if is_colored && board.falls().is_empty() { Ok(board) } else { Err(JudgeError::Input.into()) }
}

/// What the judge expects for `board`.
pub fn answer(board: &Board) -> usize {
    trace(board).steps.len()
}

/// The CODE of one of the judge's boards, under the playground's usual hidden row.
pub fn code(board: &Board) -> String {
    let standard = Board::standard().holding(board.grid());
    Document::new(standard.unwrap_or_else(|_| board.clone())).to_code()
}

pub(super) fn trace(board: &Board) -> Trace {
    Trace::new(board.clone(), &Rules::default())
}

pub(super) fn empty() -> Board {
    Board::empty(COLUMNS, ROWS, 0).expect("the judge's size is allowed")
}

/// The pieces of column `x`, from the floor up.
pub(super) fn column(board: &Board, x: usize) -> Vec<Cell> {
    board.pieces().rev().filter(|point| point.x == x).map(|point| board[point]).collect()
}
