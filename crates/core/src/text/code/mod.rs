//! Finds a grid inside source code, whatever the language.
//!
//! The text is cut into [`tokens`], and the [`literal`] with the most cells is the grid. Code is
//! never run, so the text is refused if anything outside that literal may add to the grid.

mod comments;
mod literal;
mod tokens;

use literal::{Literal, is_punctuation, literals};
use tokens::{Kind, LINE_END, Token, tokens};

use super::layout::skipped;
use super::lines::ROW_BREAK;
use super::rows::Split;
use super::scan::{around, count_of, has_any, is_one_of, up_to};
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
        let code = Code { source, tokens: &tokens, grid, alphabet };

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

/// The code around the literal that is taken for the grid.
struct Code<'a> {
    source: &'a [Line<'a>],
    tokens: &'a [Token<'a>],
    grid: &'a Literal,
    alphabet: &'a Alphabet<'a>,
}

impl Code<'_> {
    fn line_of(&self, token: &Token) -> usize {
        self.source[token.line].number
    }

    fn before(&self) -> &[Token<'_>] {
        &self.tokens[..self.grid.span.start]
    }

    fn after(&self) -> &[Token<'_>] {
        &self.tokens[self.grid.span.end..]
    }

    /// The numbers of the lines above and below that are rows as they stand.
    fn bare_rows(&self, counts_comments: bool) -> Vec<usize> {
        let first = self.tokens[self.grid.span.start].line;
        let last = self.after().first().map_or(self.source.len(), |token| token.line);
        let mut numbers = Vec::new();
        for (index, Line { text, number, .. }) in self.source.iter().enumerate() {
            let is_row = match comments::is_comment(text) {
                true => counts_comments && comments::is_commented_row(text, self.alphabet),
                false => is_bare_row(text, self.alphabet),
            };
            if is_row && !(first..=last).contains(&index) {
                numbers.push(*number);
            }
        }
        numbers
    }

    /// The line of another literal that may be part of the grid.
    fn rival(&self, literals: &[Literal]) -> Option<usize> {
        let least = SMALLEST_RIVAL.min(self.grid.cells / self.grid.rows.len());
        let is_rival = |other: &&Literal| other.span != self.grid.span && other.cells >= least;
        literals.iter().find(is_rival).map(|other| self.line_of(&self.tokens[other.span.start]))
    }

    /// The line on which the code itself holds a row of `width` cells, as it does if a stray quote
    /// has turned its strings inside out.
    fn hidden_row(&self, width: usize) -> Option<usize> {
        let mut rows = self.grid.rows.iter().peekable();
        let mut words = String::new();
        for (index, token) in self.tokens.iter().enumerate() {
            rows.next_if(|row| row.end == index);
            if rows.peek().is_none_or(|row| index < row.start) {
                words.extend([token.text, " "]);
            }
            let ends_line = self.tokens.get(index + 1).is_none_or(|next| next.line != token.line);
            if ends_line && self.alphabet.hides_row(&std::mem::take(&mut words), width) {
                return Some(self.line_of(token));
            }
        }
        None
    }

    /// A sign of an item that is listed with the rows and is none, as in `[top, "#.#"]`.
    fn stranger(&self) -> Option<&Token<'_>> {
        let joint = &self.grid.joint;
        let (ending, _) = up_to(joint, ",");
        let own_brackets = count_of(ending, ")]}").saturating_sub(count_of(ending, "([{"));
        let depth = self.tokens[self.grid.span.start].depth - own_brackets as isize;
        let before = self.before().iter().rev();
        let opening = before.clone().find(|token| token.depth < depth)?;
        if !has_any(joint, ",") && !opening.is("[") {
            return None;
        }
        let is_inside = |token: &&Token| token.depth >= depth;
        let is_comma = |token: &&Token| token.depth == depth && token.is(",");
        let is_string = |token: &&Token| token.depth == depth && token.kind == Kind::Quoted;
        let earlier =
            before.take_while(is_inside).find(|token| is_comma(token) || is_string(token));
        let after = self.after().iter().take_while(is_inside);
        let mut past_comma = after.clone().skip_while(|token| !is_comma(token)).skip(1);
        let later = past_comma.find(|token| token.kind != Kind::LineEnd);
        earlier.or(after.clone().find(is_string)).or(later)
    }

    /// The `*` that repeats some of the grid, as in `[[1, 0]] * 2`.
    fn repetition(&self) -> Option<&Token<'_>> {
        let before = self.before().iter().rev().find(|token| token.kind != Kind::Open);
        let before = before.filter(|token| token.line == self.tokens[self.grid.span.start].line);
        let after = self.after().iter().find(|token| token.kind != Kind::Close);
        let between = &self.tokens[self.grid.span.clone()];
        let is_bullet = before.is_some() && self.grid.joint == "*";
        let mut near = before.into_iter().chain(between).chain(after);
        near.find(|token| token.is("*") && !is_bullet)
    }

    /// A number that may fold a flat list into rows, as in `.reshape(2, 3)`.
    fn size(&self) -> Option<&Token<'_>> {
        let is_size = |token: &&Token| token.is_number() && !matches!(token.text, "0" | "1");
        self.before().iter().chain(self.after()).find(is_size)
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
