//! Which characters are cells.

use super::characters::printable;
use super::rows::{BLANK, Split, is_punctuation};
use super::{GARBLED, TextError};

pub(crate) const EMPTY: char = '.';

/// The cells that a kind of grid is written in.
pub(crate) struct Alphabet<'a> {
    /// The letter of the cell that a character stands for, which is `.` if the cell is empty.
    pub read: &'a dyn Fn(char) -> Option<char>,
    /// The letters to suggest after a typo.
    pub known: &'a str,
}

impl Alphabet<'_> {
    /// As `read`, but a blank is an empty cell too.
    pub(crate) fn letter(&self, sign: char) -> Option<char> {
        if sign == BLANK { Some(EMPTY) } else { (self.read)(sign) }
    }

    pub(crate) fn is_cell(&self, sign: char) -> bool {
        (self.read)(sign).is_some()
    }

    /// Whether it writes out an empty cell.
    pub(super) fn is_dot(&self, sign: char) -> bool {
        (self.read)(sign) == Some(EMPTY)
    }

    /// Whether the line is cells and nothing else.
    pub(super) fn spells(&self, split: &Split) -> bool {
        split.signs().all(|sign| self.letter(sign).is_some())
    }

    /// Whether `text` is two cells or more and no word, but for one typo in a row with dots.
    pub(super) fn is_bare_row(&self, text: &str) -> bool {
        let signs = text.chars().filter(|&sign| !is_punctuation(sign));
        let cells = signs.clone().filter(|&sign| self.is_cell(sign)).count();
        let typos = signs.count() - cells;
        let may_have_typo = cells >= 3 && text.matches(EMPTY).count() >= 2;
        cells >= 2
            && typos <= usize::from(may_have_typo)
            && !text.split(is_punctuation).any(is_word)
    }

    /// Names the first of a line's `signs` that is no cell.
    pub(super) fn unknown_cell(
        &self,
        line: usize,
        signs: impl Iterator<Item = char>,
    ) -> Option<TextError> {
        let (cell, sign) = (1..).zip(signs).find(|&(_, sign)| self.letter(sign).is_none())?;
        if sign == GARBLED {
            return Some(TextError::Encoding { line });
        }
        let (character, known) = (printable(sign).into(), self.known.to_owned());
        Some(TextError::Unknown { line, cell, character, known })
    }
}

/// Whether `text` is spelt as a word is. A row of letters has capitals, or repeats itself more.
pub(super) fn is_word(text: &str) -> bool {
    let [first, rest @ ..] = text.as_bytes() else { return false };
    let doubled = text.as_bytes().array_windows().filter(|[one, next]| one == next).count();
    first.is_ascii_alphabetic()
        && rest.iter().all(u8::is_ascii_lowercase)
        && 2 * doubled + 2 < text.len()
}
