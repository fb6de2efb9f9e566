//! Finds the literals among tokens.
//!
//! A row is a string, or a list with no list inside it. A literal is a run of rows with the same
//! code between each and the next, whether that is a comma or `.toCharArray(), new char[]`.

use std::ops::Range;

use super::tokens::{Kind, LINE_END, Token};
use crate::text::lines::ROW_BREAK;
use crate::text::scan::{DIGITS, count_of, has_any, has_lowercase, is_one_of, mentions};
use crate::text::{Alphabet, Line};

pub(super) struct Literal {
    /// The tokens of each string or list.
    pub rows: Vec<Range<usize>>,
    /// From the first token of the first row to the last of the last.
    pub span: Range<usize>,
    /// The code between two rows, without its digits.
    pub joint: String,
    /// How many of its values are cells.
    pub cells: usize,
    others: usize,
}

/// The literals that are mostly cells.
pub(super) fn literals(tokens: &[Token], alphabet: &Alphabet) -> Vec<Literal> {
    let mut literals: Vec<Literal> = Vec::new();
    let mut next = 0;
    while next < tokens.len() {
        let Some(row) = row_at(tokens, next) else {
            next += 1;
            continue;
        };
        next = row.end;
        if !literals.last_mut().is_some_and(|literal| literal.extend(tokens, &row)) {
            let (rows, span) = (vec![row.clone()], row.clone());
            literals.push(Literal { rows, span, joint: String::new(), cells: 0, others: 0 });
        }
        if let Some(literal) = literals.last_mut() {
            tokens[row].iter().for_each(|token| literal.weigh(token, alphabet));
        }
    }
    // Quoted cells that no brackets gather are a spreadsheet's.
    let is_cell = |row: &Range<usize>| row.len() == 1 && is_character(&tokens[row.start]);
    literals.retain(|literal| literal.is_cells() && !literal.rows.iter().all(is_cell));
    literals
}

/// The tokens of the row that starts at `start`, if one does.
fn row_at(tokens: &[Token], start: usize) -> Option<Range<usize>> {
    let first = &tokens[start];
    if first.kind == Kind::Quoted {
        let is_key = tokens.get(start + 1).is_some_and(|next| next.is(":")) && is_name(first.text);
        let is_line_end = !first.text.is_empty() && count_of(first.text, "\n") == first.text.len();
        return (!is_key && !is_line_end).then_some(start..start + 1);
    }
    if first.kind != Kind::Open {
        return None;
    }
    let (mut end, mut values) = (start + 1, 0);
    loop {
        let token = tokens.get(end)?;
        end += 1;
        match token.kind {
            Kind::Close => break,
            Kind::Word => values += 1,
            Kind::Quoted if is_character(token) => values += 1,
            Kind::Sign if has_any(token.text, ",;|&") => {}
            Kind::LineEnd => {}
            _ => return None,
        }
    }
    let is_index = values == 1 && follows_name(tokens, start);
    (values > 0 && !is_index).then_some(start..end)
}

fn follows_name(tokens: &[Token], at: usize) -> bool {
    let is_name = |token: &Token| token.kind == Kind::Word && token.text != "-";
    tokens[..at].last().is_some_and(|token| is_name(token) || token.is("]"))
}

fn is_character(token: &Token) -> bool {
    token.text.chars().nth(1).is_none()
}

fn is_name(text: &str) -> bool {
    has_lowercase(text) && !has_any(text, ".#")
}

impl Literal {
    fn is_cells(&self) -> bool {
        self.cells > self.others
    }

    /// Adds `row` if it goes on with this literal.
    fn extend(&mut self, tokens: &[Token], row: &Range<usize>) -> bool {
        let mut code = String::new();
        for token in &tokens[self.span.end..row.start] {
            code.push_str(if token.kind == Kind::LineEnd { "" } else { token.text });
        }
        let joint: String = code.chars().filter(|sign| !sign.is_ascii_digit()).collect();
        let (first, next) = (&tokens[self.span.start], &tokens[row.start]);
        let is_alike = first.kind == next.kind && first.depth == next.depth;
        let is_regular = self.rows.len() == 1 || joint == self.joint;
        // `row[1] =` and `text +=` go on with a grid, and any other name starts a new thing.
        let goes_on = self.is_cells() && (has_any(&code, DIGITS) || has_any(&code, "+."));
        let is_new_name = has_any(&code, "=:") && !goes_on;
        let is_grid = |row: &Range<usize>| holds_rows(&tokens[row.clone()]);
        let is_concatenated = count_of(&code, "+&.") == code.len() && next.kind == Kind::Quoted;
        let follows_grid = self.rows.len() == 1 && is_grid(&self.span);
        let is_new_grid = !is_concatenated && (follows_grid || is_grid(row));
        if !is_alike || !is_regular || is_new_name || is_new_grid || mentions(&code, "...") {
            return false;
        }
        self.rows.push(row.clone());
        (self.span.end, self.joint) = (row.end, joint);
        true
    }

    /// Where digits are cells, any number counts as one: it may be a coordinate, or a mistake.
    fn weigh(&mut self, token: &Token, alphabet: &Alphabet) {
        let is_cell = |sign: char| {
            alphabet.is_cell(sign) || (alphabet.is_cell('1') && is_one_of(sign, "-0123456789"))
        };
        let (mut cells, mut others) = (0, 0);
        for sign in token.text.chars().filter(|&sign| !is_punctuation(sign)) {
            if is_cell(sign) {
                cells += 1;
            } else {
                others += 1;
            }
        }
        let (cells, others) = match token.kind {
            Kind::Word if others > 0 || is_name(token.text) => (0, 1),
            Kind::Word => (1, 0),
            Kind::Quoted if others > 0 && is_name(token.text) => (0, cells + others),
            Kind::Quoted => (cells, others),
            _ => (0, 0),
        };
        self.cells += cells;
        self.others += others;
    }

    /// Its rows, as lines that hold nothing else.
    pub fn lines<'a>(&self, tokens: &[Token], source: &[Line<'a>]) -> Vec<Line<'a>> {
        let mut lines = Vec::new();
        for row in &self.rows {
            let (first, list) = (&tokens[row.start], &tokens[row.clone()]);
            if first.kind == Kind::Quoted {
                add_string(first, source, &mut lines);
            } else {
                let is_tuple = first.is("(") && !follows_name(tokens, row.start);
                add_list(list, row_end(list, self.rows.len() == 1), is_tuple, source, &mut lines);
            }
        }
        lines
    }
}

/// Whether `sign` only holds cells together or apart.
pub(super) fn is_punctuation(sign: char) -> bool {
    is_one_of(sign, " \t\n\r,;|/()[]{}\"'`")
}

/// Whether a string or a list is a grid by itself.
fn holds_rows(row: &[Token]) -> bool {
    match row {
        [string] => has_any(string.text.trim_ascii(), "\n\r/"),
        list => row_end(list, false).is_some(),
    }
}

/// The token that ends each row within `list`: a semicolon, or in a flat list the end of a line.
/// Where one follows every value, it only parts cells.
fn row_end(list: &[Token], is_flat: bool) -> Option<&'static str> {
    let parts_rows = |end: &&str| {
        let mut rows = 0;
        let mut values = 0;
        let mut is_new_row = true;
        for token in list {
            if token.is_value() {
                values += 1;
                rows += usize::from(std::mem::take(&mut is_new_row));
            }
            is_new_row |= token.is(end);
        }
        rows > 1 && values > rows
    };
    let ends: &[&str] = if is_flat { &[";", "\r"] } else { &[";"] };
    ends.iter().copied().find(parts_rows)
}

/// A string of several lines is a text like any other, which may have a title.
fn add_string<'a>(string: &Token, source: &[Line<'a>], lines: &mut Vec<Line<'a>>) {
    let is_text = has_any(string.text, "\r");
    for (text, line) in string.text.split(LINE_END).zip(&source[string.line..]) {
        for row in text.split(ROW_BREAK).filter(|row| !row.is_empty()) {
            // The quotes keep a row's spaces, unless it has walls to do that.
            let quote = if is_text || row.starts_with('|') { "" } else { "\"" };
            lines.push(line.with([quote, row, quote].concat(), !is_text));
        }
    }
    if string.text.is_empty() {
        lines.push(source[string.line].with("\" \"".into(), true));
    }
}

/// Round brackets and commas are kept, since they tell coordinates from rows.
fn add_list<'a>(
    list: &[Token],
    row_end: Option<&str>,
    is_tuple: bool,
    source: &[Line<'a>],
    lines: &mut Vec<Line<'a>>,
) {
    let separator = if list.iter().any(|token| token.is(",")) { "," } else { "\t" };
    let mut is_new_row = true;
    for token in list {
        is_new_row |= row_end.is_some_and(|end| token.is(end));
        if !token.is_value() {
            continue;
        }
        let value = ["\"", token.text, "\""].concat();
        match lines.last_mut() {
            Some(row) if !is_new_row => row.text.extend([separator, &value]),
            _ => {
                let opening = if is_tuple && token.kind == Kind::Word { "(" } else { "" };
                lines.push(source[token.line].with([opening, &value].concat(), true));
            }
        }
        is_new_row = false;
    }
}
