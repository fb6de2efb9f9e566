//! One listed shape, small enough to make by the million.

use super::MAX_N;
use super::canonical::Columns;
use crate::shape::{Kind, Shape, Symmetry};
use crate::{Grid, Point};

/// A shape that the gallery can show has 0 to 3 holes; a fourth takes 17 cells.
pub const HOLE_COUNTS: usize = 4;
pub(super) const CLASSES: usize = Symmetry::ALL.len() * HOLE_COUNTS;
/// The bit of a column for each row, from the bottom.
const ROW_BITS: Columns = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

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
    pub(super) fn new(
        columns: Columns,
        width: u8,
        height: u8,
        symmetry: Symmetry,
        holes: u8,
    ) -> Self {
        Self { columns, width, height, symmetry, holes, mirrored: false, turns: 0 }
    }

    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    pub fn holes(&self) -> usize {
        self.holes.into()
    }

    /// Its place in a block's [`ClassCounts`](super::ClassCounts).
    pub(super) fn class(&self) -> usize {
        self.symmetry as usize * HOLE_COUNTS + self.holes()
    }

    pub fn width(&self) -> usize {
        usize::from(if self.is_lying() { self.width } else { self.height })
    }

    pub fn height(&self) -> usize {
        usize::from(if self.is_lying() { self.height } else { self.width })
    }

    /// The rows from the top. Each has a fixed length, so that it is made without a branch; only
    /// its first [`width`](Self::width) cells mean anything.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = [bool; MAX_N]> {
        let (across, down) = self.axes();
        (0..self.height()).map(move |y| std::array::from_fn(|x| across[x] & down[y] != 0))
    }

    pub fn shape(&self) -> Shape {
        let (across, down) = self.axes();
        let is_filled = |cell: Point| across[cell.x] & down[cell.y] != 0;
        Shape::from_connected(Grid::from_fn(self.width(), self.height(), is_filled))
    }

    /// A mask for each x and one for each y of the pose, which share a bit where it has a cell.
    /// One list is the free shape's columns, and the other the bits of its rows.
    #[inline]
    fn axes(&self) -> (Columns, Columns) {
        let mut columns = self.columns;
        if self.mirrored != (self.turns >= 2) {
            columns[..usize::from(self.width)].reverse();
        }
        let mut rows = ROW_BITS;
        if !matches!(self.turns, 1 | 2) {
            rows[..usize::from(self.height)].reverse();
        }
        if self.is_lying() { (columns, rows) } else { (rows, columns) }
    }

    /// Shows `visit` the poses of this free shape in a list of `kind`: its turns, then its mirror
    /// image's. It is turned in place, as a copy would cost more than the rest.
    #[inline]
    pub(super) fn visit_poses(&mut self, kind: Kind, mut visit: impl FnMut(&Self)) {
        for _ in 0..self.symmetry.sides(kind) {
            for turns in 0..self.symmetry.turns(kind) {
                self.turns = turns as u8;
                visit(self);
            }
            self.mirrored = !self.mirrored;
        }
    }

    /// Takes the side whose name has no prime, so that the free pentominoes are the familiar twelve.
    #[cold]
    pub(super) fn drop_prime(&mut self) {
        self.mirrored ^= self.shape().name().ends_with('\'');
    }

    /// Those of the free shape, whatever the pose.
    pub(in crate::shape) fn columns(&self) -> &Columns {
        &self.columns
    }

    fn is_lying(&self) -> bool {
        self.turns.is_multiple_of(2)
    }
}
