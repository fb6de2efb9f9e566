//! Shapes and regions as text.

use super::{Alphabet, Layout, Line, Note, Row, Spaces, TextError, coordinates, lines, rectangle};
use crate::shape::Shape;
use crate::{Error, Grid};

/// The most columns, and the most rows.
const MAX_SIDE: usize = 64;

/// The cells of a shape or region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellReading {
    /// The grid as it was written, with at least one cell set. The cells need not be connected.
    pub cells: Grid<bool>,
    /// What was skipped.
    pub notes: Vec<Note>,
}

/// Reads rows of `#` and `.`, of `X`, or of `1` and `0`, a list of `(x, y)` coordinates, or a name.
///
/// ```
/// use popomino_core::text::read_cells;
///
/// assert_eq!(read_cells("###\n.#.")?, read_cells("(0, 0), (1, 0), (2, 0), (1, 1)")?);
/// # Ok::<(), popomino_core::Error>(())
/// ```
pub fn read_cells(text: &str) -> Result<CellReading, Error> {
    let mut lines = lines(text)?;
    if let Some(shape) = Shape::from_name(text.trim_ascii()).filter(|_| is_letter_name(text)) {
        return Ok(CellReading { cells: shape.grid().clone(), notes: Vec::new() });
    }
    if let Some(reading) = coordinates::read(&lines)? {
        return Ok(reading);
    }
    // A shape's name parts its rows with underscores.
    for line in lines.iter_mut().filter(|line| line.text.contains('1')) {
        line.text = line.text.replace('_', "/");
    }
    Ok(read_rows(&lines, text.contains(is_colored_square))?)
}

/// Rows of 0 and 1 are a name too, but as text they keep their margins.
fn is_letter_name(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_alphabetic())
}

fn read_rows(lines: &[Line], has_colors: bool) -> Result<CellReading, TextError> {
    let letter = |character| match character {
        '.' | '0' | '□' | '⬜' | '░' => Some('.'),
        '⬛' if has_colors => Some('.'),
        '#' | 'X' | 'x' | '1' | '■' | '█' | '⬛' => Some('#'),
        _ => is_colored_square(character).then_some('#'),
    };
    let alphabet = Alphabet { read: &letter, known: "# X 1 . 0" };
    let mut layout = Layout::new(lines, &alphabet, Spaces::Free)?;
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
    if !cells.points().any(|point| cells[point]) {
        return Err(TextError::NoCells);
    }
    Ok(CellReading { cells, notes })
}

pub(super) fn check_sides(width: usize, height: usize) -> Result<(), TextError> {
    if width.max(height) > MAX_SIDE {
        return Err(TextError::TooManyCells { width, height, limit: MAX_SIDE });
    }
    Ok(())
}

fn is_colored_square(character: char) -> bool {
    matches!(character, '🟥'..='🟫')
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
