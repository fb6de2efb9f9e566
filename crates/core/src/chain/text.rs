//! Boards as text.
//!
//! Rows run from the top. `.` is empty, `R G B Y P` are the colours, `O` is nuisance, `H` hard,
//! `Q` point, `S` sun, `I` iron and `#` a block.
//!
//! ```
//! use popomino_core::chain::Board;
//! use popomino_core::internal::boards::{Size, read};
//!
//! let reading = read("A title\n. y . . . .\nr r y . . .", Size::default())?;
//! assert_eq!(reading.boards, [".Y..../RRY...".parse::<Board>()?]);
//! assert_eq!(reading.notes.len(), 1);
//! # Ok::<(), popomino_core::Error>(())
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Board, BoardError, Cell};
pub use crate::text::Note;
use crate::text::{self, Alphabet, Excerpt, Layout, Line, Row, TextError};
use crate::{Error, Grid};

const COLUMNS: usize = Board::STANDARD_SIZE.0;
const VISIBLE: usize = Board::STANDARD_SIZE.1;
const HIDDEN: usize = Board::STANDARD_SIZE.2;
/// Bots print the standard board under one more row, in which the game keeps nothing.
const PRINTED_ROWS: usize = VISIBLE + HIDDEN + 1;
const BACKGROUNDS: [char; 3] = ['⬛', '⬜', '⚫'];

/// A board's size, where it should not be worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "BoardSize"))]
pub struct Size {
    /// The columns and the visible rows.
    pub visible: Option<(usize, usize)>,
    /// The hidden rows.
    pub hidden: Option<usize>,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one board, with floating pieces where they were written.
    pub boards: Vec<Board>,
    /// What was skipped, and whether pieces will fall first.
    pub notes: Vec<Note>,
}

impl Reading {
    /// The board, if there is exactly one.
    pub fn only_board(mut self) -> Result<Board, TextError> {
        match self.boards.len() {
            1 => Ok(self.boards.swap_remove(0)),
            count => Err(TextError::SeveralBoards { count }),
        }
    }
}

impl Size {
    fn columns(self) -> usize {
        self.visible.map_or(COLUMNS, |(columns, _)| columns)
    }

    /// The numbers of rows in which a board is written out whole.
    fn whole(self) -> RangeInclusive<usize> {
        let visible = self.visible.map_or(VISIBLE, |(_, rows)| rows);
        let above = if self == Self::default() { PRINTED_ROWS - VISIBLE } else { HIDDEN };
        visible..=visible.saturating_add(self.hidden.unwrap_or(above))
    }

    /// The board with `cells` in its bottom left corner.
    pub(crate) fn holding(self, cells: &Grid<Cell>) -> Result<Board, BoardError> {
        let is_printed = (cells.width(), cells.height()) == (COLUMNS, PRINTED_ROWS)
            && cells.rows().take(1).flatten().all(|cell| cell.is_empty());
        let height = cells.height() - usize::from(is_printed && self.hidden.is_none());
        self.board(cells.width(), height)?.holding(cells)
    }

    /// The empty board for a grid of `width` × `height`.
    pub(crate) fn board(self, width: usize, height: usize) -> Result<Board, BoardError> {
        let is_standard = match self.visible {
            Some(visible) => visible == (COLUMNS, VISIBLE),
            None => width == COLUMNS && height <= VISIBLE + HIDDEN,
        };
        let hidden = self.hidden.unwrap_or(if is_standard { HIDDEN } else { 0 });
        let written = (width, height.saturating_sub(hidden).max(VISIBLE));
        let (columns, visible) = self.visible.unwrap_or(written);
        Board::empty(columns, visible, hidden)
    }
}

/// Reads the boards in `text`, each as [`Board::from_str`] does.
pub fn read(text: &str, size: Size) -> Result<Reading, Error> {
    let mut lines = text::lines(text)?;
    text::strip_row_numbers(&mut lines);
    let background = BACKGROUNDS.into_iter().find(|&emoji| text.contains(emoji));
    let letter = |character| letter(character, background);
    read_lines(&lines, &Alphabet { read: &letter, known: ". R G B Y P O H Q S I #" }, size)
}

/// Reads boards in which digit k stands for the k-th of `letters`, counted from 0.
pub fn read_digits(text: &str, size: Size, letters: &str) -> Result<Reading, Error> {
    let meanings: Option<Vec<char>> = letters.chars().map(|sign| letter(sign, None)).collect();
    let meanings = meanings.filter(|meanings| (1..=10).contains(&meanings.len()));
    let meanings =
        meanings.ok_or_else(|| TextError::DigitLetters { letters: text::quoted(letters) })?;
    let mut lines = text::lines(text)?;
    text::respell_numbers(&mut lines);
    let letter = |character: char| match character.to_digit(10) {
        Some(digit) => meanings.get(digit as usize).copied(),
        None => letter(character, None),
    };
    let known = &"0 1 2 3 4 5 6 7 8 9"[..meanings.len() * 2 - 1];
    read_lines(&lines, &Alphabet { read: &letter, known }, size)
}

fn read_lines(lines: &[Line], alphabet: &Alphabet, size: Size) -> Result<Reading, Error> {
    match Excerpt::new(lines, alphabet) {
        Ok(excerpt) => read_excerpt(excerpt, alphabet, size),
        // Literals that are each a whole board are no rivals.
        Err(error) => match read_excerpt(Excerpt::of_text(lines, alphabet), alphabet, size) {
            Ok(reading) if reading.boards.len() > 1 => Ok(reading),
            _ => Err(error.into()),
        },
    }
}

fn read_excerpt(excerpt: Excerpt, alphabet: &Alphabet, size: Size) -> Result<Reading, Error> {
    // A size that no board can have is refused before any row is padded to it.
    size.board(COLUMNS, 0)?;
    let Excerpt { lines, mut notes } = excerpt;
    let mut layout = Layout::new(&lines, alphabet, size.columns());
    if layout.rows.is_empty() {
        let digits = row_of_digits(&lines).filter(|_| !alphabet.is_cell('0'));
        return Err(digits.or_else(|| layout.near_miss()).unwrap_or(TextError::NoBoard).into());
    }
    layout.rows = fold_lone_lines(std::mem::take(&mut layout.rows), size);
    if size.visible.is_none() && layout.rows.iter().all(ends_in_separator) {
        layout.rows.iter_mut().for_each(|row| row.signs.truncate(COLUMNS));
        notes.push(Note::LastComma);
    }

    let mut grids = layout.blocks();
    let is_one = !grids.iter().all(|rows| size.whole().contains(&rows.len()));
    if is_one {
        grids = vec![&layout.rows];
    }
    notes.extend(layout.skip_others(&grids, width(grids[0], layout.is_drawn, size))?);
    let boards = grids.iter().map(|rows| board(rows, &layout, alphabet, size));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    if is_one {
        notes.extend(layout.joined());
    }
    notes.extend(doubts(&boards, size));
    Ok(Reading { boards, notes })
}

/// What somebody who pasted `boards` may not expect of them.
fn doubts(boards: &[Board], size: Size) -> impl Iterator<Item = Note> {
    let is_tall =
        |board: &Board| size == Size::default() && board.size() == (COLUMNS, PRINTED_ROWS, 0);
    let has_block = |board: &Board| board.pieces().any(|at| board[at] == Cell::Block);
    let doubts = [
        (boards.iter().any(is_tall), Note::FourteenRows),
        (boards.iter().any(has_block), Note::Block),
        (boards.iter().any(|board| !board.falls().is_empty()), Note::Floating),
    ];
    doubts.into_iter().filter_map(|(holds, note)| holds.then_some(note))
}

/// Whether it is a standard row, with a blank cell after it.
fn ends_in_separator(row: &Row) -> bool {
    row.signs.get(COLUMNS..) == Some(&[' '])
}

/// Reads one board, a row a line or with `/` between rows, however it was typed. Six columns and up
/// to 13 rows make the standard board. Any other grid keeps its width, and gets at least 12 rows and
/// no hidden row. A ragged row or an unknown letter is an error with its line.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, Size::default())?.only_board()?)
    }
}

/// Whether `sign` is a cell of some board.
pub(crate) fn is_cell(sign: char) -> bool {
    BACKGROUNDS.contains(&sign) || letter(sign, Some(BACKGROUNDS[0])).is_some()
}

/// Among emoji one neutral `background` is empty, and only then is a white ball surely nuisance.
fn letter(character: char, background: Option<char>) -> Option<char> {
    Some(match character {
        '🔴' | '🟥' | '❤' | '赤' | '红' => 'R',
        '🟢' | '🟩' | '💚' | '緑' | '绿' => 'G',
        '🔵' | '🟦' | '💙' | '青' | '蓝' => 'B',
        '🟡' | '🟨' | '💛' | '黄' => 'Y',
        '🟣' | '🟪' | '💜' | '紫' => 'P',
        '⚪' if background.is_some() => 'O',
        _ if character == '□' || background == Some(character) => '.',
        _ => Cell::from_letter(character)?.letter(),
    })
}

fn row_of_digits(lines: &[Line]) -> Option<TextError> {
    let is_row = |line: &&Line| {
        let digits = line.text.bytes().filter(u8::is_ascii_digit).count();
        let letters = line.text.bytes().filter(u8::is_ascii_alphabetic).count();
        digits >= 3 && digits > letters
    };
    lines.iter().find(is_row).map(|line| TextError::Digits { line: line.number })
}

/// Cuts into rows each line that stands alone and is as long as a whole board.
fn fold_lone_lines(rows: Vec<Row>, size: Size) -> Vec<Row> {
    let columns = size.columns();
    let is_whole = |row: &Row| {
        let cells = row.signs.len();
        cells.is_multiple_of(columns) && size.whole().contains(&(cells / columns))
    };
    if !rows.iter().all(is_whole) || rows.windows(2).any(|pair| pair[1].line < pair[0].line + 2) {
        return rows;
    }
    let mut folded = Vec::new();
    for Row { line, signs } in rows {
        folded.extend(signs.chunks(columns).map(|row| Row { line, signs: row.to_vec() }));
    }
    folded
}

fn width(rows: &[Row], is_drawn: bool, size: Size) -> usize {
    let commonest = Layout::commonest_width(rows, size.columns());
    // A narrow board that is full to the brim has no dots either.
    let is_packed = |row: &Row| row.signs.len() == commonest && !row.signs.contains(&' ');
    let is_full = rows.len() >= VISIBLE && rows.iter().all(is_packed);
    if is_drawn && !is_full { size.columns() } else { commonest }
}

fn board(rows: &[Row], layout: &Layout, alphabet: &Alphabet, size: Size) -> Result<Board, Error> {
    let width = width(rows, layout.is_drawn, size);
    let signs = text::rectangle(rows, width, layout.is_drawn)?;
    let cell = |at| alphabet.letter(signs[at]).and_then(Cell::from_letter).unwrap_or_default();
    Ok(size.holding(&Grid::from_fn(width, rows.len(), cell))?)
}
