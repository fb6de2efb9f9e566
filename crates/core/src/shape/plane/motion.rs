//! Cells of the endless grid, and the ways to move a shape on it.

use std::ops::{Add, Mul, Sub};

use crate::Point;

/// A cell of the endless grid, or the step from one to another. Rows count downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    pub(super) fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }
}

impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        Self::new(point.x as i32, point.y as i32)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Vector {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// A flip from top to bottom or none, and then some quarter turns clockwise, about the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub flipped: bool,
    pub quarters: u8,
}

impl Turn {
    pub const COUNT: usize = 8;

    /// Every one, in the order of [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(|index| Self { flipped: index >= 4, quarters: index % 4 })
    }

    pub fn index(self) -> usize {
        4 * usize::from(self.flipped) + usize::from(self.quarters)
    }

    pub fn of(self, Vector { x, y }: Vector) -> Vector {
        let y = if self.flipped { -y } else { y };
        match self.quarters {
            0 => Vector::new(x, y),
            1 => Vector::new(-y, x),
            2 => Vector::new(-x, -y),
            _ => Vector::new(y, -x),
        }
    }

    fn after(self, first: Self) -> Self {
        let earlier = if self.flipped { 4 - first.quarters } else { first.quarters };
        Self { flipped: self.flipped != first.flipped, quarters: (self.quarters + earlier) % 4 }
    }
}

/// A turn and then a shift. It also stands for the copy of a shape that it makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Motion {
    pub turn: Turn,
    pub shift: Vector,
}

impl Motion {
    /// The one with this turn that takes the cell `from` to the cell `to`.
    pub fn taking(from: Vector, to: Vector, turn: Turn) -> Self {
        Self { turn, shift: to - turn.of(from) }
    }

    pub fn of(self, cell: Vector) -> Vector {
        self.turn.of(cell) + self.shift
    }

    pub fn of_all(self, cells: &[Vector]) -> impl Iterator<Item = Vector> + Clone {
        cells.iter().map(move |&cell| self.of(cell))
    }

    pub fn after(self, first: Self) -> Self {
        Self { turn: self.turn.after(first.turn), shift: self.of(first.shift) }
    }
}

/// `cells` in reading order with the first at the origin, which is the same wherever they lay.
pub(super) fn pinned(cells: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut cells: Vec<Vector> = cells.collect();
    cells.sort_unstable();
    let first = cells[0];
    cells.iter_mut().for_each(|cell| *cell = *cell - first);
    cells
}
