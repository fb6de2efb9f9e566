//! One listed shape, small enough to make by the million.

use super::canonical::Columns;
use crate::shape::{Bounds, Kind, Shape, Symmetry};
use crate::{Grid, Point};

/// A listed shape: a free one, and the pose that it is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    columns: Columns,
    width: u8,
    height: u8,
    symmetry: Symmetry,
    holes: u8,
    mirrored: bool,
    /// Quarter turns clockwise, after any mirroring.
    turns: u8,
}

impl Entry {
    pub(super) fn new(columns: Columns, bounds: Bounds, symmetry: Symmetry, holes: u8) -> Self {
        let (width, height) = (bounds.width as u8, bounds.height as u8);
        Self { columns, width, height, symmetry, holes, mirrored: false, turns: 0 }
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    pub fn holes(&self) -> usize {
        self.holes.into()
    }

    pub fn width(&self) -> usize {
        usize::from(if self.is_lying() { self.width } else { self.height })
    }

    pub fn height(&self) -> usize {
        usize::from(if self.is_lying() { self.height } else { self.width })
    }

    /// Shows `visit` each cell, in no particular order.
    #[inline]
    pub fn for_each_cell(&self, mut visit: impl FnMut(Point)) {
        let (right, bottom) = (usize::from(self.width) - 1, usize::from(self.height) - 1);
        let reverses_x = self.mirrored != (self.turns >= 2);
        let reverses_y = matches!(self.turns, 1 | 2);
        for (x, &column) in self.columns[..=right].iter().enumerate() {
            let x = if reverses_x { right - x } else { x };
            let mut cells = column;
            while cells != 0 {
                let from_bottom = cells.trailing_zeros() as usize;
                let y = if reverses_y { from_bottom } else { bottom - from_bottom };
                visit(if self.is_lying() { Point::new(x, y) } else { Point::new(y, x) });
                cells &= cells - 1;
            }
        }
    }

    pub fn shape(&self) -> Shape {
        let mut grid = Grid::filled(self.width(), self.height(), false);
        self.for_each_cell(|cell| grid[cell] = true);
        Shape::from_connected(grid)
    }

    /// The poses of this free shape in a list of `kind`: its turns, then its mirror image's.
    pub(super) fn poses(self, kind: Kind) -> impl Iterator<Item = Self> {
        let turns = self.symmetry.turns(kind) as u8;
        (0..self.symmetry.copies(kind) as u8).map(move |copy| {
            if copy < turns { self.posed(false, copy) } else { self.posed(true, copy - turns) }
        })
    }

    fn posed(self, mirrored: bool, turns: u8) -> Self {
        Self { mirrored, turns, ..self }
    }

    pub(super) fn columns(&self) -> &Columns {
        &self.columns
    }

    fn is_lying(&self) -> bool {
        self.turns.is_multiple_of(2)
    }
}
