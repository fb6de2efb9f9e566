//! Lines that are no rows, but may have been meant as rows. Skipping one would change the grid, so
//! it is refused.

use super::alphabet::is_word;
use super::rows::{BLANK, Split, is_punctuation};
use super::{Alphabet, EMPTY, GARBLED};

/// What people write for an empty cell elsewhere.
const STAND_INS: [char; 9] = ['_', '-', '0', '*', 'x', 'X', '⬜', '⚪', '⚫'];
/// Fewer capitals than this can be an abbreviation in a title.
const TELLING_WIDTH: usize = 4;

/// The rows of a grid, to hold other lines against.
pub(super) struct Rows<'a> {
    pub alphabet: &'a Alphabet<'a>,
    pub width: usize,
    /// Whether a row may stop short.
    pub is_drawn: bool,
}

impl Rows<'_> {
    pub fn may_include(&self, text: &str, split: &Split) -> bool {
        let signs: Vec<char> = split.signs().collect();
        self.has_typo(split, &signs)
            || self.is_in_other_signs(&signs)
            || self.is_garbled(&signs)
            || self.has_bad_value(text)
            || self.hide_in(text)
    }

    /// As in `GG..ZZ`.
    fn has_typo(&self, split: &Split, signs: &[char]) -> bool {
        let is_near = |row: &[char]| row.len().abs_diff(self.width) <= 1;
        let fits = is_near(signs)
            || split.rows.iter().all(|row| is_near(row))
            || (self.is_drawn && signs.len() <= self.width);
        fits && is_mostly_cells(signs, self.alphabet)
    }

    /// As in `2 2 2`: it has none of our cells, but repeats as no word or heading does.
    fn is_in_other_signs(&self, signs: &[char]) -> bool {
        let repeats = signs.array_windows().filter(|[one, next]| one == next).count();
        let alternates = signs.len() > 2 && signs.array_windows().all(|[one, _, last]| one == last);
        let is_size = signs.len() <= 2 && signs.iter().all(char::is_ascii_digit);
        signs.len() == self.width
            && signs.iter().all(char::is_ascii_alphanumeric)
            && !is_size
            && (alternates || (repeats > 0 && repeats * 2 + 1 >= signs.len()))
    }

    /// Cells, among which another encoding has its ellipsis or its no-break space.
    fn is_garbled(&self, signs: &[char]) -> bool {
        let cells = signs.iter().filter(|&&sign| self.alphabet.is_cell(sign)).count();
        let garbled = signs.iter().filter(|&&sign| sign == GARBLED).count();
        cells + garbled == signs.len() && (cells > garbled || signs.contains(&EMPTY))
    }

    /// As in `NaN,1,1`.
    fn has_bad_value(&self, text: &str) -> bool {
        let fields = text.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
        let cells = fields.clone().filter(|field| self.is_one_cell(field)).count();
        fields.count() >= self.width.max(2) && cells * 2 >= self.width
    }

    /// As in `try RRGGBB here`, or with a cell a word.
    pub fn hide_in(&self, text: &str) -> bool {
        let words = text.split(is_punctuation).filter(|word| !word.is_empty());
        let singles = words.clone().filter(|word| self.is_one_cell(word)).count();
        let is_spaced_row =
            singles >= 2 && singles * 2 >= self.width && singles * 2 > words.count();
        let ends_run = |sign: char| !sign.is_ascii_alphanumeric() && !self.alphabet.is_cell(sign);
        is_spaced_row || text.split(ends_run).any(|run| self.is_row(run))
    }

    fn is_row(&self, run: &str) -> bool {
        let length = run.chars().count();
        let is_dotted = run.matches(EMPTY).count() >= 2 && length >= 3 && length + 1 >= self.width;
        let is_longer = length > self.width.max(TELLING_WIDTH)
            && !run.contains(|sign: char| sign.is_ascii_lowercase());
        // Where every letter is a cell, so is every word.
        let is_prose = is_word(run) && self.alphabet.is_cell('z');
        let is_cells = run.chars().all(|sign| self.alphabet.is_cell(sign)) && !is_prose;
        is_cells && ((length == self.width && length > 1) || is_dotted || is_longer)
    }

    fn is_one_cell(&self, word: &str) -> bool {
        word.parse().is_ok_and(|sign| self.alphabet.is_cell(sign))
    }
}

/// Whether more than half of `signs` are cells or stand-ins, and they make no word or number.
pub(super) fn is_mostly_cells(signs: &[char], alphabet: &Alphabet) -> bool {
    let unknown = || signs.iter().filter(|&&sign| alphabet.letter(sign).is_none());
    let known = signs.len() - unknown().count();
    // So many letters are cells that “Board” would otherwise pass for a row.
    let is_title = signs.iter().any(char::is_ascii_lowercase)
        && signs.iter().any(char::is_ascii_uppercase)
        && unknown().count() > 1
        && !signs.contains(&EMPTY);
    let is_figure =
        |&sign: &char| sign == BLANK || (sign.is_ascii_digit() && !alphabet.is_cell(sign));
    let stand_ins = unknown().filter(|sign| STAND_INS.contains(sign)).count();
    // Exactly half is enough in a line that starts with a blank, as drawn rows do.
    let tie_break = usize::from(signs.first() == Some(&BLANK));
    let is_most = (known + stand_ins) * 2 + tie_break > signs.len();
    known > 0 && is_most && !is_title && !signs.iter().all(is_figure)
}
