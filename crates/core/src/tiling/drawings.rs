//! Pieces as drawings, one after another.

use super::document::validate_pieces;
use super::{Document, Piece, Supply, TilingError, add_piece, parse_pieces_for};
use crate::shape::Shape;
use crate::text::{Line, TextError, lines, read_cells, respell_numbers};
use crate::{Error, Message};

/// Each drawing is read on its own, which takes a while.
const MAX_DRAWINGS: usize = 2 * Document::MAX_PIECES;
const BEFORE_COUNT: [char; 5] = ['x', 'X', '×', '*', ':'];
/// What parts cells and wraps rows, in spreadsheets and in code.
const PUNCTUATION: [char; 9] = [' ', '\t', ',', ';', '"', '\'', '[', ']', '|'];
/// The signs that [`read_cells`] takes for a gap.
const GAPS: [char; 5] = ['.', '0', '□', '⬜', '░'];

/// The pieces in a text.
#[derive(Debug)]
pub struct PieceReading {
    /// Copies of one shape are one piece.
    pub pieces: Vec<Piece>,
    /// How many were drawn, which is none in a list.
    pub drawings: usize,
    /// Whether the drawings had names, for which a document has no place.
    pub has_names: bool,
}

/// A line, as the row of a drawing that it holds, and the count at its end. A name holds no row.
#[derive(Debug)]
struct Entry<'a> {
    number: usize,
    row: Option<&'a str>,
    count: Option<&'a str>,
    is_name: bool,
}

#[derive(Debug)]
struct Drawing<'a> {
    rows: Vec<&'a str>,
    first_line: usize,
    count: Option<&'a str>,
}

/// Reads drawings that blank lines or names set apart, each perhaps with a count such as `x2`. Text
/// with no drawing is a list, as for [`parse_pieces_for`], which may take several lines.
pub fn read_pieces(text: &str, document: &Document) -> Result<PieceReading, Error> {
    let mut lines = lines(text)?;
    respell_numbers(&mut lines);
    lines.retain(|line| !is_blank(&line.text));
    let entries: Vec<Entry> =
        (0..lines.len()).map(|index| Entry::of(&lines[index], lines.get(index + 1))).collect();
    let words: Vec<&str> =
        lines.iter().map(|line| line.text.trim_matches([' ', '\t', ','])).collect();
    let list = || {
        let pieces = parse_pieces_for(&words.join(","), document)?;
        Ok(PieceReading { pieces, drawings: 0, has_names: false })
    };
    let is_listed = |entry: &Entry| entry.row.is_none_or(|row| row.contains(['_', '/']));
    match entries[..] {
        [] => Err(TextError::NoCells.into()),
        _ if entries.iter().all(is_listed) => list(),
        // One line is more often a list, whose error then names the fault.
        [_] => list().or_else(|error| pieces_of(&entries, document).map_err(|_| error)),
        _ => pieces_of(&entries, document),
    }
}

fn pieces_of(entries: &[Entry], document: &Document) -> Result<PieceReading, Error> {
    let mut drawings = Vec::new();
    for block in entries.chunk_by(|above, below| above.number + 1 == below.number) {
        // A title may come first, but a later name alone may be a piece that was meant.
        if !drawings.is_empty() && block.iter().all(|entry| entry.row.is_none()) {
            return Err(TilingError::NoDrawing { line: block[0].number }.into());
        }
        drawings.append(&mut drawings_in(block)?);
    }
    if drawings.len() > MAX_DRAWINGS {
        return Err(TilingError::TooManyPieces { limit: Document::MAX_PIECES }.into());
    }
    let mut pieces = Vec::new();
    for drawing in &drawings {
        add_piece(&mut pieces, drawing.piece()?, document.turn);
    }
    validate_pieces(&pieces)?;
    let has_names = entries.iter().any(|entry| entry.is_name);
    Ok(PieceReading { pieces, drawings: drawings.len(), has_names })
}

/// Names and counts stand above their drawings, unless the block ends with one.
fn drawings_in<'a>(block: &[Entry<'a>]) -> Result<Vec<Drawing<'a>>, TilingError> {
    let words_come_last = block.last().is_some_and(|entry| entry.row.is_none());
    let is_same_piece = |above: &Entry, below: &Entry| match words_come_last {
        true => above.row.is_some() || below.row.is_none(),
        false => above.row.is_none() || below.row.is_some(),
    };
    let mut drawings = Vec::new();
    for entries in block.chunk_by(is_same_piece) {
        let mut counts = entries.iter().filter(|entry| entry.count.is_some());
        let first_row = entries.iter().find(|entry| entry.row.is_some());
        let count = first_row.and_then(|_| counts.next()?.count);
        if let Some(stray) = counts.next() {
            return Err(TilingError::NoDrawing { line: stray.number });
        }
        let rows = entries.iter().filter_map(|entry| entry.row).collect();
        drawings.extend(first_row.map(|row| Drawing { rows, first_line: row.number, count }));
    }
    Ok(drawings)
}

impl<'a> Entry<'a> {
    fn of(line: &'a Line, next: Option<&Line>) -> Self {
        let text = line.text.as_str();
        let (rest, count) =
            split_count(text).map_or((text, None), |(rest, count)| (rest, Some(count)));
        let is_above_hashes =
            next.is_some_and(|next| next.number == line.number + 1 && next.text.contains('#'));
        let is_name = is_name(rest) || (is_above_hashes && is_initial(rest));
        let is_row = !is_name && !rest.trim_matches(PUNCTUATION).is_empty();
        Self { number: line.number, row: is_row.then_some(rest), count, is_name }
    }
}

/// What stands before a closing `x2`, `×2` or `:any`, and the count.
fn split_count(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(PUNCTUATION);
    let digits = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let before = text.strip_suffix("any").unwrap_or(digits);
    let rest = before.trim_end().strip_suffix(BEFORE_COUNT)?;
    // The x of `3x2` or of `Box 2` is no sign of a count.
    let is_apart = !rest.ends_with(|sign: char| sign.is_ascii_alphanumeric());
    let is_count =
        before.len() < text.len() && (is_apart || before.trim_end().ends_with([':', '×']));
    is_count.then(|| (rest, &text[before.len()..]))
}

/// An empty row of a spreadsheet, or a line of dashes, only sets drawings apart.
fn is_blank(text: &str) -> bool {
    let rest = text.trim_matches(PUNCTUATION);
    rest.is_empty() || (rest.len() > 2 && rest.chars().all(|sign| "-=".contains(sign)))
}

/// A row has one letter at most. A word among cells is a fault in a row, which must not be skipped.
fn is_name(text: &str) -> bool {
    let is_word = |word: &str| {
        let is_varied = word.chars().zip(word.chars().skip(1)).any(|(one, next)| one != next);
        word.contains(char::is_alphabetic) && (is_varied || !word.is_ascii())
    };
    let has_cells =
        text.split([',', ';', '\t']).any(|field| matches!(field.trim(), "0" | "1" | "#"));
    !has_cells
        && !text.contains("##")
        && text.split(|sign: char| !sign.is_alphanumeric()).any(is_word)
}

/// A name of one sign, such as `F`, `A:` or `1.`, which might also be a row of one cell.
fn is_initial(text: &str) -> bool {
    let mut signs = text.trim_matches([' ', '.', ':', ')']).chars();
    signs.next().is_some_and(char::is_alphanumeric) && signs.next().is_none()
}

impl Drawing<'_> {
    fn piece(&self) -> Result<Piece, Error> {
        let rows = self.rows.join("\n");
        let padded = |error: Error| match error.code() {
            "text-ragged" => read_cells(&self.padded()),
            _ => Err(error),
        };
        // Reading it again in its place gives an error the right line.
        let in_place = |_| read_cells(&("\n".repeat(self.first_line - 1) + &rows));
        let reading = read_cells(&rows).or_else(padded).or_else(in_place)?;
        let is_whole = reading.cells.height() >= self.rows.len();
        let shape = Shape::from_grid(&reading.cells).filter(|_| is_whole);
        let shape = shape.ok_or(TilingError::NotOnePiece { line: self.first_line })?;
        Ok(Piece::new(shape, Supply::parse(self.count.unwrap_or("1"))?))
    }

    /// Its rows at one length, with the gaps written out that people leave off at a row's end.
    fn padded(&self) -> String {
        let mut gap = '.';
        let mut length = 0;
        let mut is_spaced = true;
        for (column, sign) in self.rows.iter().flat_map(|row| row.trim_end().chars().enumerate()) {
            if GAPS.contains(&sign) {
                gap = sign;
            }
            length = length.max(column + 1);
            is_spaced &= column % 2 == 0 || PUNCTUATION.contains(&sign);
        }
        let step = if is_spaced { 2 } else { 1 };
        // One cell past the limit is enough to be refused.
        let width = length.div_ceil(step).min(Document::MAX_SIDE + 1);
        let mut text = String::new();
        for row in &self.rows {
            let mut signs = row.chars().step_by(step);
            for _ in 0..width {
                text.push(signs.next().filter(|&sign| sign != ' ').unwrap_or(gap));
            }
            text.push('\n');
        }
        text
    }
}
