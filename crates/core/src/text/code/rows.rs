//! The rows in source code: each string, and each list with no list inside it.

use std::ops::Range;

use super::tokens::{Kind, LINE_END, Token};
use crate::text::alphabet::is_word;
use crate::text::lines::{ROW_BREAK, Role};
use crate::text::rows::is_punctuation;
use crate::text::{Alphabet, Line};

/// The tokens of each row, in order.
pub(super) fn rows<'a>(tokens: &'a [Token]) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut next = 0;
    std::iter::from_fn(move || {
        let row = (next..tokens.len()).find_map(|start| row_at(tokens, start))?;
        next = row.end;
        Some(row)
    })
}

fn row_at(tokens: &[Token], start: usize) -> Option<Range<usize>> {
    let first = &tokens[start];
    if first.kind == Kind::Quoted {
        let is_key = tokens.get(start + 1).is_some_and(|next| next.is(":"))
            && !first.text.contains(['.', '#']);
        let is_line_end =
            !first.text.is_empty() && first.text.chars().all(|sign| sign == ROW_BREAK);
        return (!is_key && !is_line_end).then_some(start..start + 1);
    }
    let inside = tokens.get(start + 1..).filter(|_| first.kind == Kind::Open)?;
    let is_inside = |token: &&Token| match token.kind {
        Kind::Word | Kind::LineEnd => true,
        Kind::Quoted => is_character(token),
        _ => [",", ";", "|", "&"].contains(&token.text),
    };
    let length = inside.iter().take_while(is_inside).count();
    let values = inside[..length].iter().filter(|token| token.is_value()).count();
    let is_index = values == 1 && follows_name(tokens, start);
    let is_closed = inside.get(length)?.kind == Kind::Close;
    (is_closed && values > 0 && !is_index).then_some(start..start + length + 2)
}

fn follows_name(tokens: &[Token], at: usize) -> bool {
    tokens[..at].last().is_some_and(|token| token.kind == Kind::Word || token.is("]"))
}

pub(super) fn is_character(token: &Token) -> bool {
    token.kind == Kind::Quoted && token.text.chars().nth(1).is_none()
}

/// How many of a row's values are cells, and how many are not. Where digits are cells, any number
/// counts as one: it may be a coordinate, or a mistake.
pub(super) fn weigh(row: &[Token], alphabet: &Alphabet) -> (usize, usize) {
    let is_number = |sign: char| sign.is_ascii_digit() || sign == '-';
    let is_cell = |sign: char| alphabet.is_cell(sign) || (is_number(sign) && alphabet.is_cell('1'));
    let (mut cells, mut others) = (0, 0);
    for token in row.iter().filter(|token| token.is_value()) {
        let signs = token.text.chars().filter(|&sign| !is_punctuation(sign));
        let (all, known) = (signs.clone().count(), signs.filter(|&sign| is_cell(sign)).count());
        let is_name = token.text.contains(|sign: char| sign.is_ascii_lowercase())
            && !token.text.contains(['.', '#']);
        let is_words = is_name && (known < all || (is_word(token.text) && alphabet.is_cell('z')));
        match token.kind {
            Kind::Word if is_name || known < all => others += 1,
            Kind::Word => cells += 1,
            _ if is_words => others += all,
            _ => (cells, others) = (cells + known, others + all - known),
        }
    }
    (cells, others)
}

/// Whether a string or a list is a grid by itself.
pub(super) fn holds_rows(row: &[Token]) -> bool {
    match row {
        [string] => string.text.trim().contains([ROW_BREAK, LINE_END, '/']),
        list => parts_rows(list, ";"),
    }
}

/// Whether `end` parts the rows within `list`. Where it follows every value, it only parts cells.
fn parts_rows(list: &[Token], end: &str) -> bool {
    let values = |part: &[Token]| part.iter().filter(|token| token.is_value()).count();
    let rows = list.split(|token| token.is(end)).filter(|part| values(part) > 0).count();
    rows > 1 && values(list) > rows
}

/// `rows` as lines that hold nothing else.
pub(super) fn as_lines<'a>(
    rows: &[Range<usize>],
    tokens: &[Token],
    source: &[Line<'a>],
) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for row in rows {
        match &tokens[row.clone()] {
            [string] => add_string(string, source, &mut lines),
            list => {
                // Only in one flat list does a line break start a row.
                let ends = if rows.len() == 1 { &[";", "\r"][..] } else { &[";"] };
                let end = ends.iter().find(|end| parts_rows(list, end));
                let is_tuple = list[0].is("(") && !follows_name(tokens, row.start);
                let parts = list.split(|token| end.is_some_and(|end| token.is(end)));
                let separator = if list.iter().any(|token| token.is(",")) { "," } else { "\t" };
                lines.extend(parts.filter_map(|part| list_line(part, separator, is_tuple, source)));
            }
        }
    }
    lines
}

/// A string of several lines is a text like any other, which may have a title.
fn add_string<'a>(string: &Token, source: &[Line<'a>], lines: &mut Vec<Line<'a>>) {
    let role = if string.text.contains(LINE_END) { Role::Unknown } else { Role::Row };
    let whole = if string.text.is_empty() { " " } else { string.text };
    for (text, line) in whole.split(LINE_END).zip(&source[string.line..]) {
        for row in text.split(ROW_BREAK).filter(|row| !row.is_empty()) {
            // The quotes keep a row's spaces, unless it has walls to do that.
            let quote = if role == Role::Row && !row.starts_with('|') { "\"" } else { "" };
            lines.push(line.with([quote, row, quote].concat(), role));
        }
    }
}

/// Round brackets and commas are kept, since they tell coordinates from rows.
fn list_line<'a>(
    list: &[Token],
    separator: &str,
    is_tuple: bool,
    source: &[Line<'a>],
) -> Option<Line<'a>> {
    let first = list.iter().find(|token| token.is_value())?;
    let values = list.iter().filter(|token| token.is_value());
    let values: Vec<String> = values.map(|token| format!("\"{}\"", token.text)).collect();
    let opening = if is_tuple && first.kind == Kind::Word { "(" } else { "" };
    Some(source[first.line].with(format!("{opening}{}", values.join(separator)), Role::Row))
}
