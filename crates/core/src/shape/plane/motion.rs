//! Cells of the endless grid, and the ways to move a shape on it.

use derive_more::{Add, Mul, Sub};

use crate::Point;
use crate::pose::Pose;
use crate::shape::Shape;

/// A cell of the endless grid, or the step from one to another. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Add, Sub, Mul)]
pub struct Vector {
    pub y: i32,
    pub x: i32,
}

impl Vector {
    /// One step in each direction, clockwise from the right.
    pub const STEPS: [Self; 4] =
        [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// The top left and bottom right cells of the box around `cells`.
    pub fn bounds(cells: impl IntoIterator<Item = Self>) -> (Self, Self) {
        let nothing = (Self::new(i32::MAX, i32::MAX), Self::new(i32::MIN, i32::MIN));
        cells.into_iter().fold(nothing, |(low, high), Self { x, y }| {
            (Self::new(low.x.min(x), low.y.min(y)), Self::new(high.x.max(x), high.y.max(y)))
        })
    }

    /// Its place in a grid whose top left cell is `corner`. It lies in no grid if it is before that.
    pub fn seen_from(self, corner: Self) -> Point {
        Point::new((self.x - corner.x) as usize, (self.y - corner.y) as usize)
    }

    /// Where it goes, about the origin.
    pub(super) fn turned(self, turn: Pose) -> Self {
        let (x, y) = turn.carry(self.x, self.y);
        Self::new(x, y)
    }

    pub(super) fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }
}

impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        Self::new(point.x as i32, point.y as i32)
    }
}

/// A turn or flip, and then a shift. It also stands for the copy of a shape that it makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Motion {
    pub turn: Pose,
    pub shift: Vector,
}

impl Motion {
    /// The one with this turn that takes the cell `from` to the cell `to`.
    pub fn taking(from: Vector, to: Vector, turn: Pose) -> Self {
        Self { turn, shift: to - from.turned(turn) }
    }

    pub fn of(self, cell: Vector) -> Vector {
        cell.turned(self.turn) + self.shift
    }

    pub fn of_all(self, cells: &[Vector]) -> impl Iterator<Item = Vector> + Clone {
        cells.iter().map(move |&cell| self.of(cell))
    }

    pub fn after(self, first: Self) -> Self {
        Self { turn: self.turn.after(first.turn), shift: self.of(first.shift) }
    }
}

pub(super) fn cells_of(shape: &Shape) -> Vec<Vector> {
    shape.cells().map(Vector::from).collect()
}

/// `cells` in reading order with the first at the origin, which is the same wherever they lay.
pub(super) fn pinned(cells: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut cells: Vec<Vector> = cells.collect();
    cells.sort_unstable();
    let first = cells[0];
    cells.iter_mut().for_each(|cell| *cell = *cell - first);
    cells
}
