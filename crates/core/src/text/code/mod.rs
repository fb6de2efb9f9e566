//! Finds a grid inside source code, whatever the language.
//!
//! The text is cut into [`tokens`], and the [`literal`] with the most cells is the grid. Code is
//! never run, so the text is refused if anything outside that literal may add to the grid.

mod comments;
mod literal;
mod surroundings;
mod tokens;

use literal::{Literal, is_punctuation, literals};
use surroundings::Surroundings;
use tokens::{LINE_END, tokens};

use super::layout::skipped;
use super::lines::ROW_BREAK;
use super::rows::Split;
use super::scan::{around, count_of, has_any, is_one_of};
use super::{Alphabet, Line, Note, TextError};

/// A longer line of cells can only be a whole board.
const LONGEST_ROW: usize = 64;
/// Fewer cells than this, away from the grid, are a size or a position.
const SMALLEST_RIVAL: usize = 3;

/// The lines in which to look for the grid.
pub(crate) struct Excerpt<'a> {
    pub lines: Vec<Line<'a>>,
    /// What was left out.
    pub notes: Vec<Note>,
}

impl<'a> Excerpt<'a> {
    /// The rows of the literal in `lines`, or all of them if they are not code.
    pub fn new(lines: &[Line<'a>], alphabet: &Alphabet) -> Result<Self, TextError> {
        if let Some(excerpt) = Self::plain(lines) {
            return Ok(excerpt);
        }
        if let Some(excerpt) = Self::of_code(lines, alphabet)? {
            return Ok(excerpt);
        }
        let mut lines = lines.to_vec();
        comments::uncomment(&mut lines, alphabet);
        Ok(Self::of_code(&lines, alphabet)?.unwrap_or_else(|| Self::of_text(&lines, alphabet)))
    }

    /// All of `source`, if it has no quote, bracket or mark of a comment.
    pub fn plain(source: &[Line<'a>]) -> Option<Self> {
        let mut lines = Vec::new();
        for line in source {
            if has_any(&line.text, "\"'`([{\n") || comments::may_have_comment(&line.text) {
                return None;
            }
            lines.push(line.clone());
        }
        Some(Self { lines, notes: Vec::new() })
    }

    /// All of `source` but its comments, and the names before its rows.
    pub fn of_text(source: &[Line<'a>], alphabet: &Alphabet) -> Self {
        let is_remark = |line: &&Line| comments::is_remark(&line.text, alphabet);
        let mut lines = Vec::new();
        for line in source.iter().filter(|line| !is_remark(line)) {
            for text in line.text.split(ROW_BREAK).filter(|text| !text.is_empty()) {
                let text = comments::without_comment(text, alphabet);
                let text = without_string_end(text, alphabet);
                let alike = |sign| if is_one_of(sign, "'`") { '"' } else { sign };
                lines.push(line.with(without_name(text).chars().map(alike).collect(), false));
            }
        }
        Self { lines, notes: skipped(source.iter().filter(is_remark)) }
    }

    fn of_code(source: &[Line<'a>], alphabet: &Alphabet) -> Result<Option<Self>, TextError> {
        let mut text = String::new();
        for line in source {
            text.push_str(&line.text);
            text.push(LINE_END);
        }
        let tokens = tokens(&text);
        let literals = literals(&tokens, alphabet);
        let largest = literals.iter().rev().max_by_key(|literal| literal.cells);
        let is_telling = |grid: &&Literal| grid.cells >= SMALLEST_RIVAL || grid.rows.len() > 1;
        let Some(grid) = largest.filter(is_telling) else { return Ok(None) };
        let lines = grid.lines(&tokens, source);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Ok(None) };
        let code = Surroundings { source, tokens: &tokens, grid, alphabet };

        // Where most rows stand bare, the quotes and brackets belong to a title.
        let bare_rows = code.bare_rows(lines.len() == 1);
        if bare_rows.len() > lines.len() {
            return Ok(None);
        }
        let rows = Split::separated(&last.text).rows;
        let width = rows.first().map_or(0, Vec::len);
        let rival = bare_rows.first().copied().or(code.rival(&literals));
        if let Some(line) = rival.or(code.hidden_row(width)) {
            return Err(TextError::Rival { line, grid: first.number });
        }
        let is_flat = lines.len() == 1 && rows.len() == 1 && width <= LONGEST_ROW;
        let size = code.size().filter(|_| is_flat);
        if let Some(token) = code.stranger().or(code.repetition()).or(size) {
            return Err(TextError::Computed { line: code.line_of(token) });
        }
        let notes = skipped(source.iter().filter(|line| is_left_out(line, &lines)));
        Ok(Some(Self { lines, notes }))
    }
}

/// Whether `text` is cells and punctuation, but for one typo in a row with dots.
fn is_bare_row(text: &str, alphabet: &Alphabet) -> bool {
    let signs = text.chars().filter(|&sign| !is_punctuation(sign));
    let cells = signs.clone().filter(|&sign| alphabet.is_cell(sign)).count();
    let typos = signs.count() - cells;
    cells >= 2 && typos <= usize::from(count_of(text, ".") >= 2 && cells >= 3)
}

/// Whether `line` gave no row and says something, other than that the rows follow.
fn is_left_out(line: &Line, rows: &[Line]) -> bool {
    let says_something = line.text.chars().filter(|&sign| !is_punctuation(sign)).count() > 1;
    let opens = line.text.trim_ascii_end().ends_with(['[', '{', '(', '"', '`']);
    let is_row = rows.binary_search_by_key(&line.number, |row| row.number).is_ok();
    says_something && !is_row && (!opens || comments::is_comment(&line.text))
}

/// Takes off the end of a long string whose start was not copied.
fn without_string_end<'a>(line: &'a str, alphabet: &Alphabet) -> &'a str {
    let row = around(line, "\"\"\"").map(|(row, _)| row);
    row.filter(|row| is_bare_row(row, alphabet)).unwrap_or(line)
}

/// Takes off the `board =` of a program.
fn without_name(line: &str) -> &str {
    let opens_data = |value: &str| value.trim_ascii_start().starts_with(['[', '{', '(', '"', '\'']);
    match line.split_once(['=', ':']) {
        Some((name, value)) if !has_any(name, ".,") && opens_data(value) => value,
        _ => line,
    }
}
