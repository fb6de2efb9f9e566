//! Which characters are cells, and which lines are rows with a typo rather than prose.

use super::TextError;
use super::characters::printable;
use super::rows::{BLANK, Split};
use super::scan::{self, count_of};

pub(super) const EMPTY: char = '.';
/// What people write for an empty cell elsewhere. A row that uses these is refused, not skipped.
const STAND_INS: [char; 9] = ['_', '-', '0', '*', 'x', 'X', '⬜', '⚪', '⚫'];
/// Fewer cells than this in a row can be an abbreviation in a title.
const TELLING_WIDTH: usize = 4;

/// The cells that a kind of grid is written in.
pub(crate) struct Alphabet<'a> {
    /// The letter of the cell that a character stands for, which is `.` if the cell is empty.
    pub read: &'a dyn Fn(char) -> Option<char>,
    /// The letters to suggest after a typo.
    pub known: &'a str,
}

impl Alphabet<'_> {
    /// As `read`, but a blank is an empty cell too.
    pub(super) fn letter(&self, character: char) -> Option<char> {
        if character == BLANK { Some(EMPTY) } else { (self.read)(character) }
    }

    pub(crate) fn is_cell(&self, character: char) -> bool {
        (self.read)(character).is_some()
    }

    /// Whether a row of about `width` cells stands anywhere in `text`: as a word, or a cell a word.
    pub(super) fn hides_row(&self, text: &str, width: usize) -> bool {
        let ends_word = |sign: char| !sign.is_ascii_alphanumeric() && !self.is_cell(sign);
        // Words of one cell: those that have just come one after another, and all of them.
        let mut singles = 0;
        let mut scattered = 0;
        for word in text.split(ends_word).filter(|word| !word.is_empty()) {
            let is_cells = word.chars().all(|sign| self.is_cell(sign));
            let length = if is_cells { word.chars().count() } else { 0 };
            singles = if length == 1 { singles + 1 } else { 0 };
            scattered += usize::from(length == 1);
            let is_capitalised = scan::has_lowercase(word) && scan::has_uppercase(word);
            let is_exact = (length == width && !is_capitalised) || singles == width;
            let is_dotted = count_of(word, ".") >= 2 && length >= 3 && length + 1 >= width;
            let is_longer = length > width.max(TELLING_WIDTH) && !scan::has_lowercase(word);
            if (is_exact && width > 1) || is_dotted || is_longer {
                return true;
            }
        }
        // Each cell may be wrapped in code of its own, as in `Some(1), Some(0)`.
        scattered >= width.max(TELLING_WIDTH)
    }

    /// Whether `text` is a spreadsheet's row of `width` fields, some of which say `NaN` or the like.
    pub(super) fn is_spoiled_row(&self, text: &str, width: usize) -> bool {
        let is_cell = |field: &&str| {
            let mut signs = field.trim_matches([' ', '"']).chars();
            signs.next().is_some_and(|sign| self.is_cell(sign)) && signs.next().is_none()
        };
        let cells = text.split([',', ';', '\t']).filter(is_cell).count();
        count_of(text, ",;\t") + 1 >= width.max(2) && cells * 2 >= width.max(1)
    }

    /// Whether the line is cells and nothing else.
    pub(super) fn spells(&self, split: &Split) -> bool {
        split.rows.iter().flatten().all(|&cell| self.letter(cell).is_some())
    }

    /// Whether the line writes out an empty cell.
    pub(super) fn has_dot(&self, split: &Split) -> bool {
        let is_dot = |&cell: &char| (self.read)(cell) == Some(EMPTY);
        split.rows.iter().any(|row| row.iter().any(is_dot))
    }

    /// Whether the line was meant as rows of `width` cells, or of fewer if they `may_stop_short`.
    /// Such a line is refused for its typo, since skipping it as prose would change the grid.
    pub(super) fn nearly_spells(&self, split: &Split, width: usize, may_stop_short: bool) -> bool {
        let cells = split.rows.concat();
        let is_near = |row: &Vec<char>| row.len().abs_diff(width) <= 1;
        let fits = is_near(&cells)
            || split.rows.iter().all(is_near)
            || (may_stop_short && cells.len() <= width);
        let is_whole = |row: &Vec<char>| row.len() == width && self.is_surely_row(row);
        // A remark after separated cells makes each of them look like a row.
        let is_single = |row: &&Vec<char>| matches!(row[..], [cell] if self.is_cell(cell));
        let has_remark = split.rows.iter().take_while(is_single).count() >= TELLING_WIDTH - 1;
        // A row in another site's letters has none of our cells, but still repeats as rows do.
        let is_foreign_row = cells.len() == width && is_repetitive(&cells);
        (fits && self.mostly_spells(&cells))
            || has_remark
            || is_foreign_row
            || split.rows.iter().any(is_whole)
    }

    /// Whether `row` is cells even if a remark follows it.
    fn is_surely_row(&self, row: &[char]) -> bool {
        let is_word = row.iter().all(char::is_ascii_alphabetic) && has_lowercase(row);
        let is_number = row.iter().all(char::is_ascii_digit);
        let is_cells = row.iter().all(|&cell| self.is_cell(cell));
        row.len() >= TELLING_WIDTH && is_cells && !is_word && !is_number
    }

    /// Whether more than half of `cells` are cells or stand-ins, and they make no word or number.
    pub(super) fn mostly_spells(&self, cells: &[char]) -> bool {
        let unknown = || cells.iter().filter(|&&cell| self.letter(cell).is_none());
        let known = cells.len() - unknown().count();
        // So many letters are cells that “Board” would otherwise pass for a row.
        let is_title = has_lowercase(cells)
            && cells.iter().any(char::is_ascii_uppercase)
            && unknown().count() > 1
            && !cells.contains(&EMPTY);
        let is_figure = cells.iter().all(|&cell| cell == BLANK || cell.is_ascii_digit())
            && cells.iter().all(|&cell| !self.is_cell(cell));
        let stand_ins = unknown().filter(|cell| STAND_INS.contains(cell)).count();
        // Exactly half is enough in a line that starts with a blank, as drawn rows do.
        let tie_break = usize::from(cells.first() == Some(&BLANK));
        known > 0 && !is_title && !is_figure && (known + stand_ins) * 2 + tie_break > cells.len()
    }

    /// Names the first character that is not a cell. It is counted along the whole line, in which
    /// a remark after a row looks like another row.
    pub(super) fn unknown_cell(&self, line: usize, split: &Split) -> TextError {
        let mut cells = split.rows.iter().flatten().copied().enumerate();
        match cells.find(|&(_, cell)| self.letter(cell).is_none()) {
            Some((index, cell)) if cell != char::REPLACEMENT_CHARACTER => TextError::Unknown {
                line,
                cell: index + 1,
                character: printable(cell).into(),
                known: self.known.to_owned(),
            },
            _ => TextError::Encoding { line },
        }
    }
}

/// Whether letters or digits repeat as they do in a row, and not in a word or a column's heading.
fn is_repetitive(cells: &[char]) -> bool {
    let repeats = cells.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_size = cells.len() <= 2 && cells.iter().all(char::is_ascii_digit);
    let is_two_signs = cells.len() > 2 && cells.windows(3).all(|three| three[0] == three[2]);
    let is_plain = cells.iter().all(char::is_ascii_alphanumeric);
    is_plain && !is_size && (is_two_signs || (repeats > 0 && repeats * 2 + 1 >= cells.len()))
}

fn has_lowercase(cells: &[char]) -> bool {
    cells.iter().any(char::is_ascii_lowercase)
}
