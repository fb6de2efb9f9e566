//! Shapes and regions as text.

use super::alphabet::is_word;
use super::lines::Role;
use super::messages::check_sides;
use super::rows::{BLANK, is_punctuation};
use super::signs::{CELL, CellReading, Signs, any_letter, is_colored_square, usual_letter};
use super::{Alphabet, Excerpt, Layout, Line, Row, TextError};
use super::{check_size, coordinates, half_width, lines, rectangle, respell_numbers};
use crate::shape::Shape;
use crate::{Error, Grid};

/// Reads rows of `#` and `.`, of one letter, or of `1` and `0`; a list of `(x, y)` coordinates; a
/// name; or a size such as `10x6`.
///
/// ```
/// use popomino_core::internal::text::read_cells;
///
/// assert_eq!(read_cells("###\n.#.")?, read_cells("(0, 0), (1, 0), (2, 0), (1, 1)")?);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn read_cells(text: &str) -> Result<CellReading, Error> {
    Ok(read_signs(text, None)?.into_cells()?)
}

/// Reads a width and a height, such as `10x6`.
pub fn read_size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(|sign| "xX×*✕".contains(half_width(sign)))?;
    let side = |side: &str| {
        let digits = side.trim_start_matches('\u{feff}').trim().chars().map(half_width);
        digits.collect::<String>().parse().ok()
    };
    Some((side(width)?, side(height)?))
}

/// The grid of a shape or a region, before its signs are given a meaning. `own` is a sign that is
/// known to be in it.
pub(crate) fn read_signs(text: &str, own: Option<char>) -> Result<Signs, TextError> {
    check_size(text.len())?;
    // Rows of 0 and 1 are a name too, but as text they keep their margins.
    if let Some(shape) = Shape::from_name(text.trim())
        .filter(|_| text.contains(|sign: char| sign.is_ascii_alphabetic()))
    {
        return Ok(Signs::listed(shape.grid(), Vec::new()));
    }
    if let Some((width, height)) = read_size(text) {
        check_sides(width, height)?;
        return Ok(Signs::listed(&Grid::filled(width, height, true), Vec::new()));
    }
    let listed = cells_of_our_json(text);
    let mut lines = lines(listed.as_deref().unwrap_or(text))?;
    respell_numbers(&mut lines);
    let has_colors = text.contains(is_colored_square);
    let or_own = |letter: Option<char>, sign| letter.or((own == Some(sign)).then_some(CELL));
    let usual = |sign| or_own(usual_letter(sign, has_colors), sign);
    let usual = Attempt::new(&lines, &Alphabet { read: &usual, known: "# X 1 . 0" }, own)?;
    let is_all_read = |signs: &Signs| signs.notes.iter().all(|note| note.skipped_line().is_none());
    if usual.signs.as_ref().is_ok_and(is_all_read)
        || !text.contains(|sign: char| sign.is_ascii_alphabetic())
    {
        return usual.signs;
    }
    let lettered = |sign| or_own(any_letter(sign), sign);
    match Attempt::new(&lines, &Alphabet { read: &lettered, known: "A–Z a–z # ." }, own) {
        Ok(lettered) if lettered.is_better_than(&usual) => lettered.signs,
        // So little among skipped lines is more likely the `, true)` of some code than the grid.
        Err(error) if usual.has_at_most(2) => Err(error),
        _ => usual.signs,
    }
}

/// A reading in one alphabet.
struct Attempt {
    rows: usize,
    signs: Result<Signs, TextError>,
}

impl Attempt {
    /// Fails only for code that may change its grid, which no other alphabet would mend.
    fn new(lines: &[Line], alphabet: &Alphabet, own: Option<char>) -> Result<Self, TextError> {
        let Excerpt { mut lines, notes } = Excerpt::new(lines, alphabet)?;
        let (rows, mut signs) = match coordinates::read(&lines).transpose() {
            Some(listed) if alphabet.is_cell('1') => (lines.len(), listed),
            _ => {
                mark_lines(&mut lines, alphabet);
                let layout = Layout::new(&lines, alphabet, usize::MAX);
                (layout.rows.len(), signs_of(layout, &lines, alphabet, own))
            }
        };
        if let Ok(signs) = &mut signs {
            signs.notes.splice(..0, notes);
        }
        Ok(Self { rows, signs })
    }

    /// Words around a grid may pass for rows of letters, but seldom of its very width.
    fn is_better_than(&self, other: &Self) -> bool {
        self.rows > other.rows
            && !self.has_at_most(1)
            && (self.signs.is_ok() || other.signs.is_err())
    }

    fn has_at_most(&self, count: usize) -> bool {
        self.signs.as_ref().is_ok_and(|signs| signs.grid.points().count() <= count)
    }
}

fn signs_of(
    mut layout: Layout,
    lines: &[Line],
    alphabet: &Alphabet,
    own: Option<char>,
) -> Result<Signs, TextError> {
    if layout.rows.is_empty() {
        return Err(layout.near_miss().unwrap_or(TextError::NoCells));
    }
    if layout.is_drawn && own != Some(BLANK) {
        tighten(&mut layout.rows);
    }
    let longest = layout.rows.iter().map(|row| row.signs.len()).max().unwrap_or(0);
    let width = if layout.is_drawn { longest } else { Layout::commonest_width(&layout.rows, 0) };
    let skipped = layout.skip_others(&[&layout.rows], width)?;
    check_sides(width, layout.rows.len())?;
    let notes = skipped.into_iter().chain(layout.joined()).collect();
    let grid = rectangle(&layout.rows, width, layout.is_drawn)?;
    let signs = Signs::drawn(grid, &layout.rows, alphabet, notes);
    if signs.has_clues() {
        // A title in capitals must not become a row of pieces.
        rectangle(&layout.rows, width, false)?;
    }
    refuse_strokes(lines, &layout.rows, width, alphabet)?;
    Ok(signs)
}

/// Parts the rows of a shape's name, and sets words aside where every letter is a cell.
fn mark_lines(lines: &mut [Line], alphabet: &Alphabet) {
    for index in 0..lines.len() {
        let line = &lines[index];
        // A piece's letter goes on into the row above or below, as a title's does not.
        let goes_on = |other: &Line| {
            other.number != line.number
                && other.text.len() == line.text.len()
                && other.text.chars().zip(line.text.chars()).any(|(one, next)| one == next)
        };
        let has_word = alphabet.is_cell('z') && line.text.split(is_punctuation).any(is_word);
        let mut neighbors = lines[index.saturating_sub(1)..].iter().take(3);
        if has_word && line.role == Role::Unknown && !neighbors.any(goes_on) {
            lines[index].role = Role::Words;
        } else if is_row_name(&line.text) {
            lines[index].text = line.text.replace('_', "/").into();
        }
    }
}

/// Elsewhere an underscore is somebody's sign for a gap.
fn is_row_name(line: &str) -> bool {
    let mut rows = line.trim_matches([' ', '\t', '"']).split('_');
    line.contains('_')
        && rows.all(|row| !row.is_empty() && row.chars().all(|sign| "01".contains(sign)))
}

/// A line as wide as the grid and inside it is a row, even if it would pass for a rule.
fn refuse_strokes(
    lines: &[Line],
    rows: &[Row],
    width: usize,
    alphabet: &Alphabet,
) -> Result<(), TextError> {
    let inside = rows[0].line..rows[rows.len() - 1].line;
    for line in lines.iter().filter(|line| inside.contains(&line.number)) {
        let signs = line.text.chars().filter(|&sign| !" \t,;".contains(sign));
        if signs.clone().count() == width && signs.clone().all(|sign| "-_*".contains(sign)) {
            alphabet.unknown_cell(line.number, signs).map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}

/// The `cells` of the one shape in a line of `shapes --format json`, as coordinates.
fn cells_of_our_json(text: &str) -> Option<String> {
    let (_, rest) = text.split_once("\"cells\"").filter(|_| text.contains("\"rotations\""))?;
    let (cells, rest) = rest.split_once('"')?;
    (!rest.contains("\"cells\"")).then(|| cells.replace('[', "(").replace([':', '\n', '\r'], " "))
}

/// Takes the indentation off a drawing, and the spaces that only set its columns apart.
fn tighten(rows: &mut [Row]) {
    let starts = rows.iter().filter_map(|row| row.signs.iter().position(|&sign| sign != BLANK));
    let indent = starts.min().unwrap_or(0);
    let is_spaced =
        |row: &Row| row.signs.iter().skip(indent + 1).step_by(2).all(|&sign| sign == BLANK);
    let step = if rows.iter().all(is_spaced) { 2 } else { 1 };
    for row in rows {
        row.signs = row.signs.iter().copied().skip(indent).step_by(step).collect();
    }
}
