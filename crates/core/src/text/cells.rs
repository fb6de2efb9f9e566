//! Shapes and regions as text.

use super::scan::around;
use super::signs::{check_signs, is_colored_square, lone_letter};
use super::{
    Alphabet, Excerpt, Layout, Line, Note, Row, Spaces, TextError, check_size, coordinates,
    half_width, lines, rectangle, respell_numbers,
};
use crate::shape::Shape;
use crate::{Error, Grid};

/// The most columns, and the most rows.
const MAX_SIDE: usize = 64;

/// The cells of a shape or region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellReading {
    /// The grid as it was written, with at least one cell set. The cells need not be connected.
    pub cells: Grid<bool>,
    /// What was skipped, and how a letter was taken.
    pub notes: Vec<Note>,
}

/// Reads rows of `#` and `.`, of one letter, or of `1` and `0`; a list of `(x, y)` coordinates; a
/// name; or a size such as `10x6`.
///
/// ```
/// use popomino_core::text::read_cells;
///
/// assert_eq!(read_cells("###\n.#.")?, read_cells("(0, 0), (1, 0), (2, 0), (1, 1)")?);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn read_cells(text: &str) -> Result<CellReading, Error> {
    check_size(text.len())?;
    let without_notes = |cells| Ok(CellReading { cells, notes: Vec::new() });
    if let Some(shape) = Shape::from_name(text.trim_ascii()).filter(|_| is_letter_name(text)) {
        return without_notes(shape.grid().clone());
    }
    if let Some((width, height)) = read_size(text) {
        check_sides(width, height)?;
        return without_notes(some_cells(Grid::filled(width, height, true))?);
    }
    let listed = cells_of_our_json(text);
    let mut lines = lines(listed.as_deref().unwrap_or(text))?;
    respell_numbers(&mut lines);
    let has_colors = text.contains(is_colored_square);
    let reading = read_lines(&lines, &|sign| usual_letter(sign, has_colors));
    let area = reading.as_ref().map_or(0, |reading| reading.cells.points().count());
    // A few digits in a title must not win over a drawing in letters, even a faulty one.
    match lone_letter(&lines).filter(|&(_, cells)| cells > area.max(1)) {
        Some((letter, _)) if usual_letter(letter, false).is_none() => {
            let lettered = read_lettered(&lines, letter);
            Ok(lettered.map_err(|error| reading.err().unwrap_or(error))?)
        }
        _ => Ok(reading?),
    }
}

/// Reads a width and a height, such as `10x6`.
pub fn read_size(text: &str) -> Option<(usize, usize)> {
    let text: String = text.chars().map(half_width).collect();
    let (width, height) = text.split_once(['x', 'X', '×', '*', '✕'])?;
    let side = |side: &str| side.trim().trim_start_matches('\u{feff}').parse().ok();
    side(width).zip(side(height))
}

/// The `cells` of the one shape in a line of `shapes --format json`, as coordinates.
fn cells_of_our_json(text: &str) -> Option<String> {
    let (_, rest) = around(text, "\"cells\"").filter(|_| text.contains("\"rotations\""))?;
    let (cells, rest) = around(rest, "\"")?;
    (!rest.contains("\"cells\"")).then(|| cells.replace('[', "(").replace([':', '\n', '\r'], " "))
}

/// Rows of 0 and 1 are a name too, but as text they keep their margins.
fn is_letter_name(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_alphabetic())
}

fn usual_letter(sign: char, has_colors: bool) -> Option<char> {
    match sign {
        '.' | '0' | '□' | '⬜' | '░' => Some('.'),
        '⬛' if has_colors => Some('.'),
        '#' | 'X' | 'x' | '1' | '■' | '█' | '⬛' => Some('#'),
        _ => is_colored_square(sign).then_some('#'),
    }
}

/// Reads a grid that is drawn in one letter. Every capital counts as a cell, so that a row in
/// another letter is refused and not skipped.
fn read_lettered(lines: &[Line], own: char) -> Result<CellReading, TextError> {
    let is_cell = |sign: char| sign == own || sign.is_ascii_uppercase();
    read_lines(lines, &|sign| if is_cell(sign) { Some('#') } else { usual_letter(sign, false) })
}

fn read_lines(
    lines: &[Line],
    letter: &dyn Fn(char) -> Option<char>,
) -> Result<CellReading, TextError> {
    let alphabet = Alphabet { read: letter, known: "# X 1 . 0" };
    let Excerpt { mut lines, notes } = Excerpt::new(lines, &alphabet)?;
    let mut reading = match coordinates::read(&lines)? {
        Some(reading) => reading,
        None => {
            // A shape's name parts its rows with underscores.
            for line in lines.iter_mut().filter(|line| is_row_name(&line.text)) {
                line.text = line.text.replace('_', "/");
            }
            read_rows(&lines, &alphabet)?
        }
    };
    reading.notes.splice(..0, notes);
    Ok(reading)
}

/// Elsewhere an underscore is somebody's sign for a gap.
fn is_row_name(line: &str) -> bool {
    let mut rows = line.trim_matches([' ', '\t', '"']).split('_');
    rows.all(|row| !row.is_empty() && row.chars().all(|sign| "01".contains(sign)))
}

fn read_rows(lines: &[Line], alphabet: &Alphabet) -> Result<CellReading, TextError> {
    let mut layout = Layout::new(lines, alphabet, Spaces::Free)?;
    if layout.rows.is_empty() {
        return Err(layout.near_miss().unwrap_or(TextError::NoCells));
    }
    let width = if layout.is_drawn {
        tighten(&mut layout.rows)
    } else {
        Layout::commonest_width(&layout.rows, 0)
    };
    let mut notes = layout.skip_others(&[&layout.rows], width)?;
    notes.extend(layout.joined());
    check_sides(width, layout.rows.len())?;
    let cells = rectangle(&layout.rows, width, layout.is_drawn, |letter| letter == '#')?;
    notes.extend(check_signs(lines, &layout.rows, width, alphabet)?);
    Ok(CellReading { cells: some_cells(cells)?, notes })
}

fn some_cells(cells: Grid<bool>) -> Result<Grid<bool>, TextError> {
    if cells.points().any(|point| cells[point]) { Ok(cells) } else { Err(TextError::NoCells) }
}

pub(super) fn check_sides(width: usize, height: usize) -> Result<(), TextError> {
    if width.max(height) > MAX_SIDE {
        return Err(TextError::TooManyCells { width, height, limit: MAX_SIDE });
    }
    Ok(())
}

/// Takes the indentation off a drawing, and the spaces that only set its columns apart.
/// Returns its width.
fn tighten(rows: &mut [Row]) -> usize {
    let starts = rows.iter().filter_map(|row| row.letters.iter().position(|&letter| letter == '#'));
    let indent = starts.min().unwrap_or(0);
    let is_spaced = |row: &Row| !row.letters.iter().skip(indent + 1).step_by(2).any(|&c| c == '#');
    let step = if rows.iter().all(is_spaced) { 2 } else { 1 };
    for row in &mut *rows {
        row.letters = row.letters.iter().copied().skip(indent).step_by(step).collect();
    }
    rows.iter().map(|row| row.letters.len()).max().unwrap_or(0)
}
