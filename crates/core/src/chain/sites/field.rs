//! What the sites' ways of spelling a board have in common.
//!
//! All go in reading order and most leave out the empty cells at the start.

use super::SiteError;
use crate::chain::{Board, Cell};

pub(super) const WIDTH: usize = Board::STANDARD_SIZE.0;
const HEIGHT: usize = Board::STANDARD_SIZE.1 + Board::STANDARD_SIZE.2;
pub(super) const CELLS: usize = WIDTH * HEIGHT;

/// Base 62, then the two more digits of ishikawapuyo.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
/// The cells that a packed field can hold, by value.
const PACKED: &str = ".RGBYPO";

/// A site's characters for cells.
pub(super) struct Alphabet {
    pub theirs: &'static str,
    /// Our letter for each of their characters. Where a cell has several, the first is written.
    pub ours: &'static str,
}

impl Alphabet {
    pub fn cell(&self, character: char) -> Result<Cell, SiteError> {
        let letter = self.theirs.find(character).and_then(|index| self.ours.chars().nth(index));
        letter.and_then(Cell::from_letter).ok_or_else(|| bad_cell(character))
    }

    pub fn read(&self, text: &str) -> Result<Vec<Cell>, SiteError> {
        text.chars().map(|character| self.cell(character)).collect()
    }

    /// A piece that the site lacks becomes nuisance, which keeps the others in their places.
    pub fn write(&self, cells: &[Cell]) -> String {
        let spell = |cell: Cell| self.theirs.chars().nth(self.ours.find(cell.letter())?);
        cells.iter().filter_map(|&cell| spell(cell).or_else(|| spell(Cell::Nuisance))).collect()
    }
}

fn bad_cell(character: char) -> SiteError {
    let text = if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
    SiteError::BadCell { text: text.into() }
}

pub(super) fn value_of(digit: char) -> Option<usize> {
    DIGITS.find(digit)
}

/// The digit for `value`, if it is below 64.
pub(super) fn digit_of(value: usize) -> Option<char> {
    DIGITS.chars().nth(value)
}

/// Reads a packed field, in which a digit holds two cells.
pub(super) fn unpack(text: &str) -> Result<Vec<Cell>, SiteError> {
    let cell = |value| PACKED.chars().nth(value).and_then(Cell::from_letter);
    let two_cells =
        |digit| value_of(digit).and_then(|value| Some([cell(value / 8)?, cell(value % 8)?]));
    let cells = text.chars().map(|digit| two_cells(digit).ok_or_else(|| bad_cell(digit)));
    Ok(cells.collect::<Result<Vec<_>, _>>()?.concat())
}

/// Writes a packed field. If that would lose a piece that `alphabet` has, it writes `prefix` and
/// the rows in that.
pub(super) fn pack(board: &Board, alphabet: &Alphabet, prefix: char) -> String {
    let value = |cell: Cell| match PACKED.find(cell.letter()) {
        None if !alphabet.ours.contains(cell.letter()) => PACKED.find(Cell::Nuisance.letter()),
        value => value,
    };
    let digit = |two: &[Cell]| digit_of(value(two[0])? * 8 + value(two[1])?);
    let packed: Option<String> = cells_of(board, 2).chunks(2).map(digit).collect();
    packed.unwrap_or_else(|| format!("{prefix}{}", alphabet.write(&cells_of(board, WIDTH))))
}

/// Puts `cells` at the end of the empty `board`.
pub(super) fn fill(board: Board, cells: &[Cell]) -> Result<Board, SiteError> {
    let limit = board.width() * board.height();
    board.ending_in(cells).ok_or(SiteError::TooManyCells { limit })
}

/// The standard board, from a site that writes every cell. A link with fewer has been cut.
pub(super) fn whole(cells: &[Cell]) -> Result<Board, SiteError> {
    if cells.len() < CELLS {
        return Err(SiteError::TooFewCells { count: cells.len(), expected: CELLS });
    }
    fill(Board::standard(), cells)
}

/// The cells from the first run of `run` cells that is not empty.
pub(super) fn cells_of(board: &Board, run: usize) -> Vec<Cell> {
    let mut cells: Vec<Cell> = board.grid().rows().flatten().copied().collect();
    let empty = cells.iter().take_while(|cell| cell.is_empty()).count();
    cells.split_off(empty - empty % run)
}

/// `board` in the standard size, for a site that has no other. Moves need the same columns.
pub(super) fn standard(board: &Board, site: &str) -> Result<Board, SiteError> {
    let fitted = Board::standard().holding(board.grid()).ok().filter(|_| board.width() == WIDTH);
    fitted.ok_or(SiteError::DoesNotFit { site: site.into(), width: WIDTH, height: HEIGHT })
}
