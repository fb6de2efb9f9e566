//! One line of a list of drawings: a row or a name, a count, a value, or several of these.

use super::TilingError;
use super::cells::MAX_SIDE;
use super::item::{CURRENCIES, closing_amount};
use crate::Error;
use crate::shape::Shape;
use crate::text::{GARBLED, Line, TextError, narrow};

/// What parts cells and wraps rows, in spreadsheets and in code.
pub(super) const PUNCTUATION: [char; 9] = [' ', '\t', ',', ';', '"', '\'', '[', ']', '|'];
const TIMES: [char; 6] = ['x', 'X', '×', '*', '✕', '✖'];
/// What follows a number of things in Japanese, Korean and Chinese.
const COUNTERS: [char; 8] = ['個', 'つ', '本', '枚', '개', '个', '件', '把'];
const ANY: &str = "any";
/// The signs that a grid has for a gap.
const GAPS: [char; 5] = ['.', '0', '□', '⬜', '░'];

#[derive(Debug, Default)]
pub(super) struct Entry<'a> {
    pub number: usize,
    pub row: Option<&'a str>,
    pub name: Option<&'a str>,
    pub count: Option<&'a str>,
    pub value: Option<&'a str>,
    /// A number that may be a count or a value.
    pub unclear: Option<&'a str>,
    /// Whether it has a value, or a count that a title such as `Level: 3` or `Board 6 x 10` has not.
    pub marks_item: bool,
}

impl<'a> Entry<'a> {
    pub fn of(line: &'a Line, next: Option<&Line>) -> Result<Self, Error> {
        let number = line.number;
        let (rest, count, value) = parts(&line.text);
        let is_above_hashes =
            next.is_some_and(|next| next.number == number + 1 && next.text.contains('#'));
        let is_name = is_name(rest);
        if is_name && line.text.contains(GARBLED) {
            return Err(TextError::Encoding { line: number }.into());
        }
        if is_name && may_hold_count(rest) {
            return Err(TilingError::UnclearCount { line: number }.into());
        }
        let unclear =
            number_in_column(rest, value).or_else(|| unclear_end(&line.text, count, value));
        let may_be_title = ends_after_colon(&line.text) || closing_amount(rest).is_some();
        let marks_item = value.is_some() || (count.is_some() && !may_be_title);
        let entry = Self { number, count, value, unclear, marks_item, ..Self::default() };
        Ok(match initial(rest).filter(|_| is_above_hashes) {
            _ if is_name => Self { name: Some(as_written(bare(rest), line.source)), ..entry },
            // A digit only numbers the drawing.
            Some(sign) => {
                Self { name: sign.contains(char::is_alphabetic).then_some(sign), ..entry }
            }
            None => {
                Self { row: (!rest.trim_matches(PUNCTUATION).is_empty()).then_some(rest), ..entry }
            }
        })
    }
}

/// What a line has beside its count and its value, and then those two.
fn parts(line: &str) -> (&str, Option<&str>, Option<&str>) {
    if let Some((rest, count, value)) = count_and_amount(line) {
        return (rest, Some(count), Some(value));
    }
    let last = closing_count(line);
    let rest = last.map_or(line, |(rest, _)| rest);
    let (rest, value) = closing_value(rest).map_or((rest, None), |(rest, it)| (rest, Some(it)));
    match last {
        Some((_, count)) => (rest, Some(count), value),
        None => match closing_count(rest).or_else(|| opening_count(rest.trim_end())) {
            Some((rest, count)) => (rest, Some(count), value),
            None => (rest, None, value),
        },
    }
}

/// The parts of `Ring x2 500` or `2x Ring: 500`. After a plain count, a number is the value.
fn count_and_amount(line: &str) -> Option<(&str, &str, &str)> {
    let (before, value) = closing_amount(line)?;
    let counted = before.trim_end_matches(':');
    let opening = || opening_count(counted).filter(|_| before.ends_with(':'));
    let (rest, count) = closing_count(counted).or_else(opening)?;
    let is_plain = is_name(counted) && !counted.contains('=') && !ends_after_colon(counted);
    is_plain.then_some((rest, count, value))
}

fn ends_after_colon(text: &str) -> bool {
    closing_amount(text).is_some_and(|(before, _)| before.ends_with(':'))
}

fn is_bare_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|sign| sign.is_ascii_digit() || ".,".contains(sign))
}

/// The 500 of `Ring: 500`, or the 2 of `Ring 2 500g`. One digit after a colon is a count.
fn unclear_end<'a>(line: &'a str, count: Option<&str>, value: Option<&str>) -> Option<&'a str> {
    let (before, last) = closing_amount(line).filter(|_| !line.contains('='))?;
    if value.is_some() {
        let (_, number) = closing_amount(before)?;
        return (count.is_none() || ends_after_colon(before)).then_some(number);
    }
    let name = before.strip_suffix(':')?.trim();
    let is_own = (is_name(name) || name.parse().is_ok_and(char::is_alphabetic))
        && Shape::from_name(name).is_none();
    (is_own && last.len() > 1).then_some(last)
}

/// The first number in a row such as `Ring, 2, 500`, whose columns may be in any order.
fn number_in_column<'a>(text: &'a str, value: Option<&str>) -> Option<&'a str> {
    let text = text.trim_start_matches(PUNCTUATION);
    let (name, columns) = text.split_at(text.find([',', ';', '\t', '|'])?);
    let separator = columns.chars().next()?;
    let is_thousands = separator == ',' && closing_amount(name).is_some();
    let mut numbers = columns.split(separator).map(str::trim).filter(|it| is_bare_number(it));
    let are_cells = value.is_none() && numbers.clone().all(|number| matches!(number, "0" | "1"));
    numbers.next().filter(|_| is_name(name) && !is_thousands && !are_cells)
}

/// What stands before a closing `= 500`, `500 gold` or `500円`, and the value.
fn closing_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(PUNCTUATION);
    let is_value = |value: &str| {
        value.contains(|sign: char| sign.is_ascii_digit()) && !value.contains(['[', '{', '(', '"'])
    };
    let after_sign = text.rsplit_once('=').filter(|(_, value)| is_value(value));
    let is_price =
        |amount: &str| amount.contains(CURRENCIES) || (!is_bare_number(amount) && is_name(text));
    after_sign.or_else(|| closing_amount(text).filter(|(_, amount)| is_price(amount)))
}

/// A name without the marks that set it off.
fn bare(name: &str) -> &str {
    let name = name.trim_matches([' ', '\t', '\n', ',', ';', '|', ':', '=']);
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name).trim()
}

/// The part of `source` that is `name` in plain characters, if one is.
fn as_written<'a>(name: &'a str, source: &'a str) -> &'a str {
    let plain: String = source.chars().map(narrow).collect();
    let Some(at) = plain.find(name) else { return name };
    let start = plain[..at].chars().count();
    let offset = |index: usize| source.char_indices().nth(index).map_or(source.len(), |it| it.0);
    &source[offset(start)..offset(start + name.chars().count())]
}

/// What stands before a closing `x2`, `(×2)`, `2x`, `2個` or `:any`, and the count.
pub(super) fn closing_count(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(PUNCTUATION);
    if let Some(counted) = text.strip_suffix(COUNTERS)
        && let rest = counted.trim_end_matches(|sign: char| sign.is_ascii_digit())
        && rest.len() < counted.len()
    {
        return closing_count(counted).or(Some((rest, &counted[rest.len()..])));
    }
    if let Some((rest, inside)) = text.strip_suffix(')').unwrap_or(text).rsplit_once(['(', '['])
        && let Some(count) = count_in(inside)
    {
        return Some((rest, count));
    }
    if let Some((rest, word)) = text.rsplit_once(' ').filter(|(rest, _)| is_name(rest))
        && let Some(count) = count_in(word)
    {
        return Some((rest, count));
    }
    let before =
        text.strip_suffix(ANY).unwrap_or(text.trim_end_matches(|sign: char| sign.is_ascii_digit()));
    let sign = before.trim_end().chars().next_back()?;
    let rest = before.trim_end().strip_suffix(|sign| sign == ':' || TIMES.contains(&sign))?;
    // The x of `3x2` or of `Box 2` is no sign of a count.
    let is_apart = !rest.ends_with(|sign: char| sign.is_ascii_alphanumeric());
    let is_count = before.len() < text.len() && (is_apart || matches!(sign, ':' | '×'));
    is_count.then(|| (rest, &text[before.len()..]))
}

/// The name after an opening `x2`, `2x` or `2 ×`, and the count.
fn opening_count(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(PUNCTUATION);
    let mut ends =
        text.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at).take(2).chain([text.len()]);
    ends.find_map(|end| {
        let (words, name) = text.split_at(end);
        let count = count_in(words.trim_matches(['(', ')', '"']))?;
        // With a space in it, `1 x` may be a row.
        (is_name(name) || (name.is_empty() && !words.contains(' '))).then_some((name, count))
    })
}

/// The number of `x2`, `2x` or `2個`.
fn count_in(words: &str) -> Option<&str> {
    let counted = words.trim().strip_suffix(COUNTERS);
    let words = counted.unwrap_or(words.trim());
    let count = words.strip_prefix(TIMES).or(words.strip_suffix(TIMES)).or(counted)?.trim();
    let is_number = !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
    (is_number || count == ANY).then_some(count)
}

/// As in `Potion (2)` and `2 potions`, which could also number the drawings.
fn may_hold_count(name: &str) -> bool {
    let is_number = |text: &str| text.trim().parse::<usize>().is_ok();
    let bracketed = name.split(['(', '[']).skip(1).filter_map(|rest| rest.split([')', ']']).next());
    let words = || name.split(PUNCTUATION).filter(|word| !word.is_empty());
    bracketed.chain(words().take(1)).any(is_number) || words().any(|word| count_in(word).is_some())
}

/// A row has one letter at most. A word among cells is a fault in a row, which must not be skipped.
pub(super) fn is_name(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() || sign == GARBLED;
    let is_word = |word: &str| {
        let is_varied = word.chars().zip(word.chars().skip(1)).any(|(one, next)| one != next);
        word.contains(is_letter) && (is_varied || !word.is_ascii())
    };
    let has_cells =
        text.split([',', ';', '\t']).any(|field| matches!(field.trim(), "0" | "1" | "#"));
    !has_cells
        && !text.contains("##")
        && text.split(|sign: char| !is_letter(sign) && !sign.is_numeric()).any(is_word)
}

/// A name of one sign, such as `F`, `A:` or `1.`, which might also be a row of one cell.
fn initial(text: &str) -> Option<&str> {
    let sign = text.trim_matches([' ', '.', ':', ')']);
    sign.parse().is_ok_and(char::is_alphanumeric).then_some(sign)
}

/// `rows` at one length, with the gaps written out that people leave off at a row's end.
pub(super) fn padded(rows: &[&str]) -> String {
    let mut gap = '.';
    let mut length = 0;
    let mut is_spaced = true;
    for (column, sign) in rows.iter().flat_map(|row| row.trim_end().chars().enumerate()) {
        if GAPS.contains(&sign) {
            gap = sign;
        }
        length = length.max(column + 1);
        is_spaced &= column % 2 == 0 || PUNCTUATION.contains(&sign);
    }
    let step = if is_spaced { 2 } else { 1 };
    // One cell past the limit is enough to be refused.
    let width = length.div_ceil(step).min(MAX_SIDE + 1);
    let mut text = String::new();
    for row in rows.iter().take(MAX_SIDE + 1) {
        let mut signs = row.chars().step_by(step);
        for _ in 0..width {
            text.push(signs.next().filter(|&sign| sign != ' ').unwrap_or(gap));
        }
        text.push('\n');
    }
    text
}
