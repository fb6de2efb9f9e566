//! One table of a form, held against a board.

use itertools::Itertools;

use super::form::{Form, Table};
use crate::Point;
use crate::chain::search::simd::{Bits, Field, HEIGHT, WIDTH};
use crate::chain::{Cell, Color};

pub const MOST_STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Step {
    cells: Bits,
    /// The cells that may not have its colour.
    apart: Bits,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Template {
    steps: Vec<Step>,
    /// Those of all its steps.
    pub cells: Bits,
    /// Where the first step's trigger goes.
    opening: Bits,
}

/// A board's pieces, by colour.
#[derive(Debug)]
pub struct Sorted {
    occupied: Bits,
    colors: [Bits; Color::ALL.len()],
}

impl Sorted {
    #[inline]
    pub fn new(field: &Field) -> Self {
        let colors = Color::ALL.map(|color| field.cells_of(Cell::Color(color)));
        Self { occupied: field.occupied(), colors }
    }
}

impl Template {
    /// Every way for the first `steps` of `form` to stand, moved `shift` columns along.
    pub fn all(form: Form, steps: usize, shift: usize) -> Vec<Self> {
        let both_ways = |table: &Table| {
            let unmirrored = Self::new(table, steps, |x| x + shift);
            [unmirrored, Self::new(table, steps, |x| WIDTH - 1 - x - shift)]
        };
        form.tables().iter().flat_map(both_ways).unique().collect()
    }

    /// As [`all`](Self::all), wherever they fit. A GTR stands against a wall.
    pub fn anywhere(form: Form, steps: usize) -> Vec<Self> {
        let room = if form == Form::Gtr { 0 } else { MOST_STEPS.saturating_sub(steps) };
        (0..=room).flat_map(|shift| Self::all(form, steps, shift)).collect()
    }

    fn new(table: Table, steps: usize, column: impl Fn(usize) -> usize) -> Self {
        let cells_with = |sign: u8| {
            let mut cells = Bits::NONE;
            for (y, row) in (HEIGHT - table.len()..).zip(table) {
                for x in (0..row.len()).filter(|&x| row.as_bytes()[x] == sign) {
                    cells |= Bits::at(Point::new(column(x), y));
                }
            }
            cells
        };
        let letters = || (b'A'..).take(steps.min(MOST_STEPS));
        let all: Bits = letters().map(cells_with).collect();
        let step = |letter: u8| {
            let cells = cells_with(letter);
            let touched = cells.around() & all & !cells;
            Step { cells, apart: touched | cells_with(letter.to_ascii_lowercase()) }
        };
        let steps = letters().map(step).filter(|step| !step.cells.is_empty()).collect();
        Self { steps, cells: all, opening: cells_with(b'>') }
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The cells of each step.
    pub fn groups(&self) -> impl Iterator<Item = Bits> {
        self.steps.iter().map(|step| step.cells)
    }

    /// Whether its first step is about to pop.
    pub fn is_lit(&self, field: &Field) -> bool {
        field.popping().meets(self.steps[0].cells)
    }

    /// The cells that are still empty, or `None` if the board has no room for it.
    #[inline]
    pub fn missing(&self, board: &Sorted) -> Option<Bits> {
        let colors = self.colors(board)?;
        let missing = self.cells & !board.occupied;
        let trigger = colors[0].map_or(Bits::BOARD, |color| board.colors[color as usize]);
        let is_shut = self.opening.meets(board.occupied & !trigger);
        (missing.is_empty() || !is_shut).then_some(missing)
    }

    pub fn stands(&self, field: &Field) -> bool {
        (self.cells & !field.occupied()).is_empty() && self.colors(&Sorted::new(field)).is_some()
    }

    /// The colour of each step, once one of its cells is filled. `None` if some cells that must
    /// match do not, or some that must differ match.
    #[inline]
    pub fn colors(&self, board: &Sorted) -> Option<[Option<Color>; MOST_STEPS]> {
        let mut colors = [None; MOST_STEPS];
        // The cells of earlier steps, by the colour that they have or will have.
        let mut claimed = board.colors;
        for (step, color) in self.steps.iter().zip(&mut colors) {
            let filled = step.cells & board.occupied;
            if filled.is_empty() {
                continue;
            }
            let index = board.colors.iter().position(|&cells| (filled & !cells).is_empty())?;
            if step.apart.meets(claimed[index]) {
                return None;
            }
            claimed[index] |= step.cells;
            *color = Some(Color::ALL[index]);
        }
        Some(colors)
    }
}
