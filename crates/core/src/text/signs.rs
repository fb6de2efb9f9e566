//! What the signs of a shape or a region mean.

use super::rows::BLANK;
use super::{Alphabet, EMPTY, Note, Row, TextError};
use crate::Grid;

pub(super) const CELL: char = '#';

/// The cells of a shape or region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellReading {
    /// The grid as it was written, with at least one cell set. The cells need not be connected.
    pub cells: Grid<bool>,
    /// What was skipped, and how a letter was taken.
    pub notes: Vec<Note>,
}

/// A grid in the signs that it was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signs {
    pub grid: Grid<char>,
    pub notes: Vec<Note>,
    /// Each sign that is usually a cell, with the line on which it first stands.
    cells: Vec<(char, usize)>,
    /// Those that are usually gaps, but for blanks.
    gaps: Vec<(char, usize)>,
}

impl Signs {
    /// Cells that were named or listed, and so have no signs of their own.
    pub(super) fn listed(cells: &Grid<bool>, notes: Vec<Note>) -> Self {
        let sign = |at| if cells[at] { '#' } else { BLANK };
        let grid = Grid::from_fn(cells.width(), cells.height(), sign);
        Self { grid, notes, cells: Vec::new(), gaps: Vec::new() }
    }

    pub(super) fn drawn(
        grid: Grid<char>,
        rows: &[Row],
        alphabet: &Alphabet,
        notes: Vec<Note>,
    ) -> Self {
        let (mut cells, mut gaps) = (Vec::new(), Vec::new());
        for at in grid.points().filter(|&at| grid[at] != BLANK) {
            let seen: &mut Vec<_> = if alphabet.is_dot(grid[at]) { &mut gaps } else { &mut cells };
            if !seen.iter().any(|&(sign, _)| sign == grid[at]) {
                seen.push((grid[at], rows[at.y].line));
            }
        }
        Self { grid, notes, cells, gaps }
    }

    pub fn is_drawn(&self) -> bool {
        !self.cells.is_empty() || !self.gaps.is_empty()
    }

    pub fn is_all_gaps(&self) -> bool {
        self.cells.is_empty() && !self.gaps.is_empty()
    }

    fn is_gap(&self, sign: char) -> bool {
        sign == BLANK || self.gaps.iter().any(|&(gap, _)| gap == sign)
    }

    /// Whether it has several letters, or letters beside `#`.
    pub fn has_clues(&self) -> bool {
        let signs = || self.cells.iter().map(|&(sign, _)| sign);
        signs().count() > 1
            && signs().all(|sign| sign == '#' || sign.is_ascii_alphabetic())
            && !signs().all(|sign| sign.eq_ignore_ascii_case(&'x'))
    }

    /// The sign of a cell and the sign of a gap, if the two could be meant the other way round.
    pub fn cell_and_gap(&self) -> Option<(char, char)> {
        let (gap, _) = *self.gaps.first()?;
        let own = self.cells.first().map(|&(sign, _)| sign).filter(|_| !self.has_clues());
        let cell = own.unwrap_or(if gap == '0' { '1' } else { '#' });
        (!is_colored_square(cell)).then_some((cell, gap))
    }

    /// Every sign but the gaps is a cell.
    pub fn into_cells(mut self) -> Result<CellReading, TextError> {
        refuse_two(&self.cells)?;
        refuse_two(&self.gaps)?;
        let Self { grid, .. } = &self;
        let cells = Grid::from_fn(grid.width(), grid.height(), |at| !self.is_gap(grid[at]));
        if !cells.points().any(|at| cells[at]) {
            return Err(TextError::NoCells);
        }
        if let Some((letter, EMPTY)) =
            self.cell_and_gap().filter(|(cell, _)| cell.is_ascii_alphabetic())
        {
            self.notes.push(Note::Letter { letter: letter.into() });
        }
        Ok(CellReading { cells, notes: self.notes })
    }
}

/// Two signs for a cell, or two for a gap, must mean different things. Colours do not.
fn refuse_two(signs: &[(char, usize)]) -> Result<(), TextError> {
    let mut plain = signs.iter().filter(|(sign, _)| sign.is_ascii());
    let Some((first, _)) = plain.next() else { return Ok(()) };
    match plain.find(|(sign, _)| !sign.eq_ignore_ascii_case(first)) {
        Some(&(second, line)) => {
            Err(TextError::Mixed { line, first: first.to_string(), second: second.into() })
        }
        None => Ok(()),
    }
}

pub(super) fn is_colored_square(sign: char) -> bool {
    matches!(sign, '🟥'..='🟫')
}

pub(super) fn usual_letter(sign: char, has_colors: bool) -> Option<char> {
    match sign {
        '.' | '0' | '□' | '⬜' | '░' => Some(EMPTY),
        '⬛' if has_colors => Some(EMPTY),
        '#' | 'X' | 'x' | '1' | '■' | '█' | '⬛' => Some(CELL),
        _ => is_colored_square(sign).then_some(CELL),
    }
}

pub(super) fn any_letter(sign: char) -> Option<char> {
    match sign {
        '.' | '□' => Some(EMPTY),
        _ => (sign == CELL || sign.is_ascii_alphabetic()).then_some(CELL),
    }
}
