//! Tilings as the solvers pass them around: a form and a place for each piece.

use rustc_hash::FxHashMap;

use super::cells::{cells_at, corner_of};
use crate::Point;
use crate::shape::Shape;

/// A form at a place: from the top, a byte each for the row and the column, and then the form. The
/// searches keep millions, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(pub u32);

impl Spot {
    pub fn new(form: usize, at: Point) -> Self {
        Self((at.y << 24 | at.x << 16 | form) as u32)
    }

    pub fn form(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// The top left corner of its bounding box.
    pub fn at(self) -> Point {
        let [y, x, ..] = self.0.to_be_bytes();
        Point::new(x.into(), y.into())
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.form(), Point::new(self.at().x + by.x, self.at().y + by.y))
    }
}

/// The pieces, without the gaps. Two tilings are the same if they are equal once sorted.
pub(super) type Tiling = Vec<Spot>;

/// Numbers each way that a problem's pieces can lie.
#[derive(Clone, Debug, Default)]
pub(super) struct Forms {
    /// Each with the index of its kind.
    pub list: Vec<(Shape, usize)>,
    numbers: FxHashMap<Shape, usize>,
}

impl Forms {
    pub fn add(&mut self, shape: &Shape, kind: usize) {
        self.numbers.insert(shape.clone(), self.list.len());
        self.list.push((shape.clone(), kind));
    }

    /// `None` if no piece can lie as `shape`.
    pub fn number(&self, shape: &Shape) -> Option<usize> {
        self.numbers.get(shape).copied()
    }

    pub fn kind(&self, spot: Spot) -> usize {
        self.list[spot.form()].1
    }

    pub fn cells(&self, spot: Spot) -> impl Iterator<Item = Point> {
        cells_at(&self.list[spot.form()].0, spot.at())
    }

    pub fn spot_over(&self, cells: &[Point]) -> Option<Spot> {
        Some(Spot::new(self.number(&Shape::from_cells(cells)?)?, corner_of(cells)))
    }
}
