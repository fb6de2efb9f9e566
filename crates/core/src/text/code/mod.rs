//! Finds a grid inside source code, whatever the language.
//!
//! The text is cut into [`tokens`], some of which make [`rows`]. The [`literal`] with the most cells
//! is the grid. Code is never run, so it is refused if its [`surroundings`] may change that grid.

mod drawings;
mod literal;
mod rows;
mod surroundings;
mod tokens;

pub(crate) use drawings::{CodeDrawing, drawings_in_code};
use literal::{Literal, literals};
use surroundings::Surroundings;
use tokens::{Kind, Token, joined, tokens};

use super::excerpt::{comment, uncommented};
use super::lines::skipped;
use super::near::Rows;
use super::rows::{Split, is_punctuation};
use super::{Alphabet, Excerpt, Line, Note, TextError};

/// A longer line of cells can only be a whole board.
const LONGEST_ROW: usize = 64;
/// Fewer cells than this, away from the grid, are a size or a position.
const SMALLEST_GRID: usize = 3;

impl<'a> Excerpt<'a> {
    /// The literal if `lines` are code, even in a comment, and otherwise their text.
    pub fn new(lines: &[Line<'a>], alphabet: &Alphabet) -> Result<Self, TextError> {
        if let Some(literal) = literal_in(lines, alphabet)? {
            return Ok(literal);
        }
        let Some(lines) = uncommented(lines, alphabet) else {
            return Ok(Self::of_text(lines, alphabet));
        };
        Ok(literal_in(&lines, alphabet)?.unwrap_or_else(|| Self::of_text(&lines, alphabet)))
    }
}

/// The rows of the grid in `source`, if that is code.
fn literal_in<'a>(
    source: &[Line<'a>],
    alphabet: &Alphabet,
) -> Result<Option<Excerpt<'a>>, TextError> {
    let Some(text) = joined(source) else { return Ok(None) };
    let tokens = tokens(&text);
    let literals = literals(&tokens, alphabet);
    let largest = literals.iter().rev().max_by_key(|literal| literal.cells);
    let is_telling = |grid: &&Literal| grid.cells >= SMALLEST_GRID || grid.rows.len() > 1;
    let Some(grid) = largest.filter(is_telling) else { return Ok(None) };
    let lines = rows::as_lines(&grid.rows, &tokens, source);
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Ok(None) };

    let is_outside = |line: &&Line| !(first.number..=last.number).contains(&line.number);
    let is_bare_row = |line: &&Line| match comment(&line.text) {
        Some((_, text)) => lines.len() == 1 && alphabet.is_bare_row(text),
        None => alphabet.is_bare_row(&line.text) && !opens_literal(line),
    };
    let mut bare_rows = source.iter().filter(is_outside).filter(is_bare_row);
    // Where most rows stand bare, the quotes and brackets belong to a title.
    if bare_rows.clone().count() > lines.len() {
        return Ok(None);
    }

    let rows = Split::separated(&last.text).rows;
    let width = rows.first().map_or(0, Vec::len);
    let code = Surroundings { tokens: &tokens, grid };
    let least = SMALLEST_GRID.min(grid.cells / grid.rows.len());
    let other = literals.iter().find(|other| other.span != grid.span && other.cells >= least);
    let rival = other
        .map(|other| tokens[other.span.start].line)
        .or_else(|| hidden_row(&code, &Rows { alphabet, width, is_drawn: false }));
    if let Some(line) = bare_rows.next().or(rival.map(|index| &source[index])) {
        return Err(TextError::Rival { line: line.number, grid: first.number });
    }
    let is_flat = lines.len() == 1 && rows.len() == 1 && width <= LONGEST_ROW;
    if let Some(token) = code.computation().or(code.size().filter(|_| is_flat)) {
        return Err(TextError::Computed { line: source[token.line].number });
    }

    let mut notes = Vec::from_iter(skipped(source.iter().filter(|line| is_left_out(line, &lines))));
    notes.extend(code.code().any(|token| token.kind == Kind::Word).then_some(Note::AsWritten));
    Ok(Some(Excerpt { lines, notes }))
}

/// The index of a line whose code holds a row, as it does if a stray quote has turned its strings
/// inside out.
fn hidden_row(code: &Surroundings, rows: &Rows) -> Option<usize> {
    let words: Vec<&Token> = code.code().filter(|token| token.is_value()).collect();
    let hides_row = |line: &&[&Token]| {
        rows.hide_in(&line.iter().flat_map(|token| [token.text, " "]).collect::<String>())
    };
    Some(words.chunk_by(|one, next| one.line == next.line).find(hides_row)?[0].line)
}

fn opens_literal(line: &Line) -> bool {
    line.text.trim_end().ends_with(['[', '{', '(', '"', '`']) && line.text.contains(['=', '(', '['])
}

/// Whether `line` gave no row and says something, other than that the rows follow.
fn is_left_out(line: &Line, rows: &[Line]) -> bool {
    let says_something = line.text.chars().filter(|&sign| !is_punctuation(sign)).count() > 1;
    let is_row = rows.binary_search_by_key(&line.number, |row| row.number).is_ok();
    says_something && !is_row && (!opens_literal(line) || comment(&line.text).is_some())
}
