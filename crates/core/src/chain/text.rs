//! Boards as text.
//!
//! Rows run from the top. `.` is empty, `R G B Y P` are the colours, `O` is nuisance, `H` hard,
//! `Q` point, `S` sun, `I` iron and `#` a block.
//!
//! ```
//! use popomino_core::chain::Board;
//! use popomino_core::chain::text::{Size, read};
//!
//! let reading = read("A title\n. y . . . .\nr r y . . .", Size::default())?;
//! assert_eq!(reading.boards, [".Y..../RRY...".parse::<Board>()?]);
//! assert_eq!(reading.notes.len(), 1);
//! # Ok::<(), popomino_core::Error>(())
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Board, BoardError, Cell};
use crate::Error;
pub use crate::text::Note;
use crate::text::{self, Alphabet, Excerpt, Layout, Line, Row, Spaces, TextError};

const COLUMNS: usize = Board::STANDARD_SIZE.0;
const VISIBLE: usize = Board::STANDARD_SIZE.1;
const HIDDEN: usize = Board::STANDARD_SIZE.2;

/// A board's size, where it should not be worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        visible..=visible.saturating_add(self.hidden.unwrap_or(HIDDEN))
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
    read_letters(text, |lines, alphabet| read_lines(lines, alphabet, size))?
}

/// As [`read`], unless the text may be source code, for which it gives `None`. A program that calls
/// only this is spared the reader of code, which is a tenth of a widget's download.
pub fn read_plain(text: &str, size: Size) -> Option<Result<Reading, Error>> {
    let reading = read_letters(text, |lines, alphabet| {
        Some(read_excerpt(Excerpt::plain(lines)?, alphabet, size))
    });
    reading.unwrap_or_else(|error| Some(Err(error.into())))
}

/// Hands `read` the lines of `text` and the letters that a board is written in.
fn read_letters<T>(text: &str, read: impl Fn(&[Line], &Alphabet) -> T) -> Result<T, TextError> {
    let mut lines = text::lines(text)?;
    text::strip_row_numbers(&mut lines);
    let background = ['⬛', '⬜', '⚫'].into_iter().find(|&emoji| text.contains([emoji]));
    let letter = |character| letter(character, background);
    Ok(read(&lines, &Alphabet { read: &letter, known: ". R G B Y P O H Q S I #" }))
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
    let known = "0 1 2 3 4 5 6 7 8 9".get(..meanings.len() * 2 - 1).unwrap_or_default();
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
    let mut layout = Layout::new(&lines, alphabet, Spaces::Columns(size.columns()))?;
    if layout.rows.is_empty() {
        let digits = row_of_digits(&lines).filter(|_| !alphabet.is_cell('0'));
        return Err(digits.or_else(|| layout.near_miss()).unwrap_or(TextError::NoBoard).into());
    }
    layout.rows = fold_lone_lines(std::mem::take(&mut layout.rows), size);

    let mut grids = layout.blocks();
    let is_one = !grids.iter().all(|rows| size.whole().contains(&rows.len()));
    if is_one {
        grids = vec![&layout.rows];
    }
    notes.extend(layout.skip_others(&grids, width(grids[0], layout.is_drawn, size))?);
    let boards = grids.iter().map(|rows| board(rows, layout.is_drawn, size));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    if is_one {
        notes.extend(layout.joined());
    }
    if boards.iter().any(|board| !board.falls().is_empty()) {
        notes.push(Note::Floating);
    }
    Ok(Reading { boards, notes })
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
        let cells = row.letters.len();
        cells.is_multiple_of(columns) && size.whole().contains(&(cells / columns))
    };
    if !rows.iter().all(is_whole) || rows.windows(2).any(|pair| pair[1].line < pair[0].line + 2) {
        return rows;
    }
    let mut folded = Vec::new();
    for Row { line, letters } in rows {
        folded.extend(letters.chunks(columns).map(|row| Row { line, letters: row.to_vec() }));
    }
    folded
}

fn width(rows: &[Row], is_drawn: bool, size: Size) -> usize {
    let commonest = Layout::commonest_width(rows, size.columns());
    // A narrow board that is full to the brim has no dots either.
    let is_packed = |row: &Row| row.letters.len() == commonest && !row.letters.contains(&'.');
    let is_full = rows.len() >= VISIBLE && rows.iter().all(is_packed);
    if is_drawn && !is_full { size.columns() } else { commonest }
}

fn board(rows: &[Row], is_drawn: bool, size: Size) -> Result<Board, Error> {
    let width = width(rows, is_drawn, size);
    let cell = |letter| Cell::from_letter(letter).unwrap_or_default();
    let cells = text::rectangle(rows, width, is_drawn, cell)?;
    Ok(size.board(width, rows.len())?.holding(&cells)?)
}
