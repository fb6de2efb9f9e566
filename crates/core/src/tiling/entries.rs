//! One line of a list of drawings: a row, a name, a count, or a count beside one of the others.

use super::TilingError;
use crate::Error;
use crate::text::{GARBLED, Line, TextError};

/// What parts cells and wraps rows, in spreadsheets and in code.
pub(super) const PUNCTUATION: [char; 9] = [' ', '\t', ',', ';', '"', '\'', '[', ']', '|'];
const TIMES: [char; 4] = ['x', 'X', '×', '*'];
const ANY: &str = "any";

#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub number: usize,
    pub row: Option<&'a str>,
    pub count: Option<&'a str>,
    pub is_name: bool,
}

impl<'a> Entry<'a> {
    pub fn of(line: &'a Line, next: Option<&Line>) -> Result<Self, Error> {
        let (number, text) = (line.number, line.text.trim_end_matches([' ', '\t']));
        let counted = closing_count(text).or_else(|| opening_count(text));
        let (rest, count) =
            counted.map_or((&*line.text, None), |(rest, count)| (rest, Some(count)));
        let is_above_hashes =
            next.is_some_and(|next| next.number == number + 1 && next.text.contains('#'));
        let is_name = is_name(rest) || (is_above_hashes && is_initial(rest));
        if rest.contains(GARBLED) && rest.contains(|sign: char| sign.is_ascii_digit()) {
            // It may have been the sign of a count.
            return Err(TextError::Encoding { line: number }.into());
        }
        if is_name && may_hold_count(rest) {
            return Err(TilingError::UnclearCount { line: number }.into());
        }
        let is_row = !is_name && !rest.trim_matches(PUNCTUATION).is_empty();
        Ok(Self { number, row: is_row.then_some(rest), count, is_name })
    }
}

/// What stands before a closing `x2`, `(×2)`, `2x` or `:any`, and the count.
pub(super) fn closing_count(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(PUNCTUATION);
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

/// The number of `x2` or `2x`.
fn count_in(words: &str) -> Option<&str> {
    let words = words.trim();
    let count = words.strip_prefix(TIMES).or_else(|| words.strip_suffix(TIMES))?.trim();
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
fn is_name(text: &str) -> bool {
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
fn is_initial(text: &str) -> bool {
    let mut signs = text.trim_matches([' ', '.', ':', ')']).chars();
    signs.next().is_some_and(char::is_alphanumeric) && signs.next().is_none()
}
